"""The full scan of the turns: calls with their results, blank turns, and the ending."""

from __future__ import annotations

from ._functions import is_blank, is_empty
from ._system_turns import ends_with, scan_system_messages
from ._turns import open_turn
from ._values import EMPTY, UNREAD, as_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._turns import Place

    # A block with its message's index and its position there.
    _Found = tuple[dict[str, Any], int, int]

_SERVER_CALLS = ("server_tool_use", "mcp_tool_use")


def _object(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else EMPTY


def _text(value: Any) -> str | None:
    return value if type(value) is str else None


class Scan:
    def __init__(self, messages: list[Any], body: dict[str, Any]) -> None:
        self.messages = messages
        self.body = body
        self.places: list[Place] = []
        # The messages of the current turn, and what came first in it other than a result.
        self.turn: list[int] = []
        self.other_content: str | None = None
        self.role: str | None = None
        self.loop_start = -1
        self.in_tool_loop = False
        self._forget()

    def _forget(self) -> None:
        """The API ignores what comes before a compaction that succeeded."""
        self.unpaired: list[Place] = []
        # The calls of the latest assistant turn; None once one has its result.
        self.calls: dict[str, _Found | None] = {}
        self.call_ids: set[str] = set()
        self.running: set[str] = set()
        self.server_calls: dict[str, _Found] = {}
        self.server_ids: set[str] = set()

    def run(self) -> list[Place]:
        has_system = False
        for index, entry in enumerate(self.messages):
            role, content = _object(entry).get("role"), _object(entry).get("content")
            if role == "system":
                has_system = True
            elif role != "user" and role != "assistant":
                place = "malformed_message", f"messages.{index}", _object(entry)
                self.places.append(place)
            elif content is UNREAD:
                return self.places
            else:
                self._read_message(index, role, content)
        self._end_round(self.role == "assistant")
        is_last_read = bool(self.turn) and self.turn[-1] == len(self.messages) - 1
        if self.role == "user":
            self._end_turn()
            for found in self.server_calls.values():
                self.unpaired.append(("waiting_server_call", _path(found), found[0]))
        self.places += self.unpaired
        if has_system:
            tools = as_list(self.body.get("tools"))
            scan_system_messages(self.messages, tools, self.places)
        if self.in_tool_loop and self.loop_start >= 0:
            self.places += open_turn(self.messages, self.loop_start)
        if self.role == "assistant" and is_last_read:
            self._read_ending()
        return self.places

    def _read_message(self, index: int, role: str, content: Any) -> None:
        if role != self.role:
            self._end_turn()
            self.role, self.turn, self.other_content = role, [], None
            if role == "assistant":
                self._end_round(False)
                if not self.in_tool_loop or self.loop_start < 0:
                    self.loop_start = index
                self.in_tool_loop = False
        self.turn.append(index)
        if type(content) is not list:
            if role == "user":
                self._read_other_content(f"messages.{index}.content")
            return
        signatures: set[str] = set()
        for position, entry in enumerate(content):
            block = _object(entry)
            found, kind = (block, index, position), _text(block.get("type")) or ""
            if kind == "compaction" and block.get("content") is not None:
                self._forget()
            elif role == "assistant":
                self._read_answer(found, kind, signatures)
            elif kind == "tool_result":
                self._read_result(found)
            else:
                self._read_other_content(f"messages.{index}.content.{position}")

    def _read_answer(self, found: _Found, kind: str, signatures: set[str]) -> None:
        block = found[0]
        call_id, result_id = _text(block.get("id")), _text(block.get("tool_use_id"))
        if kind == "tool_use" and call_id is not None:
            if call_id in self.call_ids:
                self._pair("repeated_tool_use", found, id=call_id)
            self.call_ids.add(call_id)
            self.calls[call_id] = found
        elif kind in _SERVER_CALLS and call_id is not None:
            self.server_calls[call_id] = found
            self.server_ids.add(call_id)
        elif kind.endswith("_tool_result") and result_id is not None:
            self.server_calls.pop(result_id, None)
            if result_id not in self.server_ids:
                # If a call is open, this is its result under a wrong id: one fault, not two.
                open_id = next(iter(self.server_calls), None)
                self.server_calls.pop(open_id or "", None)
                self._pair("orphan_server_result", found, id=result_id, open_id=open_id)
        elif kind == "fallback":
            # The model that was replaced may have stopped in the middle of a call.
            self.server_calls.clear()
        elif kind == "thinking" and (signature := _text(block.get("signature"))):
            if signature in signatures:
                self._pair("repeated_thinking", found)
            signatures.add(signature)

    def _read_result(self, found: _Found) -> None:
        self.in_tool_loop = True
        call_id = found[0].get("tool_use_id")
        if type(call_id) is not str:
            return
        if call_id not in self.calls:
            if call_id not in self.running:
                self._pair("orphan_tool_result", found, id=call_id)
            return
        if (call := self.calls[call_id]) is not None:
            if self.other_content:
                place = "content_before_result", self.other_content, {"id": call_id}
                self.unpaired.append(place)
                self.other_content = ""
            if call[0].get("toolset_name") or _object(call[0].get("caller")).get(
                "tool_id"
            ):
                is_last = found[1] == len(self.messages) - 1
                item = {**found[0], "call": call[0], "is_last": is_last}
                self.unpaired.append(("special_tool_result", _path(found), item))
        elif call_id not in self.running:
            self._pair("repeated_tool_result", found, id=call_id)
        self.calls[call_id] = None
        # An asynchronous tool may send more results in later turns.
        if found[0].get("status") == "running":
            self.running.add(call_id)

    def _read_other_content(self, path: str) -> None:
        if self.other_content is None:
            self.other_content = path
        for found in self.server_calls.values():
            self._pair("unanswered_server_call", found, id=found[0].get("id"))
        self.server_calls.clear()

    def _end_round(self, is_last: bool) -> None:
        for call_id, found in self.calls.items():
            if found:
                self._pair("unanswered_tool_use", found, id=call_id, is_last=is_last)
        self.calls = {}

    def _end_turn(self) -> None:
        if not self.turn:
            return
        contents = [self.messages[index].get("content") for index in self.turn]
        if all(map(is_blank, contents)):
            inside = "content" if type(contents[0]) is str else "content.0.text"
            self.places.append(
                ("blank_turn", f"messages.{self.turn[0]}.{inside}", EMPTY)
            )
        last = contents[-1]
        if self.role == "assistant" and type(last) is list and last:
            if _object(last[-1]).get("type") == "thinking":
                self._pair(
                    "thinking_at_end_of_turn", (EMPTY, self.turn[-1], len(last) - 1)
                )

    def _read_ending(self) -> None:
        contents = [self.messages[index].get("content") for index in self.turn]
        ending = ends_with(self.messages[-1])
        if ending in ("call", "result") or all(map(is_empty, contents)):
            return
        blocks = [_object(block) for content in contents for block in as_list(content)]
        text = contents[-1]
        if type(text) is list:
            text = _object(text[-1]).get("text") if text else None
        has_server_call = any(block.get("type") in _SERVER_CALLS for block in blocks)
        self.places.append(
            (
                "prefill_after_server_tool" if has_server_call else "prefill",
                f"messages.{self.turn[-1]}",
                {"type": ending, "ends_in_space": (_text(text) or "")[-1:].isspace()},
            )
        )

    def _pair(self, kind: str, found: _Found, /, **item: Any) -> None:
        self.unpaired.append((kind, _path(found), item))


def _path(found: _Found) -> str:
    return f"messages.{found[1]}.content.{found[2]}"
