"""What every guard does, whatever the client: check, adapt, log and record."""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypedDict

from .adapt import Change, adapt
from .ledger import Ledger
from .ledger.ledger import ON_A_PREFILL
from .log import Log, logger
from .rules_package import Rules, known_rule_ids, load_rules, toolkit_of
from .worker import Worker

Mode = Literal["raise", "warn", "adapt"]
MODES = ("raise", "warn", "adapt")
_MOST_BATCHES_HELD = 8


class Options(TypedDict, total=False):
    on_error: Mode
    ledger: Ledger | None
    rules: Rules
    ignore: Iterable[str]
    account: str | None
    legacy_account: bool
    platform: str | None
    drop_thinking: bool


@dataclass(frozen=True)
class Outgoing:
    body: Any
    # The keyword arguments of `validate`, and those that a ledger takes besides.
    context: dict[str, Any]
    account: dict[str, Any]
    may_change: bool = True
    # A retry repeats what has been logged.
    is_retry: bool = False


@dataclass
class Decision:
    body: Any
    changes: list[str] = field(default_factory=list)
    # Each finding that does not stop the request, with its model.
    notes: list[tuple[Any, str | None]] = field(default_factory=list)
    # A report of the errors, if the request is not to be sent.
    refusal: Any = None


class Gate:
    """`thinkspec.sdk.Guard` describes the options. No fault of a gate's reaches its caller."""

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
    ) -> None:
        if on_error not in MODES:
            expected = ", ".join(MODES)
            raise ValueError(
                f"unknown on_error {on_error!r}; expected one of {expected}"
            )
        if drop_thinking and on_error != "adapt":
            raise ValueError('drop_thinking needs on_error="adapt"')
        if ledger is None:
            ledger = Ledger(rules=rules)
        elif rules is not None:
            ledger = ledger.with_rules(rules)
        self.on_error = on_error
        self.ledger = ledger
        self.rules = load_rules(rules or getattr(ledger, "rules", None))
        self.toolkit = toolkit_of(self.rules)
        if platform is not None:
            self.rules.validate({}, platform=platform)
        self.platform = platform
        self.account = {"account": account, "legacy_account": legacy_account}
        self.log = Log()
        self._ignore = known_rule_ids(self.rules, ignore)
        self._drop_thinking = drop_thinking
        self._worker = Worker(is_inline=type(getattr(ledger, "store", {})) is dict)
        self._batches: OrderedDict[str, dict[str, Any]] = OrderedDict()
        self._lock = threading.Lock()

    def check(self, request: Outgoing) -> Decision:
        job = self._worker.submit(partial(self._decide, request, self.ledger))
        decision = None
        with self.log.own_faults("check the history"):
            decision = self._worker.result(job)
        job.cancel()
        return self._concluded(request, decision)

    async def check_async(self, request: Outgoing) -> Decision:
        job = self._worker.submit(partial(self._decide, request, self.ledger))
        decision = None
        with self.log.own_faults("check the history"):
            decision = await self._worker.result_async(job)
        job.cancel()
        return self._concluded(request, decision)

    def record(self, request: Outgoing, message: Any) -> Future[Any]:
        """Hand a response in. It is recorded even if `wait` gives up on it."""

        def job() -> None:
            context = request.context | request.account
            self.ledger.record(request.body, message, **context)

        future = self._worker.submit(job)
        future.add_done_callback(self._note_failure)
        return future

    def wait(self, recording: Future[Any] | None) -> None:
        if recording and not recording.done():
            with self.log.own_faults("record a response"):
                self._worker.result(recording)

    async def wait_async(self, recording: Future[Any] | None) -> None:
        if recording and not recording.done():
            with self.log.own_faults("record a response"):
                await self._worker.result_async(recording)

    def hold_batch(self, batch_id: str, request: Outgoing) -> None:
        """Keep the requests of a batch, in memory only, until its results are read."""
        items = {
            item["custom_id"]: Outgoing(
                item["params"], request.context, request.account
            )
            for item in request.body["requests"]
        }
        with self._lock:
            self._batches[batch_id] = items
            while len(self._batches) > _MOST_BATCHES_HELD:
                self._batches.popitem(last=False)

    def batch_item(self, batch_id: str, custom_id: str) -> Outgoing | None:
        with self._lock:
            item: Outgoing | None = self._batches.get(batch_id, {}).get(custom_id)
        return item

    def _note_failure(self, recording: Future[Any]) -> None:
        with self.log.own_faults("record a response"):
            recording.result()

    def _concluded(self, request: Outgoing, decision: Decision | None) -> Decision:
        """If the ledger's store is down or slow, the rules on one request still run."""
        if decision is None:
            decision = Decision(request.body)
            with self.log.own_faults("check a request"):
                decision = self._decide(request, None)
        if not request.is_retry:
            for finding, model in decision.notes:
                self.log.finding(finding, model)
            for change in () if decision.refusal else decision.changes:
                logger.warning("adapted %s", change)
        return decision

    def _decide(self, request: Outgoing, ledger: Ledger | None) -> Decision:
        decision = Decision(request.body)
        check: Any = (
            partial(ledger.check, **request.account) if ledger else self.rules.validate
        )
        is_batch = request.context["endpoint"] == "batches"
        if self.on_error == "adapt" and request.may_change:
            adapted = partial(self._adapted, request, ledger, decision.changes)
            if is_batch:
                items = [
                    item | {"params": adapted(item["params"], f"{item['custom_id']}: ")}
                    for item in request.body["requests"]
                ]
                decision.body = request.body | {"requests": items}
            else:
                decision.body = adapted(request.body, "")
        if is_batch:
            body, context = decision.body, request.context
            reports = self.rules.validate_batch(body, check=check, **context)
        else:
            reports = [("", check(decision.body, **request.context))]
        errors, model = [], None
        for name, report in reports:
            for finding in report.without(self._ignore).findings:
                if is_batch:
                    finding.path = f"{name}: {finding.path}".removesuffix(": ")
                stops = finding.severity == "error" and self.on_error != "warn"
                # Only the ledger can tell a paused turn from a prefill.
                stops &= ledger is not None or finding.rule not in ON_A_PREFILL
                # Behind a name that the spec lacks there may be anything, even another vendor.
                if stops and report.model:
                    errors.append(finding)
                    model = report.model
                else:
                    decision.notes.append((finding, report.model))
        decision.refusal = self.rules.Report(errors, model) if errors else None
        return decision

    def _adapted(
        self,
        request: Outgoing,
        ledger: Ledger | None,
        changes: list[str],
        body: Any,
        item: str,
    ) -> Any:
        options: dict[str, Any] = request.context | {"rules": self.rules}
        if ledger and self._drop_thinking:
            options = request.context | request.account
            options |= {"ledger": ledger, "drop_thinking": True}
        result = adapt(body, ignore=self._ignore, **options)
        if not result.report.model:
            return body
        changes += [item + self._described(change) for change in result.changes]
        return result.request

    def _described(self, change: Change) -> str:
        """Nothing of a history is shown: it holds the prompt and the model's reasoning."""
        if change.path.startswith("messages.") and isinstance(change.old, dict):
            what = "removed this block, and the model loses what it held"
            if change.new is None:
                return f"{change.path}: {what} [{change.rule}]"
        old, new = map(self.toolkit.show, (change.old, change.new))
        meaning = "; this changes the request's meaning" * change.changes_meaning
        return f"{change.path}: {old} -> {new}{meaning} [{change.rule}]"
