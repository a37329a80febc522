"""A stand-in for the Messages API on the loopback address, and SDK clients for it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anthropic

from .conversations import redacted, text, thought, tool_call
from .responses import bedrock_frame, events, message, server_sent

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
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.received.append(body)
        content = [thought("A plan."), redacted(), text("Looking é."), tool_call()]
        whole = message(content, body.get("model") or "claude-opus-5-5")
        if self.path.endswith("response-stream"):
            self._send(
                "application/vnd.amazon.eventstream", map(bedrock_frame, events(whole))
            )
        elif body.get("stream"):
            self._send("text/event-stream", map(server_sent, events(whole)))
        else:
            self._send(
                "application/json", [json.dumps(whole | {"input_tokens": 1}).encode()]
            )

    def _send(self, content_type, chunks):
        self.send_response(200)
        self.send_header("content-type", content_type)
        self.end_headers()
        for chunk in chunks:
            if b"message_delta" in chunk:
                self.server.may_finish.wait(20)
                self.server.finished.set()
            self.wfile.write(chunk)

    def log_message(self, *arguments):
        pass


class Api(ThreadingHTTPServer):
    """Answers every request with thinking and a tool call."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.received = []
        # A stream waits before its last events until the first of these is set.
        self.may_finish, self.finished = threading.Event(), threading.Event()
        self.may_finish.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *arguments):
        """Some tests hang up in the middle of a stream."""

    def client(self, *middleware, kind="Anthropic"):
        is_async = kind.startswith("Async")
        http = (
            anthropic.DefaultAsyncHttpxClient
            if is_async
            else anthropic.DefaultHttpxClient
        )
        return getattr(anthropic, kind)(
            base_url=f"http://127.0.0.1:{self.server_port}",
            http_client=http(trust_env=False),
            middleware=middleware,
            max_retries=0,
            **CLIENTS[kind.removeprefix("Async")],
        )
