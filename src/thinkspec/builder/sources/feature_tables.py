"""Reads the tables on tool versions, on Bedrock's profiles, and on a page's own feature."""

import re

from .claims import Claim, Reading, Statement, UnreadCell
from .model_names import models_named
from .pages import PageTable
from .phrases import Phrasebook, without_notes

# Such a table is about one tool, so it says nothing of the others that a model takes.
PARTIAL = ("others",)
_TOOL_VERSION = re.compile(r"\b[a-z][a-z0-9_]*_\d{8}\b")
_STATUS = re.compile(r" [A-Z][a-z]+\.$")
_PROFILE = re.compile(r"[a-z]{2,6}(?:-gov)?")


def read_feature_table(
    table: PageTable, topic: str, book: Phrasebook, reading: Reading
) -> bool:
    """Add a table's claims, if it is one of these."""
    kinds = [book.column(cell.text) for cell in table.header]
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
        models = models_named(_STATUS.sub("", row[0].text), book, table.footnotes)
        value: object
        if profiles:
            answers = {name: _answer(row[i].text, book) for i, name in profiles.items()}
            value = (
                None if None in answers.values() else [k for k in answers if answers[k]]
            )
            if value == []:
                # A model that has left the platform has no profile.
                continue
            statement = Statement("ids.bedrock_profiles", value)
        elif is_tools:
            value = _TOOL_VERSION.findall(row[1].text) or None
            statement = Statement("tools.accepted", value, PARTIAL)
        else:
            value = _answer(row[1].text, book) if row[1:] else True
            statement = Statement(fact, value)
        if models and value is not None:
            reading.claims.append(Claim(tuple(models), (statement,), row[0].line))
        else:
            text = " | ".join(cell.text for cell in row)
            reading.unread.append(UnreadCell(None, statement.fact, text, row[0].line))
    reading.tables.append(table)
    return True


def _answer(text: str, book: Phrasebook) -> bool | None:
    meanings = {each.meaning for each in book.phrases(without_notes(text))}
    if not meanings.isdisjoint(("no", "rejected")):
        return False
    return "yes" in meanings or text.lower().startswith("beta") or None
