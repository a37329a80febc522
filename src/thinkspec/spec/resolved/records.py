"""Resolves a model's file into its record, and into what differs on each platform.

On a platform, a fact is the model's own, then what the platform lacks for every model, then
the model's entry for that platform.
"""

from dataclasses import dataclass, field
from typing import Any

from ..attributes import DISPUTED, NOT_DOCUMENTED, name_of
from ..formats.fact_file import FactsFile
from ..formats.model_file import ModelFile, Section
from ..formats.shared_files import Api
from ..loading.load import Spec, family_of
from .facts import attributes_of


@dataclass
class _Stated:
    """A model's facts by their paths in its file."""

    values: dict[str, Any] = field(default_factory=dict)
    disputed: set[str] = field(default_factory=set)
    # Of the facts that a platform has changed.
    sources: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def put(
        self, path: str, value: Any, source: list[str], is_disputed: bool = False
    ) -> None:
        if (value, is_disputed) != (self.values.get(path), path in self.disputed):
            self.sources[path] = tuple(source)
        self.values[path] = value
        (self.disputed.add if is_disputed else self.disputed.discard)(path)


def model_record(model_id: str, spec: Spec) -> dict[str, Any]:
    model = spec.models[model_id]
    overall = _as_a_whole(model)
    if unread := {
        name: "none"
        for name, each in spec.models.items()
        if each.reads and model_id in each.reads.unread_by
    }:
        undocumented: dict[str, Any] = {
            "reads.member_of": None,
            "reads.groups": [],
            "reads.others": NOT_DOCUMENTED,
        }
        overall.values = undocumented | overall.values
        overall.values["reads.models"] = unread | overall.values.get("reads.models", {})
    facts, by_platform = _attributes(overall, spec), {}
    for platform in spec.platforms:
        stated = _Stated(dict(overall.values), set(overall.disputed))
        _apply_platform(stated, platform, spec)
        for name, section in model.sections().items():
            if entry := section.by_platform.get(platform):
                source = (
                    entry.source
                    if "source" in entry.model_fields_set
                    else section.source
                )
                _apply_entry(stated, name, entry, source, spec.facts)
        own = _attributes(stated, spec).items()
        if changed := {name: value for name, value in own if value != facts.get(name)}:
            by_platform[platform] = {"facts": changed, "sources": stated.sources}
    return facts | {
        "id": model_id,
        "name": model.name,
        "family": family_of(model_id),
        "aliases": tuple(dict.fromkeys(model.aliases)),
        "sources": {
            name: tuple(each.source) for name, each in model.sections().items()
        },
        "by_platform": by_platform,
    }


def _as_a_whole(model: ModelFile) -> _Stated:
    stated = _Stated()
    for name, section in model.sections().items():
        stated.values |= {f"{name}.{key}": value for key, value in section}
        stated.disputed |= {f"{name}.{key}" for key in section.disputed_keys}
    return stated


def _apply_platform(stated: _Stated, name: str, spec: Spec) -> None:
    platform = spec.platforms[name]
    features = dict(dict(platform)["features"])
    for key, entry in spec.facts.platforms.items():
        for path, value in entry.without.items() if features[key] is False else ():
            if isinstance(value, dict):
                value = value.get(own := stated.values.get(path), own)
            stated.put(path, value, platform.source)
        if entry.adds_to and (members := features[key]):
            if entry.adds_to.endswith(f".{DISPUTED}"):
                taken = stated.values.get(_rivals(entry.adds_to, spec.facts)[0]) or ()
                members = [each for each in members if each in taken]
            _move(stated, members, entry.adds_to, platform.source, spec.facts)


def _apply_entry(
    stated: _Stated, name: str, entry: Section, source: list[str], facts: FactsFile
) -> None:
    for key, value in entry:
        path = f"{name}.{key}"
        if key == "source" or key not in entry.model_fields_set:
            continue
        if value is not None and _rivals(path, facts):
            _move(stated, value, path, source, facts)
            continue
        if isinstance(value, dict):
            value = (stated.values.get(path) or {}) | value
        stated.put(path, value, source, key in entry.disputed_keys)


