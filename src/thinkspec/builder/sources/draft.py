"""Drafts the file of a model from what sources state about it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..spec.formats.base import NOT_DOCUMENTED
from ..spec.loading.load import family_of
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.facts import IDS, READS, TYPES, fact_sheet
from .claims import Statement
from .feature_tables import PARTIAL
from .model_names import NamedModel

_HEADER = """\
# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
# Replace each not_documented that a source states, and add that source to its section.
# A sibling's value is only a hint: a model can refuse what the last of its line took.
"""
# These cannot be undocumented: leaving one out means that there is no such exception.
_EXCEPTIONS = (
    "reads.member_of",
    "reads.groups",
)
_YAML_WORDS = ("true", "false", "null", "yes", "no", "on", "off")


@dataclass
class Draft:
    """What is known of a model that the spec lacks."""

    model: NamedModel
    values: dict[str, Any] = field(default_factory=dict)
    sources: dict[str, list[str]] = field(default_factory=dict)
    # The headings over what could not be read, which may name values that we lack.
    unread: list[str] = field(default_factory=list)
    _vagueness: dict[str, int] = field(default_factory=dict)

    def add(self, statement: Statement, source: str) -> None:
        """Take in a statement. A later one wins, unless it says less."""
        fact, value = statement.fact, statement.value
        if statement.writer:
            fact = READS + statement.writer.id
            value = ["claude_api"] if value else "none"
        elif fact.startswith(IDS):
            value = list(dict.fromkeys([*self.values.get(fact, ()), value.lower()]))
        elif statement.silent_on == PARTIAL:
            value = list(dict.fromkeys([*self.values.get(fact, ()), *value]))
        elif fact == "binding.runs_prefix_check":
            fact, value = "binding.prefix_check", "new_accounts"
        if len(statement.silent_on) <= self._vagueness.get(
            fact, len(statement.silent_on)
        ):
            self.values[fact] = value
            self._vagueness[fact] = len(statement.silent_on)
        cited = self.sources.setdefault(fact.partition(".")[0], [])
        if source not in cited:
            cited.append(source)


def write_draft(
    draft: Draft, catalog: Catalog, model_ids: set[str], default_source: str
) -> tuple[str, list[str]]:
    """Return the text of the model's file, and the facts that are left to look up."""
    values = _stated_values(draft, catalog, model_ids)
    sibling = _sibling(draft.model.id, catalog)
    hints = fact_sheet(catalog, sibling) if sibling else {}
    paths = [IDS + platform for platform in catalog.platforms]
    for path in catalog.facts.models:
        if f"{path}." in (IDS, TYPES):
            continue
        paths += (
            [each for each in values if each.startswith(READS)]
            if path == "reads.others"
            else []
        )
        paths += [path]
        paths += (
            [TYPES + name for name in catalog.thinking_types]
            if path == "thinking.default"
            else []
        )
    sections = list(dict.fromkeys(path.partition(".")[0] for path in paths))
    paths.sort(key=lambda path: sections.index(path.partition(".")[0]))
    lines, missing, above = [f"name: {yaml_text(draft.model.name)}"], [], [""]
    for path in paths:
        *parents, key = path.split(".")
        if parents[0] != above[0]:
            cited = draft.sources.get(parents[0], [default_source])
            lines += [
                "",
                f"{parents[0]}:",
                f"  source: {yaml_text(cited if cited[1:] else cited[0])}",
            ]
        if parents[1:] and parents != above:
            lines.append(f"  {parents[1]}:")
        above, indent = parents, "  " * len(parents)
        hint = _hint(sibling, path, hints.get(path))
        if path == "thinking.effort_locked":
            if draft.unread:
                lines.append(f"{indent}other_types: {NOT_DOCUMENTED}")
            for name in hints.get(path, ()):
                lines.append(
                    f"{indent}# {sibling} has effort_locked: true under types.{name}"
                )
        elif path in _EXCEPTIONS or _has_default(catalog, path):
            if stated := _declared(catalog, path, values.get(path)):
                lines.append(f"{indent}{key}: {_written(path, stated)}")
            if stated != (values.get(path) or None):
                missing.append(f"{path} (add its new values to the shapes first)")
            if hint and hints[path] and hints[path] != "none":
                lines.append(f"{indent}# {key}{hint.replace('  #', ' of', 1)}")
        elif values.get(path) is not None:
            lines.append(f"{indent}{key}: {_written(path, values[path])}")
        else:
            lines.append(f"{indent}{key}: {NOT_DOCUMENTED}{hint}")
            missing.append(path)
    return _HEADER + "\n".join(lines) + "\n", missing + list(_doubts(values))


