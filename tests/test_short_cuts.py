"""A short cut gives what the long way gives."""

import pytest

from thinkspec.live.ledger.canonical import Canonical
from thinkspec_rules import toolkit

from .support.conversations import tool_call
from .support.files import write
from .support.requests import request
from .support.specs import python_rules

RESULT = {"type": "tool_result", "tool_use_id": "a", "content": " A "}


@pytest.mark.parametrize(
    "block, is_plain",
    [
        (tool_call(), True),
        (tool_call() | {"caller": {"type": "direct"}}, True),
        (tool_call() | {"caller": "direct"}, False),
        (tool_call() | {"input": {"b": 1.0, "a": None}}, True),
        (tool_call() | {"name": ""}, False),
        (RESULT, True),
        (RESULT | {"content": " "}, False),
        (RESULT | {"is_error": True}, False),
        (RESULT | {"content": [{"type": "text", "text": "A"}]}, False),
    ],
)
def test_a_plain_tool_block_is_written_as_any_other(block, is_plain):
    canonical = Canonical(toolkit)
    short = canonical.plain_call if "id" in block else canonical.plain_result
    assert short(block) == (canonical.block(block) if is_plain else "")


@pytest.mark.parametrize(
    "condition",
    ['item.type == "string"', "given(item.description)", "length(item) == 2"],
)
def test_a_rule_about_plain_properties_still_meets_them(tmp_path, condition):
    rule = f"""
        - id: house
          severity: warning
          at: Schema
          condition: {condition} and held_in == "properties"
          message: Not here.
          fix: Change it.
    """
    write(tmp_path / "mine" / "rules" / "house.yaml", rule)
    rules = python_rules(tmp_path / "out", overlays=[tmp_path / "mine"])
    properties = {"a": {"type": "string", "description": "A."}}
    tool = {"name": "a", "input_schema": {"type": "object", "properties": properties}}
    assert [f.rule for f in rules.validate(request(tools=[tool])).findings] == ["house"]
