"""Transports that guard any client built on httpx or httpx2. Options are `Guard`'s.

Each request says which of the two libraries made it, so neither is imported here.
"""

import json
from typing import TYPE_CHECKING, Any, Self, Unpack
from urllib.request import getproxies, proxy_bypass

from ..guard.gate import Gate, Options
from ..guard.guarded_call import REFUSAL_HEADERS, GuardedCall, unpacked_headers
from ..guard.taps import library_of

__all__ = ["AsyncGuardTransport", "GuardTransport"]

if TYPE_CHECKING:
    # To a type checker, these are transports of both libraries.
    _Transport = Any
else:
    _Transport = object


class _Guarding(_Transport):  # type: ignore[misc]
    _DEFAULT: str

    def __init__(self, inner: Any = None, **options: Unpack[Options]) -> None:
        self._given = inner
        # Our own transports, by the URL of their proxy.
        self._own: dict[str | None, Any] = {}
        self._gate = Gate(**options)
        self.ledger = self._gate.ledger

    def _inner_for(self, request: Any) -> Any:
        """A client with a transport ignores the environment's proxy, so it is honoured here."""
        if self._given is not None:
            return self._given
        url, proxies = request.url, getproxies()
        proxy = proxies.get(url.scheme) or proxies.get("all")
        if not proxy or proxy_bypass(url.netloc.decode()):
            proxy = None
        elif "://" not in proxy:
            proxy = f"http://{proxy}"
        if proxy not in self._own:
            self._own[proxy] = getattr(library_of(request), self._DEFAULT)(proxy=proxy)
        return self._own[proxy]

    @property
    def _inners(self) -> list[Any]:
        return list(self._own.values()) if self._given is None else [self._given]


class GuardTransport(_Guarding):
    """`inner` does the sending; give one to set TLS, a proxy or limits."""

    _DEFAULT = "HTTPTransport"

    def handle_request(self, request: Any) -> Any:
        return send(self._gate, self._inner_for(request), request)

    def close(self) -> None:
        for each in self._inners:
            each.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncGuardTransport(_Guarding):
    _DEFAULT = "AsyncHTTPTransport"

    async def handle_async_request(self, request: Any) -> Any:
        return await send_async(self._gate, self._inner_for(request), request)

    async def aclose(self) -> None:
        for each in self._inners:
            await each.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def send(gate: Gate, inner: Any, request: Any) -> Any:
    guarded = GuardedCall(gate, request.method, str(request.url), request.headers)
    if guarded.is_checked:
        guarded.check(request.read())
    if guarded.refusal:
        return _refusal(request, guarded)
    status = None
    try:
        while True:
            response = inner.handle_request(_as_decided(request, guarded))
            if not guarded.needs_reading(status := response.status_code):
                break
            if not response.is_closed:
                response = _unread(response, b"".join(response.iter_raw()))
            if not guarded.retry(*_body_of(response)):
                break
    finally:
        guarded.finish(status)
    response = _annotated(response, guarded)
    guarded.watch(response)
    return response


async def send_async(gate: Gate, inner: Any, request: Any) -> Any:
    guarded = GuardedCall(gate, request.method, str(request.url), request.headers)
    if guarded.is_checked:
        await guarded.check_async(await request.aread())
    if guarded.refusal:
        return _refusal(request, guarded)
    status = None
    try:
        while True:
            response = await inner.handle_async_request(_as_decided(request, guarded))
            if not guarded.needs_reading(status := response.status_code):
                break
            if not response.is_closed:
                chunks = [each async for each in response.aiter_raw()]
                response = _unread(response, b"".join(chunks))
            if not await guarded.retry_async(*_body_of(response)):
                break
    finally:
        guarded.finish(status)
    response = _annotated(response, guarded)
    await guarded.watch_async(response)
    return response


def _annotated(response: Any, guarded: GuardedCall) -> Any:
    """Say in the answer what we changed, and why the API refused the request."""
    if guarded.cause and (data := guarded.explained(*_body_of(response))):
        response = _unread(response, data)
        response.headers = unpacked_headers(response.headers)
        response.headers["content-length"] = str(len(data))
    response.headers.update(guarded.response_headers())
    return response


def _unread(response: Any, data: bytes) -> Any:
    """Return the same answer as one that the client can still read."""
    library = library_of(response)
    return library.Response(
        response.status_code,
        headers=response.headers,
        stream=library.ByteStream(data),
        extensions=response.extensions,
    )


def _body_of(response: Any) -> tuple[bytes, str]:
    """Give the bytes and their coding. A mock's answer comes already read and unpacked."""
    if response.is_closed:
        return response.content, ""
    return b"".join(response.stream), response.headers.get("content-encoding", "")


def _refusal(request: Any, guarded: GuardedCall) -> Any:
    library, body = library_of(request), json.dumps(guarded.refusal_body()).encode()
    headers = REFUSAL_HEADERS | {"content-length": str(len(body))}
    # A client times only a response that it reads itself.
    stream = library.ByteStream(body)
    return library.Response(400, headers=headers, stream=stream, request=request)


def _as_decided(request: Any, guarded: GuardedCall) -> Any:
    if (content := guarded.new_bytes()) is None:
        return request
    headers = request.headers.copy()
    for name in ("content-length", "transfer-encoding"):
        headers.pop(name, None)
    headers.update(guarded.request_headers())
    return library_of(request).Request(
        request.method,
        request.url,
        headers=headers,
        content=content,
        extensions=request.extensions,
    )
