"""Writes the cells of a page's capability tables, without its prose, for `spec/tables/`."""

import re

from ..tables.formats import Table, to_markdown
from .claims import Reading
from .draft import yaml_text
from .pages import PageTable
from .phrases import Phrasebook


def snapshot(reading: Reading, source: str, book: Phrasebook) -> str:
    """Return a page that `thinkspec verify` reads as it reads the original."""
    lines = ["---", f"source: {source}"]
    if reading.url:
        lines.append(f"url: {yaml_text(reading.url)}")
    if reading.supported_models:
        lines += [
            "supportedModels:",
            *(f"  - {yaml_text(each)}" for each in reading.supported_models),
        ]
    return "\n".join(
        [*lines, "---", "", *(_table(table, book) for table in reading.tables)]
    )


def snapshot_date(text: str) -> str:
    found = re.search(r"^source: .*@([\d-]+)", text, re.MULTILINE)
    return found[1] if found else ""


def _table(table: PageTable, book: Phrasebook) -> str:
    header, *rows = ([cell.text for cell in row] for row in (table.header, *table.rows))
    cells = to_markdown(Table("", "", "", header, rows))
    text = re.sub(r"\\\[\^(\d+)\\\]", r"<sup>\1</sup>", cells)
    # Of a footnote only the fact is kept: the effort cap that it states, if any.
    for mark, note in sorted(table.footnotes.items()):
        if re.search(rf"<sup>{mark}</sup>|\S{mark}( \||,)", text):
            text += f"\n<sup>{mark}</sup> {' '.join(book.effort_cap(book.phrases(note)) or ['...'])}\n"
    return text
