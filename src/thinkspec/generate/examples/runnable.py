"""Puts new rules into a scratch folder, to run them without waiting for black or Python."""

import py_compile
import sys
from base64 import b64decode, b64encode
from functools import partial
from pathlib import Path

from ...common.cache import Cache

# A shorter module compiles faster than the cache gives it.
_LEAST_KEPT = 15_000


def write_runnable(modules: dict[str, str], folder: Path, cache: Cache) -> None:
    """`modules` holds the source of each file of the rules package, by its name."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in modules.items():
        path = folder / name
        path.write_text(source, "utf-8")
        if len(source) >= _LEAST_KEPT:
            inputs = [sys.version, name, source]
            if kept := cache.get(inputs, partial(_bytecode, path)):
                path.with_suffix(".pyc").write_bytes(b64decode(kept))
                path.unlink()


def _bytecode(path: Path) -> str:
    """A source that does not compile gives none, and its import then says why."""
    target = path.with_suffix(".pyc")
    if py_compile.compile(str(path), str(target), path.name, optimize=0, quiet=2):
        return b64encode(target.read_bytes()).decode()
    return ""
