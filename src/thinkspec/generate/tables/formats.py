"""A table of plain text, and its Markdown, HTML and CSV forms."""

import csv
import html
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil
from typing import NamedTuple
from urllib.parse import quote

MOST_COLUMNS = 12
# An underscore inside a word has no meaning in Markdown, so it can stay readable.
_MARKDOWN_SYNTAX = re.compile(
    r"[\\`*\[\]|~$]|#(?=\s*$)|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])"
)
_CONTROL = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
)


class Citation(NamedTuple):
    title: str
    url: str | None
    # Its date, and whether it is second-hand.
    details: str


class Grid(NamedTuple):
    caption: str
    header: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    note: str
    header: list[str]
    rows: list[list[str]]
    # The platform that it is for, as a sentence.
    where: str = ""
    # By the marks that end some cells.
    notes: dict[str, str] = field(default_factory=dict)
    sources: tuple[Citation, ...] = ()
    sources_line: str = "{sources}"
    # The numbers of the rows that a page sets apart, and its caption for them.
    apart: frozenset[int] = frozenset()
    apart_caption: str = ""
    # A second table under this one, with its own columns.
    appendix: Grid | None = None

    def grids(self) -> Iterator[Grid]:
        """Yield the parts in which the table fits a page."""
        main, apart = (
            [row for at, row in enumerate(self.rows) if (at in self.apart) == is_apart]
            for is_apart in (False, True)
        )
        groups = (
            [("", main), (self.apart_caption, apart)]
            if main and apart
            else [("", self.rows)]
        )
        count = len(self.header) - 1
        parts = ceil(count / (MOST_COLUMNS - 1)) or 1
        width = ceil(count / parts) or 1
        for number, (caption, rows) in enumerate(groups):
            for start in range(1, count + 1, width) or [1]:
                header, *cut = (
                    [row[0], *row[start : start + width]]
                    for row in (self.header, *rows)
                )
                yield Grid(caption if start == 1 else "", header, cut)
            if self.appendix and number == 0:
                yield self.appendix

    def lines_below(
        self, text: Callable[[str], str], link: Callable[[str, str], str]
    ) -> list[str]:
        cited = (
            (link(text(title), quote(url, safe=":/?#&=%@+")) if url else text(title))
            + (f" ({text(details)})" if details else "")
            for title, url, details in self.sources
        )
        sources = text(self.sources_line).replace("{sources}", "; ".join(cited))
        notes = (text(f"{mark} {note}") for mark, note in self.notes.items())
        return list(
            filter(None, (text(self.where), *notes, sources if self.sources else None))
        )


def printable(text: str) -> str:
    """Show a control character, or one that turns the text's direction, by its code."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


# Most cells repeat another.
@lru_cache(maxsize=4096)
def markdown_text(text: str) -> str:
    escaped = _MARKDOWN_SYNTAX.sub(
        r"\\\g<0>", html.escape(printable(text), quote=False)
    )
    return " ".join(escaped.split())


def markdown_grid(grid: Grid) -> str:
    rows = [[markdown_text(cell) for cell in row] for row in (grid.header, *grid.rows)]
    rows.insert(1, ["---"] * len(grid.header))
    caption = f"**{markdown_text(grid.caption)}**\n\n" if grid.caption else ""
    return caption + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def to_markdown(table: Table) -> str:
    below = table.lines_below(markdown_text, "[{}]({})".format)
    return "\n".join(
        [*map(markdown_grid, table.grids()), *(f"{each}\n" for each in below)]
    )


def to_html(table: Table) -> str:
    def text(cell: str) -> str:
        return html.escape(" ".join(printable(cell).split()))

    lines = []
    for grid in table.grids():
        headings = "".join(f'<th scope="col">{text(each)}</th>' for each in grid.header)
        lines += ["<table>", f"<caption>{text(grid.caption or table.title)}</caption>"]
        lines += ["<thead>", f"<tr>{headings}</tr>", "</thead>", "<tbody>"]
        for first, *others in grid.rows:
            cells = "".join(f"<td>{text(cell)}</td>" for cell in others)
            lines.append(f'<tr><th scope="row">{text(first)}</th>{cells}</tr>')
        lines += ["</tbody>", "</table>"]
    below = table.lines_below(
        text, lambda title, url: f'<a href="{html.escape(url)}">{title}</a>'
    )
    return "\n".join([*lines, *(f"<p>{each}</p>" for each in below), ""])


def to_csv(table: Table) -> str:
    output = io.StringIO()
    rows = (
        [_no_formula(printable(cell)) for cell in row]
        for row in (table.header, *table.rows)
    )
    csv.writer(output, lineterminator="\n").writerows(rows)
    return output.getvalue()


def _no_formula(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless a quote leads."""
    is_formula = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(
        ("=", "+", "-", "@")
    )
    return f"'{cell}" if is_formula else cell


FORMATS = {"markdown": to_markdown, "html": to_html, "csv": to_csv}
