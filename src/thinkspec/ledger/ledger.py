"""The ledger's public face."""

from collections.abc import Collection, Mapping, MutableMapping
from copy import copy
from typing import TYPE_CHECKING, Any

from ..common.rules_package import Call, Rules, load_rules, model_on, toolkit_of
from .canonical import digest
from .dropping import History
from .entries import BLOCK, COMPACTION, Entries
from .mcp import server_keys
from .prediction import LET_THROUGH, Prediction, mismatch_behavior
from .recording import record_blocks, record_compaction
from .replay import Reader, Replay
from .response import Response
from .transcript import ASSISTANT, Transcript
from .turns import pause_key, turn_keys

if TYPE_CHECKING:
    from thinkspec_rules import Report

DEFAULT_MAX_BLOCKS = 20_000

# What reading a history can raise: deep or circular nesting, iterators, odd keys.
_UNREADABLE = (RecursionError, TypeError, ValueError)
CURED_BY_DROPPING = ("prefix-", "thinking-altered")
# A paused turn is sent back as it is, and is no prefill.
ON_A_PREFILL = (
    "prefill-unsupported",
    "prefill-with-thinking",
    "prefill-trailing-space",
    "prefill-with-json-output",
    "prefill-after-server-tool",
)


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
        call, _, transformations = self._predict(
            request, account, legacy_account, context
        )
        report: Report = self.rules.Report(
            call.findings, call.model.id or None, transformations
        )
        return report

    def without_invalid_thinking(
        self,
        request: Mapping[str, Any],
        ignore: Collection[str] = (),
        *,
        account: str | None = None,
        legacy_account: bool = False,
        **context: Any,
    ) -> tuple[Mapping[str, Any], list[tuple[str, str, Any]]]:
        """Remove the thinking for which the API would refuse a request.

        Returns the request, and each block that went with its rule and its path. Removing a
        block can invalidate a later one, so this goes on until none is left.
        """
        history = History(request, self._toolkit)
        lost: list[tuple[str, str, Any]] = []
        while True:
            call, prediction, _ = self._predict(
                request, account, legacy_account, context
            )
            rules = [each.rule for each in call.findings if each.severity == "error"]
            rule = next(
                (
                    each
                    for each in rules
                    if each.startswith(CURED_BY_DROPPING) and each not in ignore
                ),
                None,
            )
            if not (prediction and rule and (thoughts := prediction.invalid(rule))):
                return request, lost
            paths = [_own_path(call, each.path) for each in thoughts]
            lost += [(rule, path, block) for path, block in history.remove(paths)]
            request = history.request()

    def _predict(
        self,
        request: object,
        account: str | None,
        legacy_account: bool,
        context: dict[str, Any],
    ) -> tuple[Call, Prediction | None, list[dict[str, str]]]:
        toolkit = self._toolkit
        call = toolkit.Call(request, **context)
        toolkit.run_rules(call)
        converse = call.converse
        if _continues_thread(call) or (converse and not call.known_model):
            return call, None, []
        if not (transcript := self._transcript(call)):
            call.findings += toolkit.raised("history-unreadable", "messages")
            return call, None, []
        entries = self._entries_for(transcript, call)
        if transcript.last_role == ASSISTANT and any(
            entries.record(pause_key(each))
            for each in dict.fromkeys((transcript, transcript.as_digested_in("2")))
        ):
            call.findings = (
                self.rules.Report(call.findings, None).without(ON_A_PREFILL).findings
            )
        behavior, count = mismatch_behavior(call, legacy_account), len(call.findings)
        replay = self._replay(transcript, entries, call, call.model, account, behavior)
        replay.run(transcript.thoughts)
        prediction = Prediction(call, replay, toolkit, behavior)
        transformations = prediction.run()
        if converse:
            for finding in call.findings[count:]:
                converse.translate(finding)
            for each in transformations:
                each["path"] = converse.own_path(each["path"])
        return call, prediction, transformations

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
        served_by = model_on(self._toolkit, answer.writers[-1], call.platform)
        behavior = mismatch_behavior(call, legacy_account)
        last = answer.content[-1]
        compacts = call.body.get("compaction") and last.get("type") == "compaction"
        added = [] if compacts else [{"role": "assistant", "content": answer.content}]
        if transcript := self._transcript(call, *added):
            entries = self._entries_for(transcript, call)
            replay = self._replay(
                transcript, entries, call, served_by, account, behavior
            )
            if compacts:
                record_compaction(replay, last)
            else:
                record_blocks(replay, call, answer, not _continues_thread(call))
            entries.flush()

    def _entries_for(self, transcript: Transcript, call: Call) -> Entries:
        def keys() -> list[str]:
            compaction = transcript.compaction and transcript.compaction.key
            return [
                *(BLOCK + each.key for each in transcript.thoughts),
                *([COMPACTION + compaction] if compaction else []),
                *turn_keys(transcript),
                *server_keys(call.body).values(),
            ]

        return self._entries.for_one_call(keys)

    def _transcript(self, call: Call, *more_messages: Any) -> Transcript | None:
        try:
            return Transcript(call.body, self._toolkit, *more_messages)
        except _UNREADABLE:
            return None

    def _replay(
        self,
        transcript: Transcript,
        entries: Entries,
        call: Call,
        model: Any,
        account: str | None,
        behavior: str,
    ) -> Replay:
        name = "" if account is None else digest(str(account), 16)
        reader = Reader(model, call.platform, name, behavior == LET_THROUGH)
        return Replay(transcript, entries, self.rules, self._toolkit.find, reader)


def _own_path(call: Call, path: str) -> str:
    converse = call.converse
    return str(converse.own_path(path)) if converse else path


def _continues_thread(call: Call) -> bool:
    """Such a request holds only its new turn; the history is on the server."""
    thread = call.body.get("thread")
    return type(thread) is dict and thread.get("type") == "continue"
