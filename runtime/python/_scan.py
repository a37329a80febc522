"""Finds the places in a request that rules with `at` look at.

The scan knows no model and judges nothing. It passes over what is plainly sound.
"""

from __future__ import annotations

from ._api import CLOSED_THINKING_OBJECTS, THINKING_FIELDS
from ._scan_messages import scan_messages
from ._scan_tools import misnamed
from ._values import as_list, as_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._scan_messages import Place


def scan(body: dict[str, Any], mode: str | None) -> list[Place]:
    places: list[Place] = []
    thinking = body.get("thinking")
    if type(thinking) is dict and len(thinking) > 1 and mode in THINKING_FIELDS:
        _scan_thinking(thinking, THINKING_FIELDS[mode], places)
    if "context_management" in body:
        edits = as_list(as_object(body["context_management"]).get("edits"))
        for index, edit in enumerate(edits):
            places.append(
                (
                    "context_edit",
                    f"context_management.edits.{index}",
                    as_object(edit, 2),
                )
            )
    if "tools" in body:
        for index, entry in enumerate(as_list(body["tools"])):
            if (tool := misnamed(entry)) is not None:
                places.append(("misnamed_tool", f"tools.{index}", tool))
    messages = body.get("messages")
    if type(messages) is list:
        scan_messages(messages, body, places)
    return places


def _scan_thinking(
    thinking: dict[str, Any], fields: frozenset[str], places: list[Place]
) -> None:
    if not fields.issuperset(thinking):
        _extra_fields("thinking", thinking, fields, places)
    for name, inner_fields in CLOSED_THINKING_OBJECTS:
        if name in thinking and name in fields and type(thinking[name]) is dict:
            _extra_fields(f"thinking.{name}", thinking[name], inner_fields, places)


def _extra_fields(
    path: str, settings: dict[str, Any], fields: frozenset[str], places: list[Place]
) -> None:
    for name in sorted(settings.keys() - fields, key=str):
        if settings[name] is not None:
            places.append(("extra_thinking_field", f"{path}.{name}", {"name": name}))
