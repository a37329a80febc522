"""A model's facts in words, for people."""

import re
from typing import Any

from ..formats.base import NOT_DOCUMENTED
from ..formats.fact_file import name_of
from .catalog import Catalog
from .facts import IDS, READS, TYPES, applies, fact_sheet

NOT_APPLICABLE = "n/a"


def label(catalog: Catalog, path: str) -> str:
    name = path.rpartition(".")[2]
    if path.startswith(TYPES):
        return f'Thinking "{name}"'
    if path.startswith(IDS):
        return f"Id on {catalog.platforms[name].name}"
    if path.startswith(READS):
        return f"Reads {catalog.models[name].name if name in catalog.models else name}"
    return catalog.facts.models[path].label


def in_words(value: Any) -> str:
    """Write a fact's value for people."""
    if value is None:
        return NOT_DOCUMENTED.replace("_", " ")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:,}"
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "none"
    words = ("not_listed", "new_accounts", "all_accounts", "with_beta")
    return value.replace("_", " ") if value in words else str(value)


def named(catalog: Catalog, value: Any) -> Any:
    """Put the names of platforms and models in place of their ids."""
    if not isinstance(value, list | tuple):
        return value
    records = (
        catalog.platforms.get(each) or catalog.models.get(each) for each in value
    )
    return [
        record.name if record else each
        for each, record in zip(value, records, strict=True)
    ]


def worded_sheet(
    catalog: Catalog, model_id: str, platform: str | None = None
) -> dict[str, str]:
    model, sheet = catalog.model_on(model_id, platform), {}
    for path, value in fact_sheet(catalog, model_id, platform).items():
        if value is None and not applies(model, path):
            sheet[path] = NOT_APPLICABLE
        else:
            sheet[path] = in_words(
                value if path.startswith(IDS) else named(catalog, value)
            )
    if model.output_limit_approximate and model.max_output_tokens:
        sheet["output.max_tokens"] = f"about {sheet['output.max_tokens']}"
    del sheet["output.approximate"]
    return sheet


def undocumented_facts(catalog: Catalog, model_id: str) -> list[str]:
    """Return what the rules or a migration would ask of a model, and its file cannot say."""
    if catalog.models[model_id].lifecycle == "retired":
        return []
    asked = {
        name
        for rule in catalog.rules.values()
        for name in rule.reads_facts
        # Such a rule does without the fact.
        if not re.search(rf"documented\(\w+\.{name}\) and", rule.condition or "")
    }
    declared = catalog.facts.models
    return [
        path
        for path, words in worded_sheet(catalog, model_id).items()
        if words == in_words(None)
        and not path.startswith(("ids.", "lifecycle.", READS))
        if path not in declared
        or declared[path].silent_when
        or declared[path].type is None
        or name_of(path, declared[path]) in asked
    ]


def profile(
    catalog: Catalog, model_id: str, platform: str | None = None
) -> list[tuple[str, str, str]]:
    """Return each fact's path, label and words. Every model has the same rows."""
    facts = worded_sheet(catalog, model_id, platform).items()
    rows = [
        (path, label(catalog, path), words)
        for path, words in facts
        if not path.startswith("reads.")
    ]
    rows.append(
        ("reads", "Reads the thinking of", _readable_writers(catalog, model_id))
    )
    return sorted(rows, key=lambda row: row[0].startswith(("ids.", "lifecycle.")))


def _readable_writers(catalog: Catalog, model_id: str) -> str:
    model = catalog.models[model_id]
    names = ["itself"]
    for group in model.reads_groups:
        newest = (each.name for each in catalog.models.values() if each.group == group)
        names.append(f"{next(newest, 'none')} and the older models of its group")
    for writer, where in model.reads_models.items():
        name = catalog.models[writer].name if writer in catalog.models else writer
        if where is not False:
            names.append(
                name if where is True else f"{name} ({in_words(named(catalog, where))})"
            )
    if model.reads_others is None:
        names.append("others not documented")
    return "\n".join(names)
