"""Compares what sources state with the spec."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from ..spec.attributes import DISPUTED, NOT_DOCUMENTED
from ..spec.resolved.capabilities import Capabilities
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import in_words
from ..spec.resolved.facts import IDS, READS, TYPES, applies, fact_sheet
from .claims import (
    ASSUMED,
    BY_MEMBER,
    HAS_TOOL,
    PARTIAL,
    PROBE,
    REPLY,
    UNNAMED,
    Reading,
    Statement,
)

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
    # `differs`, `missing` for a model that the spec lacks, `unreadable`, or `incomplete`.
    kind: str = "differs"
    conflict: str | None = None
    # Where the source states part of a set, the members that one side alone lists.
    disputed: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Name it for as long as the spec's value stays the same."""
        return f"{self.model} {self.fact}: {in_words(self.spec)}"


@dataclass
class Comparison:
    checked: int = 0
    differences: list[Difference] = field(default_factory=list)
    known: list[Difference] = field(default_factory=list)
    # For each fact, the models on which no source spoke.
    uncovered: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Check:
    """One statement about one model, held against the spec."""

    reading: Reading
    line: int
    model: str
    statement: Statement
    fact: str
    held: Any
    agrees: bool
    conflict: str | None

    def contradicts(self, other: "Check") -> bool:
        own, theirs = self.statement, other.statement
        if (self.model, own.platform) != (other.model, theirs.platform):
            return False
        if PARTIAL in (own.silent_on, theirs.silent_on):
            is_set = own.silent_on == PARTIAL and self.fact == other.fact
            disputed = _disputed(other.held, theirs)
            return is_set and bool(disputed) and {*disputed} <= {*own.value, *own.lacks}
        return own.contradicts(theirs)

    def outranked_by(
        self, checks: Iterable["Check"], or_equal: bool = False
    ) -> "Check | None":
        """Find a higher source that states what the spec holds, against this one."""
        for each in checks:
            own, theirs = self.reading.rank, each.reading.rank
            is_higher = theirs > own or (or_equal and theirs == own)
            if each.agrees and is_higher and each.contradicts(self):
                return each
        return None


def checks_of(catalog: Catalog, readings: Iterable[Reading]) -> list[Check]:
    comparer = Comparer(catalog)
    return [each for reading in readings for each in comparer.checks(reading)]


def compare(
    catalog: Catalog, readings: Sequence[Reading], probes: Sequence[Reading] = ()
) -> Comparison:
    """What a page says against a probe, given or kept, is a known conflict."""
    comparer = Comparer(catalog)
    measured = checks_of(
        catalog, (each for each in (*readings, *probes) if each.kind == PROBE)
    )
    retired = {model for each in readings for model in each.retired}
    for reading in readings:
        comparer.add(reading, measured, retired)
    listings = [each for each in readings if each.kind == REPLY]
    if listings and all(each.continues_after for each in listings):
        last = listings[-1]
        entry = Difference(
            None, "has_more", None, last.continues_after, last.file, 1, "incomplete"
        )
        comparer.result.differences.append(entry)
    return comparer.finish()


