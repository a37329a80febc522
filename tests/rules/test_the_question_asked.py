"""The rules answer for the version, platform, region and snapshot that the caller means."""

import copy
import json
import pickle

import pytest

from thinkspec.adapt import adapt
from thinkspec_rules import capabilities, model_id, validate

from ..support.javascript import evaluate_in_node
from ..support.requests import request

ARN = "arn:aws:bedrock:eu-west-1::foundation-model/anthropic.claude-opus-4-6-v1"
IMPLIED = {
    "us.anthropic.claude-opus-5-5": "bedrock",
    ARN: "bedrock",
    "anthropic.claude-haiku-4-5": "bedrock_mantle",
    "claude-haiku-4-5@20251001": "vertex",
    "anthropic/claude-opus-5.5": None,
    "claude-opus-5-5": None,
}
IDS = [
    (ARN, "bedrock", ARN),
    ("eu.anthropic.claude-opus-4-6-v1", "bedrock", "eu.anthropic.claude-opus-4-6-v1"),
    ("claude-haiku-4-5-20251001", "claude_api", "claude-haiku-4-5-20251001"),
    ("claude-haiku-4-5-20251001", "vertex", "claude-haiku-4-5@20251001"),
    ("claude-haiku-4-5-20991231", "claude_api", None),
    ("claude-opus-5-5@20991231", "vertex", None),
    ("us.anthropic.claude-opus-4-6-v2", "bedrock", None),
]


@pytest.mark.parametrize(
    "version, severities",
    [(None, ["warning"]), ("2023-06-01", []), ("2026-10-21", ["error"])],
)
def test_with_no_version_what_only_the_newest_refuses_is_a_warning(version, severities):
    report = validate(
        request("claude-haiku-4-5", temperature=0.2),
        **{"api_version": version} if version else {},
    )
    assert [each.severity for each in report.findings] == severities


def test_what_every_version_refuses_is_said_once():
    report = validate(request("claude-opus-5-5", temperature=0.2))
    assert [each.rule for each in report.findings] == ["temperature-fixed"]


def test_a_clouds_id_implies_its_platform(node):
    assert {name: capabilities(name).on_platform for name in IMPLIED} == IMPLIED
    assert (
        capabilities("us.anthropic.claude-opus-5-5", "claude_api").fast_mode
        == "accepted"
    )
    found = evaluate_in_node(
        node, "(name) => rules.capabilities(name).on_platform", list(IMPLIED)
    )
    assert found == list(IMPLIED.values())


def test_what_the_caller_pinned_is_kept_or_refused(node):
    def pinned(name, platform):
        try:
            return model_id(name, platform)
        except LookupError:
            return None

    expected = [each[2] for each in IDS]
    assert [pinned(*each[:2]) for each in IDS] == expected
    function = "([name, platform]) => { try { return rules.modelId(name, platform) } catch { return null } }"
    assert evaluate_in_node(node, function, IDS) == expected


def test_a_move_keeps_its_region():
    moved = adapt(
        request("eu.anthropic.claude-sonnet-4-6"), "opus-4-6", platform="bedrock"
    )
    assert moved.request["model"] == "eu.anthropic.claude-opus-4-6-v1"
    with pytest.raises(LookupError, match="region"):
        adapt(request(ARN), "sonnet-4-6", platform="bedrock")


def test_facts_cannot_be_changed():
    for facts in capabilities("claude-opus-5"), capabilities("claude-opus-5", "vertex"):
        with pytest.raises(TypeError):
            facts.effort_caps.clear()
        with pytest.raises(TypeError):
            facts.ids["vertex"] = ()
        facts.to_dict()["effort_caps"].clear()
        assert (
            facts.effort_caps
            == {"disabled": "high"}
            == pickle.loads(pickle.dumps(facts)).effort_caps
        )
        assert json.dumps(copy.deepcopy(facts.effort_caps)) == '{"disabled": "high"}'
