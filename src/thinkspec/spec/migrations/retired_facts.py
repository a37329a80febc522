"""Five facts and a rule that repeated what is now stated by platform.

A stored model file may state such a fact, and a stored rule may read it.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from ..attributes import DISPUTED
from ..formats.base import OVERLAY_SOURCE

# For each list of platforms: the key of its section, and the value that holds there.
EXCEPTIONS: dict[str, tuple[str, object]] = {
    "system_messages.except_on": ("supported", False),
    "message_effort.except_on": ("supported", False),
    "features.structured_outputs_doubtful_on": ("structured_outputs", DISPUTED),
}
BEDROCK = ("bedrock", "bedrock_mantle")


_PLATFORMS = {"type": "set", "values": "platforms", "default": []}
RETIRED: dict[str, dict[str, Any]] = {
    "system_messages.except_on": _PLATFORMS | {"name": "system_messages_except_on"},
    "message_effort.except_on": _PLATFORMS | {"name": "message_effort_except_on"},
    "features.structured_outputs_doubtful_on": _PLATFORMS | {"name": "structured_outputs_doubtful_on"},
    "system_messages.disputed": {"type": "boolean", "default": False, "name": "system_messages_disputed"},
    "tools.only_on_bedrock": _PLATFORMS | {"values": "Tool", "name": "bedrock_only_tool_types"},
}  # fmt: skip
_RETIRED_RULE = {
    "id": "tool-type-only-on-bedrock",
    "severity": "error",
    "at": "Tool.*_*",
    "condition": f"item.type in model.bedrock_only_tool_types and platform not in {list(BEDROCK)}",
    "path": "type",
    "message": "{model.name} takes the tool {item.type} only on Bedrock.",
    "covers": ["tool-needs-beta"],
    "evidence": "seen",
}
_NOT_OF_THE_RETIRED_RULE = "item.type in overall.refused_tool_types or item.type not in model.bedrock_only_tool_types"


def declaration(path: str) -> dict[str, Any]:
    return RETIRED[path] | {"label": RETIRED[path]["name"]}


def _undeclared(tree: dict[str, Any]) -> list[str]:
    """Format 2 declares them as ordinary facts, which stay. Format 3 marks them as replaced."""
    if not isinstance(facts := tree["facts"].get("models"), dict):
        return []
    for path in RETIRED:
        if isinstance(facts.get(path), dict) and "replaced_by" in facts[path]:
            del facts[path]
    return [path for path in RETIRED if path not in facts]


def _sections(
    tree: dict[str, Any], model_ids: Iterable[str], path: str
) -> Iterator[dict[str, Any]]:
    for model in map(tree["models"].get, model_ids):
        section = model.get(path.partition(".")[0]) if isinstance(model, dict) else None
        if isinstance(section, dict):
            yield section


def restore_the_rule(tree: dict[str, Any], layer: dict[str, Any]) -> None:
    """Put the retired rule back, if an overlay that is about to be merged names it."""
    name = str(_RETIRED_RULE["id"])
    if name not in tree["rules"] and name in repr(layer):
        tree["rules"][name] = dict(_RETIRED_RULE)
        if other := tree["rules"].get("tool-type-unsupported"):
            other["condition"] = (
                f"({other['condition']}) and ({_NOT_OF_THE_RETIRED_RULE})"
            )


def restate_by_platform(tree: dict[str, Any], layer: dict[str, Any]) -> None:
    """Rewrite, in the merged tree, the models that a layer has just changed."""
    platforms = list(tree.get("platforms", ()))
    for path in _undeclared(tree):
        key = path.partition(".")[2]
        for section in _sections(tree, layer["models"], path):
            # A malformed value is left in place, so that loading reports its line.
            if key in section and _is_well_formed(section[key], path, platforms):
                _restate(path, section.pop(key), section, platforms)


def declare_for_rules(tree: dict[str, Any]) -> None:
    """Declare each retired fact that a rule reads, and work out its values."""
    text = repr([tree["rules"], tree["api"].get("terms")])
    for path in _undeclared(tree):
        if RETIRED[path]["name"] in text:
            tree["facts"]["models"][path] = declaration(path)
            for section in _sections(tree, tree["models"], path):
                section.setdefault(path.partition(".")[2], _value(path, section))


def _value(path: str, section: dict[str, Any]) -> Any:
    entries = section.get("platforms")
    entries = entries if isinstance(entries, dict) else {}
    entries = {name: each for name, each in entries.items() if isinstance(each, dict)}
    if path in EXCEPTIONS:
        key, held = EXCEPTIONS[path]
        return [name for name, each in entries.items() if each.get(key) == held]
    if path == "system_messages.disputed":
        return section.get("supported") == DISPUTED
    refused = {name: each.get("refused") or () for name, each in entries.items()}
    return [
        tool
        for tool in refused.get("claude_api", ())
        if not any(tool in refused.get(name, ()) for name in BEDROCK)
    ]


def _is_well_formed(value: Any, path: str, platforms: list[str]) -> bool:
    if path in EXCEPTIONS:
        return isinstance(value, list) and all(each in platforms for each in value)
    return isinstance(value, bool if path == "system_messages.disputed" else list)


def _restate(
    path: str, value: Any, section: dict[str, Any], platforms: list[str]
) -> None:
    if path == "system_messages.disputed":
        if section.get("supported") in (False, DISPUTED):
            section["supported"] = DISPUTED if value is True else False
    elif path in EXCEPTIONS:
        key, held = EXCEPTIONS[path]
        _set_on(value, section, key, held)
    else:
        others = [each for each in platforms if each not in BEDROCK]
        _set_on(others if value else [], section, "refused", value)


def _set_on(
    platforms: list[str], section: dict[str, Any], key: str, value: Any
) -> None:
    """Set a key on some platforms and clear it on the rest, since such a list was whole."""
    entries = section.setdefault("platforms", {})
    if not isinstance(entries, dict):
        return
    for entry in entries.values():
        if isinstance(entry, dict):
            entry.pop(key, None)
    for platform in platforms:
        entries[platform] = entries.pop(platform, {}) | {
            key: value,
            "source": section.get("source", OVERLAY_SOURCE),
        }
