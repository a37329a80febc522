"""Decides what becomes of one request: whether it is sent, and in what form."""

import re
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import Any, Literal

from .adapt import Change, adapt
from .events import Event
from .ledger import Ledger
from .ledger.dropping import History
from .ledger.ledger import CURED_BY_DROPPING, ON_A_PREFILL
from .retrying import Lesson, Retrier
from .rules_package import toolkit_of, warnings_of

Mode = Literal["raise", "warn", "adapt", "retry"]
MODES = ("raise", "warn", "adapt", "retry")
# The API refuses a whole batch for these. For any other, it fails the one item.
_OF_A_BATCH = ("batch-custom-id-", "batch-too-many-requests", "batches-not-on-platform")
_BLOCK_PATH = re.compile(r"messages\.(\d{1,9})\.content\.\d")


@dataclass(frozen=True)
class Outgoing:
    body: Any
    # The keyword arguments of `validate`, and those that a ledger takes besides.
    context: dict[str, Any]
    account: dict[str, Any]
    may_change: bool = True
    # A client's own retry repeats what has been logged.
    is_retry: bool = False
    # Whether work on it takes long enough to hold up an event loop.
    is_large: bool = False


@dataclass
class Decision:
    body: Any
    # Each change, with the batch item that it is in.
    changes: list[tuple[str, Change]] = field(default_factory=list)
    # Each finding that does not stop the request, with its model.
    notes: list[tuple[Any, str | None]] = field(default_factory=list)
    # A report of the errors, if the request is not to be sent.
    refusal: Any = None
    # The whole report; for a batch, that of its last item.
    report: Any = None
    is_unchecked: bool = False
    retries: int = 0
    lessons: list[Lesson] = field(default_factory=list)

    def event(self, name: str | None) -> Event | None:
        model = (
            (self.refusal or self.report).model if self.refusal or self.report else None
        )
        changes = [change for _, change in self.changes]
        notes = [finding for finding, _ in self.notes]
        actions: list[tuple[Any, Any, list[Any]]] = [
            ("refused", self.refusal, self.refusal.errors if self.refusal else []),
            ("retried", self.retries, changes),
            ("adapted", changes, changes),
            ("unchecked", self.is_unchecked, notes),
            ("warned", notes, notes),
        ]
        for action, is_taken, causes in actions:
            if is_taken:
                rules = tuple(dict.fromkeys(each.rule for each in causes))
                return Event(action, model or name, rules)
        return None


class Decider:
    def __init__(
        self,
        mode: Mode,
        rules: ModuleType,
        ignored: frozenset[str],
        drop_thinking: bool,
    ) -> None:
        self.mode = mode
        self.retrier = Retrier(rules, ignored)
        self._rules, self._toolkit = rules, toolkit_of(rules)
        self._ignored = ignored | warnings_of(self._toolkit, "client")
        self._to_adapt = ignored
        self._drop_thinking = drop_thinking

    def decide(self, request: Outgoing, ledger: Ledger | None) -> Decision:
        decision = Decision(request.body, is_unchecked=ledger is None)
        check: Any = (
            partial(ledger.check, **request.account) if ledger else self._rules.validate
        )
        is_batch = request.context["endpoint"] == "batches"
        if request.may_change:
            self._change(request, ledger, decision, is_batch)
        if is_batch:
            body, context = decision.body, request.context
            reports = self._rules.validate_batch(body, check=check, **context)
        else:
            reports = [("", check(decision.body, **request.context))]
        errors, model = [], None
        for name, report in reports:
            decision.report = report
            for finding in report.without(self._ignored).findings:
                if is_batch:
                    finding.path = f"{name}: {finding.path}".removesuffix(": ")
                stops = finding.severity == "error" and self.mode in ("raise", "adapt")
                stops &= not is_batch or finding.rule.startswith(_OF_A_BATCH)
                # Only the ledger can tell a paused turn from a prefill.
                stops &= ledger is not None or finding.rule not in ON_A_PREFILL
                # Behind a name that the spec lacks there may be anything, even another vendor.
                if stops and report.model:
                    errors.append(finding)
                    model = report.model
                else:
                    decision.notes.append((finding, report.model))
        decision.refusal = self._rules.Report(errors, model) if errors else None
        return decision

    def after_refusal(
        self, request: Outgoing, ledger: Ledger | None, text: str
    ) -> tuple[Any, list[Change], list[Lesson]] | None:
        """Return what to send after the API has refused a request, if a repair is known."""
        named = self.retrier.rules_named(text)
        if named and named[0].startswith(CURED_BY_DROPPING):
            if not self._drop_thinking:
                return None
            body, lost = self._without_thinking(request, ledger, text, named[0])
            changes = [
                Change(rule, path, block, None, True) for rule, path, block in lost
            ]
            return (body, changes, []) if lost else None
        if found := self.retrier.repair(request.body, request.context, text):
            return found[0], found[1], [found[2]]
        return None

    def _without_thinking(
        self, request: Outgoing, ledger: Ledger | None, text: str, rule: str
    ) -> tuple[Any, list[tuple[str, str, Any]]]:
        if ledger:
            # The API has just shown that it checks this account.
            context: dict[str, Any] = (
                request.context | request.account | {"legacy_account": False}
            )
            body, lost = ledger.without_invalid_thinking(request.body, **context)
            if lost:
                return body, lost
        # The ledger never saw the edit, so all thinking goes from where the API points.
        history, found = History(request.body, self._toolkit), _BLOCK_PATH.search(text)
        removed = history.remove(history.thinking_from(int(found[1]) if found else 0))
        return history.request(), [(rule, path, block) for path, block in removed]

    def _change(
        self,
        request: Outgoing,
        ledger: Ledger | None,
        decision: Decision,
        is_batch: bool,
    ) -> None:
        adapted = partial(self._adapted, request, ledger, decision)
        if self.mode == "retry" and not is_batch:
            decision.body, changes = self.retrier.as_learned(
                request.body, request.context
            )
            decision.changes = [("", each) for each in changes]
        elif self.mode == "adapt" and is_batch:
            items = [
                item | {"params": adapted(item["params"], f"{item['custom_id']}: ")}
                for item in request.body["requests"]
            ]
            decision.body = request.body | {"requests": items}
        elif self.mode == "adapt":
            decision.body = adapted(request.body, "")

    def _adapted(
        self,
        request: Outgoing,
        ledger: Ledger | None,
        decision: Decision,
        body: Any,
        item: str,
    ) -> Any:
        options: dict[str, Any] = request.context | {"rules": self._rules}
        if ledger and self._drop_thinking:
            options = request.context | request.account
            options |= {"ledger": ledger, "drop_thinking": True}
        result = adapt(body, ignore=self._to_adapt, **options)
        if not result.report.model:
            return body
        decision.changes += [(item, change) for change in result.changes]
        return result.request
