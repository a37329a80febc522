"""Shows what rules say, by running them on the spec's own small requests.

As a program, it reads a task as JSON and prints the answers. That is how the site gets its
examples while the generator imports nothing that it generates.
"""

import json
import re
import sys
from collections.abc import Iterable
from typing import Any

from ...live.editing import locate, value_at
from ...live.ledger import Ledger
from ...live.rules_package import load_rules


def example_of(
    rules: Any, rule: str, case: dict[str, Any], models: Iterable[str]
) -> dict[str, Any] | None:
    """Return a rule's finding on its case, and its fix on each of `models` on which it fires."""

    fires = case["fires"]

    def fired(**model: str) -> Any:
        request, context = fires["request"], fires["context"] | model
        ledger = Ledger(rules=rules)
        for each in fires["history"]:
            answer = each["response"] | ({"model": None} if model else {})
            ledger.record(each["request"], answer, **each["context"] | model)
        if isinstance(request, dict) and "requests" in request:
            reports = [each for _, each in rules.validate_batch(request, **context)]
        else:
            check = (
                ledger.check
                if fires["history"] or case["is_of_history"]
                else rules.validate
            )
            reports = [check(request, **context)]
        found = (finding for report in reports for finding in report.findings)
        return next((finding for finding in found if finding.rule == rule), None)

    if not (finding := fired()):
        return None
    found = [(each, fired(model=each)) for each in models]
    fixes = [_entry(own, fires["request"], model) for model, own in found if own]
    return {
        **finding.to_dict(),
        "fixes": fixes,
        "models": [each["model"] for each in fixes],
    }


def _entry(finding: Any, request: Any, model: str) -> dict[str, Any]:
    """Of the request only a name is kept: a number in it is just an example."""
    keys = locate(request, finding.path)
    value = value_at(request, keys) if keys else None
    is_name = isinstance(value, str) and re.fullmatch(r"[a-z_0-9]{1,40}", value)
    path = re.sub(r"\.\d+", "[]", finding.path)
    return {
        "model": model,
        "rule": finding.rule,
        "path": path,
        "value": value if is_name else None,
        "fix": finding.fix,
    }


def telling(
    rules: Any, probes: list[dict[str, Any]], models: list[str]
) -> list[dict[str, Any]]:
    """Keep the probes that some model is known to take, faults of the probe's own aside."""

    def is_telling(probe: dict[str, Any]) -> bool:
        reports = [
            rules.validate(probe["request"], **probe["context"], model=each)
            for each in models
        ]
        fired = [
            {f.rule for f in each.findings if f.path != "model"} for each in reports
        ]
        own = set.intersection(*({f.rule for f in each.errors} for each in reports))
        return any(each <= own for each in fired) and any(each - own for each in fired)

    return [probe for probe in probes if models and is_telling(probe)]


def refusals(
    rules: Any, probes: list[dict[str, Any]], models: list[str]
) -> list[dict[str, Any]]:
    """Return what each model refuses and some other model takes."""
    found: dict[tuple[Any, ...], dict[str, Any]] = {}
    for probe in probes:
        if probe["context"].keys() & {"platform", "endpoint"}:
            continue
        request = probe["request"]
        errors = {
            model: rules.validate(request, **probe["context"], model=model).errors
            for model in models
        }
        shared = set.intersection(
            *({each.rule for each in own} for own in errors.values())
        )
        for model, own in errors.items():
            entries = (
                _entry(each, request, model) for each in own if each.rule not in shared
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
    probes = telling(rules, task["probes"], models)
    answers = {
        "examples": examples,
        "probes": probes,
        "refusals": refusals(rules, probes, models),
    }
    json.dump(answers, sys.stdout)


if __name__ == "__main__":
    main()
