"""Compiles the rules of a spec, and reports each part that does not compile."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from ...inputs.yaml_input import Location
from ..spec.load import Spec
from ..spec.problems import Problems, allowed
from ..spec.resolve import NO_FIX
from ..spec.rule_file import Rule
from .conditions import compile_condition
from .messages import Message, compile_message
from .names import PLACES, Names, Vocabulary
from .repairs import CompiledRepair, compile_repair
from .tree import (
    ALWAYS,
    Condition,
    Field,
    RuleError,
    implied_tests,
    operands_in,
    simplified,
)

T = TypeVar("T")


@dataclass(frozen=True)
class CompiledWording:
    condition: Condition
    message: Message
    fix: Message


@dataclass(frozen=True)
class Check:
    """One test that a validator runs. The last wording always applies."""

    rule: Rule
    condition: Condition
    path: str
    wordings: tuple[CompiledWording, ...]


@dataclass(frozen=True)
class CompiledRule:
    rule: Rule
    checks: tuple[Check, ...]
    repairs: tuple[CompiledRepair, ...]


def compile_rules(spec: Spec, problems: Problems) -> tuple[CompiledRule, ...]:
    vocabulary = Vocabulary(spec)
    for name, text in spec.api.terms.items():
        try:
            compile_condition(text, vocabulary.item)
        except RuleError as error:
            problems.at(("api", "terms", name), str(error))
    return tuple(
        _RuleCompiler(rule, vocabulary, problems).run() for rule in spec.rules.values()
    )


class _RuleCompiler:
    def __init__(self, rule: Rule, vocabulary: Vocabulary, problems: Problems) -> None:
        self.rule = rule
        self.vocabulary = vocabulary
        self.problems = problems

    def run(self) -> CompiledRule:
        rule, vocabulary = self.rule, self.vocabulary
        self._check_kind()
        if rule.raised_by:
            checks = [self._check(vocabulary.raised, "")]
        elif rule.each:
            checks = [
                self._check(
                    vocabulary.request.extended({"field": vocabulary.fields[name]}),
                    name,
                )
                for name in rule.each
                if name in vocabulary.fields
            ]
        else:
            checks = [
                self._check(
                    vocabulary.item if rule.at else vocabulary.request, rule.path
                )
            ]
        repairs = [
            self._part(("repairs", index), compile_repair, repair, vocabulary.request)
            for index, repair in enumerate(rule.repairs)
        ]
        return CompiledRule(rule, tuple(checks), tuple(filter(None, repairs)))

    def _report(self, at: Location, message: str) -> None:
        self.problems.at(("rules", self.rule.id, *at), message)

    def _part(
        self, at: Location, step: Callable[..., T], *arguments: object
    ) -> T | None:
        try:
            return step(*arguments)
        except RuleError as error:
            self._report(at, str(error))
            return None

    def _check_kind(self) -> None:
        rule, fields = self.rule, self.vocabulary.fields
        if rule.at and rule.at not in PLACES:
            self._report(
                ("at",), f"unknown place {rule.at!r}; {allowed(rule.at, PLACES)}"
            )
        for index, name in enumerate(rule.each):
            if name not in fields:
                self._report(
                    ("each", index), f"unknown field {name!r}; {allowed(name, fields)}"
                )
        if sum(map(bool, (rule.at, rule.each, rule.raised_by))) > 1:
            self._report((), "a rule takes only one of at, each and raised_by")
        if rule.raised_by and (rule.condition or rule.wordings or rule.repairs):
            self._report(
                (), "a rule with raised_by takes no condition, wordings or repairs"
            )
        reported = self.problems.any_under(("rules", rule.id, "condition"))
        if not (rule.condition or rule.at or rule.raised_by or reported):
            self._report(("condition",), "this key is required")
        if rule.path and not re.fullmatch(r"\w+(\.\w+)*", rule.path, re.ASCII):
            self._report(
                ("path",), f"found {rule.path!r}; expected names joined by dots"
            )

    def _check(self, names: Names, path: str | None) -> Check:
        rule = self.rule
        condition: Condition = ALWAYS
        if rule.condition:
            condition = (
                self._part(("condition",), compile_condition, rule.condition, names)
                or ALWAYS
            )
        if path is None:
            fields = (
                each for each in operands_in(condition) if isinstance(each, Field)
            )
            path = "" if rule.at else next((".".join(each.path) for each in fields), "")

        def words(at: Location, text: str | None) -> Message:
            return (text and self._part(at, compile_message, text, names, path)) or ()

        message = words(("message",), rule.message)
        fix = words(("fix",), rule.fix or NO_FIX)
        wordings = []
        for index, wording in enumerate(rule.wordings):
            at = ("wordings", index)
            when = (
                self._part((*at, "when"), compile_condition, wording.when, names)
                or ALWAYS
            )
            wordings.append(
                CompiledWording(
                    simplified(when, implied_tests(condition)),
                    words((*at, "message"), wording.message) or message,
                    words((*at, "fix"), wording.fix) or fix,
                )
            )
        return Check(
            rule, condition, path, (*wordings, CompiledWording(ALWAYS, message, fix))
        )
