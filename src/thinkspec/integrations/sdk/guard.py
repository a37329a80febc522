"""Puts the validator and a ledger in front of every call of an SDK client."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import anthropic

import thinkspec_rules

from ...live.adapt import adapt
from ...live.ledger import Ledger
from ...live.log import Log, logger
from ...live.rules_package import Rules, known_rule_ids, load_rules, toolkit_of
from .context import call_context
from .tap import watch

_MODES = ("raise", "warn", "adapt")


class RequestRejected(thinkspec_rules.RequestRejected, anthropic.AnthropicError):
    """The guard stopped a request that the API would refuse. `report` has the findings."""


@dataclass(frozen=True)
class _Checked:
    request: anthropic.APIRequest
    context: dict[str, Any] | None = None
    refusal: Any = None


class Guard(anthropic.Middleware):
    """Checks each request before it is sent, and records the thinking that comes back.

    With `on_error="raise"` a doomed request raises `RequestRejected`. With `"warn"` it
    is logged and sent unchanged. With `"adapt"` it is repaired, each change is logged,
    and what cannot be repaired raises. A request to a model that the spec lacks is
    always sent unchanged. `ignore` takes rule ids.
    """

    def __init__(
        self,
        on_error: Literal["raise", "warn", "adapt"] = "raise",
        ledger: Ledger | None = None,
        rules: Rules = None,
        ignore: Iterable[str] = (),
        account: str | None = None,
        legacy_account: bool = False,
    ) -> None:
        if on_error not in _MODES:
            raise ValueError(
                f"unknown on_error {on_error!r}; expected one of {', '.join(_MODES)}"
            )
        if ledger is None:
            ledger = Ledger(rules=rules)
        elif rules is not None:
            ledger = ledger.with_rules(rules)
        self.on_error = on_error
        self.ledger = ledger
        self._rules = load_rules(rules or getattr(ledger, "rules", None))
        self._toolkit = toolkit_of(self._rules)
        self._ignore = known_rule_ids(self._rules, ignore)
        self._account: dict[str, Any] = {
            "account": account,
            "legacy_account": legacy_account,
        }
        self._log = Log()

    def handle(
        self, request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        checked = self._before(request)
        response = call_next(checked.request)
        self._after(checked, response)
        return response

    async def handle_async(
        self, request: anthropic.APIRequest, call_next: anthropic.AsyncCallNext
    ) -> anthropic.AsyncAPIResponse[Any]:
        checked = self._before(request)
        response = await call_next(checked.request)
        self._after(checked, response)
        return response

    def _before(self, request: anthropic.APIRequest) -> _Checked:
        checked = _Checked(request)
        with self._log.own_faults("check a request"):
            if context := call_context(request, self._toolkit.PLATFORMS):
                checked = self._check(request, context)
        if checked.refusal:
            raise RequestRejected(checked.refusal)
        return checked

    def _after(self, checked: _Checked, response: Any) -> None:
        context = checked.context
        if context and context["endpoint"] == "messages":
            with self._log.own_faults("record a response"):
                if response.http_response.is_success:
                    record = partial(
                        self.ledger.record,
                        checked.request.json,
                        **context,
                        **self._account,
                    )
                    watch(response.http_response, record, self._log)

    def _check(
        self, request: anthropic.APIRequest, context: dict[str, Any]
    ) -> _Checked:
        body: Any = request.json
        is_batch = context["endpoint"] == "batches"
        is_first_try = not request.retries_taken
        changes: list[str] = []
        if self.on_error == "adapt":
            body = (
                self._adapted_batch(body, context, changes)
                if is_batch
                else self._adapted(body, context, changes)
            )
        if is_batch:
            reports = self._rules.validate_batch(body, check=self._report, **context)
        else:
            reports = [("", self._report(body, **context))]
        errors, model = [], None
        for name, report in reports:
            for finding in report.without(self._ignore).findings:
                if is_batch:
                    finding.path = f"{name}: {finding.path}".removesuffix(": ")
                # Behind a name that the spec lacks there may be anything, even another vendor.
                if (
                    finding.severity == "error"
                    and self.on_error != "warn"
                    and report.model
                ):
                    errors.append(finding)
                    model = report.model
                elif is_first_try:
                    self._log.finding(finding, report.model)
        if errors:
            return _Checked(request, context, self._rules.Report(errors, model))
        for change in changes if is_first_try else ():
            logger.warning("adapted %s", change)
        return _Checked(request.copy(body=body) if changes else request, context)

    def _report(self, body: Any, **context: Any) -> Any:
        """If the ledger's store is down, the rules on one request still run."""
        with self._log.own_faults("check the history"):
            return self.ledger.check(body, **context, **self._account)
        return self._rules.validate(body, **context)

    def _adapted(
        self, body: Any, context: dict[str, Any], changes: list[str], item: str = ""
    ) -> Any:
        result = adapt(body, rules=self._rules, ignore=self._ignore, **context)
        show = self._toolkit.show
        if not result.report.model:
            return body
        for change in result.changes:
            meaning = (
                "; this changes the request's meaning" if change.changes_meaning else ""
            )
            changes.append(
                f"{item}{change.path}: {show(change.old)} -> {show(change.new)}{meaning} [{change.rule}]"
            )
        return result.request

    def _adapted_batch(
        self, body: dict[str, Any], context: dict[str, Any], changes: list[str]
    ) -> Any:
        items = [
            item
            | {
                "params": self._adapted(
                    item["params"], context, changes, f"{item.get('custom_id')}: "
                )
            }
            for item in body["requests"]
        ]
        return body | {"requests": items}
