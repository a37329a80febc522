"""The format of `models/<model-id>.yaml`. A fact that is left out is not documented."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    WrapValidator,
    model_validator,
)

from ..attributes import DISPUTED, NONE
from .base import (
    OVERLAY_SOURCE,
    Count,
    Date,
    Decimal,
    Effort,
    Maybe,
    PlatformId,
    Slug,
    SourceIds,
    Strict,
    Text,
    ThinkingType,
    one_of,
    subclass,
)
from .fact_file import FactEntry, FactsFile
from .shared_files import Platform

Support = Literal["accepted", "deprecated", "rejected", "not_documented", "disputed"]


def _either(allowed: str) -> WrapValidator:
    """Replace the error for each member of a union with one that lists them all."""

    def validate(value: object, handler: Any) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"expected {allowed}") from None

    return WrapValidator(validate)


class _OrNamedSets:
    """Tells an editor of the names of sets, which are written out before validation."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        name, own = {"type": "string", "pattern": r"^set\."}, handler(schema)
        return {"anyOf": [name, own | {"items": {"anyOf": [own["items"], name]}}]}


class Section(Strict):
    source: SourceIds
    """The id of an entry in sources.yaml, or a list of them."""
    _disputed: frozenset[str] = PrivateAttr(frozenset())

    @model_validator(mode="wrap")
    @classmethod
    def _note_disputes(cls, given: Any, build: ModelWrapValidatorHandler[Self]) -> Self:
        section = build(given)
        if isinstance(given, dict):
            section._disputed = frozenset(k for k in given if given[k] == DISPUTED)
        return section

    @property
    def disputed_keys(self) -> frozenset[str]:
        return self._disputed

    @property
    def by_platform(self) -> dict[str, "Section"]:
        """The entries for single platforms, each with the keys that differ there."""
        entries = self.__dict__.get("platforms")
        items = entries.items() if isinstance(entries, dict) else ()
        return {name: each for name, each in items if isinstance(each, Section)}

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


class Ids(Section):
    platforms: dict[
        PlatformId,
        Annotated[
            Annotated[list[Text], Field(min_length=1)]
            | Literal["not_listed", "not_documented"],
            _either("a list of ids, not_listed or not_documented"),
        ],
    ] = {}
    """Each platform's ids for the model, the preferred one first."""


class TypeSupport(Strict):
    support: Support = "accepted"
    max_effort: Effort | None = None
    """The highest effort at which the type is accepted."""
    effort_locked: bool = False
    """Whether a per-message change of effort is refused under this type."""


def _spelled_out(value: object) -> object:
    return value if isinstance(value, dict) else {"support": value}


TypeEntry = Annotated[
    TypeSupport,
    BeforeValidator(_spelled_out, json_schema_input_type=Support | TypeSupport),
]


class Thinking(Section):
    types: Maybe[dict[ThinkingType, TypeEntry]] = None
    """What each thinking type does. A type that is not listed is rejected."""
    other_types: Literal["rejected", "not_documented"] = "rejected"
    """What holds for a type that api.yaml does not declare."""


class EffortFacts(Section):
    levels: Maybe[Annotated[list[Effort], _OrNamedSets()]] = None
    """The accepted levels; an empty list for a model without effort."""


class Output(Section):
    batch_max_tokens: Maybe[
        Annotated[Count | Literal["none"], _either("a whole number, none")]
    ] = None
    """The ceiling under the batch beta, or none."""


class Binding(Section):
    prefix_check: Maybe[Literal["none", "new_accounts", "all_accounts"]] = None
    """Which accounts get a 400 by default when a block's prefix has changed."""


class Reads(Section):
    member_of: Slug | None = None
    """The group by which other models' files refer to this one."""
    groups: list[Slug] = []
    """The groups whose thinking this model reads on every platform."""
    models: dict[
        str,
        Annotated[
            list[PlatformId] | Literal["all", "none", "not_documented", "disputed"],
            _either("a list of platforms, all, none or not_documented"),
        ],
    ] = {}
    """For single models, the platforms on which this one reads their thinking."""
    others: Literal["none", "not_documented"] = "none"
    """What holds for every model that is not named here."""
    unread_by: list[Annotated[str, one_of("models")]] = []
    """The models that are stated not to read this one, unless their own files say so."""


class ModelFile(Strict):
    """What one model accepts. The file's name is the model's undated id."""

    name: Text
    aliases: list[Text] = []
    """Names of your own for the model, such as an ARN or a deployment name."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def sections(self) -> dict[str, Section]:
        return {name: value for name, value in self if isinstance(value, Section)}


# The sections with keys that resolve.py reads. facts.yaml declares all other keys.
_SECTIONS: dict[str, type[Section]] = {
    "ids": Ids,
    "thinking": Thinking,
    "effort": EffortFacts,
    "output": Output,
    "binding": Binding,
    "reads": Reads,
}
DERIVED_KEYS = {
    "thinking.effort_locked",
    *(f"{name}.{key}" for name, kind in _SECTIONS.items() for key in kind.model_fields),
}
# Editors refer to the definitions of spec.schema.json by these names.
_TITLES = {"display": "DisplayFacts", "system_messages": "Feature"}


_ON_PLATFORMS = "What differs on a platform, or on those of a set such as set.bedrock."


def model_file_class(facts: FactsFile) -> type[ModelFile]:
    keys: dict[str, dict[str, Any]] = {name: {} for name in _SECTIONS}
    for path, entry in facts.models.items():
        section, _, key = path.partition(".")
        if entry.type:
            keys.setdefault(section, {})[key] = _field(entry)
    sections: dict[str, Any] = {}
    for name, fields in keys.items():
        base = _SECTIONS.get(name, Section)
        title = base.__name__ if name in _SECTIONS else name.title().replace("_", "")
        title = _TITLES.get(name, title)
        if "platforms" not in (*fields, *base.model_fields) and base is not Reads:
            source = SourceIds, [OVERLAY_SOURCE]
            entry_class = subclass(f"{title}OnPlatform", base, source=source, **fields)
            fields["platforms"] = dict[str, entry_class], Field({}, description=_ON_PLATFORMS)  # type: ignore[valid-type]
        section_class = subclass(title, base, **fields)
        sections[name] = Maybe[section_class], None  # type: ignore[misc, valid-type]
    return subclass("ModelFile", ModelFile, __doc__=ModelFile.__doc__, **sections)


def platform_class(facts: FactsFile) -> type[Platform]:
    fields: dict[str, Any] = {
        key: _field(entry) for key, entry in facts.platforms.items()
    }
    features = subclass("PlatformFeatures", Strict, **fields)
    return subclass("Platform", Platform, features=(features, features()))


def _field(entry: FactEntry) -> tuple[Any, Any]:
    word: Any = Text
    if isinstance(entry.values, list):
        word = Literal[tuple(entry.values)]
    elif entry.values:
        word = Annotated[str, one_of(entry.values)]
    kinds: dict[str | None, Any] = {
        "boolean": bool,
        "count": Count,
        "decimal": Decimal,
        "date": Date,
    }
    kind = kinds.get(entry.type, word)
    if entry.type == "set":
        kind = Annotated[list[word], _OrNamedSets()]
    if entry.default is None:
        kind = Maybe[kind]  # type: ignore[misc, valid-type]
    elif entry.default == NONE:
        kind = kind | None
    default = None if entry.default == NONE else entry.default
    return kind, Field(default, description=entry.help or entry.label)
