"""Sends a call to the upstream, and gives its answer a chunk at a time."""

import asyncio
import http.client
import socket
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import aiohttp
from multidict import CIMultiDict
from yarl import URL

from .headers import are_utf8, raw_lines

SECONDS_TO_CONNECT = 30
FAILURES = (aiohttp.ClientError, http.client.HTTPException, OSError)


class Answer(NamedTuple):
    status: int
    reason: str | None
    headers: Mapping[str, str]
    # Gives no bytes at the end.
    read: Callable[[], Awaitable[bytes]]
    is_at_end: Callable[[], bool]
    # One frees the connection for another call if it can; the other ends it at once.
    release: Callable[[], object]
    close: Callable[[], object]

    async def whole(self) -> bytes:
        chunks = []
        while chunk := await self.read():
            chunks.append(chunk)
        return b"".join(chunks)

    def as_read(self, body: bytes) -> "Answer":
        """Return the same answer, to be read once more."""
        chunks = [body]

        async def read() -> bytes:
            return chunks.pop() if chunks else b""

        return self._replace(read=read, is_at_end=lambda: not chunks)


async def send(
    session: aiohttp.ClientSession,
    method: str,
    url: str,
    headers: Mapping[str, str],
    data: bytes | None,
) -> Answer:
    target = URL(url, encoded=True)
    if not are_utf8(headers):
        return await asyncio.to_thread(
            _sent_byte_for_byte, method, target, headers, data
        )
    got = await session.request(
        method, target, headers=headers, data=data, allow_redirects=False
    )
    body = got.content
    return Answer(
        got.status,
        got.reason,
        got.headers,
        body.readany,
        body.at_eof,
        got.release,
        got.close,
    )


def _sent_byte_for_byte(
    method: str, url: URL, headers: Mapping[str, str], data: bytes | None
) -> Answer:
    """The standard library is slower, but can write a header that is not UTF-8."""
    kind = (
        http.client.HTTPSConnection
        if url.scheme == "https"
        else http.client.HTTPConnection
    )
    connection = kind(url.raw_host or "", url.port, timeout=SECONDS_TO_CONNECT)
    connection.putrequest(method, url.raw_path_qs, skip_accept_encoding=True)
    for name, value in raw_lines(headers):
        connection.putheader(name.decode("latin-1"), value)
    if data is not None:
        connection.putheader("Content-Length", str(len(data)))
    connection.endheaders(data)
    link = connection.sock
    link.settimeout(None)
    got = connection.getresponse()

    def close() -> None:
        with suppress(OSError):
            link.shutdown(socket.SHUT_RDWR)
        link.close()

    lines = CIMultiDict(
        (name, value.encode("latin-1").decode("utf-8", "surrogateescape"))
        for name, value in got.getheaders()
    )
    return Answer(
        got.status,
        got.reason,
        lines,
        lambda: asyncio.to_thread(got.read1, 2**16),
        got.isclosed,
        close,
        close,
    )
