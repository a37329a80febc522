"""Decides what becomes of one request: whether it is sent, and in what form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from types import ModuleType
from typing import Any, Literal

from thinkspec_rules.toolkit import every_finding

from ..adapt import Change, adapt
from ..common.rules_package import toolkit_of, warnings_of
from ..ledger import Ledger
from ..ledger.dropping import History
from ..ledger.ledger import CURED_BY_DROPPING, ON_A_PREFILL
from .advice import with_flags
from .events import Event
from .memory import Memory, Unfinished
from .retrying import Lesson, Retrier

Mode = Literal["raise", "warn", "adapt", "retry"]
MODES = ("raise", "warn", "adapt", "retry")
# The API refuses a whole batch for these. For any other, it fails the one item.
_OF_A_BATCH = ("batch-custom-id-", "batch-too-many-requests", "batches-not-on-platform")
Repair = tuple[Any, list[Change], list[Lesson]]
_TOO_COMMON = ("type", "messages", "content", "model", "name", "text")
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
    # For `retry`, where its lessons hold. None if the host is not known.
    scope: str | None = None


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
    lessons: list[Lesson] = field(default_factory=list)
    # The texts of the refusals that have been mended.
    refusals: list[str] = field(default_factory=list)
    is_told: bool = False

    def take(self, repair: Repair, text: str) -> None:
        self.body, changes, lessons = repair
        self.changes += [("", each) for each in changes]
        self.lessons += lessons
        self.refusals.append(text)

    def event(self, name: str | None) -> Event | None:
        model = (
            (self.refusal or self.report).model if self.refusal or self.report else None
        )
        changes = [change for _, change in self.changes]
        notes = [finding for finding, _ in self.notes]
        actions: list[tuple[Any, Any, list[Any]]] = [
            ("refused", self.refusal, self.refusal.errors if self.refusal else []),
            ("retried", self.refusals, changes),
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
        has_flags: bool,
    ) -> None:
        self.mode, self.memory, self._has_flags = mode, Memory(), has_flags
        self.retrier = Retrier(rules, ignored)
        self._rules, self._toolkit = rules, toolkit_of(rules)
        self._ignored = ignored | warnings_of(self._toolkit, "client")
        self._to_adapt = ignored
        self._drop_thinking = drop_thinking

    def decide(self, request: Outgoing, ledger: Ledger | None) -> Decision:
        decision = Decision(request.body, is_unchecked=ledger is None)
        is_batch = request.context["endpoint"] == "batches"
        if self.mode == "retry" and request.is_retry:
            earlier = self.memory.resume(request.scope, request.body)
        else:
            earlier = Unfinished(is_told=request.is_retry)
        decision.is_told = earlier.is_told
        if request.may_change:
            self._change(request, ledger, decision, is_batch)
            # The client is trying again, with the body that the API has already refused.
            for text in earlier.refusals:
                if repair := self.after_refusal(
                    replace(request, body=decision.body), ledger, text
                ):
                    decision.take(repair, text)
        errors, model = [], None
        for report in self._reports(replace(request, body=decision.body), ledger):
            decision.report = report
            for finding in report.without(self._ignored).findings:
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

    def _reports(self, request: Outgoing, ledger: Ledger | None) -> Iterator[Any]:
        """Yield the request's report, or that of each item of a batch."""
        check: Any = (
            partial(ledger.check, **request.account) if ledger else self._rules.validate
        )
        if request.context["endpoint"] == "batches":
            reports = self._rules.validate_batch(
                request.body, check=check, **request.context
            )
        else:
            reports = [("", check(request.body, **request.context))]
        for item, report in reports:
            for finding in every_finding(report.findings):
                if request.context["endpoint"] == "batches":
                    finding.path = f"{item}: {finding.path}".removesuffix(": ")
                if self._has_flags:
                    with_flags(finding)
            yield report

    def cause_of(self, request: Outgoing, ledger: Ledger | None, text: str) -> Any:
        """Return a report on what the API has refused a request for; None if that is not known."""
        named, words = self.retrier.rules_named(text), set(re.findall(r"\w+", text))
        is_of_history = bool(named) and named[0].startswith(CURED_BY_DROPPING)
        reports = [
            each.without(self._ignored) for each in self._reports(request, ledger)
        ]
        errors = [each for report in reports for each in report.errors]
        causes = [
            each
            for report in reports
            for each in every_finding(report.findings)
            if each.rule in named
            or (is_of_history and each.rule.startswith(CURED_BY_DROPPING))
        ]
        # A gateway has words of its own, but mostly names the field.
        is_named = any(
            word in words
            for each in errors
            for word in each.path.split(".")[-2:]
            if not word.isdecimal() and word not in _TOO_COMMON
        )
        if not (causes or is_named):
            causes = self.retrier.on_a_stand_in(request.body, request.context, text)
        if not (causes or is_named):
            return None
        foreseen = {each.path for each in errors}
        others = [each for each in causes if each.path not in foreseen][:1]
        # The API has just settled what was only a warning.
        for each in others:
            each.severity = "error"
        return self._rules.Report(
            [*others, *errors], reports[-1].model if reports else None
        )

    def after_refusal(
        self, request: Outgoing, ledger: Ledger | None, text: str
    ) -> Repair | None:
        """Return what to send after the API has refused a request, if a repair is known."""
        named = self.retrier.rules_named(text)
        if named and named[0].startswith(CURED_BY_DROPPING):
            if not self._drop_thinking:
                return None
            body, lost = self._without_thinking(request, ledger, text, named[0])
            changes = [
                Change(rule, path, block, None, True) for rule, path, block in lost
            ]
            body, more = self.retrier.foreseen(body, request.context)
            return (body, changes + more, []) if lost else None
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
            lessons = self.memory.lessons(request.scope)
            decision.body, changes = self.retrier.as_learned(
                request.body, request.context, lessons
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
