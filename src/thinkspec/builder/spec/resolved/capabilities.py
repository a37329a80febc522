"""A model's or a platform's facts in the flat form that rules read and targets publish."""

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from ..formats.base import subclass
from ..formats.fact_file import Attribute, FactsFile, declared_attributes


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


class PlatformEntry(Record):
    """Where a request is sent."""

    name: str
    account: str
    source: tuple[str, ...] = ()
    about: str | None = None
    keywords: tuple[str, ...] = ()


# What resolve.py works out from several keys of a model's file.
_DERIVED = (
    Attribute("id", "text", "The undated id.", "models", ""),
    Attribute("name", "text", "The name that people use.", default=""),
    Attribute("family", "text", "The word of the id that names the model's line.", "families", ""),
    Attribute("on_platform", "choice", "The platform for which the facts hold; None for the model as a whole.", "platforms"),
    Attribute("disputed_facts", "set", "The attributes that are None because sources disagree.", default=()),
    Attribute("aliases", "set", "Further names that an overlay gave the model.", default=()),
    Attribute("ids", "sets_by_name", "The ids on each platform that lists the model, the preferred one first.", default={}),
    Attribute("unlisted_platforms", "set", "The platforms that are stated not to offer it.", "platforms", ()),
    Attribute("thinks_by_default", "boolean", "Whether it thinks when a request has no thinking field."),
    Attribute("thinking_types", "set", "The accepted types, the deprecated ones among them.", "thinking_types"),
    Attribute("deprecated_thinking_types", "set", "The types that still work, but are deprecated.", "thinking_types", ()),
    Attribute("rejected_thinking_types", "set", "The types that get a 400.", "thinking_types", (), "thinking_types"),
    Attribute("all_thinking_types_documented", "boolean", "Whether a type that is not accepted is known to be rejected.", default=False),
    Attribute("effort_caps", "texts_by_name", "The highest effort for each thinking type that has a cap.", default={}),
    Attribute("effort_locked_types", "set", "The thinking types under which a message cannot change the effort.", "thinking_types", ()),
    Attribute("effort_levels", "set", "The accepted levels, lowest first; none for a model without effort.", "efforts"),
    Attribute("has_batch_ceiling", "boolean", "Whether the batch beta raises the output limit."),
    Attribute("batch_max_output_tokens", "count", "The ceiling under the batch beta; also None for a model without one."),
    Attribute("prefix_check", "boolean", "Whether an edit before a thinking block invalidates the block."),
    Attribute("prefix_check_all_accounts", "boolean", "Whether an older account also gets a 400 by default."),
    Attribute("group", "choice", "The group by which other models read this one's thinking, if it is in one."),
    Attribute("reads_groups", "set", "The groups of models whose thinking it reads.", default=()),
    Attribute("reads_models", "answers_by_name", "For single writers: yes, no, or the platforms on which it is stated.", default={}),
    Attribute("reads_others", "boolean", "Whether it reads the thinking of a model that is not named."),
    Attribute("readers_documented", "boolean", "Whether a reader that does not list this model is known not to read it.", default=False),
)  # fmt: skip
_OF_EVERY_PLATFORM = (
    Attribute("name", "text", "The name that people use.", default=""),
    Attribute("account", "text", "What counts as one account there.", default=""),
    Attribute("reads_when_unnamed", "boolean", "The answer here for a pair of models that is stated only for other platforms."),
    Attribute("inference_profiles", "boolean", "Whether an id may have a region prefix there.", default=False),
    Attribute("usual_profile", "choice", "The region prefix to recommend where a model lists none."),
    Attribute("hosts", "set", "Patterns of its host names.", default=()),
    Attribute("sdk_client", "choice", "The class of the official SDK for it."),
)  # fmt: skip

RecordType = TypeVar("RecordType", bound=Record)


def model_attributes(facts: FactsFile) -> list[Attribute]:
    return [*_DERIVED, *declared_attributes(facts.models)]


def platform_attributes(facts: FactsFile) -> list[Attribute]:
    return [*_OF_EVERY_PLATFORM, *declared_attributes(facts.platforms)]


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
    return subclass(base.__name__, base, __doc__=base.__doc__, **fields)
