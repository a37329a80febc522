"""Any fact can differ by platform or be disputed, and a list stands once."""

import pytest

from thinkspec_rules import Model, Platform, capabilities, validate

from ..support.files import write
from ..support.javascript import evaluate_in_node
from ..support.requests import request
from ..support.specs import python_rules

OVERLAY = {
    "spec.yaml": "format: 3\noverlay: true",
    "facts.yaml": """
        tables: {prices: {title: Prices}}
        models:
          price.input: {name: input_price, type: decimal, label: Input price, table: prices}
    """,
    "tools.yaml": "web_fetch_20270101: {name: web_fetch, platforms: {vertex: false}}",
    "sets.yaml": "server_tools: [set.server_tools, web_fetch_20270101]",
    "models/claude-opus-5-5.yaml": """
        price: {input: 4.5, platforms: {set.bedrock: {input: 4.95}}}
        output:
          platforms: {vertex: {max_tokens: 64000}}
        thinking:
          platforms: {foundry: {types: {disabled: accepted}}}
        requests:
          platforms: {bedrock: {forced_tools: disputed}}
    """,
    "rules/house.yaml": """
        - {id: too-dear, severity: warning, condition: model.input_price > 4.9, message: Dear.}
    """,
}
OF_FORMAT_2 = {
    "spec.yaml": "format: 2\noverlay: true",
    "platforms.yaml": "bedrock: {features: {refused_tool_types: []}}",
    "models/claude-opus-5.yaml": "message_effort: {except_on: [vertex]}",
    "models/claude-opus-5-5.yaml": "tools: {only_on_bedrock: []}",
    "models/claude-sonnet-5.yaml": "system_messages: {disputed: false}",
}


def written(folder, files):
    for name, text in files.items():
        write(folder / name, text)
    return folder


@pytest.fixture(scope="module")
def overlay(tmp_path_factory):
    return written(tmp_path_factory.mktemp("overlay"), OVERLAY)


@pytest.fixture(scope="module")
def rules(overlay, tmp_path_factory):
    return python_rules(tmp_path_factory.mktemp("out"), overlays=[overlay])


def found(rules, platform, **fields):
    findings = rules.validate(request(**fields), platform=platform, betas=None).findings
    return [(each.rule, each.severity) for each in findings if each.path != "model"]


def test_the_record_lists_exactly_the_tools_that_validate_takes():
    for model in Model:
        for platform in Platform:
            record = capabilities(model, platform)
            for tool in *record.tool_types, *record.refused_tool_types:
                body = request(model, tools=[{"type": tool}])
                errors = validate(body, platform=platform).errors
                is_refused = any(each.rule.startswith("tool-type-") for each in errors)
                assert is_refused == (tool not in record.tool_types), (record, platform)


def test_javascript_has_the_same_records(node):
    pairs = [[model, platform] for model in Model for platform in (None, *Platform)]
    records = evaluate_in_node(node, "(pair) => rules.capabilities(...pair)", pairs)
    for pair, record in zip(pairs, records, strict=True):
        for name, value in capabilities(*pair).to_dict().items():
            if not isinstance(value, dict):
                assert record[name] == (list(value) if type(value) is tuple else value)


def test_an_unknown_platform_is_refused():
    with pytest.raises(ValueError, match="unknown platform"):
        capabilities("claude-opus-5-5", "azure")


def test_rules_read_the_value_on_the_platform(rules):
    assert found(rules, "vertex", max_tokens=64001, stream=True) == [
        ("max-tokens-too-large", "error")
    ]
    assert found(rules, "claude_api", max_tokens=64001, stream=True) == []
    assert found(rules, "foundry", thinking={"type": "disabled"}) == []
    assert found(rules, "foundry", thinking={"type": "adaptive"}) == []
    assert found(rules, "bedrock_mantle") == [("too-dear", "warning")]
    assert rules.capabilities("opus-5-5").input_price == 4.5


def test_a_disputed_fact_only_warns(rules):
    forced = {
        "tool_choice": {"type": "any"},
        "tools": [{"name": "a", "input_schema": {"type": "object"}}],
    }
    assert ("fact-disputed", "warning") in found(rules, "bedrock", **forced)
    assert found(rules, "vertex", **forced) == [("forced-tool-unsupported", "error")]
    record = rules.capabilities("opus-5-5", "bedrock")
    assert record.forced_tools is None and "forced_tools" in record.disputed_facts


def test_a_new_tool_version_is_one_entry_and_one_line(rules):
    tools = [{"type": "web_fetch_20270101", "name": "web_fetch", "max_uses": 1}]
    assert found(rules, "claude_api", tools=tools) == []
    assert found(rules, "vertex", tools=tools) == [
        ("tool-type-not-on-platform", "error")
    ]


def test_an_overlays_table_follows_the_platform(run, overlay):
    arguments = "tables", "prices", "--models", "opus-5-5", "--overlay", overlay
    assert "| 4.95" in run(*arguments, "--platform", "bedrock").out
    assert "| 4.5" in run(*arguments, "--platform", "vertex").out


def test_an_overlay_of_format_2_means_what_it_meant(tmp_path):
    rules = python_rules(
        tmp_path / "out", overlays=[written(tmp_path / "mine", OF_FORMAT_2)]
    )
    assert rules.capabilities("opus-5", "vertex").message_effort is False
    assert rules.capabilities("opus-5", "bedrock").message_effort is True
    assert "computer_20251124" in rules.capabilities("opus-5-5", "vertex").tool_types
    assert "web_search_20250305" in rules.capabilities("opus-5", "bedrock").tool_types
    assert rules.capabilities("sonnet-5").system_messages is False


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("sets.yaml", "a: [set.b]\nb: [set.a]", "holds itself"),
        ("sets.yaml", "toolsets: [set.toolsets, computr]", "sets.yaml:1"),
        ("models/claude-opus-5.yaml", "tools: {accepted: set.tols}", "unknown set"),
        (
            "models/claude-opus-5.yaml",
            "output: {platforms: {azure: {max_tokens: 1}}}",
            "'azure'",
        ),
        ("tools.yaml", "radio_20270101: {name: radio}", "needs fields or like"),
    ],
)
def test_lint_names_the_fault(run, tmp_path, name, text, cause):
    outcome = run("lint", "--overlay", written(tmp_path / "mine", {name: text}))
    assert outcome.status == 1 and cause in outcome.out
