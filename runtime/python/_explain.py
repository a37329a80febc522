"""Finds the rules behind an error text of the API. Imported only for that.

A rule is named by what the rules say of the path that the text gives, by a known wording that
the text quotes, or by our own words for it. No rule is a better answer than a wrong one.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple

from ._errors import ERRORS
from ._sent import rules_at_the_path, rules_on_what_it_names
from ._topics import Topics
from ._wordings import Match, Wordings
from ._words import listed_for, reworded, without_noise

_LONGEST_TEXT = 50_000
_MOST_RULES = 5
# In thousandths, so that JavaScript decides alike.
_LEAST_CHANCE = 800
_QUOTES = r"""[`'"\\]"""


def explain(
    text: str,
    *,
    model: str | None = None,
    platform: str | None = None,
    api_version: str | None = None,
    endpoint: str | None = None,
) -> tuple[str, ...]:
    """Return the ids of the rules behind an API error text, best first.

    The keywords are those of `validate`. They tell apart the causes that share a text.
    """
    if not isinstance(text, str):
        raise TypeError("text must be a string")
    given = {"model": model, "platform": platform, "api_version": api_version}
    return _bundled().explain(text, given | {"endpoint": endpoint}).rules


def cause_of(text: str) -> str | None:
    return _bundled().cause(text)


class Explanation(NamedTuple):
    rules: tuple[str, ...] = ()
    # How many of the first rules fit equally well.
    tied: int = 0


@cache
def _bundled() -> Explainer:
    return Explainer(ERRORS)


class Explainer:
    """An index of one spec's error tables."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._tables, self._wordings = tables, Wordings(tables)
        self._general = {rule for each in tables["phrases"].values() for rule in each}

    @cached_property
    def _topics(self) -> Topics:
        """Index our own words for each rule, which a known wording does not need."""
        return Topics(self._tables)

    def explain(self, said: str, given: Mapping[str, Any]) -> Explanation:
        tables = self._tables
        said = reworded(said[:_LONGEST_TEXT], tables)
        text = without_noise(said, tables)
        matches = self._wordings.matches(text)
        quoted = [each for each in matches if each.is_quoted]
        if self._has_another_cause(said, text, quoted):
            return Explanation()
        exact = _nearest([each for each in quoted if each.is_same])
        bare = re.sub(_QUOTES, "", said)
        telling = list(next(listed_for(bare, tables["telling"]), ()))
        general = list(next(listed_for(text, tables["phrases"]), ()))
        at_the_path = self._at_the_path(said, text, general, given) if general else []
        own = [rule for rule in at_the_path if rule not in general]
        if general and not own:
            # Such a rule would have fired at this path, if it were the cause.
            exact = [r for r in exact if r in general or not self._is_found_by_path(r)]
        first = own or exact or telling or at_the_path or general[:1]
        first = first or _nearest(quoted) or self._guess(text, matches)
        if not general:
            # Of the rules that share a wording, a narrow one says more.
            first.sort(key=self._general.__contains__)
        rest = [*exact, *general] if general else _nearest(quoted)
        if first and not (exact or general):
            if sibling := self._topics.closer_sibling(text, first[0]):
                first, rest = [sibling], [*first, *rest]
        if len(first) > 1:
            if named := rules_on_what_it_names(said, first + telling, tables, given):
                first, rest = named, [*first, *rest]
        rules = tuple(dict.fromkeys([*first, *rest]))[:_MOST_RULES] if first else ()
        return Explanation(rules, min(len(first), _MOST_RULES))

    def cause(self, text: str) -> str | None:
        """Say in one line what is behind a common error that no rule causes."""
        return self._cause(without_noise(text[:_LONGEST_TEXT], self._tables))

    def _cause(self, text: str) -> str | None:
        return next(listed_for(text, self._tables["causes"]), None)

    def _has_another_cause(self, said: str, text: str, quoted: list[Match]) -> bool:
        """Say whether a text is another vendor's, or has its cause outside the request."""
        if quoted and not quoted[0].rule:
            return True
        # A client may wrap a known wording in words of its own, such as "connection".
        if any(each.rule and each.is_whole for each in quoted):
            return False
        tables = self._tables
        if re.search(tables["other_vendors"], said, re.ASCII) and "claude" not in said:
            return True
        return bool(re.search(tables["outside"], text, re.ASCII) or self._cause(text))

    def _is_found_by_path(self, rule: str) -> bool:
        texts = (each.lower() for each in self._tables["wordings"][rule])
        return any(rule in rules_at_the_path(each, self._tables, {}) for each in texts)

    def _guess(self, text: str, matches: list[Match]) -> list[str]:
        """Name the rule for a new wording, but only where it is far likelier than any other."""
        if not re.search(self._tables["signs"], text, re.ASCII):
            return []
        nearness = {each.rule: each.score for each in reversed(matches)}
        chances = self._topics.chances(text, nearness)
        # Rules that share a wording share the chance.
        sharing = _nearest(matches)
        likeliest = max(chances, key=lambda rule: chances[rule], default="")
        rules = sharing if likeliest in sharing else [likeliest]
        chance = sum(chances.get(each, 0) for each in rules)
        return rules if chance >= _LEAST_CHANCE else []

    def _at_the_path(
        self, said: str, text: str, general: list[str], given: Mapping[str, Any]
    ) -> list[str]:
        """List the rules that fire at the text's path, and that the API may word so."""
        tables = self._tables
        shown = {
            name: given.get(name) or next(listed_for(said, table), None)
            for name, table in tables["shown"].items()
        }
        fired = rules_at_the_path(said, tables, {**given, **shown})
        if not fired and shown["platform"]:
            # A cloud may refuse what the rules expect it to take.
            endpoint = {"endpoint": shown["endpoint"] or "messages"}
            fired = rules_at_the_path(said, tables, {**given, **endpoint})
        if shown["endpoint"] not in (None, "messages"):
            # What only this endpoint refuses is the surer cause.
            usual = rules_at_the_path(said, tables, {**given, "endpoint": "messages"})
            fired = {rule: fired[rule] for rule in fired if rule not in usual} or fired
        phrase = next(each for each in tables["phrases"] if re.search(each, text))
        rules = [rule for rule in fired if rule in general or rule not in self._general]
        worded_so = [
            rule
            for rule in rules
            if rule not in general
            if not (texts := tables["wordings"].get(rule))
            or any(re.search(phrase, without_noise(each, tables)) for each in texts)
        ]
        rules = worded_so or rules
        return [rule for rule in rules if fired[rule]] or rules


def _nearest(matches: list[Match]) -> list[str]:
    """List the rules that share the first of some wordings."""
    best = (each for each in matches if each.score == matches[0].score)
    return list(dict.fromkeys(each.rule for each in best if each.rule))
