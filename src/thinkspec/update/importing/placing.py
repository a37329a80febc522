"""Keeps each id to its platform and its model, and a cloud's table to that cloud."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...spec.resolved.facts import IDS
from ..claims import Claim, Reading, Statement, UnreadCell
from ..pages.model_names import model_named
from ..pages.phrases import Phrasebook

# The platform of an id under a heading that names none, such as "Model ID".
UNPLACED = "unplaced"
_PROFILE = re.compile(r"^[a-z-]+\.(?=anthropic\.)")


def placed(claim: Claim, reading: Reading, book: Phrasebook) -> Claim:
    statements: list[Statement] = []
    for each in claim.statements:
        if each.fact.startswith(IDS):
            statements += _of_an_id(each, claim, reading, book)
        elif each.fact.startswith("ids.") or each.writer:
            statements.append(each)
        else:
            statements.append(replace(each, platform=reading.platform))
    return replace(claim, statements=tuple(statements))


def _of_an_id(
    statement: Statement, claim: Claim, reading: Reading, book: Phrasebook
) -> Iterator[Statement]:
    text, platform = statement.value, statement.fact.removeprefix(IDS)
    forms = book.id_forms.items()
    by_form = next((name for name, form in forms if re.search(form, text, re.I)), "")
    if platform == UNPLACED:
        own = reading.platform or "claude_api"
        platform = own if own.startswith(by_form) else by_form
    # An alias may end in a zero that the model's id lacks.
    named = (model_named(each, book) for each in (text, text.removesuffix("-0")))
    is_its_own = not {each.id for each in named if each}.isdisjoint(
        each.id for each in claim.models
    )
    if not (is_its_own and platform.startswith(by_form)):
        heading = f"an id on {platform}"
        reading.unread.append(UnreadCell(claim.models[0].id, heading, text, claim.line))
        return
    yield Statement(IDS + platform, _PROFILE.sub("", text))
