"""`capabilities.json`: the resolved spec, for programs in any language."""

from ..project import Project
from .rendering import json_file


def render(project: Project) -> dict[str, str]:
    return {"capabilities.json": json_file(project.catalog.model_dump(mode="json"))}
