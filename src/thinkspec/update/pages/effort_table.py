"""Reads the table of effort levels, whose descriptions name the models that have each."""

import re

from ..claims import Claim, Reading, Statement, UnreadCell
from .model_names import NamedModel, models_in
from .phrases import Phrasebook, sentences, without_notes
from .reading import Cell, PageTable

# As in "Opus 4.6 only".
_ONLY = re.compile(r"\d only\b")
_LEVEL = re.compile(r"[a-z][a-z0-9_]{0,63}")


def read_effort_table(
    table: PageTable, listed: list[NamedModel], book: Phrasebook, reading: Reading
) -> bool:
    """A level that names no model is one of every model that the page lists or a row names."""
    known = book.catalog.efforts
    levels = [without_notes(row[0].text).lower() for row in table.rows]
    ranks = [known.index(each) for each in levels if each in known]
    if book.column(table.header[0].text) != "effort_level" or len(ranks) < 2:
        return False
    kept, unread = [], set()
    others = (
        each for row in table.rows for each in models_in(_limit(row[1:], book), book)
    )
    listed = list({each.id: each for each in (*listed, *others)}.values())
    for level, row in zip(levels, table.rows, strict=True):
        line, limit = row[0].line, _limit(row[1:], book)
        named = models_in(limit, book) if limit else listed
        has_exception = any(each.meaning == "exception" for each in book.phrases(limit))
        if level not in known or has_exception or (limit and not named):
            text = limit if level in known else level
            reading.unread.append(UnreadCell(None, "an effort level", text, line))
            unread.add(level)
            continue
        for model in listed:
            has_it = any(each.id == model.id for each in named)
            statement = Statement(f"effort.levels.{level}", has_it)
            reading.claims.append(Claim((model,), (statement,), line))
        names = ", ".join(each.name for each in named)
        kept.append([row[0], Cell(f"Available on {names}" if limit else "", line)])
    # A level that the table leaves out is not thereby refused.
    unlisted = tuple(
        Statement(f"effort.levels.{each}", None, is_hint=True)
        for each in known
        if each not in levels or each in unread
    )
    if listed and unlisted:
        reading.claims.append(Claim(tuple(listed), unlisted, table.header[0].line))
    in_order = levels if ranks[0] < ranks[-1] else levels[::-1]
    reading.efforts = list(filter(_LEVEL.fullmatch, in_order))
    reading.tables.append(PageTable([table.header[0], Cell("Models", 0)], kept, {}))
    return True


def _limit(cells: list[Cell], book: Phrasebook) -> str:
    """Return the sentences that say on which models a level is available."""
    found = []
    for sentence in (each for cell in cells for each in sentences(cell.text)):
        meanings = [each.meaning for each in book.phrases(sentence)]
        is_limited = "exception" in meanings or _ONLY.search(sentence)
        if "available_on" in meanings or (is_limited and models_in(sentence, book)):
            found.append(sentence)
    return " ".join(found)
