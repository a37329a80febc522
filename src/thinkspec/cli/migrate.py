"""`thinkspec migrate`."""

import sys
from pathlib import Path
from typing import Any

import click

from ..common.errors import InputError
from ..common.rules_package import known_rule_ids, load_rules
from ..compiler.project import load_project
from ..generate.examples.requests import case_data, probes
from ..logs.migration import Migration
from ..logs.migration_page import as_json, as_lines
from . import options
from .reading import Reading
from .show import chosen_catalog
from .terminal import FAILED, FINE, json_id, print_json, say


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--to", required=True, metavar="MODEL", help="The model to move to.")
@click.option(
    "--from",
    "source",
    metavar="MODEL",
    help="Without a FILE, the model to move from; with one, the model where it names none.",
)
@options.context_options
@options.rules_option
@options.ignore_option
@options.format_option("text", "markdown", "json")
def migrate(
    files: tuple[str, ...],
    to: str,
    source: str | None,
    rules: Path | None,
    ignore: tuple[str, ...],
    output: str,
    **flags: Any,
) -> None:
    """Say what a move to another model would break or silently change.

    A FILE is anything that `check` takes. Status 1 if anything breaks.
    """
    if not (files or source):
        raise click.UsageError("give a FILE, or --from")
    package = load_rules(rules)
    ignored = known_rule_ids(package, options.comma_separated(ignore))
    context = options.given_context(package, flags)
    source = source and _known(package, source)
    move = Migration(package, _known(package, to), ignored, source)
    reading = Reading(files, package)
    if files:
        for _ in reading.results(lambda each: move.add(each.under(context, {}))):
            pass
        if not move.requests:
            raise InputError("no request to Claude was found")
    else:
        project, platform = load_project(), context.get("platform", "claude_api")
        summaries = {name: each.summary for name, each in project.catalog.rules.items()}
        move.add_spec(probes(project), platform, summaries)
        move.add_edited_history(case_data(project, "prefix-system-changed")["fires"])
    for each in move.breaks.values():
        each.id = json_id(each.id)
    if output == "json":
        print_json(as_json(move), 2)
    else:
        say(*as_lines(move, chosen_catalog(None, (), None), output == "markdown"))
    sys.exit(max(reading.status, FAILED if move.breaks else FINE))


def _known(rules: Any, name: str) -> str:
    try:
        return str(rules.capabilities(options.id_of_short_name(rules, name) or name).id)
    except LookupError as error:
        raise InputError(str(error)) from None
