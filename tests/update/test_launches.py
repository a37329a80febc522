"""Real launches and a real week of the watch, replayed from the vendor's pages of those days."""

import pytest

from benchmarks.launches import LAUNCHES, scores, spec_without, week_of_the_watch
from thinkspec.common.rules_package import load_rules

from ..support.files import contents
from ..support.requests import request

pytestmark = pytest.mark.slow

PREFILL = [*request()["messages"], {"role": "assistant", "content": "A"}]
OFF = {"type": "disabled"}
# What each launch changed for callers: requests with their verdicts, and facts that act in silence.
CHANGES = {
    "opus-4-6": (
        [({"messages": PREFILL}, "rejected"), ({"temperature": 0.5}, "accepted")],
        {},
    ),
    "opus-4-7": (
        [
            ({"temperature": 0.5}, "rejected"),
            ({"thinking": {"type": "enabled", "budget_tokens": 1024}}, "rejected"),
            ({"thinking": {"type": "adaptive"}}, "accepted"),
        ],
        {"default_display": "omitted"},
    ),
    "opus-5": (
        [
            ({"thinking": OFF, "output_config": {"effort": "xhigh"}}, "rejected"),
            ({"thinking": OFF, "output_config": {"effort": "high"}}, "accepted"),
        ],
        {"thinks_by_default": True},
    ),
}
# The passages that were new or changed in that week, outside the cells that are read.
ALL_CHANGES = 142


@pytest.mark.parametrize("launch", LAUNCHES)
def test_a_launch(run, shared, tmp_path, launch):
    spec, model = spec_without(launch, tmp_path / "spec"), f"claude-{launch}"
    others = contents(spec / "models")
    pages = sorted((shared / "launches" / launch).iterdir())
    assert run("import", *pages, "--update", "--spec", spec).status == 0
    assert "wrong" not in scores(launch, spec).values()
    assert (
        run("import", *pages, "--update", "--accept", "all", "--spec", spec).status == 0
    )
    found = list(scores(launch, spec).values())
    assert "wrong" not in found and found.count("right") >= 0.7 * len(found)
    assert others.items() < contents(spec / "models").items()
    assert run("generate", "--spec", spec, "--out", "out").status == 0
    assert run("test", "--spec", spec).status == 0
    rules, (verdicts, facts) = load_rules(tmp_path / "out"), CHANGES[launch]
    for fields, verdict in verdicts:
        assert rules.validate(request(model, **fields)).verdict == verdict, fields
    assert {name: getattr(rules.capabilities(model), name) for name in facts} == facts


def test_a_week_of_the_watch(shared, tmp_path):
    days = {
        each.name: each.result for each in week_of_the_watch(shared, tmp_path / "spec")
    }
    assert (
        0
        < sum(len(each["changed"]) + each["gone"] for each in days.values())
        <= ALL_CHANGES / 3
    )
    first = days["2026-08-11"]["changed"][0]
    assert "system-messages" in first["file"] and "claude-sonnet-5" in first["models"]
