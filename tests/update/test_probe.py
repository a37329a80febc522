"""`thinkspec probe`, against the fake API and against a plain mock."""

import json

import pytest

from thinkspec.compiler.project import load_project
from thinkspec.testing import FakeApi
from thinkspec.update.probing.answers import Answer

from ..support.files import ROOT, read_lines, replace_in, write, write_lines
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
    assert run("verify", "log.jsonl", "--spec", "mine").status == 0
    tested = run("test", "--spec", "mine")
    assert tested.status == 0 and "left out" not in tested.out
    true, found = (load_project(tmp_path / each).catalog for each in ("true", "mine"))
    for name in MEASURED:
        assert getattr(found.models[MODEL], name) == getattr(
            true.models[MODEL], name
        ), name
    assert set(true.model_on(MODEL, "claude_api").refused_tool_types) == set(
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


def refusing_the_controls(refusal=lambda body: None):
    def refuses(body):
        is_control = (
            body.get("temperature", 0) > 1
            or body.get("thinking", {}).get("budget_tokens") == 1
        )
        return "Out of range." if is_control else refusal(body)

    return refuses


def refusal(body):
    if body["max_tokens"] > 50_000:
        return f"max_tokens: {body['max_tokens']} > 50000, which is the maximum allowed number of output tokens for {MODEL}"
    if "temperature" in body:
        return "`temperature` is deprecated for this model."
    if "tool_choice" in body:
        return f"The key {KEY} has no access to tool_choice."
    return body["messages"][-1]["role"] == "assistant" and "Something went wrong."


@pytest.fixture
def probe(api, run):
    def probe(model=MODEL, *flags, refusal=lambda body: None):
        api.refusal = refusing_the_controls(refusal)
        return run(
            "probe", model, "--out", "log.jsonl", "--base-url", api.url, "--yes", *flags
        )

    return probe


@pytest.fixture
def imported(run, tmp_path):
    def imported(*flags, model=MODEL, platform=None):
        assert (
            run("import", "log.jsonl", "--update", "--spec", "mine", *flags).status == 0
        )
        return load_project(tmp_path / "mine").catalog.model_on(model, platform)

    return imported


def as_if_from(host, log):
    write_lines(log, [each | {"host": host} for each in read_lines(log)])


@pytest.fixture
def bedrock(monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", KEY)
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    return "us.anthropic.claude-opus-5-5", "--platform", "bedrock"


@pytest.mark.parametrize(
    "host, limit", [("api.anthropic.com", 50_000), ("gateway.test", 64_000)]
)
def test_only_a_clear_answer_counts_and_only_the_vendors_outranks_a_page(
    api, run, probe, imported, tmp_path, host, limit
):
    outcome = probe(refusal=refusal)
    assert outcome.status == 1 and "Host: 127.0.0.1" in outcome.out
    assert KEY not in outcome.out + outcome.err + (tmp_path / "log.jsonl").read_text()
    assert all(each["max_tokens"] < 2000 or each["stream"] for each in api.received)
    as_if_from(host, tmp_path / "log.jsonl")
    page = write(
        tmp_path / "page.2099-01-01.md",
        "| Model | Max output |\n| - | - |\n| Claude Plant 9 | 64K |",
    )
    imported(page)
    run("import", page, "--update", "--spec", "mine")
    model = load_project(tmp_path / "mine").catalog.models[MODEL]
    assert (model.max_output_tokens, model.sampling) == (limit, "fixed")
    assert model.prefill is model.forced_tools is None
    assert ("outranked by probe" in run("verify", page, "--spec", "mine").out) == (
        limit == 50_000
    )


def test_a_host_that_takes_everything_is_not_believed(api, run):
    outcome = run(
        "probe", "claude-opus-5-5", "--out", "log.jsonl", "--base-url", api.url, "--yes"
    )
    assert (outcome.status, len(api.received)) == (
        2,
        2,
    ) and "cannot be believed" in outcome.err
    assert (
        run(
            "import", "log.jsonl", "--update", "--accept", "all", "--spec", "mine"
        ).status
        == 2
    )


def test_another_model_that_answers_is_not_believed(run, probe, bedrock):
    outcome = probe("us.anthropic.claude-opus-4-6-v1", *bedrock[1:])
    assert outcome.status == 2 and "claude-opus-5-5 answered" in outcome.err
    assert run("import", "log.jsonl", "--update", "--spec", "mine").status == 2


def test_on_a_cloud_a_fact_holds_there_alone_and_a_gateway_needs_a_yes(
    api, probe, imported, bedrock
):
    probe(*bedrock)
    assert {each["anthropic_version"] for each in api.received} == {
        "bedrock-2023-05-31"
    }
    there = {"model": "claude-opus-5-5", "platform": "bedrock"}
    assert imported(**there).sampling == "fixed"
    assert imported("--accept", "sampling", **there).sampling == "free"
    assert imported(model="claude-opus-5-5").sampling == "fixed"


def test_a_missing_beta_and_an_ignored_field_say_nothing(probe, imported):
    def refusal(body):
        if "effort" in body.get("output_config", {}):
            return "output_config.effort: Extra inputs are not permitted"

    probe(refusal=refusal)
    model = imported()
    # It took a display that does not exist, and answered a request for JSON with prose.
    assert model.effort_levels is model.displays is model.structured_outputs is None
    # Nothing shows up to which effort the types are taken.
    assert not model.thinking_types and model.sampling == "free"


def test_features_that_a_workspace_lacks_do_not_stop_the_run(probe, imported):
    def refusal(body):
        kind = body.get("tools", [{}])[0].get("type", "")
        return (
            kind.startswith(("web_", "code_"))
            and f"{kind} not supported in your workspace."
        )

    assert "Stopped" not in probe(refusal=refusal).err
    model = imported()
    assert model.prefix_check is None and "tool_search_tool_bm25" in model.tool_types


def test_a_model_that_does_not_think_is_asked_again_and_the_gap_is_named(
    api, probe, run
):
    api.content = lambda: [{"type": "text", "text": "OK"}]
    assert "Not measured: the prefix check" in probe().out
    assert sum("prime" in str(each["messages"]) for each in api.received) == 3
    assert "the prefix check" in run("import", "log.jsonl", "--spec", "mine").err


def test_bedrocks_token_count_is_an_answer():
    assert Answer(200, {"inputTokens": 3}).is_final(load_project().spec.probes)


def test_a_log_of_a_later_format_is_refused(probe, run, tmp_path):
    probe()
    replace_in(tmp_path / "log.jsonl", '"format": 2', '"format": 3')
    assert "upgrade thinkspec" in run("import", "log.jsonl", "--spec", "mine").err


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


@pytest.mark.parametrize(
    "said, checks",
    [("The block is bound to a different conversation.", True), ("Try later.", None)],
)
def test_only_a_400_about_the_edit_proves_the_prefix_check(
    run, imported, tmp_path, said, checks
):
    with FakeApi(strict=False) as api:
        run(
            "probe",
            "claude-opus-5-5",
            "--out",
            "log.jsonl",
            "--base-url",
            api.url,
            "--yes",
        )
    log = tmp_path / "log.jsonl"
    refused = {
        "status": 400,
        "response": {
            "error": {
                "message": (
                    f"Invalid `signature` in `thinking` block. {said}"
                    if checks
                    else said
                )
            }
        },
    }
    rows = [
        each | refused if "edited-prefix" in each["id"] else each
        for each in read_lines(log)
    ]
    write(
        log,
        "".join(json.dumps(each) + "\n" for each in rows).replace(
            "claude-opus-5-5", MODEL
        ),
    )
    assert imported().prefix_check is checks
