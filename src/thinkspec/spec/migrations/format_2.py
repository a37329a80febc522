"""Restates the facts by which formats 1 and 2 made an exception for some platforms.

`resolved/older_facts.py` works them out again, for the programs that read them.
"""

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


def restate_older_facts(tree: dict[str, Any], layer: dict[str, Any]) -> None:
    """Rewrite, in the merged tree, the models that a layer has just changed."""
    facts = tree["facts"].get("models")
    for path, entry in facts.items() if isinstance(facts, dict) else ():
        if not (isinstance(entry, dict) and entry.get("replaced_by")):
            continue
        name, _, key = path.partition(".")
        for model_id in layer["models"]:
            model = tree["models"][model_id]
            section = model.get(name) if isinstance(model, dict) else None
            if isinstance(section, dict) and key in section:
                _restate(path, section[key], section, list(tree.get("platforms", ())))
                if _is_well_formed(section[key], path, tree):
                    del section[key]


def _is_well_formed(value: Any, path: str, tree: dict[str, Any]) -> bool:
    """A value that is not stays, so that validation reports it where it is written."""
    if path in EXCEPTIONS:
        known = list(tree.get("platforms", ()))
        return isinstance(value, list) and all(each in known for each in value)
    return isinstance(value, bool if path == "system_messages.disputed" else list)


def _restate(
    path: str, value: Any, section: dict[str, Any], platforms: list[str]
) -> None:
    if path == "system_messages.disputed":
        if section.get("supported") in (False, DISPUTED):
            section["supported"] = DISPUTED if value is True else False
    elif not isinstance(value, list):
        return
    elif path in EXCEPTIONS:
        key, held = EXCEPTIONS[path]
        _set_on([each for each in value if each in platforms], section, key, held)
    elif path == "tools.only_on_bedrock":
        others = [each for each in platforms if each not in BEDROCK]
        _set_on(others if value else [], section, "refused", value)


def _set_on(
    platforms: list[str], section: dict[str, Any], key: str, value: Any
) -> None:
    """The older list replaced any earlier one, so this clears the key elsewhere."""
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
