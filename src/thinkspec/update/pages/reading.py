"""Takes the tables, footnotes and front matter out of a Markdown or MDX page."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ...common.errors import InputError
from ...common.yaml_input import Document, YamlError, parse_yaml

LONGEST_CELL = 2000

# MDX indents tables inside its components, so neither HTML nor indentation hides one.
_PARSER = (
    MarkdownIt("commonmark").enable("table").disable(["html_block", "code", "inline"])
)
_INLINE_PARSER = MarkdownIt("commonmark")
_FRONT_MATTER = re.compile(r"\A(\s*)---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)
_SUPERSCRIPT = re.compile(r"<sup>\s*(\d{1,2})\s*</sup>|([⁰¹²³⁴-⁹]{1,2})", re.IGNORECASE)
_RAISED_STARS = re.compile(r"<sup>\s*((?:\\?\*){1,3})\s*</sup>", re.IGNORECASE)
_STARS = re.compile(r"(?<=[\w)\"'”’»]) ?\*{1,3}(?=[\s,.;]|$)")
_LEADING_STARS = re.compile(r"^[\s>_]*(?:\*(?=\\))?((?:\\\*){1,3}|\*{1,3}(?=[^*]*$))")
_FOOTNOTE = re.compile(r"[\s*_>]*(?:\[\^(\d{1,2})\]:?|(\d{1,2})\s)(.+)")
_HTML_CELL = re.compile(r"(?:</?t(?:[rdh]|able|head|body)\b[^<>]*>\s*)+", re.IGNORECASE)
_DELIMITER_ROW = re.compile(r"[\s>]*\|?(\s*:?-+:?\s*\|){1,99}(\s*:?-+:?\s*)?\s*")
_TAB = re.compile(r'<(/?)(?:Tab|Accordion|section)\b(?:[^<>]*?title="([^"]*)")?')
_ID = re.compile(r"claude-[a-z0-9-]+")
_LISTED_MODELS = re.compile(r"[-+\s]*supported models:\s*(claude-.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Cell:
    """The plain text of a cell. A footnote mark is written `[^2]`."""

    text: str
    line: int


@dataclass(frozen=True)
class PageTable:
    header: list[Cell]
    rows: list[list[Cell]]
    footnotes: dict[str, str]

    def transposed(self) -> "PageTable":
        header, *rows = map(list, zip(self.header, *self.rows, strict=True))
        return PageTable(header, rows, self.footnotes)


@dataclass(frozen=True)
class Passage:
    """A paragraph, heading, list item, code block or table row."""

    text: str
    line: int
    is_read: bool = False
    is_front_matter: bool = False
    is_code: bool = False
    is_row: bool = False
    # Whether it is a row of a table whose cells are read.
    is_tabled: bool = False
    # The headings above it, outermost first. The title of a tab counts as one.
    headings: tuple[str, ...] = ()
    # For a list item, the paragraph that opens the list.
    lead: str = ""


@dataclass
class Page:
    title: str | None = None
    url: str | None = None
    description: str = ""
    supported_models: list[Cell] = field(default_factory=list)
    tables: list[PageTable] = field(default_factory=list)
    # Rows that look like part of a table, but that Markdown does not take as one, as in HTML.
    stray_rows: list[Cell] = field(default_factory=list)
    # All but the tables.
    passages: list[Passage] = field(default_factory=list)
    # Whether it is only the cells that a spec folder keeps of a page.
    is_kept_form: bool = False
    # What the kept form says of its page: the platform, and the cells that the spec did not take.
    platform: str | None = None
    set_aside: list[str] = field(default_factory=list)


class Outline:
    """Follows the headings and lists of a page, to give each passage its place."""

    def __init__(self) -> None:
        self._headings: dict[int, str] = {}
        self._tabs: list[str] = []
        # By depth of list, the last passage.
        self._last: dict[int, str] = {}

    def place(self, passage: Passage, level: int = 0, depth: int = 0) -> Passage:
        """`level` is that of a heading, and `depth` counts the lists around the passage."""
        if level:
            self._headings = {k: v for k, v in self._headings.items() if k < level}
            self._headings[level], self._tabs = passage.text, []
        tags = [] if passage.is_code else _TAB.findall(passage.text)
        self._tabs += [title for is_end, title in tags if not is_end]
        above = (*self._headings.values(), *self._tabs)
        for _ in (tag for tag in tags if tag[0] and self._tabs):
            self._tabs.pop()
        self._last[depth] = "" if passage.is_code else passage.text
        return replace(passage, headings=above, lead=self._last.get(depth - 1, ""))


def parse_page(text: str, name: str) -> Page:
    text = re.sub(r"\r\n?", "\n", text)
    page = Page()
    # Some copies have a second block, which the tool that saved them put in front.
    for _ in range(2):
        if (match := _FRONT_MATTER.match(text)) and re.match(r"\s*[\w#]", match[2]):
            _read_front_matter(page, "\n" * (match[1].count("\n") + 1) + match[2], name)
            text = "\n" * match[0].count("\n") + text[match.end() :]
    text = with_marks(text)
    lines = text.split("\n")
    grids: list[list[list[Cell]]] = []
    line, in_table, has_text = 0, False, False
    outline, level, depth = Outline(), 0, 0
    for token in _PARSER.parse(text):
        if token.type.startswith("heading_"):
            level = int(token.tag[1]) * (token.nesting > 0)
        depth += token.nesting * token.type.startswith("list_item_")
        if token.type in ("table_open", "table_close"):
            in_table = token.type == "table_open"
            grids += [[]] if in_table else []
        elif token.tag == "h1" and token.map and not (page.title or has_text or grids):
            page.title = _plain_text(lines[token.map[0]].strip("# "))
        elif token.type == "tr_open" and token.map:
            line = token.map[0] + 1
            grids[-1].append([])
        elif token.type == "inline" and in_table:
            grids[-1][-1].append(Cell(with_marks(_plain_text(token.content)), line))
        elif token.type in ("inline", "fence") and token.map:
            has_text = True
            passage = passage_of(token.content, token.map[0] + 1, token.type == "fence")
            page.passages.append(outline.place(passage, level, depth))
        elif token.type == "paragraph_open" and token.map:
            numbers = range(*token.map)
            page.supported_models += models_listed(lines[numbers[0]], numbers[0] + 1)
            page.stray_rows += [
                Cell(row, n + 1)
                for n in numbers
                if _is_row(row := _HTML_CELL.sub("|", lines[n]).strip())
            ]
    notes = [
        (number, found[0], _plain_text(found[1]))
        for number, each in enumerate(lines, 1)
        if (found := footnote_in(each))
    ]
    # Going backwards, each mark keeps the nearest footnote below its table.
    below: dict[str, str] = {}
    for header, *rows in reversed(grids):
        while notes and notes[-1][0] > header[0].line:
            _, mark, note = notes.pop()
            below[mark] = note
        page.tables.append(PageTable(header, rows, dict(below)))
    page.tables.reverse()
    return page


def with_marks(text: str) -> str:
    """Write each footnote mark as `[^2]`. Stars get numbers of their own, from 91."""
    text = _SUPERSCRIPT.sub(
        lambda m: f"[^{unicodedata.normalize('NFKC', m[1] or m[2])}]", text
    )
    text = _RAISED_STARS.sub(lambda m: _star_mark(m[1]), text)
    return text if "\n" in text else _STARS.sub(lambda m: _star_mark(m[0]), text)


def models_listed(line: str, number: int) -> list[Cell]:
    """Read the line of a page's summary that gives the ids of its models."""
    found = _LISTED_MODELS.fullmatch(re.sub(r"[*`]", "", line[:LONGEST_CELL]).strip())
    return [Cell(each, number) for each in _ID.findall(found[1])] if found else []


