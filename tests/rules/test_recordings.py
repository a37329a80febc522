"""Predictions against what the real API answered, and against public bug reports."""

import pytest

from thinkspec.ledger import Ledger
from thinkspec_rules import validate

from ..support.files import read_lines

CASSETTES = [
    "go-vcr.yaml",
    "pollyjs.har",
    "ruby-vcr.yml",
    "vcrpy-parsed-body.yaml",
    "vcrpy-vertex.yaml",
]


@pytest.fixture
def traffic(shared):
    return shared / "recorded" / "traffic.jsonl"


def with_results(run, command, traffic):
    results = run(command, "--format", "json", traffic).json_lines
    return list(zip(read_lines(traffic), results, strict=True))


@pytest.mark.parametrize("command", ["check", "audit"])
def test_no_accepted_request_is_rejected(run, traffic, command):
    accepted = [
        r for line, r in with_results(run, command, traffic) if line["status"] == 200
    ]
    assert accepted
    assert not [each["id"] for each in accepted if each["verdict"] == "rejected"]


def test_the_400s_in_scope_are_predicted(run, traffic):
    predicted = [
        next(each["rule"] for each in result["findings"] if each["severity"] == "error")
        for _, result in with_results(run, "audit", traffic)
        if result["verdict"] == "rejected"
    ]
    kinds = {rule.partition("-")[0] for rule in predicted}
    assert kinds >= {"effort", "prefill", "budget", "tool", "prefix"}
    assert sum(rule.startswith("prefix-") for rule in predicted) >= 3


def test_input_transformations_are_predicted(run, traffic):
    pairs = [
        (result["transformations"], line["response"]["input_transformations"])
        for line, result in with_results(run, "audit", traffic)
        if (line.get("response") or {}).get("input_transformations") is not None
    ]
    assert len(pairs) == 8
    for predicted, answered in pairs:
        assert predicted == answered


@pytest.mark.parametrize("name", CASSETTES)
def test_cassette(run, shared, name):
    outcome = run("audit", "--format", "json", shared / "recorded" / "cassettes" / name)
    assert outcome.status == 0
    assert {(each["verdict"], each["status"]) for each in outcome.json_lines} == {
        ("accepted", 200)
    }
    assert "thinking-unseen" not in outcome.out


def report_on(case):
    context = {"platform": case["platform"], "betas": case["betas"]}
    if case["kind"] == "request":
        return validate(case["request"], **context)
    ledger = Ledger()
    *earlier, last = case["exchanges"]
    for exchange in earlier:
        ledger.record(exchange["request"], exchange["response"], **context)
    return ledger.check(last["request"], **context)


def test_bug_reports(shared):
    cases = read_lines(shared / "reports.jsonl")
    assert len(cases) == 39
    for case in cases:
        report = report_on(case)
        if case["expect"] == "flagged":
            assert report.findings, case["id"]
        else:
            assert report.verdict == case["expect"], case["id"]
        if case["path"] and case["expect"] in ("flagged", "rejected"):
            assert case["path"] in [each.path for each in report.findings], case["id"]
        dropped = [
            {"path": t["path"], "reason": t["reason"]} for t in report.transformations
        ]
        assert dropped == case.get("dropped", []), case["id"]
