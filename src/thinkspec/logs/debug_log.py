"""Reads the requests in the official Python SDK's debug log (ANTHROPIC_LOG=debug)."""

import ast
import re
from contextlib import suppress
from typing import Any

from ..common.errors import InputError
from .calls import HttpCall, kept_headers
from .python_input import literal, syntax_tree

MARKER = "Request options: {"

# The options hold objects whose repr is no Python, such as <function f at 0x1>.
_STRING_OR_REPR = re.compile(
    r"""('(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+")|<(?:[^<>]++|<[^<>]*+>)*+>"""
)


def call_in(line: str, name: str, number: int) -> HttpCall | None:
    """Return the POST that a line shows, if any."""
    if MARKER not in line:
        return None
    text = line[line.index(MARKER) + len(MARKER) - 1 :]
    text = _STRING_OR_REPR.sub(lambda found: found[1] or "unprintable", text)
    tree = syntax_tree(text[: text.rfind("}") + 1] or text, name, number)
    options = _fields(getattr(tree.body[0], "value", None))

    def value(key: str) -> Any:
        return literal(options[key], name, number) if key in options else None

    if str(value("method")).lower() != "post":
        return None
    headers = []
    for header, node in _fields(options.get("headers")).items():
        with suppress(InputError):
            headers.append((header, literal(node, name, number)))
    body, extra = value("json_data"), value("extra_json")
    if isinstance(body, dict) and isinstance(extra, dict):
        body |= extra
    # The client's default headers are not logged, and may hold more betas.
    return HttpCall(
        str(value("url")),
        body,
        kept_headers(headers),
        has_all_betas=False,
        is_debug_line=True,
    )


def _fields(node: Any) -> dict[Any, Any]:
    pairs = zip(node.keys, node.values, strict=True) if type(node) is ast.Dict else ()
    return {key.value: value for key, value in pairs if type(key) is ast.Constant}
