"""`thinkspec export`."""

from pathlib import Path

import click

from ..generate.targets.litellm_map import litellm_map
from ..generate.writing import NOTICE
from . import options
from .show import chosen_catalog
from .terminal import print_json


@click.command()
@click.argument(
    "form", type=click.Choice(("capabilities", "litellm"), case_sensitive=False)
)
@options.spec_option
@options.overlay_option
@options.rules_option
def export(
    form: str, spec: Path | None, overlays: tuple[Path, ...], rules: Path | None
) -> None:
    """Print the spec as JSON: as capabilities.json, or for litellm.register_model."""
    catalog = chosen_catalog(spec, overlays, rules)
    if form == "litellm":
        print_json(litellm_map(catalog), 2)
    else:
        print_json({"$comment": NOTICE, **catalog.model_dump(mode="json")}, 2)
