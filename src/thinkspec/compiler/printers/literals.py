"""Values and names as source code. Whatever text a spec holds stays text."""

import json
import re
from collections.abc import Iterable, Iterator

LINE_LENGTH = 88


def python_literal(value: object) -> str:
    if isinstance(value, dict):
        entries = (
            f"{python_literal(k)}: {python_literal(v)}" for k, v in value.items()
        )
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, tuple | list):
        items = ", ".join(map(python_literal, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
    if isinstance(value, frozenset):
        return f"frozenset({python_literal(sorted(value))})"
    if isinstance(value, str):
        return python_string(value)
    return f"{value:_}" if type(value) is int and value > 9999 else repr(value)


def python_string(text: str) -> str:
    """Use double quotes unless they need more escapes, as black does."""
    written = repr(text)
    if written[0] == '"' or text.count('"') > text.count("'"):
        return written
    return '"' + re.sub(r'\\.|"', _requoted, written[1:-1]) + '"'


def _requoted(found: re.Match[str]) -> str:
    return {"\\'": "'", '"': '\\"'}.get(found[0], found[0])


def python_block(value: object, before: str = "", depth: int = 0) -> str:
    """Write a literal with an item on each line where it is long, as black would.

    Black reads a text twice if it has to change it.
    """
    indent = "    " * depth
    if not isinstance(value, dict | tuple | list) or not value:
        return indent + before + python_literal(value)
    if isinstance(value, dict):
        ends, items = "{}", [(f"{python_literal(k)}: ", v) for k, v in value.items()]
    else:
        ends, items = "()", [("", each) for each in value]
    lines = "".join(f"{python_block(each, key, depth + 1)},\n" for key, each in items)
    # Only what is short without its indentation is worth writing a second time.
    if len(lines) - len(items) * (len(indent) + 4) <= LINE_LENGTH:
        line = indent + before + python_literal(value)
        if len(line) + bool(depth) <= LINE_LENGTH:
            return line
    return f"{indent}{before}{ends[0]}\n{lines}{indent}{ends[1]}"


def js_literal(value: object) -> str:
    """Write JSON, which is also safe inside an HTML script element."""
    return (
        json.dumps(value, default=sorted)
        .replace("</", "<\\/")
        .replace("<!--", "<\\u0021--")
    )


def comment_text(text: str) -> str:
    """Keep text on one line, and from closing a block comment."""
    printable = "".join(each if each.isprintable() else " " for each in text)
    return " ".join(printable.split()).replace("*/", "* /").replace("</", "< /")


def distinct_names(wanted: Iterable[str], taken: Iterable[str] = ()) -> Iterator[str]:
    """Yield each name, with a number added where it is in use."""
    used = set(taken)
    for name in wanted:
        unique, number = name, 1
        while unique in used:
            number += 1
            unique = f"{name}_{number}"
        used.add(unique)
        yield unique


def snake_case(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower())


def pascal_case(text: str) -> str:
    return "".join(word.capitalize() for word in snake_case(text).split("_"))


def camel_case(text: str) -> str:
    name = pascal_case(text)
    return name[:1].lower() + name[1:]


def member_name(value: str) -> str:
    """Name the member of an enum that stands for a value."""
    return snake_case(value).upper()
