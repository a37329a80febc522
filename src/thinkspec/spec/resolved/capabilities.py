"""A model's or a platform's facts in the flat form that rules read and targets publish."""

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from ..attributes import Attribute
from ..formats.base import subclass


class Published(BaseModel):
    """Part of `capabilities.json`. Unknown keys pass, since later releases add some."""

    model_config = ConfigDict(
        frozen=True, defer_build=True, use_attribute_docstrings=True
    )


class Record(Published):
    """Gets its attributes from the spec."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


class Capabilities(Record):
    """What one model accepts. None means that the fact is not documented."""

    id: str
    name: str


class Differences(Published):
    """How a model on one platform differs from the model as a whole."""

    facts: dict[str, Any] = {}
    """The attributes that have another value there."""
    sources: dict[str, tuple[str, ...]] = {}
    """The ids of their sources, by each fact's path in a model's file."""


class ModelEntry(Capabilities):
    """A model's capabilities with their sources."""

    sources: dict[str, tuple[str, ...]] = {}
    """The ids of the sources of each section of the model's file."""
    by_platform: dict[str, Differences] = {}

    def with_facts(self, facts: dict[str, Any]) -> Self:
        return type(self).model_validate(dict(self) | facts)


class PlatformEntry(Record):
    """Where a request is sent."""

    name: str
    account: str
    source: tuple[str, ...] = ()
    about: str | None = None
    keywords: tuple[str, ...] = ()


RecordType = TypeVar("RecordType", bound=Record)


def record_class(
    base: type[RecordType], attributes: Iterable[Attribute]
) -> type[RecordType]:
    fields: dict[str, Any] = {
        each.name: (
            each.annotation,
            Field(copy(each.default), description=each.description),
        )
        for each in attributes
        if each.name not in base.model_fields
    }
    kind = subclass(base.__name__, base, __doc__=base.__doc__, **fields)
    # Before 2.14, pydantic cannot dump a record whose class it has put off building.
    kind.model_rebuild()
    return kind
