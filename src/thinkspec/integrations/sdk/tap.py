"""Watches a response's body as the caller reads it, without reading ahead."""

import json
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any

from ...live.log import Log
from ...live.streams import MessageAssembler


def watch(response: Any, record: Callable[[dict[str, Any]], None], log: Log) -> None:
    """Hand the message of an HTTP response to `record`, now or once it has been read."""
    is_stream = "text/event-stream" in response.headers.get("content-type", "")
    tap = _Tap(is_stream, record, log)
    if response.is_closed:
        tap.see(response.content)
        tap.end()
        return
    # Every way of reading a body goes through these, after any decompression.
    read, read_async = response.iter_bytes, response.aiter_bytes
    close, close_async = response.close, response.aclose

    def iter_bytes(*args: Any, **kwargs: Any) -> Iterator[bytes]:
        for chunk in read(*args, **kwargs):
            tap.see(chunk)
            yield chunk
        tap.end()

    async def aiter_bytes(*args: Any, **kwargs: Any) -> AsyncIterator[bytes]:
        async for chunk in read_async(*args, **kwargs):
            tap.see(chunk)
            yield chunk
        tap.end()

    def on_close() -> None:
        close()
        tap.record_stream()

    async def on_aclose() -> None:
        await close_async()
        tap.record_stream()

    response.iter_bytes, response.aiter_bytes = iter_bytes, aiter_bytes
    response.close, response.aclose = on_close, on_aclose


class _Tap:
    def __init__(
        self, is_stream: bool, record: Callable[[dict[str, Any]], None], log: Log
    ) -> None:
        self._assembler = MessageAssembler() if is_stream else None
        self._body = bytearray()
        self._record = record
        self._log = log
        self._recorded = (0, True)

    def see(self, chunk: bytes) -> None:
        if (assembler := self._assembler) is None:
            self._body += chunk
            return
        with self._log.own_faults("read a stream"):
            assembler.feed(chunk)
        # Before the last event goes on, since the caller may send the next request at once.
        if assembler.finished:
            self.record_stream()

    def record_stream(self) -> None:
        """Record the blocks that have ended, unless they are recorded already."""
        if self._assembler:
            with self._log.own_faults("record a response"):
                message = self._assembler.message()
                state = len(message["content"]), "incomplete" in message
                if state != self._recorded:
                    self._recorded = state
                    self._record(message)

    def end(self) -> None:
        self.record_stream()
        if self._body:
            with self._log.own_faults("record a response"):
                self._record(json.loads(self._body))
            self._body.clear()
