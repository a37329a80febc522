"""A gateway that answers 400 itself, in the API's own format.

Run `python examples/gateway.py [PORT]`, and post a request to it.
"""

import json
import sys
from collections.abc import Callable
from wsgiref.simple_server import make_server
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from thinkspec_rules import validate


def gateway(forward: Callable[[bytes], bytes]) -> WSGIApplication:
    """Wrap the function that sends a body to the API and returns its answer."""

    def application(environ: WSGIEnvironment, start: StartResponse) -> list[bytes]:
        body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
        try:
            request = json.loads(body)
        except (ValueError, RecursionError):
            request = None
        report = validate(
            request,
            betas=environ.get("HTTP_ANTHROPIC_BETA", ""),
            api_version=environ.get("HTTP_ANTHROPIC_VERSION"),
        )
        headers = [("content-type", "application/json")]
        # An unknown model goes through: the API is the judge of what the spec lacks.
        if report.verdict != "rejected":
            start("200 OK", headers)
            return [forward(body)]
        error = {
            "type": "invalid_request_error",
            "message": " ".join(map(str, report.errors)),
        }
        start("400 Bad Request", headers)
        return [json.dumps({"type": "error", "error": error}).encode()]

    return application


if __name__ == "__main__":
    port = int(sys.argv[1]) if sys.argv[1:] else 8000
    # A real gateway would call the API here. This one echoes what it would send.
    server = make_server("127.0.0.1", port, gateway(lambda body: body))
    print(f"http://127.0.0.1:{server.server_port}/v1/messages", flush=True)
    server.serve_forever()
