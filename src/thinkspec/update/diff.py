"""What changed between two catalogs, in the spec's own terms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from ..spec.attributes import DISPUTED, name_of
from ..spec.migrations.retired_facts import RETIRED
from ..spec.resolved.catalog import Catalog, RuleEntry
from ..spec.resolved.facts import IDS, TYPES, fact_sheet
from .shape_diff import shape_changes

_CEILINGS = ("output.max_tokens", "output.batch_max_tokens", "output.long_max_tokens")
_PERMISSIONS = (
    "requests.prefill",
    "requests.forced_tools",
    "sampling.temperature_with_top_p",
    "system_messages.supported",
    "message_effort.supported",
)
_OTHER_TYPES = "thinking.other_types"
# Other rules depend on these, so any new value can make one of them fire.
_SWITCHES = ("thinking.default", "effort.default", _OTHER_TYPES)
# The parts of a rule that bear on a verdict.
_DECISIVE = (
    "severity",
    "condition",
    "runs_on",
    "also_count_tokens",
    "refused_when",
)
_PREFIX_CHECKS = (None, "none", "new_accounts", "all_accounts")


@dataclass(frozen=True)
class Change:
    """`breaking` marks what can turn an accepted request into a rejected one."""

    kind: str
    subject: str
    id: str
    fact: str | None = None
    old: Any = None
    new: Any = None
    breaking: bool = False
    # For a model's fact that changed on some platforms only.
    platforms: tuple[str, ...] = ()


def diff_catalogs(old: Catalog, new: Catalog) -> list[Change]:
    changes = [*_models(old, new), *_shapes(old, new)]
    for name, before, after in _pairs(old.rules, new.rules):
        changes += _entry("rule", name, before, after, _rule_tightens(before, after))
    before, after = old.default_api_version, new.default_api_version
    if before != after:
        changes += _entry("api_version", "default", before, after, True)
    for subject in ("limit", "term", "thinking_type"):
        for name, before, after in _pairs(
            getattr(old, f"{subject}s"), getattr(new, f"{subject}s")
        ):
            loosens = (
                subject == "thinking_type"
                and after is not None
                and {*(before or ())} <= {*after}
            )
            changes += _entry(
                subject, name, before, after, before is not None and not loosens
            )
    for subject in ("display", "effort"):
        values = (
            dict.fromkeys(getattr(each, f"{subject}s"), True) for each in (old, new)
        )
        for name, before, after in _pairs(*values):
            changes += _entry(subject, name, before, after, after is None)
    for subject in ("beta", "platform", "conflict", "source"):
        for name, before, after in _pairs(
            getattr(old, f"{subject}s"), getattr(new, f"{subject}s")
        ):
            changes += _entry(subject, name, before, after, False)
    changes = [_with_platform_facts(change, new) for change in changes]
    return changes


def _with_platform_facts(change: Change, catalog: Catalog) -> Change:
    if change.subject == "platform" and change.fact in catalog.facts.platforms:
        entry = catalog.facts.platforms[change.fact]
        errors = (each for each in catalog.rules.values() if each.severity == "error")
        conditions = repr(
            [catalog.terms, *((e.condition, e.refused_when) for e in errors)]
        )
        is_decisive = (
            f"platform.{change.fact}" in conditions
            or entry.adds_to is not None
            or any(not each.startswith("lifecycle.") for each in entry.without)
        )
        loosens = change.new is None or _plainly_loosens(change.old, change.new)
        return replace(change, breaking=is_decisive and not loosens)
    return change


def _pairs(old: dict[str, Any], new: dict[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    for name in new | old:
        if _plain(old.get(name)) != _plain(new.get(name)):
            yield name, old.get(name), new.get(name)


def _plain(value: Any) -> Any:
    """Each catalog has record classes of its own, whose instances are never equal."""
    return (
        value.model_dump(exclude={"reads_facts"})
        if isinstance(value, BaseModel)
        else value
    )


def _entry(
    subject: str, name: str, old: Any, new: Any, breaking: bool
) -> Iterator[Change]:
    if old is None or new is None:
        yield Change(
            "added" if old is None else "removed", subject, name, breaking=breaking
        )
    elif isinstance(old, BaseModel):
        for fact, before, after in _pairs(
            *(
                each.model_dump(mode="json", exclude={"reads_facts"})
                for each in (old, new)
            )
        ):
            yield Change(
                "changed",
                subject,
                name,
                fact,
                before,
                after,
                breaking and fact in _DECISIVE,
            )
    else:
        yield Change("changed", subject, name, None, old, new, breaking)


def _rule_tightens(old: RuleEntry | None, new: RuleEntry | None) -> bool:
    if new is None or new.severity != "error":
        return False
    if (
        old is None
        or old.severity != "error"
        or new.also_count_tokens > old.also_count_tokens
    ):
        return True
    return any(
        getattr(old, key) != getattr(new, key)
        for key in ("condition", "runs_on", "refused_when")
    )


def _models(old: Catalog, new: Catalog) -> Iterator[Change]:
    for model_id in new.models | old.models:
        if model_id not in old.models or model_id not in new.models:
            # Requests to a model that a spec lacks are unknown, not accepted.
            yield Change(
                "added" if model_id in new.models else "removed", "model", model_id
            )
            continue
        for fact, before, after in _pairs(_sheet(old, model_id), _sheet(new, model_id)):
            breaking = can_reject(fact, before, after, new)
            yield Change("changed", "model", model_id, fact, before, after, breaking)
        yield from _on_platforms(old, new, model_id)


def _on_platforms(old: Catalog, new: Catalog, model_id: str) -> Iterator[Change]:
    """Yield the changes that the model as a whole does not show."""
    wholes = [fact_sheet(each, model_id) for each in (old, new)]
    changes: dict[str, Change] = {}
    for platform in new.platforms:
        is_offered = platform not in new.models[model_id].unlisted_platforms
        sheets = (fact_sheet(each, model_id, platform) for each in (old, new))
        for fact, before, after in _pairs(*sheets) if is_offered else ():
            if fact in RETIRED or _follows(
                before, after, *(w.get(fact) for w in wholes)
            ):
                continue
            breaking = can_reject(fact, before, after, new)
            if not (breaking or platform in new.models[model_id].ids):
                continue
            change = Change("changed", "model", model_id, fact, before, after, breaking)
            change = changes.get(key := repr(change), change)
            changes[key] = replace(change, platforms=(*change.platforms, platform))
    yield from changes.values()


def _follows(before: Any, after: Any, whole_before: Any, whole_after: Any) -> bool:
    """Say whether a platform's change is only that of the model as a whole."""
    values = before, after, whole_before, whole_after
    if all(isinstance(each, list) for each in values):
        return {*before} ^ {*after} <= {*whole_before} ^ {*whole_after}
    return bool((before, after) == (whole_before, whole_after))


