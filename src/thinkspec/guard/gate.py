"""What every guard does, whatever the client: check, log, tell and record."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypedDict

from ..adapt import Change
from ..common.locks import ForkSafeLock
from ..common.rules_package import Rules, known_rule_ids, load_rules, toolkit_of
from ..ledger import Ledger
from .decisions import MODES, Decider, Decision, Mode, Outgoing
from .events import Event
from .log import Log, logger
from .worker import Worker

__all__ = ["MODES", "Decision", "Gate", "Mode", "OnEvent", "Options", "Outgoing"]

OnEvent = Callable[[Event], object]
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
    on_event: OnEvent | None


class Gate:
    """`thinkspec.sdk.Guard` describes the options. No fault of a gate's reaches its caller."""

    def __init__(
        self,
        on_error: Mode = "warn",
        ledger: Ledger | None = None,
        rules: Rules = None,
        ignore: Iterable[str] = (),
        account: str | None = None,
        legacy_account: bool = False,
        platform: str | None = None,
        drop_thinking: bool = False,
        on_event: OnEvent | None = None,
        *,
        has_flags: bool = False,
    ) -> None:
        if on_error not in MODES:
            expected = ", ".join(MODES)
            raise ValueError(
                f"unknown on_error {on_error!r}; expected one of {expected}"
            )
        if drop_thinking and on_error not in ("adapt", "retry"):
            raise ValueError('drop_thinking needs on_error="adapt" or "retry"')
        if on_event is not None and not callable(on_event):
            raise TypeError("on_event must be a function that takes an event")
        if ledger is None:
            ledger = Ledger(rules=rules)
        elif rules is not None:
            ledger = ledger.with_rules(rules)
        self.ledger = ledger
        self.rules = load_rules(rules or getattr(ledger, "rules", None))
        self.toolkit = toolkit_of(self.rules)
        if platform is not None:
            self.rules.validate({}, platform=platform)
        self.platform = platform
        self.account = {"account": account, "legacy_account": legacy_account}
        self.log = Log()
        ignored = known_rule_ids(self.rules, ignore)
        # Whether it was set up by a command's flags, which its advice then names.
        self.has_flags = has_flags
        self.decider = Decider(on_error, self.rules, ignored, drop_thinking, has_flags)
        self._on_event = on_event
        self._worker = Worker(getattr(ledger, "store", {}))
        self._batches: OrderedDict[str, dict[str, Any]] = OrderedDict()
        self._lock = ForkSafeLock()

    @property
    def on_error(self) -> Mode:
        return self.decider.mode

    @on_error.setter
    def on_error(self, mode: Mode) -> None:
        self.decider.mode = mode

    def check(self, request: Outgoing) -> Decision:
        return self._concluded(request, self._run(self.decider.decide, request))

    async def check_async(self, request: Outgoing) -> Decision:
        return self._concluded(
            request, await self._run_async(self.decider.decide, request)
        )

    def repair(self, request: Outgoing, decision: Decision, text: str) -> bool:
        """Mend a request that the API refused, and say whether to send it again."""
        mend = partial(self.decider.after_refusal, text=text)
        return self._took(decision, self._run(mend, request), text)

    async def repair_async(
        self, request: Outgoing, decision: Decision, text: str
    ) -> bool:
        mend = partial(self.decider.after_refusal, text=text)
        return self._took(decision, await self._run_async(mend, request), text)

    def cause_of(self, request: Outgoing, text: str) -> Any:
        """Return a report on what the API has refused a request for, if that is known."""
        return self._run(partial(self.decider.cause_of, text=text), request)

    async def cause_of_async(self, request: Outgoing, text: str) -> Any:
        return await self._run_async(partial(self.decider.cause_of, text=text), request)

    def tell(self, event: Event | None) -> None:
        if event and self._on_event:
            with self.log.own_faults("run on_event"):
                self._on_event(event)

    def record(self, request: Outgoing, message: Any) -> Future[Any]:
        """Hand a response in. It is recorded even if `wait` gives up on it."""

        def job() -> None:
            context = request.context | request.account
            self.ledger.record(request.body, message, **context)

        future = self._worker.submit(job, request.is_large)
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

    def _run(
        self, work: Callable[[Outgoing, Ledger | None], Any], request: Outgoing
    ) -> Any:
        job = self._worker.submit(partial(work, request, self.ledger), request.is_large)
        with self.log.own_faults("check the history"):
            return self._worker.result(job)
        return self._without_ledger(job, work, request)

    async def _run_async(
        self, work: Callable[[Outgoing, Ledger | None], Any], request: Outgoing
    ) -> Any:
        job = self._worker.submit(partial(work, request, self.ledger), request.is_large)
        with self.log.own_faults("check the history"):
            return await self._worker.result_async(job)
        return self._without_ledger(job, work, request)

    def _without_ledger(
        self, job: Future[Any], work: Callable[[Outgoing, None], Any], request: Outgoing
    ) -> Any:
        """If the ledger's store is down or slow, the rules on one request still run."""
        job.cancel()
        with self.log.own_faults("check a request"):
            return work(request, None)
        return None

    def _concluded(self, request: Outgoing, decision: Decision | None) -> Decision:
        decision = decision or Decision(request.body, is_unchecked=True)
        if not request.is_retry:
            for finding, model in decision.notes:
                self.log.finding(finding, model)
            if not decision.refusal:
                self._log_changes("adapted", decision.changes)
        for finding in decision.refusal.errors if decision.refusal else ():
            self.log.refusal(finding, decision.refusal.model)
        return decision

    def _took(self, decision: Decision, repair: Any, text: str) -> bool:
        if repair:
            decision.take(repair, text)
            self._log_changes(
                "the API refused a request; retried with",
                [("", each) for each in repair[1]],
            )
        return bool(repair)

    def _log_changes(self, lead: str, changes: list[tuple[str, Change]]) -> None:
        """Nothing of a history is shown: it holds the prompt and the model's reasoning."""
        lost = []
        for item, change in changes:
            if change.path.startswith("messages.") and change.new is None:
                lost.append(change)
                continue
            old, new = map(self.toolkit.show, (change.old, change.new))
            meaning = "; this changes the request's meaning" * change.changes_meaning
            text = f"{item}{change.path}: {old} -> {new}{meaning} [{change.rule}]"
            logger.warning("%s %s", lead, text)
        if lost:
            self.log.loss(lost)
