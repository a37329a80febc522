"""Finds the places in `messages` that depend on the turns around them.

It knows no model and judges nothing. Neighbouring messages of one role count as one turn,
as they do for the API.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._functions import is_blank, is_empty
from ._later import later
from ._pairing import SERVER_CALLS, Pairs
from ._values import EMPTY, UNREAD, as_list, as_text

if TYPE_CHECKING:
    from ._pairing import Place


def scan_turns(messages: list[Any], body: dict[str, Any]) -> list[Place]:
    """The loop handles what every history has, and leaves the rest to `Pairs`."""
    places: list[Place] = []
    pairs = Pairs(len(messages) - 1)
    calls, call_ids, server_calls = pairs.calls, pairs.call_ids, pairs.server_calls
    system: list[int] = []
    role: str | None = None
    # Of the current turn: its first and last message, and what came first but a result.
    first = last = loop_start = -1
    other: tuple[int, int] | None = None
    in_tool_loop = may_be_blank = ends_in_thinking = False
    unanswered = 0
    for index, message in enumerate(messages):
        speaker = message.get("role") if type(message) is dict else None
        if speaker != "user" and speaker != "assistant":
            if speaker == "system":
                system.append(index)
            else:
                item = message if type(message) is dict else EMPTY
                places.append(("malformed_message", f"messages.{index}", item))
            continue
        if (content := message.get("content")) is UNREAD:
            return places
        if speaker != role:
            if may_be_blank:
                _note_if_blank(_turn(messages, first, last), first, places)
            if ends_in_thinking:
                pairs.note_last_thinking(messages, last)
            role, first, other, may_be_blank = speaker, index, None, True
            if speaker == "assistant":
                if unanswered:
                    pairs.note_unanswered(False)
                calls.clear()
                if not in_tool_loop or loop_start < 0:
                    loop_start = index
                in_tool_loop, unanswered = False, 0
        last, kind, position = index, None, -1
        if type(content) is not list:
            may_be_blank = may_be_blank and is_blank(content)
            if speaker == "user":
                other = other or (index, -1)
                if server_calls:
                    pairs.cut_off_server_calls()
        elif speaker == "user":
            for block in content:
                position += 1
                kind = block.get("type") if type(block) is dict else None
                if kind == "tool_result":
                    in_tool_loop, may_be_blank = True, False
                    if type(call_id := block.get("tool_use_id")) is not str:
                        continue
                    call = calls.get(call_id)
                    if call:
                        unanswered -= 1
                    if call and not other and "status" not in block and not call[3]:
                        calls[call_id] = None
                    else:
                        other = pairs.read_result((block, index, position), other)
                elif kind == "compaction" and block.get("content") is not None:
                    pairs.forget()
                else:
                    other = other or (index, position)
                    if server_calls:
                        pairs.cut_off_server_calls()
        else:
            signature = signatures = None
            for block in content:
                position += 1
                kind = block.get("type") if type(block) is dict else None
                if kind == "tool_use":
                    may_be_blank = False
                    if type(call_id := block.get("id")) is str:
                        if call_id in call_ids:
                            found = block, index, position
                            item = {"id": call_id, "in_same_turn": call_id in calls}
                            pairs.note("repeated_tool_use", found, item)
                        call_ids.add(call_id)
                        is_rare = "caller" in block or "toolset_name" in block
                        calls[call_id] = block, index, position, is_rare
                        unanswered += 1
                elif kind == "thinking":
                    if signature is None:
                        signature = block.get("signature")
                    else:
                        signatures = signatures or {as_text(signature)}
                        pairs.read_signature((block, index, position), signatures)
                elif kind == "text":
                    if calls and not other:
                        other = index, position
                        pairs.note("text_after_tool_use", (block, *other), EMPTY)
                elif type(kind) is str:
                    pairs.read_other_answer((block, index, position), kind)
        ends_in_thinking = kind == "thinking" and speaker == "assistant"
    if unanswered:
        pairs.note_unanswered(role == "assistant")
    if role == "user":
        if may_be_blank:
            _note_if_blank(_turn(messages, first, last), first, places)
        for found in server_calls.values():
            pairs.note("waiting_server_call", found, found[0])
    places += pairs.places
    if system:
        later.system_turns.scan_system_messages(messages, system, body, places)
    if in_tool_loop and loop_start >= 0:
        places += _open_turn(messages[loop_start].get("content"), loop_start)
    if role == "assistant" and last == len(messages) - 1:
        places += _ending(messages, _turn(messages, first, last))
    return places


def ends_with(message: Any) -> str:
    """Name the end of a turn: a server tool's call or result, compaction, or other."""
    content = message.get("content") if type(message) is dict else None
    kind = _type_of(content[-1]) if type(content) is list and content else None
    if kind in SERVER_CALLS:
        return "call"
    if type(kind) is str and kind.endswith("_tool_result"):
        return "result"
    return "compaction" if kind == "compaction" else "other"


def _type_of(block: Any) -> Any:
    return block.get("type") if type(block) is dict else None


def is_question(message: Any) -> bool:
    """Whether a message is a user's text, in which there is nothing to pair."""
    if type(message) is not dict or message.get("role") != "user":
        return False
    content = message.get("content")
    if type(content) is list and len(content) == 1 and type(content[0]) is dict:
        content = content[0].get("type") == "text" and content[0].get("text")
    return type(content) is str and not content.isspace()


def _turn(messages: list[Any], first: int, last: int) -> list[Any]:
    """Return the content of each message of a turn."""
    if first == last:
        return [messages[first].get("content")]
    role = messages[first]["role"]
    return [
        each.get("content")
        for each in messages[first : last + 1]
        if type(each) is dict and each.get("role") == role
    ]


def _note_if_blank(contents: list[Any], index: int, places: list[Place]) -> None:
    if all(map(is_blank, contents)):
        inside = "content" if type(contents[0]) is str else "content.0.text"
        places.append(("blank_turn", f"messages.{index}.{inside}", EMPTY))


def _open_turn(content: Any, index: int) -> list[Place]:
    """Say how the assistant turn began whose tool loop is still open."""
    path, is_first = f"messages.{index}", True
    for kind in map(_type_of, content if type(content) is list else ()):
        if kind == "thinking" or kind == "redacted_thinking":
            found = ("tool_turn_with_thinking", path, EMPTY)
            if is_first:
                return [found]
            return [found, ("tool_turn_without_thinking", path, EMPTY)]
        is_first = is_first and kind in ("compaction", "fallback")
    return [("tool_turn_without_thinking", path, EMPTY)]


def _ending(messages: list[Any], contents: list[Any]) -> list[Place]:
    """Say what kind of prefill a last assistant turn is, if it is one."""
    ending = ends_with(messages[-1])
    if ending in ("call", "result") or all(map(is_empty, contents)):
        return []
    text = contents[-1]
    if type(text) is list:
        text = text[-1].get("text") if text and type(text[-1]) is dict else None
    kinds = (_type_of(block) for content in contents for block in as_list(content))
    has_server_call = any(kind in SERVER_CALLS for kind in kinds)
    item = {"type": ending, "ends_in_space": (as_text(text) or "")[-1:].isspace()}
    place = "prefill_after_server_tool" if has_server_call else "prefill"
    return [(place, f"messages.{len(messages) - 1}", item)]
