"""Compares an error text with our own words for each rule."""

import re
from collections.abc import Mapping
from math import exp
from typing import Any, NamedTuple

from ._words import Words, listed_for, stems_of, weights_of, without_noise

# What each feature in `chances` adds to a rule's score, and the score of "no rule". A softmax
# regression on the texts of spec/errors.yaml, each with itself left out, and on model-written ones.
_FEATURE_WEIGHTS = 8.0, 3.0, -1.1, 1.7, 3.7, -2.3
_NO_RULE = 3.8
_UNKNOWN_WORD_WEIGHT = 2.0
_FULL_WORDING, _LEAST_PLACE, _FULL_NAME = 25_000, 3, 10
# Siblings have this share of the words of their ids in common.
_KINSHIP = 0.5
_PART_OF_THE_MESSAGE = 0.4


class _Topic(NamedTuple):
    name: Words
    place: Words
    whole: Words


class Topics:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._tables = tables
        self._topics = {}
        for rule, (path, fields, summary) in tables["topics"].items():
            said = " ".join((rule, *tables["wordings"].get(rule, ())))
            self._topics[rule] = _Topic(
                self._stems(rule),
                self._stems(f"{path} {fields}"),
                self._stems(f"{said} {path} {fields} {summary}"),
            )
        self._weights = weights_of(each.whole for each in self._topics.values())

    def _stems(self, text: str) -> Words:
        return stems_of(without_noise(text, self._tables))

    def _in_our_words(self, text: str) -> Words:
        synonyms = listed_for(text, self._tables["synonyms"])
        return stems_of(" ".join([text, *(word for each in synonyms for word in each)]))

    def _weigh(self, stems: Words, among: Words | None = None) -> float:
        held = (each for each in stems if among is None or each in among)
        return sum(self._weights.get(stem, _UNKNOWN_WORD_WEIGHT) for stem in held)

    def chances(self, text: str, nearness: Mapping[str, int]) -> dict[str, int]:
        """Give each rule's chance of being the cause, in thousandths.

        `nearness` has the score of each rule's nearest wording.
        """
        weigh, own, ours = self._weigh, stems_of(text), self._in_our_words(text)
        odds, total = {}, max(weigh(own), 1)
        for rule, topic in self._topics.items():
            named = weigh(topic.name, ours)
            features = (
                weigh(own, topic.whole) / total,
                min(nearness.get(rule, 0) / _FULL_WORDING, 1),
                # A new wording is likelier to belong to a rule that has none yet.
                bool(self._tables["wordings"].get(rule)),
                weigh(topic.place, own) / max(weigh(topic.place), _LEAST_PLACE),
                min(named / _FULL_NAME, 1),
                min((weigh(topic.name) - named) / _FULL_NAME, 1),
            )
            pairs = zip(_FEATURE_WEIGHTS, features, strict=True)
            odds[rule] = exp(sum(weight * each for weight, each in pairs) - _NO_RULE)
        total = 1 + sum(odds.values())
        return {rule: int(1000 * each / total + 0.5) for rule, each in odds.items()}

    def closer_sibling(self, text: str, rule: str) -> str | None:
        """Find a rule with a like id that accounts for words of the text which this one cannot.

        "`server_tool_use` ids must be unique" is worded like `tool-use-id-repeated`, but it has
        each word by which `server-call-id-repeated` differs from that.
        """
        if not (first := self._topics.get(rule)):
            return None
        text = self._message(text, first)
        ours = self._in_our_words(text).keys()
        new = stems_of(text).keys() - first.whole.keys()
        own, found = rule.split("-"), {}
        for other, topic in self._topics.items():
            parts, marks = other.split("-"), topic.name.keys() - first.name.keys()
            kinship = 2 * len({*own} & {*parts}) / (len(own) + len(parts))
            # An id ends in its fault, and a sibling has the same fault in another place.
            if (
                own[-1] in parts
                and kinship >= _KINSHIP
                and marks <= ours
                and marks & new
            ):
                found[other] = kinship
        return max(found, key=lambda each: found[each], default=None)

    def _message(self, text: str, topic: _Topic) -> str:
        """Keep the pieces of a text that are on a topic, since a wrapper has any words."""
        pieces = re.split(self._tables["breaks"], text, flags=re.ASCII)
        weights = [self._weigh(stems_of(each), topic.whole) for each in pieces]
        least = max(weights) * _PART_OF_THE_MESSAGE
        return " ".join(
            each
            for each, weight in zip(pieces, weights, strict=True)
            if weight >= least
        )
