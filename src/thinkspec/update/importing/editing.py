"""Gives the new bytes of a spec file, with the line ends and the BOM that it had."""

from codecs import BOM_UTF8
from collections.abc import Callable
from pathlib import Path

from ...common.files import read_bytes, read_text
from ...common.limits import SPEC_FILE_BYTES


def text_of(path: Path) -> str:
    return (
        read_text(path, SPEC_FILE_BYTES).replace("\r\n", "\n") if path.exists() else ""
    )


def as_saved(path: Path, text: str) -> bytes:
    old = bytes(read_bytes(path, SPEC_FILE_BYTES)) if path.exists() else b""
    data = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    return BOM_UTF8 * old.startswith(BOM_UTF8) + data


def edited(path: Path, edit: Callable[[str], str]) -> bytes:
    return as_saved(path, edit(text_of(path)))
