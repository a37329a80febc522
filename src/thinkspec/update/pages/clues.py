"""What helps a person to settle a fact: the previous model's value, and the likeliest sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import READS, fact_sheet
from ..claims import Reading
from ..importing.draft import previous_model
from ..importing.proposals import Quote
from .phrases import Phrasebook

_MOST_QUOTES = 3


def previous_value(
    catalog: Catalog, model_id: str, path: str
) -> tuple[str | None, Any]:
    """Return the model before this one, and its value of a fact."""
    previous = previous_model(model_id, catalog)
    if not previous:
        return None, None
    if (
        path.startswith(READS)
        and (writer := path.removeprefix(READS)) in catalog.models
    ):
        return previous, catalog.can_read(previous, writer, "claude_api")
    return previous, fact_sheet(catalog, previous).get(path)


def sentences_on(
    path: str, model_id: str, readings: Sequence[Reading], book: Phrasebook
) -> list[Quote]:
    """Return the few sentences that are most likely to settle an open fact."""
    topic, scored = book.topic_of(path), []
    for reading in readings:
        for each in reading.sentences:
            is_about = model_id in each.scope
            if each.terms & topic and (is_about or not each.scope):
                is_telling = bool(
                    each.terms & ({"default"} if "default" in path else book.verdicts)
                )
                score = (
                    is_about + is_telling,
                    is_about,
                    model_id in reading.named,
                    "advice" not in each.terms,
                )
                scored.append((score, Quote(reading.file, each.line, each.text)))
    best = sorted(scored, key=lambda each: each[0], reverse=True)
    return _first_of_each(quote for _, quote in best)


def _first_of_each(quotes: Iterator[Quote]) -> list[Quote]:
    chosen: dict[str, Quote] = {}
    for each in quotes:
        chosen.setdefault(each.text, each)
    return list(chosen.values())[:_MOST_QUOTES]
