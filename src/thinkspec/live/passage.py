"""One HTTP call on its way through a gate. Each integration is a thin caller of this."""

import json
import re
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from .codings import Decoder
from .gate import Decision, Gate, Outgoing
from .http import Route, is_for_another_vendor, platform_at, route_of, unwrapped
from .taps import JsonReader, Reader, StreamReader, Tap, watch

REFUSAL_HEADERS = {
    "content-type": "application/json",
    "x-should-retry": "false",
    "x-amzn-errortype": "ValidationException",
}
_BATCH_RESULTS = re.compile(r"/v1/messages/batches/([^/]+)/results/?$")
_MOST_ERRORS_TOLD = 20


class Passage:
    """After `check`, either `refusal` is set or the call goes on, with `new_body` if any."""

    def __init__(
        self,
        gate: Gate,
        method: str,
        url: str,
        headers: Mapping[str, Any],
        *,
        platform: str | None = None,
        account: str | None = None,
        is_retry: bool = False,
    ) -> None:
        self._gate, self._url = gate, url
        self._headers: dict[str, Any] = {
            name.lower(): value.decode("latin-1") if type(value) is bytes else value
            for name, value in headers.items()
            if isinstance(value, str | bytes)
        }
        self._platform = gate.platform or platform
        self._account = gate.account | ({"account": account} if account else {})
        retries = self._headers.get("x-stainless-retry-count", "0")
        self._is_retry = is_retry or retries != "0"
        is_post = method.upper() == "POST"
        self._route = route_of(url, gate.toolkit) if is_post else None
        self._results = None if is_post else _BATCH_RESULTS.search(url.split("?")[0])
        # The request as it is sent, once it has been checked.
        self.request: Outgoing | None = None
        self.refusal: Any = None
        self.new_body: Any = None

    @property
    def is_checked(self) -> bool:
        return self._route is not None

    def check(self, body: Any) -> None:
        """Take the body as bytes, as text, or parsed."""
        if request := self._outgoing(body):
            self._follow(request, self._gate.check(request))

    async def check_async(self, body: Any) -> None:
        if request := self._outgoing(body):
            self._follow(request, await self._gate.check_async(request))

    def new_bytes(self) -> bytes | None:
        if self.new_body is None:
            return None
        return json.dumps(self.new_body, separators=(",", ":")).encode()

    def refusal_body(self) -> dict[str, Any]:
        """The API's own error format. Bedrock's clients read `message` at the top."""
        errors = self.refusal.errors
        lines = [
            f"{each} [{each.rule}]\n  Fix: {each.fix}"
            for each in errors[:_MOST_ERRORS_TOLD]
        ]
        rest = len(errors) - len(lines)
        text = "\n".join([*lines, f"and {rest:,} more"] if rest else lines)
        body = error_body("invalid_request_error", text)
        is_bedrock = self.request and self.request.context["platform"] == "bedrock"
        return body | {"message": text} if is_bedrock else body

    def tap(
        self,
        status: int,
        headers: Mapping[str, str],
        also: Callable[[Any], None] | None = None,
    ) -> Tap | None:
        """Return what should see the response's bytes. `also` is given its message or error."""
        kind = headers.get("content-type", "")
        is_stream = "event-stream" in kind or "eventstream" in kind
        reader: Reader = StreamReader() if is_stream else JsonReader()
        take: Callable[[Any], Future[Any] | None] = partial(self._take, status, also)
        if self._results and status == 200:
            reader, take = JsonReader(by_line=True), self._take_result
        elif not (self.request and (status == 200 or also)):
            return None
        return Tap(self._gate, reader, take, headers.get("content-encoding", ""))

    def watch(self, response: Any) -> None:
        """Record a response of httpx or httpx2, now or as it is read."""
        if tap := self._tap_of(response):
            tap.see(response.content)
            tap.see(None)

    async def watch_async(self, response: Any) -> None:
        if tap := self._tap_of(response):
            await tap.see_async(response.content)
            await tap.see_async(None)

    def _tap_of(self, response: Any) -> Tap | None:
        """Return the tap if the response has been read already; else attach it."""
        with self._gate.log.own_faults("record a response"):
            headers = dict(response.headers)
            if response.is_closed:
                return self.tap(
                    response.status_code, headers | {"content-encoding": ""}
                )
            if tap := self.tap(response.status_code, headers):
                watch(response, tap)
        return None

    def _outgoing(self, body: Any) -> Outgoing | None:
        if route := self._route:
            with self._gate.log.own_faults("check a request"):
                return self._read(body, route)
        return None

    def _read(self, body: Any, route: Route) -> Outgoing | None:
        headers, context = self._headers, dict(route.context)
        coding = headers.get("content-encoding", "")
        if isinstance(body, bytes | bytearray | str):
            body = json.loads(Decoder(coding).decode(body) if coding else body)  # type: ignore[arg-type]
        body = unwrapped(body, context) if route.wrapped else body
        if not isinstance(body, dict):
            return None
        is_converse = context["endpoint"] == "converse" or "modelId" in body
        if not is_converse and is_for_another_vendor(body, context, self._gate.toolkit):
            return None
        if route.streams:
            body = body | {"stream": True}
        context["platform"] = self._platform or context["platform"]
        context["betas"] = headers.get("anthropic-beta", "")
        if "anthropic-version" in headers:
            context["api_version"] = headers["anthropic-version"].strip()
        is_signed = headers.get("authorization", "").startswith("AWS4-")
        is_signed = is_signed or "x-amz-signature=" in self._url.lower()
        may_change = not (is_signed or coding or route.wrapped)
        return Outgoing(body, context, self._account, may_change, self._is_retry)

    def _follow(self, request: Outgoing, decision: Decision) -> None:
        self.refusal = decision.refusal
        if decision.changes and not decision.refusal:
            request = replace(request, body=decision.body)
            self.new_body = dict(decision.body)
            if self._route and self._route.streams:
                self.new_body.pop("stream", None)
        self.request = request

    def _take(
        self, status: int, also: Callable[[Any], None] | None, message: Any
    ) -> Future[Any] | None:
        assert self.request
        endpoint = self.request.context["endpoint"]
        if also:
            also(message)
        if status != 200 or endpoint == "count_tokens":
            return None
        if endpoint != "batches":
            return self._gate.record(self.request, message)
        self._gate.hold_batch(message["id"], self.request)
        return None

    def _take_result(self, line: dict[str, Any]) -> Future[Any] | None:
        assert self._results
        if not (message := line["result"].get("message")):
            return None
        request = self._gate.batch_item(self._results[1], line["custom_id"])
        if request is None:
            # As with a thread, the history is elsewhere: only the blocks' origin is known.
            body = {"model": message["model"], "thread": {"type": "continue"}}
            host = urlsplit(self._url).hostname or ""
            platform = self._platform or platform_at(host, self._gate.toolkit)
            context = {"platform": platform, "endpoint": "batches"}
            request = Outgoing(body | {"messages": []}, context, self._account)
        return self._gate.record(request, message)


def error_body(kind: str, message: str) -> dict[str, Any]:
    return {"type": "error", "error": {"type": kind, "message": message}}
