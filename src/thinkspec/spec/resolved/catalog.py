"""The resolved form of a spec, which is also the content of `capabilities.json`."""

import re
from typing import Any

from pydantic import SerializeAsAny, TypeAdapter, ValidationInfo, field_validator

from ..attributes import model_attributes, platform_attributes
from ..formats.base import Evidence, Severity
from ..formats.fact_file import FactsFile
from ..formats.language_file import LanguageFile
from ..formats.shape_file import ShapeEntry
from .capabilities import ModelEntry, PlatformEntry, Published, record_class
from .lookups import Lookups

FORMAT_VERSION = 1


class SourceEntry(Published):
    title: str
    date: str | None = None
    url: str | None = None
    second_hand: bool = False
    """Whether the facts come from notes on the source rather than from its text."""
    note: str | None = None


class BetaEntry(Published):
    summary: str
    source: str
    refused_on: tuple[str, ...] = ()


class FieldEntry(Published):
    type: str
    values: tuple[str, ...] | str | None = None
    """The known values, or the name of the list that holds them."""
    closed: bool = False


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


class Catalog(Published, Lookups):
    """What each Claude model accepts, with the rules and sources behind it."""

    format_version: int
    version: str = "0.0.0"
    """The calendar version of the rules."""
    thinking_types: dict[str, tuple[str, ...]]
    """Each thinking type, with the fields that it takes beside `type`."""
    displays: tuple[str, ...]
    efforts: tuple[str, ...]
    """Lowest first."""
    default_api_version: str
    fields: dict[str, FieldEntry]
    """The fields that rules read: a request's, and under `item.` those of a place."""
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


def display_order(model_id: str) -> tuple[list[int], str]:
    """Sort models newest first, by the numbers in their ids."""
    numbers = [-int(number) for number in re.findall(r"[0-9]+", model_id)]
    return [*numbers, 1], model_id
