"""Kinds of request that work, and other forms of the faults that reports show."""

import json
from enum import Enum
from typing import Any, Literal

import pydantic
import pytest

from thinkspec.ledger import Ledger
from thinkspec_rules import Model, capabilities, explain, validate

from ..support.files import write
from ..support.javascript import validate_in_node
from ..support.specs import bundled_project

CASES = bundled_project().spec.cases
HI = {"role": "user", "content": "Hi"}
BODY = {"model": "claude-opus-5-5", "max_tokens": 100, "messages": [HI]}
HALF = "A fern \ud83c"


def text(words, **more):
    return {"type": "text", "text": words, **more}


def rules_of(request, **context):
    return [each.rule for each in validate(BODY | request, **context).findings]


@pytest.mark.parametrize(
    "rule", [each for each in CASES if "need" in each and "beta" in each]
)
def test_no_error_rests_on_a_missing_beta_beside_an_unknown_one(rule):
    fires = CASES[rule].fires
    betas = [*fires.context.get("betas", ()), "not-yet-known-2027-01-15"]
    report = validate(fires.full_request(), **fires.context | {"betas": betas})
    assert rule in [each.rule for each in report.warnings]
    assert not report.errors


def test_an_unknown_beta_excuses_nothing_else():
    report = validate(BODY | {"max_tokens": 10**6}, betas=["not-yet-known-2027-01-15"])
    assert [each.rule for each in report.errors] == ["max-tokens-too-large"]


def compacted(*before):
    summary = {
        "role": "assistant",
        "content": [{"type": "compaction", "content": "So far."}],
    }
    edits = {"edits": [{"type": "compact_20260112"}]}
    return BODY | {"messages": [*before, summary, HI], "context_management": edits}


PNG_AS_GIF = {
    "type": "base64",
    "media_type": "image/gif",
    "data": "iVBORw0KGgoAAAANSUhEUgAA",
}
BEFORE = [
    [{"role": "user", "content": []}],
    [{"role": "user", "content": [text("")]}],
    [{"role": "user", "content": [{"type": "image", "source": PNG_AS_GIF}]}],
    [HI, {"role": "system", "content": "Be brief."}, HI],
]


@pytest.mark.parametrize("before", BEFORE)
def test_what_stands_before_a_compaction_is_judged_only_by_its_shape(before):
    betas = ["compact-2026-01-12"]
    assert validate(BODY | {"messages": before}).errors
    assert not validate(compacted(*before), betas=betas).findings
    misshapen = {"role": "user", "content": [{"type": "text"}]}
    assert validate(compacted(misshapen), betas=betas).errors


def result(content):
    call = {"type": "tool_use", "id": "a", "name": "a", "input": {}}
    answer = {"type": "tool_result", "tool_use_id": "a", "content": content}
    turns = [
        {"role": "assistant", "content": [call]},
        {"role": "user", "content": [answer]},
    ]
    return {"messages": [HI, *turns]}


CUT = [
    {"system": HALF},
    {"system": [text("\udf3f at the start")]},
    {"messages": [{"role": "user", "content": HALF}]},
    result(HALF),
    result([text(HALF)]),
    {"tools": [{"name": "a", "description": HALF, "input_schema": {"type": "object"}}]},
]


@pytest.mark.parametrize("fields", CUT)
def test_half_an_emoji(fields):
    assert rules_of(fields) == ["text-cut-inside-character"]


def test_two_halves_are_a_whole():
    assert rules_of({"system": "\ud83c\udf3f and \U0001f33f and é"}) == []


def test_javascript_agrees(node):
    requests = [BODY | each for each in CUT] + [compacted(*each) for each in BEFORE]
    calls = [(each, {"betas": ["compact-2026-01-12"]}) for each in requests]
    for (body, context), report in zip(
        calls, validate_in_node(node, calls), strict=True
    ):
        assert report["findings"] == validate(body, **context).to_dict()["findings"]


