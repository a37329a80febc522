"""Repairs a request by the API's own refusal.

The spec may lack the model, or be wrong about it. So a repair takes its facts from a stand-in:
the newest model of the spec that would refuse the request in the same words.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby
from operator import itemgetter
from types import ModuleType
from typing import Any, NamedTuple

from thinkspec_rules.toolkit import every_finding

from ..adapt import Change
from ..common.rules_package import Call, toolkit_of
from .refusals import api_words, recorded_wordings, value_of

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

    def rules_named(self, text: str) -> list[str]:
        return [each for each in self._rules.explain(text) if each not in self._ignored]

    def repair(
        self, body: Any, context: Mapping[str, Any], text: str
    ) -> tuple[Any, list[Change], Lesson] | None:
        """Mend the fault that the text names, and with it every other that the rules foresee."""
        short = _shortened(body)
        ranked = sorted(
            self._lessons(short, context, text[:_LONGEST_TEXT]),
            key=itemgetter(0),
            reverse=True,
        )
        for _, alike in groupby(ranked, itemgetter(0)):
            tried = [(*self._applied(each, short, context), each) for _, each in alike]
            # Of readings that fit as well, the one that changes least is taken.
            if repairs := [each for each in tried if each[1]]:
                short, changes, lesson = min(repairs, key=lambda each: _cost(each[1]))
                body, more = self.foreseen(
                    _lengthened(short, body), context, lesson.facts
                )
                return body, [*changes, *more], lesson
        return None

    def foreseen(
        self,
        body: Any,
        context: Mapping[str, Any],
        facts: tuple[tuple[str, Any], ...] = (),
    ) -> tuple[Any, list[Change]]:
        """Mend the errors that the model's own facts give."""
        call_of = partial(self._call, context, None, facts)
        short, changes = self._repaired(_shortened(body), self._is_error, call_of)
        return _lengthened(short, body), changes

    def as_learned(
        self, body: Any, context: Mapping[str, Any], lessons: Iterable[Lesson]
    ) -> tuple[Any, list[Change]]:
        short, changes = _shortened(body), []
        for lesson in lessons:
            short, more = self._applied(lesson, short, context)
            changes += more
        return _lengthened(short, body) if changes else body, changes

    def on_a_stand_in(
        self, body: Any, context: Mapping[str, Any], text: str
    ) -> list[Any]:
        """Return the finding that a refusal stands for, where the model's own facts give none."""
        short = _shortened(body)
        found = [
            each
            for each in self._lessons(short, context, text[:_LONGEST_TEXT])
            if each[1].is_certain
        ]
        if not found:
            return []
        lesson = max(found, key=itemgetter(0))[1]
        call = self._call(
            context, lesson.stand_in, (*lesson.facts, ("name", "This model")), body
        )
        return [
            each for each in every_finding(call.findings) if each.rule == lesson.rule
        ][:1]

    def _is_error(self, finding: Any) -> bool:
        return finding.severity == "error" and finding.rule not in self._ignored

    def _lessons(
        self, body: Any, context: Mapping[str, Any], text: str
    ) -> Iterator[tuple[tuple[bool, int], Lesson]]:
        """Yield each way to read the text, with how well it fits."""
        named, words = self.rules_named(text), _words(text)
        if not named:
            return
        rules = named[:_RULES_TRIED]
        facts = tuple(each for rule in rules for each in self._stated(rule, text))
        # A draft has too few facts to stand in for another model.
        models = (self._toolkit.find(each)[0] for each in self._rules.Model)
        stand_ins = [
            None,
            *(each.id for each in models if each.effort_levels is not None),
        ]
        for stand_in in stand_ins:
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
        call: Call = self._toolkit.Call(body, **given)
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
        field = lesson.path.rstrip("0123456789")
        return self._repaired(
            body,
            lambda each: each.rule == lesson.rule and each.path.startswith(field),
            call_of,
        )

    def _repaired(
        self, body: Any, is_fault: Callable[[Any], bool], call_of: Callable[[Any], Call]
    ) -> tuple[Any, list[Change]]:
        body, changes = self._toolkit.repaired(body, is_fault, call_of)
        return body, [Change(**each.to_dict()) for each in changes]


def _shortened(body: Any) -> Any:
    """Leave out all messages but the last. No repair reads them, and each try would."""
    messages = body.get("messages")
    return body | {"messages": messages[-1:]} if type(messages) is list else body


def _lengthened(short: Any, body: Any) -> Any:
    return short | {"messages": body["messages"]} if "messages" in body else short


def _cost(changes: list[Change]) -> tuple[bool, int, bool]:
    """Without a field, a model that the spec lacks may do anything, so a removal comes last."""
    removes = any(each.new is None and "." not in each.path for each in changes)
    return removes, len(changes), any(each.changes_meaning for each in changes)


def model_name(body: Any, context: Mapping[str, Any]) -> Any:
    return context.get("model") or body.get("model") or body.get("modelId")


def _name_at(finding: Any, call: Call) -> str | None:
    value = value_of(finding, call)
    return value if isinstance(value, str) else None


def _words(text: str) -> set[str]:
    """A model's id is left out, since the stand-in has another."""
    return set(
        re.findall("[a-z][a-z0-9_]*", re.sub(r"\S*claude-\S+", " ", text.lower()))
    )
