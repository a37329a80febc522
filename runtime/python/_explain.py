"""Finds the rules behind an error text of the API. Imported only for that.

Three things name a rule: a known wording that the text resembles, a phrase that the API uses
of any field, with that field's path, and our own words for a rule. Each must be about the
same fields as the text, since no rule is a better answer than a wrong one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import log
from typing import Any, NamedTuple

from ._errors import ERRORS

_LONGEST_TEXT = 50_000
_MOST_RULES = 5
# Likeness is in thousandths, so that JavaScript ranks alike.
_SAME_WORDING, _LIKE_WORDING = 1000, 600
# A long text may hold a whole wording, if that is too heavy to be there by chance.
_TELLING_WEIGHT = 9.0
_UNKNOWN_WORD_WEIGHT = 2.0
# A rule's score for a text, in the order of `_on_the_topic`'s features. Fitted to the texts of
# spec/errors.yaml, each with itself left out.
_FEATURE_WEIGHTS = 3.0, 4.2, 1.0, 1.0, 4.7
_LEAST_SCORE, _MARGIN = 6800, 3000
_FULL_WEIGHT = 30

_Words = dict[str, None]


def explain(text: str) -> tuple[str, ...]:
    """Return the ids of the rules behind an API error text, best first."""
    if not isinstance(text, str):
        raise TypeError("text must be a string")
    return _bundled().explain(text)


def cause_of(text: str) -> str | None:
    return _bundled().cause(text)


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

    def explain(self, text: str) -> tuple[str, ...]:
        tables, text = self._tables, self._without_noise(text[:_LONGEST_TEXT])
        likeness = self._likeness(text)
        like = sorted(likeness, key=lambda rule: -likeness[rule])
        best = likeness[like[0]] if like else 0
        is_outside = re.search(tables["outside"], text) or self._cause(text)
        if like[:1] == [""] or (
            is_outside and best < _SAME_WORDING and not self._holds_one(text)
        ):
            return ()
        like = [rule for rule in like if rule]
        same = [rule for rule in like if likeness[rule] == best]
        general = next(iter(_listed_for(text, tables["phrases"])), [])
        if general:
            exact = same[:2] if best >= _SAME_WORDING else []
            at_field = self._on_the_topic(text, at_its_field=True)
            ranked = [
                *exact,
                *at_field[:1],
                *general[:1],
                *at_field[1:3],
                *general,
                *like,
            ]
        elif best >= _SAME_WORDING:
            ranked = same
        else:
            is_about_request = like or re.search(tables["signs"], text, re.ASCII)
            on_topic = self._on_the_topic(text, False) if is_about_request else []
            ranked = [*same, *on_topic[:2], *like, *on_topic[2:3]]
        return tuple(dict.fromkeys(ranked))[:_MOST_RULES]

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

    def _on_the_topic(self, text: str, at_its_field: bool) -> list[str]:
        """Rank the rules by their words, their names, and the place where they point."""
        topics, weights = self._topics()

        def weigh(stems: _Words, among: _Words | None = None) -> float:
            held = (each for each in stems if among is None or each in among)
            return sum(weights.get(stem, _UNKNOWN_WORD_WEIGHT) for stem in held)

        words, own = self.words(text), self._stems(text)
        synonyms = _listed_for(text, self._tables["synonyms"])
        ours = self._stems(" ".join(word for each in synonyms for word in each))
        paths = " ".join(re.findall(self._tables["path"], text, re.ASCII))
        path, field = self._stems(paths), list(self.words(paths))[-1:]
        # Almost every object has a type, so that field says nothing of the rule.
        field = [each for each in field if each != "type"]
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
            fits = weigh(name, ours) and not fields.isdisjoint(field)
            if fits or not at_its_field:
                scores[rule] = int(1000 * score + 0.5)
        best = max(scores.values(), default=0)
        if best < _LEAST_SCORE and not at_its_field:
            return []
        near = [rule for rule in scores if scores[rule] >= best - _MARGIN]
        return sorted(near, key=lambda rule: -scores[rule])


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
