"""Finds out what the SDK does not show its middleware: where a call is going."""

from collections.abc import Callable
from typing import Any

import anthropic
from anthropic import _constants

from ...live.http import platform_at

# These clients put the SDK's version into the body after middleware has run.
_VERSION_IN_BODY = ("bedrock", "vertex")


def platform_of(
    request: anthropic.APIRequest, call_next: Callable[..., Any], toolkit: Any
) -> str:
    """A platform's own client, or a subclass of it, decides; for any other, the base URL."""
    client = _client_behind(call_next)
    names = [each.__name__ for each in type(client).__mro__]
    # Behind another middleware's own function, only the user agent names the client.
    names += [str(value).partition("/")[0] for value in _user_agents(request)]
    platforms = {each.sdk_client: name for name, each in toolkit.PLATFORMS.items()}
    named = (platforms.get(name.removeprefix("Async")) for name in names)
    platform = next(filter(None, named), "claude_api")
    if platform == "claude_api" and client:
        return platform_at(client.base_url.host, toolkit)
    return str(platform)


def headers_of(request: anthropic.APIRequest, platform: str) -> dict[str, Any]:
    headers: dict[str, Any] = {
        name.lower(): value for name, value in request.headers.items()
    }
    if "anthropic-version" not in headers or platform in _VERSION_IN_BODY:
        headers["anthropic-version"] = getattr(
            _constants, "ANTHROPIC_API_VERSION", None
        )
    return headers


def _user_agents(request: anthropic.APIRequest) -> list[Any]:
    headers = request.headers.items()
    return [value for name, value in headers if name.lower() == "user-agent"]


def _client_behind(function: Any) -> Any:
    """Each link of the chain closes over the next, and the last one over the client."""
    while cells := getattr(function, "__closure__", None):
        held = dict(zip(function.__code__.co_freevars, cells, strict=True))
        if "self" in held and hasattr(held["self"].cell_contents, "base_url"):
            return held["self"].cell_contents
        function = held["call_next"].cell_contents if "call_next" in held else None
    return None