def _rivals(path: str, facts: FactsFile) -> list[str]:
    """List the sets, the accepted one first, that share no member with this one."""
    if not (entry := facts.models.get(path)):
        return []
    accepted = entry.opposite or name_of(path, entry)
    rivals = [
        key
        for key, each in facts.models.items()
        if key != path
        if accepted in (each.opposite, name_of(key, each))
    ]
    return sorted(rivals, key=lambda key: bool(facts.models[key].opposite))


def _move(
    stated: _Stated, members: list[str], path: str, source: list[str], facts: FactsFile
) -> None:
    held = stated.values.get(path) or []
    stated.put(path, list(dict.fromkeys([*held, *members])), source)
    for rival in _rivals(path, facts):
        if held := stated.values.get(rival):
            stated.put(rival, [each for each in held if each not in members], source)


def _attributes(stated: _Stated, spec: Spec) -> dict[str, Any]:
    values, api = stated.values, spec.api
    facts = {
        name_of(path, entry): values[path]
        for path, entry in spec.facts.models.items()
        if entry.type and path in values
    }
    facts |= _ids(values.get("ids.platforms", {})) | _thinking(values, api)
    levels, ceiling = values.get("effort.levels"), values.get("output.batch_max_tokens")
    accounts = values.get("binding.prefix_check")
    facts |= {
        "effort_levels": levels and [each for each in api.efforts if each in levels],
        "has_batch_ceiling": ceiling and ceiling != "none",
        "batch_max_output_tokens": None if ceiling == "none" else ceiling,
        "prefix_check": accounts and accounts != "none",
        "prefix_check_all_accounts": accounts and accounts == "all_accounts",
    }
    if "reads.others" in values:
        facts |= _reads(values)
    disputed = set(stated.disputed)
    if any(
        each.support == DISPUTED
        for each in (values.get("thinking.types") or {}).values()
    ):
        disputed.add("thinking.types")
    facts["disputed_facts"] = sorted(
        name for path in disputed for name in attributes_of(spec.facts, path)
    )
    return facts


def _ids(platforms: dict[str, Any]) -> dict[str, Any]:
    listed = platforms.items()
    return {
        "ids": {name: each for name, each in listed if isinstance(each, list)},
        "unlisted_platforms": [name for name, each in listed if each == "not_listed"],
    }


def _thinking(values: dict[str, Any], api: Api) -> dict[str, Any]:
    default = api.thinking_types.get(values.get("thinking.default") or "")
    types: Any = values.get("thinking.types")

    def having(*support: str) -> list[str]:
        return [
            name
            for name in (api.thinking_types if types is not None else ())
            if (types[name].support if name in types else "rejected") in support
        ]

    accepted = having("accepted", "deprecated")
    return {
        "thinks_by_default": default.thinks if default else None,
        "thinking_types": None if types is None else accepted,
        "deprecated_thinking_types": having("deprecated"),
        "rejected_thinking_types": having("rejected"),
        "all_thinking_types_documented": types is not None
        and values.get("thinking.other_types") != NOT_DOCUMENTED
        and not having(NOT_DOCUMENTED, DISPUTED),
        "effort_caps": {
            name: cap for name in accepted if (cap := types[name].max_effort)
        },
        "effort_locked_types": [name for name in accepted if types[name].effort_locked],
    }


def _reads(values: dict[str, Any]) -> dict[str, Any]:
    answers = {"all": True, "none": False, NOT_DOCUMENTED: None, DISPUTED: None}
    groups, others = values["reads.groups"], values["reads.others"]
    return {
        "group": values["reads.member_of"],
        "reads_groups": groups,
        "reads_models": {
            writer: where if isinstance(where, list) else answers[where]
            for writer, where in values["reads.models"].items()
        },
        "reads_others": answers[others],
        # A draft that knows only some of what its model reads says nothing of its readers.
        "readers_documented": others == "none" or bool(groups),
    }
