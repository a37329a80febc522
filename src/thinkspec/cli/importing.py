"""`thinkspec import`."""

import re
import sys
import textwrap
from pathlib import Path
from typing import Any

import click

from . import options
from .differences import describe
from .terminal import counted, say, say_text
from .vendor import Sources, source_options


@click.command("import")
@source_options
@click.option(
    "--spec",
    type=options.FOLDER,
    required=True,
    metavar="DIR",
    help="A spec folder or an overlay. A new folder becomes an overlay.",
)
@click.option(
    "--date", help="When the copies were saved. Default: from each name, or today."
)
@click.option("--update", is_flag=True, help="Also edit the models that the spec has.")
def import_(spec: Path, update: bool, **given: Any) -> None:
    """Draft a file for each model that the spec lacks, and keep what the sources now say."""
    from ..builder.sources.importing import Importer, overlay_header
    from ..builder.sources.passages import changes
    from ..builder.sources.verify import compare
    from ..builder.spec.loading.folders import is_overlay, spec_files, top_file
    from ..common.files import replace_file

    if given["date"] and not re.fullmatch(
        r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?", given["date"]
    ):
        raise click.BadParameter("expected YYYY-MM-DD or YYYY-MM", param_hint="--date")
    sources = Sources(**given)
    sources.read(spec if spec.is_dir() and any(spec_files(spec)) else None)
    known, written = set(sources.book.catalog.models), set[Path]()
    for reading in sources.readings:
        if reading.unclear:
            say(f"{reading.file}: no clear answer to {', '.join(reading.unclear)}")
        kept = sources.kept.text("pages", reading.slug)
        if kept and (unread := changes(reading, kept).new):
            lines = ", ".join(str(each.line) for each in unread[:20])
            say(
                f"{reading.file}: read {counted(len(unread), 'changed passage')} yourself, at line {lines}"
            )

    def take(step: Any, *arguments: Any) -> None:
        importer = Importer(spec, sources.book, sources.kept, sources.readings)
        if not (files := step(importer, *arguments)):
            return
        if top_file(spec, "spec") is None and is_overlay(spec):
            replace_file(spec / "spec.yaml", overlay_header())
        for path, data in files.items():
            replace_file(path, data)
            if path in importer.drafts:
                say(f"drafted {path}")
                _say_list("left to look up", importer.drafts[path])
            elif path in importer.updates:
                say(f"updated {path}")
                _say_list("changed", importer.updates[path])
            elif path not in written:
                say(f"wrote {path}")
            written.add(path)
        sources.read(spec)

    if update:
        take(Importer.effort_levels, is_overlay(spec))
    take(Importer.models, sources.news)
    take(Importer.edits, lambda model: update or model not in known)
    take(Importer.copies)
    if sources.book.catalog.models.keys() == known:
        say("No new model.")
    probes = sources.kept.readings(sources.book, "probe-")
    for difference in compare(
        sources.book.catalog, sources.readings, probes
    ).differences:
        say(f"to settle: {describe(difference)}")
    sys.exit(sources.status)


def _say_list(label: str, items: list[str]) -> None:
    if items:
        text = f"{label}: {', '.join(items)}"
        say_text(textwrap.fill(text, 88, initial_indent="  ", subsequent_indent="    "))
