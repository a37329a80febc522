"""Reads the tables on tool versions, advisors, Bedrock's profiles and a page's own feature."""

import re

from ...spec.resolved.facts import IDS
from ..claims import PARTIAL, Claim, Reading, Statement, UnreadCell
from .model_names import NamedModel, models_named
from .phrases import Phrasebook, without_notes
from .reading import Cell, PageTable

_TOOL_VERSION = re.compile(r"\b[a-z][a-z0-9_]*_\d{8}\b")
_BRACKETED_ID = re.compile(r"\((claude-[a-z0-9-]+)\)")
_PROFILE = re.compile(r"[a-z]{2,6}(?:-gov)?")


def read_feature_table(
    table: PageTable, topic: str, book: Phrasebook, reading: Reading
) -> bool:
    """Add a table's claims, if it is one of these."""
    kinds = [book.column(cell.text) for cell in table.header]
    if kinds[0] == "tool_versions" and "model" in kinds:
        return _read_by_version(table, kinds.index("model"), book, reading)
    if kinds == ["model", "advisors"]:
        return _read_advisors(table, book, reading)
    if kinds[0] != "model":
        return False
    fact = book.page_facts.get(topic, "")
    is_feature = fact.startswith(("features.", "tools.")) and kinds[1:] in (
        [],
        ["feature"],
    )
    is_tools = kinds[1:] == ["tool_versions"]
    usual = {each.usual_profile for each in book.catalog.platforms.values()}
    has_profiles = any(cell.text in usual for cell in table.header)
    profiles = {
        index: cell.text
        for index, cell in enumerate(table.header)
        if has_profiles and _PROFILE.fullmatch(cell.text)
    }
    if not (is_feature or is_tools or profiles):
        return False
    for row in table.rows:
        models = models_named(row[0].text, book, table.footnotes)
        value: object
        if profiles:
            answers = {name: _answer(row[i].text, book) for i, name in profiles.items()}
            value = (
                None if None in answers.values() else [k for k in answers if answers[k]]
            )
            if value == []:
                # A model that has left the platform has no profile.
                continue
            # AWS has profiles for which the vendor's table has no column.
            lacks = frozenset(name for name in answers if answers[name] is False)
            statement = Statement("ids.bedrock_profiles", value, PARTIAL, lacks=lacks)
        elif is_tools:
            value = _TOOL_VERSION.findall(row[1].text) or None
            statement = Statement("tools.accepted", value, PARTIAL)
        else:
            value = _answer(row[1].text, book) if row[1:] else True
            statement = Statement(fact, value)
        _add(row, models, statement, reading)
        for cell in (
            cell for kind, cell in zip(kinds, row, strict=True) if kind == "bedrock_id"
        ):
            is_id = re.fullmatch(r"[\w.:-]+", cell.text)
            _add(
                row,
                models,
                Statement(IDS + "bedrock", cell.text if is_id else None),
                reading,
            )
    reading.tables.append(table)
    return True


def _read_by_version(
    table: PageTable, column: int, book: Phrasebook, reading: Reading
) -> bool:
    for row in table.rows:
        versions = _TOOL_VERSION.findall(row[0].text)
        models = models_named(row[column].text, book, table.footnotes)
        statement = Statement("tools.accepted", versions, PARTIAL)
        _add(row, models if versions else [], statement, reading)
    reading.tables.append(table)
    return True


def _read_advisors(table: PageTable, book: Phrasebook, reading: Reading) -> bool:
    """Read the advisors that each model takes. One that a row omits is not thereby refused."""
    for row in table.rows:
        executors, advisors = (_models_by_id(cell.text, book) for cell in row)
        statement = Statement(
            "tools.advisors", sorted({each.id for each in advisors}), PARTIAL
        )
        _add(row, executors if advisors else [], statement, reading)
    reading.tables.append(table)
    return True


def _models_by_id(text: str, book: Phrasebook) -> list[NamedModel]:
    """Read names that are parted only by the id after each."""
    return models_named(", ".join(_BRACKETED_ID.findall(text)) or text, book)


def _add(
    row: list[Cell], models: list[NamedModel], statement: Statement, reading: Reading
) -> None:
    if models and statement.value is not None:
        reading.claims.append(Claim(tuple(models), (statement,), row[0].line))
    else:
        text = " | ".join(cell.text for cell in row)
        reading.unread.append(UnreadCell(None, statement.fact, text, row[0].line))


def _answer(text: str, book: Phrasebook) -> bool | None:
    meanings = {each.meaning for each in book.phrases(without_notes(text))}
    if not meanings.isdisjoint(("no", "rejected")):
        return False
    return "yes" in meanings or "beta" in text.lower().split()[:2] or None
