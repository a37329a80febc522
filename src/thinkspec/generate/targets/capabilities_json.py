"""The resolved spec and the rules' cases as JSON, for programs in any language."""

import json

from ...compiler.project import Project
from ..examples.requests import case_data
from ..writing import NOTICE
from .rendering import json_file


def render(project: Project) -> dict[str, str]:
    # One line for each case keeps the file short and its changes easy to see.
    cases = ",\n".join(
        f"    {json.dumps(rule)}: {json.dumps(case_data(project, rule), default=str)}"
        for rule in project.spec.cases
    )
    head = f'{{\n  "$comment": {json.dumps(NOTICE)},\n  "cases": {{\n'
    return {
        "capabilities.json": json_file(project.catalog.model_dump(mode="json")),
        "cases.json": f"{head}{cases}\n  }}\n}}\n",
    }
