"""`thinkspec check`."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from ..inputs.errors import InputError
from ..inputs.exchanges import read_exchanges
from ..live.rules_package import known_rule_ids, load_rules
from . import options
from .terminal import (
    FAILED,
    FINE,
    UNUSABLE,
    coloured,
    complain,
    counted,
    print_finding,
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

    A FILE is JSON, JSON Lines or YAML, and holds requests, log lines or a Batches body.
    `-` is standard input.
    """
    package = load_rules(rules)
    ignored = known_rule_ids(package, options.comma_separated(ignore))
    context = options.given_context(package, flags)
    verdicts: Counter[str] = Counter()
    status = FINE
    for result in _results(files, package, context):
        if isinstance(result, InputError):
            complain(result)
            status = UNUSABLE
            continue
        name, report = result[0], result[1].without(ignored)
        verdicts[report.verdict] += 1
        if fails(report, strict):
            status = max(status, FAILED)
        if output == "json":
            print_json({"id": name, **report.to_dict()})
        elif report.findings:
            click.echo(f"{safe(name)}: {coloured(report.verdict)}")
            for finding in report.findings:
                print_finding(finding)
    if output == "text" and verdicts:
        say(tally(verdicts))
    sys.exit(status)


def fails(report: Any, strict: bool) -> bool:
    if strict:
        return bool(report.findings) or report.verdict != "accepted"
    return bool(report.verdict == "rejected")


def tally(verdicts: Counter[str]) -> str:
    parts = ", ".join(f"{verdicts[name]:,} {name}" for name in sorted(verdicts))
    return f"{counted(verdicts.total(), 'request')}: {parts}"


def _results(
    files: tuple[str, ...], package: Any, context: dict[str, Any]
) -> Iterator[tuple[Any, Any] | InputError]:
    for exchange in read_exchanges(files):
        if isinstance(exchange, InputError):
            yield exchange
            continue
        merged = exchange.context | context
        try:
            if exchange.is_batch:
                yield from package.validate_batch(exchange.request, **merged)
            else:
                yield exchange.id, package.validate(exchange.request, **merged)
        except (ValueError, TypeError) as error:
            yield InputError(f"{exchange.where}: {error}")
