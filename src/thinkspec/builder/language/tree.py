"""Compiled conditions, in the form that every target prints.

Negations are pushed down to single tests, and each test on a value that may be missing
or of the wrong type is preceded by a guard. So a target needs no logic of its own to
keep a rule from firing on a fact that is not documented.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

Scalar = str | int | float | bool


class RuleError(ValueError):
    """A condition, message or repair does not compile."""


@dataclass(frozen=True)
class Field:
    """A field of the request, or of the item that the scan found. It may hold anything."""

    path: tuple[str, ...]
    type: str
    values: tuple[str, ...] | None = None
    in_item: bool = False


@dataclass(frozen=True)
class Fact:
    """A value of known type: of the model, of the call, or given by the caller."""

    owner: Literal["model", "call", "argument"]
    name: str
    type: str
    values: tuple[str, ...] | None = None
    optional: bool = False
    quoted: bool = True


@dataclass(frozen=True)
class Constant:
    value: Scalar | tuple[str, ...]

    @property
    def type(self) -> str:
        if isinstance(self.value, bool):
            return "boolean"
        if isinstance(self.value, tuple):
            return "set"
        return "string" if isinstance(self.value, str) else "number"


Operand = Field | Fact | Constant

ORDERINGS = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
TYPE_TESTS = ("is_string", "is_number", "is_integer", "is_object", "is_array")


@dataclass(frozen=True)
class Test:
    """One question. Negated, `true`, `any` and `beta` ask for a known "no"."""

    op: str
    left: Operand
    right: Operand | None = None
    negated: bool = False


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Condition", ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Condition", ...]


Condition = Test | AllOf | AnyOf

ALWAYS = AllOf(())
NEVER = AnyOf(())


def all_of(parts: Iterable[Condition]) -> Condition:
    return _join(AllOf, parts, NEVER)


def any_of(parts: Iterable[Condition]) -> Condition:
    return _join(AnyOf, parts, ALWAYS)


def _join(
    kind: type[AllOf | AnyOf], parts: Iterable[Condition], decisive: Condition
) -> Condition:
    flat = [
        inner
        for part in parts
        for inner in (part.parts if isinstance(part, kind) else (part,))
    ]
    unique = tuple(dict.fromkeys(flat))
    if decisive in unique:
        return decisive
    return unique[0] if len(unique) == 1 else kind(unique)


def simplified(
    condition: Condition, holding: frozenset[Test] = frozenset()
) -> Condition:
    """Drop the tests that earlier parts of a conjunction have already decided."""
    if isinstance(condition, Test):
        if replace(condition, negated=not condition.negated) in holding:
            return NEVER
        return ALWAYS if condition in holding else condition
    if isinstance(condition, AnyOf):
        return any_of(simplified(part, holding) for part in condition.parts)
    parts = []
    for part in condition.parts:
        parts.append(simplified(part, holding))
        holding |= implied_tests(parts[-1])
    return all_of(parts)


def implied_tests(condition: Condition) -> frozenset[Test]:
    parts = condition.parts if isinstance(condition, AllOf) else (condition,)
    return frozenset(part for part in parts if isinstance(part, Test))


def tests_in(condition: Condition) -> Iterator[Test]:
    if isinstance(condition, Test):
        yield condition
    else:
        for part in condition.parts:
            yield from tests_in(part)


def operands_in(condition: Condition) -> Iterator[Operand]:
    for test in tests_in(condition):
        yield test.left
        if test.right is not None:
            yield test.right


def required_keys(condition: Condition) -> list[str]:
    """List the top-level keys without which a condition cannot hold."""
    if isinstance(condition, Test):
        field = condition.left
        if isinstance(field, Field) and not field.in_item and not condition.negated:
            return [field.path[0]]
        return []
    of_parts = [required_keys(part) for part in condition.parts]
    keys = [key for keys in of_parts for key in keys]
    if isinstance(condition, AllOf):
        return keys
    return [key for key in keys if all(key in each for each in of_parts)]
