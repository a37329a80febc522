"""Holds the spec, and the rules made from it, against what its folders keep of the sources."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from ...compiler.project import Project
from ...spec.attributes import DISPUTED
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import TYPES, path_of_attribute
from ..claims import HAS_TOOL, Statement
from ..importing.stated_values import RIVALS
from ..pages.phrases import Phrasebook
from ..probing.answers import CONTROL, Answer
from ..probing.plan import Plan
from ..recorded_pages import Kept
from ..verify import Check, Difference, checks_of, compare, difference_of, tool_versions
from .stated import FILE, Cell, stated_cells


@dataclass
class CellResults:
    checked: int = 0
    differences: list[Difference] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    # Cells that a later source has overtaken, each with that source as its conflict.
    outdated: list[Difference] = field(default_factory=list)
    # Cells that import did not take, while the spec says what it said then.
    set_aside: list[Difference] = field(default_factory=list)


def run_cells(project: Project, rules: Any, folders: Sequence[Path]) -> CellResults:
    catalog, result = project.catalog, CellResults()
    readings = Kept(folders).readings(Phrasebook(project.spec, catalog))
    checks = [
        each for each in checks_of(catalog, readings) if not each.statement.is_hint
    ]
    found = compare(catalog, readings).differences
    result.differences = [each for each in found if each.kind != "differs"]
    verdicts = cache(lambda model: _verdicts(project, rules, model))
    for check in checks:
        result.checked += 1
        if check.agrees and not check.statement.platform:
            where = f"{check.reading.file}:{check.line}: {check.model} {check.fact}"
            faults = _faults(project, rules, check, verdicts(check.model))
            result.faults += [f"{where}: {each}" for each in faults]
        elif not (check.agrees or check.conflict):
            later = check.outranked_by(checks, or_equal=True)
            entry = difference_of(check, later)
            (result.outdated if later else result.differences).append(entry)
    left = {(each.file, key) for each in readings for key in each.set_aside}
    result.set_aside = [
        each for each in result.differences if (each.file, each.key) in left
    ]
    result.differences = [
        each for each in result.differences if (each.file, each.key) not in left
    ]
    for folder in folders:
        for cell in stated_cells(folder, catalog):
            result.checked += 1
            if (fault := cell.fault(catalog)) and not _is_restated(
                catalog, cell, checks
            ):
                result.faults.append(f"{folder / FILE}: {fault.removeprefix(': ')}")
    return result


def _is_restated(catalog: Catalog, cell: Cell, checks: list[Check]) -> bool:
    """Say whether a source of a later day has stated the fact as the spec has it."""
    path = path_of_attribute(catalog.facts, cell.row.fact) or ""
    later = [
        each.statement
        for each in checks
        if each.agrees
        and each.model == cell.model
        and each.statement.platform in (None, cell.platform)
        and each.reading.date >= cell.source.rpartition("@")[2]
    ]
    rivals = next((sets for sets in RIVALS if path in sets), None)
    if rivals is None:
        facts = (f"{each.fact}.".replace("runs_", "") for each in later)
        return any(each.startswith(f"{path}.") for each in facts)
    # A source names some tools or advisors, and says nothing of the others.
    named: set[str] = set()
    for each in later:
        if each.fact in rivals:
            named.update(each.value, each.lacks)
        elif each.fact.startswith(HAS_TOOL):
            named.update(tool_versions(catalog, each.fact.removeprefix(HAS_TOOL)))
    return cell.differing_members(catalog) <= named


def _verdicts(project: Project, rules: Any, model: str) -> dict[str, bool]:
    """Put the probes to the rules, as if they were the API."""
    answers = {CONTROL: Answer(200)}
    own = project.spec.overlaid_of("rules")
    for trial in Plan(
        project.spec, project.catalog, model, "claude_api", answers.get
    ).of_facts():
        report = rules.validate(trial.request, betas=list(trial.betas)).without(own)
        answers[trial.id] = Answer(400 if report.errors else 200)
    return {name: each.status == 200 for name, each in answers.items()}


def _faults(
    project: Project, rules: Any, check: Check, verdicts: dict[str, bool]
) -> Iterator[str]:
    statement, model = check.statement, project.catalog.models[check.model]
    if (writer := statement.writer) and any(
        rules.can_read(model.id, writer.id, platform=each)
        != project.catalog.can_read(model.id, writer.id, each)
        for each in project.catalog.platforms
    ):
        yield "can_read gives another answer"
    if statement.fact == "output.max_tokens" and not model.output_limit_approximate:
        for tokens in statement.value, statement.value + 1:
            request = {
                **project.spec.probes.control,
                "model": model.id,
                "max_tokens": tokens,
            }
            errors = [
                each
                for each in rules.validate(request).errors
                if each.rule == "max-tokens-too-large"
            ]
            if bool(errors) != (tokens > statement.value):
                yield f"the rules {'reject' if errors else 'accept'} {tokens}"
    for trial, is_taken in (
        _expected(project, statement) if check.held != DISPUTED else ()
    ):
        if verdicts.get(trial, is_taken) != is_taken:
            yield f"the rules {'reject' if is_taken else 'accept'} the probe {trial}"


def _expected(project: Project, statement: Statement) -> Iterator[tuple[str, bool]]:
    """Say which probes the API takes, if the statement is true."""
    whole, _, member = statement.fact.rpartition(".")
    value, levels = statement.value, project.catalog.efforts
    for name, probe in project.spec.probes.probes.items():
        if probe.fact == whole and f"{whole}." == TYPES:
            cap = value.partition(" up to ")[2]
            if not probe.on_each and not cap:
                yield f"{name}/{member}", value != "rejected"
            elif probe.on_each and "cap" not in statement.silent_on:
                for rank, level in enumerate(levels):
                    is_within = not cap or rank <= levels.index(cap)
                    yield f"{name}/{member}/{level}", value != "rejected" and is_within
        elif probe.fact == whole and probe.each:
            yield f"{name}/{member}", value
        elif (
            probe.fact == statement.fact
            and not probe.each
            and probe.accepted is not None
        ):
            yield name, value == probe.accepted
