"""The interface of `validate`, `capabilities` and `can_read`."""

import copy
import json
import pickle
import sys

import anthropic
import pytest
from anthropic.types import ThinkingBlock, ToolUseBlock
from hypothesis import given

from thinkspec_rules import (
    Effort,
    Model,
    Platform,
    RequestRejected,
    Rule,
    ThinkingType,
    can_read,
    capabilities,
    validate,
)

from ..support.files import GENERATED, output_of
from ..support.requests import json_values, random_calls, request

UPDATES = "thinking-display-updates-2026-08-18"


def rules_of(report):
    return [each.rule for each in report.findings]


def test_a_message_names_the_model_the_value_and_the_way_out():
    (finding,) = validate(
        request("claude-sonnet-5-5", thinking={"type": "disabled"})
    ).findings
    assert str(finding) == (
        'thinking.type: Claude Sonnet 5.5 does not accept "disabled". '
        'Send {"type": "between_tools"} to turn up-front thinking off.'
    )
    assert finding.rule == Rule.THINKING_TYPE_UNSUPPORTED
    assert finding.source.startswith("https://")


def test_every_error_is_reported_and_raised_with_its_fix():
    report = validate(request(top_k=5, max_tokens=128_001, tool_choice={"type": "any"}))
    assert {each.path for each in report.errors} == {
        "top_k",
        "max_tokens",
        "tool_choice.type",
    }
    with pytest.raises(RequestRejected) as raised:
        report.raise_for_errors()
    assert all(each.fix in str(raised.value) for each in report.errors)
    assert pickle.loads(pickle.dumps(raised.value)).report == report


@pytest.mark.parametrize("model", ["claude-sonnet-5-7", "claude-opus-9", "gpt-5", None])
def test_a_model_that_the_spec_lacks_is_never_guessed(model):
    assert (
        validate(request(model, thinking={"type": "disabled"}, top_k=5)).verdict
        == "unknown"
    )
    too_small = {"type": "enabled", "budget_tokens": 5}
    assert validate(request(model, thinking=too_small)).verdict == "rejected"


@pytest.mark.parametrize(
    "spelling, platform, model, warns",
    [
        ("claude-haiku-4-5-20251001", "claude_api", "claude-haiku-4-5", False),
        ("claude-haiku-4-5@20251001", "vertex", "claude-haiku-4-5", False),
        ("us.anthropic.claude-opus-4-6-v1", "bedrock", "claude-opus-4-6", False),
        (
            "arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-sonnet-4-6",
            "bedrock",
            "claude-sonnet-4-6",
            False,
        ),
        ("anthropic/claude-opus-4.7", "claude_api", "claude-opus-4-7", True),
        ("claude-opus-4-8[1m]", "claude_api", "claude-opus-4-8", True),
        ("claude-opus-5-20260101", "claude_api", "claude-opus-5", True),
    ],
)
def test_spellings(spelling, platform, model, warns):
    report = validate(request(spelling), platform=platform)
    assert (report.model, capabilities(spelling).id) == (model, model)
    assert rules_of(report) == ["model-spelling"] * warns


def test_the_model_argument_replaces_the_bodys():
    body = request("my-deployment", top_k=5)
    assert validate(body, model="claude-opus-5-5").verdict == "rejected"


@pytest.mark.parametrize(
    "fields, context, verdict",
    [
        ({}, {}, "rejected"),
        ({}, {"betas": None}, "accepted"),
        ({}, {"betas": [UPDATES]}, "accepted"),
        ({}, {"betas": f"other, {UPDATES}"}, "accepted"),
        ({"betas": [UPDATES]}, {}, "accepted"),
        ({"anthropic_beta": [UPDATES]}, {}, "accepted"),
        ({"extra_headers": {"Anthropic-Beta": f"other,{UPDATES}"}}, {}, "accepted"),
    ],
)
def test_where_betas_come_from(fields, context, verdict):
    body = request(thinking={"type": "adaptive", "display": "updates"}, **fields)
    assert validate(body, **context).verdict == verdict


def test_the_bodys_api_version_wins():
    body, newest = request("claude-haiku-4-5", temperature=0.5), "2026-10-21"
    assert validate(body).verdict == "accepted"
    assert validate(body, api_version=newest).verdict == "rejected"
    body["anthropic_version"] = "vertex-2023-10-16"
    assert validate(body, api_version=newest).verdict == "accepted"


