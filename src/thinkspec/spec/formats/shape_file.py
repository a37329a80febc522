"""The formats of `shapes/*.yaml`, `places.yaml` and `converse.yaml`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from .base import OVERLAY_SOURCE, Strict, Text, Word

ShapeName = Annotated[str, StringConstraints(pattern=r"^[A-Z][A-Za-z0-9]{0,63}$")]
Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_$][A-Za-z0-9_$-]{0,63}$")]
JsonType = Literal["string", "number", "boolean", "object", "array", "any"]


def short_for(key: str, kind: Any) -> BeforeValidator:
    """Let a plain value stand for a mapping that has only one key."""
    return BeforeValidator(
        lambda value: value if isinstance(value, dict) else {key: value},
        json_schema_input_type=str | kind,
    )


class MemberEntry(Strict):
    type: Text
    """Types, shapes and 'values' joined by |. X[] is a list, X{} a map; a last ! requires it."""
    nullable: bool = True
    """Whether null counts as absent."""
    values: list[Text] | Text | None = None
    """The known values, for rules to compare with; others are not refused."""
    min: Annotated[int, Field(ge=-(2**53), le=2**53)] | None = None
    """The least number, or the least length of a string or a list."""
    max: Annotated[int, Field(ge=0, le=2**53)] | None = None
    in_body: bool = True
    """False for a keyword argument that the SDK does not send in the body."""


Members = dict[Key, Annotated[MemberEntry, short_for("type", MemberEntry)]]


class ShapeEntry(Strict):
    source: str = OVERLAY_SOURCE
    fields: Members = {}
    """The fields; with a tag, those that every variant has."""
    tag: Key | None = None
    """The field whose value picks a variant."""
    tag_values: Text | None = None
    """The list of api.yaml that names the variants."""
    default: Key | None = None
    """The variant of a node without a tag."""
    variants: dict[Key, Members] = {}
    other_variants: Literal["unknown", "refused"] = "unknown"
    open: bool = False
    """Whether other fields pass in silence. By default they get a warning."""
    closed: bool = False
    """Whether other fields are errors."""
    has_class: bool = False
    """Whether the generated types give it a class, rather than a plain mapping."""
    foreign: dict[Key, Text] = {}
    """Fields that are known not to belong here, each with what to send instead."""
    ignores_foreign: bool = False
    """Whether only a client's own check is known to refuse those. They then get a warning."""
    foreign_variants: dict[Key, Text] = {}


class Place(Strict):
    summary: Text
    like: str | None = None
    """A shape or a variant whose fields the item has too."""
    fields: dict[str, JsonType] = {}
    words: list[Word] = []
    """Fields that hold words for a message, which are shown without quotes."""


class Alias(Strict):
    at: list[str]
    when: Text | None = None


class PlacesFile(Strict):
    found: dict[Word, Place] = {}
    aliases: dict[Word, Alias] = {}
    format_1_item_fields: dict[str, JsonType] = {}


class ConverseField(Strict):
    path: str
    each: Word | None = None
    """The forms of the items of a list."""
    form: Word | None = None
    values: dict[str, Any] | None = None
    """What each value stands for; any other is left out."""
    parse: bool = False
    """Whether the value is JSON in a string."""
    joins_passed_on: bool = False
    """Whether a list of this name among the fields passed on is added to this one."""
    usual: bool = True
    """Whether a new value goes to this path, rather than to the fields passed on."""


class ConverseForm(Strict):
    when: str = ""
    only: dict[str, str] = {}
    """Values that the node must have as well."""
    marks: Word | None = None
    """The field that the node becomes on the item before it."""
    constants: dict[str, str] = {}
    fields: dict[str, Annotated[ConverseField, short_for("path", ConverseField)]] = {}


class ConverseFile(Strict):
    platform: Word = "claude_api"
    markers: list[Key] = []
    """A body with one of these is read as Converse."""
    passed_on: str = ""
    """The object whose fields reach the model as they are."""
    model_names: dict[Literal["claude", "with_vendor", "opaque"], Text] = {}
    forms: dict[Word, list[ConverseForm]] = {}
    spellings: dict[Text, Text] = {}


Shapes = dict[ShapeName, ShapeEntry]
