"""What a condition means, in Python and JavaScript alike, and what does not compile."""

import json

import pytest

from thinkspec.common.rules_package import load_rules
from thinkspec.compiler.language.conditions import compile_condition
from thinkspec.compiler.language.names import Vocabulary
from thinkspec.compiler.language.tree import RuleError
from thinkspec.compiler.project import load_project
from thinkspec.generate.targets import javascript, python
from thinkspec.generate.writing import write_output

from ..support.files import write
from ..support.javascript import validate_in_node
from ..support.requests import request
from ..support.specs import bundled_project

ABSENT = object()
VALUES = [ABSENT, None, True, "1", [], 1, 1.0, 2.5]
# For each condition on top_k, the indexes of the values on which it fires.
MEANINGS = {
    "present(top_k)": [1, 2, 3, 4, 5, 6, 7],
    "given(top_k)": [2, 3, 4, 5, 6, 7],
    "is_number(top_k)": [5, 6, 7],
    "top_k == 1": [5, 6],
    "top_k != 1": [0, 1, 2, 3, 4, 7],
    "top_k > 1": [7],
    "not top_k > 1": [5, 6],
    "0 < top_k < 2": [5, 6],
    # The model below has no documented limit, so neither a test nor its opposite holds.
    "top_k < model.max_output_tokens": [],
    "not top_k < model.max_output_tokens": [],
    "model.prefill or not model.prefill": [],
    "top_k == 1 and not documented(model.prefill)": [5, 6],
}
CALLS = [
    (request("claude-example-9", **({} if value is ABSENT else {"top_k": value})), {})
    for value in VALUES
]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("language")
    write(folder / "overlay" / "models" / "claude-example-9.yaml", "name: Example")
    rules = [
        {
            "id": f"probe-{index}",
            "severity": "warning",
            "condition": text,
            "message": "Fired",
        }
        for index, text in enumerate(MEANINGS)
    ]
    write(folder / "overlay" / "rules" / "probes.yaml", json.dumps(rules))
    project = load_project(None, [folder / "overlay"])
    write_output(python.render(project) | javascript.render(project), folder / "out")
    return folder / "out"


def meanings(reports):
    fired = [{each["rule"] for each in report["findings"]} for report in reports]
    return {
        text: [at for at, rules in enumerate(fired) if f"probe-{index}" in rules]
        for index, text in enumerate(MEANINGS)
    }


def test_meanings_in_python(out):
    assert (
        meanings([load_rules(out).validate(body).to_dict() for body, _ in CALLS])
        == MEANINGS
    )


def test_meanings_in_javascript(out, node):
    assert meanings(validate_in_node(node, CALLS, out)) == MEANINGS


@pytest.mark.parametrize(
    "text, cause",
    [
        ('thinking.type == "enabeld"', "allowed: adaptive, enabled"),
        ("model.max_tokns > 1", "model.max_output_tokens"),
        ('max_tokens > "many"', "expected a number"),
        ("max_tokens", "expected a comparison"),
        ("thinking is None", "expected a name"),
        ("1 < 2", "expected a name on one side"),
        ('__import__("os").getcwd()', "unknown function"),
        ("model.__class__", "unknown name"),
        ("[x for x in tools]", "expected a name"),
        ("(lambda: stream)()", "unknown function"),
        ('f"{stream}" == speed', "expected a name"),
        ("max_tokens > 9**9**9", "expected a name"),
        ("max_tokens > 1e999", "expected a name"),
        ("not " * 500 + "stream", "nested deeper"),
        ("(" * 500, "not an expression"),
        ("stream\0", "not an expression"),
        ('speed == "\\ud800"', "expected a string"),
    ],
)
def test_does_not_compile(text, cause):
    with pytest.raises(RuleError) as raised:
        compile_condition(text, Vocabulary(bundled_project().spec).request)
    assert cause in str(raised.value)