def test_the_sdks_keyword_arguments():
    content = [
        ThinkingBlock(type="thinking", thinking="", signature=""),
        ToolUseBlock(type="tool_use", id="a", name="search", input={}),
    ]
    result = {"type": "tool_result", "tool_use_id": "a"}
    body = request(
        temperature=anthropic.NOT_GIVEN,
        thinking=anthropic.omit,
        extra_body={"top_k": 5},
        timeout=3.0,
        messages=(
            {"role": "user", "content": "Hi"},
            {"role": "assistant", "content": content},
            {"role": "user", "content": [result]},
        ),
    )
    assert [each.path for each in validate(body).findings] == [
        "top_k",
        "messages.1.content.0.signature",
    ]


def test_enums_serve_as_strings():
    body = request(
        Model.CLAUDE_SONNET_5_5,
        thinking={"type": ThinkingType.BETWEEN_TOOLS},
        output_config={"effort": Effort.MAX},
    )
    assert rules_of(validate(body, platform=Platform.VERTEX)) == [
        "effort-too-high-with-thinking-off"
    ]


@pytest.mark.parametrize(
    "context",
    [{"platform": "aws"}, {"endpoint": "batch"}, {"betas": [1]}, {"model": 5}],
)
def test_a_wrong_keyword_argument_raises(context):
    with pytest.raises((ValueError, TypeError), match=next(iter(context))):
        validate(request(), **context)


@given(json_values)
def test_any_json_value_gets_a_report(value):
    for body in value, request(messages=value), request(thinking=value, tools=value):
        json.dumps(validate(body).to_dict())
    assert isinstance(value, dict) or validate(value).verdict == "rejected"


def test_the_request_is_never_changed():
    for body, context in random_calls(2000, seed=1):
        before = copy.deepcopy(body)
        validate(body, **context)
        assert body == before


def test_capabilities():
    sonnet, haiku = capabilities("Claude Sonnet 5.5"), capabilities("haiku-4-5")
    assert (sonnet.thinks_by_default, haiku.thinks_by_default) == (True, False)
    assert (sonnet.default_display, haiku.default_display) == ("omitted", "summarized")
    assert (sonnet.batch_max_output_tokens, haiku.batch_max_output_tokens) == (
        300_000,
        None,
    )
    assert (sonnet.keeps_prior_thinking, haiku.keeps_prior_thinking) == (True, False)
    with pytest.raises(AttributeError):
        sonnet.max_output_tokens = 1
    with pytest.raises(LookupError, match="claude-sonnet-5-5"):
        capabilities("claude-sonet-5-5")


@pytest.mark.parametrize(
    "reader, writer, platform, answer",
    [
        ("claude-opus-5-5", "claude-sonnet-5-5", "vertex", True),
        ("claude-opus-5-5", "claude-sonnet-5-5", "bedrock", False),
        ("claude-opus-5-5", "claude-sonnet-5-5", "claude_aws", None),
        ("claude-opus-5", "claude-opus-4-8", "foundry", True),
        ("claude-fable-5-1", "claude-mythos-preview", "claude_api", False),
        ("claude-fable-5-2", "claude-mythos-preview", "claude_api", None),
        ("claude-opus-5-5", "claude-opus-9", "claude_api", None),
    ],
)
def test_can_read(reader, writer, platform, answer):
    assert can_read(reader, writer, platform) is answer


@pytest.mark.parametrize(
    "fields, verdict",
    [
        ({"resumption": {"type": "enabled"}}, "rejected"),
        ({"resumption": {"type": "enabled", "token": "a"}}, "accepted"),
        ({"fallback_credit_token": "a"}, "accepted"),
    ],
)
def test_a_token_that_continues_a_turn_allows_the_last_assistant_message(
    fields, verdict
):
    body = request(**fields)
    body["messages"].append({"role": "assistant", "content": "The first part"})
    assert validate(body).verdict == verdict


def test_the_import_needs_only_the_standard_library_and_none_of_the_large_tables():
    code = "import sys, thinkspec_rules; print(*sys.modules)"
    loaded = output_of(
        sys.executable, "-S", "-c", code, cwd=GENERATED / "python"
    ).split()
    late = {f"thinkspec_rules._{each}" for each in ("errors", "findings", "repairs")}
    assert "thinkspec_rules._checks" in loaded and not late & {*loaded}
