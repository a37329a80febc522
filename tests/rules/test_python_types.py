"""The generated TypedDicts and pydantic models."""

import json
import os
import re
import sys

import pydantic
import pytest

from thinkspec_rules import validate
from thinkspec_rules.models import ClaudeOpus55Request, parse_request

from ..support.files import GENERATED, execute, write
from ..support.requests import random_calls, request


@pytest.mark.slow
def test_mypy_refuses_what_the_model_does(tmp_path):
    program = """\
        from thinkspec_rules.types import ClaudeHaiku45Request, ClaudeOpus55Request

        a: ClaudeHaiku45Request = {"max_tokens": 9, "messages": [], "thinking": {"type": "enabled", "budget_tokens": 1}}
        b: ClaudeOpus55Request = {"max_tokens": 9, "messages": [], "thinking": {"type": "adaptive"}}
        c: ClaudeOpus55Request = {"max_tokens": 9, "messages": [], "thinking": {"type": "enabled"}}
        d: ClaudeOpus55Request = {"max_tokens": 9, "messages": [], "top_k": 5}
    """
    write(tmp_path / "user.py", program)
    environment = os.environ | {"MYPYPATH": str(GENERATED / "python")}
    outcome = execute(
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "user.py",
        cwd=tmp_path,
        env=environment,
    )
    enabled, top_k, _ = outcome.out.splitlines()
    assert enabled.startswith("user.py:5: error")
    assert "Literal['enabled']" in enabled and "Literal['adaptive'" in enabled
    assert len(enabled) < 200
    assert top_k.startswith('user.py:6: error: Extra key "top_k"')


def test_a_model_runs_the_rules_with_their_context():
    body = request(thinking={"type": "adaptive", "display": "updates"})
    with pytest.raises(pydantic.ValidationError, match="display-updates-needs-beta"):
        ClaudeOpus55Request.model_validate(body)
    assert (
        ClaudeOpus55Request.model_validate(
            body, context={"betas": None}
        ).thinking.display
        == "updates"
    )


def test_a_model_refuses_another_models_request():
    with pytest.raises(pydantic.ValidationError, match="expected claude-opus-5-5"):
        ClaudeOpus55Request.model_validate(request("claude-haiku-4-5"))


def test_unknown_fields_are_kept():
    body = request(novelty={"a": 1}, output_config={"effort": "low", "novelty": 2})
    assert parse_request(body).model_dump() == body
    assert json.loads(parse_request(body).model_dump_json()) == body


def test_a_body_is_parsed_whole_exactly_if_the_validator_lets_it_through():
    for body, context in random_calls(5000, seed=4):
        if validate(body, **context).verdict == "rejected":
            with pytest.raises(pydantic.ValidationError):
                parse_request(body, **context)
        else:
            assert parse_request(body, **context).model_dump() == body


def test_a_gateway_can_send_the_findings_as_json():
    with pytest.raises(pydantic.ValidationError) as raised:
        parse_request(request(top_k=5))
    (error,) = json.loads(json.dumps(raised.value.errors()))
    assert [each["rule"] for each in error["ctx"]["findings"]] == ["top-k-unsupported"]


@pytest.mark.slow
def test_a_typed_request_goes_into_the_sdk_with_no_cast(tmp_path):
    program = """
        import anthropic
        from thinkspec_rules.sdk_types import ClaudeOpus55Params

        params: ClaudeOpus55Params = {
            "model": "claude-opus-5-5",
            "max_tokens": 9,
            "thinking": {"type": "adaptive"},
            "messages": [{"role": "user", "content": "Hi"}],
        }
        anthropic.Anthropic().messages.create(**params).content
        params["thinking"] = {"type": "disabled"}
    """
    path = write(tmp_path / "user.py", program)
    outcome = execute(sys.executable, "-m", "mypy", "--strict", path.name, cwd=tmp_path)
    assert outcome.out.count(": error") == 1 and "disabled" in outcome.out


@pytest.mark.slow
@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_both_spellings_pass_and_a_typo_fails(tmp_path, checker, npm):
    program = """\
        from typing import assert_type
        import anthropic
        from thinkspec_rules import Effort, Platform, capabilities, thinking_fields

        facts = capabilities("claude-opus-5-5", Platform.VERTEX)
        print(facts.default_effort == Effort.HIGH, facts.default_effort == "high")
        thinking_fields("a", Effort.HIGH, max_tokens=9, platform="vertex")
        fields = thinking_fields("a", "high", max_tokens=9)
        answer = anthropic.Anthropic().messages.create(model="a", max_tokens=9, messages=[], **fields)
        assert_type(answer, anthropic.types.Message)
        thinking_fields("a", "hihg", max_tokens=9)
        facts.supports("web_saerch")
        capabilities("a", "vertx")
    """
    write(tmp_path / "user.py", program)
    command = {
        "mypy": [sys.executable, "-m", "mypy", "--strict"],
        "pyright": [
            f"{sys.prefix}/node_modules/.bin/pyright",
            "--pythonpath",
            sys.executable,
        ],
    }[checker]
    printed = execute(*command, "user.py", cwd=tmp_path).out
    assert re.findall(r"user\.py:(\d+)\S* (?:- )?error", printed) == [
        "11",
        "12",
        "13",
    ], printed
