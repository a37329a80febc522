"""`thinkspec generate` and `thinkspec lint`."""

import sys
from pathlib import Path

import click

from .options import FOLDER, overlay_option, spec_option
from .terminal import FAILED, counted, say


@click.command()
@spec_option
@overlay_option
@click.option(
    "--out", type=FOLDER, default="generated", show_default=True, metavar="DIR"
)
@click.option(
    "--check", is_flag=True, help="Write nothing; fail if --out is out of date."
)
def generate(
    spec: Path | None, overlays: tuple[Path, ...], out: Path, check: bool
) -> None:
    """Render validators, types, tables and the site from a spec."""
    from ..builder.output import find_drift, write_output
    from ..builder.project import load_project
    from ..builder.targets import render_all

    files = render_all(load_project(spec, overlays))
    if not check:
        done = write_output(files, out)
        written = counted(len(done.changed) + len(done.missing), "file")
        say(f"{out}: {written} written, {len(done.leftover)} removed")
    drift = find_drift(files, out)
    for state, names in vars(drift).items():
        for name in names:
            say(f"{state}: {out / name}")
    if not check:
        if drift.leftover:
            say("thinkspec did not write the leftover files, so it kept them.")
    elif drift:
        say(f"{out} is out of date; run thinkspec generate.")
        sys.exit(FAILED)
    else:
        say(f"{out} is up to date.")


@click.command()
@spec_option
@overlay_option
def lint(spec: Path | None, overlays: tuple[Path, ...]) -> None:
    """Report every problem of a spec, with file and line, and what each model lacks."""
    from ..builder.project import load_project
    from ..builder.spec.problems import SpecError
    from ..builder.spec.resolved.fact_words import undocumented_facts

    try:
        project = load_project(spec, overlays)
    except SpecError as error:
        for problem in error.problems:
            say(problem)
        say(counted(len(error.problems), "problem"))
        sys.exit(FAILED)
    catalog = project.catalog
    for notice in project.notices:
        say(f"{notice} (format 1 allows this; format 2 does not)")
    for model_id in catalog.models:
        if lacking := undocumented_facts(catalog, model_id):
            say(f"{model_id}: not documented: {', '.join(lacking)}")
    models = counted(len(catalog.models), "model")
    rules = counted(len(catalog.rules), "rule")
    say(f"No problems in {models} and {rules}.")
