"""Finds the API's known wordings in an error text."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from ._words import reworded, weights_of, without_noise, words_in_order, words_of

# A text quotes a wording if it has this share of its pairs of neighbouring words. Against
# chance, those words must weigh this much, or be a whole wording of this many pairs.
_QUOTED_SHARE, _QUOTED_WEIGHT, _LEAST_PAIRS = 0.75, 12.0, 3


class Match(NamedTuple):
    # The rule "" stands for other causes.
    rule: str
    # The weight of the words in common, less for those that the text lacks, in thousandths.
    score: int
    is_quoted: bool
    is_whole: bool
    is_same: bool


class Wordings:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        listed = {**tables["wordings"], "": tables["unrelated"]}
        texts = {
            rule: [
                without_noise(reworded(each, tables), tables) for each in listed[rule]
            ]
            for rule in listed
        }
        subjects = frozenset(tables["subjects"])

        def subjects_of(text: str) -> frozenset[str]:
            """The fields that a text speaks of. A dotted path only says where they are."""
            body = re.sub(tables["path"], " ", text, flags=re.ASCII)
            return subjects.intersection(words_of(body))

        self._wordings = [
            (rule, words_of(text), subjects_of(text), _pairs_of(text))
            for rule in texts
            for text in texts[rule]
        ]
        self._weights = weights_of(words_of(" ".join(each)) for each in texts.values())

    def matches(self, text: str) -> list[Match]:
        """List the wordings that are about the same fields as a text, the nearest first."""
        words, own_pairs = words_of(text), _pairs_of(text)
        weights, found = self._weights, []
        for rule, wording, subjects, pairs in self._wordings:
            held = sum(weights[word] for word in wording if word in words)
            if held and words.keys() >= subjects:
                share = held / sum(weights[word] for word in wording)
                is_same = wording.keys() == words.keys()
                common = len(pairs & own_pairs)
                is_in_order = common >= _QUOTED_SHARE * len(pairs)
                is_telling = (
                    held >= _QUOTED_WEIGHT or common == len(pairs) >= _LEAST_PAIRS
                )
                is_quoted = is_same or (is_in_order and is_telling)
                score = int(1000 * share * share * held + 0.5)
                found.append(Match(rule, score, is_quoted, share == 1, is_same))
        return sorted(found, key=lambda each: (not each.is_same, -each.score))


def _pairs_of(text: str) -> set[tuple[str, str]]:
    return set(pairwise(words_in_order(text)))
