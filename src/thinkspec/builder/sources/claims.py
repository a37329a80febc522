"""What a source states, in the spec's terms."""

from dataclasses import dataclass, field
from typing import Any

from .model_names import NamedModel
from .pages import Cell, PageTable, Passage

# A statement on part of a set says nothing of its other members.
PARTIAL = ("others",)
# What a cell says of "all other models" may not be meant for one that its page never names.
UNNAMED = ("unnamed",)
# Sets of which a source states one member at a time, as in `effort.levels.max`.
BY_MEMBER = ("effort.levels", "display.values")
# What the rules take every model to have, and whether it has some version of a tool.
ASSUMED, HAS_TOOL = "capabilities.", "tools.has."
PAGE, REPLY, SDK, PROBE = "page", "reply", "sdk", "probe"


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


@dataclass(frozen=True)
class Claim:
    """What one cell states about its models."""

    models: tuple[NamedModel, ...]
    statements: tuple[Statement, ...]
    line: int


@dataclass(frozen=True)
class UnreadCell:
    model: str | None
    heading: str
    text: str
    line: int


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
    # The effort levels of a table, lowest first, those that the spec lacks among them.
    efforts: list[str] = field(default_factory=list)
    # The last id of a listing that goes on.
    continues_after: str | None = None
    # What a probe asked and did not learn.
    unclear: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        return f"{self.slug}@{self.date}"

    @property
    def rank(self) -> tuple[bool, str]:
        """What the API did outranks what any page says, and a later copy an earlier one."""
        return self.kind == PROBE, self.date
