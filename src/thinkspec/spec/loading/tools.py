"""Carries each entry of `tools.yaml` into the Tool shape, the platforms and the SDK's types."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from ..attributes import DISPUTED
from ..formats.shared_files import ToolVersion
from ..problems import Problems, allowed
from .validation import validated

# The set of a platform in which each answer puts a tool.
_LISTS = {False: "refused_tool_types", DISPUTED: "doubtful_tool_types"}


def add_tools(tree: dict[str, Any], names: Iterable[str], problems: Problems) -> None:
    for name in names:
        written = deepcopy(tree["tools"][name])
        if entry := validated(ToolVersion, written, ("tools", name), problems):
            _add_variant(tree, name, entry, written.get("fields") or {}, problems)
            _add_to_platforms(tree, name, entry)
            if entry.sdk_type:
                sdk_types = _inside(tree, "api", "sdk_types")
                sdk_types[f"tools.{name}"] = entry.sdk_type


def _inside(tree: dict[str, Any], *keys: str) -> dict[str, Any]:
    """What is no mapping is left for validation to report."""
    for key in keys:
        inner = tree.setdefault(key, {})
        tree = inner if isinstance(inner, dict) else {}
    return tree


def _add_variant(
    tree: dict[str, Any],
    name: str,
    entry: ToolVersion,
    fields: dict[str, Any],
    problems: Problems,
) -> None:
    variants = _inside(tree, "shapes", "Tool", "variants")
    like = entry.like
    if like is None and entry.name and name not in variants:
        for other, each in tree["tools"].items():
            if other in variants and isinstance(each, dict):
                like = other if each.get("name") == entry.name else like
    if entry.like and like not in variants:
        hint = allowed(like, variants)
        problems.at(("tools", name, "like"), f"unknown tool {like!r}; {hint}")
    elif like is None and entry.fields is None and name not in variants:
        problems.at(("tools", name), "the first version of a tool needs fields or like")
    names = [entry.name] if isinstance(entry.name, str) else entry.name or []
    own_name = (
        {"name": " | ".join(f"'{each}'" for each in names) + "!"} if names else {}
    )
    earlier = deepcopy(variants.get(like or "", {})) | variants.get(name, {})
    variants[name] = own_name | earlier | own_name | fields
    at = ("shapes", "Tool", "variants", name)
    for key in ((), *((each,) for each in fields)):
        origin = ("tools", name, *(("fields", *key) if key else ()))
        if origin in problems.positions:
            problems.positions[*at, *key] = problems.positions[origin]


def _add_to_platforms(tree: dict[str, Any], name: str, entry: ToolVersion) -> None:
    for platform, answer in entry.platforms.items():
        if platform in tree.get("platforms", {}):
            features = _inside(tree, "platforms", platform, "features")
            for value, key in _LISTS.items():
                if isinstance(listed := features.get(key, []), list):
                    others = [each for each in listed if each != name]
                    features[key] = [*others, name] if answer == value else others
