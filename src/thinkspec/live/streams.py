"""Puts a streamed response back together, from chunks of any size."""

import base64
import json
import re
import struct
from collections.abc import Iterator
from typing import Any

_LINE_END = re.compile(rb"[\r\n]")
# For each kind of delta, its field and the field of the block that it extends.
_PIECES = {
    "text_delta": ("text", "text"),
    "thinking_delta": ("thinking", "thinking"),
    "signature_delta": ("signature", "signature"),
    "input_json_delta": ("partial_json", "input"),
}


class MessageAssembler:
    """Collects the blocks that a stream has finished."""

    def __init__(self) -> None:
        self.finished = False
        self._message: dict[str, Any] = {}
        self._content: list[dict[str, Any]] = []
        self._open: dict[Any, tuple[dict[str, Any], dict[str, list[str]]]] = {}
        self._line = bytearray()

    def message(self) -> dict[str, Any]:
        """Return the message so far. `incomplete` tells a ledger that more was to come."""
        ended = self.finished or self._message.get("stop_reason")
        return {
            **self._message,
            "content": self._content,
            **({} if ended else {"incomplete": True}),
        }

    def feed(self, chunk: bytes) -> None:
        """Take in server-sent events. The API puts each event's data on one line."""
        *ends, rest = _LINE_END.split(chunk)
        for end in ends:
            line = self._line + end
            self._line.clear()
            if line.startswith(b"data:") and line[5:].lstrip().startswith(b"{"):
                self.add_event(json.loads(line[5:]))
        self._line += rest

    def add_event(self, event: dict[str, Any]) -> None:
        kind, index = event.get("type"), event.get("index")
        if kind == "message_start":
            self._message = dict(event["message"])
            self._content = list(self._message.get("content") or ())
        elif kind == "content_block_start":
            self._open[index] = dict(event["content_block"]), {}
        elif kind == "content_block_delta" and index in self._open:
            self._extend(*self._open[index], event["delta"])
        elif kind == "content_block_stop" and index in self._open:
            self._content.append(_finished(*self._open.pop(index)))
        elif kind == "message_delta":
            self._message |= event.get("delta") or {}
            if event.get("input_transformations") is not None:
                self._message["input_transformations"] = event["input_transformations"]
        elif kind == "message_stop":
            self.finished = True

    @staticmethod
    def _extend(
        block: dict[str, Any], pieces: dict[str, list[str]], delta: dict[str, Any]
    ) -> None:
        kind = delta.get("type")
        if kind in _PIECES:
            source, target = _PIECES[kind]
            pieces.setdefault(target, []).append(delta[source])
        elif kind == "citations_delta":
            block["citations"] = [*(block.get("citations") or ()), delta["citation"]]
        elif kind == "compaction_delta":
            block |= {key: value for key, value in delta.items() if key != "type"}


def _finished(block: dict[str, Any], pieces: dict[str, list[str]]) -> dict[str, Any]:
    for name, texts in pieces.items():
        text = "".join(texts)
        if name != "input":
            block[name] = (
                text if name == "signature" else (block.get(name) or "") + text
            )
        elif text:
            try:
                block[name] = json.loads(text)
            except ValueError:
                # max_tokens can cut a tool's input short.
                block[name] = {}
    return block


def response_message(body: Any) -> dict[str, Any] | None:
    """Read a saved response: a message, its JSON, a stream, or a list of events."""
    if isinstance(body, dict):
        return body
    assembler = MessageAssembler()
    try:
        data = body.encode("utf-8", "surrogatepass") if isinstance(body, str) else body
        if isinstance(data, bytes) and data.lstrip().startswith(b"{"):
            return dict(json.loads(data))
        if isinstance(data, bytes) and not data.startswith(b"\0"):
            assembler.feed(data + b"\n")
        else:
            for event in _aws_events(data) if isinstance(data, bytes) else data or ():
                assembler.add_event(event)
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
        struct.error,
    ):
        # A recording may be cut short; the blocks that it finished still count.
        pass
    message = assembler.message()
    return message if message["content"] or assembler.finished else None


def _aws_events(data: bytes) -> Iterator[dict[str, Any]]:
    """Unpack Bedrock's frames: two lengths, a checksum, headers, the payload, a checksum."""
    start = 0
    while start < len(data):
        length, headers = struct.unpack_from(">II", data, start)
        payload = json.loads(data[start + 12 + headers : start + length - 4])
        yield json.loads(base64.b64decode(payload["bytes"]))
        start += length
