"""What `verify` and `import` share: their sources, and how they show a proposal."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

import click

from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import in_words
from ..update.importing.given import Sources
from ..update.importing.proposals import Proposal, Quote
from ..update.pages.clues import previous_value
from . import options
from .terminal import complain, say, say_text

_WIDTH, _LONGEST_QUOTE = 100, 500


def _checked_date(_: click.Context, __: object, date: str | None) -> str | None:
    if date and not re.fullmatch(r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?", date):
        raise click.BadParameter("expected YYYY-MM-DD or YYYY-MM")
    return date


def source_options(command: options.Command) -> options.Command:
    for option in (
        click.option(
            "--date",
            callback=_checked_date,
            help="When the copies were saved. Default: from each name, or today.",
        ),
        click.option(
            "--sdk", is_flag=True, help="Read the installed anthropic package."
        ),
        click.option(
            "--all",
            "--all-sources",
            "every_page",
            is_flag=True,
            help="Fetch every page that sources.yaml names, and the launch pages that they link to.",
        ),
        click.argument("files", nargs=-1, metavar="[FILE|URL]..."),
    ):
        command = option(command)
    return command


def given_sources(given: dict[str, Any]) -> Sources:
    if not (given["files"] or given["every_page"] or given["sdk"]):
        raise click.UsageError("give a FILE or a URL, or --all, or --sdk")
    return Sources(**given)


def report_what_was_not_read(sources: Sources) -> None:
    for error in (*sources.problems, *sources.missed):
        complain(error)
    for reading in sources.readings:
        if reading.host:
            is_own = reading.kind == "probe"
            note = (
                ""
                if is_own
                else "; not known to be the platform's own, so it overrules nothing without a yes"
            )
            complain(f"{reading.file}: answered by {reading.host}{note}")
        if reading.unclear:
            complain(f"{reading.file}: no clear answer to {', '.join(reading.unclear)}")


def proposal_json(proposal: Proposal, catalog: Catalog) -> dict[str, Any]:
    return {
        "model": proposal.model.id,
        "fact": proposal.fact,
        **asdict(proposal.quote),
        "spec": proposal.check.held,
        "previous": previous_json(catalog, proposal.model.id, proposal.check.fact),
        "against": list(map(asdict, proposal.against)),
        "accepted": bool(proposal.answer),
    }


def previous_json(catalog: Catalog, model_id: str, path: str) -> dict[str, Any]:
    return dict(
        zip(("model", "value"), previous_value(catalog, model_id, path), strict=True)
    )


def by_sentence(proposals: Sequence[Proposal]) -> list[list[Proposal]]:
    """Group what one sentence proposes for one model, so that it is shown and asked once."""

    def key(each: Proposal) -> tuple[str, str, str, int, str]:
        quote = each.quote
        return (
            each.model.id,
            each.fact * bool(each.against),
            quote.file,
            quote.line,
            quote.text,
        )

    return [list(group) for _, group in groupby(sorted(proposals, key=key), key)]


def print_proposals(
    group: Sequence[Proposal], catalog: Catalog, verb: str = "proposed"
) -> None:
    for each in group:
        held = each.check.held
        now = "" if held is None else f"the spec has {in_words(held)}; "
        beside = previous_words(catalog, each.model.id, each.check.fact)
        say(
            f"{verb}: {each.model.id} {each.fact}: {in_words(each.quote.value)} ({now}{beside})"
        )
    print_quote(group[0].quote)
    for quote in group[0].against:
        say(f"  but this says {in_words(quote.value)}:")
        print_quote(quote)


def previous_words(catalog: Catalog, model_id: str, path: str) -> str:
    previous = previous_json(catalog, model_id, path)
    return f"{previous['model']}: {in_words(previous['value'])}"


def print_quote(quote: Quote) -> None:
    say(f"  {quote.file}:{quote.line}:")
    print_indented(textwrap.shorten(quote.text, _LONGEST_QUOTE, placeholder=" ..."))


def print_indented(text: str) -> None:
    indent = " " * 4
    say_text(
        textwrap.fill(
            text,
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=indent,
            break_on_hyphens=False,
            break_long_words=False,
        )
    )
