"""`thinkspec probe`, against the fake API and against a plain mock."""

import json

import pytest

from thinkspec.builder.project import load_project
from thinkspec.testing import FakeApi

from ..support.files import ROOT, read_lines, write
from ..support.loopback import KEY
from ..support.specs import python_rules

MODEL = "claude-plant-9"
MEASURED = [
    *"thinking_types rejected_thinking_types effort_caps effort_levels displays sampling".split(),
    *"prefill forced_tools max_output_tokens system_messages structured_outputs".split(),
    *"prefix_check default_thinking".split(),
]


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)


def test_a_model_that_the_spec_lacks_is_measured(run, tmp_path):
    text = (ROOT / "spec" / "models" / "claude-sonnet-5-5.yaml").read_text()
    text = f"name: Claude Plant 9\n{text[text.index('lifecycle:'):]}".replace(
        "128000", "77000"
    )
    write(
        tmp_path / "true" / "models" / f"{MODEL}.yaml",
        text.replace("max_effort: high", "max_effort: medium").replace(
            "default: high", "default: low"
        ),
    )
    with FakeApi(
        python_rules(tmp_path / "rules", tmp_path / "true"), strict=False
    ) as api:
        arguments = ["probe", MODEL, "--out", "log.jsonl", "--base-url", api.url]
        assert "output tokens" in run(*arguments, "--dry-run").out
        assert run(*arguments).status == 2 and not api.requests
        assert run(*arguments, "--yes").status == 0
        sent = len(api.requests)
        assert run(*arguments, "--yes").status == 0 and len(api.requests) == sent < 200
    assert "to settle" not in run("import", "log.jsonl", "--spec", "mine").out
    assert (
        run("verify", "log.jsonl", "--spec", "mine").status
        == run("test", "--spec", "mine").status
        == 0
    )
    true, found = (load_project(tmp_path / each).catalog for each in ("true", "mine"))
    for name in MEASURED:
        assert getattr(found.models[MODEL], name) == getattr(
            true.models[MODEL], name
        ), name
    assert set(true.models[MODEL].refused_tool_types) == set(
        found.models[MODEL].refused_tool_types
    )
    for pair in (
        (MODEL, "claude-opus-4-6"),
        (MODEL, "claude-fable-5-1"),
        ("claude-opus-4-6", MODEL),
    ):
        assert (
            found.can_read(*pair, "claude_api")
            is true.can_read(*pair, "claude_api")
            is not None
        )


def refusal(body):
    if body["max_tokens"] > 50_000:
        return f"max_tokens: {body['max_tokens']} > 50000, which is the maximum allowed number of output tokens for {MODEL}"
    if "temperature" in body:
        return "`temperature` is deprecated for this model."
    if "tool_choice" in body:
        return f"The key {KEY} has no access to tool_choice."
    return body["messages"][-1]["role"] == "assistant" and "Something went wrong."


def test_only_a_clear_answer_counts_and_it_outranks_a_page(api, run, tmp_path):
    api.refusal = refusal
    outcome = run("probe", MODEL, "--out", "log.jsonl", "--base-url", api.url, "--yes")
    assert (
        outcome.status == 1
        and KEY not in outcome.out + outcome.err + (tmp_path / "log.jsonl").read_text()
    )
    assert all(each["max_tokens"] < 2000 or each["stream"] for each in api.received)
    write(
        tmp_path / "page.2099-01-01.md",
        "| Model | Max output |\n| - | - |\n| Claude Plant 9 | 64K |",
    )
    run("import", "log.jsonl", "page.2099-01-01.md", "--spec", "mine")
    run("import", "page.2099-01-01.md", "--update", "--spec", "mine")
    model = load_project(tmp_path / "mine").catalog.models[MODEL]
    assert (
        model.max_output_tokens,
        model.sampling,
        model.prefill,
        model.forced_tools,
    ) == (50_000, "fixed", None, None)
    assert (
        "outranked by probe"
        in run("verify", "page.2099-01-01.md", "--spec", "mine").out
    )


def test_on_a_cloud_a_fact_holds_there_alone(api, run, tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", KEY)
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    api.refusal = lambda body: "temperature" in body and refusal(body)
    run(
        "probe",
        "us.anthropic.claude-opus-4-6-v1",
        "--platform",
        "bedrock",
        "--out",
        "log.jsonl",
        "--base-url",
        api.url,
        "--yes",
    )
    run("import", "log.jsonl", "--update", "--spec", "mine")
    catalog = load_project(tmp_path / "mine").catalog
    assert [
        catalog.model_on("claude-opus-4-6", each).sampling
        for each in ("bedrock", "claude_api")
    ] == ["fixed", "free"]


def test_nothing_follows_a_control_that_failed(api, run):
    api.refusal = lambda body: "Your credit balance is too low."
    outcome = run("probe", MODEL, "--out", "log.jsonl", "--base-url", api.url, "--yes")
    assert (outcome.status, len(api.received)) == (2, 1) and "credit" in outcome.err


def test_a_sign_in_page_is_no_answer(api, run):
    api.pages["/v1/messages"] = "text/html", [b"Please sign in."]
    assert (
        run("probe", MODEL, "--out", "log.jsonl", "--base-url", api.url, "--yes").status
        == 2
    )
    assert run("import", "log.jsonl", "--spec", "mine").status == 2


def test_cases_show_audit_where_the_api_disagrees(api, run, tmp_path):
    run(
        "probe",
        "claude-opus-5-5",
        "--cases",
        "--out",
        "log.jsonl",
        "--base-url",
        api.url,
        "--yes",
    )
    assert len(read_lines(tmp_path / "log.jsonl")) > 300
    audited = run("audit", "log.jsonl", "--format", "json").out.splitlines()
    assert sum(bool(json.loads(each).get("disagreement")) for each in audited) > 100
