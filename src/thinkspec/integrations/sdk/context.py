"""Reads the context of a call from the SDK's request."""

from collections.abc import Mapping
from typing import Any

import anthropic
from anthropic import _constants

from ...live.http import endpoint_of

# These clients put the SDK's version into the body after middleware has run.
_VERSION_IN_BODY = ("bedrock", "vertex")


def call_context(
    request: anthropic.APIRequest, platforms: Mapping[str, Any]
) -> dict[str, Any] | None:
    """Return the keyword arguments of `validate`; None for a call to another API."""
    endpoint = endpoint_of(request.path)
    if (
        endpoint is None
        or request.method.lower() != "post"
        or not isinstance(request.json, dict)
    ):
        return None
    headers = {
        name.lower(): value
        for name, value in request.headers.items()
        if isinstance(value, str)
    }
    # The base URL is not visible to middleware, but the user agent names the client.
    client = headers.get("user-agent", "").partition("/")[0].removeprefix("Async")
    platform = next(
        (name for name, each in platforms.items() if each.sdk_client == client),
        "claude_api",
    )
    version = headers.get("anthropic-version")
    if version is None or platform in _VERSION_IN_BODY:
        version = getattr(_constants, "ANTHROPIC_API_VERSION", None)
    return {
        "platform": platform,
        "endpoint": endpoint,
        "betas": headers.get("anthropic-beta", ""),
        "api_version": version,
    }
