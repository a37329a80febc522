"""`thinkspec tables`."""

import codecs
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from ..common.errors import InputError
from ..common.files import decode, read_bytes, read_text, replace_file
from ..common.limits import PAGE_BYTES
from ..generate.tables.build import OF_COLUMNS, build_table, joined
from ..generate.tables.choice import Choice
from ..generate.tables.formats import FORMATS, markdown_text
from ..generate.tables.regions import has_markers, updated
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import Words
from . import options
from .show import chosen_catalog
from .terminal import FAILED, FINE, UNUSABLE, complain, say, say_text


@click.command()
@click.argument("names", nargs=-1, metavar="[TABLE]...")
@click.option("--table", "tables", multiple=True, help="The same as a TABLE argument.")
@click.option(
    "--model",
    "--models",
    "models",
    multiple=True,
    help="Only these models, or `active`. Repeat it, or use commas.",
)
@click.option("--platform", help="Give each fact as it holds on this platform.")
@click.option(
    "--columns", multiple=True, metavar="FACT,...", help="Attributes of Capabilities."
)
@click.option("--lang", help="en (default), es, or a language of an overlay.")
@options.format_option("markdown", "html", "csv")
@click.option(
    "--update",
    "targets",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Refresh the marked regions of a Markdown file, or of each in a folder. Repeatable.",
)
@click.option(
    "--check", is_flag=True, help="With --update: write nothing; fail if stale."
)
@options.spec_option
@options.overlay_option
@options.rules_option
def tables(
    names: tuple[str, ...],
    tables: tuple[str, ...],
    models: tuple[str, ...],
    platform: str | None,
    columns: tuple[str, ...],
    lang: str | None,
    output: str,
    targets: tuple[Path, ...],
    check: bool,
    spec: Path | None,
    overlays: tuple[Path, ...],
    rules: Path | None,
) -> None:
    """Print capability tables, or refresh them in a Markdown file.

    A TABLE is thinking, effort, display, output, restrictions, features, tools, binding,
    lifecycle, ids, readability, edits, blocks, platforms, conflicts or rules. The default is
    all but the last five.

    \b
    For --update, mark a region with these two lines:
      <!-- thinkspec:table thinking models=ID,ID -->
      <!-- thinkspec:end -->
    """
    wanted = [name.lower() for name in options.comma_separated(names + tables)]
    if check and not targets:
        raise click.UsageError("--check needs --update FILE")
    if targets and (
        wanted or models or platform or columns or lang or output != "markdown"
    ):
        raise click.UsageError(
            "repeat --update for each file; a region's marker chooses its table and options"
        )
    catalog = chosen_catalog(spec, overlays, rules)
    if targets:
        _update(targets, catalog, check)
        return
    choice = Choice(
        options.comma_separated(models),
        platform,
        options.comma_separated(columns),
        lang and lang.lower(),
        is_for_a_page=output != "csv",
    )
    if choice.columns and wanted[1:]:
        raise click.UsageError("--columns makes one table, so name at most one")
    usual = [OF_COLUMNS] if choice.columns else [*catalog.facts.tables, "readability"]
    built = [build_table(catalog, name, choice) for name in wanted or usual]
    if output == "csv":
        built = [joined(built, Words(catalog, lang or "en"))]
    headed = output == "markdown" and len(built) > 1
    texts = [
        f"## {markdown_text(table.title)}\n\n" * headed + FORMATS[output](table)
        for table in built
    ]
    say_text("\n".join(texts).rstrip("\n"))


def _pages_in(folder: Path, problems: list[InputError]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        problems.append(InputError(f"{error.filename}: {error.strerror}"))

    for root, folders, names in os.walk(folder, onerror=note):
        folders[:] = sorted(
            each for each in folders if not each.startswith((".", "node_modules"))
        )
        for path in (
            Path(root, each) for each in sorted(names) if not each.startswith(".")
        ):
            if path.suffix.lower() in (".md", ".mdx", ".markdown"):
                yield path


def _update(targets: tuple[Path, ...], catalog: Catalog, check: bool) -> None:
    """A page of a folder that cannot be read is reported, and stops no other."""
    files: list[Path] = []
    problems: list[InputError] = []
    for target in targets:
        marked = []
        for page in _pages_in(target, problems) if target.is_dir() else ():
            try:
                marked += [page] * has_markers(read_text(page, PAGE_BYTES), str(page))
            except InputError as error:
                problems.append(error)
        if target.is_dir() and not (marked or problems):
            raise InputError(f"{target}: no Markdown file here has a marked region")
        files += marked if target.is_dir() else [target]
    stale = {}
    for path in files:
        old = read_bytes(path, PAGE_BYTES)
        mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
        new = mark + updated(decode(old, str(path)), str(path), catalog).encode()
        if new != old:
            stale[path] = new
    for path in files:
        if path in stale and not check:
            replace_file(path, stale[path])
        state = (
            "is up to date"
            if path not in stale
            else "is stale" if check else "was updated"
        )
        say(f"{path} {state}")
    for each in problems:
        complain(each)
    sys.exit(UNUSABLE if problems else FAILED if check and stale else FINE)
