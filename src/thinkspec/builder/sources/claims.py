"""What a source states, in the spec's terms."""

from dataclasses import dataclass, field
from typing import Any

from .model_names import NamedModel
from .pages import PageTable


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
