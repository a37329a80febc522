"""Reads a file of JSON, JSON Lines or YAML as a stream of values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, BinaryIO

from ..errors import InputError
from ..files import decode, open_binary, read_rest, too_large
from ..json_input import parse_values
from ..limits import JSON_BYTES, MEGABYTE, YAML_BYTES

_BOM = b"\xef\xbb\xbf"
_LINE_SUFFIXES = (".jsonl", ".ndjson")
_YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Document:
    file: str
    line: int
    value: Any

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"


def read_documents(
    path: str, progress: Callable[[int], None] | None = None
) -> Iterator[Document | InputError]:
    """Yield each value of a file, or the error in its place; a bad line ends nothing.

    JSON Lines are read one at a time. `progress` is given each count of bytes read.
    """
    name = "<stdin>" if path == "-" else path
    try:
        with open_binary(path) as file:
            yield from _read(file, name, progress or (lambda _: None))
    except InputError as error:
        yield error


def _read(
    file: BinaryIO, name: str, progress: Callable[[int], None]
) -> Iterator[Document | InputError]:
    lines = _lines(file, name)
    blank, first = 0, bytearray()
    for first in lines:
        if first.removeprefix(_BOM).strip():
            break
        blank += 1
    else:
        raise InputError(f"{name}: the file is empty")
    start = bytes(first[:200]).removeprefix(_BOM).lstrip()[:1]
    if b"\0" in first[:4]:
        raise InputError(f"{name}: not UTF-8 text; save it as UTF-8")
    is_yaml = name.lower().endswith(_YAML_SUFFIXES)
    is_json = start in (b"{", b"[") and not is_yaml
    runs_on = bytes(first[-200:]).rstrip()[-1:] in (b"{", b"[", b",", b":")
    named_lines = name.lower().endswith(_LINE_SUFFIXES) and len(first[:200].strip()) > 4
    if named_lines or (is_json and not runs_on):
        for number, line in enumerate(chain([first], lines), blank + 1):
            progress(len(line))
            yield from _parse_line(line, name, number)
        return
    data = read_rest(
        file, name, JSON_BYTES if is_json else YAML_BYTES, b"\n" * blank + first
    )
    progress(len(data))
    text = decode(data, name)
    del data
    if is_json or name.lower().endswith((".json", ".har")):
        yield from (Document(name, *each) for each in parse_values(text, name))
    else:
        yield from _parse_yaml(text, name)


def _lines(file: BinaryIO, name: str) -> Iterator[bytearray]:
    line = bytearray()
    while chunk := file.readline(MEGABYTE):
        line += chunk
        if len(line) > JSON_BYTES:
            raise too_large(name, JSON_BYTES)
        if chunk.endswith(b"\n"):
            yield line
            line = bytearray()
    if line:
        yield line


def _parse_line(
    line: bytearray, name: str, number: int
) -> Iterator[Document | InputError]:
    try:
        text = decode(line, f"{name}:{number}")
        line.clear()
        for _, value in parse_values(text.rstrip("\r\n"), name, number):
            yield Document(name, number, value)
    except InputError as error:
        yield error


def _parse_yaml(text: str, name: str) -> Iterator[Document | InputError]:
    from ..yaml_input import YamlError, parse_yaml

    for document in parse_yaml(text, name):
        if document.repeated_keys:
            key, line = document.repeated_keys[0]
            yield YamlError(name, line, f"the key {key!r} is repeated")
        elif document.value is not None:
            yield Document(name, document.line, document.value)
