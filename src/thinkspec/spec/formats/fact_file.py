"""The format of `facts.yaml`."""

import keyword
from typing import Annotated, Any, Literal

from pydantic import BaseModel, StringConstraints, model_validator

from ..attributes import NONE
from .base import Strict, Text, Word

FactPath = Annotated[
    str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*$")
]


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
    core: bool = False
    """Whether a model needs it to be ready: `test --ready` fails while it is open."""
    internal: bool = False
    """Whether to leave it out of the record that `capabilities` gives."""
    cautious: Text | None = None
    """For a core choice, the value to assume of a new model where the latest ones differ."""
    refusing: list[Text] = []
    """For a choice, the values under which some requests are refused, the mildest first."""
    unit: Literal["bytes"] | None = None
    keywords: list[Text] = []
    """Other words by which the site's search finds it."""
    silent_when: Text | None = None
    """The requests that behave differently, without an error, when the fact changes."""

    without: dict[FactPath, Any] = {}
    """For a platform's feature: each model's facts on a platform that lacks it.

    A mapping replaces only the values that it names.
    """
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


class NeedEntry(Strict):
    """Something that `supports` answers."""

    label: Text
    attribute: Text | None = None
    """A fact of the model, or `platform.<name>`. A built-in tool needs none."""
    any_of: list[Text] = []
    feature: Text | None = None
    """The site's page for it, if the overview is to offer it."""


class FactsFile(Strict):
    tables: dict[Word, TableEntry] = {}
    models: dict[FactPath, FactEntry] = {}
    platforms: dict[Word, FactEntry] = {}
    needs: dict[Word, NeedEntry] = {}


def is_usable_name(name: str) -> bool:
    taken = ("source", "sources", "by_platform", "to_dict")
    return not (keyword.iskeyword(name) or hasattr(BaseModel, name) or name in taken)
