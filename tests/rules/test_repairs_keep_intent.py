"""A repair moves or maps a value where its intent is plain."""

import pytest

from thinkspec_rules import adapt

from ..support.javascript import evaluate_in_node
from ..support.requests import request


def effort(level):
    return {"output_config": {"effort": level}}


def thinking(kind, **more):
    return {"thinking": {"type": kind, **more}}


NEW, OLD = "claude-opus-5-5", "claude-haiku-4-5"
CASES = [
    (NEW, effort("minimal"), effort("low")),
    (NEW, effort("HIGH"), effort("high")),
    ("claude-opus-4-5", effort("maximum"), effort("high")),
    (NEW, effort("banana"), {}),
    (NEW, {"output_config": "low"}, effort("low")),
    (NEW, {"reasoning_effort": "minimal"}, effort("low")),
    (NEW, thinking("adaptive", effort="low"), thinking("adaptive") | effort("low")),
    (NEW, thinking("adaptive", effort="minimal"), thinking("adaptive") | effort("low")),
    (
        NEW,
        thinking("adaptive", effort="low") | effort("max"),
        thinking("adaptive") | effort("max"),
    ),
    (
        NEW,
        thinking("adaptive", budget_tokens=1024),
        thinking("adaptive") | effort("low"),
    ),
    (NEW, thinking("enabled", effort="low"), thinking("adaptive") | effort("low")),
    (
        NEW,
        thinking("adaptive", display="summary"),
        thinking("adaptive", display="summarized"),
    ),
    (NEW, thinking("off"), thinking("adaptive") | effort("low")),
    ("claude-opus-4-8", {"thinking": True}, thinking("adaptive")),
    ("claude-opus-5", {"thinking": False}, thinking("disabled")),
    ("claude-opus-5", {"thinking": "disabled"}, thinking("disabled")),
    (
        OLD,
        {"thinking": {"budget_tokens": 2000}},
        thinking("enabled", budget_tokens=2000),
    ),
    (
        OLD,
        thinking("enabled", budgetTokens=2000),
        thinking("enabled", budget_tokens=2000),
    ),
    (
        OLD,
        thinking("enabled", budget_tokens="2000"),
        thinking("enabled", budget_tokens=2000),
    ),
    (
        OLD,
        thinking("adaptive", budget_tokens=1500),
        thinking("enabled", budget_tokens=1500),
    ),
    (
        OLD,
        thinking("adaptive", effort="minimal"),
        thinking("enabled", budget_tokens=1024),
    ),
    (
        NEW,
        thinking("enabled", budget_tokens=4000, effort="low"),
        thinking("adaptive") | effort("low"),
    ),
    (
        NEW,
        thinking("enabled", budget_tokens=4000) | {"reasoning_effort": "low"},
        thinking("adaptive") | effort("low"),
    ),
    (
        NEW,
        thinking("enabled", budget_tokens="2000"),
        thinking("adaptive") | effort("low"),
    ),
    (NEW, thinking("adaptive", **effort("low")), thinking("adaptive") | effort("low")),
    ("claude-opus-5", {"reasoning_effort": "none"}, thinking("disabled")),
    (OLD, {"temperature": "0.2"}, {"temperature": 0.2}),
    (OLD, {"temperature": "warm"}, {}),
    (OLD, {"temperature": 1.5}, {"temperature": 1}),
    (
        OLD,
        {"top_p": 0.5} | thinking("enabled", budget_tokens=1024),
        {"top_p": 0.95} | thinking("enabled", budget_tokens=1024),
    ),
]
GIVEN = [request(model, max_tokens=4096, **fields) for model, fields, _ in CASES]
MEANT = [request(model, max_tokens=4096, **fields) for model, _, fields in CASES]


@pytest.mark.parametrize("given, meant", list(zip(GIVEN, MEANT, strict=True)))
def test_in_python(given, meant):
    result = adapt(given)
    assert (result.request, result.report.verdict) == (meant, "accepted")


def test_in_javascript(node):
    assert evaluate_in_node(node, "(each) => rules.adapt(each).request", GIVEN) == MEANT
