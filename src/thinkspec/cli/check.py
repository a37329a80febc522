"""`thinkspec check`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

import click

from ..common.rules_package import known_rule_ids, load_rules
from . import options
from .reading import Reading
from .terminal import (
    FAILED,
    FINE,
    coloured,
    counted,
    json_id,
    print_findings,
    print_json,
    safe,
    say,
)


@click.command()
@options.files_argument
@options.context_options
@options.rules_option
@options.ignore_option
@options.strict_option
@options.format_option("text", "json")
def check(
    files: tuple[str, ...],
    rules: Path | None,
    ignore: tuple[str, ...],
    strict: bool,
    output: str,
    **flags: Any,
) -> None:
    """Validate requests.

    A FILE holds requests, a batch, a log, a recording or a curl command, as JSON, YAML or
    a Python dict, gzipped or not. `-` is standard input.
    """
    package = load_rules(rules)
    ignored = known_rule_ids(package, options.comma_separated(ignore))
    context = options.given_context(package, flags)
    verdicts: Counter[str] = Counter()
    reading, status = Reading(files, package), FINE
    for name, whole in reading.results(
        lambda exchange: exchange.under(context, {}).reports(package)
    ):
        report = whole.without(ignored)
        verdicts[report.verdict] += 1
        if fails(report, strict):
            status = max(status, FAILED)
        if output == "json":
            print_json({"id": json_id(name), **report.to_dict()})
        elif report.findings:
            click.echo(f"{safe(name)}: {coloured(report.verdict)}")
            print_findings(report.findings)
    if output == "text" and verdicts:
        say(tally(verdicts))
    sys.exit(max(status, reading.status))


def fails(report: Any, strict: bool) -> bool:
    if strict:
        return bool(report.findings) or report.verdict != "accepted"
    return bool(report.verdict == "rejected")


def tally(verdicts: Counter[str]) -> str:
    parts = ", ".join(f"{verdicts[name]:,} {name}" for name in sorted(verdicts))
    return f"{counted(verdicts.total(), 'request')}: {parts}"
