"""Compiles the text of a message: words, with names in braces."""

import json
import re

from .names import Names
from .syntax import operand, parse
from .tree import Computed, Constant, Fact, Field, RuleError

_NAME = r"""[A-Za-z_][\w.$]*(?:\([\w.$, ]*(?:"[^"]*")?\))?"""
# Other braces are plain text, so that a message can show JSON. `{{name}}` is `{name}`.
_PLACEHOLDER = re.compile(rf"\{{(\{{{_NAME}\}})\}}|\{{({_NAME})\}}", re.ASCII)
_IN_FORMAT_1 = re.compile(r"[a-z0-9_.]+")

Part = str | Field | Fact | Computed
Message = tuple[Part, ...]


def compile_message(text: str, names: Names, path: str = "") -> Message:
    parts: list[Part] = [""]

    def add(part: Part) -> None:
        if isinstance(part, str) and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)

    end = 0
    for match in _PLACEHOLDER.finditer(text):
        add(text[end : match.start()])
        end = match.end()
        add(
            match[1] or path
            if match[1] or match[2] == "path"
            else _value(match[2], names)
        )
    add(text[end:])
    return tuple(part for part in parts if part != "")


def _value(text: str, names: Names) -> Part:
    try:
        value = operand(parse(text), names)
    except RuleError:
        if not names.is_lenient or _IN_FORMAT_1.fullmatch(text):
            raise
        return f"{{{text}}}"
    return _shown(value) if isinstance(value, Constant) else value


def _shown(constant: Constant) -> str:
    if not isinstance(constant.value, tuple):
        return json.dumps(constant.value)
    *first, last = [json.dumps(value) for value in constant.value] or ["nothing"]
    return f"{', '.join(first)} or {last}" if first else last
