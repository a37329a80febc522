"""Replays exchanges through a ledger, and sums up what it finds in bounded memory."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..inputs.exchanges import Exchange
from ..live.ledger import Ledger
from ..live.ledger.replay import REASONS
from ..live.streams import response_message

EXAMPLES = 3
MOST_DISAGREEMENTS = 50
_TRANSFORMATION_KEYS = ("type", "path", "reason")


@dataclass(frozen=True)
class Result:
    id: Any
    report: Any
    status: int | None = None
    # How the API's answer differs from the prediction.
    disagreement: str | None = None


def replay(
    exchange: Exchange, ledger: Ledger, ignored: frozenset[str]
) -> Iterator[Result]:
    """Predict an exchange from those before it, then record its response."""
    context, account = exchange.context, exchange.account
    if exchange.is_batch:
        check = partial(ledger.check, **account)
        for name, report in ledger.rules.validate_batch(
            exchange.request, check=check, **context
        ):
            yield Result(name, report.without(ignored))
        return
    report = ledger.check(exchange.request, **context, **account).without(ignored)
    response, status = response_message(exchange.response), exchange.status
    if status is None and response and "content" in response:
        status = 200
    if response and status == 200:
        ledger.record(exchange.request, response, **context, **account)
    yield Result(exchange.id, report, status, _disagreement(report, status, response))


def _disagreement(
    report: Any, status: int | None, response: dict[str, Any] | None
) -> str | None:
    """The API's own error text is never repeated, since it can quote the request."""
    if status == 400 and report.verdict == "accepted":
        return "predicted accepted, but the API refused it; the reason is outside the rules or the log"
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
            if isinstance(each, dict) and each.get("reason") in REASONS
        ]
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
        if result.disagreement:
            self.disagreement_count += 1
            if len(self.disagreements) < MOST_DISAGREEMENTS:
                self.disagreements.append(result)
