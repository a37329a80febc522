"""Runs each rule's case: the request on which it fires, and the near miss."""

from collections.abc import Iterator
from typing import Any

from ...compiler.project import Project
from ...generate.examples.requests import case_data
from ...generate.examples.running import reports_on


def changed_by_an_overlay(project: Project, rule: str) -> list[str]:
    """Name the rule or the models of a bundled case that an overlay changes.

    Such a case is still run, but its failure is no fault of the overlay.
    """
    spec = project.spec
    if ("cases", rule) in spec.overlaid:
        return []
    models = map(
        project.catalog.find_model, _model_names(spec.cases[rule].model_dump())
    )
    changed = [each for each in models if each and ("models", each) in spec.overlaid]
    return list(
        dict.fromkeys(["the rule"] * (("rules", rule) in spec.overlaid) + changed)
    )


def _model_names(value: Any) -> Iterator[str]:
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, dict | list):
            yield from _model_names(inner)
        elif key in ("model", "modelId") and isinstance(inner, str):
            yield inner


def case_faults(project: Project, rules: Any, rule: str) -> Iterator[str]:
    spec = project.spec
    case, entry = spec.cases[rule], spec.rules[rule]
    severity = case.severity or entry.severity
    # A house rule may refuse every small request, so only its own case answers to it.
    apart = [name for name in spec.overlaid_of("rules") if name != rule]

    examples = case_data(project, rule)

    def report_for(name: str) -> Any:
        reports = reports_on(rules, examples[name], examples["is_of_history"])
        return reports[0].without(apart)

    fired, passed = report_for("fires"), report_for("passes")
    own = [(each.severity, each.path) for each in fired.findings if each.rule == rule]
    if not own:
        yield "the rule does not fire on `fires`"
    elif (severity, case.path) not in own:
        yield f"`fires` gets {own[0][0]} at {own[0][1]!r}, not {severity} at {case.path!r}"
    elif severity != "error" and fired.errors:
        yield f"`fires` is rejected by {fired.errors[0].rule}"
    if any(each.rule == rule for each in passed.findings):
        yield "the rule fires on `passes`"
    elif passed.errors:
        yield f"`passes` is rejected by {passed.errors[0].rule}"
    if case.warns:
        warned = report_for("warns")
        if warned.errors or all(each.rule != rule for each in warned.warnings):
            yield "`warns` does not get a warning of the rule alone"
