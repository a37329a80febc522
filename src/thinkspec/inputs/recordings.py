"""Reads the exchanges of HAR files and VCR cassettes."""

import base64
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ..live.http import header_context, url_context
from .documents import Document
from .errors import InputError
from .exchanges import Exchange, exchanges_in
from .files import decode
from .json_input import parse_json, whole_number
from .limits import YAML_BYTES

_HISTORY_KEY = re.compile(r"""["']messages["']\s*:\s*\[""")
_GZIP = b"\x1f\x8b"


def recorded_exchanges(
    platforms: Mapping[str, Any], document: Document
) -> Iterator[Exchange | InputError]:
    """Read a recording, passing over other APIs; anything else is read as a log."""
    value = _mapping(document.value)
    lists = (
        _mapping(value.get("log")).get("entries"),
        value.get("interactions"),
        value.get("http_interactions"),
    )
    entries = next((each for each in lists if isinstance(each, list)), None)
    if entries is None:
        yield from exchanges_in(document)
        return
    for index, entry in enumerate(entries):
        try:
            if exchange := _exchange(
                _mapping(entry), f"{document.file}#{index}", platforms
            ):
                yield exchange
        except InputError as error:
            yield error


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _exchange(
    entry: dict[str, Any], where: str, platforms: Mapping[str, Any]
) -> Exchange | None:
    request, response = _mapping(entry.get("request")), _mapping(entry.get("response"))
    url = str(request.get("url") or request.get("uri"))
    context = url_context(url, platforms)
    if context is None or str(request.get("method", "post")).lower() != "post":
        return None
    body, headers = _body(request, "postData"), _headers(request.get("headers"))
    # Mail and SMS services have a /v1/messages too.
    if "anthropic" not in f"{url}{list(headers)}" and not _HISTORY_KEY.search(
        str(body)
    ):
        return None
    if not body:
        raise InputError(f"{where}: the request's body was not recorded")
    if isinstance(body, bytes | str):
        body = parse_json(body if isinstance(body, str) else decode(body, where), where)
    if context["platform"] == "bedrock" and "model" in context:
        # Bedrock serves other vendors' models at the same address.
        if "anthropic_version" not in _mapping(body):
            return None
        body = {**body, "stream": True} if "response-stream" in url else body
    context |= header_context(headers, context["platform"])
    return Exchange(
        where, where, body, context, {}, _body(response, "content"), _status(response)
    )


def _headers(headers: Any) -> dict[str, list[str]]:
    """Keep the values of the two headers that matter, and only the names of the rest."""
    if isinstance(headers, list):
        pairs = [
            (each.get("name"), each.get("value")) for each in map(_mapping, headers)
        ]
    else:
        pairs = list(_mapping(headers).items())
    found: dict[str, list[str]] = {}
    for name, value in pairs:
        values = found.setdefault(name := str(name).lower(), [])
        if name in ("anthropic-beta", "anthropic-version"):
            for each in value if isinstance(value, list) else [value]:
                values.append(
                    each.decode("latin-1") if isinstance(each, bytes) else str(each)
                )
    return found


def _status(response: dict[str, Any]) -> int | None:
    status = response.get("status")
    codes = (
        status,
        _mapping(status).get("code"),
        response.get("code"),
        response.get("status_code"),
    )
    return next(filter(None, map(whole_number, codes)), None)


def _body(message: dict[str, Any], har_key: str) -> Any:
    """Return a body as text, as bytes, or parsed if that is how it was saved."""
    if "parsed_body" in message:
        return message["parsed_body"]
    body = message.get("body") or message.get(har_key)
    if isinstance(body, dict):
        encoded = body.get("base64_string") or (
            body.get("encoding") == "base64" and body.get("text")
        )
        body = body.get("string") or body.get("text")
        if isinstance(encoded, str):
            with suppress(ValueError, TypeError):
                # Polly.js saves a list of chunks.
                chunks = json.loads(encoded) if encoded.startswith('["') else [encoded]
                body = b"".join(map(base64.b64decode, chunks))
    if isinstance(body, bytes) and body.startswith(_GZIP):
        with suppress(zlib.error):
            return zlib.decompressobj(wbits=31).decompress(body, YAML_BYTES)
    return body
