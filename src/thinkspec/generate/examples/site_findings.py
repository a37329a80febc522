"""Gets the findings that the site shows, from the new rules in a process of their own."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from ...common.errors import InputError
from ...compiler.project import Project
from ..writing import write_modules
from .requests import case_data, probes


def worked_examples(project: Project, modules: dict[str, str]) -> dict[str, Any]:
    """`modules` holds the source of each file of the rules package, by its name."""
    task = {
        "models": list(project.catalog.models),
        "cases": {rule: case_data(project, rule) for rule in project.spec.cases},
        "probes": probes(project),
    }
    with tempfile.TemporaryDirectory() as folder:
        write_modules(modules, Path(folder))
        done = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.running", folder],
            input=json.dumps(task, default=str),
            capture_output=True,
            encoding="utf-8",
        )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise InputError(f"the new rules fail on the spec's own cases: {cause}")
    worked = dict(json.loads(done.stdout))
    # A made-up value in a case is no fact of a model.
    real = {name for names in project.spec.vocabularies.values() for name in names}
    fixes = (
        fix for each in worked["examples"].values() if each for fix in each["fixes"]
    )
    for entry in (*worked["refusals"], *fixes):
        entry["value"] = entry["value"] if entry["value"] in real else None
    return worked
