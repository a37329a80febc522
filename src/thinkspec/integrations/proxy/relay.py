"""Passes one call to the upstream and its answer back, through a gate."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from ...inputs.limits import JSON_BYTES, MEGABYTE
from ...live.gate import Gate
from ...live.passage import REFUSAL_HEADERS, Passage, error_body
from ...live.taps import Tap
from .exchange_log import ExchangeLog

# RFC 9110, section 7.6.1, and what the HTTP libraries set for each hop themselves.
_OF_ONE_HOP = frozenset(
    "connection keep-alive proxy-authenticate proxy-authorization proxy-connection te"
    " trailer transfer-encoding upgrade host expect".split()
)
_CREDENTIALS = ("x-api-key", "api-key", "authorization")
_AWS_KEY_ID = re.compile(r"Credential=(\w+)")
_DOT_SEGMENT = re.compile(r"(?:^|/|\\|%2f|%5c)(?:\.|%2e){2}(?:$|/|\\|%2f|%5c)", re.I)
_STOPPED = (
    b'\n\nevent: error\ndata: {"type":"error","error":'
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
        self.open_answers: set[aiohttp.ClientResponse] = set()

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
        try:
            answer = await self._session.request(
                request.method,
                URL(url, encoded=True),
                headers=headers,
                data=passage.new_bytes() or body or None,
                allow_redirects=False,
            )
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = type(error).__name__
            return _error(502, "api_error", f"The upstream did not answer ({cause}).")
        self.open_answers.add(answer)
        try:
            return await self._pass_back(request, answer, passage)
        finally:
            self.open_answers.discard(answer)
            # This closes the connection unless the answer was read to its end.
            answer.release()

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
        noted = partial(self._note, passage, answer.status) if self._log else None
        tap = passage.tap(answer.status, answer.headers, noted)
        response = web.StreamResponse(
            status=answer.status,
            reason=answer.reason,
            headers=_end_to_end(answer.headers),
        )
        try:
            await response.prepare(request)
            await _copy(answer, response, tap)
        except ConnectionResetError:
            pass
        except (aiohttp.ClientError, TimeoutError):
            is_plain = "content-encoding" not in answer.headers
            if is_plain and answer.content_type == "text/event-stream":
                with suppress(ConnectionError):
                    await response.write(_STOPPED)
            elif request.transport:
                # Any other body has no way to say that it is not whole.
                request.transport.abort()
        finally:
            if tap:
                await tap.see_async(None)
        return response

    def _note(self, passage: Passage, status: int | None, response: Any) -> None:
        if self._log and passage.request:
            self._log.add(passage.request, status, response)


async def _copy(
    answer: aiohttp.ClientResponse, response: web.StreamResponse, tap: Tap | None
) -> None:
    while chunk := await answer.content.readany():
        if tap:
            await tap.see_async(chunk)
            if answer.content.at_eof():
                await tap.see_async(None)
        await response.write(chunk)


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