class Comparer:
    """Holds statements against one catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.sheet = cache(partial(fact_sheet, catalog))
        self.result = Comparison()
        self.covered: set[tuple[str, str | None]] = set()

    def checks(self, reading: Reading) -> Iterator[Check]:
        named = {model.id for claim in reading.claims for model in claim.models}
        for claim in reading.claims:
            pairs = [
                (model.id, statement)
                for model in claim.models
                for statement in claim.statements
                if {model.id, (statement.writer or model).id}
                <= self.catalog.models.keys()
            ]
            self.result.checked += bool(pairs)
            for model_id, statement in pairs:
                fact, held, agrees = self._check(model_id, statement)
                if statement.writer and statement.silent_on == UNNAMED and held is None:
                    if statement.writer.id not in named:
                        continue
                conflict = (
                    None if agrees else self._conflict(model_id, fact, statement.value)
                )
                agrees |= statement.is_hint and held is not None
                yield Check(
                    reading,
                    claim.line,
                    model_id,
                    statement,
                    fact,
                    held,
                    agrees,
                    conflict,
                )

    def add(self, reading: Reading, measured: list[Check], retired: set[str]) -> None:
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
                if not model.known and model.id not in retired:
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
        for check in self.checks(reading):
            if not (check.agrees or check.statement.is_hint):
                higher = check.outranked_by(measured)
                entry = difference_of(check, higher)
                found.setdefault((check.model, check.fact, check.line), entry)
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
        model = self.catalog.model_on(model_id, statement.platform)
        sheet = self.sheet(model_id, statement.platform)
        fact, value = statement.fact, statement.value
        if writer := statement.writer:
            self.covered.add((model_id, "reads"))
            answer: Any = self.catalog.can_read(model_id, writer.id, _PLATFORM)
            if answer is not None and not isinstance(value, bool):
                answer = self._where_read(model_id, writer.id)
            return READS + writer.id, answer, answer == value
        if (whole := fact.rpartition(".")[0]) in BY_MEMBER:
            self.covered.add((model_id, whole))
            member, members = fact.rpartition(".")[2], sheet.get(whole)
            has_it = member in members if isinstance(members, list) else None
            if value is None:
                return fact, members, members is not None
            if whole == "effort.levels" and member in model.disputed_efforts:
                # On a platform its sources disagree; for the model, no source has spoken.
                return (
                    (fact, DISPUTED, True)
                    if statement.platform
                    else (fact, None, False)
                )
            return fact, has_it, has_it == value
        if fact.startswith(ASSUMED):
            return fact, True, value
        if fact.startswith(HAS_TOOL):
            has_it = self._has_tool(sheet, fact.removeprefix(HAS_TOOL))
            return fact, has_it, has_it in (value, None) and (value or has_it is False)
        self.covered.add((model_id, _COVERS.get(fact, fact)))
        held = self._derived(model, fact) if fact in _COVERS else sheet.get(fact)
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
            return fact, held, statement.blurred(held) == statement.blurred(value)
        if fact == "output.max_tokens" and model.output_limit_approximate and held:
            return fact, held, value in (held, held // 1024 * 1000)
        return fact, held, held == value

    def _where_read(self, reader: str, writer: str) -> Any:
        platforms = self.catalog.platforms
        where = [
            each for each in platforms if self.catalog.can_read(reader, writer, each)
        ]
        return "all" if len(where) == len(platforms) else where or "none"

    def _has_tool(self, sheet: dict[str, Any], start: str) -> bool | None:
        versions = tool_versions(self.catalog, start)
        if not set(versions).isdisjoint(sheet.get("tools.accepted") or ()):
            return True
        return False if set(versions) <= set(sheet.get("tools.refused") or ()) else None

    def _derived(self, model: Capabilities, fact: str) -> bool | None:
        if fact == "binding.runs_prefix_check":
            return None if model.prefix_check is None else bool(model.prefix_check)
        if fact == "effort.supported":
            return None if model.effort_levels is None else bool(model.effort_levels)
        if (types := model.thinking_types) is None:
            return None
        can_think = [name in self.catalog.thinking_on for name in types]
        return any(can_think) if fact == "thinking.supported" else all(can_think)

    def finish(self) -> Comparison:
        for model_id, model in self.catalog.models.items():
            paths = (
                "reads" if path.startswith("reads.") else path
                for path, value in self.sheet(model_id).items()
                if value is not None
                and applies(self.catalog, model, path)
                and path.partition(".")[0] in model.sources
            )
            for path in dict.fromkeys(paths):
                if (model_id, path) not in self.covered:
                    self.result.uncovered.setdefault(path, []).append(model_id)
        return self.result


def tool_versions(catalog: Catalog, start: str) -> list[str]:
    return [each for each in catalog.shapes["Tool"].variants if each.startswith(start)]


def difference_of(check: Check, higher: Check | None) -> Difference:
    statement = check.statement
    return Difference(
        check.model,
        f"{check.fact} on {statement.platform}" if statement.platform else check.fact,
        check.held,
        statement.value,
        check.reading.file,
        check.line,
        conflict=check.conflict
        or (f"outranked by {higher.reading.source}" if higher else None),
        disputed=_disputed(check.held, statement),
    )


def _disputed(held: Any, statement: Statement) -> tuple[str, ...]:
    if statement.silent_on != PARTIAL or not isinstance(held, list | tuple):
        return ()
    return tuple(sorted({*statement.value} - {*held} | statement.lacks & {*held}))
