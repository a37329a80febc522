"""Lets a folder of format 1, which declared fields by their paths, work with shapes."""

from typing import Any

from ..formats.shared_files import Api

# The request fields whose literals format 1 checked. Other closed lists are newer.
LISTED_FIELDS = (
    "thinking.type",
    "thinking.display",
    "thinking.block_binding.prefix_mismatch_behavior",
    "output_config.effort",
    "tool_choice.type",
    "thread.type",
)


def add_to_shapes(shapes: dict[str, Any], api: Api) -> None:
    """Write the `fields` of api.yaml into the shapes as read."""
    if not all(isinstance(shapes.get(name), dict) for name in ("Request", "Thinking")):
        return
    for path in api.fields:
        _declare(shapes, api, path.split("."))


def _declare(shapes: dict[str, Any], api: Api, keys: list[str]) -> None:
    """Format 1 checked no types, so a new field may hold anything."""
    shape = shapes["Request"]
    for depth, key in enumerate(keys, 1):
        entry = api.fields.get(".".join(keys[:depth]))
        values = entry.values if entry and isinstance(entry.values, list) else []
        if key == shape.get("tag"):
            for value in values:
                shape["variants"].setdefault(value, {})
            return
        holders = [each for each in shape.get("variants", {}).values() if key in each]
        if not holders and shape is shapes["Thinking"]:
            return
        holders = holders or [shape.setdefault("fields", {})]
        member = holders[0].setdefault(key, "any")
        text = member if isinstance(member, str) else member.get("type", "")
        if text.startswith("'") and values:
            text = " | ".join(f"'{value}'" for value in values)
        elif text == "any" and entry and entry.closed:
            text = f"Declared{len(shapes)}"
            shapes[text] = {"closed": True}
        for holder in holders:
            holder[key] = text if isinstance(member, str) else member | {"type": text}
        if text not in shapes:
            return
        shape = shapes[text]


def allow_for_converse(rules: dict[str, Any]) -> None:
    """Format 1 demanded max_tokens wherever tokens are not counted. Converse has a default."""
    rule = rules.get("max-tokens-invalid")
    if isinstance(rule, dict) and isinstance(rule.get("condition"), str):
        rule["condition"] = rule["condition"].replace(
            'endpoint != "count_tokens"', 'endpoint in ["messages", "batches"]'
        )