@pytest.mark.parametrize(
    "request_",
    [
        {"model": BODY["model"], "messages": [HI], "max_completion_tokens": 9},
        {"model": BODY["model"], "max_tokens": 9, "prompt": "Hi"},
        BODY | {"tools": [{"name": "a", "parameters": {"type": "object"}}]},
        BODY | {"tools": [{"function": {"name": "a"}}]},
        BODY | {"messages": [{"role": "user", "parts": ["Hi"]}]},
    ],
)
def test_a_foreign_field_in_place_of_a_missing_one_is_one_fault(request_):
    report = validate(request_)
    assert [each.rule for each in report.findings] == ["field-foreign"]
    assert report.without("field-foreign").errors


class Shade(Enum):
    FULL = "full"


@pytest.mark.parametrize(
    "annotation, rules",
    [
        (Literal["full", "part"] | None, []),
        (Shade | None, []),
        (list[str], []),
        (Any, ["strict-schema-untyped"]),
        (list[Any], ["strict-schema-untyped"]),
        (dict[str, int], ["strict-schema-open-object"]),
    ],
)
def test_what_pydantic_emits(annotation, rules):
    closed = pydantic.ConfigDict(extra="forbid")
    schema = pydantic.create_model("Plant", __config__=closed, a=annotation)
    form = {"type": "json_schema", "schema": schema.model_json_schema()}
    assert rules_of({"output_config": {"format": form}}) == rules


@pytest.mark.parametrize(
    "model", [each for each in Model if capabilities(each).min_cache_tokens]
)
def test_a_short_prefix_warns_only_if_that_is_certain(model):
    def warns(system):
        marked = [text(system, cache_control={"type": "ephemeral"})]
        return "cache-prefix-too-short" in rules_of({"model": model, "system": marked})

    least = capabilities(model).min_cache_tokens
    assert warns("a" * (least // 2))
    # Each byte may be a token.
    assert not warns("a" * least) and not warns("草" * (least // 3 + 1))


def test_a_retired_model_names_its_replacement():
    finding = validate(BODY | {"model": "claude-3-5-sonnet-20240620"}).findings[0]
    assert finding.rule == "model-retired" and "claude-sonnet-5-5" in finding.fix


def test_reordered_blocks_are_called_so():
    ledger, thought = Ledger(), {"type": "thinking", "thinking": "", "signature": "s"}
    blocks = [text("a"), text("b"), text("c")]
    first = BODY | {"messages": [{"role": "user", "content": blocks}]}
    ledger.record(first, {"content": [thought, text("Hello")]})
    turns = [
        {"role": "user", "content": blocks[1:] + blocks[:1]},
        {"role": "assistant", "content": [thought, text("Hello")]},
        HI,
    ]
    (error,) = ledger.check(BODY | {"messages": turns}).errors
    assert "reordered" in error.message and '"drop_block"}' in error.message


def test_audit_leaves_out_what_an_answer_disproved(run, tmp_path):
    body = BODY | {"model": "claude-sonnet-4-5", "max_tokens": 30_000, "banana": 1}
    lines = [{"request": body, "status": status} for status in (200, 200, 500)]
    log = write(tmp_path / "log.jsonl", "\n".join(map(json.dumps, lines)))
    results = run("audit", log, "--format", "json").json_lines
    assert [[each["rule"] for each in line["findings"]] for line in results] == [
        ["model-retired"],
        [],
        ["field-unknown"],
    ]


@pytest.mark.parametrize(
    "said, cause",
    [
        ("prompt is too long: 1114231 tokens > 1000000 maximum", "context window"),
        (
            "Error code: 529 - {'type': 'overloaded_error', 'message': 'Overloaded'}",
            "busy",
        ),
        ("invalid x-api-key", "key"),
        ("This model requires data retention to be enabled", "retention"),
        ("cache_read_input_tokens is 0", "no error"),
    ],
)
def test_an_error_that_no_rule_causes_gets_its_cause(run, said, cause):
    assert explain(said) == ()
    assert cause in run("explain", said).out


def test_the_missing_result_comes_first():
    said = "`tool_use` ids were found without `tool_result` blocks"
    assert (
        explain(said)[0]
        == explain(f"{said} immediately after")[0]
        == "tool-use-unanswered"
    )
