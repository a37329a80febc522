"""Resolves a spec's files into the catalog."""

import re
from typing import Any

from ..formats.base import NOT_DOCUMENTED, OVERLAY_SOURCE
from ..formats.fact_file import FactsFile, name_of
from ..formats.model_file import Ids, ModelFile, Reads, Thinking
from ..formats.rule_file import Rule
from ..formats.shared_files import Api, Platform
from ..loading.load import Spec, family_of
from ..loading.shapes import Members, field_paths, json_type, known_values
from .catalog import FORMAT_VERSION, Catalog, RuleEntry, SourceEntry, display_order

NO_FIX = "Change the request so that the rule no longer applies."


def resolve(spec: Spec) -> Catalog:
    api = spec.api
    return Catalog.model_validate(
        {
            "format_version": FORMAT_VERSION,
            "thinking_types": {
                name: list(fields) for name, fields in _thinking_fields(spec).items()
            },
            "displays": list(api.displays),
            "efforts": list(api.efforts),
            "default_api_version": next(
                (name for name, each in api.versions.items() if each.default), ""
            ),
            "fields": _fields(spec),
            "facts": spec.facts,
            "shapes": {name: shape.entry for name, shape in spec.shapes.items()},
            "limits": {name: limit.value for name, limit in api.limits.items()},
            "terms": api.terms,
            "platforms": {
                name: _platform(entry, spec.facts)
                for name, entry in spec.platforms.items()
            },
            "betas": {name: entry.model_dump() for name, entry in spec.betas.items()},
            "models": {
                model_id: _model(model_id, spec.models[model_id], spec)
                for model_id in sorted(spec.models, key=display_order)
            },
            "rules": {name: _rule(rule, api) for name, rule in spec.rules.items()},
            "conflicts": {
                name: entry.model_dump() for name, entry in spec.conflicts.items()
            },
            "sources": {
                name: SourceEntry(
                    date=None if name == OVERLAY_SOURCE else name.rpartition("@")[2],
                    **source.model_dump(),
                )
                for name, source in spec.sources.items()
            },
        }
    )


def _thinking_fields(spec: Spec) -> dict[str, Members]:
    shape = spec.shapes.get("Thinking")
    return shape.variants if shape else {name: {} for name in spec.api.thinking_types}


def _fields(spec: Spec) -> dict[str, dict[str, Any]]:
    """Give the request's fields by their paths, as format 1 declared them."""
    names = {values: name for name, values in spec.lists.items()}
    fields: dict[str, dict[str, Any]] = {}
    for path, members in field_paths(spec.shapes).items():
        values = known_values(members)
        fields[".".join(path)] = {
            "type": json_type(members),
            "values": names.get(values or (), values),
            "closed": any(spec.shapes[name].entry.closed for name in members[0].shapes),
        }
    for name, kind in spec.places.format_1_item_fields.items():
        fields[f"item.{name}"] = {"type": kind}
    for prefix, declared in ("", spec.api.fields), ("item.", spec.api.item_fields):
        for name, entry in declared.items():
            known = fields.get(prefix + name, {}).get("type", "any")
            fields[prefix + name] = entry.model_dump() | {"type": entry.type or known}
    return fields


def _platform(platform: Platform, facts: FactsFile) -> dict[str, Any]:
    record = platform.model_dump()
    stated = record.pop("features")
    return record | {
        name_of(key, entry): stated[key] for key, entry in facts.platforms.items()
    }


def _facts_read(text: str, terms: dict[str, str]) -> set[str]:
    """Follow a condition into its terms, and pass over its strings."""
    names = set(re.findall(r"[\w.]+", re.sub(r""""[^"]*"|'[^']*'""", "", text)))
    facts = {name.removeprefix("model.") for name in names if name.startswith("model.")}
    others = {name: each for name, each in terms.items() if name not in names}
    return facts.union(
        *(_facts_read(terms[name], others) for name in names & terms.keys())
    )


def _rule(rule: Rule, api: Api) -> RuleEntry:
    return RuleEntry(
        severity=rule.severity,
        summary=rule.summary or rule.message,
        runs_on=rule.raised_by or ", ".join([*rule.targets, *rule.each]) or "request",
        condition=rule.condition,
        message=rule.message,
        fix=rule.fix or NO_FIX,
        source=rule.source,
        also_count_tokens=rule.also_count_tokens,
        refused_when=rule.refused_when,
        reads_facts=tuple(
            sorted(_facts_read(f"{rule.condition} {rule.refused_when}", api.terms))
        ),
        repairable=bool(rule.repairs),
    )


def _model(model_id: str, model: ModelFile, spec: Spec) -> dict[str, Any]:
    sections, api = model.sections(), spec.api
    facts: dict[str, Any] = {}
    for path, entry in spec.facts.models.items():
        section, key = path.split(".")
        if entry.type and section in sections:
            facts[name_of(path, entry)] = getattr(sections[section], key)
    if model.ids:
        facts |= _ids(model.ids)
    if model.thinking:
        facts |= _thinking(model.thinking, api)
    if model.effort and model.effort.levels is not None:
        facts["effort_levels"] = [
            each for each in api.efforts if each in model.effort.levels
        ]
    if model.output and (ceiling := model.output.batch_max_tokens) is not None:
        facts["has_batch_ceiling"] = ceiling != "none"
        facts["batch_max_output_tokens"] = None if ceiling == "none" else ceiling
    if model.binding and (accounts := model.binding.prefix_check):
        facts["prefix_check"] = accounts != "none"
        facts["prefix_check_all_accounts"] = accounts == "all_accounts"
    if model.reads:
        facts |= _reads(model.reads)
    return facts | {
        "id": model_id,
        "name": model.name,
        "family": family_of(model_id),
        "aliases": tuple(dict.fromkeys(model.aliases)),
        "sources": {name: tuple(section.source) for name, section in sections.items()},
    }


def _ids(ids: Ids) -> dict[str, Any]:
    listed = ids.platforms.items()
    return {
        "ids": {name: each for name, each in listed if isinstance(each, list)},
        "unlisted_platforms": [name for name, each in listed if each == "not_listed"],
    }


def _thinking(thinking: Thinking, api: Api) -> dict[str, Any]:
    default = api.thinking_types.get(thinking.default or "")
    facts: dict[str, Any] = {"thinks_by_default": default.thinks if default else None}
    if (types := thinking.types) is None:
        return facts

    def having(*support: str) -> list[str]:
        return [
            name
            for name in api.thinking_types
            if (types[name].support if name in types else "rejected") in support
        ]

    accepted = having("accepted", "deprecated")
    return facts | {
        "thinking_types": accepted,
        "deprecated_thinking_types": having("deprecated"),
        "rejected_thinking_types": having("rejected"),
        "all_thinking_types_documented": thinking.other_types == "rejected"
        and not having(NOT_DOCUMENTED),
        "effort_caps": {
            name: cap for name in accepted if (cap := types[name].max_effort)
        },
        "effort_locked_types": [name for name in accepted if types[name].effort_locked],
    }


def _reads(reads: Reads) -> dict[str, Any]:
    answers = {"all": True, "none": False, NOT_DOCUMENTED: None}
    return {
        "group": reads.member_of,
        "reads_groups": reads.groups,
        "reads_models": {
            writer: where if isinstance(where, list) else answers[where]
            for writer, where in reads.models.items()
        },
        "reads_others": answers[reads.others],
        # A draft that knows only some of what its model reads says nothing of its readers.
        "readers_documented": reads.others == "none" or bool(reads.groups),
    }
