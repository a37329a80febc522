"""Passes one call to the upstream and its answer back, through a gate."""

import asyncio
import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from ...common.limits import JSON_BYTES, MEGABYTE
from ...live.gate import Gate
from ...live.passage import REFUSAL_HEADERS, Passage, error_body
from .exchange_log import ExchangeLog

# RFC 9110, section 7.6.1, and what the HTTP libraries set for each hop themselves.
_OF_ONE_HOP = frozenset(
    "connection keep-alive proxy-authenticate proxy-authorization proxy-connection te"
    " trailer transfer-encoding upgrade host expect".split()
)
_CREDENTIALS = ("x-api-key", "api-key", "authorization")
_AWS_KEY_ID = re.compile(r"Credential=(\w+)")
_DOT_SEGMENT = re.compile(r"(?:^|/|\\|%2f|%5c)(?:\.|%2e){2}(?:$|/|\\|%2f|%5c)", re.I)
_BATCH_ITSELF = re.compile(r"/v1/messages/batches(?:/[^/]+(?:/cancel)?)?/?$")
# This ends half an event as one that clients pass over.
_END_OF_EVENT = b"\nevent: ping\n\n"
_STOPPED = (
    b'event: error\ndata: {"type":"error","error":'
    b'{"type":"api_error","message":"The stream was cut before its end."}}\n\n'
)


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
        self._open_answers: set[aiohttp.ClientResponse] = set()
        self._unanswered: set[asyncio.Timeout] = set()

    def cut(self) -> None:
        """End every call that is still open with an error."""
        for answer in list(self._open_answers):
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
        headers = _end_to_end(request.headers)
        if betas := headers.getall("anthropic-beta", None):
            read = {**headers, "anthropic-beta": ",".join(betas)}
        else:
            read = dict(headers)
        account = _account_of(headers)
        passage = Passage(self._gate, request.method, url, read, account=account)
        await passage.check_async(body)
        if passage.refusal:
            self._note(passage, None, None)
            refusal = web.json_response(passage.refusal_body(), status=400)
            refusal.headers.update(REFUSAL_HEADERS)
            return refusal
        headers.popall("content-length", None)
        is_batch = bool(_BATCH_ITSELF.search(path))
        if is_batch:
            headers.popall("accept-encoding", None)
        try:
            data = passage.new_bytes() or body or None
            answer = await self._sent(request.method, url, headers, data)
        except (aiohttp.ClientError, TimeoutError) as error:
            message = f"The upstream did not answer ({type(error).__name__})."
            self._gate.log.error(message)
            self._note(passage, None, None)
            return _error(502, "api_error", message)
        self._open_answers.add(answer)
        try:
            if is_batch and answer.status == 200:
                return await self._pass_batch_back(request, answer, passage)
            return await self._pass_back(request, answer, passage)
        finally:
            self._open_answers.discard(answer)
            # This closes the connection unless the answer was read to its end.
            answer.release()

    async def _sent(
        self, method: str, url: str, headers: Mapping[str, str], data: bytes | None
    ) -> aiohttp.ClientResponse:
        async with asyncio.timeout(None) as deadline:
            self._unanswered.add(deadline)
            try:
                return await self._session.request(
                    method,
                    URL(url, encoded=True),
                    headers=headers,
                    data=data,
                    allow_redirects=False,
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
        self, request: web.BaseRequest, answer: aiohttp.ClientResponse, passage: Passage
    ) -> web.StreamResponse:
        messages: list[Any] = []
        keep = messages.append if self._log else None
        tap = passage.tap(answer.status, answer.headers, keep)
        response = web.StreamResponse(
            status=answer.status,
            reason=answer.reason,
            headers=_end_to_end(answer.headers),
        )
        last = b"\n\n"
        try:
            await response.prepare(request)
            while chunk := await answer.content.readany():
                if tap:
                    await tap.see_async(chunk)
                    if answer.content.at_eof():
                        await tap.see_async(None)
                await response.write(chunk)
                last = last[-4:] + chunk[-4:]
        except ConnectionResetError:
            pass
        except (aiohttp.ClientError, TimeoutError):
            is_plain = "content-encoding" not in answer.headers
            if is_plain and answer.content_type == "text/event-stream":
                is_whole = last.endswith((b"\n\n", b"\r\n\r\n"))
                with suppress(ConnectionError):
                    await response.write(
                        (b"" if is_whole else _END_OF_EVENT) + _STOPPED
                    )
            elif request.transport:
                # Any other body has no way to say that it is not whole.
                request.transport.abort()
        finally:
            try:
                if tap:
                    await tap.see_async(None)
            finally:
                self._note(passage, answer.status, messages[-1] if messages else None)
        return response

    async def _pass_batch_back(
        self, request: web.BaseRequest, answer: aiohttp.ClientResponse, passage: Passage
    ) -> web.Response:
        """The SDKs fetch `results_url` as it stands, which would lead them past the proxy."""
        try:
            body = await answer.read()
        except (aiohttp.ClientError, TimeoutError):
            return _error(502, "api_error", "The upstream's answer was cut short.")
        if tap := passage.tap(200, answer.headers, partial(self._note, passage, 200)):
            await tap.see_async(body)
            await tap.see_async(None)
        is_secure = request.headers.get("x-forwarded-proto") == "https"
        own = json.dumps(f"http{'s' * is_secure}://{request.host}/")[:-1].encode()
        theirs = rb'("results_url":\s*)"' + re.escape(f"{self._upstream}/".encode())
        headers = _end_to_end(answer.headers)
        headers.popall("content-length", None)
        body = re.sub(theirs, lambda found: found[1] + own, body)
        return web.Response(body=body, headers=headers)

    def _note(self, passage: Passage, status: int | None, response: Any) -> None:
        if self._log and passage.request:
            self._log.add(passage.request, status, response)


def _end_to_end(headers: Mapping[str, str]) -> CIMultiDict[str]:
    named = {each.strip() for each in headers.get("connection", "").lower().split(",")}
    left_out = _OF_ONE_HOP | named
    return CIMultiDict(
        (name, value) for name, value in headers.items() if name.lower() not in left_out
    )


def _account_of(headers: Mapping[str, str]) -> str | None:
    """Name a key by a short digest, from which it cannot be had back."""
    key = next(filter(None, map(headers.get, _CREDENTIALS)), None)
    if key is None:
        return None
    key = (
        found[1] if (found := _AWS_KEY_ID.search(key)) else key.removeprefix("Bearer ")
    )
    data = f"thinkspec account {key}".encode("utf-8", "surrogateescape")
    return hashlib.sha256(data).hexdigest()[:16]


def _error(status: int, kind: str, message: str) -> web.Response:
    return web.json_response(error_body(kind, message), status=status)
