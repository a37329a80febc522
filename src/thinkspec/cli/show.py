"""`thinkspec show`."""

from pathlib import Path

import click

from ..common import bundled
from ..compiler.project import load_project
from ..generate.tables.choice import check_platform, chosen_models
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import Words
from ..spec.resolved.published import read_catalog
from . import options
from .terminal import print_json, print_table

_OVERVIEW = (
    "lifecycle.status",
    "thinking.default",
    "effort.levels",
    "output.max_tokens",
)


def chosen_catalog(
    spec: Path | None, overlays: tuple[Path, ...], rules: Path | None
) -> Catalog:
    if spec or overlays:
        if rules:
            raise click.UsageError("--rules cannot go with --spec or --overlay")
        return load_project(spec, overlays).catalog
    return read_catalog((rules or bundled.GENERATED) / "capabilities.json")


@click.command()
@click.argument("models", nargs=-1, metavar="[MODEL]...")
@click.option("--platform", help="Show each fact as it holds on this platform.")
@options.spec_option
@options.overlay_option
@options.rules_option
@options.format_option("text", "json")
def show(
    models: tuple[str, ...],
    platform: str | None,
    spec: Path | None,
    overlays: tuple[Path, ...],
    rules: Path | None,
    output: str,
) -> None:
    """Show models side by side, or list them all."""
    catalog = chosen_catalog(spec, overlays, rules)
    check_platform(catalog, platform)
    ids = chosen_models(catalog, models, platform)
    platform = platform or _implied_platform(catalog, models)
    words = Words(catalog)
    if output == "json":
        print_json(
            {
                each: catalog.model_on(each, platform).model_dump(mode="json")
                for each in ids
            },
            2,
        )
    elif models:
        profiles = zip(*(words.profile(each, platform) for each in ids), strict=True)
        rows = [[facts[0][0], *(text for _, text in facts)] for facts in profiles]
        print_table(["", *(catalog.models[each].name for each in ids)], rows)
    else:
        rows = [
            [
                each,
                ", ".join(catalog.model_on(each, platform).thinking_types or ()),
                *map(words.sheet(each, platform).__getitem__, _OVERVIEW),
            ]
            for each in ids
        ]
        print_table(
            ["Model", "Thinking types", *map(words.label, _OVERVIEW)],
            rows,
        )


def _implied_platform(catalog: Catalog, names: tuple[str, ...]) -> str | None:
    """Return the cloud whose ids all the names are."""
    for platform, facts in catalog.platforms.items() if names else ():
        if all(any(mark in name.lower() for mark in facts.id_marks) for name in names):
            return platform
    return None
