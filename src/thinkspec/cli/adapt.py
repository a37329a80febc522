"""`thinkspec adapt`."""

import json
import sys
from itertools import islice
from pathlib import Path
from typing import Any

import click

from ..inputs.errors import InputError
from . import options
from .terminal import FAILED, FINE, print_json, safe


@click.command()
@click.argument("file")
@click.option(
    "--to", metavar="MODEL", help="Adapt for this model, and write it into the request."
)
@options.context_options
@options.rules_option
@options.ignore_option
@options.format_option("text", "json")
def adapt(
    file: str,
    to: str | None,
    rules: Path | None,
    ignore: tuple[str, ...],
    output: str,
    **flags: Any,
) -> None:
    """Print the nearest request that a model accepts.

    The changes go to standard error; with --format json, all is in one object.
    """
    from ..inputs.exchanges import read_exchanges
    from ..live.adapt import adapt as adapt_request
    from ..live.rules_package import known_rule_ids, load_rules

    package = load_rules(rules)
    ignored = known_rule_ids(package, options.comma_separated(ignore))
    context = options.given_context(package, flags)
    if (
        to
        and "model" not in context
        and (meant := options.id_of_short_name(package, to))
    ):
        hint = f"write {meant}, or add --model {meant} if this is a deployment's name"
        raise click.BadParameter(
            f"it goes into the request as given; {hint}", param_hint="--to"
        )
    exchange, *others = islice(read_exchanges([file]), 2)
    if isinstance(exchange, InputError):
        raise exchange
    if others or exchange.is_batch:
        raise InputError(
            f"{file}: adapt takes one request, and this holds more or is a batch"
        )
    logged = {
        name: value
        for name, value in exchange.context.items()
        if not (to and name == "model")
    }
    try:
        result = adapt_request(
            exchange.request, to, package, ignore=ignored, **logged | context
        )
    except (ValueError, TypeError) as error:
        raise InputError(f"{exchange.where}: {error}") from None
    if output == "json":
        changes = [change.to_dict() for change in result.changes]
        print_json(
            {
                "request": result.request,
                "changes": changes,
                "report": result.report.to_dict(),
            }
        )
    else:
        print_json(result.request, 2)
        for change in result.changes:
            old, new = (
                "(absent)" if each is None else json.dumps(each, default=repr)
                for each in (change.old, change.new)
            )
            meaning = ", which changes its meaning" if change.changes_meaning else ""
            click.echo(
                safe(f"changed {change.path}: {old} -> {new}{meaning} [{change.rule}]"),
                err=True,
            )
        for finding in result.report.findings:
            click.echo(
                safe(f"{finding.severity} {finding} {finding.fix} [{finding.rule}]"),
                err=True,
            )
    sys.exit(FAILED if result.report.errors else FINE)
