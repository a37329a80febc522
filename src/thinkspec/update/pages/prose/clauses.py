"""Splits a sentence into clauses, each with one verdict and the models that it is about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ..phrases import Phrasebook
from .mentions import Scope
from .terms import Term

_LISTS = ("models", "unclear", "aside", "same", "except")
# What may stand around a list of models without adding a statement.
_GLUE = ("on", "and", "model_word", "platform", "open", "close", "since")


@dataclass(frozen=True)
class Context:
    """What a clause takes from those before it, and from the headings above."""

    # None where no model has been named.
    scope: Scope | None = None
    platforms: frozenset[str] = frozenset()
    # What "it" stands for, and what "this" does: the label that opens a list item.
    subjects: tuple[Term, ...] = ()
    label: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Clause:
    terms: list[Term]
    context: Context

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.terms)

    def scope_of(self, role: str) -> Scope:
        lists = (each.value for each in self.terms if each.kind == role)
        return {model: strength for each in lists for model, strength in each.items()}


def parts_of(terms: list[Term], *kinds: str) -> list[list[Term]]:
    """Split terms before each one of the given kinds."""
    parts: list[list[Term]] = [[]]
    for term in terms:
        parts += [[]] * (term.kind in kinds)
        parts[-1] = [*parts[-1], term]
    return parts


def platforms_in(terms: list[Term]) -> frozenset[str]:
    return frozenset(each.value for each in terms if each.kind == "platform")


def clauses_of(
    terms: list[Term],
    context: Context,
    book: Phrasebook,
    of_the_heading: frozenset[str],
) -> list[Clause]:
    """Return a sentence's clauses. The context of the last is that for the next sentence.

    One that names models of its own is back on the platforms `of_the_heading`.
    """
    terms, remarks = _without_remarks(terms, book)
    parts = _with_trailing_lists(parts_of(terms, "break", "which"))
    if any(each.kind == "models" for each in terms):
        context = replace(context, platforms=of_the_heading)
    clauses: list[Clause] = []
    for before, part in zip([[], *parts], parts, strict=False):
        if part and part[0].kind == "which":
            context = _of_a_relative_clause(before, context)
        if part and part[0].kind in ("which", "break"):
            part = part[1:]
        # As in "supports a prefill but not forced tool use".
        if (
            clauses
            and clauses[-1].has("accepts")
            and [each.text for each in part[:1]] == ["not"]
        ):
            part = (
                [Term("refuses"), *part[1:]]
                if part[1:] and part[1].kind in book.subjects
                else part
            )
        clauses += _pieces(part, context, book)
        is_preamble = clauses[-1].has("word") and not clauses[-1].has(
            *book.subjects, *book.verdicts
        )
        # "Two changes affect code that runs on X: ..." is not about X.
        if (
            is_preamble
            and context.scope
            and context.scope.keys().isdisjoint(clauses[-1].context.scope or ())
        ):
            clauses[-1] = Clause(part, replace(context, scope={}))
        context = clauses[-1].context
    # A remark in brackets counts only for the models that it names itself.
    own = replace(context, scope={}, subjects=())
    return [
        each for part in remarks for each in clauses_of(part, own, book, own.platforms)
    ] + clauses


def _without_remarks(
    terms: list[Term], book: Phrasebook
) -> tuple[list[Term], list[list[Term]]]:
    """Take out brackets that hold a statement of their own, and unwrap the others."""
    outside: list[Term] = []
    remarks, inside, depth = [], list[Term](), 0
    for term in (*terms, Term("close")):
        if term.kind not in ("open", "close"):
            (inside if depth else outside).append(term)
            continue
        depth = max(depth + (1 if term.kind == "open" else -1), 0) * bool(term.text)
        if not depth:
            kinds = {each.kind for each in inside}
            is_remark = kinds & {*book.verdicts, "break", "advice"} and len(inside) > 1
            # "(only on Bedrock)" and the like still narrow the clause.
            remarks += [inside] if is_remark else []
            outside += [t for t in inside if not is_remark or t.kind == "platform"]
            inside = []
    return outside, remarks


def _with_trailing_lists(parts: list[list[Term]]) -> list[list[Term]]:
    """Join "Keep all prior turns" with the bare list of models after its colon."""
    joined = parts[:1]
    for part in parts[1:]:
        kinds = {each.kind for each in part[1:]}
        is_bare_list = "models" in kinds and kinds <= {"models", *_GLUE}
        if is_bare_list and part[0].text == ":":
            joined[-1] = [t for t in joined[-1] if t.value != {}] + part[1:]
        else:
            joined.append(part)
    return joined


def _of_a_relative_clause(before: list[Term], context: Context) -> Context:
    """After "which" or "where", a clause is about what came just before."""
    last = before[-1] if before else Term("word")
    if last.kind in _LISTS:
        return replace(context, scope=last.value)
    return replace(context, subjects=(last,) if last in context.subjects else ())


def _pieces(part: list[Term], context: Context, book: Phrasebook) -> Iterator[Clause]:
    pieces = [
        piece
        for by_verdict in _split(part, book.verdicts, book)
        for piece in _split(by_verdict, {"models"}, book)
    ]
    # In "is not supported and returns a 400 on X", the models come last.
    first = next((each.value for each in part if each.kind == "models"), context.scope)
    context = replace(
        context, scope=first, platforms=platforms_in(part) or context.platforms
    )
    has_one_place = sum(bool(platforms_in(each)) for each in pieces) < 2
    carried: list[Term] = []
    for before, piece in zip([[], *pieces], pieces, strict=False):
        piece = _completed(piece, before)
        lists = [each for each in piece if each.kind == "models"]
        if lists:
            context = replace(context, scope={} if lists[1:] else lists[0].value)
        elif any(each.kind == "unclear" for each in piece):
            context = replace(context, scope={})
        if not has_one_place:
            context = replace(
                context, platforms=platforms_in(piece) or context.platforms
            )
        piece = _with_its_subject(piece, context, book)
        subjects = tuple(each for each in piece if each.kind in book.subjects)
        if subjects or any(each.kind in book.verdicts for each in piece):
            context = replace(context, subjects=subjects)
        yield Clause([*carried, *piece], context)
        carried += [each for each in piece if each.kind in ("condition", "advice")]


def _completed(piece: list[Term], before: list[Term]) -> list[Term]:
    """Spell out "and low on B" after "defaults to high on A"."""
    words = [each for each in piece if each.kind not in (*_GLUE, "models")]
    if len(words) != 1 or words[0].kind not in ("level", "shown", "count"):
        return piece
    start = [
        words[0] if each.kind == words[0].kind else each
        for each in before
        if each.kind != "models"
    ]
    return [*start, *(each for each in piece if each.kind == "models")]


def _split(terms: list[Term], kinds: set[str], book: Phrasebook) -> list[list[Term]]:
    """Split at an "and" between each two terms of the given kinds."""
    places = [index for index, each in enumerate(terms) if each.kind in kinds]
    cuts = [0]
    for left, right in pairwise(places):
        joints = [index for index in range(left, right) if terms[index].kind == "and"]
        commas_and = [a for a, b in pairwise(joints) if b == a + 1]
        # The subjects of a predicate stand before it, and those of a verb after it.
        is_first = {terms[left].kind, terms[right].kind} <= book.predicates
        cuts += joints[:1] if is_first else commas_and[-1:] or joints[-1:]
    return [terms[start:end] for start, end in pairwise([*cuts, len(terms)])]


def _with_its_subject(
    piece: list[Term], context: Context, book: Phrasebook
) -> list[Term]:
    """Put in the subject that a clause leaves out, or calls "it" or "this"."""
    words = [each for each in piece if each.kind not in (*_GLUE, *_LISTS, "only")]
    if not words or any(each.kind in book.subjects - {"effort"} for each in words):
        return piece
    pronoun = next((each for each in words[:2] if each.kind in ("it", "this")), None)
    if pronoun and not (
        pronoun is words[0] and words[1:2] and words[1].kind in book.verbs
    ):
        at, subjects = piece.index(pronoun), (
            context.label if pronoun.kind == "this" else context.subjects
        )
        return [*piece[:at], *subjects, *piece[at + 1 :]]
    if words[0].kind in (*book.predicates, "default"):
        at = piece.index(words[0])
        return [*piece[:at], *_joined(context.subjects), *piece[at:]]
    return piece


def _joined(subjects: tuple[Term, ...]) -> list[Term]:
    return [term for each in subjects for term in (Term("and"), each)]
