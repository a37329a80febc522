"""What the release notes show, as Markdown, as a page of the site and as a feed."""

from typing import Any

from ...compiler.project import Project, load_facts, once_for_each_project
from ...update.notes.launches import launch_lines, past_launches
from ...update.notes.release import release_of


@once_for_each_project
def notes_of(project: Project) -> dict[str, Any]:
    """Return the values for a template. An overlay's build has an entry of its own on top."""
    catalog, releases = project.catalog, dict(project.spec.changes)
    if project.spec.version.is_overlaid:
        base = load_facts(project.base, cache=project.cache)[1]
        date = max(
            [
                f"{catalog.facts_date}-01"[:10],
                *(each.date for each in releases.values()),
            ]
        )
        releases = {catalog.version: release_of(base, catalog, date)} | releases
    return {
        "releases": releases,
        "launches": past_launches(catalog),
        "launch_lines": launch_lines,
    }
