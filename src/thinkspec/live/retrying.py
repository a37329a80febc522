"""Repairs a request by the API's own refusal, and remembers what then worked.

The spec may lack the model, or be wrong about it. So a repair takes its facts from a stand-in:
the newest model of the spec that would refuse the request in the same words.
"""

import re
import time
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby
from operator import itemgetter
from types import ModuleType
from typing import Any, NamedTuple

from .adapt import Change, every_finding, repaired
from .locks import ForkSafeLock
from .protocols import Call
from .refusals import api_words, recorded_wordings, value_of
from .rules_package import explained, toolkit_of

_MOST_MODELS, _MOST_LESSONS = 256, 16
_SECONDS_REMEMBERED = 3600
_RULES_TRIED = 3
# The share of a recorded wording that a text must hold to be that wording.
_SAME_WORDS = 0.85
_LONGEST_TEXT = 5000
_FACT = re.compile(r"\{model\.(\w+)\}")


class Lesson(NamedTuple):
    """Which finding to repair, by whose facts."""

    rule: str
    path: str
    # The refused value, where it is a name: "enabled" says nothing of "disabled".
    value: str | None
    stand_in: str | None
    # The facts that the refusal itself stated.
    facts: tuple[tuple[str, Any], ...]
    # Whether the text was that very rule's, so that the lesson holds for other requests.
    is_certain: bool


class Retrier:
    def __init__(self, rules: ModuleType, ignored: frozenset[str]) -> None:
        self._rules, self._toolkit, self._ignored = rules, toolkit_of(rules), ignored
        self._lock = ForkSafeLock()
        self._learned: OrderedDict[Any, dict[Lesson, float]] = OrderedDict()

    def rules_named(self, text: str) -> list[str]:
        return [
            each for each in explained(self._rules, text) if each not in self._ignored
        ]

    def repair(
        self, body: Any, context: Mapping[str, Any], text: str
    ) -> tuple[Any, list[Change], Lesson] | None:
        found = self._lessons(body, context, text[:_LONGEST_TEXT])
        ranked = sorted(found, key=itemgetter(0), reverse=True)
        for _, alike in groupby(ranked, itemgetter(0)):
            tried = [(*self._applied(each, body, context), each) for _, each in alike]
            # Of readings that fit as well, the one that changes least is taken.
            if repairs := [each for each in tried if each[1]]:
                return min(repairs, key=lambda each: _cost(each[1]))
        return None

    def as_learned(
        self, body: Any, context: Mapping[str, Any]
    ) -> tuple[Any, list[Change]]:
        with self._lock:
            learned = dict(self._learned.get(_key(body, context), {}))
        changes: list[Change] = []
        for lesson, since in learned.items():
            if time.monotonic() - since < _SECONDS_REMEMBERED:
                body, more = self._applied(lesson, body, context)
                changes += more
        return body, changes

    def learn(
        self, body: Any, context: Mapping[str, Any], lessons: list[Lesson]
    ) -> None:
        key = _key(body, context)
        with self._lock:
            held = self._learned.pop(key, {})
            for each in lessons:
                held.pop(each, None)
            held |= {each: time.monotonic() for each in lessons if each.is_certain}
            self._learned[key] = dict(list(held.items())[-_MOST_LESSONS:])
            if len(self._learned) > _MOST_MODELS:
                self._learned.popitem(last=False)

    def _lessons(
        self, body: Any, context: Mapping[str, Any], text: str
    ) -> Iterator[tuple[tuple[bool, int], Lesson]]:
        """Yield each way to read the text, with how well it fits."""
        named, words = self.rules_named(text), _words(text)
        rules = [each for each in named[:_RULES_TRIED] if each in self._toolkit.REPAIRS]
        facts = tuple(each for rule in rules for each in self._stated(rule, text))
        stand_ins = (
            [None, *(each.value for each in self._rules.Model)] if rules else [None]
        )
        for stand_in in stand_ins if named else ():
            call = self._call(context, stand_in, facts, body)
            for finding in every_finding(call.findings):
                is_predicted = stand_in is None and finding.severity == "error"
                is_named = is_predicted and finding.path.rpartition(".")[2] in words
                if finding.rule in self._ignored or not (
                    finding.rule in rules or is_named
                ):
                    continue
                said = _words(api_words(finding, call, self._rules) or "")
                is_same = bool(said) and len(said & words) >= _SAME_WORDS * len(said)
                if is_same or is_predicted or finding.rule == named[0]:
                    name = _name_at(finding, call)
                    lesson = Lesson(
                        finding.rule, finding.path, name, stand_in, facts, is_same
                    )
                    yield (
                        is_same,
                        len(said & words) if is_same else is_predicted,
                    ), lesson

    def _stated(self, rule: str, text: str) -> Iterator[tuple[str, Any]]:
        """Read a limit or a list from where a recorded wording has the model's own."""
        for entry in recorded_wordings(self._rules).get(rule, ()):
            if found := _FACT.search(entry["says"]):
                lead = entry["says"][: found.start()].rpartition("}")[2][-15:]
                if number := re.search(rf"{re.escape(lead)}([0-9]{{1,9}})\b", text):
                    yield found[1], int(number[1])
                elif names := re.search(rf"{re.escape(lead)}(\w+(?:, \w+)*)", text):
                    if found[1] == "effort_levels":
                        yield found[1], tuple(names[1].split(", "))

    def _call(
        self,
        context: Mapping[str, Any],
        stand_in: str | None,
        facts: tuple[tuple[str, Any], ...],
        body: Any,
    ) -> Call:
        given = {**context, "model": stand_in} if stand_in else context
        call = self._toolkit.Call(body, **given)
        if facts:
            call.model = type(call.model)(**call.model.to_dict() | dict(facts))
        self._toolkit.run_rules(call)
        return call

    def _applied(
        self, lesson: Lesson, body: Any, context: Mapping[str, Any]
    ) -> tuple[Any, list[Change]]:
        call_of = partial(self._call, context, lesson.stand_in, lesson.facts)
        call = call_of(body)
        if not any(
            each.rule == lesson.rule and _name_at(each, call) == lesson.value
            for each in every_finding(call.findings)
        ):
            return body, []
        return repaired(body, lesson.rule, lesson.path, call_of, self._toolkit)


def _cost(changes: list[Change]) -> tuple[bool, int, bool]:
    """Without a field, a model that the spec lacks may do anything, so a removal comes last."""
    removes = any(each.new is None and "." not in each.path for each in changes)
    return removes, len(changes), any(each.changes_meaning for each in changes)


def model_name(body: Any, context: Mapping[str, Any]) -> Any:
    return context.get("model") or body.get("model") or body.get("modelId")


def _key(body: Any, context: Mapping[str, Any]) -> tuple[str, str, Any]:
    return (
        str(model_name(body, context))[:2048],
        context["platform"],
        context.get("api_version"),
    )


def _name_at(finding: Any, call: Call) -> str | None:
    value = value_of(finding, call)
    return value if isinstance(value, str) else None


def _words(text: str) -> set[str]:
    """A model's id is left out, since the stand-in has another."""
    return set(
        re.findall("[a-z][a-z0-9_]*", re.sub(r"\S*claude-\S+", " ", text.lower()))
    )
