"""Passes headers on as they came."""

import hashlib
import re
from collections.abc import Iterable, Mapping

from multidict import CIMultiDict

# RFC 9110, section 7.6.1, and what the HTTP libraries set for each hop themselves.
_OF_ONE_HOP = frozenset(
    "connection keep-alive proxy-authenticate proxy-authorization proxy-connection te"
    " trailer transfer-encoding upgrade host expect".split()
)
_CREDENTIALS = ("x-api-key", "api-key", "authorization")
_AWS_KEY_ID = re.compile(r"Credential=(\w+)")


def end_to_end(headers: Mapping[str, str]) -> CIMultiDict[str]:
    lines = [(name.lower(), name, value) for name, value in headers.items()]
    named = ",".join(value for key, _, value in lines if key == "connection").lower()
    left_out = _OF_ONE_HOP | {each.strip() for each in named.split(",")}
    # aiohttp keeps the lines of one header only if they spell its name alike.
    spelled = {key: name for key, name, _ in reversed(lines)}
    return CIMultiDict(
        (spelled[key], value) for key, _, value in lines if key not in left_out
    )


def joined(headers: CIMultiDict[str]) -> dict[str, str]:
    return {name.lower(): ",".join(headers.getall(name)) for name in headers}


def raw_lines(headers: Mapping[str, str]) -> Iterable[tuple[bytes, bytes]]:
    return [(_raw(name), _raw(value)) for name, value in headers.items()]


def are_utf8(headers: Mapping[str, str]) -> bool:
    """aiohttp reads any other byte as a surrogate, and leaves it out when it writes."""
    return not re.search("[\udc80-\udcff]", "".join(headers.values()))


def account_of(headers: Mapping[str, str]) -> str | None:
    """Name a key by a short digest, from which it cannot be had back."""
    key = next(filter(None, map(headers.get, _CREDENTIALS)), None)
    if key is None:
        return None
    key = (
        found[1] if (found := _AWS_KEY_ID.search(key)) else key.removeprefix("Bearer ")
    )
    return hashlib.sha256(_raw(f"thinkspec account {key}")).hexdigest()[:16]


def _raw(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")
