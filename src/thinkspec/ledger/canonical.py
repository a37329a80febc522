"""Writes content as text in which only what counts as an edit makes a difference."""

import json
from hashlib import sha256
from typing import Any

from ..common.rules_package import Toolkit

_NOT_IN_THE_PROMPT = frozenset(("cache_control", "caller", "parsed_output"))
# The user's own JSON, in which a null or a key named `caller` is content.
_DATA = frozenset(("input", "input_schema", "input_examples"))
_SOURCES = ("url", "base64", "file")
_SEPARATOR = "\0"


class Unreadable(ValueError):
    """The content holds an iterator, which reading would use up."""


def digest(text: str, length: int = 24) -> str:
    return sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:length]


def _whole_if_possible(number: str) -> float | int:
    value = float(number)
    return int(value) if value.is_integer() else value


class Canonical:
    """Also notes the files and the tool references that it passes."""

    def __init__(self, toolkit: Toolkit, without_files: bool = False) -> None:
        self._toolkit = toolkit
        self._without_files = without_files
        self._encode = json.JSONEncoder(
            separators=(",", ":"),
            sort_keys=True,
            check_circular=False,
            default=self.plain,
        ).encode
        self.urls: list[str] = []
        # The type of the source of each image or document.
        self.sources: list[str] = []
        self.references: list[str] = []

    def plain(self, value: Any) -> Any:
        """Turn an SDK object or the like into a JSON type."""
        converted = self._toolkit.plain(value)
        if converted is self._toolkit.UNREAD:
            raise Unreadable
        return repr(value) if converted is value and not _is_json(value) else converted

    def content(self, content: Any) -> str:
        """A string is the same as one text block."""
        if type(content) is str:
            return self.text(content)
        if type(content) is not list or not content:
            return self.value(content) if content is not None else ""
        return _SEPARATOR.join(filter(None, map(self.value, content)))

    @staticmethod
    def text(text: str) -> str:
        """The space around a text is no part of it, and a blank text is nothing."""
        return "text:" + text if (text := text.strip()) else ""

    def value(self, value: Any) -> str:
        kind = type(value)
        if kind is dict:
            return self.block(value)
        if kind is str:
            return f'"{value}'
        if kind is list:
            if value is self._toolkit.UNREAD:
                raise Unreadable
            return self.content(value) if value else ""
        if value is None or kind in (int, float, bool):
            return self._data(value)
        return self.value(self.plain(value))

    def block(self, block: dict[str, Any]) -> str:
        """Key order does not count, nor does a field that is null, false or empty."""
        kind = block.get("type")
        if kind == "text" and type(text := block.get("text")) is str:
            text = self.text(text)
            if text and (citations := block.get("citations")):
                return f"{text}{_SEPARATOR}{self.value(citations)}"
            return text
        if kind in _SOURCES:
            self.sources.append(kind)
            if kind == "url" and type(url := block.get("url")) is str:
                # Only the bytes that it returns count.
                self.urls.append(url)
                return "url"
            if self._without_files:
                return "url"
        parts: list[str] = []
        for key in sorted(block):
            inner = block[key]
            if type(inner) is str:
                if key == "content":
                    inner = self.text(inner)
            elif inner is None or inner is False or key in _NOT_IN_THE_PROMPT:
                continue
            elif key in _DATA:
                inner = self._data(inner)
            elif type(inner) is dict or type(inner) is list or _is_json(inner):
                inner = self.value(inner)
            else:
                return self.block(self._without_objects(block))
            if inner:
                parts += (key, inner)
        if kind == "tool_reference":
            name = block.get("name") or block.get("tool_name")
            self.references += [name] if type(name) is str else []
        return "{" + _SEPARATOR.join(parts) + "}"

    def plain_call(self, block: dict[str, Any]) -> str:
        """Write the commonest tool_use as `block` would, but faster; "" for another."""
        call_id, name, data = block.get("id"), block.get("name"), block.get("input")
        if len(block) != 4 and (
            len(block) != 5 or type(block.get("caller")) is not dict
        ):
            return ""
        if (
            type(call_id) is str is type(name)
            and call_id
            and name
            and type(data) is dict
        ):
            text = self._data(data)
            return f"{{id\0{call_id}\0input\0{text}\0name\0{name}\0type\0tool_use}}"
        return ""

    @staticmethod
    def plain_result(block: dict[str, Any]) -> str:
        """Likewise for a tool_result."""
        call_id, text = block.get("tool_use_id"), block.get("content")
        if len(block) == 3 and type(call_id) is str is type(text):
            if call_id and (text := text.strip()):
                return f"{{content\0text:{text}\0tool_use_id\0{call_id}\0type\0tool_result}}"
        return ""

    def _without_objects(self, block: dict[str, Any]) -> dict[str, Any]:
        return {
            key: self.plain(inner) for key, inner in self._toolkit.plain(block).items()
        }

    def _data(self, value: Any) -> str:
        text = self._encode(value)
        if ".0" in text or "e+" in text:
            # 1.0 is 1. Most such matches are inside strings, which this leaves alone.
            if any(end in f"{text}," for end in (".0,", ".0}", ".0]", "e+")):
                value = json.loads(text, parse_float=_whole_if_possible)
                return self._encode(value)
        return text


def _is_json(value: Any) -> bool:
    return value is None or type(value) in (str, int, float, bool, dict, list)
