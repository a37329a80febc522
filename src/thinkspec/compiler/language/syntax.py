"""Parses the text of an expression, and reads its names and literals."""

import ast
import keyword
import re
import warnings

from ...spec.problems import allowed
from .functions import FUNCTIONS
from .names import Names
from .tree import Computed, Constant, Operand, RuleError

LARGEST_NUMBER = 2**53
MOST_PARTS = 400
MOST_DEPTH = 20

# A field such as `$ref` or `not` is no Python name, so it is parsed in disguise.
_DISGUISE = "_field_"
_STRING_OR_FIELD = re.compile(r""""[^"]*"|'[^']*'|(?<=\w\.)\$?\w+""")
# What Python and JavaScript do not read alike: flags, named groups and some escapes.
_NOT_PORTABLE = re.compile(
    r"\(\?[^:=!]|\\[^dDwWnrt\\^$.*+?()\[\]{}|/]|[*+?}]\+|\{,|\[\^?\]"
)


def _disguised(match: re.Match[str]) -> str:
    word = match[0]
    if word.startswith("$"):
        return f"{_DISGUISE}0{word[1:]}"
    return _DISGUISE + word if keyword.iskeyword(word) else word


def parse(text: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):
            line = _STRING_OR_FIELD.sub(_disguised, " ".join(text.splitlines()).strip())
            tree = ast.parse(line, mode="eval").body
    except SyntaxError as error:
        raise RuleError(f"not an expression: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise RuleError("not an expression") from None
    level: list[ast.AST] = [tree]
    for _ in range(MOST_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise RuleError(f"nested deeper than {MOST_DEPTH} levels")
    return tree


def dotted_name(node: ast.expr) -> str | None:
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute) and (owner := dotted_name(node.value)):
        return (
            f"{owner}.{node.attr.replace(f'{_DISGUISE}0', '$').removeprefix(_DISGUISE)}"
        )
    return None


def operand(node: ast.expr, names: Names) -> Operand:
    """Read a name, a number, a string or a list of strings."""
    if name := dotted_name(node):
        if name in ("true", "false"):
            return Constant(name == "true")
        return names.look_up(name)
    if isinstance(node, ast.List | ast.Tuple):
        return Constant(tuple(string(item) for item in node.elts))
    if isinstance(node, ast.Call) and (function := dotted_name(node.func)) in FUNCTIONS:
        return _computed(function, node, names)
    sign = 1
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        sign, node = -1, node.operand
    value = node.value if isinstance(node, ast.Constant) else None
    if isinstance(value, str) and sign == 1:
        return Constant(string(node))
    if isinstance(value, bool) and sign == 1:
        return Constant(value)
    if isinstance(value, int | float) and abs(value) <= LARGEST_NUMBER:
        return Constant(sign * value)
    hint = f" (a condition has no arithmetic; its functions are {', '.join(FUNCTIONS)})"
    computes = isinstance(node, ast.Call | ast.BinOp)
    raise unsupported(
        node, "a name, a number, a string or a list of strings" + hint * computes
    )


def _computed(function: str, node: ast.Call, names: Names) -> Computed:
    parameters = FUNCTIONS[function].parameters
    if len(node.args) != len(parameters) or node.keywords:
        raise RuleError(f"{function}() takes {len(parameters)} argument(s)")
    arguments = [operand(each, names) for each in node.args]
    for index, (kind, written) in enumerate(zip(parameters, node.args, strict=True)):
        argument = arguments[index]
        if isinstance(argument, Constant) == (kind == "any"):
            raise unsupported(
                written, "a name" if kind == "any" else f"a literal {kind}"
            )
        if (
            kind == "pattern"
            and isinstance(argument, Constant)
            and isinstance(argument.value, tuple)
        ):
            arguments[index] = Constant(_any_of(argument.value))
        elif kind == "pattern":
            _check_pattern(string(written))
        elif kind != "any" and argument.type != kind:
            raise unsupported(written, f"a {kind}")
    return Computed(function, tuple(arguments))


def _any_of(members: tuple[str, ...]) -> str:
    """Write a set as a pattern. In a member, * stands for any text."""
    escaped = (re.sub(r"[\\^$.+?()\[\]{}|/]", r"\\\g<0>", each) for each in members)
    return "|".join(escaped).replace("*", ".*")


def _check_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise RuleError(f"not a regular expression: {error}") from None
    if found := _NOT_PORTABLE.search(re.sub(r"\\[\\(+?*}]", "", pattern)):
        raise RuleError(
            f"Python and JavaScript read {found[0]} differently in a pattern"
        )


def string(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        if not any("\ud800" <= character <= "\udfff" for character in node.value):
            return node.value
    raise unsupported(node, "a string")


def check_literals(named: Operand, literal: Operand) -> None:
    """Refuse a string that the field or fact can never equal."""
    if (
        isinstance(literal, Constant)
        and not isinstance(named, Constant)
        and named.values
    ):
        for value in (
            literal.value if isinstance(literal.value, tuple) else [literal.value]
        ):
            if value not in named.values:
                raise RuleError(
                    f"unknown value {value!r}; {allowed(value, named.values)}"
                )


def unsupported(node: ast.expr, expected: str) -> RuleError:
    return RuleError(f"found {source_of(node)}; expected {expected}")


def source_of(node: ast.expr) -> str:
    try:
        return f"`{ast.unparse(node)[:80]}`"
    except ValueError:
        return "a value that cannot be shown"
