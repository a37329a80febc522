"""Joins the names in a sentence into lists of models, and says what part each list plays."""

from dataclasses import dataclass, field

from ....spec.loading.load import family_of
from ...claims import Strength
from ..model_names import NamedModel, version_of
from .terms import Term

Scope = dict[str, Strength]

_STARTS = ("model", "generation", "family", "vague", "earlier")
_RANGES = ("later", "earlier", "through", "model_word")
# What stands before a list to say that the clause is about it.
_ABOUT = (
    "on",
    "of",
    "with",
    "and",
    "break",
    "which",
    "since",
    "only",
    "open",
    "model_word",
)
_ROLES = ("aside", "same", "except")
_VALUES = ("level", "count", "shown", "default", "type")
_LONGEST_ASIDE = 6


@dataclass
class _List:
    """The models of one list, as it is read from left to right."""

    models: dict[str, NamedModel]
    is_open_ended: bool
    scope: Scope = field(default_factory=dict)
    # The family, or "" for all, and the version of each name so far.
    anchors: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)

    def read(self, terms: list[Term]) -> Scope:
        kinds = [each.kind for each in terms]
        for index, term in enumerate(terms):
            before, after = kinds[:index], kinds[index + 1 :]
            if term.kind == "model":
                self.scope[term.value.id] = Strength.NAMED
                self.anchors.append(
                    (family_of(term.value.id), version_of(term.value.id))
                )
                if "through" in before[-1:]:
                    self._add_range(*self.anchors[-1], is_later=False)
            elif term.kind == "generation":
                self._add_generation(
                    term.text, "later" in after[:2] or self.is_open_ended
                )
            elif term.kind == "later" and self.anchors:
                self._add_range(*self.anchors[-1], is_later=True)
            elif term.kind == "earlier" and self.anchors and "family" not in after[:1]:
                self._add_range("", self.anchors[-1][1], is_later=False)
            elif term.kind == "family":
                self._add_family(term.value, before, after)
        if self.is_open_ended:
            for family, version in self.anchors:
                self._add_range(family, version, is_later=True)
        return self.scope

    def _add_generation(self, text: str, is_a_bound: bool) -> None:
        """In "Claude 4 models", the vendor may or may not mean 4.5 and 4.6 too."""
        version = version_of(text)
        self.anchors.append(("", version))
        strength = Strength.RANGE if version[1:] or is_a_bound else Strength.WEAK
        for each in self.models:
            if version_of(each)[: len(version)] == version:
                self.scope.setdefault(each, strength)

    def _add_family(self, family: str, before: list[str], after: list[str]) -> None:
        """Read a family in "earlier Opus and Sonnet models" or "any Fable model"."""
        if "earlier" in before and self.anchors:
            versions = [version for name, version in self.anchors if name == family]
            bound = min(versions or [version for _, version in self.anchors])
            self._add_range(family, bound, is_later=False)
        elif "model_word" in after and not {*before, *after} & {
            "earlier",
            "later",
            "through",
        }:
            for each in self.models:
                if family_of(each) == family:
                    self.scope.setdefault(each, Strength.RANGE)

    def _add_range(self, family: str, bound: tuple[int, ...], is_later: bool) -> None:
        for each in self.models:
            version = version_of(each)
            is_inside = version > bound if is_later else version < bound
            if bound and version and is_inside and family in ("", family_of(each)):
                self.scope.setdefault(each, Strength.RANGE)


def with_mentions(terms: list[Term], models: dict[str, NamedModel]) -> list[Term]:
    """Make one term of each list of models, with a `Scope` as its value.

    Its kind is `models` if the clause is about them. It is `aside` after "unlike", `same` after
    "as on", `except`, or else `unclear`. Words such as "some models" give an empty scope.
    """
    result: list[Term] = []
    at = 0
    while at < len(terms):
        end = _end_of_list(terms, at)
        if end == at:
            result.append(terms[at])
            at += 1
            continue
        if _opens_with_an_aside(result):
            end = at + _length_of_an_opening_aside(terms[at:end], terms[end:])
        is_open_ended = any(each.kind == "since" for each in result[-2:])
        scope = _List(models, is_open_ended).read(terms[at:end])
        result.append(Term(_role(result, terms[end:]), "", scope))
        at = end
    return _without_old_values(result)


def _end_of_list(terms: list[Term], start: int) -> int:
    """Return where a list that starts here ends, or `start` if none does."""
    if terms[start].kind not in _STARTS:
        return start
    end = at = start
    depth = 0
    while at < len(terms):
        kind = terms[at].kind
        depth += (kind == "open") - (kind == "close")
        is_glue = kind in ("and", "open") or terms[at].text.lower() in ("all", "any")
        if depth < 0 or not (is_glue or kind in (*_STARTS, *_RANGES, "close")):
            break
        at += 1
        end = end if is_glue or depth else at
    kinds = {each.kind for each in terms[start:end]}
    # "An earlier turn" names no model.
    return end if kinds - {"earlier", "and"} else start


def _opens_with_an_aside(before: list[Term]) -> bool:
    kinds = ["break", *(each.kind for each in before if each.kind != "on")]
    return kinds[-1] in ("aside", "same") and kinds[-2] == "break"


def _length_of_an_opening_aside(names: list[Term], after: list[Term]) -> int:
    """In "Unlike A and B, C accepts", find the comma at which the subject starts."""
    commas = [index for index, each in enumerate(names) if each.text == ","]
    if not commas or not after or after[0].text == ",":
        return len(names)
    joints = [
        index
        for index, each in enumerate(names)
        if each.kind == "and" and each.text != ","
    ]
    return next((each for each in commas if joints and each > joints[0]), commas[0])


def _role(before: list[Term], after: list[Term]) -> str:
    """Find a list's part from the words before it. Those of an aside are taken out."""
    for index in range(len(before) - 1, max(len(before) - _LONGEST_ASIDE, 0) - 1, -1):
        term, between = before[index], {each.kind for each in before[index + 1 :]}
        if term.kind in ("and", "break", "which") or isinstance(term.value, dict):
            break
        is_beside = between <= {"on", "with"}
        if term.kind in _ROLES and (
            is_beside or (term.kind == "aside" and between & {*_VALUES})
        ):
            del before[index:]
            return term.kind
    if before and before[-1].kind == "with":
        before[-1] = Term("on")
    is_about = not before or before[-1].kind in _ABOUT
    return (
        "models"
        if is_about
        or (after and after[0].kind in ("accepts", "refuses", "has", "reads"))
        else "unclear"
    )


def _without_old_values(terms: list[Term]) -> list[Term]:
    """Drop a value that is only compared with, as `high` in "from high to medium"."""
    result = []
    edge = Term("word")
    for before, term, after in zip(
        [edge, *terms], terms, [*terms[1:], edge], strict=False
    ):
        if term.kind in _ROLES and not isinstance(term.value, dict):
            # It leads to no model. "Except on Bedrock" still narrows the clause.
            term = Term("condition" if term.kind == "except" else "word", term.text)
        if not (
            term.kind in _VALUES
            and before.kind == "aside"
            and before.text
            and after.kind != "which"
        ):
            result.append(term)
    return result
