"""What a framework asks before it has a request: which models, which id, which fields."""

from __future__ import annotations

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Literal, TypedDict

from ._api import (
    EFFORT_BUDGETS,
    MIN_BUDGET,
    NEW_CLAUDE,
    NEWEST_FIRST,
    PINNED,
    PLATFORMS,
    THINKING_BUDGETED,
    THINKING_OFF,
    THINKING_ON,
)
from ._capabilities import Capabilities, ModelFacts
from ._catalog import MODELS
from ._enums import EffortValue, PlatformValue
from ._functions import region_of
from ._later import later
from ._lookup import UNKNOWN, find_loosely, on_platform, unknown_argument
from ._repairing import nearest
from ._spelling import is_spellable, undecorated


class ThinkingFields(TypedDict, total=False):
    """Fields of a request. Naming the keys lets a client's `create(**fields)` keep its types."""

    thinking: Any
    output_config: Any


def capabilities(
    model: str, platform: PlatformValue | None = None, *, assume: bool = False
) -> Capabilities:
    """Return what a model accepts; with a platform, each fact as it holds there.

    With no platform, a cloud's id implies its own. A model that the spec lacks raises
    `LookupError`. With `assume`, a new Claude model instead gets what all the latest ones accept.
    """
    return _record_of(model, platform, assume)


# A type checker sees no argument types through the cache, so it stands behind the public name.
@lru_cache(maxsize=1024)
def _record_of(model: str, platform: str | None, assume: bool) -> Capabilities:
    found = find_loosely(model)
    where = _platform_meant(platform, model, found)
    facts = vars(on_platform(found, where) if where else found) | {"on_platform": where}
    if found is UNKNOWN:
        name = undecorated(model) if is_spellable(model) else ""
        if not (assume and re.search(NEW_CLAUDE, name)):
            near = ", ".join(get_close_matches(model[-100:].lower(), MODELS, 5, 0))
            raise LookupError(f"unknown model {model!r}; the nearest are {near}")
        words = ["claude", *re.findall("[a-z]+|[0-9]+", name.removeprefix("claude"))]
        family = next(filter(str.isalpha, words[1:]), "")
        facts |= {"id": "-".join(words), "name": str(model), "family": family}
    if assume:
        changes = later.assumed.ASSUMED.get(found.id, {})
        facts |= changes.get("", {}) | changes.get(where, {})
    return Capabilities(**facts)


def _platform_meant(given: str | None, name: str, model: ModelFacts) -> str | None:
    """Return the platform given, or else the one that a cloud's id implies."""
    if given is not None:
        if given not in PLATFORMS:
            raise unknown_argument("platform", given, tuple(PLATFORMS))
        return str(given)
    name = name.lower()
    alike = [
        each
        for each, facts in PLATFORMS.items()
        if any(mark in name for mark in facts.id_marks)
    ]
    # Of platforms whose ids look alike, prefer one that takes the id as it stands.
    for each in alike:
        needs_prefix = PLATFORMS[each].usual_profile and model.needs_bedrock_profile
        if name in model.ids.get(each, ()) and not needs_prefix:
            return each
    return alike[0] if alike else None


def can_read(
    reader: str, writer: str, platform: PlatformValue | None = None
) -> bool | None:
    """Say whether one model reads another's thinking; None if it is not documented.

    With no platform, it is the one that the reader's id implies, or else the Claude API.
    """
    reading, writing = find_loosely(reader), find_loosely(writer)
    where = _platform_meant(platform, reader, reading) or "claude_api"
    if reading is UNKNOWN or writing is UNKNOWN:
        return None
    answer = later.reads.READS[reading.id].get(writing.id, False)
    reads: bool | None = answer[where] if isinstance(answer, dict) else answer
    return reads


def list_models(
    platform: PlatformValue | None = None, include_retired: bool = False
) -> tuple[Capabilities, ...]:
    """Return the models, newest first; with a platform, those offered there, with its facts."""
    models = (capabilities(each, platform) for each in NEWEST_FIRST)
    return tuple(
        each
        for each in models
        if (platform is None or platform in each.ids)
        and (include_retired or not _is_retired(each))
    )


def _is_retired(facts: Capabilities) -> bool:
    """Go by the platform's own status, and by Anthropic's where that is not documented."""
    overall = getattr(MODELS[facts.id], "lifecycle", None)
    return (getattr(facts, "lifecycle", None) or overall) == "retired"


