"""The outputs of `thinkspec generate`. Each target turns a project into files."""

from collections.abc import Collection
from importlib import import_module
from typing import TYPE_CHECKING

from ..run import OUTPUTS

if TYPE_CHECKING:
    from ...compiler.project import Project

# The modules that render each output. They are imported only when they are to run.
_TARGETS = {
    "python": ("python", "python_types"),
    "js": ("javascript",),
    "jsonschema": ("jsonschema",),
    "capabilities": ("capabilities_json",),
    "docs": ("docs",),
    "site": ("site",),
}


def render_all(project: "Project", only: Collection[str] = OUTPUTS) -> dict[str, str]:
    """Return the text of every file of some outputs, by its path."""
    files: dict[str, str] = {}
    for output in only:
        for name in _TARGETS[output]:
            files |= import_module(f".{name}", __name__).render(project)
    return dict(sorted(files.items()))
