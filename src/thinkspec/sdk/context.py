"""Finds out what the SDK does not show its middleware: where a call is going."""

from typing import Any

import anthropic
from anthropic import _constants

from ..common.rules_package import Toolkit

# These clients put the SDK's version into the body after middleware has run.
_VERSION_IN_BODY = ("bedrock", "vertex")
_MOST_MIDDLEWARE = 50


def client_behind(call_next: Any) -> Any:
    """Return the client that a middleware's `call_next` leads to, or None.

    The SDK shows middleware only a path. Where the client cannot be found, the host counts as
    unknown, and `retry` learns nothing.
    """
    functions = [call_next]
    for function in functions:
        for cell in getattr(function, "__closure__", None) or ():
            try:
                held = cell.cell_contents
            except ValueError:
                continue
            if hasattr(held, "base_url") and hasattr(held, "max_retries"):
                return held
            functions += [held] * (callable(held) and len(functions) < _MOST_MIDDLEWARE)
    return None


def platform_of(client: Any, toolkit: Toolkit) -> str | None:
    """Name the platform of a cloud's own client. For the plain one, the host has to tell."""
    for platform, each in toolkit.PLATFORMS.items():
        names = each.sdk_client, f"Async{each.sdk_client}"
        kinds = tuple(
            filter(None, (getattr(anthropic, name or "", None) for name in names))
        )
        if platform != "claude_api" and isinstance(client, kinds):
            return str(platform)
    return None


def url_of(request: anthropic.APIRequest, client: Any) -> str:
    if client is None or "://" in request.url:
        return request.url
    return f"{str(client.base_url).rstrip('/')}/{request.url.lstrip('/')}"


def account_headers(client: Any) -> dict[str, str]:
    """Give, as if they were headers, what a cloud's client adds later to say who is calling."""
    names = "api_key auth_token access_token aws_access_key aws_profile project_id workspace_id"
    return {
        f"account-{name}": str(value)
        for name in names.split()
        if (value := getattr(client, name, None))
    }


def headers_of(request: anthropic.APIRequest, platform: str | None) -> dict[str, Any]:
    headers: dict[str, Any] = {
        name.lower(): value for name, value in request.headers.items()
    }
    if "anthropic-version" not in headers or platform in _VERSION_IN_BODY:
        headers["anthropic-version"] = getattr(
            _constants, "ANTHROPIC_API_VERSION", None
        )
    return headers
