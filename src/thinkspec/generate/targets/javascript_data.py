"""Writes data as a JavaScript module that a minifier can make small."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...common.cache import digest
from ...compiler.printers.literals import js_literal

_NAMEABLE = re.compile(r"[a-z][a-z0-9_-]{4,}")
_LONGEST_LINE = 600


def data_module(constants: dict[str, Any]) -> str:
    """Export each value, a mapping as a Map.

    A repeated word becomes a constant: `$web_search` stands for "web_search". So does a repeated
    list of words. A minifier shortens names, but never values.
    """
    uses = Counter(_parts(list(constants.values())))
    lists = {
        each: f"$list_{digest(each)[:6]}"
        for each in sorted(each for each in uses if isinstance(each, tuple))
        if uses[each] > 1
    }
    names = {
        text: "$" + text.replace("-", "$")
        for text in sorted(each for each in uses if isinstance(each, str))
        if uses[text] > 2 and _NAMEABLE.fullmatch(text)
    }

    def written(value: Any, may_share: bool = True) -> str:
        if may_share and _is_words(value) and tuple(value) in lists:
            return lists[tuple(value)]
        if isinstance(value, dict):
            keys = (f"[{names[k]}]" if k in names else js_literal(k) for k in value)
            pairs = zip(keys, map(written, value.values()), strict=True)
            return "{" + _joined([f"{key}: {each}" for key, each in pairs]) + "}"
        if isinstance(value, tuple | list):
            return f"[{_joined(list(map(written, value)))}]"
        return names[value] if value in names else js_literal(value)

    lines = [f"const {name} = {js_literal(text)};" for text, name in names.items()]
    lines += [f"const {name} = {written(each, False)};" for each, name in lists.items()]
    for name, value in constants.items():
        if isinstance(value, dict):
            entries = "".join(f"  {written(each)},\n" for each in value.items())
            lines.append(f"export const {name} = new Map([\n{entries}]);")
        else:
            lines.append(f"export const {name} = {written(value)};")
    return "\n".join(lines) + "\n"


def _joined(items: list[str]) -> str:
    """Give each item of a long value a line, so that a new model changes few."""
    is_long = sum(map(len, items)) > _LONGEST_LINE
    return (",\n    " if is_long else ", ").join(items)


def _is_words(value: Any) -> bool:
    is_list = isinstance(value, tuple | list) and len(value) > 2
    return is_list and all(isinstance(each, str) for each in value)


def _parts(value: Any) -> Iterator[Any]:
    """Yield each text, and each list of texts."""
    if _is_words(value):
        yield tuple(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple | list):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _parts(each)
