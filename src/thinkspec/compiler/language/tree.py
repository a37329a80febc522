"""Compiled conditions, in the form that every target prints.

Negations are pushed down to single tests, and each test on a value that may be missing
or of the wrong type is preceded by a guard. So a target needs no logic of its own to
keep a rule from firing on a fact that is not documented.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from .functions import FUNCTIONS

ITEM = "item"

Scalar = str | int | float | bool


class RuleError(ValueError):
    """A condition, message or repair does not compile."""


@dataclass(frozen=True)
class Field:
    """A field that may hold anything. Its root is the request (""), the item or an ancestor."""

    path: tuple[str, ...]
    type: str
    values: tuple[str, ...] | None = None
    root: str = ""
    quoted: bool = True


@dataclass(frozen=True)
class Fact:
    """A value of known type: of the model, the platform, the call, a tally or the node."""

    owner: str
    name: str
    type: str
    values: tuple[str, ...] | None = None
    optional: bool = False
    quoted: bool = True
    # For a set of refused values, the name of the set of accepted ones.
    opposite: str | None = None


@dataclass(frozen=True)
class Computed:
    """A call of one of the functions."""

    function: str
    arguments: tuple["Operand", ...]
    quoted = True

    @property
    def type(self) -> str:
        return FUNCTIONS[self.function].result

    @property
    def values(self) -> tuple[str, ...] | None:
        return FUNCTIONS[self.function].values

    @property
    def optional(self) -> bool:
        """A number needs no guard: without an answer it is NaN, which no test holds for."""
        return not FUNCTIONS[self.function].total and self.type != "number"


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


Operand = Field | Fact | Computed | Constant

ORDERINGS = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
TYPE_TESTS = ("is_string", "is_number", "is_integer", "is_object", "is_array")


@dataclass(frozen=True)
class Test:
    """One question. Negated, `true`, `any` and `beta` ask for a known "no".

    `guard` is a `documented` that the compiler added.
    """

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
    return frozenset(part for part in conjuncts(condition) if isinstance(part, Test))


def tests_in(condition: Condition) -> Iterator[Test]:
    if isinstance(condition, Test):
        yield condition
    else:
        for part in condition.parts:
            yield from tests_in(part)


def with_arguments(operand: Operand) -> Iterator[Operand]:
    yield operand
    for argument in operand.arguments if isinstance(operand, Computed) else ():
        yield from with_arguments(argument)


def operands_in(condition: Condition) -> Iterator[Operand]:
    for test in tests_in(condition):
        yield from with_arguments(test.left)
        if test.right is not None:
            yield from with_arguments(test.right)


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, AllOf) else (condition,)


def required_fields(condition: Condition) -> list[tuple[str, tuple[str, ...]]]:
    """List the root and the path of each field without which a condition cannot hold."""
    if isinstance(condition, Test):
        field, holds_without = condition.left, condition.negated
        if isinstance(field, Computed):
            holds_without &= FUNCTIONS[field.function].total or field.type != "boolean"
            field = field.arguments[0]
        if holds_without or not isinstance(field, Field):
            return []
        return [(field.root, field.path[:end]) for end in range(1, len(field.path) + 1)]
    of_parts = [required_fields(part) for part in condition.parts]
    fields = [field for fields in of_parts for field in fields]
    if isinstance(condition, AllOf):
        return fields
    return [field for field in fields if all(field in each for each in of_parts)]
