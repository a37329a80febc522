"""The data that the Python and JavaScript validators share."""

import re
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from ...spec.attributes import Attribute
from ...spec.formats.base import OVERLAY_SOURCE
from ...spec.formats.shared_files import Api
from ...spec.loading.shapes import REQUEST
from ...spec.resolved.assumed import release_dates
from ...spec.resolved.capabilities import Record
from ...spec.spelling import DECORATIONS, INFERENCE_PROFILE, PINNED, SPELLABLE
from ..language.names import ENDPOINTS
from ..language.tree import required_fields
from ..project import Project
from .records import records_of
from .walk_plan import plan_of

# Control characters, marks that reorder text, and lone surrogates.
UNPRINTABLE = (
    r"[\x00-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# The bounds of the walk where shapes hold themselves. docs/figures.md states them.
MOST_DEPTH, MOST_NESTED_NODES = 50, 200_000
# Our allowance for what the API adds to a prompt; ten times that with tools or a format.
HIDDEN_PROMPT_TOKENS = 100


def constants(project: Project) -> dict[str, Any]:
    """Give the values that the hand-written parts of both validators read."""
    api, efforts = project.spec.api, project.catalog.efforts
    budget = api.limits.get("min_budget_tokens")
    has_converse = project.spec.converse.platform in project.spec.platforms
    return {
        "ENDPOINTS": tuple(
            each for each in ENDPOINTS if has_converse or each != "converse"
        ),
        "CONVERSE_MARKERS": (
            tuple(project.spec.converse.markers) if has_converse else ()
        ),
        "VERSION": project.catalog.version,
        "NEWEST_FIRST": _newest_first(project),
        "SAFEGUARDS": {
            name: tuple(each.unless) for name, each in api.safeguards.items()
        },
        "PINNED": PINNED,
        "BINDING_BETA": api.binding_beta or "",
        "THINKING_ON": project.catalog.thinking_on,
        "THINKING_OFF": tuple(reversed(project.catalog.sets["thinking_off"])),
        "THINKING_BUDGETED": tuple(
            name
            for name, fields in project.catalog.thinking_types.items()
            if "budget_tokens" in fields
        ),
        "MIN_BUDGET": int(budget.value) if budget else 1,
        "NEEDS": records_of(project).needs.names,
        "TOOL_NAMES": records_of(project).needs.tool_names,
        "NEW_CLAUDE": _new_claude(project),
        "THINKING_ALIASES": api.thinking_aliases,
        "EFFORTS_ABOVE": {
            level: efforts[rank + 1 :] for rank, level in enumerate(efforts)
        },
        "EFFORT_BUDGETS": _effort_budgets(api),
        "MAX_BATCH_REQUESTS": int(api.limits["max_batch_requests"].value),
        "MAX_CUSTOM_ID_LENGTH": int(api.limits["max_custom_id_length"].value),
        "HIDDEN_PROMPT_TOKENS": HIDDEN_PROMPT_TOKENS,
        "LONGEST_MEASURED_PREFIX": max(
            getattr(each, "min_cache_tokens", None) or 0
            for each in (None, *project.catalog.models.values())
        ),
        "MOST_DEPTH": MOST_DEPTH,
        "MOST_NESTED_NODES": MOST_NESTED_NODES,
        "ROUTES": tuple(
            route.model_dump()
            for route in api.routes
            if (route.platform or "claude_api") in project.spec.platforms
        ),
        "SPELLABLE": SPELLABLE,
        "INFERENCE_PROFILE": INFERENCE_PROFILE,
        "DECORATIONS": DECORATIONS,
        "UNPRINTABLE": UNPRINTABLE,
    }


def rule_tables(project: Project) -> dict[str, Any]:
    """RULES has each rule's severity, its severity in token counting, and its source."""
    rules, sources = project.spec.rules, project.catalog.sources
    return {
        "RULES": {
            name: (
                rule.severity,
                rule.severity if rule.also_count_tokens else "warning",
                sources[rule.source].url or "",
            )
            for name, rule in rules.items()
        },
        "COVERS": {
            name: (
                *((other, False) for other in rule.covers),
                *((other, True) for other in rule.covers_anywhere),
            )
            for name, rule in rules.items()
            if rule.covers or rule.covers_anywhere
        },
        "GENERAL": tuple(name for name, rule in rules.items() if rule.general),
        "ORDER": _order(project),
        "MOOT_WHEN_COMPACTED": tuple(
            name
            for name, rule in rules.items()
            # A house rule is not about what the API reads.
            if rule.at and rule.source != OVERLAY_SOURCE
            if not (rule.general or rule.of_shape)
        ),
        "WARNS_OF": {
            name: rule.warns_of or "refusal"
            for name, rule in rules.items()
            if rule.warns_of
            # An error that only warns is a doubt. The ledger's tells of a loss.
            or (rule.severity == "error" and rule.evidence and not rule.raised_by)
        },
    }


def _order(project: Project) -> dict[str, int]:
    """Findings on the whole request come first, by the field that they are about."""
    fields = ["", *project.spec.shapes[REQUEST].fields]
    ranked: list[Any] = []
    for compiled in project.rules:
        if (
            not (compiled.rule.at or compiled.rule.raised_by)
            or compiled.rule.at == REQUEST
        ):
            needed = required_fields(compiled.checks[0].condition)
            key = next((path[0] for _, path in needed if path[0] in fields), "")
            ranked.append((fields.index(key), len(ranked), compiled.rule.id))
    return {rule: rank for rank, (_, _, rule) in enumerate(sorted(ranked))}


def shape_tables(project: Project) -> dict[str, Any]:
    """Give what is needed to word a stray field, an unknown tag or a doubtful beta."""
    betas = {name: beta.refused_on for name, beta in project.catalog.betas.items()}
    return _of_shapes(project) | {"BETAS": betas}


def _of_shapes(project: Project) -> dict[str, Any]:
    walk, shapes = plan_of(project), dict[str, dict[str, Any]]()
    for name, shape in walk.shapes.items():
        entry = shape.entry
        for node in walk.nodes[name]:
            if shape.tag and not node.variants:
                shapes[name] = {
                    "tag": shape.tag,
                    "variants": tuple(shape.variants),
                    "foreign": entry.foreign_variants,
                    "closed": entry.other_variants == "refused",
                }
            else:
                fields = (*filter(None, [shape.tag]), *node.members)
                shapes[node.label] = {
                    "fields": fields,
                    "foreign": name,
                    "closed": entry.closed,
                    "ignored": entry.ignores_foreign,
                }
    return {
        "SHAPES": shapes,
        "FOREIGN_FIELDS": {
            name: shape.entry.foreign for name, shape in walk.shapes.items()
        },
    }


def reads_table(project: Project) -> dict[str, dict[str, Any]]:
    """Give, for each reader, the writers whose thinking it is not known to drop."""
    catalog, table = project.catalog, dict[str, dict[str, Any]]()
    for reader, model in catalog.models.items():
        row = table[reader] = {}
        for writer in catalog.models:
            if isinstance(model.reads_models.get(writer), tuple):
                row[writer] = {
                    name: catalog.can_read(reader, writer, name)
                    for name in catalog.platforms
                }
            elif (
                answer := catalog.can_read(reader, writer, "claude_api")
            ) is not False:
                row[writer] = answer
    return table


def stated_fields(record: Record, attributes: Iterable[Attribute]) -> dict[str, Any]:
    """Return the facts of a record that differ from their defaults."""
    values = ((each, getattr(record, each.name)) for each in attributes)
    return {each.name: value for each, value in values if value != each.default}


def _effort_budgets(api: Api) -> dict[str, int]:
    """A level without a budget borrows that of the level below, or else the lowest."""
    stated = [each.budget or 0 for each in api.efforts.values()]
    lowest = next(filter(None, stated), 1)
    budgets = accumulate(stated, max)
    return {
        name: each or lowest for name, each in zip(api.efforts, budgets, strict=True)
    }


def _newest_first(project: Project) -> tuple[str, ...]:
    """A model without a date of release stands behind the one before it by version."""
    dates = release_dates(project.catalog.models.values())
    return tuple(sorted(dates, key=dates.__getitem__, reverse=True))


def _new_claude(project: Project) -> str:
    """Return the pattern of an undecorated name that may be a new Claude model's.

    A first number below that of every model in service names an old one.
    """
    models = project.catalog.models.values()
    families = "|".join(sorted({each.family for each in models} - {""}))
    served = (each.id for each in models if getattr(each, "lifecycle", "") != "retired")
    lowest = min(
        (int(m[0]) for each in served if (m := re.search("[0-9]+", each))), default=1
    )
    old = "|".join(map(str, range(min(lowest, 99))))
    return (
        f"^(?![^0-9]*({old})([^0-9]|$))(claude[ ._-][a-z0-9]|({families})[ ._-][0-9])"
    )
