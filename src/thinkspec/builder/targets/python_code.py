"""Prints compiled rules as Python statements."""

import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from typing import ClassVar

from ..language.compiler import Check
from ..language.messages import Message
from ..language.repairs import HERE, Applied, CompiledRepair, Value
from ..language.tree import ALWAYS, Fact
from .literals import python_literal
from .printer import FieldKey, Printer

_STRING_WIDTH = 70


class PythonPrinter(Printer):
    AND, OR = " and ", " or "
    BOOLEANS = ("False", "True")
    RESERVED = frozenset(
        (
            *keyword.kwlist,
            *dir(builtins),
            *"call model path item message fix show is_integer nearest".split(),
            *"effort_for budget_for".split(),
        )
    )
    TESTS: ClassVar = {
        "==": ("{left} == {right}", "{left} != {right}"),
        "in": ("{left} in {right}", "{left} not in {right}"),
        "true": ("{left} is True", "{left} is not True"),
        "false": ("{left} is False", "{left} is not False"),
        "yes": ("{left}", "{left} is False"),
        "flag": ("{left}", "not {left}"),
        "any": ("{left}", "{left} == ()"),
        "given": ("{left} is not None", "{left} is None"),
        "documented": ("{left} is not None", "{left} is None"),
        "present": ("{left} in {right}", "{left} not in {right}"),
        "beta": (
            "{left} in call.betas",
            "(call.betas_recorded and {left} not in call.betas)",
        ),
        "is_string": ("type({left}) is str", "type({left}) is not str"),
        "is_number": ("type({left}) in NUMBERS", "type({left}) not in NUMBERS"),
        "is_integer": ("is_integer({left})", "not is_integer({left})"),
        "is_object": ("type({left}) is dict", "type({left}) is not dict"),
        "is_array": ("type({left}) is list", "type({left}) is not list"),
    }

    def __init__(self) -> None:
        super().__init__()
        self._opened: set[FieldKey] = set()

    def variable_name(self, words: tuple[str, ...]) -> str:
        name = "_".join(words)
        return f"{name}_value" if name.endswith("_fields") else name

    def literal(self, value: object) -> str:
        return python_literal(value)

    def fact(self, fact: Fact) -> str:
        return fact.name if fact.owner == "argument" else f"{fact.owner}.{fact.name}"

    def holder(self, in_item: bool, path: tuple[str, ...]) -> str:
        if len(path) == 1:
            return "item" if in_item else "call.body"
        self._opened.add((in_item, path[:-1]))
        return f"{self.variable(in_item, path[:-1])}_fields"

    def bindings(self) -> Iterator[str]:
        if self.reads_model:
            yield "model = call.model"
        for key, name in self.variables.items():
            yield f"{name}: Any = {self.holder(*key)}.get({key[1][-1]!r})"
            if key in self._opened:
                yield f"{name}_fields = {name} if type({name}) is dict else EMPTY"

    def message(self, message: Message) -> str:
        """Write a message as a string literal, in pieces that fit a line."""
        pieces: list[list[tuple[str, bool]]] = [[]]
        for part in message:
            if isinstance(part, str):
                words = [(word, False) for word in re.findall(r"\S+\s*|\s+", part)]
            elif isinstance(part, Fact) and not part.quoted:
                words = [(f"{{{self.operand(part)}}}", True)]
            else:
                words = [(f"{{show({self.operand(part)})}}", True)]
            for word in words:
                width = sum(len(text) for text, _ in pieces[-1])
                if width and width + len(word[0]) > _STRING_WIDTH:
                    pieces.append([])
                pieces[-1].append(word)
        return " ".join(map(_string_piece, pieces))

    def check(self, check: Check) -> list[str]:
        path = repr(check.path)
        if check.rule.at:
            path = f"f'{{path}}.{check.path}'" if check.path else "path"
        lines = []
        for index, wording in enumerate(check.wordings):
            texts = f"{self.message(wording.message)}, {self.message(wording.fix)}"
            report = f"call.report({check.rule.id!r}, {path}, {texts})"
            if len(check.wordings) == 1:
                lines.append(report)
            elif index == len(check.wordings) - 1:
                lines += ["else:", f"    {report}"]
            else:
                word = "elif" if index else "if"
                lines += [
                    f"{word} {self.condition(wording.condition)}:",
                    f"    {report}",
                ]
        if check.condition == ALWAYS:
            return lines
        return [
            f"if {self.condition(check.condition)}:",
            *(f"    {line}" for line in lines),
        ]

    def repairs(self, repairs: Iterable[CompiledRepair]) -> Iterator[str]:
        for repair in repairs:
            values = ", ".join(
                f"{path!r}: {self._value(value)}" for path, value in repair.set
            )
            removals = ", ".join(
                "path" if each == HERE else repr(each) for each in repair.remove
            )
            meaning = f"changes_meaning={repair.changes_meaning}"
            result = f"return Repair({{{values}}}, [{removals}], {meaning})"
            if repair.condition == ALWAYS:
                yield result
                return
            yield f"if {self.condition(repair.condition)}:"
            yield f"    {result}"
        yield "return None"

    def _value(self, value: Value, in_arithmetic: bool = False) -> str:
        if not isinstance(value, Applied):
            return self.operand(value)
        if value.function.isidentifier():
            return f"{value.function}({', '.join(map(self._value, value.arguments))})"
        text = f" {value.function} ".join(
            self._value(each, True) for each in value.arguments
        )
        return f"({text})" if in_arithmetic else text


def format_template(message: Message) -> Message:
    """Turn the message of a rule that code raises into plain text for `str.format`."""
    return tuple(
        _doubled_braces(part) if isinstance(part, str) else f"{{{part.name}}}"
        for part in message
        if isinstance(part, str | Fact)
    )


def _doubled_braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _string_piece(words: list[tuple[str, bool]]) -> str:
    if not any(is_code for _, is_code in words):
        return repr("".join(text for text, _ in words))
    return "f" + repr(
        "".join(text if code else _doubled_braces(text) for text, code in words)
    )
