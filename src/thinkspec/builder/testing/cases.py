"""Runs each rule's case: the request on which it fires, and the near miss."""

from collections.abc import Iterator
from typing import Any

from ..examples.probes import case_data
from ..examples.running import reports_on
from ..project import Project


def runnable_cases(project: Project) -> list[str]:
    """A case says nothing once an overlay has changed its rule or its model's facts."""
    spec, chosen = project.spec, []
    changed = spec.overlaid_of("models")
    for rule, case in spec.cases.items():
        is_stale = ("rules", rule) in spec.overlaid or any(
            project.catalog.find_model(name) in changed
            for name in _model_names(case.model_dump())
        )
        if ("cases", rule) in spec.overlaid or not is_stale:
            chosen.append(rule)
    return chosen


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
