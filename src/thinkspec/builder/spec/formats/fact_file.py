"""The format of `facts.yaml`, and the attribute that each fact becomes."""

import keyword
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, StringConstraints, model_validator

from .base import Strict, Text, Word

FactPath = Annotated[
    str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*$")
]
# The default of a count that a model has only where its file states one.
NONE = "none"


class FactEntry(Strict):
    label: Text
    name: Word | None = None
    """What rules and `capabilities` call it. The default is the last part of its key."""
    type: Literal["boolean", "count", "decimal", "date", "choice", "set"] | None = None
    values: list[Text] | Text | None = None
    """A list, or one of thinking_types, displays, efforts, platforms, models and a shape."""
    default: Any = None
    """What holds where a file leaves the fact out. Without it, that is not documented."""
    opposite: Word | None = None
    """For a set of refused values, the set of accepted ones. The rest is not documented."""
    help: Text | None = None
    table: Word | None = None
    unit: Literal["bytes"] | None = None
    keywords: list[Text] = []
    """Other words by which the site's search finds it."""
    silent_when: Text | None = None
    """The requests that behave differently, without an error, when the fact changes."""

    replaced_by: FactPath | None = None
    """For an attribute of an earlier release, the fact that it is now worked out from."""
    without: dict[FactPath, Any] = {}
    """For a platform's feature: each model's facts on a platform that lacks it."""
    adds_to: FactPath | None = None
    """For a platform's set: the set of each model that gets its members there."""

    @model_validator(mode="after")
    def _check(self) -> "FactEntry":
        if self.type == "choice" and not self.values:
            raise ValueError("a choice needs values")
        defaults: dict[str, tuple[object, ...]] = {
            "boolean": (True, False),
            "count": (NONE,),
            "set": ([],),
        }
        if self.default is not None and self.default not in defaults.get(
            self.type or "", ()
        ):
            raise ValueError(
                "a default is true or false, none for a count, or [] for a set"
            )
        return self


class TableEntry(Strict):
    title: Text
    note: Text = "One row for each model."


class FactsFile(Strict):
    tables: dict[Word, TableEntry] = {}
    models: dict[FactPath, FactEntry] = {}
    platforms: dict[Word, FactEntry] = {}


@dataclass(frozen=True)
class Attribute:
    """One attribute of a model's or a platform's record. `type` is a key of `TYPES`."""

    name: str
    type: str
    description: str | None = None
    values: tuple[str, ...] | str | None = None
    default: Any = None
    opposite: str | None = None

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


def is_usable_name(name: str) -> bool:
    taken = ("source", "sources", "by_platform", "to_dict")
    return not (keyword.iskeyword(name) or hasattr(BaseModel, name) or name in taken)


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
        )
        for key, entry in entries.items()
        if entry.type
    ]
