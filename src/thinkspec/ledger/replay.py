"""Decides the fate of each thinking block in a request, as the API would."""

from typing import Any, NamedTuple

from ..common.locks import computed_once
from .entries import COMPACTION, BlockEntry, Entries
from .lists import Lists
from .originals import CODE_LENGTH, original, unseen_difference
from .transcript import SYSTEM, Thought, Transcript, path_of

# A thought's fate.
KEPT = "kept"
UNSEEN = "unseen"
NOT_DOCUMENTED = "not documented"
UNVERIFIED = "kept across an unseen compaction"
UNBOUNDED = "a fallback block before it is missing"
UNDECIDED = "edited, where the prefix check is not documented"
OTHER_ACCOUNT = "organization_binding_mismatch"
OTHER_MODEL = "model_binding_mismatch"
MISMATCH = "prefix_binding_mismatch"

# The fates that the API reports.
REASONS = (OTHER_ACCOUNT, OTHER_MODEL, MISMATCH)
_UNCERTAIN = (UNSEEN, NOT_DOCUMENTED, UNVERIFIED, UNBOUNDED, UNDECIDED)


class Reader(NamedTuple):
    """Who is to read the blocks."""

    model: Any
    platform: str
    account: str
    # Whether a block that fails the prefix check reaches the model all the same.
    lets_through: bool


class Start(NamedTuple):
    """Where a block's prefix stood when the request's first part began."""

    seed: str | None
    parts: int


