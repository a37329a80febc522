"""JavaScript's syntax, for the printer."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from ..language.messages import Message
from ..language.tree import Fact
from .literals import camel_case, js_literal
from .printer import Printer, Statement

_TAKEN = """
    arguments await break case catch class const continue debugger default delete do else enum
    eval export extends false finally for function if implements import in instanceof interface
    let new null package private protected public return static super switch this throw true try
    typeof undefined var void while with yield
    call path item at rest index each key values get has show showAll isInteger isObject isString
    positionOf nearest effortFor budgetFor numberIn
"""
# What every object inherits, and so must not be read as a plain property.
_INHERITED = (
    "constructor",
    "hasOwn",
    "isPrototypeOf",
    "propertyIs",
    "to",
    "valueOf",
    "_",
)
_BLOCKS = {
    "if": "if ({}) {{",
    "elif": "}} else if ({}) {{",
    "else": "}} else {{",
    "for": "for ({}) {{",
    "function": "function {} {{",
}


class JavaScriptPrinter(Printer):
    AND, OR = " && ", " || "
    BOOLEANS = ("false", "true")
    RESERVED = frozenset(_TAKEN.split())
    TESTS: ClassVar = {
        "==": ("{left} === {right}", "{left} !== {right}"),
        "in": ("{right}.includes({left})", "!{right}.includes({left})"),
        "collected": ("{right}?.has({left})", "!{right}?.has({left})"),
        "true": ("{left} === true", "{left} !== true"),
        "false": ("{left} === false", "{left} !== false"),
        "yes": ("{left} === true", "{left} === false"),
        "flag": ("{left}", "!{left}"),
        "any": ("{left}?.length > 0", "{left}?.length === 0"),
        "filled": ("{left}", "(call.isComplete && !{left})"),
        "complete": ("call.isComplete", "!call.isComplete"),
        "given": ("{left} !== null", "{left} === null"),
        "documented": ("{left} !== null", "{left} === null"),
        "within": ("{left} !== EMPTY", "{left} === EMPTY"),
        "present": ("has({right}, {left})", "!has({right}, {left})"),
        "present_in_any": ("has({right}, {left})", "!has({right}, {left})"),
        "beta": (
            "call.betas.includes({left})",
            "(call.betasRecorded && !call.betas.includes({left}))",
        ),
        "beta_prefix": (
            "call.hasBeta({left})",
            "(call.betasRecorded && !call.hasBeta({left}))",
        ),
        "is_string": ("isString({left})", "!isString({left})"),
        "is_number": ('typeof {left} === "number"', 'typeof {left} !== "number"'),
        "is_finite": (
            '(typeof {left} === "number" && Math.abs({left}) <= 2 ** 53)',
            "",
        ),
        "is_integer": ("isInteger({left})", "!isInteger({left})"),
        "is_boolean": ('typeof {left} === "boolean"', 'typeof {left} !== "boolean"'),
        "is_object": ("isObject({left})", "!isObject({left})"),
        "is_array": ("Array.isArray({left})", "!Array.isArray({left})"),
    }
    FORMS: ClassVar = {
        "let": "const {} = {};",
        "do": "{};",
        "comment": "// {}",
        "found": "{}({});",
        "truth": "Boolean({})",
        "model": "call.model.{}",
        "overall": "call.overall.{}",
        "platform": "call.host.{}",
        "argument": "{}",
        "held_in": "at?.[1]",
        "position": "positionOf(at)",
        "parent_position": "positionOf(at?.[0])",
        "place": "[{}]",
        "length": "length({})",
        "size": "{}.length",
        "text_size": "length({})",
        "count_fields": "let rest = Object.keys(item).length{};",
        "count_off": "rest -= 1;",
        "is_last": "--rest === 0",
        "no_rest": "rest === 0",
        "return": "return;",
        "null": "null",
        "has": "{0}[{1}] !== undefined",
        "each_of_array": "const [{}, {}] of {}.entries()",
        "each_of_object": "const [{}, {}] of definedEntries({})",
        "key_count": "length({})",
        "collect": "(call.{} ??= new Set()).add({});",
        "add": "call.{} += {};",
        "keep": "call.{} = {};",
        "parameter": "{}",
        "signature": "{}(call, item, at{})",
        "pair": "[{}, {}]",
        "repair": "yield {{ values: [{}], removals: [{}], changesMeaning: {} }};",
        "//": "Math.floor({} / {})",
        "min": "Math.min({}, {})",
        "max": "Math.max({}, {})",
    }

    @staticmethod
    def name(words: str) -> str:
        return camel_case(words)

    def literal(self, value: object) -> str:
        return js_literal(value)

    def form(self, kind: str, /, *values: object) -> str:
        if kind == "has" and _is_inherited(str(values[1])[1:-1]):
            return f"has({values[0]}, {values[1]})"
        return super().form(kind, *values)

    def read(self, holder: str, key: str, is_object: bool) -> str:
        if (
            is_object
            and key.replace("$", "_").isidentifier()
            and not _is_inherited(key)
        ):
            return f"{holder}.{key} ?? null"
        return f"get({holder}, {js_literal(key)})"

    def report(self, arguments: list[str]) -> str:
        first, rest = ", ".join(arguments[:2]), ", ".join(arguments[4:])
        return f"call.report({first},\n  {arguments[2]},\n  {arguments[3]}, {rest});"

    def lines(self, statements: Iterable[Statement], depth: int = 0) -> Iterator[str]:
        indent, is_open = "  " * depth, False
        for each in statements:
            if is_open and (isinstance(each, str) or each.kind not in ("elif", "else")):
                yield indent + "}"
            if isinstance(each, str):
                yield from (indent + line for line in each.split("\n"))
            else:
                yield indent + _BLOCKS[each.kind].format(each.head)
                yield from self.lines(each.body, depth + 1)
            is_open = not isinstance(each, str)
        if is_open:
            yield indent + "}"

    def message(self, message: Message) -> str:
        if all(isinstance(part, str) for part in message):
            return js_literal("".join(map(str, message)))
        pieces = []
        for part in message:
            if isinstance(part, str):
                text = js_literal(part)[1:-1].replace('\\"', '"')
                pieces.append(text.replace("`", "\\`").replace("$", "\\$"))
            elif isinstance(part, Fact) and part.owner == "argument":
                pieces.append(f'${{values.{part.name} ?? ""}}')
            elif part.quoted:
                shown = "showAll" if part.type == "set" else "show"
                pieces.append(f"${{{shown}({self.operand(part)})}}")
            else:
                pieces.append(f"${{{self.operand(part)}}}")
        return f"`{''.join(pieces)}`"


def _is_inherited(key: str) -> bool:
    return key.startswith(_INHERITED) and not (key.startswith("to") and key.islower())
