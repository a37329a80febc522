"""Prints conditions and findings. A subclass gives only a language's syntax."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar

from ..language.compiler import Check
from ..language.functions import FUNCTIONS
from ..language.messages import Message
from ..language.repairs import HERE, Applied, CompiledRepair, Value
from ..language.tree import (
    ALWAYS,
    ITEM,
    NEVER,
    ORDERINGS,
    AllOf,
    Computed,
    Condition,
    Constant,
    Fact,
    Field,
    Operand,
    Test,
    operands_in,
    tests_in,
    with_arguments,
)
from .literals import comment_text, distinct_names


@dataclass
class Block:
    """A statement with a body. `kind` is a key of the printer's `BLOCKS`."""

    kind: str
    head: str
    body: list["Statement"]


Statement = str | Block
# A field's root and path.
FieldKey = tuple[str, tuple[str, ...]]


def branches(arms: Iterable[tuple[str | None, list[Statement]]]) -> list[Statement]:
    """Make an if, its else-ifs, and an else for the arm without a condition."""
    return [
        Block("else" if test is None else "elif" if index else "if", test or "", body)
        for index, (test, body) in enumerate(arms)
    ]


class Printer(ABC):
    """Prints the code of one function, in which a field is read into a variable once."""

    AND: ClassVar[str]
    OR: ClassVar[str]
    BOOLEANS: ClassVar[tuple[str, str]]
    RESERVED: ClassVar[frozenset[str]]
    # For each kind of test, its form and its negated form.
    TESTS: ClassVar[dict[str, tuple[str, str]]]
    # Statements and expressions, by what they do.
    FORMS: ClassVar[dict[str, str]]

    def __init__(self, item_is_request: bool = False) -> None:
        self.item_is_request = item_is_request
        self._names: dict[FieldKey, str] = {}
        self._bound: set[FieldKey] = set()

    @staticmethod
    @abstractmethod
    def name(words: str) -> str:
        """Spell a name that is given in snake case."""

    @abstractmethod
    def literal(self, value: object) -> str: ...

    @abstractmethod
    def message(self, message: Message) -> str: ...

    @abstractmethod
    def read(self, holder: str, key: str, is_object: bool) -> str:
        """Read a field of a value that is known to be an object, or may be anything."""

    @abstractmethod
    def lines(
        self, statements: Iterable[Statement], depth: int = 0
    ) -> Iterator[str]: ...

    def form(self, kind: str, /, *values: object) -> str:
        return self.FORMS[kind].format(*values)

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Forget, at the end of a block, the variables that were set inside it."""
        outer = set(self._bound)
        yield
        self._bound = outer

    def _key(self, field: Field) -> FieldKey:
        return (field.root or (ITEM if self.item_is_request else ""), field.path)

    def variable(self, key: FieldKey) -> str:
        root, path = key
        if not path:
            return {"": "call.body", ITEM: ITEM}.get(root) or self.name(f"in_{root}")
        if key not in self._names:
            owner = (
                () if root == "" or (root == ITEM and self.item_is_request) else (root,)
            )
            wanted = self.name(
                "_".join((*owner, *path)).replace("$", "").replace("-", "_")
            )
            taken = self.RESERVED.union(self._names.values(), map(self.name, FUNCTIONS))
            self._names[key] = next(distinct_names([wanted], taken))
        return self._names[key]

    def unbound(self, operands: Iterable[Operand]) -> list[FieldKey]:
        keys = (
            (root, path[:end])
            for each in operands
            if isinstance(each, Field)
            for root, path in [self._key(each)]
            for end in range(1, len(path) + 1)
        )
        return [key for key in dict.fromkeys(keys) if key not in self._bound]

    def bind(self, operands: Iterable[Operand]) -> list[Statement]:
        """Return the assignments that must come before code that reads some operands."""
        statements: list[Statement] = []
        for root, path in self.unbound(operands):
            holder = self.variable((root, path[:-1]))
            value = self.read(holder, path[-1], len(path) == 1)
            statements.append(self.assignment(self.variable((root, path)), value))
            self._bound.add((root, path))
        return statements

    def bind_present(self, key: str) -> list[Statement]:
        """Bind a field that the item is known to have."""
        return self.bind([Field((key,), "any", None, ITEM)])

    def unless_all_strings(self, value: str, body: list[Statement]) -> list[Statement]:
        return body

    def assignment(self, name: str, value: str) -> str:
        return self.form("let", name, value)

    @staticmethod
    def needs(condition: Condition) -> Iterator[Operand]:
        """Yield what a condition reads. `present` reads only the object around a field."""
        for test in tests_in(condition):
            if test.op == "present" and isinstance(test.left, Field):
                yield Field(test.left.path[:-1], "object", None, test.left.root)
            else:
                yield from operands_in(test)

    def operand(self, operand: Operand) -> str:
        if isinstance(operand, Constant):
            return self.literal(operand.value)
        if isinstance(operand, Field):
            return self.variable(self._key(operand))
        if isinstance(operand, Computed):
            arguments = ["call"] * FUNCTIONS[operand.function].remembers
            arguments += map(self.operand, operand.arguments)
            return f"{self.name(operand.function)}({', '.join(arguments)})"
        if operand.owner == "node":
            return self.form(operand.name)
        if operand.owner in ("call", "tally"):
            prefix = "seen_" * (operand.owner == "tally")
            return f"call.{self.name(prefix + operand.name)}"
        return self.form(operand.owner, operand.name)

    def condition(self, condition: Condition, nested: bool = False) -> str:
        if isinstance(condition, Test):
            return self._test(condition)
        if not condition.parts:
            return self.BOOLEANS[isinstance(condition, AllOf)]
        joiner = self.AND if isinstance(condition, AllOf) else self.OR
        text = joiner.join(self.condition(part, True) for part in condition.parts)
        return f"({text})" if nested else text

    def _test(self, test: Test) -> str:
        kind, subject, right = test.op, test.left, ""
        if kind == "present" and isinstance(subject, Field):
            root, path = self._key(subject)
            left, right = self.literal(path[-1]), self.variable((root, path[:-1]))
            kind = "present_in_any" if path[1:] else kind
        else:
            left = self.operand(subject)
            right = "" if test.right is None else self.operand(test.right)
        if kind in ORDERINGS:
            if isinstance(subject, Computed) and subject.function == "length":
                left = self.form("length", self.operand(subject.arguments[0]))
            return f"{left} {kind} {right}"
        if isinstance(subject, Fact) and subject.owner == "tally":
            kind = {"guard": "complete", "documented": "complete", "any": "filled"}.get(
                kind, kind
            )
        if (
            isinstance(test.right, Fact)
            and test.right.owner == "tally"
            and kind == "in"
        ):
            kind = "collected"
        if kind == "true" and isinstance(subject, Fact | Computed):
            kind = "yes" if subject.optional else "flag"
            # A test that spares the call where its answer is plain.
            if isinstance(subject, Computed) and subject.function in self.TESTS:
                kind, right = subject.function, self.operand(subject.arguments[0])
        kind = "documented" if kind == "guard" else kind
        return self.TESTS[kind][test.negated].format(left=left, right=right)

    def finding(self, check: Check) -> list[Statement]:
        """Report a check whose condition is known to hold."""
        conditions = [check.refused, *(each.condition for each in check.wordings)]
        shown = [part for each in check.wordings for part in (*each.message, *each.fix)]
        bindings = self.bind(
            [
                *(each for condition in conditions for each in self.needs(condition)),
                *(
                    each
                    for p in shown
                    if not isinstance(p, str)
                    for each in with_arguments(p)
                ),
            ]
        )
        arms: list[tuple[str | None, list[Statement]]] = []
        for wording in check.wordings:
            arguments = [self.literal(check.rule.id), self.literal(check.path)]
            arguments += [
                self.message(wording.message),
                self.message(wording.fix),
                "at",
            ]
            if check.refused == NEVER:
                arguments.append(self.BOOLEANS[False])
            elif check.refused != ALWAYS:
                arguments.append(self.form("truth", self.condition(check.refused)))
            test = (
                None
                if wording.condition == ALWAYS
                else self.condition(wording.condition)
            )
            arms.append((test, [self.report(arguments)]))
            if test is None:
                break
        summary = comment_text(check.rule.summary or check.rule.id)
        comment = self.form("comment", f"{check.rule.severity.capitalize()}: {summary}")
        return [comment, *bindings, *(branches(arms) if arms[1:] else arms[0][1])]

    @abstractmethod
    def report(self, arguments: list[str]) -> str: ...

    def repairs(self, repairs: Iterable[CompiledRepair]) -> list[Statement]:
        """Yield, in the generated code, each repair that applies."""
        statements: list[Statement] = []
        for repair in repairs:
            statements += self.bind(self.needs(repair.condition))
            values = (
                self.form("pair", self.literal(k), self._value(v))
                for k, v in repair.set
            )
            removals = (
                "path" if each == HERE else self.literal(each) for each in repair.remove
            )
            meaning = self.BOOLEANS[repair.changes_meaning]
            result = self.form(
                "repair", ", ".join(values), ", ".join(removals), meaning
            )
            always = repair.condition == ALWAYS
            statements.append(
                result
                if always
                else Block("if", self.condition(repair.condition), [result])
            )
        return statements

    def _value(self, value: Value, in_arithmetic: bool = False) -> str:
        if not isinstance(value, Applied):
            return self.operand(value)
        arguments = [
            self._value(each, not value.function.isidentifier())
            for each in value.arguments
        ]
        if value.function in self.FORMS:
            return self.form(value.function, *arguments)
        if value.function.isidentifier():
            return f"{self.name(value.function)}({', '.join(arguments)})"
        text = f" {value.function} ".join(arguments)
        return f"({text})" if in_arithmetic else text
