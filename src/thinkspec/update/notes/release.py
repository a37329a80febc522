"""Words the difference between two catalogs as one entry of the release notes."""

from typing import Any

from ...spec.formats.changes_file import Release
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.fact_words import PLATFORM, Words, in_words
from ..diff import Change, diff_catalogs
from .launches import launch_of

_LONGEST_LINE = 1500
_ONLY_CODE = "No fact or rule changed; the packages' code or wording did."
# These change no answer of the rules.
_OF_PROVENANCE = ("source", "conflict")
_OF_WORDING = (
    "summary",
    "message",
    "fix",
    "source",
    "evidence",
    "about",
    "keywords",
    "id_marks",
)


def release_of(old: Catalog, new: Catalog, date: str) -> Release:
    words, models = Words.of(new), []
    # By whether it can reject, and by its text: the models that share a change.
    lines: dict[tuple[bool, str], list[str]] = {}
    for change in diff_catalogs(old, new):
        fact = change.fact or ""
        if change.subject in _OF_PROVENANCE or fact.rpartition(".")[2] in _OF_WORDING:
            continue
        if (change.subject, change.kind) == ("model", "added"):
            models.append(launch_of(new, change.id))
        elif (change.subject, change.kind) == ("model", "changed"):
            text = _of_a_fact(words, change)
            lines.setdefault((change.breaking, text), []).append(
                new.models[change.id].name
            )
        else:
            lines.setdefault((change.breaking, _of_the_rest(words, change)), [])
    rejects, other = (
        [
            _with_models(text, names)
            for (breaks, text), names in lines.items()
            if breaks == kind
        ]
        for kind in (True, False)
    )
    return Release(
        date=date,
        rejects=rejects,
        models=models,
        other=other if lines or models else [_ONLY_CODE],
    )


def _with_models(text: str, names: list[str]) -> str:
    first, *others = names or [""]
    listed = ", ".join([first, *(each.removeprefix("Claude ") for each in others)])
    return (f"{listed}. {text}" if names else text)[:_LONGEST_LINE]


def _of_a_fact(words: Words, change: Change) -> str:
    fact, catalog = change.fact or "", words.catalog
    where = ", ".join(catalog.platforms[each].name for each in change.platforms)
    label = words.label(fact) + (f" ({where})" if where else "")
    if change.new is None:
        return f"{label}: no longer documented."
    return f"{label}: {_from_and_to(words, fact, change.old, change.new)}."


def _from_and_to(words: Words, fact: str, old: Any, new: Any) -> str:
    if isinstance(old, list) and isinstance(new, list) and {*old} != {*new}:
        parts = {
            "gains": [each for each in new if each not in old],
            "loses": [each for each in old if each not in new],
        }
        return "; ".join(
            f"{verb} {words.value(fact, each)}" for verb, each in parts.items() if each
        )
    return f"{words.value(fact, old)} → {words.value(fact, new)}"


def _of_the_rest(words: Words, change: Change) -> str:
    catalog, subject = words.catalog, f"{change.subject.replace('_', ' ')} {change.id}"
    rule = catalog.rules.get(change.id) if change.subject == "rule" else None
    if rule and change.kind == "added":
        return f"New {rule.severity} {change.id}: {rule.summary}"
    if change.kind != "changed":
        return f"The {subject} is {'new' if change.kind == 'added' else 'gone'}."
    if rule and change.fact == "repairable":
        return f"The {subject} {'has a' if change.new else 'has no'} repair now."
    if rule and change.fact != "severity":
        return f"The condition of {change.id} changed: {rule.summary}"
    if change.subject == "term":
        return f"The condition {change.id}, which several rules share, changed."
    if change.subject == "platform" and change.fact in catalog.facts.platforms:
        path = f"{PLATFORM}{change.fact}"
        return f"{catalog.platforms[change.id].name}. {words.label(path)}: {_from_and_to(words, path, change.old, change.new)}."
    part = f", {change.fact}" if change.fact else ""
    return f"The {subject}{part}: {in_words(change.old)} → {in_words(change.new)}."
