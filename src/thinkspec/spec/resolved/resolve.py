"""Resolves a spec's files into the catalog."""

import re
from typing import Any

from ..attributes import name_of
from ..formats.base import OVERLAY_SOURCE
from ..formats.fact_file import FactsFile
from ..formats.rule_file import Rule
from ..formats.shared_files import Api, Platform
from ..loading.load import Spec
from ..loading.shapes import Members
from .catalog import FORMAT_VERSION, Catalog, RuleEntry, SourceEntry, display_order
from .records import model_record

NO_FIX = "Change the request so that the rule no longer applies."


def resolve(spec: Spec) -> Catalog:
    api = spec.api
    return Catalog.model_validate(
        {
            "format_version": FORMAT_VERSION,
            "version": str(spec.version),
            "thinking_types": {
                name: list(fields) for name, fields in _thinking_fields(spec).items()
            },
            "digest": spec.version.digest,
            "displays": list(api.displays),
            "blocks": api.displays,
            "edits": spec.edits,
            "efforts": list(api.efforts),
            "default_api_version": next(
                (name for name, each in api.versions.items() if each.default), ""
            ),
            "facts": spec.facts,
            "shapes": {name: shape.entry for name, shape in spec.shapes.items()},
            "limits": {name: limit.value for name, limit in api.limits.items()},
            "terms": api.terms,
            "sets": spec.sets,
            "languages": spec.languages,
            "platforms": {
                name: _platform(entry, spec.facts)
                for name, entry in spec.platforms.items()
            },
            "betas": {name: entry.model_dump() for name, entry in spec.betas.items()},
            "models": {
                model_id: model_record(model_id, spec)
                for model_id in sorted(spec.models, key=display_order)
            },
            "rules": {name: _rule(rule, api) for name, rule in spec.rules.items()},
            "conflicts": {
                name: entry.model_dump() for name, entry in spec.conflicts.items()
            },
            "sources": {
                name: SourceEntry(
                    date=None if name == OVERLAY_SOURCE else name.rpartition("@")[2],
                    **source.model_dump(exclude={"watched"}),
                )
                for name, source in spec.sources.items()
            },
        }
    )


def _thinking_fields(spec: Spec) -> dict[str, Members]:
    shape = spec.shapes.get("Thinking")
    return shape.variants if shape else {name: {} for name in spec.api.thinking_types}


def _platform(platform: Platform, facts: FactsFile) -> dict[str, Any]:
    record = platform.model_dump()
    stated = record.pop("features")
    return record | {
        name_of(key, entry): stated[key] for key, entry in facts.platforms.items()
    }


def _facts_read(text: str, terms: dict[str, str]) -> set[str]:
    """Follow a condition into its terms, and pass over its strings."""
    names = set(re.findall(r"[\w.]+", re.sub(r""""[^"]*"|'[^']*'""", "", text)))
    parts = (name.partition(".") for name in names)
    facts = {fact for owner, _, fact in parts if owner in ("model", "overall") and fact}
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
        evidence=rule.evidence,
        also_count_tokens=rule.also_count_tokens,
        refused_when=rule.refused_when,
        reads_facts=tuple(
            sorted(_facts_read(f"{rule.condition} {rule.refused_when}", api.terms))
        ),
        repairable=bool(rule.repairs),
    )
