"""Reads the context of a Messages request from its URL and headers."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import unquote, urlsplit

_MESSAGES = re.compile(r"/v1/messages(?:/(count_tokens|batches))?/?$")
_VERTEX = re.compile(
    r"/publishers/anthropic/models/([^/:]+):(rawPredict|streamRawPredict)$"
)
_BEDROCK = re.compile(r"/model/(.+)/(invoke|invoke-with-response-stream)$")


def endpoint_of(path: str) -> str | None:
    match = _MESSAGES.search(path)
    return (match[1] or "messages") if match else None


def url_context(url: str, platforms: Mapping[str, Any]) -> dict[str, Any] | None:
    """Return the platform, endpoint and model of a URL; None for any other API."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    path, host = unquote(parts.path), parts.hostname or ""
    if match := _VERTEX.search(path):
        if match[1] == "count-tokens":
            return {"platform": "vertex", "endpoint": "count_tokens"}
        return {"platform": "vertex", "endpoint": "messages", "model": match[1]}
    if match := _BEDROCK.search(path):
        return {"platform": "bedrock", "endpoint": "messages", "model": match[1]}
    if not (endpoint := endpoint_of(path)):
        return None
    hosted = (
        name
        for name, platform in platforms.items()
        if any(fnmatchcase(host, pattern) for pattern in platform.hosts)
    )
    # Any other host is taken for a gateway to the Claude API.
    return {"platform": next(hosted, "claude_api"), "endpoint": endpoint}


def header_context(headers: Mapping[str, list[str]], platform: str) -> dict[str, Any]:
    """Return the betas and the version, given headers under lower-case names."""
    # Many recorders filter headers, so a missing beta counts only if its neighbours are there.
    recorded = (
        "anthropic-beta" in headers
        or "anthropic-version" in headers
        or platform == "bedrock"
        or (
            platform == "vertex"
            and any(name.startswith("x-stainless") for name in headers)
        )
    )
    context: dict[str, Any] = {
        "betas": headers.get("anthropic-beta", []) if recorded else None
    }
    if headers.get("anthropic-version"):
        context["api_version"] = headers["anthropic-version"][0].strip()
    return context
