"""The formats of the files at the top of a spec folder."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from .base import (
    OVERLAY_SOURCE,
    Count,
    Maybe,
    Slug,
    SourceIds,
    Strict,
    Text,
    Word,
)

FORMAT = 1

SourceId = Annotated[
    str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9.-]*@\d{4}-\d{2}(-\d{2})?$")
]
URL = r"^https?://[^\s<>\"'`()|\\]+$"
Url = Annotated[str, StringConstraints(pattern=URL)]
FieldPath = Annotated[
    str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*){0,5}$")
]
JsonType = Literal["string", "number", "boolean", "object", "array", "any"]


class Header(Strict):
    """`spec.yaml`: the format version of the folder."""

    format: Count
    overlay: bool = False
    """Whether the folder holds only changes to the bundled spec."""


class Source(Strict):
    title: Text
    url: Url | None = None
    second_hand: bool = False
    """Whether the facts come from notes on the source rather than from its text."""
    note: Text | None = None


class Beta(Strict):
    summary: Text
    source: str = OVERLAY_SOURCE


class Platform(Strict):
    name: Text
    source: SourceIds = Field(default=[OVERLAY_SOURCE])
    account: Text
    """What counts as one account there."""
    reads_when_unnamed: Maybe[bool] = None
    """The answer here for a pair of models that is stated only for other platforms."""
    inference_profiles: bool = False
    """Whether an id may have a region prefix or stand in an ARN."""
    hosts: list[Text] = []
    """Shell-style patterns for the platform's host names."""
    sdk_client: Text | None = None
    """The class of the official SDK's client."""


class Sourced(Strict):
    source: str = OVERLAY_SOURCE


class ThinkingTypeEntry(Sourced):
    thinks: bool
    """Whether the type turns up-front thinking on."""
    fields: list[Word] = []
    """The fields that it takes beside `type`."""


class EffortEntry(Sourced):
    budget: Count
    """The manual budget that `adapt` takes as this level's equal."""


class Version(Sourced):
    default: bool = False


class Limit(Sourced):
    value: Annotated[int | float, Field(ge=0, le=2**53)]


class RequestField(Strict):
    type: JsonType
    values: list[Text] | Literal["thinking_types", "displays", "efforts"] | None = None
    closed: bool = False
    """Whether an object inside `thinking` takes only its declared fields."""


class Api(Strict):
    """`api.yaml`: what is the same for every model."""

    thinking_types: dict[Word, ThinkingTypeEntry] = {}
    displays: dict[Word, Sourced] = {}
    efforts: dict[Word, EffortEntry] = {}
    versions: dict[Text, Version] = {}
    limits: dict[Word, Limit] = {}
    fields: dict[FieldPath, RequestField] = {}
    item_fields: dict[FieldPath, RequestField] = {}
    terms: dict[Word, Text] = {}


class Claim(Strict):
    source: str
    claim: Text
    value: Any = None
    """The claim as a value of the conflict's `fact`."""


class Conflict(Strict):
    subject: Text
    models: list[str] = []
    fact: str | None = None
    """The disputed fact, by its path in a model file."""
    kept: Claim
    lost: Claim
    reason: Text | None = None
    """Why the kept claim won, where the rank of the sources does not say."""


Sources = dict[SourceId, Source]
Betas = dict[Slug, Beta]
Platforms = dict[Word, Platform]
Conflicts = dict[Slug, Conflict]
