"""`thinkspec verify` and `thinkspec import`."""

import re
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..common.errors import InputError
from . import options
from .terminal import (
    FAILED,
    FINE,
    UNUSABLE,
    complain,
    counted,
    print_json,
    say,
    say_text,
)

if TYPE_CHECKING:
    from ..builder.sources.claims import Reading
    from ..builder.sources.phrases import Phrasebook
    from ..builder.sources.sdk import SdkNews
    from ..builder.sources.verify import Comparison, Difference


def _phrasebook(spec: Path | None, overlays: tuple[Path, ...]) -> "Phrasebook":
    from ..builder.project import load_facts
    from ..builder.sources.phrases import Phrasebook

    loaded, catalog = load_facts(spec, overlays)
    return Phrasebook(loaded.wordings.values(), catalog, loaded.shapes)


def _source_options(command: options.Command) -> options.Command:
    for option in (
        click.option(
            "--sdk", is_flag=True, help="Read the installed anthropic package."
        ),
        click.option(
            "--all",
            "--all-sources",
            "every_page",
            is_flag=True,
            help="Fetch every page that sources.yaml names.",
        ),
        click.argument("files", nargs=-1, metavar="[FILE|URL]..."),
    ):
        command = option(command)
    return command


def _read(
    book: "Phrasebook", files: tuple[str, ...], every_page: bool, sdk: bool
) -> tuple[list["Reading"], "SdkNews | None", int]:
    """Under --all, a page that cannot be had is reported and the others are still read."""
    from ..builder.sources.fetching import page_urls
    from ..builder.sources.sdk import read_sdk
    from ..builder.sources.sources import NoTable, read_source

    if not (files or every_page or sdk):
        raise click.UsageError("give a FILE or a URL, or --all, or --sdk")
    readings, status = [read_source(file, book) for file in files], FINE
    for url in page_urls(book.catalog) if every_page else ():
        try:
            readings.append(read_source(url, book))
        except InputError as error:
            complain(error)
            status = status if isinstance(error, NoTable) else UNUSABLE
    if every_page and not readings:
        raise InputError("none of the pages holds a capability table")
    news = read_sdk(book) if sdk else None
    return readings + ([news.reading] if news else []), news, status


@click.command()
@_source_options
@options.spec_option
@options.overlay_option
@options.format_option("text", "json")
def verify(
    spec: Path | None, overlays: tuple[Path, ...], output: str, **sources: Any
) -> None:
    """Compare docs pages (Markdown or HTML), Models API replies or the SDK with the spec."""
    from ..builder.sources.verify import Difference, compare

    book = _phrasebook(spec, overlays)
    readings, news, status = _read(book, **sources)
    result = compare(book.catalog, readings)
    for what, name in news.lacking() if news else ():
        missing = Difference(None, what, None, name, readings[-1].file, 1, "missing")
        result.differences.append(missing)
    if output == "json":
        print_json(asdict(result))
    else:
        for difference in (*result.differences, *result.known):
            say(_describe(difference))
        for reading in readings:
            if lines := ", ".join(map(str, reading.passed_over)):
                say(f"{reading.file}: passed over other tables, at line {lines}")
        _print_summary(result, len(book.catalog.models))
    sys.exit(max(status, FAILED if result.differences else FINE))


def _describe(entry: "Difference") -> str:
    from ..builder.spec.resolved.fact_words import in_words

    where = f"{entry.file}:{entry.line}:"
    if entry.kind == "missing":
        what = "" if entry.model else f"the {entry.fact} "
        step = (
            "add it under shapes/"
            if what == "the value "
            else "thinkspec import drafts it"
        )
        return f"{where} {what}{entry.found} is not in the spec; {step}"
    if entry.kind == "unreadable":
        subject = f"{entry.fact} of {entry.model}" if entry.model else entry.fact
        return f"{where} cannot read {subject}: {entry.found!r}; add new words under wordings/, and a new type or level to api.yaml"
    values = f"the spec says {in_words(entry.spec)}, this says {in_words(entry.found)}"
    if entry.disputed:
        values = "; ".join(
            f"{'this' if each in entry.found else 'the spec'} alone lists {each}"
            for each in entry.disputed
        )
    known = f" (known conflict: {entry.conflict})" if entry.conflict else ""
    return f"{where} {entry.model} {entry.fact}: {values}{known}"


def _print_summary(result: "Comparison", model_count: int) -> None:
    import textwrap

    gaps = [
        (
            fact
            if len(models) == model_count
            else f"{fact} ({counted(len(models), 'model')})"
        )
        for fact, models in result.uncovered.items()
    ]
    if gaps:
        text = f"Not covered by these files: {', '.join(gaps)}."
        say_text(
            textwrap.fill(text, 88, subsequent_indent="  ", break_on_hyphens=False)
        )
    differences = counted(len(result.differences), "difference")
    say(
        f"{counted(result.checked, 'cell')} checked: {differences}, {len(result.known)} known."
    )


@click.command("import")
@_source_options
@click.option(
    "--spec",
    type=options.FOLDER,
    required=True,
    metavar="DIR",
    help="A spec folder or an overlay. A new folder becomes an overlay.",
)
@click.option(
    "--date", help="When the copies were saved. Default: from each name, or today."
)
def import_(spec: Path, date: str | None, **sources: Any) -> None:
    """Draft a file for each model that the spec lacks, and refresh its tables."""
    import textwrap

    from ..builder.sources.importing import overlay_header, plan_import
    from ..builder.sources.sources import read_source
    from ..builder.sources.verify import compare
    from ..builder.spec.loading.folders import is_overlay, spec_files, top_file
    from ..common.files import replace_file

    if date and not re.fullmatch(r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?", date):
        raise click.BadParameter("expected YYYY-MM-DD or YYYY-MM", param_hint="--date")
    is_new = not (spec.is_dir() and any(spec_files(spec)))
    book = _phrasebook(None if is_new else spec, ())
    readings, news, status = _read(book, **sources)
    plan = plan_import(readings, spec, book, date, news)
    if plan.files and top_file(spec, "spec") is None and is_overlay(spec):
        replace_file(spec / "spec.yaml", overlay_header())
    for path, data in plan.files.items():
        replace_file(path, data)
        say(f"{'drafted' if path in plan.drafts else 'wrote'} {path}")
        if missing := plan.drafts.get(path):
            text = f"left to look up: {', '.join(missing)}"
            say_text(
                textwrap.fill(text, 88, initial_indent="  ", subsequent_indent="    ")
            )
    if not plan.drafts:
        say("No new model.")
    # Existing files are never edited, so what the sources say about them is only listed.
    readings = [each for each in readings if each.file != "-" and each.slug != "sdk"]
    if plan.drafts:
        book = _phrasebook(spec, ())
        readings = [read_source(each.file, book) for each in readings]
    for difference in compare(book.catalog, readings).differences:
        say(f"to settle: {_describe(difference)}")
    sys.exit(status)
