"""Tells whether the API could have given a scripted answer."""

import json
from typing import Any

from .answers import Block


def impossible(block: Block, body: dict[str, Any]) -> str | None:
    """Say why no model would answer this request so; None if one might."""
    choice = body.get("tool_choice") or {}
    kind = choice.get("type")
    if block["type"] == "text":
        if (body.get("output_config") or {}).get("format") and not _is_json(
            block["text"]
        ):
            return "a text that is no JSON, though output_config.format asks for JSON"
        is_forced = kind in ("any", "tool")
        return (
            f"a text, though tool_choice {kind!r} forces a tool call"
            if is_forced
            else None
        )
    name = block["name"]
    if kind == "none" or (kind == "tool" and choice.get("name") != name):
        return f"a call of {name!r}, which tool_choice rules out"
    for tool in body.get("tools") or ():
        if tool.get("name") == name and tool.get("strict"):
            required = (tool.get("input_schema") or {}).get("required") or ()
            if missing := [each for each in required if each not in block["input"]]:
                return f"a call of the strict tool {name!r} without {missing[0]!r}"
    names = [each.get("name") for each in body.get("tools") or ()]
    # A toolset does not name its members, and a system message can add a tool.
    has_others = None in names or any(
        part.get("type") == "tool_addition"
        for each in body["messages"]
        if each["role"] == "system" and isinstance(each.get("content"), list)
        for part in each["content"]
    )
    if name in names or has_others:
        return None
    return f"a call of {name!r}, but the request offers {', '.join(names) or 'no tool'}"


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
