"""A short cut gives what the long way gives."""

import pytest

from thinkspec.ledger.canonical import Canonical
from thinkspec_rules import toolkit

from ..support.conversations import tool_call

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
