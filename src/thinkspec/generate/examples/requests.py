"""Small requests that show what one model takes and another refuses."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...compiler.project import Project, once_for_each_project
from ...spec.formats.rule_file import Example

# What a condition calls the settings into which a model's defaults are filled.
_OF_DEFAULTS = r"(?<![\w.])(?:mode|effort|efforts_above_cap|thinking_on|thinking_off)\b"


@once_for_each_project
def probes(project: Project) -> list[dict[str, Any]]:
    """Return requests without a model, each with the keywords of `validate`."""
    found = []
    for example in _examples(project):
        request = example.full_request()
        if isinstance(request, dict) and request.keys().isdisjoint(
            ("requests", "modelId")
        ):
            request = {key: value for key, value in request.items() if key != "model"}
            context = {
                key: value for key, value in example.context.items() if key != "model"
            }
            if (probe := {"request": request, "context": context}) not in found:
                found.append(probe)
    return found


def case_data(project: Project, rule: str) -> dict[str, Any]:
    """Return a rule's case as plain data, with each request in full."""
    case, entry = project.spec.cases[rule], project.catalog.rules[rule]
    examples = {"fires": case.fires, "passes": case.passes, "warns": case.warns}
    return {
        "severity": case.severity or entry.severity,
        "path": case.path,
        **{
            name: {**each.model_dump(), "request": each.full_request()}
            for name, each in examples.items()
            if each
        },
        "is_of_history": entry.runs_on == "ledger",
        # Whether the model decides if it fires.
        "varies": bool(entry.reads_facts)
        or "{model" in entry.fix
        or rule.startswith("prefix-"),
    }


def _examples(project: Project) -> Iterator[Example]:
    catalog = project.catalog
    budget = {"budget_tokens": catalog.limits.get("min_budget_tokens", 1024)}
    for name, fields in catalog.thinking_types.items():
        thinking = {"type": name} | {
            key: budget[key] for key in budget if key in fields
        }
        yield Example(request={"thinking": thinking})
        for effort in catalog.efforts:
            yield Example(
                request={"thinking": thinking, "output_config": {"effort": effort}}
            )
    for effort in catalog.efforts:
        yield Example(request={"output_config": {"effort": effort}})
    limits = {each.max_output_tokens or 1 for each in catalog.models.values()}
    for limit in sorted(limits):
        yield Example(request={"max_tokens": limit, "stream": True})
    for kind in catalog.sets.get("forced_choices", ()):
        named = "name" in catalog.shapes["ToolChoice"].variants.get(kind, ())
        tool = {"name": "search", "input_schema": {"type": "object"}}
        choice = {"type": kind} | ({"name": "search"} if named else {})
        yield Example(request={"tools": [tool], "tool_choice": choice})
    for display in catalog.displays:
        for name in catalog.thinking_on:
            thinking = {"type": name, "display": display} | {
                k: budget[k] for k in budget if k in catalog.thinking_types[name]
            }
            yield Example(request={"thinking": thinking}, context={"betas": None})
    for name in catalog.shapes["Tool"].variants if "Tool" in catalog.shapes else ():
        yield Example(request={"tools": [{"type": name}]}, context={"betas": None})
    for rule, case in project.spec.cases.items():
        entry = catalog.rules[rule]
        depends = entry.reads_facts or re.search(_OF_DEFAULTS, entry.condition or "")
        if depends and not case.fires.history:
            yield from (case.fires, case.passes)
            yield from _with_each_other_model(case.fires, catalog.models)


def _with_each_other_model(
    example: Example, models: Iterable[str]
) -> Iterator[Example]:
    """Where a request names a second model, as an advisor or a fallback, try each there."""
    for name, value in (
        example.request.items() if isinstance(example.request, dict) else ()
    ):
        first: Any = value[0] if isinstance(value, list) and value else None
        for model in models if isinstance(first, dict) and "model" in first else ():
            request = example.request | {name: [{**first, "model": model}]}
            yield example.model_copy(update={"request": request})
