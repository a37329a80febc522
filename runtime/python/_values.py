"""Reads the values of a request, whatever they turn out to be."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCALARS = frozenset((str, int, float, bool, type(None)))
NUMBERS = (int, float)
EMPTY: dict[str, Any] = {}
# Stands for an iterator, which cannot be read without using it up.
UNREAD: list[Any] = []

_SDK_MARKERS = ("NotGiven", "Omit")
_LONGEST_SHOWN = 140


def is_integer(value: Any) -> bool:
    """JSON has one kind of number, so 200000.0 is an integer. True is not."""
    if type(value) is int:
        return True
    return type(value) is float and (value.is_integer() or abs(value) == float("inf"))


def is_name(value: Any, longest: int) -> bool:
    """Say whether a value is a run of letters, digits, underscores and hyphens."""
    return (
        isinstance(value, str)
        and len(value) <= longest
        and value.isascii()
        and value.replace("_", "a").replace("-", "a").isalnum()
    )


def plain(value: Any, depth: int = 1) -> Any:
    """Copy the top levels of a value as JSON types, without the SDK's "not given"."""
    if depth == 0 or type(value) in SCALARS or value is UNREAD:
        return value
    if type(value) is not dict and type(value) is not list:
        value = _as_json_type(value)
    if type(value) is dict:
        return {
            key: plain(inner, depth - 1)
            for key, inner in value.items()
            if type(inner).__name__ not in _SDK_MARKERS
        }
    if type(value) is list and value is not UNREAD:
        return [plain(inner, depth - 1) for inner in value]
    return value


def as_object(value: Any, depth: int = 1) -> dict[str, Any]:
    value = plain(value, depth)
    return value if type(value) is dict else EMPTY


def as_list(value: Any) -> list[Any]:
    if type(value) is not list:
        value = plain(value)
    return value if type(value) is list else []


def _as_json_type(value: Any) -> Any:
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, NUMBERS):
        return int(value) if isinstance(value, int) else float(value)
    if isinstance(value, type | bytes):
        return value
    if hasattr(value, "model_dump"):
        # The SDK sends its response objects back in this form.
        return value.model_dump(
            by_alias=True,
            exclude_unset=True,
            exclude=getattr(value, "__api_exclude__", None),
            warnings=False,
        )
    if hasattr(value, "keys"):
        return dict(value)
    if hasattr(value, "__next__"):
        return UNREAD
    if hasattr(value, "__iter__"):
        return list(value)
    if hasattr(value, "type") and hasattr(value, "__dict__"):
        return dict(vars(value))
    return value


def show(value: Any) -> str:
    """Write a value for a message. Objects are only named, as they may hold a prompt."""
    if isinstance(value, str):
        if len(value) > _LONGEST_SHOWN:
            value = value[:_LONGEST_SHOWN] + "..."
        if value.isprintable() and '"' not in value and "\\" not in value:
            return f'"{value}"'
        import json

        return json.dumps(value)
    if value is None:
        return "(none)"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, NUMBERS):
        return "a huge number" if abs(value) > 1e20 else str(value)
    if isinstance(value, tuple):
        *first, last = [show(each) for each in value] or ["nothing"]
        return f"{', '.join(first)} or {last}" if first else last
    return "an array" if isinstance(value, list) else "an object"
