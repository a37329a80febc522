"""Watches a response's body go by, without reading ahead, and hands on what it holds."""

import json
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from functools import cache
from typing import Any, Protocol

from ..common.limits import REQUEST_BYTES
from ..wire.codings import Decoder
from ..wire.streams import MessageAssembler
from .gate import Gate


class Reader(Protocol):
    """Each method returns the values that have become whole."""

    def feed(self, chunk: Any) -> list[Any]: ...

    def end(self) -> list[Any]: ...


class JsonReader:
    """Reads one JSON value, or with `by_line` one from each line."""

    def __init__(self, by_line: bool = False) -> None:
        self._by_line = by_line
        self._held = bytearray()

    def feed(self, chunk: bytes) -> list[Any]:
        self._held += chunk
        if len(self._held) > REQUEST_BYTES:
            raise ValueError("the response is too large to hold")
        if not (self._by_line and b"\n" in chunk):
            return []
        *lines, self._held = self._held.split(b"\n")
        return [json.loads(line) for line in lines if line.strip()]

    def end(self) -> list[Any]:
        held, self._held = self._held, bytearray()
        return [json.loads(held)] if held.strip() else []


class StreamReader:
    """Gives the message at its last event, or as far as it came if the reader stops early."""

    def __init__(self) -> None:
        self._assembler = MessageAssembler()
        self._given = 0, False

    def feed(self, chunk: bytes | dict[str, Any]) -> list[Any]:
        if isinstance(chunk, dict):
            self._assembler.add_event(chunk)
        else:
            self._assembler.feed(chunk)
        return self.end() if self._assembler.finished else []

    def end(self) -> list[Any]:
        state = self._assembler.block_count, self._assembler.finished
        is_new, self._given = state != self._given, state
        return [self._assembler.message()] if is_new else []


class Tap:
    """Each chunk is seen before it goes on, since the next request may follow at once."""

    def __init__(
        self,
        gate: Gate,
        reader: Reader,
        take: Callable[[Any], Future[Any] | None],
        coding: str = "",
    ) -> None:
        self._gate = gate
        self._reader: Reader | None = reader
        self._take = take
        self._decoder = Decoder(coding)

    def see(self, chunk: Any) -> None:
        """None stands for the end."""
        self._gate.wait(self._read(chunk))

    async def see_async(self, chunk: Any) -> None:
        await self._gate.wait_async(self._read(chunk))

    def _read(self, chunk: Any) -> Future[Any] | None:
        # After a fault, the rest of the body goes by unread.
        reader, self._reader, recording = self._reader, None, None
        if reader:
            with self._gate.log.own_faults("read a response"):
                if chunk is None:
                    values = reader.end()
                else:
                    values = reader.feed(self._decoder.decode(chunk))
                for value in values:
                    recording = self._take(value) or recording
                self._reader = reader
        return recording


def watch(response: Any, tap: Tap) -> None:
    """Tap an unread response of httpx or httpx2, below its decompression."""
    response.stream = _stream_class(library_of(response))(response.stream, tap)


def library_of(message: Any) -> Any:
    """Return httpx or httpx2, whichever made a request or a response."""
    return sys.modules[type(message).__mro__[-2].__module__.partition(".")[0]]


class _TappedStream:
    def __init__(self, inner: Any, tap: Tap) -> None:
        self._inner, self._tap = inner, tap

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__.get("_inner"), name)

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._inner:
            self._tap.see(chunk)
            yield chunk

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._inner:
            await self._tap.see_async(chunk)
            yield chunk

    # A response is closed both at its end and when its reader gives up.
    def close(self) -> None:
        self._inner.close()
        self._tap.see(None)

    async def aclose(self) -> None:
        await self._inner.aclose()
        await self._tap.see_async(None)


@cache
def _stream_class(library: Any) -> Any:
    bases = _TappedStream, library.SyncByteStream, library.AsyncByteStream
    return type("TappedStream", bases, {})
