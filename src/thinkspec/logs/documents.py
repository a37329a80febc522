"""Reads a file as a stream of values, in whichever of the known forms it is written."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from ..common.errors import InputError
from ..common.files import decode, open_binary, too_large
from ..common.json_input import parse_values
from ..common.limits import JSON_BYTES, MEGABYTE, REQUEST_BYTES
from . import debug_log
from .curl import HOLDS_CURL, STARTS_AS_CURL, parse_curl
from .fences import HAS_FENCE, fenced_blocks
from .large_batch import LARGE, STARTS_AS_BATCH, batch_items
from .python_input import STARTS_AS_PYTHON, parse_python

_BOM, _GZIP = b"\xef\xbb\xbf", b"\x1f\x8b"
_LINE_SUFFIXES = (".jsonl", ".ndjson")
_YAML_SUFFIXES = (".yaml", ".yml")
_JSON_SUFFIXES = (".json", ".har", *_LINE_SUFFIXES)
_STARTS_AS_JSON = re.compile(rb'\s*(?:\{|\[\s*(?:[\[\]{"]|\d+\s*[,\]]|$))')
_DEBUG_LINE = re.compile(re.escape(debug_log.MARKER).encode() + rb"'\w+': ")
# What may stand above a pasted command: comments, a code fence, shell settings.
_PREAMBLE = re.compile(
    rb"(?:[ \t]*(?:(?:#|```|export |set -|[A-Z_]+=)[^\r\n]*)?[\r\n])*+"
)
_YAML_KEY = re.compile(rb"^[ -]*(?:messages|requests|interactions):", re.MULTILINE)
# Under a comment, a dict would also be YAML, in which None and \n mean something else.
_PYTHON_DICT = re.compile(rb"\s*\{(?:\s*'|.*?: (?:None|True|False)\b)", re.DOTALL)
# What an export from CloudWatch puts before each line.
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z-]{8,24}\s+(?=\{)")
_COMMENT = "not JSON: it has a comment (// or /*), which JSON does not allow"
_ONLY_IN_PYTHON = re.compile(r"""where it has (?:"'"|'[TFN]')""")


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


def read_documents(
    path: str, progress: Callable[[int], None] | None = None
) -> Iterator[Document | InputError]:
    """Yield each value of a file, or the error in its place; a bad line ends nothing.

    Logs are read a line at a time. `progress` is given each count of bytes read.
    """
    name = "<stdin>" if path == "-" else path
    try:
        with open_binary(path) as file:
            yield from _read(_chunks(file, name, progress or (lambda _: None)), name)
    except InputError as error:
        yield error


def _chunks(file: Any, name: str, progress: Callable[[int], None]) -> Iterator[bytes]:
    """Yield the bytes of a file as they arrive, unpacked and without a byte-order mark."""
    is_packed = file.peek(2).startswith(_GZIP)
    source = gzip.GzipFile(fileobj=file) if is_packed else file
    done = 0
    try:
        for chunk in iter(partial(source.read1, MEGABYTE), b""):
            yield chunk if done else chunk.removeprefix(_BOM)
            at = file.tell() if is_packed and file.seekable() else done + len(chunk)
            progress(at - done)
            done = at
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name}: the gzip data is damaged or cut ({error})") from None


def _limited(chunks: Iterable[bytes], name: str, limit: int) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        if (size := size + len(chunk)) > limit:
            raise too_large(name, limit)
        yield chunk


def _lines(chunks: Iterable[bytes], name: str) -> Iterator[bytearray]:
    line = bytearray()
    for chunk in chunks:
        for piece in io.BytesIO(chunk):
            line += piece
            if len(line) > JSON_BYTES:
                raise too_large(name, JSON_BYTES)
            if piece.endswith(b"\n"):
                yield line
                line = bytearray()
    if line:
        yield line


def _first_lines(data: bytearray) -> list[_Ends]:
    """Return the ends of the first three lines that are not blank."""
    filled: list[_Ends] = []
    for found in re.finditer(rb"[ \t]*+\S[^\n]*+|\s+?\n|\s+", data):
        start, end = found.span()
        if (begins := bytes(data[start : min(end, start + 200)])).strip():
            filled.append(_Ends(begins, bytes(data[max(start, end - 200) : end])))
        if len(filled) == 3:
            break
    return filled


def _is_json_lines(lines: list[_Ends], kind: str) -> bool:
    """Judge by the first three lines, since the first of a log may have been cut."""
    first, *others = lines
    # A lone bracket opens a document that is spread over lines, whatever the file's name.
    if kind.endswith(_LINE_SUFFIXES) and first.start.strip() not in (b"{", b"["):
        return True
    if _TIMESTAMP.match(first.start.decode("latin-1")):
        return True
    if first.is_whole and _STARTS_AS_JSON.match(first.start):
        return True
    if not others or first.start.startswith((b"#", b"---")):
        return False
    return others[0].is_whole and all(each.start[:1] == b"{" for each in others)


def _read(chunks: Iterator[bytes], name: str) -> Iterator[Document | InputError]:
    kind, head, blank_lines = name.lower().removesuffix(".gz"), bytearray(), 0
    for chunk in _limited(chunks, name, JSON_BYTES):
        if not head and not chunk.strip():
            blank_lines += chunk.count(b"\n")
            continue
        head += chunk
        if len(head) > LARGE and _is_one_batch(head):
            rest = _limited(chain(_slices(head), chunks), name, JSON_BYTES)
            yield Document(name, 1, {"requests": batch_items(rest, name)})
            return
        if b"\n" in chunk and not STARTS_AS_BATCH.match(head):
            filled = _first_lines(head)
            if len(filled) == 3 or (filled[0].is_whole and chunk.endswith(b"\n")):
                break
        elif re.search(rb"\}\s*\n\{", chunk):
            break
    if not (filled := _first_lines(head)):
        raise InputError(f"{name}: the file is empty")
    if b"\0" in filled[0].start[:4]:
        raise InputError(f"{name}: not UTF-8 text; save it as UTF-8")
    head[:0] = b"\n" * min(blank_lines, MEGABYTE)
    is_yaml = kind.endswith(_YAML_SUFFIXES)
    is_json = not is_yaml and _STARTS_AS_JSON.match(filled[0].start)
    code_start = _PREAMBLE.match(head).end()  # type: ignore[union-attr]
    is_curl = STARTS_AS_CURL.match(head, code_start) or (
        not (is_yaml or is_json or _is_other_than_a_script(head, code_start))
        and HOLDS_CURL.search(head)
    )
    if not (is_yaml or is_curl) and _is_json_lines(filled, kind):
        yield from _by_line(
            _json_line, _lines(chain(_slices(head), chunks), name), name
        )
        return
    limit, searched = JSON_BYTES if is_json else REQUEST_BYTES, 0
    while len(head) <= limit:
        if not (is_json or is_yaml or is_curl) and _DEBUG_LINE.search(head, searched):
            lines = _lines(chain(_slices(head), chunks), name)
            yield from _by_line(_debug_line, lines, name)
            return
        searched = max(len(head) - 100, 0)
        if not (chunk := next(chunks, b"")):
            break
        head += chunk
    else:
        raise too_large(name, limit)
    is_python = STARTS_AS_PYTHON.match(head, code_start) or kind.endswith(".py")
    if head[:code_start].strip() and _PYTHON_DICT.match(head, code_start):
        head[:code_start] = b"\n" * head.count(b"\n", 0, code_start)
        is_python = True
    text = decode(head, name)
    head.clear()
    is_data = is_json or is_yaml or is_python or _YAML_KEY.search(text.encode())
    is_script = is_curl and text.lstrip().startswith(("#!", "curl"))
    if (kind.endswith(".md") or not (is_data or is_script)) and HAS_FENCE.search(text):
        yield from _in_fences(text, name)
        return
    if not (is_curl or is_python or is_yaml):
        _refuse_comments(text, name)
    if is_curl:
        values: Iterable[tuple[int, Any]] = parse_curl(text, name)
    elif is_python and not is_yaml:
        values = parse_python(text, name)
    elif is_json or kind.endswith(_JSON_SUFFIXES):
        values = _json_or_python(text, name, 1)
    else:
        yield from _parse_yaml(text, name)
        return
    yield from (Document(name, *each) for each in values)


def _in_fences(text: str, name: str) -> Iterator[Document | InputError]:
    """Read each block by its kind. One that is no code of ours, such as output, is passed over."""
    for line, block in fenced_blocks(text):
        data = block.encode()
        try:
            if _STARTS_AS_JSON.match(data) or STARTS_AS_PYTHON.match(data):
                values: Iterable[tuple[int, Any]] = _json_or_python(block, name, line)
            elif HOLDS_CURL.search(data):
                values = parse_curl("\n" * (line - 1) + block, name)
            elif "messages" in block:
                raise InputError(
                    f"{name}:{line}: this block is not JSON, a Python call or curl"
                )
            else:
                continue
            yield from (Document(name, *each) for each in values)
        except InputError as error:
            yield error


def _refuse_comments(text: str, name: str) -> None:
    """Otherwise a file that starts with one would be taken for YAML."""
    if text.lstrip().startswith(("//", "/*")):
        line = 1 + text[: text.index("/")].count("\n")
        raise InputError(f"{name}:{line}: {_COMMENT}")


def _is_other_than_a_script(head: bytearray, code_start: int) -> bool:
    """A prompt in such a file may well speak of curl."""
    return bool(
        _YAML_KEY.search(head)
        or _DEBUG_LINE.search(head)
        or _TIMESTAMP.match(head[:100].decode("latin-1"))
        or STARTS_AS_PYTHON.match(head, code_start)
        or _STARTS_AS_JSON.match(head, code_start)
    )


def _is_one_batch(head: bytearray) -> bool:
    return bool(STARTS_AS_BATCH.match(head)) and b'}\n{"requests"' not in head


def _slices(data: bytearray) -> Iterator[bytes]:
    """Use up what was read ahead, so that its memory is freed on the way."""
    while data:
        yield bytes(data[:MEGABYTE])
        del data[:MEGABYTE]


def _by_line(
    parse: Callable[[str, str, int], Iterable[tuple[int, Any]]],
    lines: Iterator[bytearray],
    name: str,
) -> Iterator[Document | InputError]:
    for number, line in enumerate(lines, 1):
        if line.isspace() or (parse is _debug_line and not _DEBUG_LINE.search(line)):
            continue
        try:
            text = decode(line, f"{name}:{number}").rstrip("\r\n")
            line.clear()
            for _, value in parse(text, name, number):
                yield Document(name, number, value)
        except InputError as error:
            yield error


def _json_line(text: str, name: str, number: int) -> Iterable[tuple[int, Any]]:
    if debug_log.MARKER + "'" in text[:400] and not text.startswith("{"):
        return _debug_line(text, name, number)
    stamp = _TIMESTAMP.match(text)
    return _json_or_python(text[stamp.end() :] if stamp else text, name, number)


def _debug_line(text: str, name: str, number: int) -> Iterable[tuple[int, Any]]:
    call = debug_log.call_in(text, name, number)
    return [(number, call)] if call else []


def _json_or_python(text: str, name: str, line: int) -> Iterator[tuple[int, Any]]:
    """In a file named as JSON, a slip such as a trailing comma stays an error."""
    is_first = True
    try:
        for each in parse_values(text, name, line):
            is_first = False
            yield each
    except InputError as error:
        if "where it has '/'" in str(error):
            raise InputError(
                f"{str(error).partition(': not JSON')[0]}: {_COMMENT}"
            ) from None
        looks_python = _ONLY_IN_PYTHON.search(str(error))
        is_named = name.lower().removesuffix(".gz").endswith(_JSON_SUFFIXES)
        if not is_first or "not JSON" not in str(error):
            raise
        if (is_named and not looks_python) or len(text) > REQUEST_BYTES:
            raise
        try:
            values = list(parse_python(text, name, line))
        except InputError as python_error:
            is_code = looks_python and not is_named
            raise (python_error if is_code else error) from None
        yield from values


def _parse_yaml(text: str, name: str) -> Iterator[Document | InputError]:
    from ..common.yaml_input import YamlError, parse_yaml

    for document in parse_yaml(text, name):
        if document.repeated_keys:
            key, line = document.repeated_keys[0]
            yield YamlError(name, line, f"the key {key!r} is repeated")
        elif document.value is not None:
            yield Document(name, document.line, document.value)
