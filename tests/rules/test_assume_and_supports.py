"""What a framework asks before the rules know a model, and whether a yes can be relied on."""

import json

import pytest

from benchmarks.assuming import replayed
from thinkspec.compiler.project import load_project
from thinkspec.spec.resolved.assumed import shared_facts
from thinkspec_rules import (
    Effort,
    Platform,
    capabilities,
    list_models,
    thinking_fields,
    validate,
)
from thinkspec_rules._api import NEEDS, TOOL_NAMES

from ..support.files import GENERATED, output_of, write
from ..support.javascript import evaluate_in_node
from ..support.requests import request
from ..support.specs import python_rules

NEW = {
    "claude-opus-9": None,
    "anthropic/claude-opus-9.1": None,
    "Claude Haiku 9": None,
    "eu.anthropic.claude-opus-9-v1:0": "bedrock",
    "claude-ballad-9@20270101": "vertex",
}
NOT_NEW = "gpt-5", "meta.llama3-70b-instruct-v1:0", "claude-2.1", "claude", "", "opus"
SEARCH = {"name": "search", "input_schema": {"type": "object"}}
USER = {"role": "user", "content": "Hi"}
SCHEMA = {"type": "object", "properties": {}, "additionalProperties": False}
PLAIN = {
    "adaptive_thinking": {"thinking": {"type": "adaptive"}},
    "thinking_budget": {"thinking": {"type": "enabled", "budget_tokens": 1024}},
    "effort_max": {"output_config": {"effort": "max"}},
    "temperature": {"temperature": 0.2},
    "prefill": {"messages": [USER, {"role": "assistant", "content": "A"}]},
    "forced_tools": {"tools": [SEARCH], "tool_choice": {"type": "any"}},
    "structured_outputs": {
        "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}}
    },
    "system_messages": {"messages": [USER, {"role": "system", "content": "Be brief."}]},
    "fast_mode": {"speed": "fast"},
}
CATALOG = json.loads((GENERATED / "capabilities.json").read_bytes())


def plain_tool(facts, name):
    tool = {"type": facts.tool_version(name)}
    if "toolset" not in name:
        tool["name"] = "str_replace_based_edit_tool" if name == "text_editor" else name
    if tool["type"] in ("text_editor_20241022", "text_editor_20250124"):
        tool["name"] = "str_replace_editor"
    if name == "computer":
        tool |= {"display_width_px": 800, "display_height_px": 600}
    if name == "advisor":
        tool["model"] = (*facts.advisors, "claude-opus-5-6")[0]
    if name == "mcp_toolset":
        server = {"type": "url", "url": "https://example.com/mcp", "name": "a"}
        return {"tools": [tool | {"mcp_server_name": "a"}], "mcp_servers": [server]}
    return {"tools": [tool]}


@pytest.mark.parametrize("platform", Platform)
def test_a_yes_means_that_the_plain_request_is_accepted(platform):
    for facts in list_models(platform):
        asked = {name: PLAIN[name] for name in PLAIN if facts.supports(name)}
        asked |= {
            name: plain_tool(facts, name) for name in TOOL_NAMES if facts.supports(name)
        }
        if facts.supports("thinking_off"):
            asked["off"] = thinking_fields(
                facts.id, "none", max_tokens=4096, platform=platform
            )
            assert asked["off"]["thinking"]["type"] in ("disabled", "between_tools")
        for name, fields in asked.items():
            body = request(facts.id, max_tokens=4096, **fields)
            report = validate(body, platform=platform, betas=None)
            assert not report.errors, (facts.id, name)


def test_the_record_means_what_it_seems_to():
    haiku = capabilities("claude-haiku-4-5")
    assert haiku.tool_version("web_search") == "web_search_20250305"
    assert (haiku.supports("fast_mode"), haiku.supports("pdf"), haiku.assumed) == (
        False,
        True,
        (),
    )
    assert capabilities("claude-3-opus").supports("thinking_off") is None
    assert not hasattr(haiku, "group") and "group" in CATALOG["models"][haiku.id]
    with pytest.raises(ValueError, match="web_search"):
        haiku.supports("websearch")


@pytest.mark.parametrize("name, platform", NEW.items())
def test_a_new_model_gets_a_usable_record(name, platform):
    facts = capabilities(name, assume=True)
    assert (facts.on_platform, facts.released_on, facts.ids) == (platform, None, {})
    assert {"thinking_types", "max_output_tokens"} <= {*facts.assumed}
    assert not facts.supports("thinking_off")
    assert bool(facts.supports("web_search")) == (platform != "bedrock")
    assert validate(request(name)).verdict == "unknown"
    with pytest.raises(LookupError):
        capabilities(name)


@pytest.mark.parametrize("name", NOT_NEW)
def test_any_other_name_still_raises(name):
    with pytest.raises(LookupError):
        capabilities(name, assume=True)


def test_every_replayed_launch_is_accepted():
    rows = list(replayed())
    assert len(rows) >= 90 and [row for row in rows if row[2] != "accepted"] == []


def test_it_fills_a_draft_and_never_an_old_model(tmp_path):
    write(
        tmp_path / "mine/models/claude-opus-9.yaml",
        "name: Nine\noutput: {max_tokens: 77000}",
    )
    rules = python_rules(tmp_path / "out", overlays=[tmp_path / "mine"])
    assert rules.capabilities("opus-9").thinking_types is None
    draft = rules.capabilities("opus-9", "vertex", assume=True)
    assert (draft.max_output_tokens, draft.supports("adaptive_thinking")) == (
        77_000,
        True,
    )
    assert "sampling" in draft.assumed and "max_output_tokens" not in draft.assumed
    old = rules.capabilities("claude-3-opus", assume=True)
    assert (old.assumed, old.thinking_types) == ((), None)


def test_javascript_gives_the_same(node):
    names = [*NEW, *CATALOG["models"]]
    asked = [[name, each] for name in names for each in (None, *Platform)]
    levels = ["none", *Effort]
    function = f"""([name, platform]) => {{
        const facts = rules.capabilities(name, platform, {{ assume: true }});
        const options = {{ maxTokens: 5000, platform, assume: true }};
        return [facts, {json.dumps(NEEDS)}.map(facts.supports), {json.dumps(TOOL_NAMES)}.map(facts.toolVersion),
            {json.dumps(levels)}.map((level) => rules.thinkingFields(name, level, options))];
    }}"""
    for (name, platform), found in zip(
        asked, evaluate_in_node(node, function, asked), strict=True
    ):
        facts = capabilities(name, platform, assume=True)
        options = {"max_tokens": 5000, "platform": platform, "assume": True}
        own = [
            facts.to_dict(),
            [*map(facts.supports, NEEDS)],
            [*map(facts.tool_version, TOOL_NAMES)],
            [thinking_fields(name, level, **options) for level in levels],
        ]
        assert found == json.loads(json.dumps(own))


def test_the_facts_entry_loads_alone(node):
    entry = json.dumps((GENERATED / "js" / "facts.js").as_uri())
    script = (
        f"console.log((await import({entry})).modelId('claude-haiku-4-5', 'vertex'))"
    )
    assert (
        output_of(node, "--input-type=module", "-e", script)
        == "claude-haiku-4-5@20251001\n"
    )


def test_the_lowest_limit_of_the_latest_models_is_assumed():
    catalog = load_project().catalog
    latest = [catalog.models[each] for each in ("claude-opus-5-5", "claude-haiku-4-5")]
    assert shared_facts(catalog, latest)["max_output_tokens"] == 64_000
