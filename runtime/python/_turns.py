"""Finds the places in `messages` that depend on the turns around them.

It knows no model and judges nothing. Neighbouring messages of one role count as one turn,
as they do for the API.
"""

from __future__ import annotations

from ._later import later
from ._values import EMPTY, UNREAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The kind of place, its path, and the item that is there.
    Place = tuple[str, str, dict[str, Any]]


def scan_turns(messages: list[Any], body: dict[str, Any]) -> list[Place]:
    """Pass over a history that is plainly sound, and give any other to the full scan."""
    calls: set[str] = set()
    seen: set[str] = set()
    role, turn_start, in_tool_loop = "assistant", -1, False
    try:
        for index, message in enumerate(messages):
            content = message["content"]
            if role == "user":
                if (role := message["role"]) != "assistant":
                    break
                if not in_tool_loop:
                    turn_start = index
            elif (role := message["role"]) != "user":
                break
            in_tool_loop = False
            if type(content) is str:
                if calls or content.isspace():
                    break
            elif role == "user":
                if content is UNREAD:
                    break
                in_tool_loop = bool(calls)
                for block in content:
                    kind = block["type"]
                    if kind == "tool_result":
                        calls.remove(block["tool_use_id"])
                    elif calls or (
                        block["text"].isspace()
                        if kind == "text"
                        else kind != "image" and kind != "document"
                    ):
                        raise LookupError
                if calls:
                    break
            else:
                has_thought = kind = None
                for block in content:
                    kind = block["type"]
                    if kind == "tool_use":
                        if (
                            (call_id := block["id"]) in seen
                            or ("toolset_name" in block)
                            or ("caller" in block and "tool_id" in block["caller"])
                        ):
                            raise LookupError
                        seen.add(call_id)
                        calls.add(call_id)
                    elif kind == "thinking" and not has_thought:
                        has_thought = True
                    elif kind != "text" or block["text"].isspace():
                        raise LookupError
                if kind is None or kind == "thinking":
                    break
        else:
            if role == "user":
                return open_turn(messages, turn_start) if in_tool_loop else []
    except (LookupError, TypeError, AttributeError):
        pass
    places: list[Place] = later.pairing.Scan(messages, body).run()
    return places


def open_turn(messages: list[Any], start: int) -> list[Place]:
    """Say how the assistant turn began whose tool loop is still open."""
    content, path = messages[start].get("content"), f"messages.{start}"
    is_first = True
    for block in content if type(content) is list else ():
        kind = block.get("type") if type(block) is dict else None
        if kind == "thinking" or kind == "redacted_thinking":
            found = ("tool_turn_with_thinking", path, EMPTY)
            if is_first:
                return [found]
            return [found, ("tool_turn_without_thinking", path, EMPTY)]
        is_first = is_first and kind in ("compaction", "fallback")
    return [("tool_turn_without_thinking", path, EMPTY)]
