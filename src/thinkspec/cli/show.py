"""`thinkspec show`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options
from .terminal import print_json, print_table

if TYPE_CHECKING:
    from ..builder.spec.resolved.catalog import Catalog

_OVERVIEW = (
    "lifecycle.status",
    "thinking.default",
    "effort.levels",
    "output.max_tokens",
)


def chosen_catalog(
    spec: Path | None, overlays: tuple[Path, ...], rules: Path | None
) -> "Catalog":
    from ..builder.project import load_project
    from ..builder.spec.resolved.published import read_catalog

    if rules is None:
        return load_project(spec, overlays).catalog
    if spec or overlays:
        raise click.UsageError("--rules cannot go with --spec or --overlay")
    return read_catalog(rules / "capabilities.json")


@click.command()
@click.argument("models", nargs=-1, metavar="[MODEL]...")
@options.spec_option
@options.overlay_option
@options.rules_option
@options.format_option("text", "json")
def show(
    models: tuple[str, ...],
    spec: Path | None,
    overlays: tuple[Path, ...],
    rules: Path | None,
    output: str,
) -> None:
    """Show models side by side, or list them all."""
    from ..builder.spec.resolved.fact_words import label, profile, worded_sheet
    from ..builder.tables.build import chosen_models

    catalog = chosen_catalog(spec, overlays, rules)
    ids = chosen_models(catalog, models)
    sheets = {each: worded_sheet(catalog, each) for each in ids}
    if output == "json":
        print_json(
            {each: catalog.models[each].model_dump(mode="json") for each in ids}, 2
        )
    elif models:
        profiles = zip(*(profile(catalog, each) for each in ids), strict=True)
        rows = [[facts[0][1], *(words for _, _, words in facts)] for facts in profiles]
        print_table(["", *(catalog.models[each].name for each in ids)], rows)
    else:
        rows = [
            [
                each,
                ", ".join(catalog.models[each].thinking_types or ()),
                *map(sheet.__getitem__, _OVERVIEW),
            ]
            for each, sheet in sheets.items()
        ]
        print_table(
            ["Model", "Thinking types", *(label(catalog, path) for path in _OVERVIEW)],
            rows,
        )
