"""`thinkspec verify`."""

import sys
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ..common.cache import Cache
from ..update.pages.news import News, news_of
from ..update.verify import Comparison, Difference, compare
from . import options, vendor
from .differences import describe
from .terminal import FAILED, FINE, UNUSABLE, counted, print_json, say, say_text

_MOST_OF_A_NEW_PAGE = 10


@click.command()
@vendor.source_options
@options.spec_option
@options.overlay_option
@click.option(
    "--strict",
    is_flag=True,
    help="Also fail on proposals, and on changed passages that bear on a fact.",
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
    sources = vendor.given_sources(given)
    sources.read(spec, overlays)
    sources.read_sentences()
    catalog, sdk = sources.book.catalog, sources.news
    result = compare(
        catalog, sources.readings, sources.kept.readings(sources.book, "probe-")
    )
    for what, name in sdk.lacking() if sdk else ():
        file = sources.readings[-1].file
        result.differences.append(
            Difference(None, what, None, name, file, 1, "missing")
        )
    news = news_of(sources, Cache.of_the_user())
    vendor.report_what_was_not_read(sources)
    if output == "json":
        print_json(
            asdict(result)
            | {
                "proposals": [
                    vendor.proposal_json(each, catalog) for each in news.proposals
                ],
                "changed": list(map(asdict, news.changed)),
                "gone": len(news.gone),
                "removed": list(map(asdict, news.gone)),
                "minor": news.minor,
                "unrecorded": news.unrecorded,
            }
        )
    else:
        for group in vendor.by_sentence(news.proposals):
            vendor.print_proposals(group, catalog)
        for line in map(describe, (*result.differences, *result.known)):
            say(line)
        _print_passages(news)
        if sdk:
            compared = ", ".join(
                counted(number, noun) for noun, number in sdk.counts.items()
            )
            say(f"{sdk.reading.file}: compared {compared}")
        if uncovered:
            _print_gaps(result, len(catalog.models))
        _print_summary(result, news)
    fails = result.differences or (
        strict and (news.proposals or news.changed or news.gone)
    )
    sys.exit(UNUSABLE if sources.problems else FAILED if fails else FINE)


def _print_passages(news: News) -> None:
    shown = dict.fromkeys(news.unrecorded, 0)
    for each in news.changed:
        if each.file in shown:
            shown[each.file] += 1
        if shown.get(each.file, 0) <= _MOST_OF_A_NEW_PAGE:
            named = f" ({', '.join(each.models)})" if each.models else ""
            say(f"{each.file}:{each.line}: changed{named}: {each.change or each.text}")
    for gone in news.gone:
        say(f"{gone.file}: gone: {gone.text or 'a passage that bore on a fact'}")
    for file, count in shown.items():
        more = f"; --format json lists all {count} passages" * (
            count > _MOST_OF_A_NEW_PAGE
        )
        say(f"{file}: no earlier copy is on record; import keeps this one{more}")


def _print_gaps(result: Comparison, model_count: int) -> None:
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


def _print_summary(result: Comparison, news: News) -> None:
    if news.proposals or news.changed or news.gone or news.minor:
        say(
            f"{counted(len(news.proposals), 'proposal')}, {counted(len(news.changed), 'passage')} "
            f"to read, {len(news.gone)} gone, {counted(news.minor, 'minor change')}."
        )
    differences = counted(len(result.differences), "difference")
    say(
        f"{counted(result.checked, 'cell')} checked: {differences}, {len(result.known)} known."
    )
