"""What a move to another model would break, or change in silence."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..common.rules_package import doubts_of, model_on, toolkit_of
from ..generate.examples.running import general_path
from ..ledger import Ledger, SqliteStore
from ..wire.streams import response_message
from .exchanges import Exchange

_UNDECIDED = ("fact-not-documented", "fact-disputed")
_NAME = r"[a-z][a-z_0-9-]{0,40}"
_THINKING = ("thinking", "redacted_thinking")
_MOST_KINDS = 8
_GONE = ("model-retired", "model-not-on-platform")
# No rule counts a prompt's tokens.
_WINDOW = "context-window"


@dataclass
class Break:
    rule: str
    example: str
    fix: str
    # The request that the example comes from.
    id: Any
    count: int = 0
    # The other ways in which the rule fires, each with its fix.
    others: dict[str, str] = field(default_factory=dict)


@dataclass
class Change:
    fact: str
    old: Any
    new: Any
    count: int = 0
    # The least max_tokens among the requests: thinking counts against it.
    least_max_tokens: int | None = None


@dataclass
class Loss:
    """The thinking of one model that the target drops, or is not documented to read."""

    writer: str
    platform: str
    documented: bool
    count: int = 0
    blocks: int = 0


class Migration:
    """Sums up requests one at a time, in bounded memory. Every count is of requests."""

    def __init__(
        self, rules: Any, to: str, ignored: frozenset[str], source: str | None = None
    ) -> None:
        self._rules, self._toolkit = rules, toolkit_of(rules)
        self._ignored, self._source = ignored, source
        self.target = rules.capabilities(to)
        # One ledger follows the log as it was, the other as if the target had answered.
        self._as_logged, self._as_moved = (
            Ledger(SqliteStore.temporary(), rules=rules) for _ in range(2)
        )
        self._silent_changes = self._toolkit.AFFECTED_BY
        self._doubts = doubts_of(self._toolkit)
        self.requests = self.broken = self.already_rejected = self.unknown_source = 0
        self.id_to_send: str | None = None
        self.breaks: dict[str, Break] = {}
        self.changes: dict[tuple[str, str], Change] = {}
        self.losses: dict[tuple[str, str], Loss] = {}
        self.undocumented: Counter[str] = Counter()

    def add(self, exchange: Exchange) -> Iterator[None]:
        if exchange.is_batch:
            context = exchange.context | {"endpoint": "batches"}
            for item in map(self._toolkit.as_object, exchange.request["requests"]):
                name = item.get("custom_id")
                self._add(Exchange(name, exchange.where, item.get("params"), context))
        elif not exchange.is_foreign:
            self._add(exchange)
        yield None

    def add_spec(
        self,
        probes: Iterable[dict[str, Any]],
        platform: str,
        summaries: Mapping[str, str],
    ) -> None:
        """Say the same from the spec alone; every count is then 0."""
        source = model_on(self._toolkit, self._source or "", platform)
        has_batches = (
            getattr(self._toolkit.PLATFORMS[platform], "batches", None) is not False
        )
        self._note_the_target(source, platform, None, 0)
        if platform in self.target.ids:
            self.id_to_send = self._rules.model_id(self.target.id, platform)
        for probe in probes:
            context = {"platform": platform} | probe["context"]
            in_batch = context.get("endpoint") == "batches"
            if context["platform"] == platform and (has_batches or not in_batch):
                self._note_probe(probe["request"], context, summaries)
        old, new = source.context_window, self.target.context_window
        if old and new and new < old:
            message = f"The context window shrinks from {old:,} to {new:,} tokens."
            self.breaks[_WINDOW] = Break(
                _WINDOW, message, "Keep each prompt below that.", None
            )
        self._note_changes(source, self._silent_changes, 0, None, platform)
        self._note_loss(source, platform, 0, 0)

    def _note_probe(
        self, request: Any, context: dict[str, Any], summaries: Mapping[str, str]
    ) -> None:
        """Note what the target refuses, if the old model takes it. A probe may lack a field on both."""
        before, after = (
            self._rules.validate(request, **context, model=each).without(self._ignored)
            for each in (self._source, self.target.id)
        )
        old = {(each.rule, each.path, each.severity) for each in before.findings}
        new = {(each.rule, each.path, each.severity) for each in after.findings}
        if any(not each.rule.startswith("field-") for each in before.errors) or any(
            each[2] == "error" for each in old - new
        ):
            return
        for each in after.findings:
            if (each.rule, each.path, each.severity) in old or each.path == "model":
                continue
            # A number or a prompt in the message would be the probe's, and not the reader's.
            value = self._toolkit.value_at(
                request, self._toolkit.locate(request, each.path)
            )
            is_plain = each.rule.startswith("fact-") or (
                isinstance(value, str) and re.fullmatch(_NAME, value)
            )
            text = each.message if is_plain else summaries.get(each.rule, each.message)
            if each.severity == "error":
                path = general_path(each.path)
                where = "In a batch" if context.get("endpoint") == "batches" else None
                first = Break(
                    each.rule, f"{path}: {text}".removeprefix(": "), each.fix, where
                )
                if (
                    entry := self.breaks.setdefault(each.rule, first)
                ).example != first.example:
                    entry.others.setdefault(first.example, each.fix)
            elif each.rule in self._doubts:
                self.undocumented[text] += 0

    def _note_the_target(
        self, source: Any, platform: str, name: Any, count: int
    ) -> bool:
        """These only warn in a request, since platforms differ, but nobody should move there."""
        report = self._rules.validate({}, platform=platform, model=self.target.id)
        gone = [
            each
            for each in report.without(self._ignored).findings
            if each.rule in _GONE and source.id != self.target.id
        ]
        for each in gone:
            self.breaks.setdefault(
                each.rule, Break(each.rule, each.message, each.fix, name)
            ).count += count
        return bool(gone)

    def add_edited_history(self, case: dict[str, Any]) -> None:
        """Say whether an edit to a conversation becomes an error."""
        reports = []
        for model in self._source, self.target.id:
            ledger = Ledger(rules=self._rules)
            for each in case["history"]:
                answer = each["response"] | {"model": None}
                ledger.record(each["request"], answer, model=model)
            reports.append(ledger.check(case["request"], model=model))
        before, after = reports
        self._note_breaks(
            "After an edit to system, tools or messages", before, after, 0
        )

    def _add(self, exchange: Exchange) -> None:
        request, given = exchange.request, dict(exchange.context)
        if self._source and not self._toolkit.Call(request, **given).known_model:
            given["model"] = self._source
        moved = given | {"model": self.target.id}
        logged = self._toolkit.Call(request, **given)
        source, name = logged.model, logged.model_name or "arn:"
        may_be_claude = source.id or "anthropic" in name or name.startswith("arn:")
        if getattr(logged, "converse", None) and not may_be_claude:
            return
        call = self._toolkit.Call(request, **moved)
        before = self._as_logged.check(request, **given, **exchange.account)
        after = self._as_moved.check(request, **moved, **exchange.account)
        self.requests += 1
        self.already_rejected += bool(before.without(self._ignored).errors)
        is_gone = self._note_the_target(source, call.platform, exchange.id, 1)
        self.broken += self._note_breaks(exchange.id, before, after, 1) or is_gone
        if response := response_message(exchange.response):
            self._as_logged.record(request, response, **given, **exchange.account)
            answer = response | {"model": None, "input_transformations": None}
            self._as_moved.record(request, answer, **moved, **exchange.account)
        if not source.id:
            self.unknown_source += 1
            return
        self._toolkit.run_rules(call)
        tests = self._silent_changes if call.endpoint != "count_tokens" else {}
        affected = [fact for fact, is_affected in tests.items() if is_affected(call)]
        if (self.target.context_window or 0) < (source.context_window or 0):
            affected.append("context_window")
        self._note_changes(
            source, affected, 1, call.body.get("max_tokens"), call.platform
        )
        if blocks := self._thinking_blocks(call.body):
            self._note_loss(source, call.platform, 1, blocks)

    def _note_breaks(self, name: Any, before: Any, after: Any, count: int) -> bool:
        """An error that the request has already is not the move's doing."""
        old = {(each.rule, each.path) for each in before.errors}
        after = after.without(self._ignored)
        new = [each for each in after.errors if (each.rule, each.path) not in old]
        for finding in {each.rule: each for each in reversed(new)}.values():
            text = str(finding)
            entry = self.breaks.setdefault(
                finding.rule, Break(finding.rule, text, finding.fix, name)
            )
            entry.count += count
            is_other = finding.fix not in (entry.fix, *entry.others.values())
            if is_other and len(entry.others) < _MOST_KINDS:
                entry.others.setdefault(finding.message, finding.fix)
        doubted = {(each.rule, each.path) for each in before.warnings if not count}
        gaps = (each for each in after.warnings if each.rule in _UNDECIDED)
        for message in {g.message for g in gaps if (g.rule, g.path) not in doubted}:
            self.undocumented[message] += count
        return bool(new)

    def _note_changes(
        self,
        source: Any,
        facts: Iterable[str],
        count: int,
        max_tokens: Any,
        platform: str,
    ) -> None:
        target = model_on(self._toolkit, self.target.id, platform)
        for fact in facts:
            old, new = getattr(source, fact), getattr(target, fact)
            if old is not None and new is not None and old != new:
                change = self.changes.setdefault(
                    (fact, repr(old)), Change(fact, old, new)
                )
                change.count += count
                if type(max_tokens) is int:
                    change.least_max_tokens = min(
                        max_tokens, change.least_max_tokens or max_tokens
                    )

    def _note_loss(self, source: Any, platform: str, count: int, blocks: int) -> None:
        reads = self._rules.can_read(self.target.id, source.id, platform)
        if not reads:
            loss = self.losses.setdefault(
                (source.id, platform), Loss(source.id, platform, reads is not None)
            )
            loss.count += count
            loss.blocks += blocks

    def _thinking_blocks(self, body: dict[str, Any]) -> int:
        as_list, as_object = self._toolkit.as_list, self._toolkit.as_object
        return sum(
            as_object(block).get("type") in _THINKING
            for message in as_list(body.get("messages"))
            for block in as_list(as_object(message).get("content"))
        )
