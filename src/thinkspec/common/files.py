"""Reading and replacing text files, with errors that name the file."""

import os
import shutil
from pathlib import Path
from typing import BinaryIO

from .errors import InputError
from .limits import MEGABYTE


class TooLarge(InputError):
    """A file is past its limit, so it was not read."""


def too_large(name: str, limit: int) -> InputError:
    return TooLarge(f"{name}: larger than the limit of {limit // MEGABYTE} MB")


def decode(data: bytes | bytearray, name: str) -> str:
    """Turn UTF-8 into text, without its byte-order mark."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        problem = f"not UTF-8 text (at byte {error.start}); save it as UTF-8"
        raise InputError(f"{name}: {problem}") from None


def open_binary(path: Path | str) -> BinaryIO:
    """Open a file for reading; `-` is standard input."""
    try:
        return open(0, "rb", closefd=False) if str(path) == "-" else open(path, "rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_rest(file: BinaryIO, name: str, limit: int, start: bytes = b"") -> bytearray:
    """Read to the end of a file, and stop early once it passes the limit."""
    data = bytearray(start)
    while len(data) <= limit and (chunk := file.read(MEGABYTE)):
        data += chunk
    if len(data) > limit:
        raise too_large(name, limit)
    return data


def read_bytes(path: Path | str, limit: int) -> bytearray:
    with open_binary(path) as file:
        return read_rest(file, str(path), limit)


def read_text(path: Path | str, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that it holds either its old bytes or all of the new ones."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
