"""`thinkspec audit`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..inputs.errors import InputError
from . import options
from .check import fails, tally
from .terminal import (
    FAILED,
    FINE,
    UNUSABLE,
    coloured,
    complain,
    counted,
    print_json,
    say,
)

if TYPE_CHECKING:
    from ..analysis.audit import Summary


@click.command()
@options.files_argument
@options.context_options
@click.option("--account", help="A name for the account that sent the requests.")
@click.option(
    "--legacy-account",
    is_flag=True,
    help="The account is too old for the prefix check's default.",
)
@click.option(
    "--max-blocks", type=click.IntRange(1), help="How many thinking blocks to remember."
)
@options.rules_option
@options.ignore_option
@options.strict_option
@options.format_option("text", "json")
def audit(
    files: tuple[str, ...],
    max_blocks: int | None,
    rules: Path | None,
    ignore: tuple[str, ...],
    strict: bool,
    output: str,
    **flags: Any,
) -> None:
    """Replay logs and recordings through one ledger.

    A FILE is a JSON Lines log, a HAR file or a VCR cassette. `-` is standard input.
    """
    from ..analysis.audit import Summary, replay
    from ..inputs.exchanges import read_exchanges
    from ..inputs.recordings import recorded_exchanges
    from ..live.ledger import Ledger
    from ..live.rules_package import known_rule_ids, toolkit_of

    ledger = Ledger(max_blocks=max_blocks, rules=rules)
    ignored = known_rule_ids(ledger.rules, options.comma_separated(ignore))
    account = {
        name: value
        for name in ("account", "legacy_account")
        if (value := flags.pop(name))
    }
    context = options.given_context(ledger.rules, flags)
    reader = partial(recorded_exchanges, toolkit_of(ledger.rules).PLATFORMS)
    summary, status = Summary(), FINE
    with _progress(files, output == "text" or not sys.stdout.isatty()) as advance:
        for exchange in read_exchanges(files, reader, advance):
            try:
                if isinstance(exchange, InputError):
                    raise exchange
                results = list(
                    replay(exchange.under(context, account), ledger, ignored)
                )
            except (ValueError, TypeError) as error:
                complain(
                    error
                    if isinstance(exchange, InputError)
                    else f"{exchange.where}: {error}"
                )
                status = UNUSABLE
                continue
            for result in results:
                summary.add(result)
                if result.disagreement or fails(result.report, strict):
                    status = max(status, FAILED)
                if output == "json":
                    answer = {
                        "status": result.status,
                        "disagreement": result.disagreement,
                    }
                    print_json({"id": result.id, **result.report.to_dict(), **answer})
    if not summary.verdicts and status == FINE:
        raise InputError("no request to the Messages API was found")
    if output == "text" and summary.verdicts:
        _print_summary(summary)
    sys.exit(status)


@contextmanager
def _progress(
    files: tuple[str, ...], wanted: bool
) -> Iterator[Callable[[int], None] | None]:
    if not (wanted and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    total = (
        sum(map(os.path.getsize, files)) if all(map(os.path.isfile, files)) else None
    )
    with Progress(
        console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as progress:
        yield partial(progress.advance, progress.add_task("Auditing", total=total))


def _print_summary(summary: "Summary") -> None:
    causes = sorted(
        summary.causes.items(), key=lambda each: (each[0][0], -each[1].requests)
    )
    for (severity, rule), cause in causes:
        click.echo(f"{coloured(severity)} {rule}: {counted(cause.requests, 'request')}")
        for name, finding in cause.examples:
            say(f"  {name}\n    {finding}")
        say(f"  fix: {cause.examples[0][1].fix}\n")
    if summary.disagreements:
        say("Where the prediction and the API's answer disagree:")
        for result in summary.disagreements:
            say(f"  {result.id}: {result.disagreement}")
        if rest := summary.disagreement_count - len(summary.disagreements):
            say(f"  and {rest:,} more; --format json has them all")
        say()
    say(tally(summary.verdicts))
    if summary.answered:
        say(
            f"{counted(summary.answered, 'answer')} of the API compared: {summary.disagreement_count:,} disagree"
        )
