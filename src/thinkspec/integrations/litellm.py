"""Guards what LiteLLM sends to Claude, in the library and in its proxy.

LiteLLM's hooks run before it has built the request for Claude, cannot stop a call, or exist
only for async calls. So the guard stands in the transports of LiteLLM's own HTTP clients,
which keeps their TLS and proxy settings, and acts while a callback is in `litellm.callbacks`.
"""

from functools import cache
from typing import Any, Unpack

import httpx
import litellm
from litellm.integrations.custom_logger import CustomLogger
from litellm.llms.custom_httpx.http_handler import (
    AsyncHTTPHandler,
    HTTPHandler,
    get_async_httpx_client,
)

from ..guard.gate import Gate, Options
from .httpx import send, send_async

__all__ = ["GuardCallback", "callback"]

_NATIVE_PROVIDERS = ("anthropic", "azure_ai", "bedrock", "vertex_ai")


class GuardCallback(CustomLogger):  # type: ignore[misc]
    """Put one in `litellm.callbacks`. Options are `Guard`'s."""

    def __init__(self, **options: Unpack[Options]) -> None:
        super().__init__()
        self._gate = Gate(**options)
        self.ledger = self._gate.ledger
        _install()

    async def async_pre_call_deployment_hook(
        self, kwargs: dict[str, Any], call_type: Any
    ) -> dict[str, Any] | None:
        """The native Messages route uses one of those clients only if it is given one."""
        if call_type != "anthropic_messages" or kwargs.get("client") is not None:
            return None
        model, provider, *_ = litellm.get_llm_provider(
            kwargs["model"], kwargs.get("custom_llm_provider")
        )
        if provider != "anthropic" and not self._gate.toolkit.find(model)[0].id:
            return None
        if provider not in _NATIVE_PROVIDERS:
            return None
        return {**kwargs, "client": get_async_httpx_client(provider)}


def _active_gate() -> Gate | None:
    guards = (each for each in litellm.callbacks if isinstance(each, GuardCallback))
    return next((each._gate for each in guards), None)


class _Transport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    def __init__(self, inner: Any) -> None:
        self._inner = inner

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__.get("_inner"), name)

    def handle_request(self, request: httpx.Request) -> Any:
        if gate := _active_gate():
            return send(gate, self._inner, request)
        return self._inner.handle_request(request)

    async def handle_async_request(self, request: httpx.Request) -> Any:
        if gate := _active_gate():
            return await send_async(gate, self._inner, request)
        return await self._inner.handle_async_request(request)

    def close(self) -> None:
        self._inner.close()

    async def aclose(self) -> None:
        await self._inner.aclose()


def _guarded(client: Any) -> Any:
    inner = getattr(client, "_transport", None)
    if inner and not isinstance(inner, _Transport) and _active_gate():
        client._transport = _Transport(inner)
        mounts = client._mounts.items()
        client._mounts = {key: each and _Transport(each) for key, each in mounts}
    return client


@cache
def _install() -> None:
    for handler in (HTTPHandler, AsyncHTTPHandler):
        own = vars(handler).get("client")
        if not isinstance(own, property):
            raise RuntimeError(
                "this LiteLLM is not one that the guard knows; put `thinkspec proxy` behind it"
            )
        handler.client = own.getter(lambda self, get=own.fget: _guarded(get(self)))  # type: ignore[misc]


# For `callbacks:` in the proxy's config, which takes the path of an instance.
callback = GuardCallback()
