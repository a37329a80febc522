"""The resolved form of a spec, which is also the content of `capabilities.json`."""

import re
from functools import cached_property
from typing import Any

from pydantic import SerializeAsAny, TypeAdapter, ValidationInfo, field_validator

from ..attributes import model_attributes, platform_attributes
from ..formats.base import Evidence, Severity
from ..formats.fact_file import FactsFile
from ..formats.language_file import LanguageFile
from ..formats.shape_file import ShapeEntry
from ..formats.shared_files import DisplayEntry, EditEntry
from ..loading.sets import THINKING_ON
from ..spelling import spelling_key
from .capabilities import ModelEntry, PlatformEntry, Published, record_class

FORMAT_VERSION = 1
VENDORS_API = "claude_api"


class SourceEntry(Published):
    title: str
    date: str | None = None
    url: str | None = None
    second_hand: bool = False
    """Whether the facts come from notes on the source rather than from its text."""
    note: str | None = None
    cited_for: tuple[str, ...] = ()
    """The only facts, or sections, for which a table cites it beside other sources."""


class BetaEntry(Published):
    summary: str
    source: str
    refused_on: tuple[str, ...] = ()


class RuleEntry(Published):
    severity: Severity
    summary: str
    runs_on: str
    """`request`, the fields or kind of place that it runs on, `batch` or `ledger`."""
    condition: str | None = None
    message: str
    fix: str
    source: str
    evidence: Evidence | None = None
    """For an error: whether the refusal is on record, is stated by a source, or follows from one."""
    also_count_tokens: bool = False
    refused_when: str | None = None
    repairable: bool = False
    reads_facts: tuple[str, ...] = ()
    """The attributes of a model that its condition reads."""


class ClaimEntry(Published):
    source: str
    claim: str
    value: Any = None


class ConflictEntry(Published):
    subject: str
    models: tuple[str, ...] = ()
    fact: str | None = None
    kept: ClaimEntry
    lost: ClaimEntry
    reason: str | None = None


