"""Puts the validator and a ledger in front of every call of an SDK client."""

from collections.abc import Iterable
from typing import Any

import anthropic
import httpx2

import thinkspec_rules

from ...live.gate import Gate, Mode, OnEvent
from ...live.ledger import Ledger
from ...live.passage import REFUSAL_HEADERS, Passage, error_body
from ...live.rules_package import Rules
from .context import Platforms, headers_of


class RequestRejected(thinkspec_rules.RequestRejected, anthropic.BadRequestError):
    """The guard stopped a request that the API would refuse. `report` has the findings."""

    def __init__(self, report: thinkspec_rules.Report, text: str | None = None) -> None:
        self.report, self._text = report, text
        body = error_body("invalid_request_error", str(self))
        response = httpx2.Response(
            400,
            headers=REFUSAL_HEADERS,
            json=body,
            request=httpx2.Request("POST", "/v1/messages"),
        )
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

    `on_error` says what becomes of a request that the API would refuse. "raise" raises
    `RequestRejected`. "warn" logs it and sends it. "adapt" repairs it first, and raises for
    what cannot be repaired. "retry" sends it, and repairs it only if the API then refuses it.
    With the last two, `drop_thinking` also removes the thinking that an edit invalidated.

    `ignore` takes rule ids. `platform` is for a gateway, whose URL hides it. `on_event` is
    given an `Event` for each call about which there is something to say.
    """

    def __init__(
        self,
        on_error: Mode = "raise",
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
        self._platforms = Platforms(self._gate.toolkit)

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
        if not (passage := self._passage(request)):
            return call_next(request)
        passage.check(request.json)
        status = None
        try:
            while True:
                response = call_next(_as_decided(request, passage))
                answer = self._http_response(request, response)
                status = getattr(answer, "status_code", 0)
                if not (passage.may_retry(status) and passage.retry(answer.read())):
                    break
        finally:
            passage.finish(status)
        passage.watch(answer)
        return response

    async def handle_async(
        self, request: anthropic.APIRequest, call_next: anthropic.AsyncCallNext
    ) -> anthropic.AsyncAPIResponse[Any]:
        if not (passage := self._passage(request)):
            return await call_next(request)
        await passage.check_async(request.json)
        status = None
        try:
            while True:
                response = await call_next(_as_decided(request, passage))
                answer = self._http_response(request, response)
                status = getattr(answer, "status_code", 0)
                if not (
                    passage.may_retry(status)
                    and await passage.retry_async(await answer.aread())
                ):
                    break
        finally:
            passage.finish(status)
        await passage.watch_async(answer)
        return response

    def _http_response(self, request: anthropic.APIRequest, response: Any) -> Any:
        answer = getattr(response, "http_response", None)
        if answer is not None:
            with self._gate.log.own_faults("read a response"):
                self._platforms.learn(request, answer.url.host)
        return answer

    def _passage(self, request: anthropic.APIRequest) -> Passage | None:
        gate = self._gate
        with gate.log.own_faults("check a request"):
            platform = gate.platform or self._platforms.of(request)
            return Passage(
                gate,
                request.method,
                request.url,
                headers_of(request, platform),
                platform=platform,
                is_retry=bool(request.retries_taken),
            )
        return None


def _as_decided(
    request: anthropic.APIRequest, passage: Passage
) -> anthropic.APIRequest:
    if passage.refusal:
        raise RequestRejected(passage.refusal, passage.refusal_text())
    return request if passage.new_body is None else request.copy(body=passage.new_body)
