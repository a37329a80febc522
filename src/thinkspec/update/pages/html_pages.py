"""Takes the tables and footnotes out of a page that was saved as HTML."""

import re
from itertools import takewhile
from typing import Any

from bs4 import BeautifulSoup

from .reading import (
    LONGEST_CELL,
    Cell,
    Outline,
    Page,
    PageTable,
    Passage,
    footnote_in,
    models_listed,
    passage_of,
    with_marks,
)

STARTS_AS_HTML = re.compile(
    r"\s*(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body|meta)\b", re.I | re.S
)
_NO_PASSAGE = frozenset(("table", "head", "title", "nav", "footer"))
_INLINE = frozenset("a abbr b code del em i kbd mark s small span strong sub u".split())
_WIDEST_SPAN = 50
_BREAK = "\u2028"
_NEXT_NOTE = re.compile(rf"{_BREAK}|\n(?=[ \t]*(?:<sup>|\*))")


def parse_html(text: str) -> Page:
    soup: Any = BeautifulSoup(text, "html.parser")
    heading = soup.find("h1") or soup.find("title")
    link = soup.find("link", rel="canonical") or {}
    page = Page(_text(heading) if heading else None, link.get("href"))
    for hidden in soup.find_all(("script", "style", "template", "button", "svg")):
        hidden.extract()
    for mark in soup.find_all("sup"):
        mark.replace_with(f"<sup>{mark.get_text().strip()}</sup>")
    for gap in soup.find_all(("br", "p", "li")):
        gap.insert_after(_BREAK)
    # Going backwards, each mark keeps the nearest footnote below its table.
    below: dict[str, str] = {}
    for element in reversed(soup.find_all(("table", "p", "li", "small"))):
        if element.name == "table":
            if grid := _grid(element):
                page.tables.insert(0, PageTable(grid[0], grid[1:], dict(below)))
        else:
            # One paragraph may hold several footnotes, each on a line or behind a mark.
            lines = _NEXT_NOTE.split(element.get_text())
            notes = (footnote_in(_plain(line)) for line in reversed(lines))
            below.update(filter(None, notes))
            if not element.find("p"):
                listed = models_listed(_text(element), element.sourceline or 1)
                page.supported_models[:0] = listed
    page.passages = _passages(soup)
    return page


def _passages(soup: Any) -> list[Passage]:
    """Group the text of the page's content by the block that holds it."""
    content = soup.find("article") or soup.find("main") or soup.find("body") or soup
    runs: list[tuple[Any, list[str]]] = []
    for text in content.strings:
        around = list(takewhile(lambda each: each is not content, text.parents))
        if _NO_PASSAGE.isdisjoint(each.name for each in around):
            block = next((each for each in around if each.name not in _INLINE), content)
            if not runs or runs[-1][0] is not block:
                runs.append((block, []))
            runs[-1][1].append(text)
    outline, passages = Outline(), []
    for block, texts in (run for run in runs if "".join(run[1]).strip()):
        names = [each.name for each in (block, *block.parents)]
        passage = passage_of("".join(texts), block.sourceline or 1, "pre" in names)
        level = int(block.name[1]) if re.fullmatch("h[1-6]", block.name) else 0
        passages.append(outline.place(passage, level, names.count("li")))
    return passages


def _text(element: Any) -> str:
    return _plain(element.get_text())


def _plain(text: str) -> str:
    return with_marks(" ".join(text[:LONGEST_CELL].split()))


def _span(cell: Any, name: str) -> range:
    value = str(cell.get(name, "1"))[:4]
    return range(min(int(value) or 1, _WIDEST_SPAN) if value.isdecimal() else 1)


def _grid(table: Any) -> list[list[Cell]]:
    """A cell that spans rows or columns stands in each of them."""
    rows = table.find_all("tr")
    cells: dict[tuple[int, int], Cell] = {}
    width = 0
    for top, row in enumerate(rows):
        left = 0
        for cell in row.find_all(("th", "td"), recursive=False):
            while (top, left) in cells:
                left += 1
            content = Cell(_text(cell), row.sourceline or 1)
            for down in _span(cell, "rowspan"):
                for across in _span(cell, "colspan"):
                    cells[top + down, left + across] = content
                    width = max(width, left + across + 1) if top == 0 else width
    return [
        [cells.get((top, left), Cell("", row.sourceline or 1)) for left in range(width)]
        for top, row in enumerate(rows if width else ())
    ]
