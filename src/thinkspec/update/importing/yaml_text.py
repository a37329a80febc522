"""Writes values as YAML, and sets one in a file without touching the rest of its text."""

import json
import re
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode

from ...spec.attributes import NOT_DOCUMENTED

_YAML_WORDS = ("true", "false", "null", "yes", "no", "on", "off")
_WIDTH = 100
_HINT = re.compile(r"\A  # claude-\S+: .*")


class CannotEdit(Exception):
    """The value is shared through an anchor, so a change would reach others too."""


def yaml_text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(yaml_text, value))}]"
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(f"{key}: {yaml_text(each)}" for key, each in value.items())
            + "}"
        )
    is_bare = isinstance(value, str) and value.lower() not in _YAML_WORDS
    if is_bare and re.fullmatch(
        r"[A-Za-z][\w.@-]*( [\w.-]+)*|\d{4}-\d\d-\d\d", value, re.ASCII
    ):
        return str(value)
    return json.dumps(value)


def with_value(
    text: str, keys: Sequence[str], value: Any, after: str | None = None
) -> str:
    """A new key goes last, or behind the key `after`; for "" it goes first."""
    node = YAML(typ="safe", pure=True).compose(text)
    if node is None:
        return text + _block(keys, value, 0).lstrip("\n") + "\n"
    for depth, name in enumerate(keys):
        entries = {key.value: (key, inner) for key, inner in node.value}
        if name not in entries:
            return _inserted(text, node, keys[depth:], value, after)
        key, node = entries[name]
        if node.anchor:
            raise CannotEdit
        if depth == len(keys) - 1 or not isinstance(node, MappingNode):
            break
    for inner in reversed(keys[depth + 1 :]):
        value = {inner: value}
    rest = text[_end(node) :]
    # A sibling's value was a hint for the placeholder alone.
    rest = _HINT.sub("", rest) if node.value == NOT_DOCUMENTED else rest
    if isinstance(node, ScalarNode) or node.flow_style:
        space = "" if node.value != "" else " "
        return (
            text[: node.start_mark.index]
            + space
            + _wrapped(value, node.start_mark.column, key.start_mark.column)
            + rest
        )
    if isinstance(value, list) and value[: len(node.value)] == [
        each.value for each in node.value
    ]:
        start = "\n" + " " * node.start_mark.column + "- "
        at = _end_of_line(text, _end(node))
        return (
            text[:at]
            + "".join(start + yaml_text(each) for each in value[len(node.value) :])
            + text[at:]
        )
    return f"{text[: key.end_mark.index]}: {yaml_text(value)}{rest}"


def _wrapped(value: Any, column: int, key_column: int) -> str:
    """A long list goes on below, as the spec's own do."""
    if not isinstance(value, list):
        return yaml_text(value)
    indent = min(column + 1, key_column + 3)
    text = "["
    for item in map(yaml_text, value):
        used = len(text.rpartition("\n")[2]) + column * ("\n" not in text)
        gap = (
            ""
            if text == "["
            else ", " if used + len(item) + 3 <= _WIDTH else ",\n" + " " * indent
        )
        text += gap + item
    return f"{text}]"


def _inserted(
    text: str, node: Any, keys: Sequence[str], value: Any, after: str | None
) -> str:
    if node.flow_style:
        for inner in reversed(keys[1:]):
            value = {inner: value}
        at = _end(node.value[-1][1]) if node.value else node.end_mark.index - 1
        return f"{text[:at]}{', ' * bool(node.value)}{keys[0]}: {yaml_text(value)}{text[at:]}"
    first = node.value[0][0].start_mark
    if after == "":
        at = first.index - first.column - 1
    else:
        before = next((v for k, v in node.value if k.value == after), node.value[-1][1])
        at = _end_of_line(text, _end(before))
    gap = "\n" * (first.column == 0 and len(keys) > 1)
    return text[:at] + gap + _block(keys, value, first.column) + text[at:]


def _block(keys: Sequence[str], value: Any, column: int) -> str:
    lines = (f"\n{' ' * (column + 2 * depth)}{key}:" for depth, key in enumerate(keys))
    return f"{''.join(lines)} {yaml_text(value)}"


def _end(node: Any) -> int:
    """The mark of a block lies behind the comments that follow it."""
    if isinstance(node, ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    key, last = (
        node.value[-1] if isinstance(node, MappingNode) else (node, node.value[-1])
    )
    return max(_end(last), key.start_mark.index)


def _end_of_line(text: str, index: int) -> int:
    return (text + "\n").index("\n", index - 1)