def passage_of(text: str, line: int, is_code: bool) -> Passage:
    """A list of ids is read, unless more is said beside it."""
    is_list = bool(models_listed(" ".join(text.split()), line))
    rest = _ID.sub("", text.partition(":")[2]) if is_list else text
    is_read = is_list and not re.search(r"[^\W\d]{4}", rest)
    return Passage(text, line, is_read, is_code=is_code)


def footnote_in(line: str) -> tuple[str, str] | None:
    line = _LEADING_STARS.sub(lambda m: _star_mark(m[1]), line[:LONGEST_CELL], 1)
    found = _FOOTNOTE.match(line)
    return (found[1] or found[2], found[3]) if found else None


def _star_mark(stars: str) -> str:
    return f"[^9{stars.count('*')}]"


def _is_row(line: str) -> bool:
    text = line.strip()[:LONGEST_CELL]
    return (
        text.startswith("|")
        and text.count("|") > 1
        and not _DELIMITER_ROW.fullmatch(text)
    )


def _plain_text(markdown: str) -> str:
    def text(token: Token) -> str:
        if token.type in ("text", "code_inline"):
            return token.content
        return (
            " "
            if token.type != "html_inline" or token.content.lower().startswith("<br")
            else ""
        )

    children = _INLINE_PARSER.parseInline(markdown[:LONGEST_CELL])[0].children or []
    styling = ("_open", "_close")
    return " ".join(
        "".join(
            text(each) for each in children if not each.type.endswith(styling)
        ).split()
    )


def _read_front_matter(page: Page, text: str, name: str) -> None:
    try:
        document = next(iter(parse_yaml(text, name, with_lines=True)), Document(1))
    except YamlError:
        if "supportedModels" in text:
            raise
        return
    if not isinstance(values := document.value, dict):
        return
    title, url = values.get("title"), values.get("url")
    page.title = title if isinstance(title, str) else page.title
    page.url = url if isinstance(url, str) else page.url
    page.description = str(values.get("description") or page.description)
    page.is_kept_form = bool(re.fullmatch(r"[\w.-]+@[\d-]+", str(values.get("source"))))
    if page.is_kept_form:
        page.platform = values.get("platform")
        page.set_aside = list(map(str, values.get("setAside") or ()))
    for at, value in _leaves(values):
        if at[0] not in ("title", "url", "description") and "supportedModels" not in at:
            text = f"{'.'.join(key for key in at if isinstance(key, str))}: {value}"
            page.passages.append(
                Passage(text, document.lines.get(at, 1), is_front_matter=True)
            )
    for at in (("supportedModels",), ("featureMetadata", "supportedModels")):
        if at in document.lines:
            models = (values if len(at) == 1 else values[at[0]])[at[-1]]
            if not isinstance(models, list):
                raise InputError(
                    f"{name}:{document.lines[at]}: supportedModels is not a list"
                )
            page.supported_models = [
                Cell(str(model), document.lines[*at, index])
                for index, model in enumerate(models)
            ]


def _leaves(
    value: Any, at: tuple[Any, ...] = ()
) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if not isinstance(value, dict | list):
        yield at, value
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _leaves(inner, (*at, key))
