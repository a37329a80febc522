"""Edits a copy of a request, and copies only the objects on the way to a change."""

from collections.abc import Iterable, Mapping
from typing import Any

from ._values import plain

ABSENT: Any = object()

Keys = tuple[Any, ...]
Edit = tuple[Keys, Any]


def edited(request: Mapping[str, Any], edits: Iterable[Edit]) -> dict[str, Any]:
    """Write where each field is read from, which may be the SDK's `extra_body`."""
    result = dict(request)
    # Each copy is kept, so that no other object can take its id.
    copies: dict[int, Any] = {id(result): result}

    def write(holder: Any, keys: Keys, value: Any) -> None:
        """What a removal empties goes too."""
        key = keys[0]
        is_there = key < len(holder) if type(holder) is list else key in holder
        if keys[1:] and (is_there or value is not ABSENT):
            inner = holder[key] if is_there else {}
            if id(inner) not in copies:
                inner = plain(inner)
                inner = (
                    inner
                    if type(inner) is (list if type(keys[1]) is int else dict)
                    else {}
                )
                copies[id(inner)] = inner
            write(inner, keys[1:], value)
            value = inner or ABSENT
        if value is not ABSENT:
            holder[key] = value
        elif is_there:
            del holder[key]

    every = list(edits)
    # Removals go first and from the end, so that no index moves.
    removals = [each for each in reversed(every) if each[1] is ABSENT]
    extra = request.get("extra_body")
    for keys, value in (*removals, *(each for each in every if each[1] is not ABSENT)):
        if isinstance(extra, Mapping) and keys[0] in extra:
            write(result, ("extra_body", *keys), value)
            if keys[0] not in result.setdefault("extra_body", {}):
                result.pop(keys[0], None)
        else:
            write(result, keys, value)
    return result


def locate(value: Any, path: str) -> Keys:
    """Return the keys of an existing path, or none. A key may itself hold a dot."""
    if type(value) is dict and path in value:
        return (path,)
    first, dot, rest = path.partition(".")
    key: Any = int(first) if type(value) is list and first.isdecimal() else first
    if (inner := value_at(value, (key,))) is ABSENT:
        return ()
    if not dot:
        return (key,)
    return (key, *found) if (found := locate(inner, rest)) else ()


def value_at(value: Any, keys: Keys) -> Any:
    for key in keys:
        if type(value) is dict:
            value = value.get(key, ABSENT)
        elif type(value) is list and type(key) is int and key < len(value):
            value = value[key]
        else:
            return ABSENT
    return value
