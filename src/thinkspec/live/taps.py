"""Watches a response's body go by, without reading ahead, and hands on what it holds."""

import json
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from typing import Any, Protocol

from ..inputs.limits import REQUEST_BYTES
from .codings import Decoder
from .gate import Gate
from .streams import MessageAssembler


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
    """Tap an unread response of httpx or httpx2. Every way of reading it ends in `close`."""
    read, read_async = response.iter_raw, response.aiter_raw
    close, close_async = response.close, response.aclose
    is_reading = False

    def iter_raw(*args: Any, **kwargs: Any) -> Iterator[bytes]:
        nonlocal is_reading
        for chunk in read(*args, **kwargs):
            tap.see(chunk)
            is_reading = True
            yield chunk
        tap.see(None)

    async def aiter_raw(*args: Any, **kwargs: Any) -> AsyncIterator[bytes]:
        nonlocal is_reading
        async for chunk in read_async(*args, **kwargs):
            await tap.see_async(chunk)
            is_reading = True
            yield chunk
        await tap.see_async(None)

    def on_close() -> None:
        close()
        if is_reading:
            tap.see(None)

    async def on_aclose() -> None:
        await close_async()
        if is_reading:
            await tap.see_async(None)

    response.iter_raw, response.aiter_raw = iter_raw, aiter_raw
    response.close, response.aclose = on_close, on_aclose
