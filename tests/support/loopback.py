"""A stand-in for the Messages API on the loopback address, and SDK clients for it."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .conversations import redacted, text, thought, tool_call
from .responses import (
    bedrock_frame,
    converse_frames,
    converse_response,
    events,
    message,
    server_sent,
)

FRAMES = "application/vnd.amazon.eventstream"
KEY = "dummy-key-never-logged"
# With these, no client looks for real credentials.
CLIENTS = {
    "Anthropic": {"api_key": KEY},
    "AnthropicAWS": {"skip_auth": True, "aws_region": "us-east-1"},
    "AnthropicBedrock": {"api_key": KEY, "aws_region": "us-east-1"},
    "AnthropicBedrockMantle": {"api_key": KEY, "aws_region": "us-east-1"},
    "AnthropicFoundry": {"api_key": KEY},
    "AnthropicGoogleCloud": {"skip_auth": True},
    "AnthropicVertex": {
        "access_token": KEY,
        "project_id": "project",
        "region": "global",
    },
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.server.headers.append(self.headers)
        if page := self.server.pages.get(self.path):
            self._send(*page)
        elif self.path.endswith("/results"):
            result = {"type": "succeeded", "message": self._message({})}
            self._json({"custom_id": "a", "result": result})
        elif "/batches/" in self.path:
            self._json(self._batch())
        else:
            self._send("application/json", [b"{}"], 404)

    def do_POST(self):
        self.server.raw.append(self.rfile.read(int(self.headers["content-length"])))
        body = json.loads(self.server.raw[-1])
        self.server.received.append(body)
        self.server.sent_headers.append(self.headers)
        self.server.may_answer.wait(20)
        whole = self._message(body)
        if status := self.server.statuses.get(len(self.server.received)):
            self._send("application/json", [b"{}"], status)
        elif said := self.server.refusal(body):
            error = {"type": "invalid_request_error", "message": said}
            answer = {"type": "error", "error": error, "message": said}
            self._send("application/json", [json.dumps(answer).encode()], 400)
        elif self.path.endswith("response-stream"):
            self._send(FRAMES, map(bedrock_frame, events(whole)))
        elif self.path.endswith("converse-stream"):
            self._send(FRAMES, converse_frames(thought("A plan.")))
        elif self.path.endswith("converse"):
            self._json(converse_response(thought("A plan.")))
        elif self.path.endswith("batches"):
            self._json(self._batch())
        elif page := self.server.pages.get(self.path):
            self._send(*page)
        elif body.get("stream"):
            self._send("text/event-stream", map(server_sent, events(whole)))
        else:
            self._json(whole | {"input_tokens": 1})

    def _message(self, body):
        return message(self.server.content(), body.get("model") or "claude-opus-5-5")

    def _batch(self):
        url = f"{self.server.url}/v1/messages/batches/batch_1/results"
        return {"id": "batch_1", "results_url": url}

    def _json(self, value):
        self._send("application/json", [json.dumps(value).encode()])

    def _send(self, content_type, chunks, status=200):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.send_header("request-id", "req_1")
        if status == 400:
            self.send_header("x-amzn-errortype", "ValidationException")
        for name, value in self.server.more_headers:
            self.send_header(name, value)
        if self.server.gzips:
            self.send_header("content-encoding", "gzip")
            chunks = [gzip.compress(b"".join(chunks))]
        self.end_headers()
        for chunk in chunks:
            if b"message_delta" in chunk:
                self.server.may_finish.wait(20)
                self.server.finished.set()
            try:
                self.wfile.write(chunk)
            except ConnectionError:
                self.server.was_left.set()
                raise

    def log_message(self, *arguments):
        pass


class Api(ThreadingHTTPServer):
    """Answers every request with thinking and a tool call."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received, self.raw, self.paths, self.headers = [], [], [], []
        # Gives the text of a 400 for a body, or nothing.
        self.refusal = lambda body: None
        # The status of an answer that is neither 200 nor 400, by the number of its request.
        self.statuses, self.sent_headers = {}, []
        self.was_left = threading.Event()
        self.gzips, self.pages, self.more_headers = False, {}, []
        self.content = lambda: [
            thought("A plan."),
            redacted(),
            text("Looking é."),
            tool_call(),
        ]
        # A stream waits before its last events until the first of these is set.
        self.may_finish, self.finished = threading.Event(), threading.Event()
        self.may_finish.set()
        self.may_answer = threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *arguments):
        """Some tests hang up in the middle of a stream."""

    def client(self, *middleware, kind="Anthropic"):
        import anthropic

        is_async = kind.startswith("Async")
        http = (
            anthropic.DefaultAsyncHttpxClient
            if is_async
            else anthropic.DefaultHttpxClient
        )
        return getattr(anthropic, kind)(
            base_url=self.url,
            http_client=http(trust_env=False),
            middleware=middleware,
            max_retries=0,
            **CLIENTS[kind.removeprefix("Async")],
        )
