"""The functions that a condition can call on a JSON Schema."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ._api import MOST_NESTED_NODES
from ._functions import NAN

if TYPE_CHECKING:
    from ._call import Call

_LONGEST_PATTERN = 10_000
_HOLD_SCHEMAS = (
    "items",
    "additionalProperties",
    "anyOf",
    "allOf",
    "oneOf",
    "prefixItems",
)


def optional_count(properties: Any, required: Any) -> float:
    if type(properties) is not dict:
        return NAN
    if type(required) is not list:
        return len(properties)
    if required == list(properties):
        return 0
    try:
        return len(properties.keys() - required)
    except TypeError:
        return len(properties.keys() - [name for name in required if type(name) is str])


def lacks_required(examples: Any, required: Any) -> bool | None:
    if type(examples) is not list or type(required) is not list:
        return None
    names = {name for name in required if type(name) is str}
    return any(type(each) is dict and not names <= each.keys() for each in examples)


def types_conflict(schemas: Any) -> bool | None:
    """Say whether no value can have the type of each of some schemas."""
    if type(schemas) is not list:
        return None
    names = (each.get("type") for each in schemas if type(each) is dict)
    return len({n.replace("integer", "number") for n in names if type(n) is str}) > 1


def regex_fault(pattern: Any) -> str | None:
    """Name the first part of a pattern that no grammar can express, if there is one."""
    if type(pattern) is not str or len(pattern) > _LONGEST_PATTERN:
        return None
    at, groups, in_class = 0, 0, False
    while at < len(pattern):
        letter, after = pattern[at], pattern[at + 1 : at + 4]
        if letter == "\\":
            if not after:
                return "a backslash at its end"
            if not in_class and after[0] in "bB":
                return "a word boundary"
            if not in_class and (after[0] in "123456789" or after.startswith("k<")):
                return "a backreference"
            at += 1
        elif in_class or letter == "[":
            in_class = letter != "]"
        elif letter == "(":
            if after.startswith(("?=", "?!", "?<=", "?<!")):
                return "a lookahead or lookbehind"
            groups += 1
        elif letter == ")" and (groups := groups - 1) < 0:
            break
        at += 1
    return "an unmatched bracket" if groups or in_class else None


def ref_fault(call: Call, ref: Any, *roots: Any) -> str | None:
    """Say "circular" or "missing" of a `$ref` in the first root that is an object."""
    root = next((each for each in roots if type(each) is dict), None)
    if root is None or type(ref) is not str:
        return None
    if call.ref_faults is None:
        call.ref_faults = {}
    if id(root) not in call.ref_faults:
        call.ref_faults[id(root)] = _ref_faults(call, root)
    return call.ref_faults[id(root)].get(ref)


def _ref_faults(call: Call, root: dict[str, Any]) -> dict[str, str]:
    """Search depth first through what the root can reach. One reference closes a cycle."""
    faults: dict[str, str] = {}
    is_open = {id(root): True}
    stack = [(root, "", _reached_from(root, root, faults))]
    while stack and len(is_open) < MOST_NESTED_NODES and call.nodes_left >= 0:
        node, last_ref, children = stack[-1]
        child, ref = next(children, (None, ""))
        if child is None:
            is_open[id(node)] = False
            stack.pop()
        elif id(child) not in is_open:
            is_open[id(child)] = True
            stack.append((child, ref or last_ref, _reached_from(child, root, faults)))
        elif is_open[id(child)] and (ref or last_ref):
            faults[ref or last_ref] = "circular"
    return faults


def _reached_from(
    node: dict[str, Any], root: dict[str, Any], faults: dict[str, str]
) -> Iterator[tuple[Any, str]]:
    ref, properties = node.get("$ref"), node.get("properties")
    if type(ref) is str and (ref == "#" or ref.startswith("#/")) and "%" not in ref:
        if (target := _resolved(root, ref)) is None:
            faults[ref] = "missing"
        elif type(target) is dict:
            yield target, ref
    inner = list(properties.values()) if type(properties) is dict else []
    for keyword in _HOLD_SCHEMAS:
        if (value := node.get(keyword)) is not None:
            inner += value if type(value) is list else [value]
    yield from ((each, "") for each in inner if type(each) is dict)


def _resolved(node: Any, ref: str) -> Any:
    for step in ref.split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        if type(node) is list and key.isascii() and key.isdigit() and len(key) < 9:
            node = node[int(key)] if int(key) < len(node) else None
        else:
            node = node.get(key) if type(node) is dict else None
    return node
