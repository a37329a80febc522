"""Writes the cells of a page's capability tables, without its prose, for `spec/tables/`."""

import re
from collections.abc import Sequence

from ..generate.tables.formats import Grid, markdown_grid
from .claims import Reading
from .importing.yaml_text import yaml_text
from .pages.cells import effort_locks
from .pages.phrases import Phrasebook
from .pages.reading import PageTable


def snapshot(reading: Reading, book: Phrasebook, set_aside: Sequence[str] = ()) -> str:
    """Return a page that `thinkspec verify` reads as it reads the original."""
    lines = ["---", f"source: {reading.source}"]
    if reading.url:
        lines.append(f"url: {yaml_text(reading.url)}")
    if reading.platform:
        lines.append(f"platform: {reading.platform}")
    if set_aside:
        lines += ["setAside:", *(f"  - {yaml_text(each)}" for each in set_aside)]
    if reading.supported_models:
        lines += [
            "supportedModels:",
            *(f"  - {yaml_text(each)}" for each in reading.supported_models),
        ]
    return "\n".join(
        [*lines, "---", "", *(_table(table, book) for table in reading.tables)]
    )


def _table(table: PageTable, book: Phrasebook) -> str:
    header, *rows = ([cell.text for cell in row] for row in (table.header, *table.rows))
    cells = markdown_grid(Grid("", header, rows))
    text = re.sub(r"\\\[\^(\d+)\\\]", r"<sup>\1</sup>", cells)
    # Of a footnote only the fact is kept: the effort cap and lock that it states.
    for mark, note in sorted(table.footnotes.items()):
        if re.search(rf"<sup>{mark}</sup>|\S{mark}( \||,)", text):
            facts = [" ".join(book.effort_cap(book.phrases(note)) or ["..."])]
            for named in effort_locks(note, book):
                facts.append(
                    ", ".join(
                        ["Per-message effort: 400", *(each.name for each in named)]
                    )
                )
            text += f"\n<sup>{mark}</sup> {'. '.join(facts)}\n"
    return text
