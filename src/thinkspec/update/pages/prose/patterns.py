"""Matches a clause against the patterns of the wordings."""

import re
from collections.abc import Iterator
from typing import Any

from ....spec.formats.wording_file import ProsePattern
from ....spec.resolved.facts import TYPES
from ...claims import Statement
from ..phrases import Phrasebook
from .clauses import Clause
from .terms import Term

_GAPS = {"..": 3, "...": 14}
_WORDS_AFTER_AND = 4
# A shorter list of levels is more likely a part of them than all.
_FEWEST_LEVELS = 3

Values = dict[str, Any]


def statements_of(
    pattern: ProsePattern, clause: Clause, book: Phrasebook
) -> Iterator[Statement]:
    for values in matches(pattern, clause, book):
        if level := values.get("level"):
            rank = book.catalog.efforts.index(level)
            values |= {"below": book.catalog.efforts[rank - 1]} if rank else {}
        try:
            stated = [
                (_filled(k, values), _filled(v, values))
                for k, v in pattern.states.items()
            ]
        except KeyError:
            continue
        for fact, value in stated:
            yield Statement(
                fact, value, _left_unsaid(value) if fact.startswith(TYPES) else ()
            )


def matches(
    pattern: ProsePattern, clause: Clause, book: Phrasebook
) -> Iterator[Values]:
    """Yield the values that each match takes."""
    if clause.has(*pattern.unless, *book.conditions.difference(pattern.despite)):
        return
    for run in map(str.split, pattern.says):
        for start in (
            at for at, each in enumerate(clause.terms) if _fits(run[0], each)
        ):
            found = _match(run, clause.terms, start, {}, book)
            for end, values in found:
                if _is_one_list(clause.terms[start:end], book):
                    yield values
                    break


def _match(
    run: list[str], terms: list[Term], at: int, values: Values, book: Phrasebook
) -> Iterator[tuple[int, Values]]:
    if not run:
        yield at, values
        return
    step, rest = run[0], run[1:]
    if step in _GAPS:
        for end in range(at, min(at + _GAPS[step], len(terms) - 1) + 1):
            yield from _match(rest, terms, end, values, book)
            # A gap crosses neither another verdict nor the value that the run is after.
            if terms[end].kind in book.verdicts or rest[:1] == [
                f"${terms[end].kind}"
            ] != ["$type"]:
                break
    elif step == "$levels":
        levels = _levels(terms[at:], book)
        if len(levels) >= _FEWEST_LEVELS and not _levels(terms[:at][::-1], book):
            yield from _match(rest, terms, at + 1, values | {"levels": levels}, book)
    elif at < len(terms) and _fits(step, terms[at]):
        taken = {step[1:]: terms[at].value} if step.startswith("$") else {}
        if step == "$level":
            # Of "xhigh or max", the lowest is the bound.
            around = _levels(terms[at:], book) + _levels(terms[:at][::-1], book)
            taken["level"] = min(around, key=book.catalog.efforts.index)
        yield from _match(rest, terms, at + 1, values | taken, book)


def _fits(step: str, term: Term) -> bool:
    names = step.removeprefix("$").split("|")
    return term.kind in names or f"{term.kind}={term.value}" in names


def _levels(terms: list[Term], book: Phrasebook) -> list[str]:
    """Return the effort levels of the list that the terms start with, lowest first."""
    found = set()
    for term in terms:
        if term.kind not in ("level", "and"):
            break
        found.add(term.value)
    return [each for each in book.catalog.efforts if each in found]


def _is_one_list(terms: list[Term], book: Phrasebook) -> bool:
    """Say whether the subjects in a match are joined by "and", and so share its verdict."""
    last = None
    for index, term in enumerate(terms):
        if term.kind in book.subjects - {"effort", "display", "extended"}:
            before = terms[max(index - _WORDS_AFTER_AND, 0) : index]
            is_joined = any(each.kind in ("and", "so_does") for each in before)
            if last not in (None, (term.kind, term.value)) and not is_joined:
                return False
            last = term.kind, term.value
    return True


def _filled(template: Any, values: Values) -> Any:
    if not isinstance(template, str):
        return template
    if re.fullmatch(r"\$\w+", template):
        return values[template[1:]]
    return re.sub(r"\$(\w+)", lambda name: str(values[name[1]]), template)


def _left_unsaid(support: str) -> tuple[str, ...]:
    """A sentence that a type is accepted does not deny that it is deprecated or capped."""
    if support == "rejected":
        return ()
    unsaid = {
        "deprecation": "deprecated" not in support,
        "cap": " up to " not in support,
    }
    return tuple(name for name, is_unsaid in unsaid.items() if is_unsaid)
