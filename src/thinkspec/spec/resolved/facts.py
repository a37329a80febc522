"""A model's facts under the names that its file uses, for showing and comparing them."""

from __future__ import annotations

from typing import Any

from ..attributes import DISPUTED, NONE, name_of
from ..formats.fact_file import FactsFile
from .capabilities import Capabilities
from .catalog import Catalog

TYPES = "thinking.types."
IDS = "ids.platforms."
READS = "reads.models."
# The fact that each attribute is worked out from, where the fact has no name of its own.
_DERIVED_FROM = {
    "thinking_types": "thinking.types",
    "rejected_thinking_types": "thinking.types",
    "effort_locked_types": "thinking.effort_locked",
    "effort_levels": "effort.levels",
    "has_batch_ceiling": "output.batch_max_tokens",
    "batch_max_output_tokens": "output.batch_max_tokens",
    "prefix_check": "binding.prefix_check",
    "prefix_check_all_accounts": "binding.prefix_check",
    "effort_caps": "thinking.types",
    "deprecated_thinking_types": "thinking.types",
    "thinks_by_default": "thinking.default",
}


def path_of_attribute(facts: FactsFile, name: str) -> str | None:
    named = (
        key
        for key, entry in facts.models.items()
        if entry.type and name_of(key, entry) == name
    )
    return next(named, _DERIVED_FROM.get(name))


def attributes_of(facts: FactsFile, path: str) -> list[str]:
    """Return the attributes that a fact of a model's file becomes."""
    entry = facts.models.get(path)
    own = [name_of(path, entry)] if entry and entry.type else []
    return own + [name for name, each in _DERIVED_FROM.items() if each == path]


def label_of_attribute(facts: FactsFile, name: str) -> str:
    entry = facts.models.get(path_of_attribute(facts, name) or "")
    return entry.label if entry else name


def type_support(model: Capabilities, name: str) -> str | None:
    """Say what a model does with a thinking type, such as `accepted up to high`."""
    if name in model.rejected_thinking_types:
        return "rejected"
    if name not in (model.thinking_types or ()):
        return None
    support = "deprecated" if name in model.deprecated_thinking_types else "accepted"
    cap = model.effort_caps.get(name)
    return f"{support} up to {cap}" if cap else support


def fact_sheet(
    catalog: Catalog, model_id: str, platform: str | None = None
) -> dict[str, Any]:
    """Return every fact of a model as a JSON value; None is not documented."""
    model = catalog.model_on(model_id, platform)
    derived = {
        "thinking.effort_locked": model.effort_locked_types,
        "effort.levels": model.effort_levels,
        "output.batch_max_tokens": (
            NONE if model.has_batch_ceiling is False else model.batch_max_output_tokens
        ),
        "binding.prefix_check": _prefix_check(model),
        "reads.member_of": model.group or NONE,
        "reads.groups": model.reads_groups,
        "reads.others": _where(model.reads_others),
    }
    sheet: dict[str, Any] = {}
    for path, entry in catalog.facts.models.items():
        if f"{path}." == IDS:
            for name in catalog.platforms:
                is_unlisted = name in model.unlisted_platforms
                sheet[IDS + name] = "not_listed" if is_unlisted else model.ids.get(name)
        elif f"{path}." == TYPES:
            sheet |= {
                TYPES + name: type_support(model, name)
                for name in catalog.thinking_types
            }
        elif entry.type:
            value = getattr(model, name_of(path, entry))
            sheet[path] = NONE if value is None and entry.default == NONE else value
        else:
            sheet[path] = derived.get(path)
    sheet |= {
        READS + writer: _where(where) for writer, where in model.reads_models.items()
    }
    for name in model.disputed_facts:
        start = f"{path_of_attribute(catalog.facts, name)}."
        for path, value in sheet.items():
            if value is None and f"{path}.".startswith(start):
                sheet[path] = DISPUTED
    return {
        path: list(each) if isinstance(each, tuple) else each
        for path, each in sheet.items()
    }


def applies(catalog: Catalog, model: Capabilities, path: str) -> bool:
    """Tell a fact that is missing from one that cannot exist, as a level without effort."""
    refused = model.rejected_thinking_types
    if path.startswith("display.") or path in (
        "thinking.default_display",
        "thinking.keeps_prior_turns",
    ):
        return not {*catalog.thinking_on} <= {*refused}
    return not {
        "interleaving.adaptive": "adaptive" in refused,
        "interleaving.manual": "enabled" in refused,
        "effort.default": model.effort_levels == (),
        "lifecycle.deprecated": model.lifecycle == "active",
        "lifecycle.retires": model.lifecycle == "active",
        "lifecycle.not_before": model.lifecycle in ("deprecated", "retired"),
        "ids.bedrock_profiles": "bedrock" in model.unlisted_platforms,
        "bedrock.needs_profile": "bedrock" in model.unlisted_platforms,
        "features.schema_rules": model.structured_outputs is False,
        "features.max_strict_tools": model.structured_outputs is False,
    }.get(path)


def is_core(catalog: Catalog, path: str) -> bool:
    """Say whether a path of a fact sheet is a core fact, or a part of one."""
    name = "reads.others" if path.startswith(READS) else ".".join(path.split(".")[:2])
    return name in catalog.facts.models and catalog.facts.models[name].core


def open_core_facts(catalog: Catalog, model_id: str) -> list[str]:
    """List the core facts that a model lacks. For its ids, those of one platform are enough."""
    model = catalog.models[model_id]
    paths = (
        IDS[:-1] if path.startswith(IDS) else path
        for path, value in fact_sheet(catalog, model_id).items()
        if value is None and is_core(catalog, path) and applies(catalog, model, path)
        if not (path.startswith(READS) or (path.startswith(IDS) and model.ids))
    )
    return list(dict.fromkeys(paths))


def _prefix_check(model: Capabilities) -> str | None:
    if not model.prefix_check:
        return None if model.prefix_check is None else "none"
    return "all_accounts" if model.prefix_check_all_accounts else "new_accounts"


def _where(answer: bool | tuple[str, ...] | None) -> Any:
    return ("all" if answer else "none") if isinstance(answer, bool) else answer
