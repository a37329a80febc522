"""Requests on which the API's answer is known, from bug reports and other people's probes."""

import json

import pytest

from thinkspec.ledger import Ledger
from thinkspec_rules import validate

from ..support.files import read_lines
from ..support.javascript import validate_in_node, without_whole_floats

CONTEXT = ("platform", "endpoint", "betas", "api_version", "model")


def rows(path):
    found = [json.loads(line) for line in path.read_bytes().splitlines()]
    return [
        (row, {key: row[key] for key in CONTEXT if key in row})
        for row in found
        if "request" in row and "history" not in row
    ]


def test_each_gets_the_apis_verdict(shared):
    cases = rows(shared / "api-answers.jsonl")
    for row, context in cases:
        report = validate(row["request"], **context)
        assert (
            report.findings
            if row["expect"] == "flagged"
            else report.verdict == row["expect"]
        ), row["id"]
    assert cases


def test_no_accepted_converse_request_is_rejected(shared):
    accepted = [
        each
        for each in rows(shared / "recorded" / "converse.jsonl")
        if each[0]["status"] == 200
    ]
    assert accepted
    assert [
        row["id"]
        for row, context in accepted
        if validate(row["request"], **context).errors
    ] == []


@pytest.mark.parametrize(
    "name",
    [
        "api-answers.jsonl",
        "open-cases.jsonl",
        "recorded/converse.jsonl",
        "recorded/traffic.jsonl",
    ],
)
def test_javascript_says_the_same_word_for_word(shared, node, name):
    calls = without_whole_floats(
        [(row["request"], context) for row, context in rows(shared / name)]
    )
    for (body, context), report in zip(
        calls, validate_in_node(node, calls), strict=True
    ):
        assert report["findings"] == validate(body, **context).to_dict()["findings"]
    assert calls


def test_each_open_case_holds(shared):
    cases = read_lines(shared / "open-cases.jsonl")
    for case in cases:
        context, ledger = {key: case[key] for key in CONTEXT if key in case}, Ledger()
        *earlier, last = case.get("exchanges") or [case]
        for each in earlier:
            ledger.record(each["request"], each["response"], **context)
        report = ledger.check(last["request"], **context)
        if case["expect"] == "flagged":
            assert report.findings, case["id"]
        else:
            assert report.verdict == case["expect"], (case["id"], report)
        assert not (case.get("quiet") and report.findings), (case["id"], report)
    assert cases
