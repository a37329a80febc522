"""Compares the rules' facts with `tables/stated.yaml`, a second reading of the sources.

That file holds what the sources say in prose, or what is known only from notes on them.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field, ValidationError

from ...common.errors import InputError
from ...common.files import read_text
from ...common.limits import SPEC_FILE_BYTES
from ...common.yaml_input import parse_yaml
from ...spec.formats.base import Strict
from ...spec.resolved.catalog import Catalog

FILE = Path("tables", "stated.yaml")


class Row(Strict):
    fact: str
    """An attribute of a model, or `platform.<name>`, `limit.<name>` or `set.<name>`.

    `reads` is the set of models whose thinking it reads, and `ids` its ids on the platform.
    In `has`, `{id}` stands for the model's undated id.
    """
    models: list[str] = []
    on: list[str] = []
    """Platforms. Without them, a model's fact is that of the model as a whole."""
    value: Any = Field(None, alias="is")
    has: list[str] = []
    lacks: list[str] = []


class Statements(Strict):
    source: str
    second_hand: bool = False
    rows: list[Row]


class Cell(NamedTuple):
    source: str
    row: Row
    model: str | None
    platform: str | None

    def fault(self, catalog: Catalog) -> str | None:
        row, held = self.row, self._held(catalog)
        held = list(held) if isinstance(held, tuple) else held
        if row.has or row.lacks:
            wanted = (each.replace("{id}", self.model or "") for each in row.has)
            wrong = [f"has {each}" for each in wanted if each not in (held or ())]
            wrong += [f"lacks {each}" for each in row.lacks if each in (held or ())]
            stated = ", ".join(wrong)
        else:
            stated = "" if held == row.value else f"is {row.value!r}, not {held!r}"
        subject = " on ".join(filter(None, (self.model, self.platform)))
        return (
            f"{subject}: {self.source} says that {row.fact} {stated}"
            if stated
            else None
        )

    def differing_members(self, catalog: Catalog) -> set[str]:
        """For a set, return the members on which the row and the spec differ."""
        row, held = self.row, set(self._held(catalog) or ())
        if row.has or row.lacks:
            return ({*row.has} - held) | ({*row.lacks} & held)
        return held ^ set(row.value if isinstance(row.value, list) else [row.value])

    def _held(self, catalog: Catalog) -> Any:
        owner, _, name = self.row.fact.rpartition(".")
        if self.model and name == "reads":
            where = self.platform or "claude_api"
            return [m for m in catalog.models if catalog.can_read(self.model, m, where)]
        if self.model and name == "ids":
            return catalog.models[self.model].ids.get(self.platform)
        if self.model:
            return getattr(catalog.model_on(self.model, self.platform), name, None)
        if self.platform:
            return getattr(catalog.platforms[self.platform], name, None)
        return catalog.sets.get(name) if owner == "set" else catalog.limits.get(name)


def stated_cells(folder: Path, catalog: Catalog) -> Iterator[Cell]:
    path = folder / FILE
    text = read_text(path, SPEC_FILE_BYTES) if path.is_file() else ""
    for document in parse_yaml(text, str(path)):
        try:
            entries = [Statements.model_validate(each) for each in document.value or ()]
        except (ValidationError, TypeError) as error:
            raise InputError(f"{path}: {error}") from None
        for entry in entries:
            for row in entry.rows:
                known = [*catalog.models, *catalog.platforms]
                if unknown := [
                    each for each in (*row.models, *row.on) if each not in known
                ]:
                    raise InputError(f"{path}: the spec has no {unknown[0]}")
                for model in row.models or [None]:  # type: ignore[list-item]
                    for platform in row.on or [None]:  # type: ignore[list-item]
                        yield Cell(entry.source, row, model, platform)
