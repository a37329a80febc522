"""Drafts the file of a model from what sources state about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from ...spec.attributes import NOT_DOCUMENTED
from ...spec.loading.load import family_of
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import IDS, READS, TYPES, fact_sheet
from ..claims import UnreadCell
from ..pages.model_names import NamedModel, version_of
from .stated_values import StatedValues, in_a_file
from .yaml_text import yaml_text

_HEADER = """\
# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
# Replace each not_documented that a source states, and add that source to its section.
# A sibling's value is only a hint: a model can refuse what the last of its line took.
"""
# These cannot be undocumented: leaving one out means that there is no such exception.
_EXCEPTIONS = ("reads.member_of", "reads.groups")


@dataclass
class Draft:
    """What is known of a model that the spec lacks."""

    model: NamedModel
    stated: StatedValues
    # What could not be read, which may name values that we lack.
    unread: list[UnreadCell] = field(default_factory=list)


def write_draft(draft: Draft, model_ids: set[str]) -> tuple[str, list[str]]:
    """Return the text of the model's file, and the facts that are left to look up."""
    stated, catalog = draft.stated, draft.stated.catalog
    values = stated.settled(draft.model.id, model_ids)
    if any(each.names_a_new_level for each in draft.unread):
        values.pop("effort.levels", None)
    sibling = previous_model(draft.model.id, catalog)
    hints = fact_sheet(catalog, sibling) if sibling else {}
    lines, missing = [f"name: {yaml_text(draft.model.name)}"], []
    for section, group in groupby(_paths(catalog, values), _section_of):
        paths, above = list(group), [section]
        sources = {
            path: stated.sources_of(path)
            for path in paths
            if values.get(path) is not None
        }
        cited = list(dict.fromkeys(each for ids in sources.values() for each in ids))
        lines += [
            "",
            f"{section}:",
            f"  source: {yaml_text(cited if cited[1:] else (*cited, NOT_DOCUMENTED)[0])}",
        ]
        for path in paths:
            *parents, key = path.split(".")
            if parents[1:] and parents != above:
                lines.append(f"  {parents[1]}:")
            above, start = parents, "  " * len(parents)
            hint = (
                None if hints.get(path) is None else yaml_text(in_a_file(path, hints))
            )
            entry = catalog.facts.models.get(path)
            is_exception = path in _EXCEPTIONS or (entry and entry.default is not None)
            if path == "thinking.effort_locked":
                lines += [f"{start}other_types: {NOT_DOCUMENTED}"] * bool(draft.unread)
            elif values.get(path) is not None and (values[path] or not is_exception):
                credit = f"  # {', '.join(sources[path])}" if cited[1:] else ""
                lines.append(
                    f"{start}{key}: {yaml_text(in_a_file(path, values))}{credit}"
                )
            elif not is_exception:
                lines.append(
                    f"{start}{key}: {NOT_DOCUMENTED}"
                    + (f"  # {sibling}: {hint}" if hint else "")
                )
                missing.append(path)
            if is_exception and hints.get(path) not in (None, False, [], "none"):
                lines.append(f"{start}# {key} of {sibling}: {hint}")
            if is_exception and stated.values.get(path) not in (None, values.get(path)):
                missing.append(f"{path} (add its new values to the shapes first)")
    return _HEADER + "\n".join(lines) + "\n", missing + list(_doubts(values))


def _paths(catalog: Catalog, values: dict[str, Any]) -> list[str]:
    """List the keys of a file, those of one section together."""
    paths = [IDS + platform for platform in catalog.platforms]
    for path in catalog.facts.models:
        if path == "reads.others":
            paths += [each for each in values if each.startswith(READS)]
        if f"{path}." not in (IDS, TYPES):
            paths.append(path)
        if path == "thinking.default":
            paths += [TYPES + name for name in catalog.thinking_types]
    sections = list(dict.fromkeys(map(_section_of, paths)))
    return sorted(paths, key=lambda path: sections.index(_section_of(path)))


def _section_of(path: str) -> str:
    return path.partition(".")[0]


def _doubts(values: dict[str, Any]) -> Iterator[str]:
    if any(path.startswith(READS) for path in values):
        yield "reads.models (the table covers only claude_api)"
    if values.get("binding.prefix_check") == "new_accounts":
        yield "binding.prefix_check (new_accounts or all_accounts)"


def previous_model(model_id: str, catalog: Catalog) -> str | None:
    """Return the last model of the same line before this one, or else the last of any line."""
    version = version_of(model_id)
    others = [each for each in catalog.models if each != model_id]
    earlier = [each for each in others if not version or version_of(each) < version]
    line = [each for each in earlier if family_of(each) == family_of(model_id)]
    return next(iter(line or earlier or others), None)
