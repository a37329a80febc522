"""Finds the rules behind an error text of the API. Imported only for that.

Three things name a rule: a known wording that the text resembles, a phrase that the API
uses of any field, and the subject of the text, which is compared with our own words.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import log
from typing import Any

from ._errors import ERRORS

_LONGEST_TEXT = 50_000
_MOST_RULES = 5
# Likeness is in thousandths, so that JavaScript ranks alike.
_SAME_WORDING, _LIKE_WORDING = 1000, 550
# A long text may hold a whole wording, if that is too heavy to be there by chance.
_TELLING_WEIGHT = 9.0
_UNKNOWN_WORD_WEIGHT = 2.0
_LEAST_TOPIC_SHARE = 0.3

_Words = dict[str, None]


def explain(text: str) -> tuple[str, ...]:
    """Return the ids of the rules behind an API error text, best first."""
    if not isinstance(text, str):
        raise TypeError("text must be a string")
    return _bundled().explain(text)


@cache
def _bundled() -> Explainer:
    return Explainer(ERRORS)


class Explainer:
    """An index of one spec's error tables. The rule "" stands for other causes."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._tables = tables
        texts = {**tables["wordings"], "": tables["unrelated"]}
        self._wordings = [
            (rule, self.words(text)) for rule in texts for text in texts[rule]
        ]
        self._word_weights = _weights(
            self.words(" ".join(listed)) for listed in texts.values()
        )
        self._topics = {
            rule: (
                self._stems(f"{rule} {path}"),
                self._stems(path),
                self._stems(" ".join((rule, path, text, *texts.get(rule, ())))),
            )
            for rule, (path, text) in tables["topics"].items()
        }
        self._stem_weights = _weights(whole for *_, whole in self._topics.values())

    def explain(self, text: str) -> tuple[str, ...]:
        tables, text = self._tables, self._without_noise(text[:_LONGEST_TEXT])
        likeness = self._likeness(text)
        like = sorted(likeness, key=lambda rule: -likeness[rule])
        best = likeness[like[0]] if like else 0
        if like[:1] == [""] or (not like and re.search(tables["outside"], text)):
            return ()
        like = [rule for rule in like if rule]
        same = [rule for rule in like if likeness[rule] == best]
        general = next(iter(_listed_for(text, tables["phrases"])), [])
        if best >= _SAME_WORDING and not general:
            return tuple(same[:_MOST_RULES])
        on_topic = []
        if like or general or re.search(tables["signs"], text, re.ASCII):
            on_topic = self._on_the_topic(text, at_its_path=bool(general))
        first = same[:2] if best >= _SAME_WORDING else general[:1] or same[:1]
        ranked = [*first, *general[:1], *on_topic[:2], *general, *like, *on_topic[2:3]]
        return tuple(dict.fromkeys(ranked))[:_MOST_RULES]

    def words(self, text: str) -> _Words:
        return dict.fromkeys(re.findall("[a-z][a-z0-9_]*", self._without_noise(text)))

    def _without_noise(self, text: str) -> str:
        """Drop what differs from one occurrence to the next, and what wraps the message."""
        return re.sub(self._tables["noise"], " ", text.lower(), flags=re.ASCII)

    def _stems(self, text: str) -> _Words:
        parts = (part for word in self.words(text) for part in (word, *word.split("_")))
        return dict.fromkeys(
            re.sub("(?:ing|ed|es|s|e)$", "", part) for part in parts if len(part) > 1
        )

    def _likeness(self, text: str) -> dict[str, int]:
        """Score each rule by how much its nearest wording and the text hold of each other."""
        words, weights = self.words(text), self._word_weights
        total = sum(weights.get(word, _UNKNOWN_WORD_WEIGHT) for word in words)
        scores: dict[str, int] = {}
        for rule, wording in self._wordings:
            if held := sum(weights[word] for word in wording if word in words):
                share = held / sum(weights[word] for word in wording)
                score = int(1000 * share * (held / total) ** 0.5 + 0.5)
                if score >= _LIKE_WORDING or (share == 1 and held >= _TELLING_WEIGHT):
                    scores[rule] = max(score, scores.get(rule, 0))
        return scores

    def _on_the_topic(self, text: str, at_its_path: bool) -> list[str]:
        """Rank the rules by their words, their names, and the place where they point."""
        weights = self._stem_weights

        def weigh(stems: Iterable[str]) -> float:
            return sum(weights.get(stem, _UNKNOWN_WORD_WEIGHT) for stem in stems)

        ours = (" ".join(each) for each in _listed_for(text, self._tables["synonyms"]))
        stems = self._stems(" ".join((text, *ours)))
        path = self._stems(" ".join(re.findall(self._tables["path"], text, re.ASCII)))
        total, scores = weigh(stems), {}
        for rule, (name, place, whole) in self._topics.items():
            held = weigh(each for each in stems if each in whole)
            if held and held >= _LEAST_TOPIC_SHARE * total:
                named = weigh(each for each in name if each in stems) / weigh(name)
                placed = weigh(each for each in place if each in path)
                placed /= max(weigh(place), weigh(path), 1)
                score = held / total + 0.7 * named + 0.5 * placed
                if placed or not at_its_path:
                    scores[rule] = int(1000 * score + 0.5)
        return sorted(scores, key=lambda rule: -scores[rule])


def _listed_for(text: str, table: Mapping[str, Iterable[str]]) -> list[list[str]]:
    return [list(table[each]) for each in table if re.search(each, text, re.ASCII)]


def _weights(groups: Iterable[_Words]) -> dict[str, float]:
    """A word weighs more the fewer rules use it."""
    listed = list(groups)
    users = Counter(word for words in listed for word in words)
    return {word: log(1 + len(listed) / count) for word, count in users.items()}
