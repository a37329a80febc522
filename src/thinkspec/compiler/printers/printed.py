"""The walk of a project in one language, kept until its rules or shapes change."""

from typing import Any

from ..project import Project, digest_of_rules
from .printer import Printer
from .walk import Walk
from .walk_plan import plan_of


def printed_walk(project: Project, printer: type[Printer]) -> dict[str, Any]:
    """Return the `functions` that check, those that word `findings`, and those of `places`."""

    def printed() -> dict[str, Any]:
        walk = Walk(plan_of(project), printer)
        return {
            "functions": walk.text(),
            "findings": walk.findings(),
            "places": walk.places,
        }

    return project.cache.get([digest_of_rules(project), printer.__name__], printed)
