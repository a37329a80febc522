"""The ledger's public face."""

from collections.abc import MutableMapping
from copy import copy
from typing import TYPE_CHECKING, Any

from ..rules_package import Rules, load_rules, toolkit_of
from .canonical import digest
from .entries import Entries
from .prediction import LET_THROUGH, Prediction, mismatch_behavior
from .recording import record_blocks, record_compaction
from .replay import Reader, Replay
from .response import Response
from .transcript import Transcript

if TYPE_CHECKING:
    from thinkspec_rules import Report

DEFAULT_MAX_BLOCKS = 20_000

# What reading a history can raise: deep or circular nesting, iterators, odd keys.
_UNREADABLE = (RecursionError, TypeError, ValueError)


class Ledger:
    """Remembers the thinking blocks that came back, to predict what a request loses.

    `store` is any mutable mapping of strings; it gets digests, never prompt text. The
    default is in memory and keeps the `max_blocks` most recently used blocks. Another
    store is pruned only if `max_blocks` is given. `rules` is a generated rules module or
    the path of an `--out` folder.
    """

    def __init__(
        self,
        store: MutableMapping[str, str] | None = None,
        max_blocks: int | None = None,
        rules: Rules = None,
    ) -> None:
        if max_blocks is not None and max_blocks < 1:
            raise ValueError("max_blocks must be at least 1")
        if store is None:
            store, max_blocks = {}, max_blocks or DEFAULT_MAX_BLOCKS
        self.store = store
        self.rules = load_rules(rules)
        self._toolkit = toolkit_of(self.rules)
        self._entries = Entries(store, max_blocks)

    def with_rules(self, rules: Rules) -> "Ledger":
        """Return a ledger that shares this one's memory and runs on other rules."""
        other = copy(self)
        other.rules = load_rules(rules)
        other._toolkit = toolkit_of(other.rules)
        return other

    def check(
        self,
        request: object,
        *,
        account: str | None = None,
        legacy_account: bool = False,
        **context: Any,
    ) -> "Report":
        """Validate a request, and check its history. Records nothing.

        The context is that of `validate`. `account` is any name for the account that
        sends it; `legacy_account` says that the API does not enforce the prefix check on
        that account by default.
        """
        toolkit = self._toolkit
        call = toolkit.Call(request, **context)
        toolkit.run_rules(call)
        transformations = []
        if not _continues_thread(call):
            if transcript := self._transcript(call):
                behavior = mismatch_behavior(call, legacy_account)
                replay = self._replay(transcript, call, call.model, account, behavior)
                replay.run(transcript.thoughts)
                transformations = Prediction(call, replay, toolkit, behavior).run()
            else:
                call.findings += toolkit.raised("history-unreadable", "messages")
        report: Report = self.rules.Report(
            call.findings, call.model.id or None, transformations
        )
        return report

    def record(
        self,
        request: object,
        response: object,
        *,
        account: str | None = None,
        legacy_account: bool = False,
        **context: Any,
    ) -> None:
        """Remember the response to a request: a message as a dict or an SDK object."""
        call = self._toolkit.Call(request, **context)
        answer = Response(response, call, self._toolkit)
        if not answer.content:
            return
        # After a fallback, the model that answered is the one that read the history.
        served_by = self._toolkit.find(answer.writers[-1])[0]
        behavior = mismatch_behavior(call, legacy_account)
        last = answer.content[-1]
        compacts = call.body.get("compaction") and last.get("type") == "compaction"
        added = [] if compacts else [{"role": "assistant", "content": answer.content}]
        if transcript := self._transcript(call, *added):
            replay = self._replay(transcript, call, served_by, account, behavior)
            if compacts:
                record_compaction(replay, last)
            else:
                record_blocks(replay, call, answer, not _continues_thread(call))

    def _transcript(self, call: Any, *more_messages: Any) -> Transcript | None:
        try:
            return Transcript(call.body, self._toolkit, *more_messages)
        except _UNREADABLE:
            return None

    def _replay(
        self,
        transcript: Transcript,
        call: Any,
        model: Any,
        account: str | None,
        behavior: str,
    ) -> Replay:
        name = "" if account is None else digest(str(account), 16)
        reader = Reader(model, call.platform, name, behavior == LET_THROUGH)
        return Replay(transcript, self._entries, self.rules, self._toolkit.find, reader)


def _continues_thread(call: Any) -> bool:
    """Such a request holds only its new turn; the history is on the server."""
    thread = call.body.get("thread")
    return type(thread) is dict and thread.get("type") == "continue"
