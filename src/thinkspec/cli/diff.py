"""`thinkspec diff`."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from ..compiler.project import load_facts
from ..generate.tables.formats import Grid, markdown_grid, markdown_text
from ..spec.formats.changes_file import Launch
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import in_words
from ..spec.resolved.published import read_catalog
from ..update.diff import Change, diff_catalogs
from ..update.notes.launches import launch_lines, launch_of
from . import options
from .terminal import FAILED, FINE, counted, print_json, say, say_text

_WARNING = "can reject a request that was accepted"


@click.command()
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@options.format_option("text", "markdown", "json")
def diff(old: Path, new: Path, output: str) -> None:
    """Say what changed between two spec folders or capabilities.json files."""
    before, after = _catalog(old), _catalog(new)
    changes = diff_catalogs(before, after)
    launches = [
        launch_of(after, each) for each in after.models if each not in before.models
    ]
    breaking = sum(change.breaking for change in changes)
    summary = (
        f"{counted(len(changes), 'change')}; {breaking} {_WARNING}."
        if changes
        else "No changes."
    )
    if output == "json":
        listed = {"changes": list(map(asdict, changes)), "breaking": breaking}
        print_json(listed | {"launches": [each.model_dump() for each in launches]})
    elif output == "markdown":
        parts = [summary, *([_markdown(changes)] if changes else [])]
        say_text("\n\n".join([*parts, *map(_launch_in_markdown, launches)]))
    else:
        for change in changes:
            say(f"{'!' if change.breaking else ' '} {': '.join(_words(change))}")
        for launch in launches:
            say("", f"{launch.name} is new.")
            for heading, lines in launch_lines(launch):
                say(f"  {heading}:", *(f"    {each}" for each in lines))
            say()
        say(summary + (" Those are marked with !." if breaking else ""))
    sys.exit(FAILED if changes else FINE)


def _catalog(path: Path) -> Catalog:
    if (path / "capabilities.json").is_file():
        return read_catalog(path / "capabilities.json")
    return load_facts(path)[1] if path.is_dir() else read_catalog(path)


def _words(change: Change) -> tuple[str, str]:
    subject = " ".join(
        filter(None, (change.subject.replace("_", " "), change.id, change.fact))
    )
    subject += f" on {', '.join(change.platforms)}" if change.platforms else ""
    if change.kind != "changed":
        return subject, change.kind
    old, new = (
        "not listed" if value is None and ".models." in subject else in_words(value)
        for value in (change.old, change.new)
    )
    return subject, f"{old} → {new}"


def _markdown(changes: list[Change]) -> str:
    ordered = sorted(changes, key=lambda change: not change.breaking)
    rows = [
        [*_words(change), f"⚠️ {_WARNING}" if change.breaking else ""]
        for change in ordered
    ]
    return markdown_grid(Grid("", ["What", "Change", "Effect"], rows)).rstrip()


def _launch_in_markdown(launch: Launch) -> str:
    parts = (
        "\n".join(
            [
                f"{markdown_text(heading)}:\n",
                *(f"- {markdown_text(each)}" for each in lines),
            ]
        )
        for heading, lines in launch_lines(launch)
    )
    return "\n\n".join([f"**{markdown_text(launch.name)} is new.**", *parts])
