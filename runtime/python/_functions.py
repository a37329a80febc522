"""The functions that a condition can call on any value.

One that has no answer gives None, or NaN in place of a number, and so fires no rule.
"""

from __future__ import annotations

from collections.abc import Set
from re import Pattern
from typing import Any

from ._lookup import find
from ._values import UNREAD

NAN = float("nan")

_LONGEST_MATCHED = 4096
_MOST_REMEMBERED_KEYS = 4096
_patterns: dict[str, Pattern[str]] = {}
_fit_keys: dict[str, set[str]] = {}


def is_name(value: Any) -> bool:
    return (
        type(value) is str
        and value.isascii()
        and value.replace("_", "a").replace("-", "a").isalnum()
    )


def is_empty(value: Any) -> bool:
    return value is not UNREAD and value in ("", [], {})


def is_blank(value: Any) -> bool:
    """Say whether a text, or every block of a list, is white space alone."""
    if type(value) is not list:
        return type(value) is str and value.isspace()
    for block in value:
        text = block.get("text") if type(block) is dict else None
        if type(text) is not str or not text.isspace():
            return False
    return bool(value)


def length(value: Any) -> float:
    kind = type(value)
    has_length = (kind is list and value is not UNREAD) or kind is dict or kind is str
    return len(value) if has_length else NAN


def matches(value: Any, pattern: str) -> bool | None:
    if type(value) is not str or len(value) > _LONGEST_MATCHED:
        return None
    if pattern not in _patterns:
        import re

        _patterns[pattern] = re.compile(pattern, re.ASCII | re.DOTALL)
    return _patterns[pattern].fullmatch(value) is not None


def any_matches(values: Any, pattern: str) -> bool | None:
    if type(values) is not list or values is UNREAD:
        return None
    return any(matches(each, pattern) for each in values)


def unfit_key(value: Any, pattern: str) -> str | None:
    """Return the least key of an object that the pattern does not match."""
    fit = _fit_keys.get(pattern)
    if type(value) is not dict or (fit and fit.issuperset(value)):
        return None
    if unfit := [key for key in value if matches(key, pattern) is False]:
        return str(min(unfit))
    if fit is None or len(fit) > _MOST_REMEMBERED_KEYS:
        fit = _fit_keys[pattern] = set()
    fit.update(key for key in value if type(key) is str and len(key) < 100)
    return None


def has_key(value: Any, pattern: str) -> bool | None:
    return any_matches(list(value), pattern) if type(value) is dict else None


def has_half_character(text: Any) -> bool:
    """Say whether a text holds half of a surrogate pair, as a cut emoji leaves."""
    if type(text) is not str:
        return False
    try:
        text.encode()
    except UnicodeEncodeError:
        # Two halves side by side are written as one whole character.
        halves = text.encode("utf-16-le", "surrogatepass")
        return halves.decode("utf-16-le", "ignore").encode("utf-16-le") != halves
    return False


def has_duplicates(values: Any) -> bool | None:
    if type(values) is not list:
        return None
    try:
        if len(values) < 2 or len(set(values)) == len(values):
            return False
    except TypeError:
        pass
    texts = [each for each in values if type(each) is str]
    return len(set(texts)) < len(texts)


def has_containers(values: Any) -> bool | None:
    if type(values) is not list:
        return None
    for each in values:
        if type(each) is dict or type(each) is list:
            return True
    return False


def has_boolean(value: Any) -> bool | None:
    if type(value) is not dict:
        return None
    for each in value.values():
        if type(each) is bool:
            return True
    return False


def last_value(value: Any, path: str) -> str | None:
    """Follow a path, by the last item of each list on the way, to a string."""
    for key in path.split("."):
        value = value[-1] if type(value) is list and value else value
        value = value.get(key) if type(value) is dict else None
    return value if type(value) is str else None


def count_of(values: Any, name: str) -> float:
    """Count the objects of a list that have this type, or a field of this name."""
    if type(values) is not list or values is UNREAD:
        return NAN
    count = 0
    for each in values:
        if type(each) is dict:
            count += each.get("type") == name or each.get(name) is not None
    return count


def count_where(value: Any, name: str, flag: bool) -> float:
    """Count the objects, in a list or an object, in which a field is true, or false."""
    if type(value) is not dict and type(value) is not list:
        return NAN
    inner = value.values() if type(value) is dict else value
    return sum(type(each) is dict and each.get(name) is flag for each in inner)


def count_given(value: Any) -> float:
    if type(value) is not dict:
        return NAN
    return sum(each is not None for each in value.values())


def model_of(name: Any) -> str | None:
    return find(name)[0].id or None if type(name) is str else None


def output_limit_of(name: Any) -> float:
    return find(name)[0].max_output_tokens or NAN if type(name) is str else NAN


def region_of(name: Any) -> str | None:
    """Return the region prefix of a Bedrock id; "" for an id without one."""
    if type(name) is not str:
        return None
    prefix, vendor, _ = name.rpartition("/")[2].partition("anthropic.")
    return prefix.removesuffix(".") if vendor else None


def newest_version(name: Any, taken: Any, refused: Any) -> str | None:
    """Return the other usable name that starts alike and ends in the latest date."""
    if type(name) is not str:
        return None
    stem, unusable = name.rstrip("0123456789_"), (name, *(refused or ()))
    alike = [
        each
        for each in taken or ()
        if each.startswith(stem) and each[-8:].isdigit() and each not in unusable
    ]
    return max(alike, key=lambda each: (each[-8:], each), default=None)


def or_zero(number: float) -> float:
    return number if number == number else 0


def added(values: Set[str], value: str) -> Set[str]:
    """A tally starts as an empty set that all calls share, and gets its own here."""
    if type(values) is not set:
        return {value}
    values.add(value)
    return values
