"""Each rule has a case that fires and a near miss, under spec/cases/."""

import re

import pytest

import thinkspec_rules
from thinkspec.generate.examples.requests import case_data
from thinkspec.generate.examples.running import reports_on
from thinkspec.ledger import Ledger
from thinkspec_rules import Model, capabilities, validate, validate_batch

from ..support.specs import bundled_project

SPEC = bundled_project().spec
REQUEST = {
    "model": "claude-opus-5-5",
    "max_tokens": 1,
    "messages": [{"role": "user", "content": "Hi"}],
}


def report_for(rule, name):
    case = case_data(bundled_project(), rule)
    return reports_on(thinkspec_rules, case[name], case["is_of_history"])[0]


@pytest.mark.parametrize("rule", SPEC.cases)
def test_fires(rule):
    case, severity = SPEC.cases[rule], SPEC.cases[rule].severity
    report = report_for(rule, "fires")
    assert (rule, severity, case.path) in [
        (f.rule, f.severity, f.path) for f in report.findings
    ]
    assert (report.verdict == "rejected") == (severity == "error")


@pytest.mark.parametrize("rule", SPEC.cases)
def test_near_miss(rule):
    report = report_for(rule, "passes")
    assert rule not in [each.rule for each in report.findings]
    assert report.verdict != "rejected"


SOMETIMES_REFUSED = [
    name
    for name, rule in SPEC.rules.items()
    if rule.refused_when and name in SPEC.cases
]


@pytest.mark.parametrize("rule", SOMETIMES_REFUSED)
def test_warns(rule):
    report = report_for(rule, "warns")
    assert rule in [each.rule for each in report.warnings]
    assert report.verdict != "rejected"


def test_each_error_says_how_it_is_known():
    errors = [rule for rule in SPEC.rules.values() if rule.severity == "error"]
    assert [rule.id for rule in errors if not rule.evidence] == []


def test_no_condition_holds_a_list():
    texts = [
        *SPEC.api.terms.values(),
        *(each.when for each in SPEC.api.tallies.values()),
    ]
    for rule in SPEC.rules.values():
        texts += [rule.condition, rule.refused_when]
        texts += [each.when for each in (*rule.wordings, *rule.repairs)]
    a_list = re.compile(r'in \[|"\w+\|\w+\|')
    assert [each for each in texts if a_list.search(each or "")] == []


def test_every_rule_has_a_case_unless_it_is_tested_below():
    assert SPEC.rules.keys() - SPEC.cases.keys() == {
        "batch-too-many-requests",
        "batch-custom-id-repeated",
        "history-unreadable",
        "image-too-large",
        "request-partly-checked",
        "request-too-large",
        "text-cut-inside-character",
        "tools-too-many-deferred",
    }


def test_a_batch_of_too_many_requests():
    items = [{"custom_id": f"a{n}", "params": REQUEST} for n in range(100_001)]
    rejected = [
        (index, report.errors[0].rule)
        for index, (_, report) in enumerate(validate_batch({"requests": items}))
        if report.errors
    ]
    assert rejected == [(100_000, "batch-too-many-requests")]


def test_a_history_that_cannot_be_read_is_left_unread():
    content = iter([{"type": "text", "text": "Hi"}])
    report = Ledger().check(
        REQUEST | {"messages": [{"role": "user", "content": content}]}
    )
    assert [each.rule for each in report.findings] == ["history-unreadable"]
    assert len(list(content)) == 1


def test_a_repeated_custom_id():
    reports = validate_batch({"requests": [{"custom_id": "a", "params": REQUEST}] * 2})
    assert [[each.rule for each in report.errors] for _, report in reports] == [
        [],
        ["batch-custom-id-repeated"],
    ]


def rules_on(**fields):
    return [each.rule for each in validate(REQUEST | fields).findings]


def test_an_image_of_more_than_ten_megabytes():
    data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB" + "A" * 16_000_000
    image = {
        "type": "image",
        "source": {"type": "base64", "media_type": "image/png", "data": data},
    }
    assert rules_on(messages=[{"role": "user", "content": [image]}]) == [
        "image-too-large"
    ]


def test_more_than_ten_thousand_deferred_tools():
    tools = [
        {"name": f"t{n}", "input_schema": {"type": "object"}, "defer_loading": n > 0}
        for n in range(10_002)
    ]
    assert rules_on(tools=tools) == ["tools-too-many-deferred"]


def test_a_schema_too_deep_to_walk():
    schema = {"type": "string"}
    for _ in range(200):
        schema = {
            "type": "object",
            "properties": {"a": schema},
            "additionalProperties": False,
            "required": ["a"],
        }
    assert rules_on(tools=[{"name": "a", "strict": True, "input_schema": schema}]) == [
        "request-partly-checked"
    ]


@pytest.mark.parametrize(
    "platform, severities",
    [("vertex", ["error"]), ("bedrock_mantle", ["warning"]), ("claude_api", [])],
)
def test_files_that_outgrow_a_request(platform, severities):
    source = {"type": "text", "media_type": "text/plain", "data": "a" * 2**20}
    content = [{"type": "document", "source": source}] * 31
    request = REQUEST | {"messages": [{"role": "user", "content": content}]}
    findings = validate(request, platform=platform).findings
    assert [f.severity for f in findings if f.rule == "request-too-large"] == severities


@pytest.mark.parametrize("platform", ["claude_api", "bedrock", "vertex"])
def test_the_tool_version_that_a_fix_names_is_taken(platform):
    def refusals(model, version):
        request = {"max_tokens": 9, "messages": [], "tools": [{"type": version}]}
        report = validate(request, model=model, platform=platform)
        return [each for each in report.errors if each.rule.startswith("tool-type-")]

    advised = [
        (model, finding.fix.split('"')[1])
        for model in Model
        for version in (*capabilities(model).refused_tool_types, "computer_20251124")
        for finding in refusals(model, version)
        if finding.fix.startswith("Send ")
    ]
    assert len(advised) > 20
    assert [each for each in advised if refusals(*each)] == []
