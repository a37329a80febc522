"""Finds the message in an error body."""

import json
from typing import Any


def error_text(body: Any) -> str:
    """Take the message out of an error body of the API, of a cloud or of a gateway."""
    if isinstance(body, bytes):
        body = body.decode("utf-8", "replace")
    if isinstance(body, str):
        try:
            body = json.loads(body)
        except (ValueError, RecursionError):
            return str(body)
    holder, key = place_of_the_message([body])
    return str(holder[key])


def place_of_the_message(whole: list[Any]) -> tuple[Any, Any]:
    """Give the holder and the key of the message. `whole` is a list of the one body."""
    holder: Any = whole
    at: Any = 0
    for key in 0, "error", "Error", "message", "Message":
        inner = holder[at]
        if (inner and isinstance(inner, list) and key == 0) or (
            isinstance(inner, dict) and key in inner
        ):
            holder, at = inner, key
    return holder, at