def can_reject(fact: str, old: Any, new: Any, catalog: Catalog) -> bool:
    """Say whether a change of a model's fact can turn an accepted request into a rejected one."""
    if (tightens := _tightens(fact, old, new, catalog)) is not None:
        return tightens
    entry = catalog.facts.models.get(fact)
    if entry and entry.refusing:
        ranks = {value: rank for rank, value in enumerate(entry.refusing, 1)}
        return ranks.get(new, 0) > ranks.get(old, 0)
    if (
        entry
        and entry.type == "set"
        and isinstance(old, list)
        and isinstance(new, list)
    ):
        # Only a refused member that is new, or an accepted one that is gone, refuses more.
        if entry.opposite:
            return not ({*new} <= {*old} or fact.endswith(DISPUTED))
        has_opposite = any(
            e.opposite == name_of(fact, entry) for e in catalog.facts.models.values()
        )
        if has_opposite or {*old} <= {*new}:
            return False
    errors = (each for each in catalog.rules.values() if each.severity == "error")
    is_decisive = entry and any(
        name_of(fact, entry) in each.reads_facts for each in errors
    )
    return bool(is_decisive) and not _plainly_loosens(old, new)


def only_the_api_rejects(fact: str, old: Any, new: Any) -> bool:
    """Say whether a change makes the API refuse more, though no rule does for that."""
    if fact == "context.window":
        return type(old) is type(new) is int and new < old
    if fact.startswith(IDS):
        return isinstance(old, list) and new is not None and not {*old} <= {*new}
    return fact == "lifecycle.status" and new == "retired"


def _plainly_loosens(old: Any, new: Any) -> bool:
    """Facts say what a model takes, so a yes or a higher count refuses no more."""
    return new is True or (type(old) is type(new) is int and new > old) or new == []


def _shapes(old: Catalog, new: Catalog) -> Iterator[Change]:
    """Compare the shapes of a request. A file of the first release has none."""
    for name, before, after in (
        _pairs(old.shapes, new.shapes) if old.shapes and new.shapes else ()
    ):
        if before is None or after is None:
            yield from _entry("shape", name, before, after, False)
            continue
        for change in shape_changes(before, after):
            yield Change("changed", "shape", name, *change)


def _sheet(catalog: Catalog, model_id: str) -> dict[str, Any]:
    model = catalog.models[model_id]
    sources = {f"{section}.source": list(ids) for section, ids in model.sources.items()}
    return {
        "name": model.name,
        "aliases": list(model.aliases),
        **{k: v for k, v in fact_sheet(catalog, model_id).items() if k not in RETIRED},
        _OTHER_TYPES: "rejected" if model.all_thinking_types_documented else None,
        **sources,
    }


def _tightens(fact: str, old: Any, new: Any, catalog: Catalog) -> bool | None:
    """Say whether a change can refuse more; None if only a house rule could tell."""
    if new in (None, DISPUTED):
        return False
    old = None if old == DISPUTED else old
    if fact.startswith(TYPES):
        return _reach(new, catalog) < _reach(old, catalog)
    if fact in _CEILINGS:
        return old is None or (0 if new == "none" else new) < (
            0 if old == "none" else old
        )
    if fact in _PERMISSIONS:
        # A documented prefill is refused while thinking is on.
        return new is False or (old is None and fact == "requests.prefill")
    if fact == "thinking.effort_locked":
        return not set(new) <= set(old or ())
    if fact == "effort.levels":
        return old is None or not set(old) <= set(new)
    if fact == "display.values":
        return old is None
    if fact == "binding.prefix_check":
        return new != "none" and _PREFIX_CHECKS.index(new) > _PREFIX_CHECKS.index(old)
    if fact == "sampling.values":
        return bool(old is None or new == "fixed")
    return True if fact in _SWITCHES else None


def _reach(support: str | None, catalog: Catalog) -> int:
    """Count the effort levels at which a thinking type is not refused."""
    cap = (support or "").partition(" up to ")[2]
    if cap in catalog.efforts:
        return catalog.efforts.index(cap) + 1
    return 0 if support == "rejected" else len(catalog.efforts)
