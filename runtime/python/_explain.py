"""Finds the rules behind an error text of the API. Imported only for that."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import log

from ._errors import NOISE, SIGNS, TOPICS, UNRELATED, WORDINGS

_LONGEST_TEXT = 8000
_MOST_RULES = 5
# How much of a wording a text must hold, by the weight of its words.
_LEAST_SHARE = 0.6
_LEAST_WEIGHT = 4.0
# A wording this heavy leaves no doubt. Below it, rules on the same topic are named too.
_SURE_SCORE = 20_000
_LEAST_TOPIC_SHARE, _LEAST_TOPIC_WEIGHT = 0.35, 5.0


def explain(text: str) -> tuple[str, ...]:
    """Return the ids of the rules behind an API error text, best first."""
    if not isinstance(text, str):
        raise TypeError("text must be a string")
    words = _words(text[:_LONGEST_TEXT])
    wordings, weights = _index()
    scores: dict[str, float] = {}
    for rule, wording in wordings:
        whole = sum(weights[word] for word in wording)
        held = sum(weights[word] for word in wording if word in words)
        if held >= _LEAST_SHARE * whole and (held == whole or held >= _LEAST_WEIGHT):
            score = round(held * (held / whole) ** 2 * 1000)
            scores[rule] = max(score, scores.get(rule, 0))
    ranked = sorted(scores, key=lambda rule: -scores[rule])
    if ranked[:1] == [""]:
        return ()
    close = [rule for rule in ranked if rule and scores[rule] * 4 >= scores[ranked[0]]]
    if not close or scores[close[0]] < _SURE_SCORE:
        if re.search(SIGNS, _without_noise(text[:_LONGEST_TEXT]), re.ASCII):
            close = list(dict.fromkeys([*close[:2], *_on_the_topic(words), *close]))
    return tuple(close[:_MOST_RULES])


def _on_the_topic(words: Iterable[str]) -> list[str]:
    """Return the rules whose own words, and wordings, hold most of a text's."""
    topics, weights = _topics()
    stems = {each: weights.get(each, log(1 + len(topics))) for each in _stems(words)}
    least = max(_LEAST_TOPIC_SHARE * sum(stems.values()), _LEAST_TOPIC_WEIGHT)
    scores = {}
    for rule, topic in topics.items():
        if (held := sum(stems[each] for each in stems if each in topic)) >= least:
            scores[rule] = round(1000 * held / len(topic) ** 0.15)
    return sorted(scores, key=lambda rule: -scores[rule])[:3]


def _stems(words: Iterable[str]) -> dict[str, None]:
    parts = (part for word in words for part in (word, *word.split("_")) if part)
    return dict.fromkeys(re.sub("(?:ing|ed|es|s|e)$", "", part) for part in parts)


@cache
def _topics() -> tuple[dict[str, dict[str, None]], dict[str, float]]:
    topics = {
        rule: _stems(_words(" ".join((text, *WORDINGS.get(rule, ())))))
        for rule, text in TOPICS.items()
    }
    users = Counter(stem for topic in topics.values() for stem in topic)
    return topics, {stem: log(1 + len(topics) / users[stem]) for stem in users}


def _without_noise(text: str) -> str:
    """Drop what differs from one occurrence to the next, and what wraps the message."""
    return re.sub(NOISE, " ", text.lower(), flags=re.ASCII)


def _words(text: str) -> dict[str, None]:
    return dict.fromkeys(re.findall("[a-z][a-z0-9_]*", _without_noise(text)))


@cache
def _index() -> tuple[list[tuple[str, dict[str, None]]], dict[str, float]]:
    """A word weighs more the fewer rules use it. The rule "" stands for other causes."""
    texts = {**WORDINGS, "": UNRELATED}
    wordings = [(rule, _words(text)) for rule in texts for text in texts[rule]]
    users: dict[str, set[str]] = {}
    for rule, words in wordings:
        for word in words:
            users.setdefault(word, set()).add(rule)
    weights = {word: log(1 + len(texts) / len(rules)) for word, rules in users.items()}
    return [each for each in wordings if each[1]], weights
