"""Finds the places that only a request with system messages has."""

from __future__ import annotations

from ._declared_tools import DeclaredTools
from ._values import UNREAD, as_list, as_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._turns import Place


def ends_with(message: Any) -> str:
    """Name the end of a turn: a server tool's call or result, compaction, or other."""
    content = as_list(as_object(message).get("content"))
    kind = as_object(content[-1]).get("type") if content else None
    if kind in ("server_tool_use", "mcp_tool_use"):
        return "call"
    if isinstance(kind, str) and kind.endswith("_tool_result"):
        return "result"
    return "compaction" if kind == "compaction" else "other"


def scan_system_messages(
    messages: list[Any], tools: list[Any], places: list[Place]
) -> None:
    """Neighbouring system messages are placed as one."""
    declared = DeclaredTools(tools)
    before: dict[str, Any] | None = None
    before_index, first_with_content, last_with_content = -1, None, -1
    for index, message in enumerate(messages):
        if type(message) is not dict:
            message = as_object(message)
        if message.get("role") == "system":
            is_empty = _scan_message(message, index, before, declared, places)
            if not is_empty:
                last_with_content = index
                if first_with_content is None:
                    first_with_content = index
            continue
        if first_with_content is not None:
            followed_by_answer = message.get("role") == "assistant"
            follower = None if followed_by_answer else last_with_content
            _scan_placement(first_with_content, before, follower, places)
        before, before_index, first_with_content = message, index, None
        # A compaction block opens its message, and carries the changes that it replaced.
        for block in as_list(message.get("content"))[:1]:
            for change in as_list(as_object(block).get("tool_changes")):
                declared.follow(change)
    if first_with_content is not None:
        _scan_placement(first_with_content, before, None, places)
    elif before and before_index < len(messages) - 1:
        if before.get("role") == "assistant" and ends_with(before) == "other":
            places.append(
                ("prefill_before_system_message", f"messages.{before_index}", {})
            )


def _scan_placement(
    index: int,
    before: dict[str, Any] | None,
    badly_followed: int | None,
    places: list[Place],
) -> None:
    well_preceded = before is not None and (
        before.get("role") == "user" or ends_with(before) in ("result", "compaction")
    )
    if not well_preceded or badly_followed is not None:
        path = f"messages.{badly_followed if well_preceded else index}"
        places.append(("misplaced_system_message", path, {"is_first": before is None}))


def _scan_message(
    message: dict[str, Any],
    index: int,
    before: dict[str, Any] | None,
    declared: DeclaredTools,
    places: list[Place],
) -> bool:
    """Scan one system message, and say whether it is empty."""
    content = message.get("content")
    is_empty = content is not UNREAD and content in (None, "", [])
    places.append(
        ("system_message", f"messages.{index}", {**message, "is_empty": is_empty})
    )
    for position, block in enumerate(as_list(content)):
        path = f"messages.{index}.content.{position}"
        item = {**as_object(block)}
        if message.get("clear_at") == "next_user_message":
            places.append(("turn_scoped_block", path, item))
        if item.get("type") in ("tool_addition", "tool_removal"):
            paused = before is not None and before.get("role") == "assistant"
            item["follows_pause"] = paused and ends_with(before) == "result"
            item["is_resolved"] = declared.follow(item)
            places.append(("tool_change", path, item))
    return is_empty
