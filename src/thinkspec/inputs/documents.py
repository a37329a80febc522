"""Reads a file of JSON, JSON Lines or YAML as a stream of values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from .errors import InputError
from .files import decode, open_binary, read_rest, too_large
from .json_input import parse_values
from .limits import JSON_BYTES, MEGABYTE, YAML_BYTES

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


class _Ends(NamedTuple):
    """The two ends of a line, which may be very long."""

    start: bytes
    end: bytes

    @property
    def is_whole(self) -> bool:
        return self.start.lstrip()[:1] + self.end.rstrip()[-1:] in (b"{}", b"[]")


def _is_json_lines(lines: list[_Ends], name: str) -> bool:
    """Judge by the first three lines, since the first of a log may have been cut."""
    first, *others = lines
    is_named = name.lower().endswith(_LINE_SUFFIXES)
    # A lone bracket opens a document that is spread over lines, whatever the file's name.
    if first.is_whole or (is_named and first.start.strip() not in (b"{", b"[")):
        return True
    if not others or first.start.startswith((b"#", b"---")):
        return False
    return others[0].is_whole and all(each.start[:1] == b"{" for each in others)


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
    lines, head = _lines(file, name), []
    filled: list[_Ends] = []
    for line in lines:
        head.append(line)
        ends = _Ends(bytes(line[:200]).removeprefix(_BOM), bytes(line[-200:]))
        if ends.start.strip():
            filled.append(ends)
        if len(filled) == 3 or (filled and filled[0].is_whole):
            break
    if not filled:
        raise InputError(f"{name}: the file is empty")
    if b"\0" in filled[0].start[:4]:
        raise InputError(f"{name}: not UTF-8 text; save it as UTF-8")
    is_yaml = name.lower().endswith(_YAML_SUFFIXES)
    if not is_yaml and _is_json_lines(filled, name):
        for number, line in enumerate(chain(head, lines), 1):
            progress(len(line))
            yield from _parse_line(line, name, number)
        return
    is_json = filled[0].start.lstrip()[:1] in (b"{", b"[") and not is_yaml
    data = read_rest(file, name, JSON_BYTES if is_json else YAML_BYTES, b"".join(head))
    del head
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
    from .yaml_input import YamlError, parse_yaml

    for document in parse_yaml(text, name):
        if document.repeated_keys:
            key, line = document.repeated_keys[0]
            yield YamlError(name, line, f"the key {key!r} is repeated")
        elif document.value is not None:
            yield Document(name, document.line, document.value)
