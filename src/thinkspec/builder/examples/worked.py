"""Gets the findings that the site shows, from the new rules in a process of their own."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from ...common.errors import InputError
from ..project import Project
from .probes import firing_case, probes


def worked_examples(project: Project, files: dict[str, str]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            if name.startswith("python/"):
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text, encoding="utf-8")
        task = {
            "rules": folder,
            "models": list(project.catalog.models),
            "cases": {rule: firing_case(project, rule) for rule in project.spec.cases},
            "probes": probes(project),
        }
        done = subprocess.run(
            [sys.executable, "-P", "-m", "thinkspec.builder.examples.running"],
            input=json.dumps(task, default=str),
            capture_output=True,
            encoding="utf-8",
        )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise InputError(f"the new rules fail on the spec's own cases: {cause}")
    return dict(json.loads(done.stdout))
