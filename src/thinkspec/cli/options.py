"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ..common.rules_package import toolkit_of

Command = TypeVar("Command", bound=Callable[..., Any])

FOLDER = click.Path(file_okay=False, path_type=Path)

spec_option = click.option(
    "--spec",
    type=FOLDER,
    metavar="DIR",
    help="A spec folder. Default: the bundled one.",
)
overlay_option = click.option(
    "--overlay",
    "overlays",
    type=FOLDER,
    multiple=True,
    metavar="DIR",
    help="A folder of changes to lay over the spec. Repeatable.",
)
rules_option = click.option(
    "--rules",
    type=FOLDER,
    metavar="DIR",
    help="Use the rules in this --out folder of generate.",
)
ignore_option = click.option(
    "--ignore", multiple=True, metavar="RULE", help="Leave a rule out. Repeatable."
)
strict_option = click.option(
    "--strict", is_flag=True, help="Fail on warnings and unknown models too."
)
files_argument = click.argument("files", nargs=-1, required=True, metavar="FILE...")


def format_option(*formats: str) -> Callable[[Command], Command]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option(
        "--format", "output", type=choice, default=formats[0], show_default=True
    )


def context_options(command: Command) -> Command:
    """Add the flags that mirror the keyword arguments of `validate`."""
    for option in (
        click.option("--model", help="Replaces the body's model, as for an ARN."),
        click.option("--api-version", help="The anthropic-version header."),
        click.option(
            "--betas-unknown",
            is_flag=True,
            help="The betas were not recorded, so a feature that needs one only warns.",
        ),
        click.option(
            "--beta",
            "--betas",
            "betas",
            multiple=True,
            metavar="NAME",
            help="An anthropic-beta value. Repeat it, or use commas.",
        ),
        click.option(
            "--endpoint", help="messages (default), count_tokens, batches or converse."
        ),
        click.option(
            "--platform", help="claude_api (default), bedrock, vertex, foundry, ..."
        ),
    ):
        command = option(command)
    return command


def given_context(rules: Any, flags: dict[str, Any]) -> dict[str, Any]:
    """Return the context that the flags set. It wins over what a log recorded."""
    if flags.pop("betas_unknown"):
        if flags["betas"]:
            raise click.UsageError("--betas-unknown cannot go with --beta")
        context: dict[str, Any] = {"betas": None}
    else:
        context = {}
    context |= {name: value for name, value in flags.items() if value}
    if "model" in context:
        context["model"] = id_of_short_name(rules, context["model"]) or context["model"]
    try:
        rules.validate({}, **context)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    return context


def id_of_short_name(rules: Any, name: str) -> str | None:
    """Complete a name that people type without "claude", which no request can carry."""
    find = toolkit_of(rules).find
    return None if find(name)[0].id else find(f"claude-{name}")[0].id or None


def comma_separated(values: tuple[str, ...]) -> list[str]:
    return [
        part.strip() for value in values for part in value.split(",") if part.strip()
    ]
