"""Puts a streamed response back together, from chunks of any size."""

import json
from typing import Any

from .converse_stream import EVENTS, ConverseAssembler, tool_input
from .framing import AwsFrames, ServerSentEvents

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
        self._framing: AwsFrames | ServerSentEvents | None = None
        self._converse: ConverseAssembler | None = None
        self._lacks_block = False

    @property
    def has_begun(self) -> bool:
        return bool(self._message or self._converse or self._content or self.finished)

    @property
    def block_count(self) -> int:
        return len(self._converse.content if self._converse else self._content)

    def message(self) -> dict[str, Any]:
        """Return the message so far. `incomplete` tells a ledger that more was to come."""
        if self._converse:
            return self._converse.response()
        ended = self.finished or self._message.get("stop_reason")
        ended = ended and not self._lacks_block
        return {
            **self._message,
            "content": self._content,
            **({} if ended else {"incomplete": True}),
        }

    def feed(self, chunk: bytes) -> None:
        """Take in server-sent events, or AWS's frames, which start with a zero."""
        if chunk and not self._framing:
            self._framing = ServerSentEvents() if chunk[0] else AwsFrames()
        for event in self._framing.events(chunk) if self._framing else ():
            self.add_event(event)

    def add_event(self, event: dict[str, Any]) -> None:
        """Take in an event of the Messages API, or one of either kind as boto3 gives it."""
        if "chunk" in event:
            event = json.loads(event["chunk"]["bytes"])
        for name in EVENTS.intersection(event):
            self._converse = self._converse or ConverseAssembler()
            self._converse.add_event(name, event[name])
            self.finished = self._converse.ending is not None
        kind, index = event.get("type"), event.get("index")
        if kind == "message_start":
            self._message = dict(event["message"])
            self._content = list(self._message.get("content") or ())
        elif kind == "content_block_start":
            self._open[index] = dict(event["content_block"]), {}
        elif kind == "content_block_delta" and index in self._open:
            self._extend(*self._open[index], event["delta"])
        elif kind == "content_block_stop" and index in self._open:
            block = _finished(*self._open.pop(index))
            # The API marks a block that it gave up on; that is not to be sent back.
            if event.get("incomplete"):
                self._lacks_block = True
            else:
                self._content.append(block)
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
            block[name] = tool_input(texts)
    return block


def response_message(body: Any) -> dict[str, Any] | None:
    """Read a saved response: a message, its JSON, a stream, or a list of events."""
    if isinstance(body, dict):
        return body
    assembler = MessageAssembler()
    try:
        data = body.encode("utf-8", "surrogatepass") if isinstance(body, str) else body
        if isinstance(data, bytes):
            data = data.removeprefix(b"\xef\xbb\xbf")
            if data.lstrip().startswith((b"{", b"[")):
                return response_message(json.loads(data))
            assembler.feed(data + b"\n\n")
        else:
            for event in data or ():
                assembler.add_event(event)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        # A recording may be cut short; the blocks that it finished still count.
        pass
    return assembler.message() if assembler.has_begun else None
