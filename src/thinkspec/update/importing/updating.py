"""Edits a model's file to say what the sources now state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...common.yaml_input import parse_yaml
from ...spec.attributes import NOT_DOCUMENTED
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import READS, TYPES, fact_sheet, is_core
from ..claims import PARTIAL, PROBE, RELAYED, Reading, Statement
from ..verify import Check, checks_of
from .stated_values import RIVALS, StatedValues, in_a_file
from .yaml_text import CannotEdit, with_value

_LOCKS, _UNREAD_BY = "thinking.effort_locked", "reads.unread_by"


@dataclass
class Update:
    text: str
    facts: list[str] = field(default_factory=list)
    sources: set[str] = field(default_factory=set)


def to_apply(
    catalog: Catalog, given: Sequence[Reading], kept: Sequence[Reading]
) -> list[Check]:
    """Choose the statements that differ from the spec, and that no other source stands against."""
    checks, earlier = checks_of(catalog, given), checks_of(catalog, kept)
    as_kept = {_identity(each) for each in earlier}
    slugs = {each.slug for each in given}
    others = [each for each in earlier if each.reading.slug not in slugs]
    chosen = []
    for each in checks:
        reading = each.reading
        if each.agrees or each.conflict or is_older(catalog, each, kept):
            continue
        unread = (cell for cell in reading.unread if cell.model in (None, each.model))
        if (
            each.fact.startswith("effort.levels")
            and each.held is None
            and any(cell.names_a_new_level for cell in unread)
        ):
            continue
        # Of two pages of one day, one that has changed is believed against one that has not.
        rivals = [
            other
            for other in checks
            if other.reading.rank > reading.rank
            or (
                other.reading.rank == reading.rank
                and (_identity(each) in as_kept or _identity(other) not in as_kept)
            )
            if other.model == each.model and other.statement.contradicts(each.statement)
        ]
        if not (rivals or each.outranked_by(others)):
            chosen.append(each)
    return sorted(chosen, key=lambda each: each.reading.rank)


def _identity(check: Check) -> tuple[str, str, str]:
    return check.reading.slug, check.model, repr(check.statement)


def is_older(catalog: Catalog, check: Check, kept: Sequence[Reading]) -> bool:
    """Say whether the spec rests on a later source. An open core fact may still be filled."""
    reading, model = check.reading, catalog.models[check.model]
    is_retired = model.lifecycle == "retired"
    if check.held is None and is_core(catalog, check.fact) and not is_retired:
        return False
    dates = [each.date for each in kept if each.slug == reading.slug]
    if reading.kind not in (PROBE, RELAYED):
        cited = catalog.sources_of(model.id, check.fact, check.statement.platform)
        if is_retired and not cited:
            cited = tuple(each for ids in model.sources.values() for each in ids)
        dates += [each.partition("@")[2] for each in cited]
    return reading.date < max(dates, default="")


def overrules(catalog: Catalog, check: Check) -> bool:
    """Say whether a statement replaces something, rather than fill a blank."""
    statement = check.statement
    if statement.silent_on != PARTIAL:
        return check.held is not None
    sheet = fact_sheet(catalog, check.model, statement.platform)
    rivals = (
        each
        for sets in RIVALS
        if check.fact in sets
        for each in sets
        if each != check.fact
    )
    elsewhere = {member for each in rivals for member in sheet.get(each) or ()}
    return bool(
        elsewhere & {*statement.value} or statement.lacks & {*(check.held or ())}
    )


def in_the_writers_file(check: Check, catalog: Catalog) -> Check:
    """That many models do not read a new one takes one line there, and no edit of theirs."""
    writer = check.statement.writer
    if (
        not writer
        or check.statement.value not in (False, "none")
        or check.held is not None
    ):
        return check
    if writer.id in catalog.models[check.model].reads_models:
        return check
    return replace(
        check, model=writer.id, statement=Statement(_UNREAD_BY, [check.model], PARTIAL)
    )


def update(
    text: str, catalog: Catalog, checks: list[Check], model_ids: set[str]
) -> Update:
    """Apply one model's `checks`."""
    result, model_id = Update(text), checks[0].model
    for platform in dict.fromkeys(each.statement.platform for each in checks):
        held = fact_sheet(catalog, model_id, platform)
        held[_UNREAD_BY] = _at(_parsed(text), _UNREAD_BY.split(".")) or []
        stated = StatedValues(catalog, dict(held))
        for each in checks:
            if each.statement.platform == platform:
                stated.add(each.statement, each.reading)
        values = stated.settled(model_id, model_ids)
        for path in _changed(held, values):
            sources = stated.sources_of(path) or stated.sources_of(
                path.partition(".")[0]
            )
            try:
                result.text = _edited(
                    result.text,
                    catalog,
                    model_id,
                    platform,
                    path,
                    held,
                    values,
                    sources,
                )
            except CannotEdit:
                continue
            result.facts.append(f"{path} on {platform}" if platform else path)
            result.sources.update(sources)
    return result


def _changed(held: dict[str, Any], values: dict[str, Any]) -> Iterator[str]:
    had_types = any(value for path, value in held.items() if path.startswith(TYPES))
    has_types = any(value for path, value in values.items() if path.startswith(TYPES))
    for path in values:
        if (path in held or path.startswith(READS)) and path != _LOCKS:
            # Once a file lists thinking types, one that it leaves out is rejected.
            is_blank = path.startswith(TYPES) and has_types and not had_types
            if is_blank or in_a_file(path, values) != in_a_file(path, held):
                yield path


def _edited(
    text: str,
    catalog: Catalog,
    model_id: str,
    platform: str | None,
    path: str,
    held: dict[str, Any],
    values: dict[str, Any],
    sources: list[str],
) -> str:
    section, *keys = path.split(".")
    place = [section, "platforms", platform] if platform else [section]
    file = _parsed(text)
    cited = _at(file, [*place, "source"])
    if cited is None:
        cited = list(catalog.models[model_id].sources.get(section, ())) * (not platform)
    cited = [cited] if isinstance(cited, str) else cited
    cited = [
        each for each in dict.fromkeys([*cited, *sources]) if each != NOT_DOCUMENTED
    ]
    if platform and section not in catalog.models[model_id].sources:
        text = with_value(text, [section, "source"], cited)
    if section == "reads" and section not in catalog.models[model_id].sources:
        text = with_value(text, [section, "others"], NOT_DOCUMENTED)
    if cited:
        text = with_value(text, [*place, "source"], cited if cited[1:] else cited[0])
    value, old, written = (
        in_a_file(path, values),
        held.get(path),
        _at(file, [*place, *keys]),
    )
    if (
        all(isinstance(each, list) for each in (value, old, written))
        and value[: len(old or ())] == old
    ):
        # The names of sets stay as they are written.
        value = written + value[len(old) :]
    return with_value(text, [*place, *keys], NOT_DOCUMENTED if value is None else value)


def _parsed(text: str) -> Any:
    return next((each.value for each in parse_yaml(text, "a model's file")), None)


def _at(value: Any, keys: list[str]) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
