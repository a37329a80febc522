"""Finds the places that only a request with system messages has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._declared_tools import DeclaredTools
from ._turns import ends_with
from ._values import EMPTY, UNREAD, as_list

if TYPE_CHECKING:
    from ._pairing import Place


def scan_system_messages(
    messages: list[Any], indexes: list[int], body: dict[str, Any], places: list[Place]
) -> None:
    """Neighbouring system messages are placed as one."""
    declared = DeclaredTools(messages, as_list(body.get("tools")))
    before: dict[str, Any] | None = None
    start, with_content = 0, list[int]()
    for number, index in enumerate(indexes):
        if number == 0 or indexes[number - 1] != index - 1:
            start, with_content = index, []
            before = _object(messages[index - 1]) if index else None
        is_last = len(indexes) - number == len(messages) - index
        message = {**messages[index], "is_last": is_last}
        if not _scan_message(message, index, before, declared, places):
            with_content.append(index)
        if indexes[number + 1 : number + 2] == [index + 1]:
            continue
        after = messages[index + 1 : index + 2]
        if with_content:
            is_answered = not after or _object(after[0]).get("role") == "assistant"
            follower = None if is_answered else with_content[-1]
            _scan_placement(with_content[0], before, follower, places)
        elif before and not after:
            if before.get("role") == "assistant" and ends_with(before) == "other":
                path = f"messages.{start - 1}"
                places.append(("prefill_before_system_message", path, {}))


def _object(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else EMPTY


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
    for position, block in enumerate(content if type(content) is list else ()):
        path = f"messages.{index}.content.{position}"
        item = {**_object(block)}
        if message.get("clear_at") == "next_user_message":
            places.append(("turn_scoped_block", path, item))
        if item.get("type") in ("tool_addition", "tool_removal"):
            paused = before is not None and before.get("role") == "assistant"
            item["follows_pause"] = paused and ends_with(before) == "result"
            item["is_resolved"] = declared.resolves(item, index)
            places.append(("tool_change", path, item))
    return is_empty