class Replay:
    def __init__(
        self,
        transcript: Transcript,
        entries: Entries,
        rules: Any,
        find: Any,
        reader: Reader,
    ) -> None:
        self.transcript = transcript
        self.entries = entries
        self.lists = Lists(entries)
        self.reader = reader
        # The fates with which a block surely reaches the model.
        self.read_fates = (KEPT, MISMATCH) if reader.lets_through else (KEPT,)
        self._rules = rules
        self._find = find
        self._writers: dict[str, tuple[Any, bool | None]] = {}
        # The thoughts so far that may have reached the model.
        self.survivors: list[Thought] = []
        # The first mismatch; and if its prefix is whole, the thought that breaks its chain.
        self.first_mismatch: Thought | None = None
        self.intruder: Thought | None = None
        # The first block before a fallback that was edited.
        self.edited_before_fallback: str | None = None
        # The first thought whose prefix differs only in what cannot be seen, and that part.
        self.unseen_change: tuple[Thought, int] | None = None

    def run(self, thoughts: list[Thought]) -> None:
        entries = self.entries.blocks([thought.key for thought in thoughts])
        for thought, entry in zip(thoughts, entries, strict=True):
            thought.entry = entry
            thought.fate = fate = self._fate(thought, entry) if entry else UNSEEN
            if fate == MISMATCH and self.first_mismatch is None:
                self.first_mismatch = thought
            may_reach = fate in self.read_fates or fate in _UNCERTAIN
            if may_reach and thought.after >= 0:
                self.survivors.append(thought)

    def writer(self, entry: BlockEntry) -> Any:
        return self._writer(entry.model)[0]

    def is_checked(self, entry: BlockEntry) -> bool:
        return bool(
            entry.head
            and self.reader.model.prefix_check
            and self.writer(entry).prefix_check
        )

    def _writer(self, name: str) -> tuple[Any, bool | None]:
        if name not in self._writers:
            writer, reader = self._find(name)[0], self.reader
            self._writers[name] = writer, self._rules.can_read(
                reader.model.id, writer.id, reader.platform
            )
        return self._writers[name]

    def _access(self, entry: BlockEntry) -> str:
        """The account comes before the model, in the API's order of reasons."""
        writer, readable = self._writers.get(entry.model) or self._writer(entry.model)
        account = self.reader.account
        if (
            account
            and entry.account
            and account != entry.account
            and writer.account_bound
        ):
            return OTHER_ACCOUNT
        return KEPT if readable else NOT_DOCUMENTED if readable is None else OTHER_MODEL

    def _fate(self, thought: Thought, entry: BlockEntry) -> str:
        access = self._access(entry)
        if access != KEPT or thought.after < 0 or not entry.head:
            return access
        reader, writer = (
            self.reader.model.prefix_check,
            self._writers[entry.model][0].prefix_check,
        )
        if reader and writer:
            return self._prefix_fate(thought, entry)
        if reader is False or writer is False:
            return KEPT
        return UNDECIDED if self._prefix_fate(thought, entry) == MISMATCH else KEPT

    def _prefix_fate(self, thought: Thought, entry: BlockEntry) -> str:
        transcript = self.transcript.as_digested_in(entry.format)
        if entry.head != transcript.head:
            return MISMATCH
        seed = None
        if entry.epoch != transcript.epoch:
            if self._missed_compaction(entry):
                return UNVERIFIED
            if self.compaction_fault(entry):
                return MISMATCH
            seed = self.start(entry).seed
        elif entry.fallbacks and (fate := self._fallback_fate(thought, entry)):
            return fate
        if entry.prefix != transcript.prefix(thought.after, seed):
            if not self._differs_unseen(thought, entry):
                return MISMATCH
        if not (survivors := self.survivors):
            return KEPT
        intruder = (
            self._intruder(entry) if survivors[-1].key != entry.previous else None
        )
        if intruder is None and survivors[0].key != entry.oldest:
            intruder = self._restored_opener(entry)
        if intruder and self.first_mismatch is None:
            self.intruder = intruder
        return MISMATCH if intruder else KEPT

    def _fallback_fate(self, thought: Thought, entry: BlockEntry) -> str | None:
        """A block before a fallback may be left out, but one that is sent is as it came."""
        count, is_recorded, reference = entry.fallbacks.partition(" ")
        if self.transcript.fallbacks_before(thought) < int(count):
            return UNBOUNDED
        if not is_recorded or (codes := self.lists.get(reference)) is None:
            return None
        transcript = self.transcript.as_digested_in(entry.format)
        here = [thought.index, thought.position]
        before = [each for each in transcript.before_fallbacks if list(each[1:]) < here]
        if entry.prefix != transcript.prefix(thought.after):
            # Between other blocks than thinking, the fallback block may stand anywhere.
            old = original(entry, self.entries, self.lists)[1] or []
            was = [*codes, *(mark[1:CODE_LENGTH] for mark in old)]
            now = [each[0] for each in before] + [
                c[1:] for c in transcript.codes(0, thought.after)
            ]
            return KEPT if sorted(was) == sorted(now) else None
        for code, *at in before:
            if code not in codes:
                if self.first_mismatch is None:
                    self.edited_before_fallback = path_of(*at)
                return MISMATCH
        return None

    def _differs_unseen(self, thought: Thought, entry: BlockEntry) -> bool:
        if not (self.transcript.noted or '"mcp"' in entry.detail):
            return False
        old = original(entry, self.entries, self.lists)[1]
        at = old and unseen_difference(
            old[self.start(entry).parts :],
            thought,
            self.transcript.as_digested_in(entry.format),
        )
        if isinstance(at, int) and self.unseen_change is None:
            self.unseen_change = thought, at
        return isinstance(at, int)

    def _restored_opener(self, entry: BlockEntry) -> Thought | None:
        """Find a block that stands before what was the oldest when this one was made."""
        first = next((each for each in self.survivors if each.fate == KEPT), None)
        oldest = self._ranks.get(entry.oldest, -1)
        return first if first and self._ranks[first.key] < oldest else None

    @computed_once
    def _ranks(self) -> dict[str, int]:
        thoughts = reversed(list(enumerate(self.transcript.thoughts)))
        return {thought.key: rank for rank, thought in thoughts}

    def _intruder(self, entry: BlockEntry) -> Thought | None:
        """Find a block that stands where this one's predecessor should.

        Blocks that either model did not read are no part of the chain, there or not.
        """
        if (skipped := self.lists.get(entry.skipped)) is None:
            return None
        optional, expected = set(skipped), entry.previous
        while expected and expected not in optional:
            if (earlier := self.entries.block(expected)) is None:
                return None
            if self._access(earlier) == KEPT:
                break
            if (skipped := self.lists.get(earlier.skipped)) is None:
                return None
            optional.update((expected, *skipped))
            expected = earlier.previous
        for thought in reversed(self.survivors):
            if thought.key == expected:
                break
            if thought.key not in optional and thought.fate not in _UNCERTAIN:
                return thought
        return None

    @computed_once
    def compaction(self) -> dict[str, Any] | None:
        """What was recorded of the on-demand compaction that opens the request."""
        compaction = self.transcript.compaction
        return (
            self.entries.record(COMPACTION + compaction.key)
            if compaction and compaction.key
            else None
        )

    def _missed_compaction(self, entry: BlockEntry) -> bool:
        if self.compaction is None:
            return bool(self.transcript.compaction and self.transcript.compaction.key)
        return (
            self.compaction["partial"] and entry.epoch not in self.compaction["epochs"]
        )

    def start(self, entry: BlockEntry) -> Start:
        if entry.epoch == self.transcript.epoch or self.compaction is None:
            return Start(None, 0)
        return Start(*self.compaction["epochs"][entry.epoch])

    def compaction_fault(self, entry: BlockEntry) -> str | None:
        """Say why a block from before the request's compaction cannot be kept."""
        record, transcript = self.compaction, self.transcript.as_digested_in(
            entry.format
        )
        if record is None:
            return "which keeps no earlier thinking"
        if record["head"] not in (transcript.head, self.transcript.head):
            return "which ran with another system or other tools"
        if transcript.compaction and record["summary"] != transcript.compaction.summary:
            return "whose summary was edited"
        if entry.epoch not in record["epochs"]:
            return "and it or an earlier one ran on a model without the prefix check, or was changed"
        if transcript.first_role in (SYSTEM, record["role"]):
            return "and the first kept message is a system message or has the role of the last summarized one"
        return None
