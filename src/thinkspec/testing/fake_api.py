"""The fake API: a gate that refuses, a ledger that remembers, and a script that answers."""

import json
from collections import deque
from collections.abc import Mapping
from secrets import token_hex
from types import TracebackType
from typing import Any, Self
from urllib.parse import urlsplit

from ..common.rules_package import Rules
from ..guard.gate import Gate, Outgoing
from ..guard.guarded_call import GuardedCall, error_body
from ..guard.refusals import our_words
from . import answers
from .script import impossible
from .server import Answer, Server
from .signatures import damaged_block

_SERVED = ("messages", "count_tokens")
_LOSSES = ("prefix-", "thinking-lost-in-model-switch", "thinking-from-other-account")
_STRIPPED = "thinking-stripped-"
# A validator only warns of these, since a gateway may be in between. The API itself refuses.
_NO_SUCH_MODEL = ("model-spelling", "model-not-on-platform", "bedrock-prefix-missing")
# The API refuses these too, unless they are newer than the spec.
_UNKNOWN = (
    "model-unknown",
    "field-unknown",
    "variant-unknown",
    "beta-unknown",
    "api-version-unknown",
)
_MOST_TOLD = 20
_MOST_KEPT = 1000


class FakeApi:
    """Answers at `url` until it is closed. It knows only what the spec knows.

    If it is `strict`, closing it raises `AssertionError` when it has refused a request, dropped
    thinking or been sent something that the spec lacks, even if the client recovered. So it does
    for a scripted answer that was impossible or was never asked for.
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
        self._script.append(answers.text(text))

    def call_tool(self, name: str, input: dict[str, Any] | None = None) -> None:
        """Add a call of one of the request's tools to the answers."""
        self._script.append(
            answers.tool_call(name, json.loads(json.dumps(input or {})))
        )

    def check(self, is_cut_short: bool = False) -> None:
        """Raise `AssertionError` for the faults so far, and forget them and the script.

        A test that is cut short by an error of its own need not have used its script.
        """
        if self._script and not is_cut_short:
            self._note(
                f"was never asked for {len(self._script)} of its scripted answers"
            )
        self._script.clear()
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
        if kind:
            self._script.clear()
        self.close()

    def _answer(
        self, method: str, url: str, headers: Mapping[str, str], data: bytes
    ) -> Answer:
        guarded = GuardedCall(
            self._gate, method, url, headers, platform=self._platform(headers)
        )
        guarded.check(data)
        request, decision = guarded.request, guarded.decision
        if (
            not guarded.is_checked
            or (request and not _is_served(request))
            or "/v1/v1/" in url
        ):
            if guarded.is_checked:
                self._note(f"does not serve {urlsplit(url).path}")
            return _refusal(
                request, 404, "The fake API serves only messages and token counts."
            )
        if not (request and decision and decision.report):
            self._note("refused a body that is no JSON object [request-not-an-object]")
            return _refusal(request, 400, "The request body is not valid JSON")
        self.requests = [*self.requests[1 - _MOST_KEPT :], request.body]
        report = decision.report
        call: Any = self._gate.toolkit.Call(request.body, **request.context)
        if refusal := self._refused(guarded, call, report):
            return _refusal(request, *refusal)
        drops = any(
            each["type"] == "thinking_dropped" for each in report.transformations
        )
        for each in report.findings:
            if each.rule in _UNKNOWN:
                self._note(
                    f"could not judge a request: {each} [{each.rule}]\n  Fix: {each.fix}"
                )
            elif each.rule.startswith(_STRIPPED) or (
                drops and each.rule.startswith(_LOSSES)
            ):
                self._note(f"dropped thinking: {each} [{each.rule}]")
        if call.endpoint != "count_tokens":
            return Answer(
                200, self._message(request, call, report.transformations), _ids()
            )
        count = answers.token_count(request.body)
        if call.platform == "bedrock":
            return Answer(200, {"inputTokens": count}, _ids())
        return Answer(200, {"input_tokens": count, "context_management": None}, _ids())

    def _platform(self, headers: Mapping[str, str]) -> str | None:
        """The fake has one address for all platforms, but the SDK's clients name themselves."""
        agent = next(
            (headers[key] for key in headers if key.lower() == "user-agent"), ""
        )
        client = agent.partition("/")[0].removeprefix("Async")
        platforms = self._gate.toolkit.PLATFORMS.items()
        return next(
            (name for name, each in platforms if each.sdk_client == client), None
        )

    def _refused(
        self, guarded: GuardedCall, call: Any, report: Any
    ) -> tuple[int, str] | None:
        """Give the status and the words with which the API would refuse a request."""
        is_retired = getattr(call.model, "lifecycle", None) == "retired"
        # Bedrock counts tokens under a model's bare id.
        needless = "bedrock-prefix-missing" * (call.endpoint == "count_tokens")
        # Where the URL holds the id, the report does not say whether it is spelt right.
        named = self._gate.rules.validate(
            {"model": call.model_name}, platform=call.platform
        )
        gone = [
            each
            for each in named.warnings
            if each.rule != needless
            if each.rule in _NO_SUCH_MODEL
            or (each.rule == "model-retired" and is_retired)
        ]
        for each in gone or report.errors:
            self._note(f"refused a request: {each} [{each.rule}]\n  Fix: {each.fix}")
        if gone and call.platform == "bedrock":
            return 400, f"The provided model identifier is invalid.\n{our_words(gone)}"
        if gone:
            return 404, f"model: {call.model_name}\n{our_words(gone)}"
        if report.errors:
            # A guard lets a model that the spec lacks through; the API would not.
            guarded.refusal = report
            return 400, guarded.refusal_text(names_assumption=False)
        if path := damaged_block(call.body):
            self._note(
                f"refused a request: {path}: its signature was cut short or changed"
            )
            return 400, f"{path}: Invalid `signature` in `thinking` block"
        return None

    def _message(self, request: Outgoing, call: Any, transformations: list[Any]) -> Any:
        try:
            scripted = self._script.popleft()
        except IndexError:
            scripted = None
        if scripted and (fault := impossible(scripted, call.body)):
            self._note(f"was scripted to give {fault}")
        message = answers.message(call, scripted, self._gate.toolkit.THINKING_ON)
        if self._gate.toolkit.BINDING_BETA in call.betas:
            message["input_transformations"] = transformations
        self._gate.wait(self._gate.record(request, message))
        return answers.events(message) if request.body.get("stream") else message

    def _note(self, fault: str) -> None:
        if len(self.faults) < _MOST_KEPT:
            self.faults.append(fault)


def _ids() -> dict[str, str]:
    return dict.fromkeys(("request-id", "x-amzn-requestid"), f"req_{token_hex(12)}")


def _refusal(request: Outgoing | None, status: int, text: str) -> Answer:
    headers = _ids() | {"x-should-retry": "false"}
    if request and request.context["platform"] == "bedrock":
        kind = "ValidationException" if status == 400 else "ResourceNotFoundException"
        return Answer(status, {"message": text}, headers | {"x-amzn-errortype": kind})
    body = error_body(
        "invalid_request_error" if status == 400 else "not_found_error", text
    )
    return Answer(status, body | {"request_id": headers["request-id"]}, headers)


def _is_served(request: Outgoing) -> bool:
    """Bedrock streams in frames of its own."""
    is_framed = request.context["platform"] == "bedrock" and request.body.get("stream")
    return request.context["endpoint"] in _SERVED and not is_framed
