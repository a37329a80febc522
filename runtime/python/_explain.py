"""Finds the rules behind an error text of the API. Imported only for that."""

from __future__ import annotations

import re
from functools import cache
from math import log

from ._errors import NOISE, UNRELATED, WORDINGS

_LONGEST_TEXT = 8000
_MOST_RULES = 5
# How much of a wording a text must hold, by the weight of its words.
_LEAST_SHARE = 0.6
_LEAST_WEIGHT = 4.0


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
    if not ranked or ranked[0] == "":
        return ()
    close = [rule for rule in ranked if rule and scores[rule] * 4 >= scores[ranked[0]]]
    return tuple(close[:_MOST_RULES])


def _words(text: str) -> dict[str, None]:
    """Drop what differs from one occurrence to the next, and what wraps the message."""
    text = re.sub(NOISE, " ", text.lower(), flags=re.ASCII)
    return dict.fromkeys(re.findall("[a-z][a-z0-9_]*", text))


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
