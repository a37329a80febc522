"""What spec folders keep of the sources: statements under `tables/`, digests under `pages/`."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ..common.errors import InputError
from ..common.files import read_text
from ..common.limits import PAGE_BYTES
from .claims import Claim, Reading, Statement
from .pages.model_names import NamedModel
from .pages.phrases import Phrasebook
from .sources import read_page


class Row(BaseModel):
    """One statement. It has a source and a kind where they are not those of its file."""

    model: str
    statement: Statement
    source: str = ""
    kind: str = ""
    # Of the sentence, whose text is never kept.
    digest: str = ""
    # Someone has said no to it, so it is not proposed again.
    is_declined: bool = False


class _Statements(BaseModel):
    """What a page's sentences, a reply or a probe stated."""

    source: str
    kind: str
    rows: list[Row]


class Kept:
    """Of two files with one name, that of the later folder counts."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._files = {
            (path.parent.name, path.stem): path
            for folder in folders
            for pattern in ("tables/[!.]*.md", "tables/[!.]*.json", "pages/[!.]*.txt")
            for path in sorted(folder.glob(pattern))
        }

    def text(self, part: str, slug: str) -> str:
        path = self._files.get((part, slug))
        return read_text(path, PAGE_BYTES) if path else ""

    def date(self, part: str, slug: str) -> str:
        found = re.search(r"source\W+[\w.-]+@([\d-]+)", self.text(part, slug))
        return found[1] if found else ""

    def rows(self, name: str) -> list[Row]:
        """Return the statements of a JSON file, each with its source and kind."""
        if not (text := self.text("tables", name)):
            return []
        try:
            file = _Statements.model_validate_json(text)
        except ValidationError as error:
            problem = f"not what import wrote: {error.errors()[0]['msg']}"
            raise InputError(f"{self._files['tables', name]}: {problem}") from None
        return [
            each.model_copy(
                update={
                    "source": each.source or file.source,
                    "kind": each.kind or file.kind,
                }
            )
            for each in file.rows
        ]

    def readings(self, book: Phrasebook, start: str = "") -> list[Reading]:
        found = []
        for (part, name), path in self._files.items():
            if part != "tables" or not name.startswith(start):
                continue
            if path.suffix == ".md":
                reading = read_page(self.text(part, name), str(path), book)
                found.append(replace(reading, slug=name, date=self.date(part, name)))
            else:
                found += _readings(self.rows(name), str(path), book)
        return found


def rows_text(reading: Reading, rows: Iterable[Row]) -> str:
    """Write a file of statements, one to a line."""
    own = {"source": reading.source, "kind": reading.kind}
    lines = (
        each.model_dump_json(
            exclude_defaults=True,
            exclude={key for key in own if getattr(each, key) == own[key]},
        )
        for each in rows
    )
    return (
        json.dumps(own)[:-1]
        + ', "rows": [\n'
        + ",\n".join(dict.fromkeys(lines))
        + "\n]}\n"
    )


def _readings(rows: list[Row], path: str, book: Phrasebook) -> list[Reading]:
    def named(model_id: str) -> NamedModel:
        return NamedModel(model_id, model_id, model_id in book.catalog.models)

    readings: dict[tuple[str, str], Reading] = {}
    for line, row in enumerate(rows, 2):
        slug, _, date = row.source.rpartition("@")
        reading = readings.setdefault(
            (row.source, row.kind),
            Reading(path, slug, row.source, kind=row.kind, date=date),
        )
        writer = row.statement.writer
        statement = replace(row.statement, writer=writer and named(writer.id))
        if not row.is_declined:
            reading.claims.append(Claim((named(row.model),), (statement,), line))
    return list(readings.values())
