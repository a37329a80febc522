"""`thinkspec tables`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options
from .show import chosen_catalog
from .terminal import FAILED, say, say_text

if TYPE_CHECKING:
    from ..builder.spec.resolved.catalog import Catalog


@click.command()
@click.argument("names", nargs=-1, metavar="[TABLE]...")
@click.option("--table", "tables", multiple=True, help="The same as a TABLE argument.")
@click.option(
    "--model",
    "--models",
    "models",
    multiple=True,
    help="Only this model. Repeat it, or use commas.",
)
@click.option("--platform", help="The platform of the readability table.")
@options.format_option("markdown", "html", "csv")
@click.option(
    "--update",
    "targets",
    multiple=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Refresh the marked regions of a Markdown file. Repeatable.",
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
    output: str,
    targets: tuple[Path, ...],
    check: bool,
    spec: Path | None,
    overlays: tuple[Path, ...],
    rules: Path | None,
) -> None:
    """Print capability tables, or refresh them in a Markdown file.

    A TABLE is thinking, effort, display, output, restrictions, features, tools, binding,
    lifecycle, ids, readability, platforms, conflicts or rules. The default is all but the
    last three.

    \b
    For --update, mark a region with these two lines:
      <!-- thinkspec:table thinking models=ID,ID -->
      <!-- thinkspec:end -->
    """
    from ..builder.tables.build import build_table, joined
    from ..builder.tables.formats import FORMATS

    wanted = [name.lower() for name in options.comma_separated(names + tables)]
    if check and not targets:
        raise click.UsageError("--check needs --update FILE")
    if targets and (wanted or models or platform or output != "markdown"):
        raise click.UsageError(
            "repeat --update for each file; a region's marker chooses its table and models"
        )
    catalog = chosen_catalog(spec, overlays, rules)
    if targets:
        _update(targets, catalog, check)
        return
    chosen = options.comma_separated(models)
    built = [
        build_table(catalog, name, chosen, platform)
        for name in wanted or (*catalog.facts.tables, "readability")
    ]
    if output == "csv":
        built = [joined(built)]
    headed = output == "markdown" and len(built) > 1
    texts = [
        f"## {table.title}\n\n" * headed + FORMATS[output](table) for table in built
    ]
    say_text("\n".join(texts).rstrip("\n"))


def _update(targets: tuple[Path, ...], catalog: "Catalog", check: bool) -> None:
    import codecs

    from ..builder.tables.regions import updated
    from ..common.files import decode, read_bytes, replace_file
    from ..common.limits import PAGE_BYTES

    stale = {}
    for path in targets:
        old = read_bytes(path, PAGE_BYTES)
        mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
        new = mark + updated(decode(old, str(path)), str(path), catalog).encode()
        if new != old:
            stale[path] = new
    for path in targets:
        if path in stale and not check:
            replace_file(path, stale[path])
        state = (
            "is up to date"
            if path not in stale
            else "is stale" if check else "was updated"
        )
        say(f"{path} {state}")
    if check and stale:
        sys.exit(FAILED)
