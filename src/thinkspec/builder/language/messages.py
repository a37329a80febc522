"""Compiles the text of a message: words, with names in braces."""

import json
import re

from .names import Names
from .tree import Constant, Fact, Field

# Other braces are plain text, so that a message can show JSON. `{{name}}` is `{name}`.
_PLACEHOLDER = re.compile(r"\{(\{[a-z_][a-z0-9_.]*\})\}|\{([a-z_][a-z0-9_.]*)\}")

Message = tuple[str | Field | Fact, ...]


def compile_message(text: str, names: Names, path: str = "") -> Message:
    parts: list[str | Field | Fact] = [""]

    def add(part: str | Field | Fact) -> None:
        if isinstance(part, str) and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)

    end = 0
    for match in _PLACEHOLDER.finditer(text):
        add(text[end : match.start()])
        end = match.end()
        if match[1] or match[2] == "path":
            add(match[1] or path)
        else:
            value = names.look_up(match[2])
            add(_shown(value) if isinstance(value, Constant) else value)
    add(text[end:])
    return tuple(part for part in parts if part != "")


def _shown(constant: Constant) -> str:
    if not isinstance(constant.value, tuple):
        return json.dumps(constant.value)
    *first, last = [json.dumps(value) for value in constant.value] or ["nothing"]
    return f"{', '.join(first)} or {last}" if first else last
