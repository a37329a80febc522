"""What spec folders keep of the sources: cells under `tables/`, and digests under `pages/`."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ...common.errors import InputError
from ...common.files import read_text
from ...common.limits import PAGE_BYTES
from .claims import PAGE, Claim, Reading, Statement
from .model_names import NamedModel
from .phrases import Phrasebook
from .snapshot import snapshot
from .sources import read_page


class _Row(BaseModel):
    model: str
    statement: Statement


class _Statements(BaseModel):
    """What a reply, the SDK or a probe stated. Unlike a page, these have no table."""

    source: str
    kind: str
    rows: list[_Row]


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

    def readings(self, book: Phrasebook, start: str = "") -> list[Reading]:
        found = []
        for (part, slug), path in self._files.items():
            if part == "tables" and slug.startswith(start):
                read = read_page if path.suffix == ".md" else _read
                reading = read(self.text(part, slug), str(path), book)
                found.append(replace(reading, slug=slug, date=self.date(part, slug)))
        return found


def kept_form(reading: Reading, book: Phrasebook) -> tuple[str, str]:
    """Return the name and the text of the file that keeps what a source states."""
    if reading.kind == PAGE:
        return f"{reading.slug}.md", snapshot(reading, reading.source, book)
    rows = [
        _Row(model=model.id, statement=each).model_dump_json(exclude_defaults=True)
        for claim in reading.claims
        for model in claim.models
        for each in claim.statements
        if not each.is_hint
    ]
    head = f'"source": {json.dumps(reading.source)}, "kind": "{reading.kind}"'
    return (
        f"{reading.slug}.json",
        "{" + head + ', "rows": [\n' + ",\n".join(rows) + "\n]}\n",
    )


def _read(text: str, path: str, book: Phrasebook) -> Reading:
    try:
        stated = _Statements.model_validate_json(text)
    except ValidationError as error:
        raise InputError(
            f"{path}: not what import wrote: {error.errors()[0]['msg']}"
        ) from None

    def named(model_id: str) -> NamedModel:
        return NamedModel(model_id, model_id, model_id in book.catalog.models)

    reading = Reading(path, "", stated.source, kind=stated.kind)
    for line, row in enumerate(stated.rows, 2):
        writer = row.statement.writer
        statement = replace(row.statement, writer=writer and named(writer.id))
        reading.claims.append(Claim((named(row.model),), (statement,), line))
    return reading
