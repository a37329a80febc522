"""Compiles the rules of a spec, and reports each part that does not compile."""

import dataclasses
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from ...common.yaml_input import Location
from ...spec.formats.rule_file import Rule
from ...spec.loading.load import Spec
from ...spec.problems import Problems, allowed
from ...spec.resolved.facts import attributes_of, label_of_attribute
from ...spec.resolved.resolve import NO_FIX
from .conditions import compile_condition, is_disputed
from .messages import Message, Part, compile_message
from .names import Names, Vocabulary
from .open_facts import doubts, listed_value
from .repairs import CompiledRepair, compile_repair
from .sites import Site, by_shape, site_of
from .tree import (
    ALWAYS,
    ITEM,
    NEVER,
    AllOf,
    Condition,
    Constant,
    Fact,
    Field,
    Operand,
    RuleError,
    Test,
    all_of,
    any_of,
    implied_tests,
    operands_in,
    simplified,
    with_arguments,
)

T = TypeVar("T")

ONLY_KNOWN_BETAS = Test("true", Fact("call", "knows_betas", "boolean"))
UNDECIDED, IN_DISPUTE = "fact-not-documented", "fact-disputed"


@dataclass(frozen=True)
class CompiledWording:
    condition: Condition
    message: Message
    fix: Message


@dataclass(frozen=True, eq=False)
class Check:
    """One test that a validator runs. The last wording always applies."""

    rule: Rule = dataclasses.field(repr=False)
    condition: Condition
    path: str
    wordings: tuple[CompiledWording, ...]
    site: Site
    # Whether it waits until the tallies are whole.
    last: bool = False
    # Where this does not hold, an error only warns.
    refused: Condition = ALWAYS
    # What tells it from its rule's other checks, in words.
    label: str = ""


@dataclass(frozen=True)
class CompiledRule:
    rule: Rule
    checks: tuple[Check, ...]
    repairs: tuple[CompiledRepair, ...]
    # Each fact without which the rule cannot be decided, and the check that says so.
    doubts: tuple[tuple[str, Check], ...] = ()


def compile_rules(
    spec: Spec, problems: Problems, vocabulary: Vocabulary | None = None
) -> tuple[CompiledRule, ...]:
    vocabulary = vocabulary or Vocabulary(spec)
    anywhere = vocabulary.anywhere
    for name, text in spec.api.terms.items():
        try:
            compile_condition(text, anywhere)
        except RuleError as error:
            problems.at(("api", "terms", name), str(error))
    rules = {
        name: _compiled(rule, spec, vocabulary, problems)
        for name, rule in spec.rules.items()
    }
    notices = {
        name: rules[name].checks[0]
        for name in (UNDECIDED, IN_DISPUTE)
        if name in rules and rules[name].rule.raised_by
    }
    if UNDECIDED not in notices:
        return tuple(rules.values())
    disputed = _disputed_attributes(spec) if IN_DISPUTE in notices else set()
    return tuple(
        replace(
            each,
            doubts=tuple(_doubts(each, notices, disputed, spec, vocabulary.request)),
        )
        for each in rules.values()
    )


def _compiled(
    rule: Rule, spec: Spec, vocabulary: Vocabulary, problems: Problems
) -> CompiledRule:
    """Compile a rule. One of format 1 is let off the later checks, and told of each."""
    is_lenient = ("rules", rule.id) in spec.of_format_1
    if is_lenient:
        later = Problems(problems.positions)
        _RuleCompiler(rule, spec, vocabulary, later, False).run()
        problems.notices.update(later.sorted())
    return _RuleCompiler(rule, spec, vocabulary, problems, is_lenient).run()


def _disputed_attributes(spec: Spec) -> set[str]:
    """Name the attributes that are disputed for some model, on some platform."""
    return {
        attribute
        for model in spec.models.values()
        for name, section in model.sections().items()
        for entry in (section, *section.by_platform.values())
        for key in entry.disputed_keys
        for attribute in attributes_of(spec.facts, f"{name}.{key}")
    }


