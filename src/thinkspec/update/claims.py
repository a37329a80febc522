"""What a source states, in the spec's terms."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from ..spec.resolved.facts import IDS, READS, TYPES
from .pages.model_names import NamedModel
from .pages.reading import Cell, PageTable, Passage

# A statement on part of a set says nothing of its other members.
PARTIAL = ("others",)
# What a cell says of "all other models" may not be meant for one that its page never names.
UNNAMED = ("unnamed",)
# Sets of which a source states one member at a time, as in `effort.levels.max`.
BY_MEMBER = ("effort.levels", "display.values")
# What the rules take every model to have, and whether it has some version of a tool.
ASSUMED, HAS_TOOL = "capabilities.", "tools.has."
PAGE, PROSE, REPLY, SDK, PROBE = "page", "prose", "reply", "sdk", "probe"
# A probe's answers from a host that is not known to be the vendor's or a cloud's.
RELAYED = "relayed"


class Strength(IntEnum):
    """How surely a sentence is about a model."""

    # It names no model, or only a generation, so any other sentence comes first.
    WEAK = 0
    # The model falls under "4.6 and later" or the like.
    RANGE = 1
    NAMED = 2


@dataclass(frozen=True)
class Statement:
    """The value of a fact, by its path in a model's file."""

    fact: str
    value: Any
    # What a statement on a thinking type is silent about: "deprecation", "cap".
    silent_on: tuple[str, ...] = ()
    # For the fact `reads`, whose thinking it is about.
    writer: NamedModel | None = None
    # For a part of a set, what the set is stated not to hold.
    lacks: frozenset[str] = frozenset()
    # Where it was measured, if not on the Claude API.
    platform: str | None = None
    # Good enough to fill a blank, but not to contradict the spec.
    is_hint: bool = False

    @property
    def path(self) -> str:
        return READS + self.writer.id if self.writer else self.fact

    def contradicts(self, other: "Statement") -> bool:
        """Say whether the two cannot both be true of one model."""
        if self.platform != other.platform or self.is_hint or other.is_hint:
            return False
        if None in (self.value, other.value) or self.fact.startswith(IDS):
            return False
        for whole, part in (self, other), (other, self):
            name, _, member = part.fact.rpartition(".")
            if name == whole.fact and name in BY_MEMBER:
                return bool((member in whole.value) != part.value)
        if self.path != other.path:
            return False
        own, theirs = self.value, other.value
        if PARTIAL in (self.silent_on, other.silent_on):
            return bool(self.lacks & {*theirs} or other.lacks & {*own})
        if self.writer and bool in (type(own), type(theirs)):
            # A table answers for the Claude API alone.
            return _read_there(own) != _read_there(theirs)
        if self.fact.startswith(TYPES):
            own, theirs = (other.blurred(self.blurred(each)) for each in (own, theirs))
        return bool(own != theirs)

    def blurred(self, support: str) -> str:
        """Take out of a thinking type's support what this statement is silent on."""
        if "deprecation" in self.silent_on:
            support = support.replace("deprecated", "accepted")
        return support.partition(" up to ")[0] if "cap" in self.silent_on else support


def _read_there(value: Any) -> bool:
    return "claude_api" in value if isinstance(value, list) else value in (True, "all")


@dataclass(frozen=True)
class Sentence:
    """A sentence that speaks of some fact, whether or not a value could be read from it."""

    text: str
    line: int
    passage: Passage
    terms: frozenset[str]
    # The models that it is about, by id.
    scope: dict[str, Strength]
    # The day of the heading above it, as in release notes.
    date: str = ""


@dataclass(frozen=True)
class Said:
    """What a sentence states about one model."""

    model: NamedModel
    statement: Statement
    sentence: Sentence
    strength: Strength
    # For "the same as on", the model whose value is meant.
    like: NamedModel | None = None


@dataclass(frozen=True)
class Claim:
    """What one cell states about its models."""

    models: tuple[NamedModel, ...]
    statements: tuple[Statement, ...]
    line: int
    # For a probe, the answer in words.
    text: str = ""


@dataclass(frozen=True)
class UnreadCell:
    model: str | None
    heading: str
    text: str
    line: int

    @property
    def names_a_new_level(self) -> bool:
        """A list of levels refuses all others, so none is drafted beside one that we lack."""
        return (
            "effort" in self.heading
            and " " not in self.text
            and "default" not in self.heading.lower()
        )


@dataclass
class Reading:
    """All that one saved page or reply states."""

    file: str
    slug: str
    title: str
    url: str | None = None
    claims: list[Claim] = field(default_factory=list)
    unread: list[UnreadCell] = field(default_factory=list)
    # Models that the source lists as retired; the spec need not have them.
    retired: set[str] = field(default_factory=set)
    tables: list[PageTable] = field(default_factory=list)
    supported_models: list[str] = field(default_factory=list)
    passed_over: list[int] = field(default_factory=list)
    kind: str = PAGE
    # The date of the copy, where the file itself gives one.
    date: str = ""
    passages: list[Passage] = field(default_factory=list)
    # Beside those of `tables`.
    cells_read: set[Cell] = field(default_factory=set)
    is_html: bool = False
    # The page's summary, which some copies have as their first paragraph.
    description: str = ""
    # For a probe, the host that answered.
    host: str | None = None
    # The effort levels of a table, lowest first, those that the spec lacks among them.
    efforts: list[str] = field(default_factory=list)
    # The last id of a listing that goes on.
    continues_after: str | None = None
    # What a probe asked and did not learn.
    unclear: list[str] = field(default_factory=list)
    said: list[Said] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    # The ids of the models that the page names anywhere.
    named: set[str] = field(default_factory=set)
    # The cloud that the page is about.
    platform: str | None = None
    # Of a kept page, the differences that import left, as `Difference.key` gives them.
    set_aside: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        return f"{self.slug}@{self.date}"

    @property
    def rank(self) -> tuple[int, str]:
        """What the API did outranks what any page says, and a later copy an earlier one."""
        return {PROBE: 1, RELAYED: -1}.get(self.kind, 0), self.date
