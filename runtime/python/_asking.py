"""What a framework asks before it has a request: which models, which id, which fields."""

from __future__ import annotations

import re
from typing import Any

from ._api import EFFORT_BUDGETS, NEWEST_FIRST, PINNED, PLATFORMS
from ._call import Call
from ._capabilities import Capabilities
from ._functions import region_of
from ._lookup import capabilities, unknown_argument
from ._rules import RULES
from ._validate import run_rules

_FIELDS = ("thinking", "output_config")
_MOST_REPAIRS = 8


def list_models(
    platform: str | None = None, include_retired: bool = False
) -> tuple[Capabilities, ...]:
    """Return the models, newest first; with a platform, those offered there, with its facts."""
    models = (capabilities(each, platform) for each in NEWEST_FIRST)
    return tuple(
        each
        for each in models
        if (platform is None or platform in each.ids)
        and (include_retired or getattr(each, "lifecycle", None) != "retired")
    )


def model_id(
    model: str, platform: str = "claude_api", region: str | None = None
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
    model: str, level: str, *, max_tokens: int, platform: str | None = None
) -> dict[str, Any]:
    """Return the `thinking` and `output_config` nearest to a level that the model accepts.

    `level` is "none" or an effort level. The wish is mended by the repairs that `adapt` uses.
    """
    if level != "none" and level not in EFFORT_BUDGETS:
        raise unknown_argument("level", level, ("none", *EFFORT_BUDGETS))
    if type(max_tokens) is not int or max_tokens < 0:
        raise ValueError("max_tokens must be a whole number of 0 or more")
    facts = capabilities(model, platform)
    platform = facts.on_platform or "claude_api"
    rest = {
        "model": facts.id,
        "max_tokens": max_tokens,
        "messages": [{"role": "user", "content": "Hi"}],
    }
    fields: dict[str, Any] = {"thinking": {"type": "disabled"}}
    if level != "none":
        fields = {
            "thinking": {"type": "adaptive"},
            "output_config": {"effort": str(level)},
        }
    for _ in range(_MOST_REPAIRS):
        run_rules(call := Call(rest | fields, platform=platform))
        faults = [each for each in call.findings if each.path.startswith(_FIELDS)]
        faults = [
            each
            for each in faults
            if RULES[each.rule][0] == "error" or each.rule == "fact-not-documented"
        ]
        if not faults:
            return fields
        # Thinking comes first, since its repair reads the effort.
        _repair(fields, call, max(faults, key=lambda each: each.path))
    return {}


def _repair(fields: dict[str, Any], call: Call, fault: Any) -> None:
    """Take the first repair that leaves the rest of the request alone, or else drop the field."""
    from ._repairs import REPAIRS

    edits: dict[str, Any] = {fault.path.partition(".")[0]: None}
    for repair in (
        REPAIRS[fault.rule](call, fault.path) if fault.rule in REPAIRS else ()
    ):
        if all(path.startswith(_FIELDS) for path in (*repair.values, *repair.removals)):
            edits = repair.values | dict.fromkeys(repair.removals)
            break
    for path, value in edits.items():
        name, _, key = path.partition(".")
        whole = fields.get(name, {}) | {key: value} if key else value or {}
        fields[name] = {key: each for key, each in whole.items() if each is not None}
        if not fields[name]:
            del fields[name]