class Catalog(Published):
    """What each Claude model accepts, with the rules and sources behind it."""

    format_version: int
    version: str = "0.0.0"
    """The calendar version of the rules."""
    digest: str | None = None
    """That of the facts and rules."""
    thinking_types: dict[str, tuple[str, ...]]
    """Each thinking type, with the fields that it takes beside `type`."""
    displays: tuple[str, ...]
    blocks: dict[str, DisplayEntry] = {}
    """What each display value puts in each kind of thinking block."""
    edits: dict[str, EditEntry] = {}
    """What each change to a conversation does to the thinking after it."""
    efforts: tuple[str, ...]
    """Lowest first."""
    default_api_version: str
    limits: dict[str, int | float]
    terms: dict[str, str]
    """Named conditions that rules share."""
    sets: dict[str, tuple[str, ...]] = {}
    """The lists that conditions name as `set.<name>`."""
    languages: dict[str, LanguageFile] = {}
    facts: FactsFile
    """The declaration of each fact of a model or a platform."""
    shapes: dict[str, ShapeEntry] = {}
    platforms: dict[str, SerializeAsAny[PlatformEntry]]
    betas: dict[str, BetaEntry]
    models: dict[str, SerializeAsAny[ModelEntry]]
    rules: dict[str, RuleEntry]
    conflicts: dict[str, ConflictEntry]
    sources: dict[str, SourceEntry]

    @field_validator("models", "platforms", mode="before")
    @classmethod
    def _with_declared_facts(cls, records: Any, info: ValidationInfo) -> Any:
        facts = info.data.get("facts", FactsFile())
        kind: Any = record_class(ModelEntry, model_attributes(facts))
        if info.field_name == "platforms":
            kind = record_class(PlatformEntry, platform_attributes(facts))
        return TypeAdapter(dict[str, kind]).validate_python(records)

    @cached_property
    def worded(self) -> dict[str, object]:
        """Where `Words` keeps itself, for each language."""
        return {}

    @cached_property
    def facts_date(self) -> str:
        """The day of the latest source or release, which stands in for a clock."""
        released = (getattr(each, "released_on", None) for each in self.models.values())
        return max(
            filter(None, (*released, *(each.date for each in self.sources.values()))),
            default="",
        )

    def model_on(self, model_id: str, platform: str | None) -> ModelEntry:
        """Return a model's record with each fact as it holds on a platform."""
        model = self.models[model_id]
        if platform is None:
            return model
        if (model_id, platform) not in self._resolved:
            facts: dict[str, Any] = {"on_platform": platform}
            if own := model.by_platform.get(platform):
                facts |= own.facts
                facts["sources"] = model.sources | own.sources
            self._resolved[model_id, platform] = model.with_facts(facts)
        return self._resolved[model_id, platform]

    @cached_property
    def _resolved(self) -> dict[tuple[str, str], ModelEntry]:
        return {}

    def ids_to_send(self, model_id: str, platform: str) -> list[str]:
        """Give the ids as a request needs them: on Bedrock, mostly behind a region's prefix."""
        model, usual = self.models[model_id], self.platforms[platform].usual_profile
        needs_one = usual and model.needs_bedrock_profile is not False
        prefix = f"{(model.bedrock_profiles or (usual,))[0]}." if needs_one else ""
        return [prefix + each for each in model.ids.get(platform, ())]

    def sources_of(
        self, model_id: str, path: str, platform: str | None
    ) -> tuple[str, ...]:
        model = self.models[model_id]
        there = model.by_platform.get(platform or "")
        own = (
            ids
            for fact, ids in (there.sources.items() if there else ())
            if f"{path}.".startswith(f"{fact}.")
        )
        section = model.sources.get(path.partition(".")[0], ())
        return self.cited_for(path, next(own, section))

    def cited_for(self, path: str, ids: tuple[str, ...]) -> tuple[str, ...]:
        """Of a section's sources, leave out those that are about other facts."""

        def is_about_it(source: SourceEntry | None) -> bool:
            starts = source.cited_for if source else ()
            return not starts or f"{path}.".startswith(tuple(f"{s}." for s in starts))

        return tuple(each for each in ids if is_about_it(self.sources.get(each))) or ids

    def status_of(self, model_id: str, platform: str | None = None) -> str | None:
        """Give the platform's own status of a model, or Anthropic's if that is not documented."""
        records = self.model_on(model_id, platform), self.models[model_id]
        statuses = (getattr(each, "lifecycle", None) for each in records)
        return next(filter(None, statuses), None)

    def is_retired(self, model_id: str, platform: str | None = None) -> bool:
        return self.status_of(model_id, platform) == "retired"

    def home_of(self, model_id: str) -> str | None:
        """Give the platform whose facts stand for a model's where none is chosen."""
        is_there = (
            VENDORS_API
            in self.platforms.keys() - self.models[model_id].unlisted_platforms
        )
        return VENDORS_API if is_there else None

    def can_read(self, reader_id: str, writer_id: str, platform: str) -> bool | None:
        reader, writer = self.models[reader_id], self.models[writer_id]
        if writer_id in reader.reads_models:
            where = reader.reads_models[writer_id]
            if isinstance(where, tuple):
                return platform in where or self.platforms[platform].reads_when_unnamed
            return None if where is None else bool(where)
        if reader is writer or writer.group in reader.reads_groups:
            return True
        return reader.reads_others if writer.readers_documented else None

    @cached_property
    def spelling_keys(self) -> dict[str, str]:
        """Map the key of each id to its model, leaving out keys that two models share."""
        owners: dict[str, set[str]] = {}
        for model in self.models.values():
            for spelling in (
                model.id,
                *(each for ids in model.ids.values() for each in ids),
            ):
                owners.setdefault(spelling_key(spelling), set()).add(model.id)
        return {key: min(ids) for key, ids in owners.items() if len(ids) == 1 and key}

    @cached_property
    def exact_names(self) -> dict[str, str]:
        return {
            name: model.id
            for model in self.models.values()
            for name in (model.name, model.id, *model.aliases)
        }

    def find_model(self, name: str) -> str | None:
        """Return the id of the model that a name or any spelling stands for."""
        keys, key = self.spelling_keys, spelling_key(name[:2048])
        return self.exact_names.get(name) or keys.get(key) or keys.get(f"claude-{key}")

    @property
    def thinking_on(self) -> tuple[str, ...]:
        """The thinking types that turn up-front thinking on."""
        return self.sets[THINKING_ON]


def display_order(model_id: str) -> tuple[list[int], str]:
    """Sort models newest first, by the numbers in their ids."""
    numbers = [-int(number) for number in re.findall(r"[0-9]+", model_id)]
    return [*numbers, 1], model_id
