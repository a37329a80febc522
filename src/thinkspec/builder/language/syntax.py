"""Parses the text of an expression, and reads its names and literals."""

import ast
import warnings

from ..spec.problems import allowed
from .names import Names
from .tree import Constant, Operand, RuleError

LARGEST_NUMBER = 2**53
MOST_PARTS = 400
MOST_DEPTH = 20


def parse(text: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(text.splitlines()).strip(), mode="eval").body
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
        return f"{owner}.{node.attr}"
    return None


def operand(node: ast.expr, names: Names) -> Operand:
    """Read a name, a number, a string or a list of strings."""
    if name := dotted_name(node):
        if name in ("true", "false"):
            return Constant(name == "true")
        return names.look_up(name)
    if isinstance(node, ast.List | ast.Tuple):
        return Constant(tuple(string(item) for item in node.elts))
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
    hint = " (a condition has no arithmetic, and no function that gives a value)"
    computes = isinstance(node, ast.Call | ast.BinOp)
    raise unsupported(
        node, "a name, a number, a string or a list of strings" + hint * computes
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
