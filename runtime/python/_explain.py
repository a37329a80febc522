"""Finds the rules behind an error text of the API. Imported only for that.

A rule is named by a known wording that the text resembles, by what the rules say of the path
that the text gives, or by our own words for it. Each must be about the same fields as the
text, since no rule is a better answer than a wrong one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import log
from typing import Any, NamedTuple

from ._errors import ERRORS
from ._sent import rules_at_the_path, rules_on_the_model

_LONGEST_TEXT = 50_000
_MOST_RULES = 5
# Likeness is in thousandths, so that JavaScript ranks alike.
_SAME_WORDING, _NEARLY_THE_SAME, _LIKE_WORDING = 1000, 800, 600
# A long text may hold a whole wording, if that is too heavy to be there by chance.
_TELLING_WEIGHT = 9.0
_UNKNOWN_WORD_WEIGHT = 2.0
# A rule's score for a text, in the order of `_on_the_topic`'s features. Fitted to the texts of
# spec/errors.yaml, each with itself left out.
_FEATURE_WEIGHTS = 3.0, 4.2, 1.0, 1.0, 4.7
_LEAST_SCORE, _MARGIN = 6800, 1500
_FULL_WEIGHT = 30
_QUOTES = r"""[`'"\\]"""

_Words = dict[str, None]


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


class _Topic(NamedTuple):
    name: _Words
    place: _Words
    fields: frozenset[str]
    whole: _Words


@cache
def _bundled() -> Explainer:
    return Explainer(ERRORS)


class Explainer:
    """An index of one spec's error tables. The rule "" stands for other causes."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._tables = tables
        self._indexed: tuple[dict[str, _Topic], dict[str, float]] | None = None
        self._texts = texts = {**tables["wordings"], "": tables["unrelated"]}
        self._subjects = frozenset(tables["subjects"])
        self._wordings = [
            (rule, self.words(text), self._subjects_of(self._without_noise(text)))
            for rule in texts
            for text in texts[rule]
        ]
        self._word_weights = _weights(
            self.words(" ".join(listed)) for listed in texts.values()
        )

    def _topics(self) -> tuple[dict[str, _Topic], dict[str, float]]:
        """Index our own words for each rule, which a known wording does not need."""
        if self._indexed is None:
            topics = {
                rule: _Topic(
                    self._stems(rule),
                    self._stems(f"{path} {fields}"),
                    frozenset(fields.split()),
                    self._stems(
                        " ".join((rule, path, fields, text, *self._texts.get(rule, ())))
                    ),
                )
                for rule, (path, fields, text) in self._tables["topics"].items()
            }
            self._indexed = topics, _weights(each.whole for each in topics.values())
        return self._indexed

    def explain(self, said: str, given: Mapping[str, Any]) -> Explanation:
        tables, said = self._tables, said[:_LONGEST_TEXT].lower()
        text = self._without_noise(said)
        likeness = self._likeness(text)
        like = sorted(likeness, key=lambda rule: -likeness[rule])
        best = likeness[like[0]] if like else 0
        is_foreign = re.search(tables["other_vendors"], said) and "claude" not in said
        is_outside = (
            is_foreign or re.search(tables["outside"], text) or self._cause(text)
        )
        if like[:1] == [""] or (
            is_outside and best < _SAME_WORDING and not self._holds_one(text)
        ):
            return Explanation()
        like = [rule for rule in like if rule]
        same = [rule for rule in like if likeness[rule] == best]
        exact = same if best >= _SAME_WORDING else []
        bare = re.sub(_QUOTES, "", said)
        telling = next(iter(_listed_for(bare, tables["telling"])), [])
        general = next(iter(_listed_for(text, tables["phrases"])), [])
        at_the_path = self._at_the_path(said, text, general, given) if general else []
        own = [rule for rule in at_the_path if rule not in general]
        if general and not own:
            # Such a rule would have fired at this path, if it were the cause.
            exact = [r for r in exact if r in general or not self._is_found_by_path(r)]
        if first := own or exact or telling or at_the_path or general[:1]:
            rest = [*exact, *general]
        else:
            first, rest = self._guess(text, same, best), like
        if len(first) > 1 and (
            of_the_model := rules_on_the_model(said, first + telling)
        ):
            first, rest = of_the_model, [*first, *rest]
        rules = tuple(dict.fromkeys([*first, *rest]))[:_MOST_RULES] if first else ()
        return Explanation(rules, min(len(first), _MOST_RULES))

    def _is_found_by_path(self, rule: str) -> bool:
        texts = (each.lower() for each in self._texts[rule])
        return any(rule in rules_at_the_path(each, self._tables, {}) for each in texts)

    def _guess(self, text: str, nearest: list[str], likeness: int) -> list[str]:
        """Name a rule for a new wording, but only where the signs agree on one."""
        if not (nearest or re.search(self._tables["signs"], text, re.ASCII)):
            return []
        scores = self._on_the_topic(text)
        ranked = sorted(scores, key=lambda rule: -scores[rule])
        best, second = [*(scores[rule] for rule in ranked), 0, 0][:2]
        if best - second >= _MARGIN and (best >= _LEAST_SCORE or ranked[0] in nearest):
            return ranked[:1]
        return nearest if likeness >= _NEARLY_THE_SAME and ranked[0] in nearest else []

    def _at_the_path(
        self, said: str, text: str, general: list[str], given: Mapping[str, Any]
    ) -> list[str]:
        """List the rules that fire at the text's path, and that the API may word so."""
        tables = self._tables
        shown = (
            name for each, name in tables["platforms"].items() if re.search(each, said)
        )
        given = {**given, "platform": given.get("platform") or next(shown, None)}
        fired = rules_at_the_path(said, tables, given)
        phrase = next(each for each in tables["phrases"] if re.search(each, text))
        others = {each for rules in tables["phrases"].values() for each in rules}
        rules = [rule for rule in fired if rule in general or rule not in others]
        worded_so = [
            rule
            for rule in rules
            if rule not in general
            if not (texts := self._texts.get(rule))
            or any(re.search(phrase, self._without_noise(each)) for each in texts)
        ]
        rules = worded_so or rules
        return [rule for rule in rules if fired[rule]] or rules

    def cause(self, text: str) -> str | None:
        """Say in one line what is behind a common error that no rule causes."""
        return self._cause(self._without_noise(text[:_LONGEST_TEXT]))

    def _cause(self, text: str) -> str | None:
        causes = self._tables["causes"]
        return next((causes[each] for each in causes if re.search(each, text)), None)

    def _holds_one(self, text: str) -> bool:
        """A client may wrap a known wording in words of its own, such as "connection"."""
        words = self.words(text)
        return any(
            rule and len(wording) > 3 and wording.keys() <= words.keys()
            for rule, wording, _ in self._wordings
        )

    def _subjects_of(self, text: str) -> frozenset[str]:
        """The fields that a text speaks of. Its path only says where they are."""
        body = re.sub(self._tables["path"], " ", text, flags=re.ASCII)
        return self._subjects.intersection(re.findall("[a-z][a-z0-9_]*", body))

    def words(self, text: str) -> _Words:
        return dict.fromkeys(re.findall("[a-z][a-z0-9_]*", self._without_noise(text)))

    def _without_noise(self, text: str) -> str:
        """Drop what differs from one occurrence to the next, and what wraps the message."""
        return re.sub(self._tables["noise"], " ", text.lower(), flags=re.ASCII)

    def _stems(self, text: str) -> _Words:
        return dict.fromkeys(
            stem for word in self.words(text) for stem in _stems_of(word)
        )

    def _likeness(self, text: str) -> dict[str, int]:
        """Score each rule by how much its nearest wording and the text hold of each other."""
        words, weights = self.words(text), self._word_weights
        total = sum(weights.get(word, _UNKNOWN_WORD_WEIGHT) for word in words)
        scores: dict[str, int] = {}
        for rule, wording, subjects in self._wordings:
            if not words.keys() >= subjects:
                continue
            if held := sum(weights[word] for word in wording if word in words):
                share = held / sum(weights[word] for word in wording)
                score = int(1000 * share * (held / total) ** 0.5 + 0.5)
                if score >= _LIKE_WORDING or (share == 1 and held >= _TELLING_WEIGHT):
                    scores[rule] = max(score, scores.get(rule, 0))
        return scores

    def _on_the_topic(self, text: str) -> dict[str, int]:
        """Score the rules by their words, their names, and the place where they point."""
        topics, weights = self._topics()

        def weigh(stems: _Words, among: _Words | None = None) -> float:
            held = (each for each in stems if among is None or each in among)
            return sum(weights.get(stem, _UNKNOWN_WORD_WEIGHT) for stem in held)

        words, own = self.words(text), self._stems(text)
        synonyms = _listed_for(text, self._tables["synonyms"])
        ours = self._stems(" ".join(word for each in synonyms for word in each))
        paths = " ".join(re.findall(self._tables["path"], text, re.ASCII))
        path = self._stems(paths)
        scores = {}
        for rule, (name, place, fields, whole) in topics.items():
            held = weigh(own, whole)
            features = (
                held / max(weigh(own), 1),
                weigh(name, own | ours) / weigh(name),
                weigh(place, path) / max(weigh(place), weigh(path), 1),
                not fields.isdisjoint(words),
                min(held / _FULL_WEIGHT, 1),
            )
            score = sum(a * b for a, b in zip(_FEATURE_WEIGHTS, features, strict=True))
            scores[rule] = int(1000 * score + 0.5)
        return scores


@lru_cache(maxsize=4096)
def _stems_of(word: str) -> list[str]:
    parts = (part for part in (word, *word.split("_")) if len(part) > 1)
    return [re.sub("(?:ing|ed|es|s|e)$", "", part) for part in parts]


def _listed_for(text: str, table: Mapping[str, Iterable[str]]) -> list[list[str]]:
    return [list(table[each]) for each in table if re.search(each, text, re.ASCII)]


def _weights(groups: Iterable[_Words]) -> dict[str, float]:
    """A word weighs more the fewer rules use it."""
    listed = list(groups)
    users = Counter(word for words in listed for word in words)
    return {word: log(1 + len(listed) / count) for word, count in users.items()}
