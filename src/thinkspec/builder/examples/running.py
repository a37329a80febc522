"""Shows what rules say, by running them on the spec's own small requests.

As a program, it reads a task as JSON and prints the answers. That is how the site gets its
examples while the generator imports nothing that it generates.
"""

import json
import sys
from collections.abc import Iterable
from typing import Any

from ...live.ledger import Ledger
from ...live.rules_package import load_rules

_MOST_OF_A_RULE = 4


def example_of(
    rules: Any, rule: str, case: dict[str, Any], models: Iterable[str]
) -> dict[str, Any] | None:
    """Return a rule's finding on its case, and those of `models` on which it fires too."""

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
    affected = [each for each in models if fired(model=each)]
    return {**finding.to_dict(), "models": affected}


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
) -> dict[str, list[dict[str, str]]]:
    """Return what each model refuses and some other model takes."""
    found: dict[str, dict[str, dict[str, Any]]] = {model: {} for model in models}
    for probe in probes:
        if probe["context"].keys() & {"platform", "endpoint"}:
            continue
        errors = {
            model: rules.validate(
                probe["request"], **probe["context"], model=model
            ).errors
            for model in models
        }
        shared = set.intersection(
            *({each.rule for each in own} for own in errors.values())
        )
        for model, own in errors.items():
            for finding in own:
                alike = found[model].setdefault(finding.rule, {})
                if finding.rule not in shared and len(alike) < _MOST_OF_A_RULE:
                    alike.setdefault(finding.fix, finding.to_dict())
    return {
        model: [each for alike in by_rule.values() for each in alike.values()]
        for model, by_rule in found.items()
    }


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
