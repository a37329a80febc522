"""Reads a saved reply of `GET /v1/models`. A key that is absent or null says nothing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..common.errors import InputError
from ..common.json_input import whole_number
from ..spec.resolved.facts import IDS, TYPES
from .claims import ASSUMED, Claim, Reading, Statement, UnreadCell
from .pages.model_names import model_named
from .pages.phrases import Phrasebook, Unreadable

_COUNTS = {"max_tokens": "output.max_tokens", "max_input_tokens": "context.window"}
_DATES = {"deprecated_at": "lifecycle.deprecated", "retires_at": "lifecycle.retires"}
_STATUSES = ("active", "legacy", "deprecated", "retired")


def read_models_reply(
    values: list[Any], text: str, book: Phrasebook, reading: Reading
) -> None:
    """Take pages of the listing, lists of models, or single models."""
    entries = []
    for value in values:
        listed = value.get("data", [value]) if isinstance(value, dict) else value
        entries += listed if isinstance(listed, list) else [listed]
    if not any(isinstance(entry, dict) and "id" in entry for entry in entries):
        raise InputError(
            f"{reading.file}: not a reply of the Models API; it lists no model"
        )
    if isinstance(last := values[-1], dict) and last.get("has_more") is True:
        reading.continues_after = str(last.get("last_id"))[:200]
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for found in re.findall(r'"id"\s*:\s*"([^"]*)"', line):
            lines.setdefault(found, number)
    for entry in entries:
        api_id = entry.get("id") if isinstance(entry, dict) else None
        line_number = lines.get(str(api_id), 1)
        if not isinstance(api_id, str) or not (model := model_named(api_id, book)):
            reading.unread.append(
                UnreadCell(None, "id", str(api_id)[:200], line_number)
            )
            continue
        name = entry.get("display_name")
        if (
            not model.known
            and isinstance(name, str)
            and name.strip()
            and name.isprintable()
        ):
            model = replace(model, name=name[:200])
        if entry.get("lifecycle") == "retired":
            reading.retired.add(model.id)
        for key, value in _leaves(entry):
            try:
                if statement := _statement(key, value, book):
                    reading.claims.append(Claim((model,), (statement,), line_number))
            except Unreadable:
                reading.unread.append(
                    UnreadCell(model.id, key, str(value)[:200], line_number)
                )


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for key, inner in value.items():
        if isinstance(inner, dict):
            yield from _leaves(inner, f"{path}{key}.")
        elif inner is not None:
            yield path + key, inner


def _statement(key: str, value: Any, book: Phrasebook) -> Statement | None:
    if key == "id":
        return Statement(IDS + "claude_api", value)
    if key in _COUNTS:
        if (count := whole_number(value)) is None or not 0 <= count < 2**53:
            raise Unreadable
        return Statement(_COUNTS[key], count) if count else None
    if key in _DATES:
        return Statement(_DATES[key], book.date(str(value)[:10]))
    if key == "lifecycle":
        if value not in _STATUSES:
            raise Unreadable
        return Statement("lifecycle.status", value)
    if key == "created_at":
        # The API gives the epoch for a date that it does not know.
        is_date = re.match(r"20\d\d-", str(value))
        return (
            Statement("lifecycle.released", book.date(value[:10]), is_hint=True)
            if is_date
            else None
        )
    if key == "allowed_fallback_models" and isinstance(value, list) and value:
        models = [model_named(str(each), book) for each in value]
        return Statement(
            "features.fallback_models", [each.id for each in models if each]
        )
    name = key.removeprefix("capabilities.").removesuffix(".supported")
    if fact := book.capabilities.get(name):
        if not isinstance(value, bool):
            raise Unreadable
        return Statement(f"{ASSUMED}{name}" if fact == "assumed" else fact, value)
    match = re.fullmatch(
        r"capabilities\.(thinking\.types|effort)(?:\.(\w+))?\.supported", key
    )
    if not match:
        return None
    if not isinstance(value, bool):
        raise Unreadable
    if match[1] == "effort":
        if match[2] and match[2] not in book.catalog.efforts:
            raise Unreadable
        return Statement(
            f"effort.levels.{match[2]}" if match[2] else "effort.supported", value
        )
    if match[2] not in book.catalog.thinking_types:
        raise Unreadable
    if not value:
        return Statement(TYPES + match[2], "rejected")
    return Statement(TYPES + match[2], "accepted", ("deprecation", "cap"))
