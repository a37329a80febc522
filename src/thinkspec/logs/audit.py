"""Replays exchanges through a ledger, and sums up what it finds in bounded memory."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..common.errors import InputError
from ..common.rules_package import doubts_of, toolkit_of, warnings_of
from ..ledger import Ledger
from ..ledger.replay import REASONS
from ..wire.streams import response_message
from .exchanges import Exchange

EXAMPLES = 3
MOST_DISAGREEMENTS = 50
_TRANSFORMATION_KEYS = ("type", "path", "reason")
_OTHER_END_USER = "end_user_binding_mismatch"


@dataclass(frozen=True)
class Result:
    id: Any
    report: Any
    status: int | None = None
    # How the API's answer differs from the prediction.
    disagreement: str | None = None
    # The rules behind the API's error text.
    api_rules: tuple[str, ...] = ()

    @property
    def same_reason(self) -> bool | None:
        """For a request that both refuse: whether for one reason, if the API's is known."""
        if not (self.api_rules and self.report.errors):
            return None
        return any(each.rule in self.api_rules for each in self.report.errors)


def replay(
    exchange: Exchange, ledger: Ledger, ignored: frozenset[str]
) -> Iterator[Result]:
    """Predict an exchange from those before it, then record its response."""
    context, account = exchange.context, exchange.account
    reports = exchange.reports(ledger.rules, partial(ledger.check, **account))
    if exchange.is_batch or exchange.is_foreign:
        yield from (Result(name, report.without(ignored)) for name, report in reports)
        return
    report = next(reports)[1].without(ignored)
    response, status = response_message(exchange.response), exchange.status
    if status is None and response and ("content" in response or "output" in response):
        status = 200
    if response and status == 200:
        ledger.record(exchange.request, response, **context, **account)
    api_rules = _api_rules(exchange, response, ledger.rules) if status == 400 else ()
    disagreement = _disagreement(report, status, response, api_rules)
    yield Result(exchange.id, report, status, disagreement, api_rules)
    is_cut = (
        response
        and response.get("incomplete")
        and isinstance(exchange.response, str | bytes)
    )
    if is_cut and "event: error" not in str(exchange.response):
        raise InputError(
            f"{exchange.where}: the response's stream is cut short, so some of its thinking may be unknown"
        )
    is_unread = exchange.response and response is None and status in (200, None)
    if exchange.response_problem or is_unread:
        cause = exchange.response_problem or "it is neither a message nor a stream"
        raise InputError(
            f"{exchange.where}: the response could not be read, so its thinking is unknown: {cause}"
        )


def _api_rules(exchange: Exchange, response: Any, rules: Any) -> tuple[str, ...]:
    error = (response or {}).get("error") or response or exchange.response
    text = error.get("message") or error if isinstance(error, dict) else error
    return tuple(rules.explain(str(text))[:3]) if text else ()


def _disagreement(
    report: Any,
    status: int | None,
    response: dict[str, Any] | None,
    api_rules: tuple[str, ...],
) -> str | None:
    """The API's own error text is never repeated, since it can quote the request."""
    if status == 400 and report.verdict == "accepted":
        reason = (
            f"reads like {api_rules[0]}"
            if api_rules
            else "is outside the rules or the log"
        )
        return f"predicted accepted, but the API refused it; the reason {reason}"
    if status != 200:
        return None
    if report.verdict == "rejected":
        return f"predicted rejected ({report.errors[0].rule}), but the API accepted it"
    answered = (response or {}).get("input_transformations")
    if isinstance(answered, list):
        # The vendor adds kinds of entry, and says to ignore those that one does not know.
        entries = [
            each
            for each in answered
            if isinstance(each, dict)
            and each.get("reason") in (*REASONS, _OTHER_END_USER)
        ]
        if other := [each for each in entries if each["reason"] == _OTHER_END_USER]:
            return (
                f"the API reported {_OTHER_END_USER} at {str(other[0].get('path'))[:80]}: the block "
                "was made for another end user or login. A log does not show that, and this reason "
                "hides any other, such as an edit"
            )
        predicted, actual = (
            [
                " ".join(str(each.get(key))[:80] for key in _TRANSFORMATION_KEYS)
                for each in side
            ]
            for side in (report.transformations, entries)
        )
        if predicted != actual:
            return f"predicted the transformations {predicted[:5]}, but the API reported {actual[:5]}"
    return None


class Quieter:
    """Leaves out the warnings that say nothing about traffic that has been sent."""

    def __init__(self, rules: Any) -> None:
        self._report = rules.Report
        of = partial(warnings_of, toolkit_of(rules))
        self._clients, self._doubts = of("client"), doubts_of(toolkit_of(rules))
        self._ageing = of("lifecycle")
        self._said: set[tuple[str, str | None]] = set()

    def quieted(self, result: Result) -> Result:
        report, kept = result.report, []
        for each in report.findings:
            is_disproved = result.status == 200 and each.rule in self._doubts
            is_said = (each.rule, report.model) in self._said
            if each.severity == "error" or not (
                is_disproved or is_said or each.rule in self._clients
            ):
                kept.append(each)
            if each.rule in self._ageing:
                self._said.add((each.rule, report.model))
        quiet = self._report(kept, report.model, report.transformations)
        return replace(result, report=quiet)


@dataclass
class Cause:
    """The findings of one rule and severity."""

    requests: int = 0
    examples: list[tuple[Any, Any]] = field(default_factory=list)


@dataclass
class Summary:
    verdicts: Counter[str] = field(default_factory=Counter)
    causes: dict[tuple[str, str], Cause] = field(default_factory=dict)
    answered: int = 0
    reasons: Counter[bool | None] = field(default_factory=Counter)
    disagreement_count: int = 0
    disagreements: list[Result] = field(default_factory=list)

    def add(self, result: Result) -> None:
        self.verdicts[result.report.verdict] += 1
        firsts = {
            (each.severity, each.rule): each
            for each in reversed(result.report.findings)
        }
        for key, finding in firsts.items():
            cause = self.causes.setdefault(key, Cause())
            cause.requests += 1
            if len(cause.examples) < EXAMPLES:
                cause.examples.append((result.id, finding))
        self.answered += result.status in (200, 400)
        if result.status == 400 and result.report.errors:
            self.reasons[result.same_reason] += 1
        if result.disagreement:
            self.disagreement_count += 1
            if len(self.disagreements) < MOST_DISAGREEMENTS:
                self.disagreements.append(result)