def _doubts(
    compiled: CompiledRule,
    notices: dict[str, Check],
    disputed: set[str],
    spec: Spec,
    names: Names,
) -> Iterator[tuple[str, Check]]:
    def filled(message: Message, label: str, subject: Part) -> Message:
        values: dict[str, Part] = {"value": label, "where": subject}
        values["model"] = Fact("model", "name", "string", quoted=False)
        return tuple(
            values.get(p.name, "") if isinstance(p, Fact) else p for p in message
        )

    for check in compiled.checks if compiled.rule.severity == "error" else ():
        for fact, condition in doubts(check.condition, names, bool(check.rule.at)):
            label = label_of_attribute(spec.facts, fact.name)
            subject = listed_value(check.condition, fact) or check.path or "this"
            for rule, notice in notices.items():
                when = condition
                if fact.name in disputed:
                    when = all_of([when, is_disputed(fact, rule == UNDECIDED)])
                elif rule == IN_DISPUTE:
                    continue
                words = notice.wordings[-1]
                message, fix = (
                    filled(m, label, subject) for m in (words.message, words.fix)
                )
                yield fact.name, replace(
                    check,
                    rule=notice.rule,
                    condition=simplified(when),
                    wordings=(CompiledWording(ALWAYS, message, fix),),
                    refused=ALWAYS,
                    label=f"{fact.name} for {compiled.rule.id} {check.label}",
                )


class _RuleCompiler:
    def __init__(
        self,
        rule: Rule,
        spec: Spec,
        vocabulary: Vocabulary,
        problems: Problems,
        is_lenient: bool,
    ) -> None:
        self.is_lenient = is_lenient
        self.rule = rule
        self.spec = spec
        self.vocabulary = vocabulary
        self.problems = problems

    def run(self) -> CompiledRule:
        rule, vocabulary = self.rule, self.vocabulary
        self._check_kind()
        request, checks = self._as_written(vocabulary.request), []
        if rule.raised_by:
            checks = [self._check(self._as_written(vocabulary.raised), "")]
        elif not rule.at:
            checks = self._checks(request, Site(), ALWAYS)
        else:
            groups = by_shape(rule.targets)
            checks = [
                replace(each, label=f"{name} {each.label}") if len(groups) > 1 else each
                for name, targets in groups.items()
                for each in self._checks_at(targets, len(groups) > 1)
            ]
        repairs = [
            self._part(("repairs", index), compile_repair, repair, request)
            for index, repair in enumerate(rule.repairs)
        ]
        return CompiledRule(rule, tuple(checks), tuple(filter(None, repairs)))

    def _checks_at(self, targets: list[str], is_one_of_several: bool) -> list[Check]:
        if not (found := self._part(("at",), site_of, self.spec, targets)):
            return []
        site, when = found
        names = self.vocabulary.at(site)
        if self.rule.each_tool_with:
            return self._tool_checks(names, site, self.rule.each_tool_with)
        within = when and self._part(("at",), compile_condition, when, names)
        own = {each.name for each in names.roots[ITEM]} if is_one_of_several else None
        return self._checks(self._as_written(names), site, within or ALWAYS, own)

    def _checks(
        self, names: Names, site: Site, within: Condition, own: set[str] | None = None
    ) -> list[Check]:
        """Of several shapes, each runs on those fields of `each` that are its `own`."""
        rule, checks = self.rule, []
        if not rule.each:
            return [
                self._check(
                    names, rule.path or "" if rule.at else rule.path, site, within
                )
            ]
        for index, name in enumerate(rule.each):
            if own is not None and name.partition(".")[0] not in own:
                continue
            whole_name = f"{ITEM}.{name}" if rule.at else name
            if field := self._part(("each", index), _field_named, names, whole_name):
                given: dict[str, Operand] = {"field": field, "path": Constant(name)}
                check = self._check(names.extended(given), name, site, within)
                checks.append(replace(check, label=name))
        return checks

    def _tool_checks(self, names: Names, site: Site, key: str) -> list[Check]:
        checks = []
        for name, tool in self.spec.tools.items():
            if (value := getattr(tool, key)) and name in (site.variants or (name,)):
                constant = Constant(tuple(value) if isinstance(value, list) else value)
                own = names.extended({f"version.{key}": constant})
                check = self._check(own, self.rule.path or "", Site("Tool", (name,)))
                checks.append(replace(check, label=name))
        return checks

    def _as_written(self, names: Names) -> Names:
        return replace(names, is_lenient=True) if self.is_lenient else names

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
        rule = self.rule
        if rule.raised_by and (rule.at or rule.each):
            self._report((), "a rule with raised_by takes neither at nor each")
        if rule.raised_by and (rule.condition or rule.wordings or rule.repairs):
            self._report(
                (), "a rule with raised_by takes no condition, wordings or repairs"
            )
        if rule.each_tool_with and (rule.each or rule.targets != ["Tool"]):
            self._report((), "a rule with each_tool_with takes at: Tool, and no each")
        reported = self.problems.any_under(("rules", rule.id, "condition"))
        if not (rule.condition or rule.at or rule.raised_by or reported):
            self._report(("condition",), "this key is required")
        if rule.path and not re.fullmatch(r"[\w$]+(\.[\w$]+)*", rule.path, re.ASCII):
            self._report(
                ("path",), f"found {rule.path!r}; expected names joined by dots"
            )
        for key in "covers", "covers_anywhere":
            for index, other in enumerate(getattr(rule, key)):
                if other not in self.spec.rule_ids:
                    hint = allowed(other, self.spec.rule_ids)
                    self._report((key, index), f"unknown rule {other!r}; {hint}")

    def _condition(self, at: Location, text: str | None, names: Names) -> Condition:
        return (text and self._part(at, compile_condition, text, names)) or ALWAYS

    def _check(
        self,
        names: Names,
        path: str | None,
        site: Site | None = None,
        within: Condition = ALWAYS,
    ) -> Check:
        rule, site = self.rule, site or Site()
        own = self._condition(("condition",), rule.condition, names)
        condition = simplified(all_of([within, own]))
        operands = list(operands_in(condition))
        if path is None:
            fields = (each for each in operands if isinstance(each, Field))
            path = next((".".join(each.path) for each in fields), "")

        def words(at: Location, text: str | None) -> Message:
            return (text and self._part(at, compile_message, text, names, path)) or ()

        message = words(("message",), rule.message)
        fix = words(("fix",), rule.fix or NO_FIX)
        wordings = []
        for index, wording in enumerate(rule.wordings):
            at = ("wordings", index)
            when = self._condition((*at, "when"), wording.when, names)
            if when == NEVER:
                continue
            wordings.append(
                CompiledWording(
                    simplified(when, implied_tests(condition)),
                    words((*at, "message"), wording.message) or message,
                    words((*at, "fix"), wording.fix) or fix,
                )
            )
        reads_tally = any(
            isinstance(each, Fact) and each.owner == "tally" for each in operands
        )
        refused = self._condition(("refused_when",), rule.refused_when, names)
        check = Check(
            rule,
            condition,
            path,
            (*wordings, CompiledWording(ALWAYS, message, fix)),
            site,
            (rule.last and not site.place) or (reads_tally and site == Site()),
            _certain(condition, refused) if rule.severity == "error" else refused,
        )
        if check.last and ancestors_read_by(check):
            self._report(("last",), "a rule that runs last cannot read an ancestor")
        return check


