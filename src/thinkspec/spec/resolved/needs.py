"""Answers "can this model...?" for `supports`, `tool_version` and the site."""

import re
from collections.abc import Mapping

from ..attributes import DISPUTED
from ..formats.fact_file import NeedEntry
from ..formats.shared_files import ToolVersion
from .capabilities import ModelEntry
from .catalog import Catalog

_DATED = re.compile(r"_\d{8}$")


def versions_by_tool(catalog: Catalog) -> dict[str, list[str]]:
    """List the versions of each built-in tool that some model takes, oldest first."""
    models, versions = catalog.models.values(), dict[str, list[str]]()
    for each in sorted({v for m in models for v in getattr(m, "tool_types", ())}):
        versions.setdefault(_DATED.sub("", each), []).append(each)
    return versions


class Needs:
    def __init__(self, catalog: Catalog, tools: Mapping[str, ToolVersion]) -> None:
        self._catalog, self._tools = catalog, tools
        self._versions = versions_by_tool(catalog)
        stated = [name for name, each in catalog.facts.needs.items() if each.attribute]
        self.names = tuple(dict.fromkeys([*stated, *self._versions]))
        self.tool_names = tuple(self._versions)

    def answer(self, model: ModelEntry, name: str) -> bool | None:
        """Say whether the plain request for something is accepted; None if not documented."""
        if model.on_platform in model.unlisted_platforms:
            return False
        if name not in self._versions:
            return self._of_a_fact(model, self._catalog.facts.needs[name])
        if self.tool_version(model, name):
            return True
        refused = getattr(model, "refused_tool_types", ())
        is_refused = (
            each in refused or self._works_plainly(model, each) is False
            for each in self._versions[name]
        )
        return False if all(is_refused) else None

    def tool_version(self, model: ModelEntry, name: str) -> str | None:
        """Return the newest version that the model takes with no options."""
        taken = (each for each in self._versions[name] if each in model.tool_types)
        works = [each for each in taken if self._works_plainly(model, each)]
        is_offered = model.on_platform not in model.unlisted_platforms
        return works[-1] if works and is_offered else None

    def _works_plainly(self, model: ModelEntry, version: str) -> bool | None:
        fact = (
            self._tools[version].default_form_needs if version in self._tools else None
        )
        return getattr(model, fact, None) if fact else True

    def _of_a_fact(self, model: ModelEntry, need: NeedEntry) -> bool | None:
        owner, _, name = str(need.attribute).rpartition(".")
        platform = self._catalog.platforms.get(model.on_platform or "claude_api")
        value = getattr(platform if owner else model, name, None)
        if value is None or not need.any_of:
            return value
        wanted = {
            member
            for each in need.any_of
            for member in self._catalog.sets.get(each.partition("set.")[2], [each])
        }
        if wanted & {*(value if isinstance(value, tuple) else [value])}:
            return True
        if name == "thinking_types" and not wanted <= {*model.rejected_thinking_types}:
            return None
        return None if wanted & {*getattr(model, "disputed_efforts", ())} else False


def tool_answer(model: ModelEntry, versions: list[str]) -> bool | str | None:
    """Say whether a model takes some version of a tool, or that sources disagree."""
    if any(each in model.tool_types for each in versions):
        return True
    if any(each in getattr(model, "disputed_tool_types", ()) for each in versions):
        return DISPUTED
    return False if all(each in model.refused_tool_types for each in versions) else None
