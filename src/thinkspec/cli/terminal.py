"""Printing for people, and the exit statuses."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from ..common.errors import InputError

FINE, FAILED, UNUSABLE, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141

_WIDEST_COLUMN = 60
_MOST_ALIKE = 3
_COLOURS = {
    "error": "red",
    "rejected": "red",
    "warning": "yellow",
    "unknown": "yellow",
    "accepted": "green",
}
# Text from a file must not move the cursor, set the window's title or start a line.
_CONTROL_CHARACTERS = {
    code: ascii(chr(code))[1:-1]
    for code in (*range(9), *range(10, 32), *range(127, 160), 0x2028, 0x2029)
}


def safe(text: object) -> str:
    return str(text).translate(_CONTROL_CHARACTERS)


def say(*lines: object) -> None:
    """Print each argument as exactly one line."""
    click.echo("\n".join(map(safe, lines)))


def say_text(text: str) -> None:
    """Print a text whose line breaks are ours."""
    say(*text.split("\n"))


def complain(problem: object) -> None:
    first, *others = getattr(problem, "lines", None) or [problem]
    click.echo("\n".join(map(safe, [f"thinkspec: {first}", *others])), err=True)


def print_json(
    value: Any, indent: int | None = None, name: object = None, end: str = "\n"
) -> None:
    try:
        text = json.dumps(value, indent=indent, default=repr, allow_nan=False)
    except ValueError:
        problem = "it holds NaN or Infinity, which JSON cannot express"
        raise InputError(f"{name or 'the result'}: {problem}") from None
    sys.stdout.write(text + end)


def json_id(name: Any) -> Any:
    """A log's id may be any value, even one that JSON cannot express."""
    try:
        json.dumps(name, default=repr, allow_nan=False)
    except ValueError:
        return str(name)
    return name


def coloured(word: str) -> str:
    return click.style(word, fg=_COLOURS[word], bold=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_finding(finding: Any) -> None:
    click.echo(f"  {coloured(finding.severity)} {safe(finding)} [{finding.rule}]")
    say(f"    fix: {finding.fix}")


def print_findings(findings: Sequence[Any]) -> None:
    """A fault that a long history repeats is shown a few times, and then counted."""
    totals = Counter(finding.rule for finding in findings)
    shown: Counter[str] = Counter()
    for finding in findings:
        shown[finding.rule] += 1
        if shown[finding.rule] <= _MOST_ALIKE:
            print_finding(finding)
        elif shown[finding.rule] == _MOST_ALIKE + 1:
            rest = totals[finding.rule] - _MOST_ALIKE
            say(f"  and {rest:,} more of [{finding.rule}]; --format json has them all")


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if not sys.stdout.isatty():
        return _print_unwrapped([list(map(safe, row)) for row in (header, *rows)])
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in header:
        table.add_column(Text(safe(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(safe(cell)) for cell in row))
    Console().print(table)


def _print_unwrapped(rows: list[list[str]]) -> None:
    """Keep each row on one line for grep. A long cell widens only its own row."""
    widths = [
        max((len(cell) for cell in column if len(cell) <= _WIDEST_COLUMN), default=0)
        for column in zip(*rows, strict=True)
    ]
    rows.insert(1, ["─" * width for width in widths])
    for row in rows:
        click.echo("   ".join(map(str.ljust, row, widths)).rstrip())
