"""The page of each feature. An edit to a fact changes one, so the others are kept."""

from typing import Any, NamedTuple

from ....common.cache import digest, tool_version
from ....compiler.project import Project
from ..rendering import render_template
from .features import Features


class _Listed(NamedTuple):
    id: str
    name: str
    lifecycle: str | None


def feature_pages(
    project: Project, features: Features, ids: list[str]
) -> dict[str, str]:
    """A page is given only what its key holds, so a kept one cannot be out of date."""
    catalog = project.catalog
    frame = {
        "models": {
            name: _Listed(name, each.name, each.lifecycle)
            for name, each in catalog.models.items()
        },
        "platforms": {
            name: {"name": each.name} for name, each in catalog.platforms.items()
        },
        "conflicts": catalog.conflicts,
        "sources": catalog.sources,
    }
    values: dict[str, dict[str, Any]] = {
        f"site/features/{each.slug}.html": {
            "feature": each,
            "grid": features.grid(each.path, ids),
        }
        for each in features.all.values()
    }

    def rendered(paths: list[str]) -> dict[str, str]:
        template, shared = "site/feature.html.j2", {"root": "../", "catalog": frame}
        return {
            path: render_template(project, template, **shared, **values[path])
            for path in paths
        }

    of_all = digest([tool_version(), frame])
    inputs = {path: [of_all, repr(each)] for path, each in values.items()}
    return project.cache.get_each(inputs, rendered)
