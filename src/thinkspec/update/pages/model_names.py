"""Finds the models that a cell names."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ...spec.formats.base import SLUG
from ...spec.spelling import undecorated
from .phrases import Phrasebook, without_notes

_VERSION = r"(?:\d{1,3}(?:[.-]\d{1,3}){0,3}|preview)"
_NAME = re.compile(
    rf"(?:claude[ -][a-z0-9][a-z0-9 .-]*|[a-z]+[ -]{_VERSION}(?:[ -][a-z]+)?)", re.I
)
_AFTER_THE_NAME = re.compile(r"\s[-–—]\s.*|:\s.*|(?<=[a-z])\.\s.*|[*†‡⚠\ufe0f]")
# Where a last digit is one too many for a version, a date or a revision.
_ENDS_IN_SPARE_DIGIT = re.compile(r"(?:[ .:-]\d|\d{8}|preview)\d$", re.I)
_IN_PROSE = r"\d{1,2}(?:[.-]\d{1,2}\b)?\b"
_FURTHER_VERSION = re.compile(r"(?:,? (?:and|or|y|o) |, )(\d\.\d)\b")
_FAMILY = re.compile(
    rf"Claude\s([A-Z][a-z]+)\s(?:{_IN_PROSE}|Preview)|claude-([a-z]+)-{_IN_PROSE}"
)
_PRODUCTS = frozenset(("code", "platform", "api", "desktop", "console", "instant"))
_NOTE_MEANINGS = ("deprecated", "retired", "legacy", "active")


@dataclass(frozen=True)
class NamedModel:
    """A model that a source names. `known` says whether the spec has it."""

    id: str
    name: str
    known: bool


def without_bare_mark(text: str, book: Phrasebook, marks: Collection[str]) -> str:
    """Take off a footnote mark that some copies run into a name, as in "Opus 4.86"."""
    if text[-1:] not in marks or not _ENDS_IN_SPARE_DIGIT.search(text):
        return text
    find = book.catalog.find_model
    return text[:-1] if find(text) in (None, find(text[:-1])) else text


def model_named(
    text: str, book: Phrasebook, marks: Collection[str] = ()
) -> NamedModel | None:
    """Read one name or id, with or without "Claude"."""
    catalog, text = book.catalog, without_bare_mark(text, book, marks)
    if found := catalog.find_model(text):
        return NamedModel(found, catalog.models[found].name, True)
    bare = undecorated(text[:200])
    model_id = "claude-" + re.sub(
        r"[ .-]+", "-", re.sub(r"^claude[ -]", "", bare)
    ).strip("-")
    if not (
        _NAME.fullmatch(bare) and re.fullmatch(SLUG, model_id) and len(model_id) <= 100
    ):
        return None
    if not re.search(r"\d|preview", bare):
        return None
    name = re.sub(r"(?<=\d)-(?=\d)", ".", model_id).replace("-", " ").title()
    return NamedModel(model_id, name, False)


def id_of(text: str, book: Phrasebook) -> str | None:
    model = model_named(text, book)
    return model.id if model else None


def name_parts(text: str, book: Phrasebook) -> list[str]:
    """Split a list of names, and complete "Opus 4.7 and 4.8" or "Fable and Mythos 5"."""
    text = _AFTER_THE_NAME.sub("", without_notes(text)).strip()
    joiners = "".join(rf"|\s{re.escape(word)}\s" for word in book.conjunctions)
    pieces = re.split(rf"[,/&]{joiners}", f" {text} ", flags=re.I)
    parts = [name for piece in pieces if (name := _without_status(piece, book))]
    for index, part in enumerate(parts):
        if index and re.fullmatch(_VERSION, part):
            parts[index] = f"{parts[index - 1].rpartition(' ')[0]} {part}"
        elif re.fullmatch(r"(claude )?[a-z]+", part, re.I) and index + 1 < len(parts):
            if version := re.search(rf" {_VERSION}$", parts[index + 1]):
                parts[index] = part + version[0]
    return parts


def models_named(
    text: str, book: Phrasebook, marks: Collection[str] = ()
) -> list[NamedModel]:
    """Return the models of a cell, or none unless all of it is names."""
    if text in book.catalog.exact_names:
        model = book.catalog.models[book.catalog.exact_names[text]]
        return [NamedModel(model.id, model.name, True)]
    models = [model_named(part, book, marks) for part in name_parts(text, book)]
    return [model for model in models if model] if all(models) else []


def _without_status(piece: str, book: Phrasebook) -> str:
    kept = piece.split()
    while kept and kept[-1].removesuffix(".").isalpha():
        if any(each.meaning not in _NOTE_MEANINGS for each in book.phrases(kept[-1])):
            break
        kept.pop()
    return " ".join(kept)


def models_in(text: str, book: Phrasebook) -> list[NamedModel]:
    """Find the models that some prose names, as in "On Claude Opus 4.7 and 4.8, ..."."""
    spans = model_spans(" ".join(text.split()), book, families_in(text, book))
    return list(dict.fromkeys(model for _, _, model in spans))


def families_in(text: str, book: Phrasebook) -> frozenset[str]:
    """Return the lines of models that the spec has, and those that a text adds."""
    added = {(name or in_an_id).lower() for name, in_an_id in _FAMILY.findall(text)}
    known = {each.family for each in book.catalog.models.values() if each.family}
    return frozenset(known | added - _PRODUCTS)


def model_spans(
    text: str, book: Phrasebook, families: Collection[str]
) -> Iterator[tuple[int, int, NamedModel]]:
    """Yield where each name or id starts and ends, and its model."""
    family = "|".join(sorted(map(re.escape, families)))
    names = (
        rf"\b(?:claude[ -])?(?P<family>{family})[ -](?P<version>{_IN_PROSE}|preview\b)(?:[-@]\d{{8}})?"
        rf"|\bclaude[ -](?P<first>{_IN_PROSE})[ -](?P<last>{family})\b(?:[-@]\d{{8}})?"
    )
    for match in re.finditer(names, text, re.I):
        line = match["family"] or match["last"]
        versions = [(*match.span(), match["version"] or match["first"])]
        while more := _FURTHER_VERSION.match(text, versions[-1][1]):
            versions.append((*more.span(1), more[1]))
        for start, end, version in versions:
            if model := model_named(f"Claude {line} {version}", book):
                yield start, end, model


def version_of(model_id: str) -> tuple[int, ...]:
    """Return the numbers of an id. A preview has none."""
    return tuple(int(each) for each in re.findall("[0-9]+", model_id))
