"""Reads the values of a request, whatever they turn out to be."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._api import UNPRINTABLE

if TYPE_CHECKING:
    # Where a node is: its parent's place, then one or two keys. None is the request.
    At = tuple[Any, ...] | None

SCALARS = frozenset((str, int, float, bool, type(None)))
JSON_TYPES = SCALARS | {dict, list}
NUMBERS = (int, float)
EMPTY: dict[str, Any] = {}
# Stands for an iterator, which cannot be read without using it up.
UNREAD: list[Any] = []

_SDK_MARKERS = ("NotGiven", "Omit")
_LONGEST_SHOWN = 140
_DEEPEST_COPY = 120


def path_of(at: At) -> str:
    keys: list[object] = []
    while at:
        keys += at[:0:-1]
        at = at[0]
    return ".".join([str(key) for key in reversed(keys) if key != ""])


def position_of(at: At) -> int:
    return at[-1] if at and type(at[-1]) is int else 0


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


class JsonCopier:
    """Copies a whole value as JSON types. What it holds twice is copied once."""

    def __init__(self, encode_bytes: bool = False) -> None:
        self.met_iterator = False
        self._encode_bytes = encode_bytes
        # Each original is kept, so that no other value can take its id.
        self._copies: dict[int, tuple[Any, Any]] = {}

    def copy(self, original: Any, depth: int = _DEEPEST_COPY) -> Any:
        if type(original) in SCALARS or depth == 0:
            return original
        if self._encode_bytes and isinstance(original, bytes | bytearray):
            from binascii import b2a_base64

            return b2a_base64(original, newline=False).decode()
        if id(original) in self._copies:
            return self._copies[id(original)][1]
        value = plain(original)
        self._copies[id(original)] = original, value
        if value is UNREAD:
            self.met_iterator = True
        elif type(value) is dict or type(value) is list:
            for key in list(value) if type(value) is dict else range(len(value)):
                value[key] = self.copy(value[key], depth - 1)
        return value


def as_object(value: Any, depth: int = 1) -> dict[str, Any]:
    value = plain(value, depth)
    return value if type(value) is dict else EMPTY


def as_text(value: Any) -> str | None:
    return value if type(value) is str else None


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
        if value.isascii() and value.isprintable():
            if '"' not in value and "\\" not in value:
                return f'"{value}"'
        return _quoted(value)
    if type(value) is int and abs(value) <= 2**53:
        return str(value)
    if value is None:
        return "(none)"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, NUMBERS):
        return _shown_number(value)
    if isinstance(value, tuple):
        *first, last = [show(each) for each in value] or ["nothing"]
        return f"{', '.join(first)} or {last}" if first else last
    return "an array" if isinstance(value, list) else "an object"


def _quoted(text: str) -> str:
    import re

    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{re.sub(UNPRINTABLE, _escaped, text)}"'


def _escaped(match: Any) -> str:
    return f"\\u{ord(match[0]):04x}"


def _shown_number(number: float) -> str:
    """Keep to what JavaScript writes alike."""
    if number != number:
        return "NaN"
    if abs(number) > 2**53:
        return "a huge number"
    if number == int(number):
        return str(int(number))
    return "a tiny number" if abs(number) < 1e-4 else str(number)
