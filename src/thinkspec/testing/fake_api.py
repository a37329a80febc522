"""The fake API: a gate that refuses, a ledger that remembers, and a script that answers."""

import json
from collections import deque
from collections.abc import Mapping
from types import TracebackType
from typing import Any, Self

from ..common.rules_package import Rules
from ..guard.gate import Gate, Outgoing
from ..guard.guarded_call import GuardedCall, error_body
from . import answers
from .server import Server

_SERVED = ("messages", "count_tokens")
_LOSSES = ("prefix-", "thinking-lost-in-model-switch", "thinking-from-other-account")
_STRIPPED = "thinking-stripped-from-tool-turn"
_MOST_TOLD = 20
_MOST_KEPT = 1000


class FakeApi:
    """Answers at `url` until it is closed. It knows only what the spec knows.

    If it is `strict`, closing it raises `AssertionError` when it has refused a request, dropped
    thinking or been sent a model that the spec lacks, even if the client recovered.
    """

    def __init__(
        self, rules: Rules = None, strict: bool = True, *, port: int = 0
    ) -> None:
        self.strict = strict
        #: The bodies that it has been sent, the latest last.
        self.requests: list[Any] = []
        #: What a strict fake fails for.
        self.faults: list[str] = []
        self._gate = Gate("raise", rules=rules)
        self._script: deque[answers.Block] = deque()
        self._server: Server | None = Server(self._answer, port)
        self.url = self._server.url

    def reply(self, text: str) -> None:
        """Add a text to the answers. When none is left, the answer is "OK."."""
        self._script.append({"type": "text", "text": text})

    def call_tool(self, name: str, input: dict[str, Any] | None = None) -> None:
        """Add a call of one of the request's tools to the answers."""
        self._script.append(
            answers.tool_call(name, json.loads(json.dumps(input or {})))
        )

    def check(self) -> None:
        """Raise `AssertionError` for the faults so far, and forget them."""
        faults, self.faults = list(dict.fromkeys(self.faults)), []
        if faults:
            raise AssertionError("\n".join(["The fake API:", *faults[:_MOST_TOLD]]))

    def close(self) -> None:
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()
        if self.strict:
            self.check()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.strict &= kind is None or issubclass(kind, Exception)
        self.close()

    def _answer(
        self, method: str, url: str, headers: Mapping[str, str], data: bytes
    ) -> tuple[int, Any]:
        guarded = GuardedCall(self._gate, method, url, headers)
        guarded.check(data)
        request, decision = guarded.request, guarded.decision
        if not guarded.is_checked or (request and not _is_served(request)):
            return 404, error_body(
                "not_found_error", "The fake API serves only messages and token counts."
            )
        if not (request and decision and decision.report):
            self._note("refused a body that is no JSON object [request-not-an-object]")
            return 400, error_body(
                "invalid_request_error", "The request body is not valid JSON"
            )
        self.requests = [*self.requests[1 - _MOST_KEPT :], request.body]
        report = decision.report
        if report.errors:
            # A guard lets a model that the spec lacks through; the API would not.
            guarded.refusal = report
            for each in report.errors:
                self._note(
                    f"refused a request: {each} [{each.rule}]\n  Fix: {each.fix}"
                )
            return 400, guarded.refusal_body(names_assumption=False)
        drops = any(
            each["type"] == "thinking_dropped" for each in report.transformations
        )
        for each in report.findings:
            if each.rule == "model-unknown":
                self._note(f"could not judge a request: {each} [{each.rule}]")
            elif each.rule == _STRIPPED or (drops and each.rule.startswith(_LOSSES)):
                self._note(f"dropped thinking: {each} [{each.rule}]")
        if request.context["endpoint"] == "count_tokens":
            return 200, {"input_tokens": answers.token_count(request.body)}
        return 200, self._message(request, report.transformations)

    def _message(self, request: Outgoing, transformations: list[Any]) -> Any:
        call: Any = self._gate.toolkit.Call(request.body, **request.context)
        try:
            scripted = self._script.popleft()
        except IndexError:
            scripted = None
        message = answers.message(call, scripted, self._gate.toolkit.THINKING_ON)
        if self._gate.toolkit.BINDING_BETA in call.betas:
            message["input_transformations"] = transformations
        self._gate.wait(self._gate.record(request, message))
        return answers.events(message) if request.body.get("stream") else message

    def _note(self, fault: str) -> None:
        if len(self.faults) < _MOST_KEPT:
            self.faults.append(fault)


def _is_served(request: Outgoing) -> bool:
    """Bedrock streams in frames of its own."""
    is_framed = request.context["platform"] == "bedrock" and request.body.get("stream")
    return request.context["endpoint"] in _SERVED and not is_framed
