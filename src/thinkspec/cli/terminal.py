"""Printing for people, and the exit statuses."""

import json
import sys
from collections.abc import Sequence
from typing import Any

import click

FINE, FAILED, UNUSABLE, PIPE_CLOSED = 0, 1, 2, 141

_COLOURS = {
    "error": "red",
    "rejected": "red",
    "warning": "yellow",
    "unknown": "yellow",
    "accepted": "green",
}
# Text from a file must not move the cursor or set the window's title.
_CONTROL_CHARACTERS = {
    code: f"\\x{code:02x}"
    for code in (*range(32), *range(127, 160))
    if code not in (9, 10)
}


def safe(text: object) -> str:
    return str(text).translate(_CONTROL_CHARACTERS)


def say(text: object = "") -> None:
    click.echo(safe(text))


def complain(problem: object) -> None:
    click.echo(f"thinkspec: {safe(problem)}", err=True)


def print_json(value: Any, indent: int | None = None) -> None:
    sys.stdout.write(json.dumps(value, indent=indent, default=repr) + "\n")


def coloured(word: str) -> str:
    return click.style(word, fg=_COLOURS[word], bold=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_finding(finding: Any) -> None:
    click.echo(f"  {coloured(finding.severity)} {safe(finding)} [{finding.rule}]")
    say(f"    fix: {finding.fix}")


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in header:
        table.add_column(Text(safe(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(safe(cell)) for cell in row))
    # In a pipe nothing needs to wrap, and each row stays one line for grep.
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)
