"""Reads the calls in HAR files and VCR cassettes."""

import base64
import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from ..common.json_input import whole_number
from .calls import HttpCall, kept_headers


def recorded_calls(value: Any) -> list[tuple[int, HttpCall]] | None:
    """Return each POST with its index, in the order sent; None if this is no recording."""
    value = mapping(value)
    lists = (
        mapping(value.get("log")).get("entries"),
        value.get("interactions"),
        value.get("http_interactions"),
    )
    listed = next((each for each in lists if isinstance(each, list)), None)
    if listed is None:
        return None
    entries = list(enumerate(map(mapping, listed)))
    # HAR leaves the order to the reader. Without all of the times, the file's order stands.
    with suppress(KeyError, TypeError, ValueError):
        entries = sorted(entries, key=lambda each: _time(each[1]["startedDateTime"]))
    return [
        (index, _call(mapping(entry.get("request")), mapping(entry.get("response"))))
        for index, entry in entries
        if str(mapping(entry.get("request")).get("method", "post")).lower() == "post"
    ]


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _call(request: dict[str, Any], response: dict[str, Any]) -> HttpCall:
    codings = _headers(response.get("headers")).get("content-encoding")
    answer, status = _body(response, "content"), _status(response)
    size = whole_number(mapping(response.get("content")).get("size")) or 0
    return HttpCall(
        str(request.get("url") or request.get("uri")),
        _body(request, "postData"),
        _headers(request.get("headers")),
        response=answer,
        response_coding=codings[0] if codings else "",
        status=status,
        lacks_response=status == 200 and size > 0 and not answer,
    )


def _headers(headers: Any) -> dict[str, list[str]]:
    if isinstance(headers, list):
        named = map(mapping, headers)
        return kept_headers([(each.get("name"), each.get("value")) for each in named])
    return kept_headers(list(mapping(headers).items()))


def _status(response: dict[str, Any]) -> int | None:
    status = response.get("status")
    codes = (
        status,
        mapping(status).get("code"),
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
    return body
