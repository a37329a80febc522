"""The outputs of `thinkspec generate`."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ..compiler.project import Project


class Output(NamedTuple):
    """`module` is under `targets/`, and its `render(project)` gives each file's text by path."""

    module: str
    # How the paths of its files start.
    paths: tuple[str, ...]

    def render(self, project: "Project") -> dict[str, str]:
        # A run that the cache answers loads no target.
        target = import_module(f".targets.{self.module}", __package__)
        return dict(target.render(project))


OUTPUTS = {
    "python": Output("python", ("python/",)),
    "js": Output("javascript", ("js/",)),
    "jsonschema": Output("jsonschema", ("jsonschema/",)),
    "capabilities": Output("capabilities_json", ("capabilities.json", "cases.json")),
    "docs": Output("docs", ("docs/",)),
    "site": Output("site", ("site/",)),
}
