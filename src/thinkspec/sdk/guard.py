"""Puts the validator and a ledger in front of every call of an SDK client."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Self

import anthropic
import httpx2

import thinkspec_rules

from ..common.rules_package import Rules
from ..guard.gate import Gate, Mode, OnEvent
from ..guard.guarded_call import (
    REFUSAL_HEADERS,
    GuardedCall,
    error_body,
    is_passing,
    unpacked_headers,
)
from ..ledger import Ledger
from ..wire.errors import error_text
from .context import account_headers, client_behind, headers_of, platform_of, url_of


class RequestRejected(thinkspec_rules.RequestRejected, anthropic.BadRequestError):
    """The API refused a request, or would have. `report` has the findings."""

    def __init__(
        self,
        report: thinkspec_rules.Report,
        text: str | None = None,
        response: httpx2.Response | None = None,
    ) -> None:
        self.report, self._text = report, text
        body: Any = error_body("invalid_request_error", str(self))
        if response is None:
            request = httpx2.Request("POST", "/v1/messages")
            response = httpx2.Response(
                400, headers=REFUSAL_HEADERS, json=body, request=request
            )
        else:
            with suppress(ValueError):
                body = response.json()
        anthropic.BadRequestError.__init__(
            self, str(self), response=response, body=body
        )
        self.args = (report,)

    def __str__(self) -> str:
        return self._text or super().__str__()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.report, self._text)


class Guard(anthropic.Middleware):
    """Checks each request before it is sent, and records the thinking that comes back.

    `on_error` says what becomes of a request that the API would refuse. "warn" logs it and
    sends it; if the API does refuse it, the error is a `RequestRejected` with our fix. "raise"
    raises that without sending. "adapt" repairs it first, and raises for what cannot be
    repaired. "retry" sends it, and repairs it only if the API then refuses it.
    With the last two, `drop_thinking` also removes the thinking that an edit invalidated.

    `ignore` takes rule ids. `platform` is for a gateway, whose URL hides it. `on_event` is
    given an `Event` for each call about which there is something to say.
    """

    def __init__(
        self,
        on_error: Mode = "warn",
        ledger: Ledger | None = None,
        rules: Rules = None,
        ignore: Iterable[str] = (),
        account: str | None = None,
        legacy_account: bool = False,
        platform: str | None = None,
        drop_thinking: bool = False,
        on_event: OnEvent | None = None,
    ) -> None:
        self._gate = Gate(
            on_error,
            ledger,
            rules,
            ignore,
            account,
            legacy_account,
            platform,
            drop_thinking,
            on_event,
        )

    @property
    def on_error(self) -> Mode:
        return self._gate.on_error

    @on_error.setter
    def on_error(self, mode: Mode) -> None:
        self._gate.on_error = mode

    @property
    def ledger(self) -> Ledger:
        return self._gate.ledger

    @ledger.setter
    def ledger(self, ledger: Ledger) -> None:
        self._gate.ledger = ledger

    def handle(
        self, request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        client = client_behind(call_next)
        if not (guarded := self._guarded(request, client)):
            return call_next(request)
        guarded.check(request.json)
        with _Attempt(guarded, request, client) as attempt:
            while True:
                response = call_next(attempt.as_decided())
                answer = attempt.took(response)
                if not (attempt.needs_reading and guarded.retry(answer.read())):
                    break
        guarded.watch(answer)
        return response

    async def handle_async(
        self, request: anthropic.APIRequest, call_next: anthropic.AsyncCallNext
    ) -> anthropic.AsyncAPIResponse[Any]:
        client = client_behind(call_next)
        if not (guarded := self._guarded(request, client)):
            return await call_next(request)
        await guarded.check_async(request.json)
        with _Attempt(guarded, request, client) as attempt:
            while True:
                response = await call_next(attempt.as_decided())
                answer = attempt.took(response)
                if not (
                    attempt.needs_reading
                    and await guarded.retry_async(await answer.aread())
                ):
                    break
        await guarded.watch_async(answer)
        return response

    def _guarded(
        self, request: anthropic.APIRequest, client: Any
    ) -> GuardedCall | None:
        gate = self._gate
        with gate.log.own_faults("check a request"):
            platform = gate.platform or platform_of(client, gate.toolkit)
            return GuardedCall(
                gate,
                request.method,
                url_of(request, client),
                headers_of(request, platform) | account_headers(client),
                platform=platform,
                is_retry=bool(request.retries_taken),
            )
        return None


class _Attempt:
    """One of the SDK's own attempts at a call, within which we may send it several times."""

    def __init__(
        self, guarded: GuardedCall, request: anthropic.APIRequest, client: Any
    ) -> None:
        self._guarded, self._request = guarded, request
        self._answer: Any = None
        most = request.max_retries
        most = most if isinstance(most, int) else getattr(client, "max_retries", 0)
        self._has_retries_left = request.retries_taken < most

    def as_decided(self) -> anthropic.APIRequest:
        guarded, request, self._answer = self._guarded, self._request, None
        if guarded.refusal:
            raise RequestRejected(guarded.refusal, guarded.refusal_text())
        if guarded.new_body is None:
            return request
        own = guarded.request_headers()
        headers = {
            name: own.get(name.lower(), value)
            for name, value in request.headers.items()
        }
        return request.copy(body=guarded.new_body, headers=headers)

    def took(self, response: Any) -> Any:
        # A call that asks for the bare response gets no wrapper around it.
        is_bare = isinstance(response, httpx2.Response)
        self._answer = response if is_bare else getattr(response, "http_response", None)
        if self._answer is not None:
            self._answer.headers.update(self._guarded.response_headers())
        return self._answer

    @property
    def needs_reading(self) -> bool:
        return self._answer is not None and self._guarded.needs_reading(
            self._answer.status_code
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        guarded, answer = self._guarded, self._answer
        status = None if answer is None else answer.status_code
        if answer is None:
            goes_on = isinstance(error, anthropic.APIConnectionError)
        else:
            goes_on = {"true": True, "false": False}.get(
                answer.headers.get("x-should-retry"), is_passing(status)
            )
        guarded.finish(status, is_last=not (goes_on and self._has_retries_left))
        if (
            error is None
            and guarded.cause
            and (data := guarded.explained(answer.content))
        ):
            headers = unpacked_headers(answer.headers)
            response = httpx2.Response(
                400, headers=headers, content=data, request=answer.request
            )
            raise RequestRejected(guarded.cause, error_text(data), response)
