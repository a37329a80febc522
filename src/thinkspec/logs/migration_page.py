"""Words a migration as one page."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ..generate.tables.formats import markdown_text
from ..spec.attributes import name_of
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import in_words
from .migration import Migration

# A heading, and under it each item with its details.
Section = tuple[str, list[list[str]]]


def as_json(move: Migration) -> dict[str, Any]:
    undocumented = move.undocumented.most_common()
    return {
        "to": move.target.id,
        "id_to_send": move.id_to_send,
        "requests": move.requests,
        "broken": move.broken,
        "already_rejected": move.already_rejected,
        "unknown_source": move.unknown_source,
        "breaks": list(map(asdict, _commonest_first(move.breaks))),
        "changes": list(map(asdict, _commonest_first(move.changes))),
        "reasoning_lost": list(map(asdict, _commonest_first(move.losses))),
        "undocumented": [{"message": text, "count": n} for text, n in undocumented],
    }


def as_lines(move: Migration, catalog: Catalog, is_markdown: bool) -> Iterator[str]:
    text = markdown_text if is_markdown else str
    yield f"{'# ' * is_markdown}Moving to {text(move.target.name)}"
    if move.id_to_send:
        yield from ("", f"Send the id {text(move.id_to_send)}.")
    if move.requests:
        yield ""
        yield f"{move.broken:,} of {move.requests:,} requests would break."
    if move.already_rejected:
        yield f"{move.already_rejected:,} are rejected already; those errors are left out."
    if move.unknown_source:
        yield f"For {move.unknown_source:,}, the present model is unknown, so silent changes are not counted; name it with --from."
    for heading, items in _sections(move, catalog):
        yield from ("", f"## {heading}", "") if is_markdown else ("", f"{heading}:")
        for first, *details in items or [["Nothing."]]:
            yield f"- {text(first)}"
            yield from (f"  {'- ' * is_markdown}{text(each)}" for each in details)


def _commonest_first(entries: dict[Any, Any]) -> list[Any]:
    return sorted(entries.values(), key=lambda each: -each.count)


def _times(count: int) -> str:
    return f" ({count:,} request{'s' * (count != 1)})" if count else ""


def _sections(move: Migration, catalog: Catalog) -> Iterator[Section]:
    facts = {name_of(key, each): each for key, each in catalog.facts.models.items()}
    breaks = []
    for each in _commonest_first(move.breaks):
        place = "" if each.id is None else f"{each.id}: "
        others = [f"Also: {message} {fix}" for message, fix in each.others.items()]
        first = each.rule + _times(each.count)
        breaks.append([first, place + each.example, f"Change: {each.fix}", *others])
    yield "What breaks", breaks
    changes = []
    for each in _commonest_first(move.changes):
        fact = facts.get(each.fact)
        values = f"{in_words(each.old)} -> {in_words(each.new)}"
        item = [f"{fact.label if fact else each.fact}: {values}{_times(each.count)}"]
        item += [fact.help] if fact and fact.help else []
        if each.fact == "default_thinking" and move.target.thinks_by_default:
            least = each.least_max_tokens
            low = f", which is as low as {least:,} here" if least else ""
            item.append(f"Thinking counts against max_tokens{low}.")
        changes.append(item)
    yield "What changes without an error", changes
    losses = []
    for each in _commonest_first(move.losses):
        writer = catalog.models.get(each.writer)
        verb = "drops" if each.documented else "is not documented to read"
        blocks = f", {each.blocks:,} blocks in all" if each.blocks else ""
        name = writer.name if writer else each.writer
        losses.append(
            [
                f"{move.target.name} {verb} the thinking of {name}{_times(each.count)}{blocks}."
            ]
        )
    yield "What a conversation under way loses", losses
    gaps = [[text + _times(count)] for text, count in move.undocumented.most_common()]
    gaps += [
        [entry.label]
        for name, entry in facts.items()
        if entry.silent_when and name in _unknown_defaults(move.target)
    ]
    yield "What is not documented, or is disputed", gaps


def _unknown_defaults(model: Any) -> list[str]:
    names = ["default_thinking", "default_display"]
    names += ["default_effort"] if model.effort_levels != () else []
    return [name for name in names if getattr(model, name, True) is None]