def _has_default(catalog: Catalog, path: str) -> bool:
    return (
        path in catalog.facts.models and catalog.facts.models[path].default is not None
    )


def _declared(catalog: Catalog, path: str, value: Any) -> Any:
    """Leave out of a set what its shape lacks, so that the draft still generates."""
    entry = catalog.facts.models.get(path)
    if value and entry and (shape := catalog.shapes.get(str(entry.values))):
        value = [each for each in value if each in shape.variants]
    return value or None


def _stated_values(
    draft: Draft, catalog: Catalog, model_ids: set[str]
) -> dict[str, Any]:
    values = {
        path: value
        for path, value in draft.values.items()
        if not path.startswith(READS)
        or path.removeprefix(READS) in model_ids - {draft.model.id}
    }
    levels = {level: values.get(f"effort.levels.{level}") for level in catalog.efforts}
    if any("effort" in heading for heading in draft.unread):
        levels = dict.fromkeys(levels)
    if values.get("effort.supported") is False:
        values["effort.levels"] = []
    elif None not in levels.values():
        values["effort.levels"] = [
            level for level, supported in levels.items() if supported
        ]
    # Where sources contradict each other, the draft must still generate.
    if values.get(f"{TYPES}{values.get('thinking.default')}") == "rejected":
        del values["thinking.default"]
    if values.get("effort.default") not in values.get("effort.levels", catalog.efforts):
        values.pop("effort.default", None)
    ceiling = values.get("output.batch_max_tokens")
    if isinstance(ceiling, int) and ceiling < values.get("output.max_tokens", 0):
        del values["output.batch_max_tokens"]
    for path in [each for each in values if each.startswith(IDS)]:
        values[path] = [
            each for each in values[path] if not catalog.find_model(each)
        ] or None
    return values


def _doubts(values: dict[str, Any]) -> Iterator[str]:
    if any(path.startswith(READS) for path in values):
        yield "reads.models (the table covers only claude_api)"
    if "binding.prefix_check" in values:
        yield "binding.prefix_check (new_accounts or all_accounts)"


def _sibling(model_id: str, catalog: Catalog) -> str | None:
    """Return the newest model of the same line, or else the newest of all."""
    line = [
        each.id
        for each in catalog.models.values()
        if each.family == family_of(model_id)
    ]
    return next(iter(line or catalog.models), None)


def _hint(sibling: str | None, path: str, value: Any) -> str:
    if sibling is None or value is None:
        return ""
    return f"  # {sibling}: {_written(path, value)}"


def _written(path: str, value: Any) -> str:
    if path.startswith(TYPES) and " up to " in value:
        support, _, cap = value.partition(" up to ")
        extra = "" if support == "accepted" else f"support: {support}, "
        return f"{{{extra}max_effort: {cap}}}"
    return yaml_text(value)


def yaml_text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(yaml_text, value))}]"
    is_bare = isinstance(value, str) and value.lower() not in _YAML_WORDS
    if is_bare and re.fullmatch(
        r"[A-Za-z][\w.@-]*( [\w.-]+)*|\d{4}-\d\d-\d\d", value, re.ASCII
    ):
        return str(value)
    return json.dumps(value)
