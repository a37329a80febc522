"""The attribute that each fact becomes in a model's or a platform's record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from .formats.fact_file import FactEntry, FactsFile

NOT_DOCUMENTED = "not_documented"
# What a file says of a fact on which sources disagree.
DISPUTED = "disputed"
# The default of a count that a model has only where its file states one.
NONE = "none"


@dataclass(frozen=True)
class Attribute:
    """One attribute of a model's or a platform's record. `type` is a key of `TYPES`."""

    name: str
    type: str
    description: str | None = None
    values: tuple[str, ...] | str | None = None
    default: Any = None
    opposite: str | None = None
    is_internal: bool = False

    @property
    def optional(self) -> bool:
        return self.default is None

    @property
    def annotation(self) -> Any:
        plain: Any = TYPES[self.type][0]
        return plain | None if self.optional else plain

    def type_text(self, language: Literal["python", "typescript"]) -> str:
        _, python, typescript = TYPES[self.type]
        text, nothing = (
            (python, "None") if language == "python" else (typescript, "null")
        )
        return f"{text} | {nothing}" if self.optional else text


TYPES: dict[str, tuple[Any, str, str]] = {
    "boolean": (bool, "bool", "boolean"),
    "count": (int, "int", "number"),
    "decimal": (int | float, "float", "number"),
    "date": (str, "str", "string"),
    "text": (str, "str", "string"),
    "choice": (str, "str", "string"),
    "set": (tuple[str, ...], "tuple[str, ...]", "readonly string[]"),
    "texts_by_name": (
        dict[str, str],
        "dict[str, str]",
        "Readonly<Record<string, string>>",
    ),
    "sets_by_name": (
        dict[str, tuple[str, ...]],
        "dict[str, tuple[str, ...]]",
        "Readonly<Record<string, readonly string[]>>",
    ),
    "answers_by_name": (
        dict[str, bool | tuple[str, ...] | None],
        "dict[str, bool | tuple[str, ...] | None]",
        "Readonly<Record<string, boolean | readonly string[] | null>>",
    ),
}


def name_of(key: str, entry: FactEntry) -> str:
    return entry.name or key.rpartition(".")[2]


def declared_attributes(entries: dict[str, FactEntry]) -> list[Attribute]:
    return [
        Attribute(
            name_of(key, entry),
            entry.type,
            entry.help or f"{entry.label}.",
            tuple(entry.values) if isinstance(entry.values, list) else entry.values,
            (
                ()
                if entry.default == []
                else None if entry.default == NONE else entry.default
            ),
            entry.opposite,
            entry.internal,
        )
        for key, entry in entries.items()
        if entry.type
    ]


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
    Attribute("all_thinking_types_documented", "boolean", "Whether a type that is not accepted is known to be rejected.", default=False, is_internal=True),
    Attribute("effort_caps", "texts_by_name", "The highest effort for each thinking type that has a cap.", default={}),
    Attribute("effort_locked_types", "set", "The thinking types under which a message cannot change the effort.", "thinking_types", ()),
    Attribute("effort_levels", "set", "The accepted levels, lowest first; none for a model without effort.", "efforts"),
    Attribute("has_batch_ceiling", "boolean", "Whether the batch beta raises the output limit.", is_internal=True),
    Attribute("batch_max_output_tokens", "count", "A higher output limit under the batch beta; None if none is known."),
    Attribute("prefix_check", "boolean", "Whether an edit before a thinking block invalidates the block."),
    Attribute("prefix_check_all_accounts", "boolean", "Whether an older account also gets a 400 by default."),
    Attribute("group", "choice", "The group by which other models read this one's thinking, if it is in one.", is_internal=True),
    Attribute("reads_groups", "set", "The groups of models whose thinking it reads.", default=(), is_internal=True),
    Attribute("reads_models", "answers_by_name", "For single writers: yes, no, or the platforms on which it is stated.", default={}, is_internal=True),
    Attribute("reads_others", "boolean", "Whether it reads the thinking of a model that is not named.", is_internal=True),
    Attribute("readers_documented", "boolean", "Whether a reader that does not list this model is known not to read it.", default=False, is_internal=True),
)  # fmt: skip
_OF_EVERY_PLATFORM = (
    Attribute("name", "text", "The name that people use.", default=""),
    Attribute("account", "text", "What counts as one account there.", default=""),
    Attribute("reads_when_unnamed", "boolean", "The answer here for a pair of models that is stated only for other platforms."),
    Attribute("inference_profiles", "boolean", "Whether an id may have a region prefix there.", default=False),
    Attribute("usual_profile", "choice", "The region prefix to recommend where a model lists none."),
    Attribute("hosts", "set", "Patterns of its host names.", default=()),
    Attribute("id_marks", "set", "Texts that only its ids hold.", default=()),
    Attribute("sdk_client", "choice", "The class of the official SDK for it."),
)  # fmt: skip


def model_attributes(facts: FactsFile) -> list[Attribute]:
    return [*_DERIVED, *declared_attributes(facts.models)]


def platform_attributes(facts: FactsFile) -> list[Attribute]:
    return [*_OF_EVERY_PLATFORM, *declared_attributes(facts.platforms)]
