"""Finds the facts of the version before the one that is being made."""

import subprocess
import tempfile
import zipfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from ...common.cache import Cache
from ...common.errors import InputError
from ...compiler.project import load_facts
from ...spec.loading.load import Spec
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.published import read_catalog


def as_committed(header: Path, cache: Cache) -> tuple[Spec, Catalog] | None:
    """Load the spec as git has it in the last commit that changed its version's file."""
    commit = (
        _git(header.parent, "log", "-1", "--format=%H", "--", header.name)
        .decode()
        .strip()
    )
    if not (
        archive := commit and _git(header.parent, "archive", "--format=zip", commit)
    ):
        return None
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(archive)).extractall(folder)
        try:
            return load_facts(Path(folder), cache=cache)
        except InputError:
            return None


def _git(folder: Path, *arguments: str) -> bytes:
    """Give nothing where there is no git, or no repository."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True)
    except OSError:
        return b""
    return b"" if done.returncode else done.stdout


def as_generated(digest: str | None, folders: Iterable[Path]) -> Catalog | None:
    """Find a `capabilities.json` that was generated from the facts with this digest."""
    for folder in folders:
        try:
            catalog = read_catalog(folder / "capabilities.json")
        except InputError:
            continue
        if digest and catalog.digest == digest:
            return catalog
    return None
