"""The outputs of `thinkspec generate`. Each target turns a project into files."""

from ..project import Project
from . import (
    capabilities_json,
    docs,
    javascript,
    jsonschema,
    python,
    python_types,
    site,
)

TARGETS = (python, python_types, javascript, jsonschema, capabilities_json, docs)


def render_all(project: Project) -> dict[str, str]:
    """Return the text of every output file by its path."""
    files = {
        path: text for each in TARGETS for path, text in each.render(project).items()
    }
    return dict(sorted((files | site.render(project, files)).items()))
