"""`thinkspec audit`."""

import sys
from pathlib import Path
from typing import Any

import click

from ..common.rules_package import known_rule_ids
from ..guard.advice import with_flags
from ..ledger import Ledger, SqliteStore
from ..logs.audit import Quieter, Summary, replay
from . import options
from .check import fails, tally
from .reading import Reading
from .terminal import FAILED, FINE, coloured, counted, json_id, print_json, say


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
    "--max-blocks",
    type=click.IntRange(1),
    help="Remember only so many thinking blocks. Default: all, in a temporary file.",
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

    A FILE is anything that `check` takes; responses come from logs, HAR files and VCR
    cassettes. `-` is standard input.
    """
    ledger = Ledger(SqliteStore.temporary(), max_blocks, rules)
    ignored = known_rule_ids(ledger.rules, options.comma_separated(ignore))
    account = {
        name: value
        for name in ("account", "legacy_account")
        if (value := flags.pop(name))
    }
    context = options.given_context(ledger.rules, flags)
    reading, summary, status = Reading(files, ledger.rules, "Auditing"), Summary(), FINE
    results = reading.results(
        lambda exchange: replay(exchange.under(context, account), ledger, ignored)
    )
    for result in map(Quieter(ledger.rules).quieted, results):
        for finding in result.report.findings:
            with_flags(finding)
        summary.add(result)
        if result.disagreement or fails(result.report, strict):
            status = FAILED
        if output == "json":
            answer = {
                "status": result.status,
                "disagreement": result.disagreement,
                "api_rules": result.api_rules,
                "same_reason": result.same_reason,
            }
            print_json({"id": json_id(result.id), **result.report.to_dict(), **answer})
    if output == "text" and summary.verdicts:
        _print_summary(summary)
    sys.exit(max(status, reading.status))


def _print_summary(summary: Summary) -> None:
    causes = sorted(
        summary.causes.items(), key=lambda each: (each[0][0], -each[1].requests)
    )
    for (severity, rule), cause in causes:
        click.echo(f"{coloured(severity)} {rule}: {counted(cause.requests, 'request')}")
        for name, finding in cause.examples:
            say(f"  {name}", f"    {finding}")
        say(f"  fix: {cause.examples[0][1].fix}", "")
    if summary.disagreements:
        say("Where the prediction and the API's answer disagree:")
        for result in summary.disagreements:
            say(f"  {result.id}: {result.disagreement}")
        if rest := summary.disagreement_count - len(summary.disagreements):
            say(f"  and {rest:,} more; --format json has them all")
        say()
    if summary.reasons:
        same, other, unread = (summary.reasons[each] for each in (True, False, None))
        parts = f"{same:,} for the API's reason, {other:,} for another"
        unknown = f", {unread:,} where its reason is not known" if unread else ""
        say(f"Rejected here and by the API: {parts}{unknown}")
    say(tally(summary.verdicts))
    compared = f"{counted(summary.answered, 'answer')} of the API compared"
    say(
        f"{compared}: {summary.disagreement_count:,} disagree"
        if summary.answered
        else compared
    )
