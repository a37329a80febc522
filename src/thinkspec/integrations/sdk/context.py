"""Finds out what the SDK does not show its middleware: where a call is going."""

from typing import Any

import anthropic
from anthropic import _constants

from ...live.http import platform_at
from ...live.protocols import Toolkit

# These clients put the SDK's version into the body after middleware has run.
_VERSION_IN_BODY = ("bedrock", "vertex")
_OF_A_CLIENT = ("user-agent", "x-api-key", "api-key", "authorization")
_MOST_CLIENTS = 1000


class Platforms:
    """A platform's own client names itself. For the plain one, only answers show the host."""

    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self._named: dict[str, str] = {}
        self._seen: dict[int, str] = {}

    def of(self, request: anthropic.APIRequest) -> str:
        headers = _lower_case(request)
        client = str(headers.get("user-agent")).partition("/")[0]
        if (named := self._named.get(client)) is None:
            named = self._platform_of_class(client)
            if len(self._named) < _MOST_CLIENTS:
                self._named[client] = named
        if named != "claude_api":
            return named
        return self._seen.get(_client_key(headers), named)

    def _platform_of_class(self, name: str) -> str:
        for platform, each in self._toolkit.PLATFORMS.items():
            for own in each.sdk_client, f"Async{each.sdk_client}":
                if platform != "claude_api" and name in _family(own or ""):
                    return platform
        return "claude_api"

    def learn(self, request: anthropic.APIRequest, host: str) -> None:
        if len(self._seen) >= _MOST_CLIENTS:
            self._seen.clear()
        self._seen[_client_key(_lower_case(request))] = platform_at(host, self._toolkit)


def headers_of(request: anthropic.APIRequest, platform: str) -> dict[str, Any]:
    headers = _lower_case(request)
    if "anthropic-version" not in headers or platform in _VERSION_IN_BODY:
        headers["anthropic-version"] = getattr(
            _constants, "ANTHROPIC_API_VERSION", None
        )
    return headers


def _family(name: str) -> set[str]:
    """The names of one of the SDK's clients and of the classes that derive from it."""
    classes = [each] if isinstance(each := getattr(anthropic, name, None), type) else []
    for each in classes:
        classes += each.__subclasses__()
    return {each.__name__ for each in classes}


def _lower_case(request: anthropic.APIRequest) -> dict[str, Any]:
    return {name.lower(): value for name, value in request.headers.items()}


def _client_key(headers: dict[str, Any]) -> int:
    """One guard may serve several clients. Only a hash of their credentials is kept."""
    return hash(tuple(str(headers.get(name)) for name in _OF_A_CLIENT))
