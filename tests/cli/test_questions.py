"""`explain` and `migrate`."""

import json

import pytest

from thinkspec_rules import explain

from ..support.conversations import text, thought
from ..support.files import write
from ..support.javascript import evaluate_in_node
from ..support.requests import request

MESSAGE = "messages.41: `tool_use` ids were found without `tool_result` blocks immediately after: toolu_01Zz9YyXxWwVvUu8TtSsRrQq. Each `tool_use` block must have a corresponding `tool_result` block in the next message."
BODY = {"type": "error", "error": {"type": "invalid_request_error", "message": MESSAGE}}
WRAPPED = [
    MESSAGE,
    json.dumps(BODY),
    f"anthropic.BadRequestError: Error code: 400 - {BODY}",
    f"An error occurred (ValidationException) when calling the InvokeModel operation: The model returned the following errors: {MESSAGE}",
]
UNRELATED = [
    "Overloaded",
    "invalid x-api-key",
    "Your credit balance is too low to access the Anthropic API.",
    "This request would exceed the rate limit for your organization of 50,000 input tokens per minute for this model.",
    "prompt is too long: 250000 tokens > 200000 maximum",
    "Internal server error",
    "",
]


def test_an_error_text_as_it_is_found():
    assert {explain(each)[0] for each in WRAPPED} == {"tool-use-unanswered"}
    assert [each for each in UNRELATED if explain(each)] == []


def test_javascript_explains_alike(node, shared):
    lines = (shared / "api-errors.jsonl").read_text("utf-8").splitlines()
    texts = [*WRAPPED, *UNRELATED, *(json.loads(line)["message"] for line in lines)]
    assert evaluate_in_node(node, "(text) => rules.explain(text)", texts) == [
        list(explain(each)) for each in texts
    ]


def test_the_command(run, tmp_path):
    path = write(tmp_path / "a.json", request(temperature=0.2))
    outcome = run(
        "explain", "`temperature` is deprecated for this model.", "--request", path
    )
    assert outcome.status == 0
    assert all(
        each in outcome.out
        for each in ("Remove temperature", "Claude Opus 5.6", "a.json:1")
    )
    assert "Claude Opus 4.6" not in outcome.out
    assert run("explain", "Overloaded").status == 1


@pytest.mark.parametrize(
    "said, same", [("`top_p` is deprecated for this model.", True), (MESSAGE, False)]
)
def test_audit_tells_the_reasons_apart(run, tmp_path, said, same):
    line = {
        "request": request(top_p=0.2),
        "status": 400,
        "response": {"error": {"message": said}},
    }
    assert (
        run("audit", write(tmp_path / "a.json", line), "--format", "json").json[
            "same_reason"
        ]
        is same
    )


def test_migrate_counts_only_the_requests_affected(run, tmp_path):
    shown = {"type": "adaptive", "display": "summarized"}
    settled = {"thinking": shown, "output_config": {"effort": "high"}}
    bodies = (
        [settled | {"thinking": {"type": "disabled"}}] * 3
        + [{"max_tokens": 16}] * 2
        + [settled]
    )
    log = "\n".join(json.dumps(request("claude-opus-4-6", **each)) for each in bodies)
    outcome = run(
        "migrate",
        write(tmp_path / "a.jsonl", log),
        "--to",
        "claude-opus-5-6",
        "--format",
        "json",
    )
    assert (outcome.status, outcome.json["requests"]) == (1, 6)
    assert [(each["rule"], each["count"]) for each in outcome.json["breaks"]] == [
        ("thinking-type-unsupported", 3)
    ]
    changes = {
        each["fact"]: (each["old"], each["new"], each["count"])
        for each in outcome.json["changes"]
    }
    assert changes["default_thinking"] == ("disabled", "adaptive", 2)
    assert changes["default_display"] == ("summarized", "omitted", 2)


def test_migrate_says_what_reasoning_is_lost(run, tmp_path):
    body = request("claude-opus-5-6")
    body["messages"] = [
        *body["messages"],
        {"role": "assistant", "content": [thought(), text("A.")]},
        *body["messages"],
    ]
    outcome = run("migrate", write(tmp_path / "a.json", body), "--to", "opus-4-6")
    assert (outcome.status, "drops the thinking of Claude Opus 5.6" in outcome.out) == (
        0,
        True,
    )


@pytest.mark.parametrize(
    "what, rule",
    [
        ("`system` prompt", "prefix-system-changed"),
        ("`tools` list", "prefix-tools-changed"),
    ],
)
def test_the_last_sentence_of_a_prefix_error_decides(what, rule):
    said = (
        "messages.7.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation. "
        'Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block". '
        f"The {what} differs from the one this block was created with."
    )
    assert explain(said)[0] == rule


def test_a_traceback_and_a_text_that_the_spec_lacks():
    traceback = (
        'Traceback (most recent call last):\n  File "a.py", line 3\n'
        "    client.messages.create(tools=tools, thinking=thinking, timeout=5)\n"
        "anthropic.BadRequestError: `temperature` is deprecated for this model."
    )
    assert explain(traceback) == ("temperature-fixed",)
    assert (
        "mcp-needs-beta" in explain("mcp_servers: Extra inputs are not permitted")[:3]
    )


def test_explain_reads_an_overlays_wordings(run, tmp_path):
    said = "The gateway forbids sampling knobs"
    write(tmp_path / "mine" / "errors.yaml", f"rules: {{top-p-fixed: [{said}]}}")
    assert run("explain", said).status == 1
    assert "top-p-fixed" in run("explain", said, "--overlay", "mine").out


def test_migrate_from_the_spec_names_the_prefix_check(run):
    def breaks(source):
        outcome = run(
            "migrate", "--from", source, "--to", "opus-5-6", "--format", "json"
        )
        return [each["rule"] for each in outcome.json["breaks"]]

    assert "prefix-system-changed" in breaks("opus-4-6")
    assert breaks("opus-5-6") == []
    assert run("migrate", "--from", "opus-4-6", "--to", "opus-99").status == 2


def test_explain_gives_the_fix_for_the_type_that_the_text_names(run):
    printed = run(
        "explain", '"thinking.type.enabled" is not supported for this model.'
    ).out
    assert '{"type": "adaptive"}' in printed and "between_tools" not in printed
