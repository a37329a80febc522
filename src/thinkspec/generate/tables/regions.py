"""Refreshes the marked regions of a Markdown or MDX file, and leaves every other byte alone."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from ...common.errors import InputError
from ...spec.resolved.catalog import Catalog
from .build import OF_COLUMNS, build_table
from .choice import Choice
from .formats import to_markdown

EXAMPLE = "<!-- thinkspec:table thinking --> ... <!-- thinkspec:end -->"

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MARK = re.compile(
    r"([ \t>]*)(?:<!--|\{\s*/\*)\s*thinkspec\s*:(.*?)(?:-->|\*/\s*\})\s*", re.IGNORECASE
)
# MkDocs indents the content of its admonitions and tabs, which is no code.
_MKDOCS_BLOCK = re.compile(r"[\s>]*(?:!!!|\?\?\?|===)")
_OPTIONS = ("models", "platform", "columns", "lang")


def updated(text: str, name: str, catalog: Catalog) -> str:
    lines = _LINE.findall(text)
    result: list[str] = []
    opened: tuple[int, re.Match[str]] | None = None
    copied = 0
    for index, mark in _marks(lines, name):
        is_end = mark[2].strip().lower() == "end"
        if is_end == (opened is None):
            problem = (
                "this end marker has no start"
                if is_end
                else "the region above has no end marker"
            )
            raise InputError(f"{name}:{index + 1}: {problem}; a region is {EXAMPLE}")
        if opened is None:
            opened = index, mark
            continue
        start, opener = opened
        try:
            table = _table(opener[2], catalog)
        except InputError as error:
            raise InputError(f"{name}:{start + 1}: {error}") from None
        if "/*" in opener[0]:
            # In MDX, a brace starts an expression.
            table = re.sub(r"[{}]", r"\\\g<0>", table)
        ending = lines[start][len(lines[start].rstrip("\r\n")) :]
        rows = [f"{opener[1]}{row}".rstrip() + ending for row in table.split("\n")[:-1]]
        blank = opener[1].rstrip() + ending
        result += [*lines[copied : start + 1], blank, *rows, blank]
        opened, copied = None, index
    if opened:
        raise InputError(
            f"{name}:{opened[0] + 1}: this region has no end marker; a region is {EXAMPLE}"
        )
    if not result:
        raise InputError(
            f"{name}: no marked region; add these on lines of their own: {EXAMPLE}"
        )
    return "".join([*result, *lines[copied:]])


def has_markers(text: str, name: str) -> bool:
    return any(_marks(_LINE.findall(text), name))


def _marks(lines: list[str], name: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield the markers, but not those that a code block only shows."""
    marks = {
        index: mark
        for index, line in enumerate(lines)
        if (mark := _MARK.fullmatch(line))
    }
    is_mdx = name.lower().endswith(".mdx") or any(
        "/*" in each[0] for each in marks.values()
    )
    code = set(_code_lines(lines, is_mdx)) if marks else set()
    return ((index, mark) for index, mark in marks.items() if index not in code)


def _code_lines(lines: list[str], is_mdx: bool, start: int = 0) -> Iterator[int]:
    """Yield the index of each line of a code block. MDX has no indented ones, and no HTML."""
    parser = MarkdownIt("commonmark").disable(
        ["inline", *(["code", "html_block"] * is_mdx)]
    )
    for token in parser.parse("".join(lines)):
        first, end = token.map or (0, 0)
        above = (
            next((each for each in reversed(lines[:first]) if each.strip()), "")
            if token.type == "code_block"
            else ""
        )
        if _MKDOCS_BLOCK.match(above):
            yield from _code_lines(_LINE.findall(token.content), is_mdx, start + first)
        elif token.type in ("fence", "code_block") or (
            token.type == "html_block"
            and token.content.lstrip().lower().startswith("<pre")
        ):
            yield from range(start + first, start + end)


def _table(instruction: str, catalog: Catalog) -> str:
    words = re.sub(r"\s*([,=])\s*", r"\1", instruction).split()
    if len(words) < 2 or words[0].lower() != "table":
        raise InputError(f"unknown marker; a region is {EXAMPLE}")
    name = OF_COLUMNS if "=" in words[1] else words.pop(1).lower()
    options = {}
    for word in words[1:]:
        key, _, value = word.partition("=")
        if key.lower() not in _OPTIONS or not value:
            raise InputError(
                f"unknown option {word!r}; allowed: {', '.join(f'{each}=' for each in _OPTIONS)}"
            )
        options[key.lower()] = value.strip("\"'")
    models, columns = (
        list(filter(None, options.get(key, "").split(",")))
        for key in ("models", "columns")
    )
    choice = Choice(models, options.get("platform"), columns, options.get("lang"))
    return to_markdown(build_table(catalog, name, choice))
