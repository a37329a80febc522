"""Passes one call to the upstream and its answer back, through a gate."""

import asyncio
import errno
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from ...common.limits import JSON_BYTES, MEGABYTE
from ...guard.gate import Gate
from ...guard.guarded_call import (
    REFUSAL_HEADERS,
    GuardedCall,
    error_body,
    unpacked_headers,
)
from ...wire.codings import Decoder
from ...wire.errors import error_text
from .exchange_log import ExchangeLog
from .headers import account_of, are_utf8, end_to_end, joined, raw_lines
from .upstream import FAILURES, Answer, send

_DOT_SEGMENT = re.compile(r"(?:^|/|\\|%2f|%5c)(?:\.|%2e){2}(?:$|/|\\|%2f|%5c)", re.I)
_BATCH_ITSELF = re.compile(r"/v1/messages/batches(?:/[^/]+(?:/cancel)?)?/?$")
# This ends half an event as one that clients pass over.
_END_OF_EVENT = b"\nevent: ping\n\n"
_STOPPED = (
    b'event: error\ndata: {"type":"error","error":'
    b'{"type":"api_error","message":"The stream was cut before its end."}}\n\n'
)


_Write = Callable[[bytes], Awaitable[None]]


class Relay:
    def __init__(
        self,
        upstream: str,
        gate: Gate,
        session: aiohttp.ClientSession,
        log: ExchangeLog | None = None,
        most_bytes: int = JSON_BYTES,
    ) -> None:
        self._upstream = str(URL(upstream)).rstrip("/")
        self._gate = gate
        self._session = session
        self._log = log
        self._most_bytes = most_bytes
        self._open_answers: dict[int, Answer] = {}
        self._is_stopping = False
        self._unanswered: set[asyncio.Timeout] = set()

    def cut(self) -> None:
        """End every call that is still open with an error."""
        self._is_stopping = True
        for answer in list(self._open_answers.values()):
            answer.close()
        for deadline in list(self._unanswered):
            deadline.reschedule(0)

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        # Only the path and the query count, even of a target that names a host.
        path, query = request.rel_url.raw_path, request.rel_url.raw_query_string
        if not path.startswith("/") or _DOT_SEGMENT.search(path):
            return _error(404, "not_found_error", "The path leaves the upstream's own.")
        url = self._upstream + path + (f"?{query}" if query else "")
        if (body := await self._body_of(request)) is None:
            limit = f"{self._most_bytes // MEGABYTE} MB"
            return _error(413, "request_too_large", f"The proxy takes at most {limit}.")
        headers = end_to_end(request.headers)
        account: Any = self._gate.account["account"] or account_of(headers)
        guarded = GuardedCall(
            self._gate, request.method, url, joined(headers), account=account
        )
        await guarded.check_async(body)
        if guarded.refusal:
            refusal = guarded.refusal_body()
            self._note(guarded, 400, refusal, is_ours=True)
            return web.Response(
                body=json.dumps(refusal).encode(), status=400, headers=REFUSAL_HEADERS
            )
        headers.popall("content-length", None)
        is_batch = bool(_BATCH_ITSELF.search(path))
        if is_batch:
            headers.popall("accept-encoding", None)
        answer = None
        try:
            answer = await self._answer(request.method, url, headers, body, guarded)
        except FAILURES as error:
            self._note(guarded, None, None)
            return self._failure(error)
        finally:
            guarded.finish(answer.status if answer else None)
        self._open_answers[id(answer)] = answer
        try:
            if is_batch and answer.status == 200:
                return await self._pass_batch_back(request, answer, guarded)
            if guarded.cause:
                return await self._pass_refusal_back(answer, guarded)
            return await self._pass_back(request, answer, guarded)
        finally:
            del self._open_answers[id(answer)]
            answer.release()

    def _failure(self, error: Exception) -> web.Response:
        status, message = 502, f"The upstream did not answer ({type(error).__name__})."
        if getattr(error, "errno", None) in (errno.EMFILE, errno.ENFILE):
            status, message = (
                503,
                "The proxy has run out of file descriptors; raise its limit (ulimit -n).",
            )
        self._gate.log.error(message)
        return _error(status, "api_error", message)

    async def _answer(
        self,
        method: str,
        url: str,
        headers: Mapping[str, str],
        body: bytes,
        guarded: GuardedCall,
    ) -> Answer:
        async with asyncio.timeout(None) as deadline:
            self._unanswered.add(deadline)
            try:
                while True:
                    data = guarded.new_bytes() or body or None
                    own = guarded.request_headers()
                    sent = CIMultiDict(
                        (name, own.get(name.lower(), value))
                        for name, value in headers.items()
                    )
                    answer = await send(self._session, method, url, sent, data)
                    if not guarded.needs_reading(answer.status):
                        return answer
                    try:
                        said = await answer.whole()
                    finally:
                        answer.release()
                    refused, coding = guarded.request, answer.headers.get(
                        "content-encoding", ""
                    )
                    if not await guarded.retry_async(said, coding):
                        return answer.as_read(said)
                    if self._log and refused:
                        text = error_text(Decoder(coding).decode(said))
                        self._log.add(
                            refused, 400, error_body("invalid_request_error", text)
                        )
            finally:
                self._unanswered.discard(deadline)

    async def _body_of(self, request: web.BaseRequest) -> bytes | None:
        if (request.content_length or 0) > self._most_bytes:
            return None
        if request.headers.get("expect", "").lower() == "100-continue":
            await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            request.writer.output_size = 0
        chunks, size = [], 0
        while chunk := await request.content.readany():
            chunks.append(chunk)
            if (size := size + len(chunk)) > self._most_bytes:
                return None
        return b"".join(chunks)

    async def _pass_back(
        self, request: web.BaseRequest, answer: Answer, guarded: GuardedCall
    ) -> web.StreamResponse:
        messages: list[Any] = []
        keep = messages.append if self._log else None
        tap = guarded.tap(answer.status, answer.headers, keep)
        headers = end_to_end(answer.headers)
        headers.update(guarded.response_headers())
        response = web.StreamResponse(
            status=answer.status, reason=answer.reason, headers=headers
        )
        last = b"\n\n"
        try:
            write = await _begun(request, response)
            while chunk := await _next_chunk(answer):
                if tap:
                    await tap.see_async(chunk)
                    if answer.is_at_end():
                        await tap.see_async(None)
                await write(chunk)
                last = last[-4:] + chunk[-4:]
            if chunk is None:
                await self._end_cut(request, answer, write, last)
        except ConnectionError:
            pass
        finally:
            if request.transport and not response.prepared:
                request.transport.close()
            try:
                if tap:
                    await tap.see_async(None)
            finally:
                self._note(guarded, answer.status, messages[-1] if messages else None)
        return response

    async def _pass_refusal_back(
        self, answer: Answer, guarded: GuardedCall
    ) -> web.Response:
        """The client gets our report too. The log keeps the API's words alone."""
        said, coding = await answer.whole(), answer.headers.get("content-encoding", "")
        text = error_text(Decoder(coding).decode(said))
        self._note(guarded, 400, error_body("invalid_request_error", text))
        headers = end_to_end(answer.headers)
        if explained := guarded.explained(said, coding):
            headers = unpacked_headers(headers)
        headers.update(guarded.response_headers())
        return web.Response(body=explained or said, status=400, headers=headers)

    async def _end_cut(
        self, request: web.BaseRequest, answer: Answer, write: _Write, last: bytes
    ) -> None:
        """Say so where the proxy cut a stream. Where the upstream did, cut it alike."""
        is_plain = "content-encoding" not in answer.headers
        is_stream = "text/event-stream" in answer.headers.get("content-type", "")
        if self._is_stopping and is_plain and is_stream:
            is_whole = last.endswith((b"\n\n", b"\r\n\r\n"))
            await write((b"" if is_whole else _END_OF_EVENT) + _STOPPED)
        elif request.transport:
            request.transport.close()

    async def _pass_batch_back(
        self, request: web.BaseRequest, answer: Answer, guarded: GuardedCall
    ) -> web.Response:
        """The SDKs fetch `results_url` as it stands, which would lead them past the proxy."""
        try:
            body = await answer.whole()
        except FAILURES:
            return _error(502, "api_error", "The upstream's answer was cut short.")
        if tap := guarded.tap(200, answer.headers, partial(self._note, guarded, 200)):
            await tap.see_async(body)
            await tap.see_async(None)
        is_secure = request.headers.get("x-forwarded-proto") == "https"
        own = json.dumps(f"http{'s' * is_secure}://{request.host}/")[:-1].encode()
        theirs = rb'("results_url":\s*)"' + re.escape(f"{self._upstream}/".encode())
        headers = end_to_end(answer.headers)
        headers.popall("content-length", None)
        headers.update(guarded.response_headers())
        body = re.sub(theirs, lambda found: found[1] + own, body)
        return web.Response(body=body, headers=headers)

    def _note(
        self,
        guarded: GuardedCall,
        status: int | None,
        response: Any,
        is_ours: bool = False,
    ) -> None:
        if self._log and guarded.request:
            self._log.add(guarded.request, status, response, is_ours)


async def _next_chunk(answer: Answer) -> bytes | None:
    """Return None if the answer is cut short."""
    with suppress(*FAILURES):
        return await answer.read()
    return None


async def _begun(request: web.BaseRequest, response: web.StreamResponse) -> _Write:
    """Send the head of a response, and return what writes its body."""
    if are_utf8(response.headers):
        await response.prepare(request)
        return response.write
    # Such a head is written by hand, and the end of the connection ends its body.
    lines = [b"HTTP/1.1 %d " % response.status, b"Connection: close"]
    lines += map(b": ".join, raw_lines(response.headers))
    await request.writer.write(b"\r\n".join([*lines, b"", b""]))
    return request.writer.write


def _error(status: int, kind: str, message: str) -> web.Response:
    return web.json_response(error_body(kind, message), status=status)
