"""Shows what rules say, by running them on the spec's own small requests.

As a program, it reads a task as JSON and prints the answers. That is how the site gets its
examples while the generator imports nothing that it generates.
"""

import json
import re
import sys
from collections.abc import Iterable
from typing import Any

from ...common.rules_package import load_rules, toolkit_of
from ...ledger import Ledger


def reports_on(
    rules: Any, example: dict[str, Any], is_of_history: bool, **model: str
) -> list[Any]:
    """Check a case's request, or each item of its batch; with `model`, as sent to that one."""
    request, context = example["request"], example["context"] | model
    if isinstance(request, dict) and "requests" in request:
        return [each for _, each in rules.validate_batch(request, **context)]
    if not (is_of_history or example["history"]):
        return [rules.validate(request, **context)]
    ledger = Ledger(rules=rules)
    for each in example["history"]:
        answer = each["response"] | ({"model": None} if model else {})
        ledger.record(each["request"], answer, **each["context"] | model)
    return [ledger.check(request, **context)]


def example_of(
    rules: Any, rule: str, case: dict[str, Any], models: Iterable[str]
) -> dict[str, Any] | None:
    """Return a rule's finding on its case, and its fix on each of `models` on which it fires."""

    fires = case["fires"]

    def fired(**model: str) -> Any:
        reports = reports_on(rules, fires, case["is_of_history"], **model)
        found = (finding for report in reports for finding in report.findings)
        return next((finding for finding in found if finding.rule == rule), None)

    if not (finding := fired()):
        return None
    found = [(each, fired(model=each)) for each in models]
    fixes = [_entry(rules, own, fires["request"], model) for model, own in found if own]
    return {
        **finding.to_dict(),
        "fixes": fixes,
        "models": [each["model"] for each in fixes],
    }


def general_path(path: str) -> str:
    """Leave out what only the example has: its indexes, and the inside of its schema."""
    return re.sub(r"\.\d+", "[]", re.sub(r"(?<=schema)\..*", "", path))


def _entry(rules: Any, finding: Any, request: Any, model: str) -> dict[str, Any]:
    """Of the request only a name is kept: a number in it is just an example."""
    keys = toolkit_of(rules).locate(request, finding.path)
    value = toolkit_of(rules).value_at(request, keys) if keys else None
    is_name = isinstance(value, str) and re.fullmatch(r"[a-z_0-9]{1,40}", value)
    path = general_path(finding.path)
    return {
        "model": model,
        "rule": finding.rule,
        "path": path,
        "value": value if is_name else None,
        "fix": finding.fix,
    }


def refusals(
    rules: Any, probes: list[dict[str, Any]], models: list[str]
) -> list[dict[str, Any]]:
    """List what each model refuses of the probes, but not what all of them do."""
    found = dict[tuple[Any, ...], dict[str, Any]]()
    for probe in probes if models else ():
        request, context = probe["request"], probe["context"]
        if context.keys().isdisjoint(("platform", "endpoint")):
            reports = [
                rules.validate(request, **context, model=each) for each in models
            ]
            shared = set.intersection(
                *({f.rule for f in each.errors} for each in reports)
            )
            entries = (
                _entry(rules, each, request, model)
                for model, report in zip(models, reports, strict=True)
                for each in report.errors
                if each.rule not in shared
            )
            found |= {tuple(each.values()): each for each in entries}
    return list(found.values())


def main() -> None:
    task = json.load(sys.stdin)
    rules, models = load_rules(sys.argv[1]), task["models"]
    examples = {
        rule: example_of(rules, rule, case, models if case["varies"] else ())
        for rule, case in task["cases"].items()
    }
    print(
        json.dumps(
            {"examples": examples, "refusals": refusals(rules, task["probes"], models)}
        )
    )


if __name__ == "__main__":
    main()
