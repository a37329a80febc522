"""`explain` names the right cause first, or none."""

import json
from collections import Counter

import pytest

from benchmarks.explain import PASTED, outcomes, outcomes_of_pasted_texts
from thinkspec_rules import explain

from ..support.files import write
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
    "模型gemini: top_k is not supported": None,
    "The reasoning_content in the thinking mode must be passed back": None,
    "Function call is missing a thought_signature in functionCall parts": None,
    "1 validation error for Invoice\ntotal\n  Field required [type=missing, input_value={}]": None,
    # A sibling of the rule whose wording the text has
    "messages.0.content.0.document.source.url: Only HTTPS URLs are supported": "document-url-not-https",
    "tools.1.advisor_20260301.max_tokens: 9 > 8, which is the maximum allowed number of output tokens": "advisor-max-tokens-too-large",
    # A path that is cut, masked, missing, or in a cloud's words
    "thinking.signature: Field required": "thinking-signature-missing",
    "***.***.content.0.thinking.signature: Field required": "thinking-signature-missing",
    "Input tag 'compaction' found using 'type'": "compaction-block-needs-beta",
    "context_management.edits.0: Input tag 'compact_20260112' found": "compact-edit-needs-beta",
    "Malformed input request: #: required key [max_tokens] not found": "max-tokens-invalid",
    "Malformed input request: #/messages/0: extraneous key [name] is not permitted": "field-foreign",
    "Value '1.4' at 'inferenceConfig.temperature' failed to satisfy constraint: Member must have value less than or equal to 1": "temperature-out-of-range",
    # The endpoint and the betas that the text shows
    f"POST /v1/messages/count_tokens: 400 temperature{EXTRA}": "count-tokens-field",
    f"requests.3.params.stream{EXTRA}": "batch-streaming",
    "Unexpected value(s) `effort-2025-11-24` for the `anthropic-beta` header": "beta-not-on-platform",
    "Unexpected value(s) `fern-2027-01-01` for the `anthropic-beta` header": "beta-unknown",
}
WRAPPERS = [
    "TEXT",
    'BadRequestError: 400 {"type":"error","error":{"message":"TEXT"}}\n    at APIError.generate (sdk/error.js:40:20)',
    "{ status: 400, headers: { server: 'cloudflare', connection: 'keep-alive' }, message: 'TEXT' }",
    '{"error":{"message":"TEXT (request id: 20260311)","param":""},"provider_name":"Anthropic"}',
    "Our system logged this on the server yesterday: TEXT",
]


@pytest.mark.parametrize("text", FIRST)
def test_the_first_answer(text):
    assert next(iter(explain(text)), None) == FIRST[text]


def test_javascript_agrees(node, shared):
    rows = (shared / "open-errors.jsonl").read_text("utf-8").splitlines()
    texts = [*FIRST, *(json.loads(each)["message"] for each in rows)]
    texts += [
        json.loads(each)["text"] for each in PASTED.read_text("utf-8").splitlines()
    ]
    found = evaluate_in_node(node, "(text) => rules.explain(text)", texts)
    assert found == [list(explain(each)) for each in texts]


def test_causes_that_fit_equally_are_told_apart(run):
    text = f"temperature{EXTRA}"
    printed = run("explain", text).out
    assert "fits 2 causes equally" in printed
    assert printed.count("\nOr:\n") == 1 and "Less likely:\nfield-unknown" in printed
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
        ("状态码429", "rate limit"),
        ("The request body is not valid JSON", "comma"),
    ],
)
def test_a_cause_outside_the_rules(run, text, cause):
    assert cause in run("explain", text).out


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_wrapper_does_not_change_the_answer(wrapper):
    texts = [
        "messages.1.content.1: `tool_use` ids must be unique",
        "messages: text content blocks must contain non-whitespace text",
        "Cache point cannot be inserted after reasoning block. Please remove the invalid cache point and try again.",
        "tools.3.custom.input_schema: JSON schema is invalid. It must match JSON Schema draft 2020-12",
        "messages.4.content.1: each tool_use must have a single result. Found multiple `tool_result` blocks with id: x",
    ]
    assert [explain(wrapper.replace("TEXT", each))[0] for each in texts] == [
        "tool-use-id-repeated",
        "turn-blank",
        "converse-cache-point-after-reasoning",
        "schema-bound-is-boolean",
        "tool-result-repeated",
    ]


@pytest.mark.parametrize(
    "entry, said",
    [
        (r"rewordings: {'a(b)': '\2'}", "names no group"),
        ("breaks: ['(']", "regular expression"),
        ("telling: {knobs: [top-q-fixed]}", "top-q-fixed"),
    ],
)
def test_an_overlays_bad_pattern_is_refused(run, tmp_path, entry, said):
    write(tmp_path / "mine" / "errors.yaml", entry)
    outcome = run("explain", "a text", "--overlay", "mine")
    assert outcome.status == 2 and said in outcome.err and "errors.yaml" in outcome.err


def test_an_overlays_rewording_is_read(run, tmp_path):
    write(
        tmp_path / "mine" / "errors.yaml",
        r"rewordings: {'nobody wants (\w+)': '\1: extra inputs are not permitted'}",
    )
    said = "Nobody wants context_management"
    assert (
        "context-management-needs-beta" in run("explain", said, "--overlay", "mine").out
    )


def test_under_one_first_answer_in_twenty_misleads_on_pasted_texts():
    counts = Counter(outcome for outcome, _, _ in outcomes_of_pasted_texts())
    assert counts["misleading"] < counts.total() / 20
    assert counts["right"] > counts.total() * 0.8


@pytest.mark.slow
def test_under_one_first_answer_in_twenty_misleads_given_every_telling_pattern():
    counts = Counter(outcome for outcome, _, _ in outcomes(kept=(True, False)))
    assert counts["misleading"] < counts.total() / 20
    assert counts["right"] > counts.total() * 0.8


@pytest.mark.slow
def test_under_one_first_answer_in_twenty_misleads_without_the_texts_own_wording():
    counts = Counter(outcome for outcome, _, _ in outcomes(kept=(False,)))
    assert counts["misleading"] < counts.total() / 20
    assert counts["right"] > counts.total() * 0.6
