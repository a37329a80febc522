"""One HTTP call on its way through a gate. Each integration is a thin caller of this."""

import asyncio
import hashlib
import json
import re
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import quote, urlsplit

from ..common.limits import MEGABYTE
from ..wire.codings import Decoder
from ..wire.errors import error_text
from ..wire.http import (
    Route,
    is_for_another_vendor,
    is_known_host,
    platform_at,
    route_of,
    unwrapped,
)
from .advice import in_flags, on_an_assumed_platform
from .events import Event
from .gate import Decision, Gate, Outgoing
from .memory import Unfinished, scope_of
from .refusals import our_words, refusal_text, with_our_words
from .retrying import model_name
from .taps import JsonReader, Reader, StreamReader, Tap, watch
from .worker import is_in_asyncio

REFUSAL_HEADERS = {
    "content-type": "application/json",
    "x-should-retry": "false",
    "x-amzn-errortype": "ValidationException",
}
_BATCH_RESULTS = re.compile(r"/v1/messages/batches/([^/]+)/results/?$")
_MOST_RETRIES = 3
CHANGES_HEADER = "thinkspec-changes"
_MOST_PATHS, _LONGEST_PATH = 30, 100
_LARGE_BYTES = MEGABYTE


class GuardedCall:
    """After `check`, either `refusal` is set or the call goes on, with `new_body` if any.

    An answer that `needs_reading` goes to `retry`, which says whether to send it again. If not,
    `cause` may say why the API refused it. `finish` ends the call.
    """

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
        self.decision: Decision | None = None
        self.cause: Any = None
        self._as_given: Any = None

    @property
    def is_checked(self) -> bool:
        return self._route is not None

    def check(self, body: Any) -> None:
        """Take the body as bytes, as text, or parsed."""
        if request := self._outgoing(body):
            self._follow(request, self._gate.check(request))

    async def check_async(self, body: Any) -> None:
        if _is_large(body) and is_in_asyncio():
            request = await asyncio.to_thread(self._outgoing, body)
        else:
            request = self._outgoing(body)
        if request:
            self._follow(request, await self._gate.check_async(request))

    def needs_reading(self, status: int) -> bool:
        """Say whether the answer's body should be read, and given to `retry`."""
        return status == 400 and self.request is not None

    @property
    def _may_retry(self) -> bool:
        request, decision = self.request, self.decision
        assert request and decision
        can_change = request.may_change and request.context["endpoint"] != "batches"
        return (
            self._gate.on_error == "retry"
            and can_change
            and len(decision.refusals) < _MOST_RETRIES
        )

    def retry(self, answer: Any, coding: str = "") -> bool:
        assert self.request and self.decision
        text = self._text_of(answer, coding)
        if self._may_retry and self._gate.repair(self.request, self.decision, text):
            self._follow(self.request, self.decision)
            return True
        self.cause = self._gate.cause_of(self.request, text)
        return False

    async def retry_async(self, answer: Any, coding: str = "") -> bool:
        assert self.request and self.decision
        text = self._text_of(answer, coding)
        if self._may_retry and await self._gate.repair_async(
            self.request, self.decision, text
        ):
            self._follow(self.request, self.decision)
            return True
        self.cause = await self._gate.cause_of_async(self.request, text)
        return False

    def explained(self, answer: bytes, coding: str = "") -> bytes | None:
        """Return the API's error with our report and fix behind its own words, unpacked."""
        with self._gate.log.own_faults("word a refusal"):
            if self.cause:
                return with_our_words(Decoder(coding).decode(answer), self.cause.errors)
        return None

    def finish(self, status: int | None, is_last: bool = True) -> None:
        """Take the last answer's status; None if there was none.

        A client that is known to try again says that this was not the last attempt.
        """
        request, decision, memory = (
            self.request,
            self.decision,
            self._gate.decider.memory,
        )
        if not (request and decision):
            return
        if status == 200 and decision.lessons and request.scope:
            memory.learn(request.scope, decision.lessons)
        is_retrying = self._gate.on_error == "retry"
        if not decision.is_told and (is_last or not is_retrying):
            name = model_name(request.body, request.context)
            if event := decision.event(name[:200] if type(name) is str else None):
                decision.is_told = True
                self._gate.tell(event)
        if (
            is_retrying
            and is_passing(status)
            and (decision.is_told or decision.refusals)
        ):
            with self._gate.log.own_faults("remember a call"):
                memory.hold(
                    request.scope,
                    self._as_given,
                    Unfinished(tuple(decision.refusals), decision.is_told),
                )

    def _changed_paths(self) -> list[str]:
        changes = (
            self.decision.changes if self.decision and self.new_body is not None else ()
        )
        return list(dict.fromkeys(item + change.path for item, change in changes))

    def request_headers(self) -> dict[str, str]:
        """Return the headers that differ for the changed body. It is not the call that the key names."""
        if self.new_body is None or not self.decision:
            return {}
        changes = repr([(each.path, each.new) for _, each in self.decision.changes])
        return {
            name: hashlib.sha256(
                f"{value}{changes}".encode("utf-8", "replace")
            ).hexdigest()[:32]
            for name, value in self._headers.items()
            if name.endswith("idempotency-key")
        }

    def response_headers(self) -> dict[str, str]:
        """Return the header that says which paths of the request were changed."""
        paths = [
            quote(each[:_LONGEST_PATH], safe=": ", errors="replace")
            for each in self._changed_paths()
        ]
        more = [f"and {len(paths) - _MOST_PATHS} more"] * (len(paths) > _MOST_PATHS)
        return (
            {CHANGES_HEADER: ", ".join([*paths[:_MOST_PATHS], *more])} if paths else {}
        )

    def _text_of(self, answer: Any, coding: str) -> str:
        with self._gate.log.own_faults("read a response"):
            return error_text(Decoder(coding).decode(answer))
        return ""

    def new_bytes(self) -> bytes | None:
        if self.new_body is None:
            return None
        return json.dumps(self.new_body, separators=(",", ":")).encode()

    def refusal_text(self, names_assumption: bool = True) -> str:
        request, errors = self.request, self.refusal.errors
        with self._gate.log.own_faults("word a refusal"):
            assert request
            text = refusal_text(errors, request.body, request.context, self._gate.rules)
            return text + self._assumption() * names_assumption
        return our_words(errors)

    def _assumption(self) -> str:
        """Name the platform, if it was neither given nor shown by the URL."""
        assert self._route and self.request
        host, toolkit = urlsplit(self._url).hostname, self._gate.toolkit
        is_shown = self._route.context["platform"] != "claude_api" or is_known_host(
            host or "", toolkit
        )
        if self._platform or is_shown:
            return ""
        note = on_an_assumed_platform(self.request.context["platform"], host)
        return "\n" + (in_flags(note) if self._gate.has_flags else note)

    def refusal_body(self) -> dict[str, Any]:
        """The API's own error format. Bedrock's clients read `message` at the top."""
        text = self.refusal_text()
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
            self._gate.tell(Event("unchecked", route.context.get("model"), ()))
        return None

    def _read(self, body: Any, route: Route) -> Outgoing | None:
        headers, context = self._headers, dict(route.context)
        coding = headers.get("content-encoding", "")
        is_large = _is_large(body)
        if isinstance(body, bytes | bytearray | str):
            data = Decoder(coding).decode(body) if coding else body  # type: ignore[arg-type]
            # A hook in Python lets other threads run, which the parser alone never does.
            body = json.loads(
                data, object_hook=(lambda each: each) if is_large else None
            )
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
        scope, self._as_given = None, body
        if self._gate.on_error == "retry" and urlsplit(self._url).netloc:
            call = self._gate.toolkit.Call(body, **context)
            scope = scope_of(self._url, headers, self._account["account"], call)
        return Outgoing(
            body, context, self._account, may_change, self._is_retry, is_large, scope
        )

    def _follow(self, request: Outgoing, decision: Decision) -> None:
        self.decision, self.refusal = decision, decision.refusal
        if decision.changes and not decision.refusal:
            request = replace(request, body=decision.body)
            self.new_body = dict(decision.body)
            if self._route and self._route.streams:
                self.new_body.pop("stream", None)
        self.request = request
        if self.refusal or self._gate.on_error != "retry":
            self.finish(None)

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


def unpacked_headers(headers: Any) -> Any:
    """Return a copy of an answer's headers that fits a new, unpacked body."""
    copy = headers.copy()
    for name in ("content-length", "content-encoding", "transfer-encoding"):
        copy.pop(name, None)
    return copy


def is_passing(status: int | None) -> bool:
    """Say whether clients try again after an answer; None is no answer at all."""
    return status is None or status in (408, 409, 429) or status >= 500


def _is_large(body: Any) -> bool:
    return isinstance(body, bytes | bytearray | str) and len(body) > _LARGE_BYTES


def error_body(kind: str, message: str) -> dict[str, Any]:
    return {"type": "error", "error": {"type": kind, "message": message}}
