"""`thinkspec verify`."""

import sys
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .differences import describe
from .terminal import FAILED, FINE, counted, print_json, say, say_text
from .vendor import Sources, source_options

if TYPE_CHECKING:
    from ..builder.sources.claims import Reading
    from ..builder.sources.verify import Comparison

_LONGEST_QUOTE = 300


@click.command()
@source_options
@options.spec_option
@options.overlay_option
@click.option(
    "--strict", is_flag=True, help="Fail on passages that changed and were not read."
)
@click.option(
    "--uncovered", is_flag=True, help="List the facts on which no file spoke."
)
@options.format_option("text", "json")
def verify(
    spec: Path | None,
    overlays: tuple[Path, ...],
    strict: bool,
    uncovered: bool,
    output: str,
    **given: Any,
) -> None:
    """Compare docs pages, Models API replies, a probe's log or the SDK with the spec."""
    from ..builder.sources.verify import Difference, compare

    sources = Sources(**given)
    sources.read(spec, overlays)
    book, news = sources.book, sources.news
    result = compare(
        book.catalog, sources.readings, sources.kept.readings(book, "probe-")
    )
    for what, name in news.lacking() if news else ():
        file = sources.readings[-1].file
        result.differences.append(
            Difference(None, what, None, name, file, 1, "missing")
        )
    notes = [
        note for each in sources.readings for note in _notice(each, sources, result)
    ]
    if news:
        compared = ", ".join(
            counted(number, noun) for noun, number in news.counts.items()
        )
        notes.append(f"{news.reading.file}: compared {compared}")
    if output == "json":
        print_json(asdict(result))
    else:
        for line in (*map(describe, (*result.differences, *result.known)), *notes):
            say(line)
        if uncovered:
            _print_gaps(result, len(book.catalog.models))
        _print_summary(result)
    fails = result.differences or (strict and (result.changed or result.gone))
    sys.exit(max(sources.status, FAILED if fails else FINE))


def _notice(
    reading: "Reading", sources: Sources, result: "Comparison"
) -> Iterator[str]:
    """Add what was not read of a source to the result, and yield it in words."""
    from ..builder.sources.model_names import models_in
    from ..builder.sources.passages import changes
    from ..builder.sources.verify import ChangedPassage

    if reading.unclear:
        yield f"{reading.file}: no clear answer to {', '.join(reading.unclear)}"
    kept = sources.kept.text("pages", reading.slug) if reading.passages else ""
    found = changes(reading, kept)
    for passage in found.new:
        models = [each.id for each in models_in(passage.text, sources.book)]
        text = textwrap.shorten(passage.text, _LONGEST_QUOTE, placeholder=" ...")
        result.changed.append(ChangedPassage(reading.file, passage.line, models, text))
        if kept:
            named = f" ({', '.join(models)})" if models else ""
            yield f"{reading.file}:{passage.line}: changed and not read{named}: {text}"
    if found.new and not kept:
        unread = counted(len(found.new), "passage")
        yield f"{reading.file}: {unread} not read, and no earlier copy is on record; import keeps this one"
        if lines := ", ".join(map(str, reading.passed_over)):
            yield f"{reading.file}: passed over other tables, at line {lines}"
    if found.gone:
        result.gone += found.gone
        yield f"{reading.file}: {counted(found.gone, 'passage')} gone"


def _print_gaps(result: "Comparison", model_count: int) -> None:
    gaps = [
        (
            fact
            if len(models) == model_count
            else f"{fact} ({counted(len(models), 'model')})"
        )
        for fact, models in result.uncovered.items()
    ]
    text = f"Not covered by these files: {', '.join(gaps) or 'nothing'}."
    say_text(textwrap.fill(text, 88, subsequent_indent="  ", break_on_hyphens=False))


def _print_summary(result: "Comparison") -> None:
    if result.changed or result.gone:
        say(
            f"{counted(len(result.changed), 'passage')} changed and not read, {result.gone} gone."
        )
    differences = counted(len(result.differences), "difference")
    say(
        f"{counted(result.checked, 'cell')} checked: {differences}, {len(result.known)} known."
    )
