"""Loads a spec folder and its overlays into typed files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ...common.cache import Cache
from ..attributes import model_attributes, name_of, platform_attributes
from ..formats.base import OVERLAY_SOURCE, SLUG, Word
from ..formats.changes_file import Changes
from ..formats.fact_file import FactEntry, FactsFile, is_usable_name
from ..formats.language_file import LanguageFile
from ..formats.model_file import (
    DERIVED_KEYS,
    ModelFile,
    model_file_class,
    platform_class,
)
from ..formats.probe_file import ProbesFile
from ..formats.rule_file import Case, Rule
from ..formats.shape_file import ConverseFile, PlacesFile, Shapes
from ..formats.shared_files import (
    Api,
    Betas,
    Conflicts,
    Edits,
    ErrorsFile,
    Header,
    Platforms,
    Sets,
    Source,
    Sources,
    Tools,
    ToolVersion,
)
from ..formats.wording_file import WordingFile
from ..migrations.format_1 import add_to_shapes, allow_for_converse
from ..problems import Problems
from ..spelling import spelling_key
from .folders import UNREADABLE, Tree, read_tree
from .shapes import Shape, add_thinking_types, resolve_shapes
from .validation import validated
from .versions import Version


@dataclass(frozen=True)
class Spec:
    """The files of a spec, each valid by itself."""

    version: Version
    api: Api
    sources: Sources
    betas: Betas
    platforms: Platforms
    conflicts: Conflicts
    models: dict[str, ModelFile]
    rules: dict[str, Rule]
    cases: dict[str, Case]
    wordings: dict[str, WordingFile]
    languages: dict[str, LanguageFile]
    # Including those whose file or entry is not valid.
    model_ids: tuple[str, ...]
    rule_ids: tuple[str, ...]
    facts: FactsFile
    shapes: dict[str, Shape]
    places: PlacesFile
    converse: ConverseFile
    errors: ErrorsFile
    probes: ProbesFile
    edits: Edits
    changes: Changes
    sets: Sets
    tools: Tools
    # The thinking types, displays, efforts and platforms.
    lists: dict[str, tuple[str, ...]]
    # The parts that come from the bundled spec, and the rules and cases of older folders.
    borrowed: list[str]
    of_format_1: set[tuple[str, str]]
    # The models, rules and cases that an overlay adds or changes.
    overlaid: set[tuple[str, str]]

    def overlaid_of(self, kind: str) -> list[str]:
        return sorted(name for each, name in self.overlaid if each == kind)

    def values_of(self, values: Sequence[str] | str | None) -> tuple[str, ...] | None:
        """Return the values of a fact, given as they are or by the name of their list."""
        if not isinstance(values, str):
            return None if values is None else tuple(values)
        return self.vocabularies.get(values)

    @cached_property
    def vocabularies(self) -> dict[str, tuple[str, ...]]:
        """The lists that can be named as a fact's values."""
        return {
            **self.lists,
            "models": self.model_ids,
            "families": tuple(sorted(set(map(family_of, self.model_ids)))),
            **{name: tuple(shape.variants) for name, shape in self.shapes.items()},
        }


def family_of(model_id: str) -> str:
    words = [
        word for word in model_id.split("-") if word.isalpha() and word != "claude"
    ]
    return words[0] if words else ""


def load_spec(
    folder: Path,
    overlays: Sequence[Path],
    problems: Problems,
    cache: Cache | None = None,
) -> Spec:
    tree = read_tree(folder, overlays, problems, cache or Cache.of_the_user())

    def single(name: str, kind: Any) -> Any:
        return validated(kind, tree.get(name, {}), (name,), problems)

    _drop_misnamed_changes(tree["models"], problems)
    if "spec" in tree:
        single("spec", Header)
    api, facts = single("api", Api) or Api(), single("facts", FactsFile) or FactsFile()
    _drop_unusable_facts(facts, problems)
    platforms = single("platforms", dict[Word, platform_class(facts)]) or {}  # type: ignore[misc]
    names = ("thinking_types", "displays", "efforts")
    lists = {name: tuple(getattr(api, name)) for name in names}
    lists["platforms"] = tuple(platforms)
    if single("shapes", Shapes):
        add_thinking_types(tree["shapes"], api)
        add_to_shapes(tree["shapes"], api)
    allow_for_converse(tree["rules"])
    models = _entries(tree, "models", model_file_class(facts), problems)
    return Spec(
        version=tree["version"],
        api=api,
        sources={
            **(single("sources", Sources) or {}),
            OVERLAY_SOURCE: Source(title="A local overlay"),
        },
        betas=single("betas", Betas) or {},
        platforms=platforms,
        conflicts=single("conflicts", Conflicts) or {},
        models=dict(sorted(models.items())),
        rules=_entries(tree, "rules", Rule, problems),
        cases=_entries(tree, "cases", Case, problems),
        wordings=_entries(tree, "wordings", WordingFile, problems),
        languages=_entries(tree, "languages", LanguageFile, problems),
        model_ids=tuple(sorted(tree["models"])),
        rule_ids=tuple(tree["rules"]),
        facts=facts,
        shapes=resolve_shapes(single("shapes", Shapes) or {}, lists, problems),
        places=single("places", PlacesFile) or PlacesFile(),
        converse=single("converse", ConverseFile) or ConverseFile(),
        errors=single("errors", ErrorsFile) or ErrorsFile(),
        probes=single("probes", ProbesFile) or ProbesFile(),
        edits=single("edits", Edits) or {},
        changes=single("changes", Changes) or {},
        sets=single("sets", Sets) or {},
        tools=_entries(tree, "tools", ToolVersion, problems),
        lists=lists,
        overlaid=tree["overlaid"],
        borrowed=tree["borrowed"],
        of_format_1=tree["of_format_1"],
    )


def _drop_unusable_facts(facts: FactsFile, problems: Problems) -> None:
    """A fact becomes an attribute, so its name must be free."""
    for owner, attributes in ("models", model_attributes), (
        "platforms",
        platform_attributes,
    ):
        taken = {each.name for each in attributes(FactsFile())}
        entries: dict[str, FactEntry] = getattr(facts, owner)
        for key, entry in list(entries.items()):
            name = name_of(key, entry)
            if not entry.type:
                problem = "" if key in DERIVED_KEYS else "this fact needs a type"
            elif (
                name in taken
                or key in DERIVED_KEYS
                or key.startswith(("name.", "aliases."))
            ):
                problem = f"the name {name!r} is taken"
            else:
                usable = all(map(is_usable_name, (name, *key.split("."))))
                problem = "" if usable else "this name is reserved"
                taken.add(name)
            if problem:
                problems.at(("facts", owner, key), problem)
                del entries[key]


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
    for key, value in tree.get(name, {}).items():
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
