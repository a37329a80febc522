"""Gets the findings that the site shows, from the new rules in a process of their own."""

import json
import subprocess
import sys
import tempfile
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from ...common.cache import Cache, tool_version
from ...common.errors import InputError
from ...compiler.project import Project
from .requests import case_data, probes
from .runnable import write_runnable


def worked_examples(project: Project, modules: dict[str, str]) -> dict[str, Any]:
    """`modules` holds the source of each file of the rules package, by its name."""
    task = {
        "models": list(project.catalog.models),
        "cases": {rule: case_data(project, rule) for rule in project.spec.cases},
        "probes": probes(project),
    }
    text = json.dumps(task, default=str)
    inputs = [tool_version(), text, *chain.from_iterable(sorted(modules.items()))]
    return project.cache.get(inputs, partial(_run, text, modules, project.cache))


def _run(task: str, modules: dict[str, str], cache: Cache) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        write_runnable(modules, Path(folder), cache)
        done = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.running", folder],
            input=task,
            capture_output=True,
            encoding="utf-8",
        )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise InputError(f"the new rules fail on the spec's own cases: {cause}")
    return dict(json.loads(done.stdout))
