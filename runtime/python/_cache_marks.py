"""Bounds the length of the prompt that a cache mark covers, without a tokenizer."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ._api import HIDDEN_PROMPT_TOKENS, LONGEST_MEASURED_PREFIX
from ._functions import NAN
from ._values import as_list

if TYPE_CHECKING:
    from ._call import Call

# The API turns any other kind into text of its own.
_AS_WRITTEN = (None, "custom", "text", "tool_use", "tool_result")
_DEEPEST = 20


def most_tokens_to_mark(call: Call, marks_before: Any) -> float:
    """A token has at least one byte. NaN for a long prompt, or one of unknown length."""
    body = call.body
    settings = body.get("output_config"), body.get("output_format")
    own = settings[0].get("format") if type(settings[0]) is dict else None
    has_format = settings[1] is not None or own is not None
    total: float = HIDDEN_PROMPT_TOKENS * (
        10 if as_list(body.get("tools")) or has_format else 1
    )
    total += _size(list(settings), 0) if has_format else 0
    for node in _prompt(body):
        is_object = type(node) is dict
        if is_object and node.get("type") not in _AS_WRITTEN:
            return NAN
        if not (total := total + _size(node, 0)) <= LONGEST_MEASURED_PREFIX:
            return NAN
        if (
            is_object
            and node.get("cache_control") is not None
            and (marks_before := marks_before - 1) < 0
        ):
            break
    return total


def _prompt(body: dict[str, Any]) -> Iterator[Any]:
    yield from as_list(body.get("tools"))
    holders = ({"content": body.get("system")}, *as_list(body.get("messages")))
    for holder in holders:
        content = holder.get("content") if type(holder) is dict else None
        yield from content if type(content) is list else [content]


def _size(value: Any, depth: int) -> float:
    if type(value) is str:
        is_short = len(value) <= LONGEST_MEASURED_PREFIX
        return len(value.encode("utf-8", "surrogatepass")) + 4 if is_short else NAN
    if type(value) is dict:
        # A file, or a tool that a result refers to, has a length of its own.
        if "source" in value or "tool_name" in value or "converse" in value:
            return NAN
        value = [*value, *value.values()]
    elif type(value) is not list:
        return 24
    total: float = 2
    for each in value:
        total += _size(each, depth + 1) if depth < _DEEPEST else NAN
        if not total <= LONGEST_MEASURED_PREFIX:
            return NAN
    return total
