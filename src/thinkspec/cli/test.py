"""`thinkspec test`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..common.errors import InputError
from ..common.rules_package import load_rules
from ..compiler.project import load_project
from ..generate.targets import python
from ..generate.writing import write_modules
from ..spec.loading.folders import folders_of
from ..spec.problems import allowed
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.facts import open_core_facts
from ..update.checking.cases import case_faults, changed_by_an_overlay
from ..update.checking.cells import run_cells
from . import options
from .differences import describe
from .terminal import FAILED, FINE, counted, say


@click.command()
@options.spec_option
@options.overlay_option
@click.option(
    "--ready",
    "models",
    multiple=True,
    metavar="MODEL",
    help="Also fail while this model has a core fact that is open.",
)
def test(
    spec: Path | None, overlays: tuple[Path, ...], models: tuple[str, ...]
) -> None:
    """Run a spec's cases and the vendor's statements against rules made from it."""
    project = load_project(spec, overlays)
    faults, left_out = [
        each for model in models for each in _not_ready(project.catalog, model)
    ], []
    with TemporaryDirectory() as folder:
        write_modules(python.sources(project), Path(folder))
        rules = load_rules(folder)
        for rule in project.spec.cases:
            try:
                found = list(case_faults(project, rules, rule))
            except (ValueError, TypeError, IndexError) as error:
                found = [f"it cannot be run: {error}"]
            file, number = project.case_places[rule]
            if found and (changed := changed_by_an_overlay(project, rule)):
                left_out.append(
                    f"left out: {rule}: an overlay changes {', '.join(changed)}, and {found[0]}"
                )
            else:
                faults += [f"{file}:{number}: {rule}: {each}" for each in found]
        cells = run_cells(project, rules, folders_of(spec, overlays))
    faults += [*map(describe, cells.differences), *cells.faults]
    outdated = (f"outdated: {describe(each)}" for each in cells.outdated)
    set_aside = (f"not taken by import: {describe(each)}" for each in cells.set_aside)
    for line in (*outdated, *set_aside, *left_out, *faults):
        say(line)
    if cells.differences:
        say(
            "Mend the spec, import a later copy of that page, or record the statement in conflicts.yaml."
        )
    own = project.spec.overlaid_of("cases")
    if untested := [
        each for each in project.spec.overlaid_of("rules") if each not in own
    ]:
        say(f"Without a case of the overlay's own: {', '.join(untested)}.")
    cases = counted(len(project.spec.cases) - len(left_out), "case")
    say(f"{cases} and {counted(cells.checked, 'statement')}: {len(faults)} failed.")
    sys.exit(FAILED if faults else FINE)


def _not_ready(catalog: Catalog, name: str) -> list[str]:
    if not (model := catalog.find_model(name)):
        raise InputError(f"unknown model {name!r}; {allowed(name, catalog.models)}")
    return [
        f"{model} is not ready: {each} is open"
        for each in open_core_facts(catalog, model)
    ]
