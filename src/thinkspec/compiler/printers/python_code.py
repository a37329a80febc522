"""Python's syntax, for the printer."""

import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from typing import ClassVar

from ..language.messages import Message
from ..language.tree import ITEM
from .literals import python_literal, python_string
from .printer import Block, Printer, Statement

_STRING_WIDTH = 60
_OWN_NAMES = """
    call path item at rest index each key show values position_of has_beta nearest effort_for
    budget_for later EMPTY NUMBERS JSON_TYPES
"""
_BLOCKS = {
    "if": "if {}:",
    "elif": "elif {}:",
    "else": "else:",
    "for": "for {}:",
    "try": "try:",
    "except": "except {}:",
    "function": "def {}:",
}


class PythonPrinter(Printer):
    AND, OR = " and ", " or "
    BOOLEANS = ("False", "True")
    RESERVED = frozenset((*keyword.kwlist, *dir(builtins), *_OWN_NAMES.split()))
    TESTS: ClassVar = {
        "==": ("{left} == {right}", "{left} != {right}"),
        "in": ("{left} in {right}", "{left} not in {right}"),
        "collected": ("{left} in {right}", "{left} not in {right}"),
        "true": ("{left} is True", "{left} is not True"),
        "false": ("{left} is False", "{left} is not False"),
        "yes": ("{left}", "{left} is False"),
        "flag": ("{left}", "not {left}"),
        "any": ("{left}", "{left} == ()"),
        "filled": ("{left}", "(call.is_complete and not {left})"),
        "complete": ("call.is_complete", "not call.is_complete"),
        "given": ("{left} is not None", "{left} is None"),
        "documented": ("{left} is not None", "{left} is None"),
        "within": ("{left} is not EMPTY", "{left} is EMPTY"),
        "present": ("{left} in {right}", "{left} not in {right}"),
        "present_in_any": (
            "(type({right}) is dict and {left} in {right})",
            "(type({right}) is not dict or {left} not in {right})",
        ),
        "beta": (
            "{left} in call.betas",
            "(call.betas_recorded and {left} not in call.betas)",
        ),
        "beta_prefix": (
            "call.has_beta({left})",
            "(call.betas_recorded and not call.has_beta({left}))",
        ),
        "is_string": ("type({left}) is str", "type({left}) is not str"),
        "is_number": ("type({left}) in NUMBERS", "type({left}) not in NUMBERS"),
        "is_finite": ("(type({left}) in NUMBERS and abs({left}) <= 2**53)", ""),
        "is_integer": ("type({left}) is int", "type({left}) is not int"),
        "is_boolean": ("type({left}) is bool", "type({left}) is not bool"),
        "is_object": ("type({left}) is dict", "type({left}) is not dict"),
        "is_array": ("type({left}) is list", "type({left}) is not list"),
        "is_any": ("type({left}) in JSON_TYPES", "type({left}) not in JSON_TYPES"),
        "is_empty": ("(not {right} and {left})", "not {left}"),
        "has_half_character": (
            "(type({right}) is str and not {right}.isascii() and {left})",
            "not {left}",
        ),
        "is_name": (
            "{left}",
            "not (type({right}) is str and {right}.isascii() and {right}.isidentifier() or {left})",
        ),
    }
    FORMS: ClassVar = {
        "let": "{} = {}",
        "do": "{}",
        "comment": "# {}",
        "found": "later.findings.{}({})",
        "truth": "bool({})",
        "model": "call.model.{}",
        "overall": "call.overall.{}",
        "platform": "call.host.{}",
        "argument": "{}",
        "held_in": "(at and at[1])",
        "position": "position_of(at)",
        "parent_position": "position_of(at and at[0])",
        "place": "({})",
        "length": "(len({0}) if isinstance({0}, str) else length({0}))",
        "size": "len({})",
        "text_size": "len({})",
        "count_fields": "rest = len(item){}",
        "count_off": "rest -= 1",
        "is_last": "not (rest := rest - 1)",
        "no_rest": "not rest",
        "return": "return",
        "null": "None",
        "has": "{1} in {0}",
        "each_of_array": "{}, {} in enumerate({})",
        "each_of_object": "{}, {} in {}.items()",
        "key_count": "len({})",
        "collect": "call.{0} = added(call.{0}, {1})",
        "add": "call.{} += {}",
        "keep": "call.{} = {}",
        "parameter": "{}: Any",
        "signature": "{}(call: Call, item: Any, at: At{}) -> None",
        "pair": "{}: {}",
        "repair": "yield Repair({{{}}}, [{}], changes_meaning={})",
        "//": "int({} // {})",
    }

    def __init__(self, item_is_request: bool = False) -> None:
        super().__init__(item_is_request)
        self._annotated: set[str] = set()

    @staticmethod
    def name(words: str) -> str:
        return words

    def literal(self, value: object) -> str:
        return python_literal(value)

    def read(self, holder: str, key: str, is_object: bool) -> str:
        value = f"{holder}.get({python_string(key)})"
        return value if is_object else f"{value} if type({holder}) is dict else None"

    def bind_present(self, key: str) -> list[Statement]:
        return [
            str(each).replace(
                self.read(ITEM, key, True), f"{ITEM}[{python_string(key)}]"
            )
            for each in super().bind_present(key)
        ]

    def unless_all_strings(self, value: str, body: list[Statement]) -> list[Statement]:
        """A join tests them all without a loop."""
        return [
            Block("try", "", [f'"".join({value})']),
            Block("except", "TypeError", body),
        ]

    def assignment(self, name: str, value: str) -> str:
        is_new = name not in self._annotated
        self._annotated.add(name)
        return f"{name}{': Any' * is_new} = {value}"

    def lines(self, statements: Iterable[Statement], depth: int = 0) -> Iterator[str]:
        for each in statements:
            if isinstance(each, str):
                yield from ("    " * depth + line for line in each.split("\n"))
            else:
                yield "    " * depth + _BLOCKS[each.kind].format(each.head)
                yield from self.lines(each.body or ["pass"], depth + 1)

    def report(self, arguments: list[str]) -> str:
        listed = "".join(f"\n{each}," for each in arguments)
        return "call.report(" + listed.replace("\n", "\n    ") + "\n)"

    def message(self, message: Message) -> str:
        """Write a message as a string literal, in pieces that fit a line."""
        pieces: list[list[tuple[str, bool]]] = [[]]
        for part in message:
            if isinstance(part, str):
                words = [(word, False) for word in re.findall(r"\S+\s*|\s+", part)]
            else:
                code = self.operand(part)
                words = [(f"show({code})" if part.quoted else code, True)]
            for word in words:
                width = sum(len(text) for text, _ in pieces[-1])
                if width and width + len(word[0]) > _STRING_WIDTH:
                    pieces.append([])
                pieces[-1].append(word)
        # Before Python 3.12, an f-string cannot hold just any string literal.
        if any(
            is_code and set(text) & set("'\"")
            for piece in pieces
            for text, is_code in piece
        ):
            words = [word for piece in pieces for word in piece]
            template = "".join(
                "{}" if code else _doubled_braces(text) for text, code in words
            )
            return f"{template!r}.format({', '.join(text for text, code in words if code)})"
        return "\n".join(map(_string_piece, pieces))


def format_template(message: Message) -> Message:
    """Turn the message of a rule that code raises into plain text for `str.format`."""
    return tuple(
        (
            _doubled_braces(part)
            if isinstance(part, str)
            else f"{{{getattr(part, 'name', '')}}}"
        )
        for part in message
    )


def _doubled_braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _string_piece(words: list[tuple[str, bool]]) -> str:
    if not any(is_code for _, is_code in words):
        return python_string("".join(text for text, _ in words))
    parts = (
        f"{{{text}}}" if is_code else _doubled_braces(text) for text, is_code in words
    )
    return "f" + python_string("".join(parts))
