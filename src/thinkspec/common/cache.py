"""Keeps results on disk, by the content that they were made from.

An entry that is missing, damaged or cannot be written only costs time.
"""

import gzip
import hashlib
import json
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar, cast

from platformdirs import user_cache_path

from . import bundled

T = TypeVar("T")
MOST_BYTES = 200 * 1024 * 1024
# The libraries that decide the bytes of the output.
_LIBRARIES = ("black", "datamodel-code-generator", "jinja2", "pydantic", "ruamel.yaml")


class Cache:
    """Holds JSON values in a folder that only its owner can read.

    Without a folder, it lasts as long as the object does.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._texts: dict[str, bytes] = {}

    @classmethod
    def of_the_user(cls) -> "Cache":
        home = os.environ.get("XDG_CACHE_HOME")
        return cls(Path(home, "thinkspec") if home else user_cache_path("thinkspec"))

    def get(self, inputs: Iterable[str | bytes], make: Callable[[], T]) -> T:
        """Return what `make` gave for the same inputs, calling it if nothing is kept."""
        key = digest(inputs)
        text = self._texts.get(key) or self._read(key) or self._keep(key, make())
        # Read back, so that a fresh result is exactly what a kept one would be.
        return cast(T, json.loads(text))

    def find(self, inputs: Iterable[str | bytes]) -> Any:
        """Return what was last `put` under these inputs, or None."""
        return json.loads(self._read(digest(inputs)) or "null")

    def put(self, inputs: Iterable[str | bytes], value: object) -> None:
        self._keep(digest(inputs), value)

    def prune(self) -> None:
        """Delete the entries that were used longest ago, down to the limit."""
        with suppress(OSError):
            paths = list(self._folder.iterdir()) if self._folder else []
            entries = [(path.stat(), path) for path in paths]
            total = 0
            for status, path in sorted(entries, key=lambda each: -each[0].st_mtime):
                if (total := total + status.st_size) > MOST_BYTES:
                    path.unlink()

    def _keep(self, key: str, value: object) -> bytes:
        text = self._texts[key] = json.dumps(value, default=repr).encode()
        if self._folder:
            # A reader that meets half an entry takes it for a damaged one.
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                self._folder.chmod(0o700)
                data = gzip.compress(key.encode() + text, 1, mtime=0)
                (self._folder / key).write_bytes(data)
        return text

    def _read(self, key: str) -> bytes:
        """gzip's checksum shows damage, and the key inside shows a file in the wrong place."""
        if self._folder is None:
            return b""
        try:
            data = gzip.decompress((self._folder / key).read_bytes())
        except (OSError, EOFError, zlib.error):
            return b""
        with suppress(OSError):
            os.utime(self._folder / key)
        return data[len(key) :] if data.startswith(key.encode()) else b""


def digest(inputs: Iterable[Any]) -> str:
    summed = hashlib.sha256()
    for each in inputs:
        data = (
            each
            if isinstance(each, bytes)
            else str(each).encode("utf-8", "surrogatepass")
        )
        summed.update(b"%d:" % len(data) + data)
    return summed.hexdigest()


@cache
def library_version(name: str) -> str:
    return f"{name} {version(name)}"


@cache
def tool_version() -> str:
    """Digest the generator itself, so that no edit to it meets an older result."""
    roots = {bundled.PACKAGE: "*.py", bundled.TEMPLATES: "*.j2", bundled.RUNTIME: "*.*"}
    files = [
        each
        for root, pattern in roots.items()
        for path in sorted(root.rglob(pattern))
        if "__pycache__" not in path.parts and path.is_file()
        for each in (path.relative_to(root), path.read_bytes())
    ]
    return digest([sys.version, *map(library_version, _LIBRARIES), *files])
