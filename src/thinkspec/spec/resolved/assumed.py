"""What `assume=True` takes a new model to accept: only what all the latest models do."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any

from ..attributes import name_of
from .capabilities import ModelEntry
from .catalog import Catalog
from .facts import attributes_of

# A model is one of the latest if it came at most this long before the newest.
LATEST = timedelta(days=90)
# These tables tell one model from another, so none of their facts carries over.
_OF_ONE_MODEL = ("ids", "lifecycle")


def release_dates(models: Iterable[ModelEntry]) -> dict[str, str]:
    """Give each model's date. One without takes that of the one before it by version."""
    dates, last = {}, "9999-01-01"
    for each in models:
        dates[each.id] = last = getattr(each, "released_on", None) or last
    return dates


def latest_models(models: Sequence[ModelEntry]) -> list[str]:
    """Name the latest of some models in the catalog's order, newest first."""
    dates = release_dates(models)
    stated = filter(None, (getattr(each, "released_on", None) for each in models))
    since = str(date.fromisoformat(max(stated, default="9999-01-01")) - LATEST)
    return sorted(
        (k for k in dates if dates[k] >= since), key=dates.__getitem__, reverse=True
    )


def shared_facts(catalog: Catalog, latest: Sequence[ModelEntry]) -> dict[str, Any]:
    """Return, by attribute, what may be assumed from some records, the newest first."""
    facts: dict[str, Any] = {}
    for path, entry in catalog.facts.models.items():
        name = name_of(path, entry) if entry.type else "effort_levels"
        is_own = entry.table in _OF_ONE_MODEL or entry.values == "models"
        if is_own or not (entry.type or path == "effort.levels"):
            continue
        values = [v for each in latest if (v := getattr(each, name)) is not None]
        # A draft that lists no tools is silent on them, and does not refuse them all.
        values = (
            [v for v in values if v]
            if entry.default == [] and not entry.opposite
            else values
        )
        if not values:
            continue
        if isinstance(values[0], tuple):
            facts[name] = tuple(
                v for v in values[0] if all(v in each for each in values)
            )
        elif len(set(values)) == 1:
            facts[name] = values[0]
        elif entry.type == "count" and (entry.core or name.startswith("max_")):
            facts[name] = min(values)
        elif entry.core:
            facts[name] = entry.type != "boolean" and (entry.cautious or values[0])
    # Thinking is never assumed to have a way off: new models have often dropped it.
    known = [each for each in latest if each.thinking_types]
    facts["thinking_types"] = tuple(
        name
        for name in catalog.thinking_on
        if known and all(name in each.thinking_types for each in known)
        if not any(name in each.deprecated_thinking_types for each in known)
    )
    if default := facts.get("default_thinking"):
        facts["thinks_by_default"] = default in catalog.thinking_on
    return facts


def for_open_core_facts(
    catalog: Catalog, model: ModelEntry, shared: dict[str, Any]
) -> dict[str, Any]:
    """Choose, of the shared facts, the core ones that a model lacks."""
    core = (path for path, entry in catalog.facts.models.items() if entry.core)
    names = [name for path in core for name in attributes_of(catalog.facts, path)]
    facts = {k: shared[k] for k in names if k in shared and getattr(model, k) is None}
    types = model.thinking_types or ()
    if not (model.all_thinking_types_documented or {*types} & {*catalog.thinking_on}):
        more = (
            k
            for k in shared["thinking_types"]
            if k not in model.rejected_thinking_types
        )
        facts["thinking_types"] = (*more, *types)
    if model.effort_levels == ():
        facts.pop("default_effort", None)
    return facts
