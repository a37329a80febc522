"""Each cloud's own lifecycle and prefixes. The values are those of AWS's and Google's pages."""

import pytest

from thinkspec_rules import capabilities, list_models, model_id, validate

from ..support.javascript import evaluate_in_node
from ..support.requests import request


@pytest.mark.parametrize(
    "model, platform, status, end",
    [
        ("claude-sonnet-4-5", "claude_api", "retired", "2026-11-30"),
        ("claude-sonnet-4-5", "bedrock", "deprecated", "2027-04-08"),
        ("claude-opus-4-1", "bedrock", "deprecated", "2027-01-08"),
        ("claude-sonnet-4", "bedrock", "retired", "2026-10-14"),
        ("claude-opus-4-1", "vertex", "deprecated", None),
        ("claude-opus-4-5", "vertex", "deprecated", "2027-01-22"),
        ("claude-3-5-haiku", "bedrock", None, None),
    ],
)
def test_a_platform_has_its_own_dates(model, platform, status, end):
    facts = capabilities(model, platform)
    assert (facts.lifecycle, facts.retires_on) == (status, end)
    assert (facts in list_models(platform)) == (status == "deprecated")
    report = validate(request(model_id(model, platform)), platform=platform)
    (finding,) = (each for each in report.findings if each.path == "model")
    assert finding.rule == f"model-{status or 'retired'}"
    assert status != "deprecated" or (end or "") in finding.message


def test_anthropics_earliest_date_is_no_clouds():
    assert capabilities("claude-sonnet-4-6").retires_not_before == "2027-02-17"
    assert capabilities("claude-sonnet-4-6", "bedrock").retires_not_before is None
    assert capabilities("claude-sonnet-4-6", "bedrock").lifecycle == "active"


def test_javascript_lists_the_same_models(node):
    platforms = ["claude_api", "bedrock", "vertex"]
    listed = evaluate_in_node(
        node, "(each) => rules.listModels(each).map((m) => m.id)", platforms
    )
    assert listed == [[each.id for each in list_models(name)] for name in platforms]
