"""`adapt` and `thinkspec adapt`."""

import copy
import json
import random

import pytest
from hypothesis import given

from thinkspec.adapt import adapt
from thinkspec_rules import validate

from ..support.files import write
from ..support.requests import (
    MODELS,
    json_values,
    random_calls,
    random_settings,
    request,
)

ADAPTIVE, OFF = {"type": "adaptive"}, {"type": "disabled"}


def manual(budget):
    return {"type": "enabled", "budget_tokens": budget}


def effort(level):
    return {"output_config": {"effort": level}}


def leaves(value, path=""):
    if not isinstance(value, dict):
        return {path[1:]: (type(value), value)}
    return {
        at: leaf
        for key in value
        for at, leaf in leaves(value[key], f"{path}.{key}").items()
    }


@pytest.mark.parametrize(
    "to, before, after",
    [
        (
            "claude-opus-5-5",
            {"thinking": manual(4000)},
            {"thinking": ADAPTIVE, **effort("medium")},
        ),
        (
            "claude-haiku-4-5",
            {"thinking": ADAPTIVE, **effort("low")},
            {"thinking": manual(1024)},
        ),
        (
            "claude-sonnet-5-5",
            {"thinking": OFF},
            {"thinking": {"type": "between_tools"}},
        ),
        (
            "claude-sonnet-5-6",
            {"thinking": OFF},
            {"thinking": ADAPTIVE, **effort("low")},
        ),
        (
            "claude-opus-5",
            {"thinking": OFF, **effort("max")},
            {"thinking": OFF, **effort("high")},
        ),
        ("claude-opus-4-5", effort("max"), effort("high")),
        ("claude-haiku-4-5", {"max_tokens": 128_000}, {"max_tokens": 64_000}),
        ("claude-haiku-4-5", {"thinking": manual(5000)}, {"thinking": manual(4095)}),
        ("claude-haiku-4-5", {"thinking": manual(10)}, {"thinking": manual(1024)}),
        ("claude-opus-5-5", {"temperature": 0, "top_k": 5}, {}),
        (
            "claude-opus-5-5",
            {"thinking": ADAPTIVE | {"display": "updates"}},
            {"thinking": ADAPTIVE},
        ),
        (
            "claude-opus-5-5",
            {"tool_choice": {"type": "tool", "name": "a"}},
            {"tool_choice": {"type": "auto"}},
        ),
        (
            "claude-opus-5-5",
            {"extra_body": {"top_k": 5, "other": 1}},
            {"extra_body": {"other": 1}},
        ),
    ],
)
def test_repairs(to, before, after):
    result = adapt(request("claude-opus-4-6", **before), to)
    assert (result.request, result.report.verdict) == (request(to, **after), "accepted")


def test_each_change_is_listed():
    result = adapt(request("claude-sonnet-5-5", thinking=OFF, temperature=0.2))
    assert {tuple(each.to_dict().values()) for each in result.changes} == {
        (
            "thinking-type-unsupported",
            "thinking.type",
            "disabled",
            "between_tools",
            False,
        ),
        ("temperature-fixed", "temperature", 0.2, None, True),
    }


def test_what_cannot_be_repaired_stays_an_error():
    body = request(top_k=5)
    body["messages"].append({"role": "assistant", "content": "The answer is"})
    result = adapt(body)
    assert [each.rule for each in result.report.errors] == ["prefill-unsupported"]
    assert [each.path for each in result.changes] == ["top_k"]


def test_to_is_written_as_given_and_no_beta_is_added():
    body = request(thinking=ADAPTIVE | {"display": "titles"})
    to = "us.anthropic.claude-opus-4-6-v1"
    assert adapt(body, to, platform="bedrock").request == request(to, thinking=ADAPTIVE)


@pytest.mark.parametrize("origin", MODELS)
def test_properties_over_all_pairs_of_models(origin):
    source = random.Random(origin)
    for to in MODELS * 8:
        body = random_settings(source, origin)
        context = {"api_version": source.choice(["2023-06-01", "2026-10-21"])}
        if body.get("tool_choice"):
            body["tools"] = [{"name": "search", "input_schema": {"type": "object"}}]
        before, moved = copy.deepcopy(body), body | {"model": to}
        result = adapt(body, to, **context)
        assert body == before
        assert result.request["max_tokens"] <= body["max_tokens"]
        # Only a higher max_tokens would mend a request for none.
        assert result.report.verdict == "accepted" or not body["max_tokens"], (body, to)
        assert result.report == validate(result.request, **context)
        if validate(moved, **context).verdict == "accepted":
            assert (result.request, result.changes) == (moved, [])
        again = adapt(result.request, to, **context)
        assert (again.request, again.changes) == (result.request, [])
        old, new = leaves(moved), leaves(result.request)
        listed = tuple(f"{each.path}." for each in result.changes)
        assert all(
            f"{at}.".startswith(listed)
            for at in old | new
            if old.get(at) != new.get(at)
        ), body


def test_damaged_requests_keep_their_prefix_and_get_a_true_report():
    for body, context in random_calls(4000, seed=6):
        before = copy.deepcopy(body)
        result = adapt(body, **context)
        assert body == before
        assert result.report == validate(result.request, **context)
        assert adapt(result.request, **context).changes == []
        for key in ("system", "tools", "messages") if isinstance(body, dict) else ():
            assert result.request.get(key) == body.get(key)


@given(json_values)
def test_any_json_value_gets_a_report(value):
    for body in value, request(
        thinking=value, output_config=value, max_tokens=value, extra_body=value
    ):
        json.dumps(adapt(body, "claude-haiku-4-5").report.to_dict())


def test_the_command_prints_the_request_and_tells_the_changes(run, tmp_path):
    path = write(tmp_path / "r.json", request("claude-haiku-4-5", temperature=0.2))
    outcome = run("adapt", path, "--to", "claude-opus-5-5")
    assert (outcome.status, outcome.json) == (0, request("claude-opus-5-5"))
    assert (
        "changed temperature: 0.2 -> (absent), which changes its meaning" in outcome.err
    )
    assert "write claude-opus-5-5" in run("adapt", path, "--to", "opus-5-5").err
    assert run("adapt", write(path, request(messages=5))).status == 1


def test_a_repair_brings_in_no_new_error():
    effort = {"role": "system", "content": [], "output_config": {"effort": "low"}}
    body = request("claude-haiku-5-5", thinking={"type": "between_tools"})
    body["messages"] += [
        {"role": "assistant", "content": "A."},
        effort,
        body["messages"][0],
    ]
    assert adapt(body, betas=None).report.errors == []
