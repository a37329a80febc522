"""Resolves a spec's files into the catalog."""

from typing import Any

from .base import NOT_DOCUMENTED, OVERLAY_SOURCE
from .capabilities import ModelEntry
from .catalog import FORMAT_VERSION, Catalog, RuleEntry, SourceEntry, display_order
from .facts import PLAIN_FACTS
from .load import Spec
from .model_file import Ids, ModelFile, Reads, Thinking
from .rule_file import Rule
from .shared_files import Api

NO_FIX = "Change the request so that the rule no longer applies."


def resolve(spec: Spec) -> Catalog:
    api = spec.api
    return Catalog.model_validate(
        {
            "format_version": FORMAT_VERSION,
            "thinking_types": {
                name: entry.fields for name, entry in api.thinking_types.items()
            },
            "displays": list(api.displays),
            "efforts": list(api.efforts),
            "default_api_version": next(
                (name for name, each in api.versions.items() if each.default), ""
            ),
            "fields": {
                prefix + name: entry.model_dump()
                for prefix, fields in (("", api.fields), ("item.", api.item_fields))
                for name, entry in fields.items()
            },
            "limits": {name: limit.value for name, limit in api.limits.items()},
            "terms": api.terms,
            "platforms": {
                name: entry.model_dump() for name, entry in spec.platforms.items()
            },
            "betas": {name: entry.model_dump() for name, entry in spec.betas.items()},
            "models": {
                model_id: _model(model_id, spec.models[model_id], api)
                for model_id in sorted(spec.models, key=display_order)
            },
            "rules": {name: _rule(rule) for name, rule in spec.rules.items()},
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


def family_of(model_id: str) -> str:
    words = [
        word for word in model_id.split("-") if word.isalpha() and word != "claude"
    ]
    return words[0] if words else ""


def _rule(rule: Rule) -> RuleEntry:
    return RuleEntry(
        severity=rule.severity,
        summary=rule.summary or rule.message,
        runs_on=rule.raised_by or rule.at or ", ".join(rule.each) or "request",
        condition=rule.condition,
        message=rule.message,
        fix=rule.fix or NO_FIX,
        source=rule.source,
        also_count_tokens=rule.also_count_tokens,
        repairable=bool(rule.repairs),
    )


def _model(model_id: str, model: ModelFile, api: Api) -> ModelEntry:
    sections = model.sections()
    facts: dict[str, Any] = {}
    for path, name in PLAIN_FACTS.items():
        section, key = path.split(".")
        if section in sections:
            facts[name] = getattr(sections[section], key)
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
    return ModelEntry(
        id=model_id,
        name=model.name,
        family=family_of(model_id),
        aliases=tuple(dict.fromkeys(model.aliases)),
        sources={name: tuple(section.source) for name, section in sections.items()},
        **facts,
    )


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
        "reads_models": {
            writer: where if isinstance(where, list) else answers[where]
            for writer, where in reads.models.items()
        },
        "reads_others": answers[reads.others],
        # A draft that knows only some of what its model reads says nothing of its readers.
        "readers_documented": reads.others == "none" or bool(reads.groups),
    }
