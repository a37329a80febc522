"""Serves a function over HTTP, on the loopback address."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple


class Answer(NamedTuple):
    status: int
    # JSON, or the events of a stream.
    content: Any
    headers: dict[str, str]


# From the method, the URL, the headers and the body.
Answerer = Callable[[str, str, Mapping[str, str], bytes], Answer]


class _Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        headers = {
            name: ",".join(self.headers.get_all(name, [])) for name in self.headers
        }
        url = self.server.url + self.path
        status, answer, more = self.server.answer(
            self.command, url, headers, self._body()
        )
        kind, text = "application/json", ""
        if isinstance(answer, Iterator):
            kind = "text/event-stream"
            text = "".join(
                f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in answer
            )
        data = (text or json.dumps(answer)).encode()
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(data)))
        for name, value in more.items():
            self.send_header(name, value)
        self.send_header("connection", "close")
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else data)

    do_GET = do_HEAD = do_DELETE = do_POST

    def _body(self) -> bytes:
        if "chunked" not in self.headers.get("transfer-encoding", ""):
            return self.rfile.read(int(self.headers.get("content-length", 0)))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self.rfile.read(size + 2)[:size])
        self.rfile.readline()
        return b"".join(chunks)

    def log_message(self, *_: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, answer: Answerer, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.answer = answer
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_: Any) -> None:
        """A client may hang up at any time."""
