"""Loads a spec folder and its overlays into typed files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..spelling import spelling_key
from .base import OVERLAY_SOURCE, SLUG
from .folders import UNREADABLE, Tree, read_tree
from .model_file import ModelFile
from .problems import Problems
from .rule_file import Case, Rule
from .shared_files import Api, Betas, Conflicts, Header, Platforms, Source, Sources
from .validation import validated
from .wording_file import WordingFile


@dataclass(frozen=True)
class Spec:
    """The files of a spec, each valid by itself."""

    api: Api
    sources: Sources
    betas: Betas
    platforms: Platforms
    conflicts: Conflicts
    models: dict[str, ModelFile]
    rules: dict[str, Rule]
    cases: dict[str, Case]
    wordings: dict[str, WordingFile]
    # Including those whose file or entry is not valid.
    model_ids: tuple[str, ...]
    rule_ids: tuple[str, ...]


def load_spec(folder: Path, overlays: Sequence[Path], problems: Problems) -> Spec:
    tree = read_tree(folder, overlays, problems)

    def single(name: str, kind: Any) -> Any:
        return validated(kind, tree.get(name, {}), (name,), problems)

    _drop_misnamed_changes(tree["models"], problems)
    if "spec" in tree:
        single("spec", Header)
    return Spec(
        api=single("api", Api) or Api(),
        sources={
            **(single("sources", Sources) or {}),
            OVERLAY_SOURCE: Source(title="A local overlay"),
        },
        betas=single("betas", Betas) or {},
        platforms=single("platforms", Platforms) or {},
        conflicts=single("conflicts", Conflicts) or {},
        models=dict(sorted(_entries(tree, "models", ModelFile, problems).items())),
        rules=_entries(tree, "rules", Rule, problems),
        cases=_entries(tree, "cases", Case, problems),
        wordings=_entries(tree, "wordings", WordingFile, problems),
        model_ids=tuple(sorted(tree["models"])),
        rule_ids=tuple(tree["rules"]),
    )


def _drop_misnamed_changes(models: Tree, problems: Problems) -> None:
    """A file without a name is meant to change a model, under that model's undated id."""
    nameless = [
        key
        for key, each in models.items()
        if isinstance(each, dict) and "name" not in each
    ]
    ids = {spelling_key(key): key for key in models if key not in nameless}
    for key in nameless:
        if meant := ids.get(spelling_key(key)) or ids.get(
            spelling_key(f"claude-{key}")
        ):
            problems.at(
                ("models", key), f"to change {meant}, call this file {meant}.yaml"
            )
            del models[key]


def _entries(tree: Tree, name: str, kind: Any, problems: Problems) -> dict[str, Any]:
    entries = {}
    for key, value in tree[name].items():
        if value is UNREADABLE:
            continue
        if name == "models" and not re.fullmatch(SLUG, key):
            message = (
                f"the file's name {key!r} is not an id: lower-case words and hyphens"
            )
            problems.at((name, key), message)
        if entry := validated(kind, value, (name, key), problems):
            entries[key] = entry
    return entries
