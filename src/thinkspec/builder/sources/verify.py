"""Compares what sources state with the spec."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from ..spec.formats.base import NOT_DOCUMENTED
from ..spec.resolved.capabilities import Capabilities
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.facts import IDS, READS, TYPES, applies, fact_sheet
from .claims import Reading, Statement
from .feature_tables import PARTIAL

# The readability tables are for this platform.
_PLATFORM = "claude_api"
# Facts that sources state in a form of their own, and the fact that each one covers.
_COVERS = {
    "binding.runs_prefix_check": "binding.prefix_check",
    "effort.supported": None,
    "thinking.supported": None,
    "thinking.always_on": None,
}


@dataclass(frozen=True)
class Difference:
    model: str | None
    fact: str
    spec: Any
    found: Any
    file: str
    line: int
    # `differs`, `missing` for a model that the spec lacks, or `unreadable`.
    kind: str = "differs"
    conflict: str | None = None
    # Where the source states part of a set, the members that one side alone lists.
    disputed: tuple[str, ...] = ()


@dataclass
class Comparison:
    checked: int = 0
    differences: list[Difference] = field(default_factory=list)
    known: list[Difference] = field(default_factory=list)
    # For each fact, the models on which no source spoke.
    uncovered: dict[str, list[str]] = field(default_factory=dict)


def compare(catalog: Catalog, readings: Iterable[Reading]) -> Comparison:
    comparer = _Comparer(catalog)
    for reading in readings:
        comparer.add(reading)
    return comparer.finish()


class _Comparer:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.sheet = cache(partial(fact_sheet, catalog))
        self.result = Comparison()
        self.covered: set[tuple[str, str | None]] = set()

    def add(self, reading: Reading) -> None:
        found: dict[tuple[Any, ...], Difference] = {}
        for cell in reading.unread:
            entry = Difference(
                cell.model,
                cell.heading,
                None,
                cell.text,
                reading.file,
                cell.line,
                "unreadable",
            )
            found[cell.model, cell.heading, cell.line, cell.text] = entry
        for claim in reading.claims:
            writers = [each.writer for each in claim.statements if each.writer]
            for model in (*claim.models, *writers):
                if not model.known and model.id not in reading.retired:
                    entry = Difference(
                        model.id,
                        "model",
                        None,
                        model.name,
                        reading.file,
                        claim.line,
                        "missing",
                    )
                    found.setdefault((model.id,), entry)
            pairs = [
                (model.id, statement)
                for model in claim.models
                for statement in claim.statements
                if model.known and (statement.writer is None or statement.writer.known)
            ]
            self.result.checked += bool(pairs)
            for model_id, statement in pairs:
                fact, held, agrees = self._check(model_id, statement)
                if not agrees:
                    entry = Difference(
                        model_id,
                        fact,
                        held,
                        statement.value,
                        reading.file,
                        claim.line,
                        conflict=self._conflict(model_id, fact, statement.value),
                        disputed=_disputed(held, statement),
                    )
                    found.setdefault((model_id, fact, claim.line), entry)
        for entry in sorted(found.values(), key=lambda each: each.line):
            (self.result.known if entry.conflict else self.result.differences).append(
                entry
            )

    def _conflict(self, model_id: str, fact: str, value: Any) -> str | None:
        for name, conflict in self.catalog.conflicts.items():
            if conflict.fact == fact and model_id in conflict.models:
                if conflict.lost.value == (NOT_DOCUMENTED if value is None else value):
                    return name
        return None

    def _check(self, model_id: str, statement: Statement) -> tuple[str, Any, bool]:
        """Return the fact's name, the spec's value, and whether the statement agrees."""
        model = self.catalog.models[model_id]
        fact, value = statement.fact, statement.value
        if writer := statement.writer:
            self.covered.add((model_id, "reads"))
            answer = self.catalog.can_read(model_id, writer.id, _PLATFORM)
            # A draft leaves open who reads it, which a "no" does not contradict.
            is_open = (
                answer is None and not self.catalog.models[writer.id].readers_documented
            )
            return READS + writer.id, answer, answer == value or (is_open and not value)
        if fact.startswith("effort.levels."):
            self.covered.add((model_id, "effort.levels"))
            levels = model.effort_levels
            has_level = None if levels is None else fact.rpartition(".")[2] in levels
            return fact, has_level, has_level == value
        self.covered.add((model_id, _COVERS.get(fact, fact)))
        held = (
            self._derived(model, fact)
            if fact in _COVERS
            else self.sheet(model_id).get(fact)
        )
        if fact.startswith(IDS):
            # Older pages have one row for both of Bedrock's endpoints.
            platform = fact.removeprefix(IDS)
            ids = [
                each
                for name, ids in model.ids.items()
                if name.startswith(platform)
                for each in ids
            ]
            return fact, held, value.lower() in ids
        if isinstance(value, list) and isinstance(held, list | tuple):
            if statement.silent_on == PARTIAL:
                return fact, held, not _disputed(held, statement)
            return fact, held, set(value) == set(held)
        if fact.startswith(TYPES) and isinstance(held, str):
            return fact, held, _blurred(held, statement) == _blurred(value, statement)
        if fact == "output.max_tokens" and model.output_limit_approximate and held:
            return fact, held, value in (held, held // 1024 * 1000)
        return fact, held, held == value

    def _derived(self, model: Capabilities, fact: str) -> bool | None:
        if fact == "binding.runs_prefix_check":
            return None if model.prefix_check is None else bool(model.prefix_check)
        if fact == "effort.supported":
            return None if model.effort_levels is None else bool(model.effort_levels)
        if (types := model.thinking_types) is None:
            return None
        can_think = [name in ("adaptive", "enabled") for name in types]
        return any(can_think) if fact == "thinking.supported" else all(can_think)

    def finish(self) -> Comparison:
        for model_id, model in self.catalog.models.items():
            paths = (
                "reads" if path.startswith("reads.") else path
                for path, value in self.sheet(model_id).items()
                if value is not None
                and applies(model, path)
                and path.partition(".")[0] in model.sources
            )
            for path in dict.fromkeys(paths):
                if (model_id, path) not in self.covered:
                    self.result.uncovered.setdefault(path, []).append(model_id)
        return self.result


def _disputed(held: Any, statement: Statement) -> tuple[str, ...]:
    if statement.silent_on != PARTIAL or not isinstance(held, list | tuple):
        return ()
    return tuple(sorted({*statement.value} - {*held} | statement.lacks & {*held}))


def _blurred(support: str, statement: Statement) -> str:
    if "deprecation" in statement.silent_on:
        support = support.replace("deprecated", "accepted")
    return support.partition(" up to ")[0] if "cap" in statement.silent_on else support
