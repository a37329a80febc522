"""`thinkspec lint`."""

import sys
from pathlib import Path

import click

from ..compiler.project import load_project
from ..spec.problems import SpecError
from ..spec.resolved.fact_words import undocumented_facts
from .options import overlay_option, spec_option
from .terminal import FAILED, counted, say


@click.command()
@spec_option
@overlay_option
def lint(spec: Path | None, overlays: tuple[Path, ...]) -> None:
    """Report every problem of a spec, with file and line, and what each model lacks."""
    try:
        project = load_project(spec, overlays)
    except SpecError as error:
        for problem in error.problems:
            say(problem)
        say(counted(len(error.problems), "problem"))
        sys.exit(FAILED)
    catalog = project.catalog
    for notice in project.notices:
        say(f"{notice} (allowed only because the folder is read as format 1)")
    for remark in project.remarks:
        say(remark)
    for model_id in catalog.models:
        if lacking := undocumented_facts(catalog, model_id):
            say(f"{model_id}: not documented: {', '.join(lacking)}")
    models = counted(len(catalog.models), "model")
    rules = counted(len(catalog.rules), "rule")
    say(f"No problems in {models} and {rules}.")
