"""Cuts the bytes of a streamed response into events, from chunks of any size."""

import base64
import json
import re
import struct
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

_LINE_END = re.compile(rb"\r\n|[\r\n]")
_EVENT_TYPE = re.compile(rb"\x0b:event-type\x07\x00(.)", re.DOTALL)
# Two lengths and their checksum come first; another checksum comes last.
_PRELUDE, _CHECKSUM = 12, 4


class ServerSentEvents:
    def __init__(self) -> None:
        self._line = bytearray()
        self._data: list[bytearray] = []
        self._after_cr = False

    def events(self, chunk: bytes) -> Iterator[Any]:
        if not chunk:
            return
        fresh = chunk.removeprefix(b"\n") if self._after_cr else chunk
        self._after_cr = chunk.endswith(b"\r")
        *ends, rest = _LINE_END.split(fresh)
        for end in ends:
            line = (self._line + end).removeprefix(BOM_UTF8)
            self._line.clear()
            if line.startswith(b"data:"):
                self._data.append(line[5:])
                # Saved streams often lose the blank line that ends an event.
                if len(self._data) == 1 and (event := _object_in(line[5:])):
                    self._data.clear()
                    yield event
            elif self._data and (not line or line.startswith(b"event:")):
                data, self._data = b"\n".join(self._data), []
                if data.lstrip().startswith(b"{"):
                    yield json.loads(data)
        self._line += rest


class AwsFrames:
    """Yields the Messages events of an invoke call, and Converse's as boto3 gives them."""

    def __init__(self) -> None:
        self._held = bytearray()

    def events(self, chunk: bytes) -> Iterator[Any]:
        held = self._held
        held += chunk
        while len(held) >= _PRELUDE:
            length, header_length = struct.unpack_from(">II", held)
            if length < _PRELUDE + header_length + _CHECKSUM:
                held.clear()
                raise ValueError("not a frame of an event stream")
            if len(held) < length:
                return
            headers = bytes(held[_PRELUDE : _PRELUDE + header_length])
            payload = json.loads(held[_PRELUDE + header_length : length - _CHECKSUM])
            del held[:length]
            if "bytes" in payload:
                yield json.loads(base64.b64decode(payload["bytes"]))
            elif found := _EVENT_TYPE.search(headers):
                yield {headers[found.end() :][: ord(found[1])].decode(): payload}


def _object_in(data: bytearray) -> dict[str, Any] | None:
    try:
        value = json.loads(data)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None
