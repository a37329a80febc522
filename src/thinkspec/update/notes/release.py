"""Words the difference between two catalogs as one entry of the release notes."""

import re
from typing import Any

from ...spec.formats.changes_file import Release
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.fact_words import PLATFORM, Words, in_words
from ..diff import Change, diff_catalogs, only_the_api_rejects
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
            breaks = change.breaking or only_the_api_rejects(
                fact, change.old, change.new
            )
            lines.setdefault((breaks, text), []).append(new.models[change.id].name)
        elif variant := _new_variant(old, change):
            lines.setdefault(
                (False, f"The shape {change.id} has the new type {variant}."), []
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


def _new_variant(old: Catalog, change: Change) -> str | None:
    """A new type is one line, however many fields it has."""
    part, variant, *_ = f"{change.fact}.".split(".")
    is_variant = (change.subject, part) == ("shape", "variants")
    return (
        variant
        if is_variant and variant not in old.shapes[change.id].variants
        else None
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
        summary = re.sub(r"\{[\w.]+\}", "…", rule.summary)
        return f"New {rule.severity} {change.id}: {summary}"
    if change.kind != "changed":
        return f"The {subject} is {'new' if change.kind == 'added' else 'gone'}."
    if rule and change.fact == "repairable":
        return f"The {subject} {'has a' if change.new else 'has no'} repair now."
    if change.subject == "term" or change.fact in ("condition", "refused_when"):
        verb = "is an error" if change.fact == "refused_when" else "holds"
        return f"The {subject} now {verb} if {change.new or 'it fires'}. Before: if {change.old or 'it fired'}."
    if change.subject == "platform" and change.fact in catalog.facts.platforms:
        path = f"{PLATFORM}{change.fact}"
        return f"{catalog.platforms[change.id].name}. {words.label(path)}: {_from_and_to(words, path, change.old, change.new)}."
    part = f", {change.fact}" if change.fact else ""
    return f"The {subject}{part}: {in_words(change.old)} → {in_words(change.new)}."
