"""The one pass over `messages`."""

from __future__ import annotations

from ._scan_system import ends_with, scan_system_messages
from ._values import UNREAD, as_list, as_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The kind of place, its path, and the item that is there.
    Place = tuple[str, str, dict[str, Any]]
    # Where each tool call of an assistant turn is; None once it has its result.
    _Calls = dict[str, tuple[int, int] | None]

_THINKING = ("thinking", "redacted_thinking")


def scan_messages(
    messages: list[Any], body: dict[str, Any], places: list[Place]
) -> None:
    """Neighbouring messages of one role count as one turn, as they do for the API."""
    calls: _Calls = {}
    unpaired: list[Place] = []
    running: set[str] | None = None
    turn_start = -1
    in_tool_loop = has_system = False
    role = last_role = None
    for index, message in enumerate(messages):
        if type(message) is not dict:
            message = as_object(message)
        role = message.get("role")
        content = message.get("content")
        if role == "assistant":
            if last_role != "assistant":
                if calls:
                    _unanswered(calls, False, unpaired)
                    calls = {}
                if not in_tool_loop or turn_start < 0:
                    turn_start = index
                in_tool_loop = False
        elif role == "system":
            has_system = True
            continue
        elif role != "user":
            places.append(
                ("malformed_message", f"messages.{index}", as_object(message, 2))
            )
            continue
        last_role = role
        if len(message) != 2 or content is None:
            options = as_object({**message, "content": None}, 3)
            places.append(("message_with_options", f"messages.{index}", options))
        if type(content) is str:
            continue
        if type(content) is not list and (content := as_list(content)) is UNREAD:
            return
        for position, block in enumerate(content):
            if type(block) is not dict:
                block = as_object(block)
            kind = block.get("type")
            if kind == "text":
                if role == "user" and "citations" in block:
                    _scan_rare_block(block, role, index, position, places)
            elif kind == "tool_use":
                if role == "assistant" and isinstance(call_id := block.get("id"), str):
                    calls[call_id] = index, position
            elif kind == "tool_result":
                if role == "user":
                    in_tool_loop = True
                    call_id = block.get("tool_use_id")
                    if isinstance(call_id, str) and call_id in calls:
                        calls[call_id] = None
                        # An asynchronous tool may send more results in later turns.
                        if "status" in block and block["status"] == "running":
                            running = running or set()
                            running.add(call_id)
                    elif not (
                        running and isinstance(call_id, str) and call_id in running
                    ):
                        path = _block_path(index, position)
                        unpaired.append(("orphan_tool_result", path, {"id": call_id}))
            elif kind == "thinking":
                signature = block.get("signature")
                if (
                    type(signature) is not str
                    or not signature
                    or type(block.get("thinking")) is not str
                    or "cache_control" in block
                ):
                    _scan_rare_block(block, role, index, position, places)
            elif kind == "compaction":
                # The API ignores what comes before a compaction that succeeded.
                if block.get("content") is not None:
                    calls, unpaired = {}, []
            else:
                _scan_rare_block(block, role, index, position, places)
    if calls:
        _unanswered(calls, last_role == "assistant", unpaired)
    if unpaired:
        places += unpaired
    if has_system:
        scan_system_messages(messages, as_list(body.get("tools")), places)
    if in_tool_loop and turn_start >= 0:
        _scan_open_turn(messages, turn_start, places)
    if role == "assistant" and (ending := ends_with(messages[-1])) not in (
        "call",
        "result",
    ):
        places.append(("prefill", f"messages.{len(messages) - 1}", {"type": ending}))


def _block_path(index: int, position: int) -> str:
    return f"messages.{index}.content.{position}"


def _unanswered(calls: _Calls, is_last: bool, unpaired: list[Place]) -> None:
    for call_id, at in calls.items():
        if at:
            item = {"id": call_id, "is_last": is_last}
            unpaired.append(("unanswered_tool_use", _block_path(*at), item))


def _scan_rare_block(
    block: dict[str, Any], role: str, index: int, position: int, places: list[Place]
) -> None:
    kind, path = block.get("type"), _block_path(index, position)
    if kind in _THINKING:
        places.append(("damaged_thinking_block", path, as_object(block, 2)))
    elif kind in ("tool_addition", "tool_removal"):
        places.append(("stray_tool_change", path, as_object(block, 2)))
    elif role == "assistant":
        if kind == "document":
            places.append(("assistant_document", path, as_object(block, 2)))
    elif kind == "text":
        _scan_citations(block, path, places)
    elif kind == "search_result":
        for inner, text in enumerate(as_list(block.get("content"))):
            _scan_citations(as_object(text), f"{path}.content.{inner}", places)


def _scan_citations(block: dict[str, Any], path: str, places: list[Place]) -> None:
    if block.get("type") == "text" and as_list(block.get("citations")):
        places.append(("user_citations", path, as_object(block, 2)))


def _scan_open_turn(messages: list[Any], start: int, places: list[Place]) -> None:
    blocks = map(as_object, as_list(as_object(messages[start]).get("content")))
    thinks = [
        block.get("type") in _THINKING
        for block in blocks
        if block.get("type") not in ("compaction", "fallback")
    ]
    if any(thinks):
        places.append(("tool_turn_with_thinking", f"messages.{start}", {}))
    if not any(thinks[:1]):
        places.append(("tool_turn_without_thinking", f"messages.{start}", {}))
