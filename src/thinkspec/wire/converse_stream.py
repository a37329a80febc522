"""Puts the events of a ConverseStream response back together."""

import json
from base64 import b64decode, b64encode
from typing import Any

EVENTS = frozenset(
    (
        "messageStart",
        "contentBlockStart",
        "contentBlockDelta",
        "contentBlockStop",
        "messageStop",
    )
)


class ConverseAssembler:
    def __init__(self) -> None:
        self.content: list[dict[str, Any]] = []
        self.ending: dict[str, Any] | None = None
        self._open: dict[Any, list[dict[str, Any]]] = {}

    def response(self) -> dict[str, Any]:
        message = {"role": "assistant", "content": self.content}
        return {"output": {"message": message}, **(self.ending or {"incomplete": True})}

    def add_event(self, name: str, event: dict[str, Any]) -> None:
        index = event.get("contentBlockIndex")
        if name in ("contentBlockStart", "contentBlockDelta"):
            part = event.get("start") or event.get("delta") or {}
            self._open.setdefault(index, []).append(part)
        elif name == "contentBlockStop" and index in self._open:
            self.content.append(_block(self._open.pop(index)))
        elif name == "messageStop":
            self.ending = event


def _all(parts: list[Any], key: str) -> list[Any]:
    return [part[key] for part in parts if key in part]


def _block(parts: list[dict[str, Any]]) -> dict[str, Any]:
    if thoughts := _all(parts, "reasoningContent"):
        if hidden := _all(thoughts, "redactedContent"):
            return {"reasoningContent": {"redactedContent": _joined_bytes(hidden)}}
        thought = {key: "".join(_all(thoughts, key)) for key in ("text", "signature")}
        return {"reasoningContent": {"reasoningText": thought}}
    if calls := _all(parts, "toolUse"):
        return {"toolUse": calls[0] | {"input": tool_input(_all(calls, "input"))}}
    text = "".join(_all(parts, "text"))
    if citations := _all(parts, "citation"):
        return {
            "citationsContent": {"content": [{"text": text}], "citations": citations}
        }
    return {"text": text} if _all(parts, "text") else parts[0]


def _joined_bytes(pieces: list[Any]) -> Any:
    """On the wire each piece is base64 of its own; boto3 has already made bytes of it."""
    if isinstance(pieces[0], bytes) or len(pieces) == 1:
        return pieces[0][:0].join(pieces)
    return b64encode(b"".join(map(b64decode, pieces))).decode()


def tool_input(pieces: list[str]) -> Any:
    try:
        return json.loads("".join(pieces))
    except ValueError:
        # max_tokens can cut a tool's input short.
        return {}
