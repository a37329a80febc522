"""The calls of a history, and what is amiss between them and their results."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._values import EMPTY, as_text

if TYPE_CHECKING:
    # The kind of place, its path, and the item that is there.
    Place = tuple[str, str, dict[str, Any]]
    # A block with its message's index and its position there.
    Found = tuple[dict[str, Any], int, int]

SERVER_CALLS = ("server_tool_use", "mcp_tool_use")
_NOTED = -1, -1


def is_special(call: dict[str, Any]) -> bool:
    """Whether code made a call, or a toolset's member is called."""
    caller = call.get("caller")
    return bool(
        call.get("toolset_name") or (type(caller) is dict and caller.get("tool_id"))
    )


class Pairs:
    def __init__(self, last_index: int) -> None:
        self.last_index = last_index
        self.places: list[Place] = []
        # The calls of the latest assistant turn; None once one has its result.
        self.calls: dict[str, tuple[dict[str, Any], int, int, bool] | None] = {}
        self.call_ids: set[str] = set()
        self.running: set[str] = set()
        self.server_calls: dict[str, Found] = {}
        # The message of each server tool's call.
        self.server_ids: dict[str, int] = {}

    def forget(self) -> None:
        """The API ignores what comes before a compaction that succeeded."""
        for each in self.places, self.calls, self.server_calls, self.server_ids:
            each.clear()
        for ids in self.call_ids, self.running:
            ids.clear()

    def note(self, kind: str, found: Found, item: dict[str, Any]) -> None:
        self.places.append((kind, f"messages.{found[1]}.content.{found[2]}", item))

    def note_unanswered(self, is_last: bool) -> None:
        for call_id, call in self.calls.items():
            if call:
                item = {"id": call_id, "is_last": is_last}
                self.note("unanswered_tool_use", call[:3], item)

    def note_last_thinking(self, messages: list[Any], index: int) -> None:
        found = EMPTY, index, len(messages[index]["content"]) - 1
        self.note("thinking_at_end_of_turn", found, EMPTY)

    def cut_off_server_calls(self, by_fallback: bool = False) -> None:
        for call_id, found in self.server_calls.items():
            item = {"id": call_id, "by_fallback": by_fallback}
            self.note("unanswered_server_call", found, item)
        self.server_calls.clear()

    def read_signature(self, found: Found, earlier: set[str | None]) -> None:
        signature = as_text(found[0].get("signature"))
        if signature and signature in earlier:
            self.note("repeated_thinking", found, EMPTY)
        earlier.add(signature)

    def read_other_answer(self, found: Found, kind: str) -> None:
        block = found[0]
        if kind in SERVER_CALLS:
            if (call_id := as_text(block.get("id"))) is not None:
                self.server_calls[call_id] = found
                if self.server_ids.get(call_id) == found[1]:
                    self.note("repeated_server_call", found, {"id": call_id})
                self.server_ids[call_id] = found[1]
        elif kind.endswith("_tool_result"):
            if (call_id := as_text(block.get("tool_use_id"))) is None:
                return
            self.server_calls.pop(call_id, None)
            if call_id not in self.server_ids:
                # If a call is open, this is its result under a wrong id: one fault, not two.
                open_id = next(iter(self.server_calls), None)
                self.server_calls.pop(open_id or "", None)
                item = {"id": call_id, "open_id": open_id}
                self.note("orphan_server_result", found, item)
        elif kind == "fallback":
            self.cut_off_server_calls(by_fallback=True)
        elif kind == "compaction" and block.get("content") is not None:
            self.forget()

    def read_result(
        self, found: Found, other: tuple[int, int] | None
    ) -> tuple[int, int] | None:
        """`other` is where other content stands in this turn, which is noted once."""
        block, call_id = found[0], found[0]["tool_use_id"]
        if call_id not in self.calls:
            if call_id not in self.running:
                self.note("orphan_tool_result", found, {"id": call_id})
            return other
        if call := self.calls[call_id]:
            if other and other is not _NOTED:
                inside = f".{other[1]}" if other[1] >= 0 else ""
                path = f"messages.{other[0]}.content{inside}"
                self.places.append(("content_before_result", path, {"id": call_id}))
                other = _NOTED
            if is_special(call[0]):
                is_last = found[1] == self.last_index
                item = {**block, "call": call[0], "is_last": is_last}
                self.note("special_tool_result", found, item)
        elif call_id not in self.running:
            self.note("repeated_tool_result", found, {"id": call_id})
        self.calls[call_id] = None
        # An asynchronous tool may send more results in later turns.
        if block.get("status") == "running":
            self.running.add(call_id)
        return other
