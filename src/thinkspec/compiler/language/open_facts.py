"""Derives, from each rule, when it cannot be decided for want of a fact of the model."""

from collections.abc import Iterator
from dataclasses import replace

from .names import Names
from .tree import (
    ALWAYS,
    NEVER,
    AllOf,
    Condition,
    Constant,
    Fact,
    Field,
    Test,
    all_of,
    any_of,
    operands_in,
    simplified,
    tests_in,
)

_KNOWN_MODEL = Test("true", Fact("call", "known_model", "boolean"))


def doubts(
    condition: Condition, names: Names, at_node: bool
) -> Iterator[tuple[Fact, Condition]]:
    """Yield each fact, with the condition under which the rule hangs on it."""
    facts = dict.fromkeys(
        each
        for test in tests_in(condition)
        if test.op != "documented"
        for each in (test.left, test.right)
        if isinstance(each, Fact) and each.owner == "model"
    )
    for fact in facts:
        if fact.optional:
            lacking = Test("documented", fact, negated=True)
            could_fire = simplified(_without(condition, fact), frozenset([lacking]))
            doubt = all_of([lacking, could_fire])
        elif fact.opposite:
            doubt = _unlisted(condition, fact, names)
        else:
            continue
        # A rule that reads nothing of the request is not about something that it uses.
        if at_node or any(isinstance(each, Field) for each in operands_in(doubt)):
            if (doubt := simplified(all_of([doubt, _KNOWN_MODEL]))) != NEVER:
                yield fact, doubt


def listed_value(condition: Condition, fact: Fact) -> Field | None:
    """Return the field whose value a rule looks for in a fact's list."""
    sought = (test.left for test in tests_in(condition) if test.right == fact)
    fields = (each for each in sought if isinstance(each, Field))
    return next(fields, None) if fact.type == "set" else None


def _without(condition: Condition, fact: Fact) -> Condition:
    """Take each test on a fact to hold, unless the rule itself asks if it is documented."""
    if isinstance(condition, Test):
        reads_it = fact in (condition.left, condition.right)
        return ALWAYS if reads_it and condition.op != "documented" else condition
    join = all_of if isinstance(condition, AllOf) else any_of
    return join(_without(part, fact) for part in condition.parts)


def _unlisted(condition: Condition, refused: Fact, names: Names) -> Condition:
    """Ask, in place of `x in refused`, whether x is known and in neither set."""
    if isinstance(condition, Test):
        if condition.right != refused or condition.negated or not refused.values:
            return condition
        accepted = names.look_up(f"model.{refused.opposite}")
        absent: Condition = replace(condition, right=accepted, negated=True)
        if isinstance(accepted, Fact) and accepted.optional:
            absent = any_of([Test("documented", accepted, negated=True), absent])
        is_known = replace(condition, right=Constant(refused.values))
        return all_of([absent, replace(condition, negated=True), is_known])
    if refused not in operands_in(condition):
        return condition
    if isinstance(condition, AllOf):
        return all_of(_unlisted(part, refused, names) for part in condition.parts)
    reading = (part for part in condition.parts if refused in operands_in(part))
    return any_of(_unlisted(part, refused, names) for part in reading)