def _certain(condition: Condition, refused: Condition) -> Condition:
    """A beta that the spec lacks may be the one that unlocks what a missing one does."""
    whole = all_of([condition, refused])
    regardless = simplified(_without_missing_betas(whole))
    if regardless == simplified(whole):
        return refused
    return any_of([all_of([refused, ONLY_KNOWN_BETAS]), regardless])


def _without_missing_betas(condition: Condition) -> Condition:
    if isinstance(condition, Test):
        is_missing = condition.negated and condition.op.startswith("beta")
        return NEVER if is_missing else condition
    join = all_of if isinstance(condition, AllOf) else any_of
    return join(map(_without_missing_betas, condition.parts))


def _field_named(names: Names, name: str) -> Field:
    field = names.look_up(name)
    if not isinstance(field, Field):
        raise RuleError(f"{name!r} is not a field of the request")
    return field


def ancestors_read_by(check: Check) -> set[str]:
    conditions = [
        check.condition,
        check.refused,
        *(each.condition for each in check.wordings),
    ]
    shown = [part for each in check.wordings for part in (*each.message, *each.fix)]
    operands = [
        *(each for condition in conditions for each in operands_in(condition)),
        *(
            inner
            for part in shown
            if not isinstance(part, str)
            for inner in with_arguments(part)
        ),
    ]
    return {each.root for each in operands if isinstance(each, Field)} - {"", ITEM}
