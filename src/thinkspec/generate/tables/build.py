"""Builds each capability table from the catalog."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from ...common.errors import InputError
from ...spec.problems import allowed
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.fact_words import Words
from .by_model import ModelTables
from .choice import Choice, check_platform
from .formats import Table
from .others import OtherTables

OF_COLUMNS = "columns"
_NOT_BY_MODEL = ("edits", "blocks", "platforms", "conflicts", "rules")
# The options that a table has no use for.
_REFUSED = {
    "readability": ("columns",),
    "edits": ("models", "platform", "columns"),
    "blocks": ("models", "platform", "columns"),
    "platforms": ("models", "columns"),
    "conflicts": ("platform", "columns", "lang"),
    "rules": ("models", "platform", "columns", "lang"),
}


def table_names(catalog: Catalog) -> tuple[str, ...]:
    return (*catalog.facts.tables, "readability", *_NOT_BY_MODEL)


def build_table(catalog: Catalog, name: str, choice: Choice) -> Table:
    if name not in (names := table_names(catalog)) and not (
        name == OF_COLUMNS and choice.columns
    ):
        raise InputError(f"unknown table {name!r}; {allowed(name, names)}")
    for option in _REFUSED.get(name, ()):
        if getattr(choice, option) not in (None, (), [], "en"):
            raise InputError(f"{option} does not apply to the table {name}")
    check_platform(catalog, choice.platform)
    words = Words.of(catalog, choice.lang or "en")
    if name in _NOT_BY_MODEL:
        return cast(Table, getattr(OtherTables(words, name, choice), name)())
    builder = ModelTables(words, name, choice)
    if name == "readability":
        return builder.readability()
    is_by_tool = name == "tools" and choice.is_for_a_page and not choice.columns
    return builder.tools() if is_by_tool else builder.facts()


def joined(tables: list[Table], words: Words) -> Table:
    """Put tables side by side, since a CSV file holds only one, and their notes in a column."""
    first, *others = tables
    if others and any(table.name in _NOT_BY_MODEL for table in tables):
        raise InputError(
            f"as CSV, each of {', '.join(_NOT_BY_MODEL)} can only be printed alone"
        )
    header, rows = first.header[:1], [row[:1] for row in first.rows]
    notes: list[list[str]] = [[] for _ in rows]
    for table in tables:
        is_matrix = others and table.name == "readability"
        headings = [
            words.word("reads", model=each) if is_matrix else each
            for each in table.header[1:]
        ]
        header += headings
        for row, noted, own in zip(rows, notes, table.rows, strict=True):
            for heading, cell in zip(headings, own[1:], strict=True):
                text, _, mark = cell.rpartition(" ")
                row.append(text if mark in table.notes else cell)
                noted += (
                    [f"{heading}. {table.notes[mark]}"] if mark in table.notes else []
                )
    if any(notes):
        header.append(words.word("notes"))
        rows = [[*row, " ".join(noted)] for row, noted in zip(rows, notes, strict=True)]
    return replace(first, header=header, rows=rows)
