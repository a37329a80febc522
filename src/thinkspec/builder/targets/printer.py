"""The part of printing a compiled condition that Python and JavaScript share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from ..language.compiler import Check
from ..language.tree import (
    ORDERINGS,
    AllOf,
    Condition,
    Constant,
    Fact,
    Field,
    Operand,
    Test,
)
from ..project import Project
from . import plan
from .literals import comment_text, distinct_names

# Whether a field is of the item or of the request, and its path.
FieldKey = tuple[bool, tuple[str, ...]]


class Printer(ABC):
    """Prints the code of one function, in which each request field is a variable."""

    AND: ClassVar[str]
    OR: ClassVar[str]
    BOOLEANS: ClassVar[tuple[str, str]]
    RESERVED: ClassVar[frozenset[str]]
    # For each kind of test, its form and its negated form.
    TESTS: ClassVar[dict[str, tuple[str, str]]]

    def __init__(self) -> None:
        # Filled while printing, each field after the objects that hold it.
        self.variables: dict[FieldKey, str] = {}
        self.reads_model = False

    @abstractmethod
    def variable_name(self, words: tuple[str, ...]) -> str: ...

    @abstractmethod
    def literal(self, value: object) -> str: ...

    @abstractmethod
    def fact(self, fact: Fact) -> str: ...

    @abstractmethod
    def holder(self, in_item: bool, path: tuple[str, ...]) -> str:
        """Return the object in which a field is looked up."""

    @abstractmethod
    def bindings(self) -> Iterator[str]:
        """Yield the assignments that the code printed so far needs."""

    @abstractmethod
    def check(self, check: Check) -> list[str]: ...

    def variable(self, in_item: bool, path: tuple[str, ...]) -> str:
        if (in_item, path) not in self.variables:
            self.holder(in_item, path)
            wanted = self.variable_name(("item",) * in_item + path)
            taken = self.RESERVED.union(self.variables.values())
            self.variables[in_item, path] = next(distinct_names([wanted], taken))
        return self.variables[in_item, path]

    def operand(self, operand: Operand) -> str:
        if isinstance(operand, Constant):
            return self.literal(operand.value)
        if isinstance(operand, Fact):
            self.reads_model |= operand.owner == "model"
            return self.fact(operand)
        return self.variable(operand.in_item, operand.path)

    def condition(self, condition: Condition, nested: bool = False) -> str:
        if isinstance(condition, Test):
            return self._test(condition)
        if not condition.parts:
            return self.BOOLEANS[isinstance(condition, AllOf)]
        joiner = self.AND if isinstance(condition, AllOf) else self.OR
        text = joiner.join(self.condition(part, True) for part in condition.parts)
        return f"({text})" if nested else text

    def _test(self, test: Test) -> str:
        kind, subject = test.op, test.left
        if kind == "present" and isinstance(subject, Field):
            left = self.literal(subject.path[-1])
            right = self.holder(subject.in_item, subject.path)
        else:
            left = self.operand(subject)
            right = "" if test.right is None else self.operand(test.right)
        if kind in ORDERINGS:
            return f"{left} {kind} {right}"
        if kind == "true" and isinstance(subject, Fact):
            kind = "yes" if subject.optional else "flag"
        return self.TESTS[kind][test.negated].format(left=left, right=right)


def printed_groups(
    project: Project, printer_class: type[Printer], function_name: Callable[[str], str]
) -> list[dict[str, Any]]:
    """Print each group of checks as the parts of one function, for a template."""
    groups, printed = plan.groups(project), []
    names = distinct_names(
        (function_name(group.name) for group in groups), ["checkRequest"]
    )
    for group, name in zip(groups, names, strict=True):
        printer = printer_class()
        checks = [
            {"comment": _comment(check), "lines": printer.check(check)}
            for check in group.checks
        ]
        printed.append(
            {
                "key": group.key,
                "place": group.place,
                "function": name,
                "bindings": list(printer.bindings()),
                "checks": checks,
            }
        )
    return printed


def _comment(check: Check) -> str:
    summary = comment_text(check.rule.summary or check.rule.id)
    return f"{check.rule.severity.capitalize()}: {summary}"