def model_id(
    model: str, platform: PlatformValue = "claude_api", region: str | None = None
) -> str:
    """Return the id to send. `region` is the prefix of a Bedrock profile, such as "eu".

    A region, an ARN or a date in `model` is kept. `LookupError` says that it cannot be, or that
    the model is not known to be offered there.
    """
    facts, given = capabilities(model, platform), str(model).strip()
    usual = PLATFORMS[platform].usual_profile
    if usual and not region and given.lower().startswith("arn:"):
        return given
    if platform not in facts.ids:
        raise LookupError(f"no id of {facts.name} on {platform} is documented")
    name = _pinned_id(given, facts, platform)
    if region and not usual:
        raise ValueError(f"an id on {platform} has no region prefix")
    profiles = facts.bedrock_profiles
    # An id that has a prefix keeps it, since that says where the data may go.
    region = region or (usual and region_of(str(model)))
    known = (
        {each for other in list_models() for each in other.bedrock_profiles or ()}
        if region
        else ()
    )
    if region and not profiles and region not in known:
        raise LookupError(f"{region} is no prefix of a profile, as {usual} is")
    if region and profiles and region not in profiles:
        raise LookupError(
            f"{facts.name} has the profiles {', '.join(profiles)}, and not {region}"
        )
    # A bare id stays in its region, so it is changed only if it is known not to work.
    needs_one = facts.needs_bedrock_profile or (
        facts.needs_bedrock_profile is None and given != name
    )
    if usual and (region or needs_one):
        return f"{region or (profiles or (usual,))[0]}.{name}"
    return name


def _pinned_id(given: str, facts: Capabilities, platform: str) -> str:
    """Return the platform's id for the snapshot that a name's date and revision stand for."""
    pins = [
        each.replace("-", "")
        for each in re.findall(PINNED, given.lower().rpartition("/")[2])
    ]

    def has_pins(name: str) -> bool:
        return all(each in name for each in pins)

    if not any(has_pins(each) for ids in facts.ids.values() for each in ids):
        raise LookupError(
            f"{given} names a snapshot of {facts.name} that is not documented"
        )
    dated = (
        each
        for each in facts.ids[platform]
        if all(pin in each for pin in pins if pin.isdigit())
    )
    return next(dated, facts.ids[platform][0])


def thinking_fields(
    model: str,
    level: EffortValue | Literal["none"],
    *,
    max_tokens: int,
    platform: PlatformValue | None = None,
    assume: bool = False,
) -> ThinkingFields:
    """Return the `thinking` and `output_config` nearest to a level that the model accepts.

    `level` is "none" or an effort level. `assume` is that of `capabilities`.
    """
    if level != "none" and level not in EFFORT_BUDGETS:
        raise unknown_argument("level", level, ("none", *EFFORT_BUDGETS))
    if type(max_tokens) is not int or max_tokens < 0:
        raise ValueError("max_tokens must be a whole number of 0 or more")
    facts = capabilities(model, platform, assume=assume)
    return fields_for(
        capabilities(model, facts.on_platform or "claude_api", assume=assume),
        str(level),
        max_tokens,
    )


def fields_for(facts: Capabilities, level: str, max_tokens: int) -> ThinkingFields:
    types, ranks = facts.thinking_types or (), list(EFFORT_BUDGETS)
    on = [each for each in THINKING_ON if each in types]
    off = [each for each in THINKING_OFF if each in types]
    free = [each for each in on if each not in THINKING_BUDGETED]
    wanted: str | None = level
    if level == "none":
        usable = off or (free if facts.thinks_by_default is not False else [])
        # A model that cannot stop thinking gets its lowest effort.
        wanted = ranks[0] if usable and not off else None
    else:
        usable = free or (on if max_tokens > MIN_BUDGET else [])
    fields: ThinkingFields = {"thinking": {"type": usable[0]}} if usable else {}
    levels: tuple[str, ...] = facts.effort_levels or ()
    if cap := usable and facts.effort_caps.get(usable[0]):
        levels = tuple(each for each in levels if ranks.index(each) <= ranks.index(cap))
        wanted = wanted or (None if facts.default_effort in levels else cap)
    if usable and usable[0] in THINKING_BUDGETED:
        # Half of max_tokens at most, so that the answer has room.
        budget = min(EFFORT_BUDGETS[level], max_tokens // 2)
        fields["thinking"]["budget_tokens"] = max(MIN_BUDGET, budget)
    if wanted and levels:
        fields["output_config"] = {"effort": nearest(wanted, levels)}
    return fields
