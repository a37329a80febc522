"""`explain` names the right cause first, or none."""

import json
from collections import Counter

import pytest

from benchmarks.explain import outcomes
from thinkspec_rules import explain

from ..support.javascript import evaluate_in_node

EXTRA = ": Extra inputs are not permitted"
FIRST = {
    f"temperature{EXTRA}": "sampling-removed",
    f"top_k{EXTRA}": "sampling-removed",
    f"thinking.disabled.block_binding{EXTRA}": "thinking-field-not-allowed",
    f"thinking.adaptive.block_binding{EXTRA}": "block-binding-needs-beta",
    f"output_config.task_budget{EXTRA}": "task-budget-needs-beta",
    f"reasoning_effort{EXTRA}": "field-foreign",
    f"output_config{EXTRA}": "field-unknown",
    f"ValidationException: stream{EXTRA}": "field-unknown",
    "{'message': '`top_k` is deprecated for this model.', 'param': None}": "top-k-unsupported",
    "max_tokens is too large: 9. This model supports at most 8 completion tokens": None,
    "tools.3.custom.input_schema.type: Field required": "input-schema-not-an-object",
    "tools.0: Input tag 'function' found using 'type' does not match": "variant-foreign",
    "ValidationException: tools.0: Input tag 'web_search_20250305' found": "tool-type-not-on-platform",
    "400 claude-fable-5-2 requires adaptive thinking": "thinking-type-unsupported",
    "not_found_error: model: claude-3-haiku-20240307": "model-retired",
    "not_found_error: model: claude-opus-5.5": "model-spelling",
    "ValueError: Streaming is required for long operations": "long-request-not-streamed",
    "Unsupported parameter: 'temperature' is not supported with this model.": None,
    "The reasoning_content in the thinking mode must be passed back": None,
    "Function call is missing a thought_signature in functionCall parts": None,
}


@pytest.mark.parametrize("text", FIRST)
def test_the_first_answer(text):
    assert next(iter(explain(text)), None) == FIRST[text]


def test_javascript_agrees(node, shared):
    rows = (shared / "open-errors.jsonl").read_text("utf-8").splitlines()
    texts = [*FIRST, *(json.loads(each)["message"] for each in rows)]
    found = evaluate_in_node(node, "(text) => rules.explain(text)", texts)
    assert found == [list(explain(each)) for each in texts]


def test_causes_that_fit_equally_are_told_apart(run):
    text = f"temperature{EXTRA}"
    assert "fits 2 causes equally" in run("explain", text).out
    assert explain(text, api_version="2023-06-01")[0] == "count-tokens-field"
    said = "`temperature` may only be set to 1 when thinking is enabled or in adaptive mode"
    for model, rule in ("opus-4-6", "temperature-with-thinking"), (
        "opus-5",
        "temperature-fixed",
    ):
        answer = run("explain", said, "--model", model, "--format", "json").json
        assert (answer["tied"], answer["rules"][0]["rule"]) == (1, rule)


@pytest.mark.parametrize(
    "text, cause",
    [
        ("429", "rate limit"),
        ("HTTP 529", "busy"),
        ("The request body is not valid JSON", "comma"),
    ],
)
def test_a_cause_outside_the_rules(run, text, cause):
    assert cause in run("explain", text).out


@pytest.mark.slow
def test_under_one_first_answer_in_twenty_misleads_given_every_telling_pattern():
    counts = Counter(outcome for outcome, _, _ in outcomes())
    assert (
        counts["misleading"] < counts.total() / 20
        and counts["right"] > counts.total() * 0.8
    )
