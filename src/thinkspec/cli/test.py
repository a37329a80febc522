"""`thinkspec test`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from . import options
from .differences import describe
from .terminal import FAILED, FINE, counted, say


@click.command()
@options.spec_option
@options.overlay_option
def test(spec: Path | None, overlays: tuple[Path, ...]) -> None:
    """Run a spec's cases and the vendor's cells against rules made from it."""
    from ..builder.examples.runnable import write_runnable
    from ..builder.project import load_project
    from ..builder.spec.loading.folders import folders_of
    from ..builder.targets import python
    from ..builder.testing.cases import case_faults, runnable_cases
    from ..builder.testing.cells import run_cells
    from ..live.rules_package import load_rules

    project = load_project(spec, overlays)
    cases, faults = runnable_cases(project), []
    with TemporaryDirectory() as folder:
        write_runnable(python.sources(project), Path(folder), project.cache)
        rules = load_rules(folder)
        for rule in cases:
            try:
                found = list(case_faults(project, rules, rule))
            except (ValueError, TypeError, IndexError) as error:
                found = [f"it cannot be run: {error}"]
            file, number = project.case_places[rule]
            faults += [f"{file}:{number}: {rule}: {each}" for each in found]
        cells = run_cells(project, rules, folders_of(spec, overlays))
    faults += [*map(describe, cells.differences), *cells.faults]
    for line in (*(f"outdated: {describe(each)}" for each in cells.outdated), *faults):
        say(line)
    if cells.differences:
        say(
            "Mend the spec, import a later copy of that page, or record the cell in conflicts.yaml."
        )
    if untested := [
        each for each in project.spec.overlaid_of("rules") if each not in cases
    ]:
        say(f"Without a case of the overlay's own: {', '.join(untested)}.")
    if left := len(project.spec.cases) - len(cases):
        say(
            f"{counted(left, 'case')} left out, on a rule or a model that an overlay changes."
        )
    say(
        f"{counted(len(cases), 'case')} and {counted(cells.checked, 'cell')}: {len(faults)} failed."
    )
    sys.exit(FAILED if faults else FINE)
