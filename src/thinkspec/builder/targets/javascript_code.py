"""Prints compiled rules as JavaScript statements."""

from collections.abc import Iterator
from typing import ClassVar

from ..language.compiler import Check
from ..language.messages import Message
from ..language.tree import ALWAYS, AllOf, Condition, Fact, Test
from .literals import camel_case, js_literal
from .printer import Printer

_LINE_WIDTH = 100
_KEYWORDS = """
    arguments await break case catch class const continue debugger default delete do else enum
    eval export extends false finally for function if implements import in instanceof interface
    let new null package private protected public return static super switch this throw true try
    typeof undefined var void while with yield
"""


class JavaScriptPrinter(Printer):
    AND, OR = " && ", " || "
    BOOLEANS = ("false", "true")
    RESERVED = frozenset(
        (
            *_KEYWORDS.split(),
            *"call model path item get has show showAll isInteger isObject isString".split(),
        )
    )
    TESTS: ClassVar = {
        "==": ("{left} === {right}", "{left} !== {right}"),
        "in": ("{right}.includes({left})", "!{right}.includes({left})"),
        "true": ("{left} === true", "{left} !== true"),
        "false": ("{left} === false", "{left} !== false"),
        "yes": ("{left} === true", "{left} === false"),
        "flag": ("{left}", "!{left}"),
        "any": ("{left}?.length > 0", "{left}?.length === 0"),
        "given": ("{left} !== null", "{left} === null"),
        "documented": ("{left} !== null", "{left} === null"),
        "present": ("has({right}, {left})", "!has({right}, {left})"),
        "beta": (
            "call.betas.includes({left})",
            "(call.betasRecorded && !call.betas.includes({left}))",
        ),
        "is_string": ("isString({left})", "!isString({left})"),
        "is_number": ('typeof {left} === "number"', 'typeof {left} !== "number"'),
        "is_integer": ("isInteger({left})", "!isInteger({left})"),
        "is_object": ("isObject({left})", "!isObject({left})"),
        "is_array": ("Array.isArray({left})", "!Array.isArray({left})"),
    }

    def variable_name(self, words: tuple[str, ...]) -> str:
        return camel_case("_".join(words))

    def literal(self, value: object) -> str:
        return js_literal(value)

    def fact(self, fact: Fact) -> str:
        return (
            f"model.{fact.name}"
            if fact.owner == "model"
            else f"call.{camel_case(fact.name)}"
        )

    def holder(self, in_item: bool, path: tuple[str, ...]) -> str:
        if len(path) == 1:
            return "item" if in_item else "call.body"
        return self.variable(in_item, path[:-1])

    def bindings(self) -> Iterator[str]:
        if self.reads_model:
            yield "const { model } = call;"
        for key, name in self.variables.items():
            yield f"const {name} = get({self.holder(*key)}, {js_literal(key[1][-1])});"

    def message(self, message: Message) -> str:
        if all(isinstance(part, str) for part in message):
            return js_literal("".join(map(str, message)))
        pieces = []
        for part in message:
            if isinstance(part, str):
                text = js_literal(part)[1:-1].replace('\\"', '"')
                pieces.append(text.replace("`", "\\`").replace("$", "\\$"))
            elif isinstance(part, Fact) and not part.quoted:
                pieces.append(f"${{{self.operand(part)}}}")
            else:
                pieces.append(
                    f"${{{'showAll' if part.type == 'set' else 'show'}({self.operand(part)})}}"
                )
        return f"`{''.join(pieces)}`"

    def check(self, check: Check) -> list[str]:
        path = js_literal(check.path)
        if check.rule.at:
            path = f"`${{path}}.{check.path}`" if check.path else "path"
        lines: list[str] = []
        for index, wording in enumerate(check.wordings):
            arguments = (
                js_literal(check.rule.id),
                path,
                self.message(wording.message),
                self.message(wording.fix),
            )
            report = ["call.report(", *(f"  {each}," for each in arguments), ");"]
            if len(check.wordings) == 1:
                lines += report
            elif index == len(check.wordings) - 1:
                lines += ["} else {", *_indented(report), "}"]
            else:
                lines += [
                    *self._opening("} else if" if index else "if", wording.condition),
                    *_indented(report),
                ]
        if check.condition == ALWAYS:
            return lines
        return [*self._opening("if", check.condition), *_indented(lines), "}"]

    def _opening(self, keyword: str, condition: Condition) -> list[str]:
        line = f"{keyword} ({self.condition(condition)}) {{"
        if len(line) <= _LINE_WIDTH or isinstance(condition, Test):
            return [line]
        joiner = (self.AND if isinstance(condition, AllOf) else self.OR).rstrip()
        *first, last = [self.condition(part, True) for part in condition.parts]
        return [
            f"{keyword} (",
            *(f"  {part}{joiner}" for part in first),
            f"  {last}",
            ") {",
        ]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
