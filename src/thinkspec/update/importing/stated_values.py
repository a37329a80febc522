"""Gathers what several sources state about one model into the values of its facts."""

from dataclasses import dataclass, field
from typing import Any

from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import IDS, READS, TYPES
from ..claims import ASSUMED, BY_MEMBER, HAS_TOOL, PARTIAL, PROBE, Reading, Statement
from ..verify import tool_versions

# Sets that share no member.
RIVALS = (
    ("tools.accepted", "tools.refused", "tools.disputed"),
    ("tools.advisors", "tools.refused_advisors"),
)


@dataclass
class StatedValues:
    """Facts by their paths. It may start from those that the spec holds."""

    catalog: Catalog
    values: dict[str, Any] = field(default_factory=dict)
    # For each fact, the sources that its value comes from.
    _sources: dict[str, list[str]] = field(default_factory=dict)
    _vagueness: dict[str, int] = field(default_factory=dict)
    # The effort levels of which a table of levels says nothing.
    _unlisted: set[str] = field(default_factory=set)

    def add(self, statement: Statement, reading: Reading) -> None:
        """Take statements in the order of their rank. A later one wins, unless it says less."""
        fact, value = statement.fact, statement.value
        if fact.startswith(HAS_TOOL):
            versions = tool_versions(self.catalog, fact.removeprefix(HAS_TOOL))
            if not value or len(versions) == 1:
                self.add(
                    Statement(
                        "tools.accepted" if value else "tools.refused",
                        versions,
                        PARTIAL,
                    ),
                    reading,
                )
            return
        if fact.startswith("effort.levels.") and value is None:
            self._unlisted.add(fact)
        elif statement.writer:
            fact = statement.path
            if isinstance(value, bool):
                value = ["claude_api"] if value else "none"
        elif fact == "binding.runs_prefix_check":
            fact, held = "binding.prefix_check", self.values.get("binding.prefix_check")
            value = (
                "none"
                if not value
                else held if held not in (None, "none") else "new_accounts"
            )
        elif fact.startswith(IDS) or statement.silent_on == PARTIAL:
            return self._add_members(statement, reading.source)
        held, vagueness = self.values.get(fact), len(statement.silent_on)
        if (
            fact.startswith(ASSUMED)
            or value is None
            or (statement.is_hint and held is not None)
        ):
            return
        if fact.startswith(TYPES) and isinstance(held, str):
            value = _with_what_it_leaves_open(statement, held)
            if (
                vagueness > self._vagueness.get(fact, vagueness)
                and reading.kind != PROBE
            ):
                return
        self.values[fact], self._vagueness[fact] = value, vagueness
        self._sources[fact] = [reading.source]

    def _add_members(self, statement: Statement, source: str) -> None:
        fact, held = statement.fact, self._members(statement.fact)
        if fact.startswith(IDS):
            new = [statement.value.lower()]
            # An id that a source has changed is now the preferred one.
            members = held + new if fact in self._sources else new + held
        else:
            members = [
                each for each in held if each not in statement.lacks
            ] + statement.value
        self.values[fact] = list(dict.fromkeys(members))
        self._sources[fact] = [*self._sources.get(fact, ()), source]
        for rival in (
            each for sets in RIVALS if fact in sets for each in sets if each != fact
        ):
            if others := self._members(rival):
                self.values[rival] = [
                    each for each in others if each not in statement.value
                ]

    def _members(self, fact: str) -> list[str]:
        return list(held) if isinstance(held := self.values.get(fact), list) else []

    def sources_of(self, path: str) -> list[str]:
        path = "effort.levels" if path == "effort.disputed" else path
        starts = (
            f"{path}.",
            "effort.supported." if path == "effort.levels" else f"{path}.",
        )
        found = (
            each
            for fact, ids in self._sources.items()
            if f"{fact}.".startswith(starts)
            for each in ids
        )
        return list(dict.fromkeys(found))

    def settled(self, model_id: str, model_ids: set[str]) -> dict[str, Any]:
        """Return values that a spec can hold; where sources contradict each other, fewer."""
        catalog = self.catalog
        values = {
            path: self._declared(path, value, model_ids)
            for path, value in self.values.items()
            if not path.startswith(READS)
            or path.removeprefix(READS) in model_ids - {model_id}
        }
        for path, names in zip(
            BY_MEMBER, (catalog.efforts, catalog.displays), strict=True
        ):
            held = values.get(path)
            has = [
                values.get(
                    f"{path}.{each}", each in held if isinstance(held, list) else None
                )
                for each in names
            ]
            answers = dict(zip(names, has, strict=True))
            unknown = [each for each in names if answers[each] is None]
            if (
                self.sources_of(path)
                and {f"{path}.{each}" for each in unknown} <= self._unlisted
            ):
                values[path] = [each for each in names if answers[each]]
                if path == "effort.levels":
                    values["effort.disputed"] = unknown + [
                        each
                        for each in values.get("effort.disputed") or ()
                        if f"{path}.{each}" not in values and not answers.get(each)
                    ]
        if values.get("effort.supported") is False:
            values["effort.levels"] = []
        if values.get(f"{TYPES}{values.get('thinking.default')}") == "rejected":
            values["thinking.default"] = None
        for path, of in ("effort.default", "effort.levels"), (
            "thinking.default_display",
            "display.values",
        ):
            if isinstance(values.get(of), list) and values.get(path) not in values[of]:
                values[path] = None
        ceiling, limit = values.get("output.batch_max_tokens"), values.get(
            "output.max_tokens"
        )
        if isinstance(ceiling, int) and isinstance(limit, int) and ceiling < limit:
            values["output.batch_max_tokens"] = None
        for path, ids in values.items():
            if path.startswith(IDS) and isinstance(ids, list):
                values[path] = [
                    each for each in ids if catalog.find_model(each) in (None, model_id)
                ] or None
        return values

    def _declared(self, path: str, value: Any, model_ids: set[str]) -> Any:
        """Leave out of a set what the spec lacks, so that the result still generates."""
        entry = self.catalog.facts.models.get(path)
        if not (entry and isinstance(value, list)):
            return value
        shape = self.catalog.shapes.get(str(entry.values))
        known = (
            shape.variants
            if shape
            else model_ids if entry.values == "models" else value
        )
        return [each for each in value if each in known]


def _with_what_it_leaves_open(statement: Statement, held: str) -> str:
    support, _, cap = str(statement.value).partition(" up to ")
    old_support, _, old_cap = held.partition(" up to ")
    if support == "rejected":
        return support
    if "deprecation" in statement.silent_on and old_support == "deprecated":
        support = old_support
    cap = old_cap if "cap" in statement.silent_on else cap
    return f"{support} up to {cap}" if cap else support


def in_a_file(path: str, values: dict[str, Any]) -> Any:
    """Give a fact's value as a model's file writes it."""
    value = values.get(path)
    if not (path.startswith(TYPES) and isinstance(value, str)):
        return value
    support, _, cap = value.partition(" up to ")
    is_locked = support != "rejected" and path.removeprefix(TYPES) in (
        values.get("thinking.effort_locked") or ()
    )
    entry = {
        "support": support != "accepted" and support,
        "max_effort": cap,
        "effort_locked": is_locked,
    }
    return (
        {key: each for key, each in entry.items() if each}
        if cap or is_locked
        else support
    )
