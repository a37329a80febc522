"""Reads the context of a request from its URL and headers."""

import base64
import json
import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from ..common.rules_package import Toolkit


class Route(NamedTuple):
    """`context` holds keyword arguments of `validate`."""

    context: dict[str, Any]
    # Whether the URL, and not the body, asks for a stream.
    streams: bool = False
    # Whether the body holds the request, as on Bedrock's count-tokens.
    wrapped: bool = False


def route_of(url: str, toolkit: Toolkit) -> Route | None:
    """Return what a URL says of the request sent to it; None for any other API."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    path, host = unquote(parts.path), parts.hostname or ""
    for route in toolkit.ROUTES:
        if match := re.search(route["path"], path):
            if route["endpoint"] not in toolkit.ENDPOINTS:
                return None
            context = {
                "platform": route["platform"] or platform_at(host, toolkit),
                "endpoint": route["endpoint"],
            }
            context |= {"model": match[1]} if match.groups() else {}
            return Route(context, route["streams"], route["wrapped"])
    return None


def platform_at(host: str, toolkit: Toolkit) -> str:
    """An unknown host is taken for a gateway to the Claude API."""
    for name, platform in toolkit.PLATFORMS.items():
        if any(fnmatchcase(host, pattern) for pattern in platform.hosts):
            return str(name)
    return "claude_api"


def is_known_host(host: str, toolkit: Toolkit) -> bool:
    return any(
        fnmatchcase(host, each)
        for facts in toolkit.PLATFORMS.values()
        for each in facts.hosts
    )


def unwrapped(body: Any, context: Mapping[str, Any]) -> Any:
    """Take the request out of a count-tokens body of Bedrock's."""
    try:
        given = body["input"]
        if "converse" in given:
            return {"modelId": context.get("model"), **given["converse"]}
        return json.loads(base64.b64decode(given["invokeModel"]["body"]))
    except (LookupError, TypeError, ValueError, RecursionError):
        raise ValueError(
            "expected input.converse, or input.invokeModel.body as JSON in base64"
        ) from None


def is_for_another_vendor(
    body: Any, context: Mapping[str, Any], toolkit: Toolkit
) -> bool:
    """Bedrock serves other vendors' bodies, and text completions, at the same address."""
    model = context.get("model")
    if context.get("platform") != "bedrock" or not isinstance(model, str):
        return False
    if isinstance(body, dict) and "prompt" in body and "messages" not in body:
        return not toolkit.find(model)[0].id
    if toolkit.find(model)[0].id or "anthropic" in model:
        return False
    return not (isinstance(body, dict) and "anthropic_version" in body)


def header_context(headers: Mapping[str, list[str]], platform: str) -> dict[str, Any]:
    """Return the betas and the version, given recorded headers under lower-case names."""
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
