"""Reads a request written in Python. It is parsed, and never run or evaluated."""

import ast
import base64
import re
import warnings
from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from ..common.errors import InputError
from ..common.limits import YAML_VALUES

# An assignment, or a call such as client.messages.create(...).
STARTS_AS_PYTHON = re.compile(
    rb"\s*(?:\w+(?:: [\w\[\], .|]{1,80})?\s*=\s*(?:[{\[]|[\w. ]+\()|(?:async )?(?:with |await )?[\w.]+\()"
)
_JSON_WORDS = {"true": True, "false": False, "null": None}


def parse_python(
    text: str, name: str, first_line: int = 1
) -> Iterator[tuple[int, Any]]:
    """Yield each literal of a text, or the keywords of each call, with its line."""
    for statement in syntax_tree(dedent(text), name, first_line).body:
        if isinstance(statement, ast.With | ast.AsyncWith):
            statement = ast.copy_location(
                ast.Expr(statement.items[0].context_expr), statement
            )
        is_value = isinstance(statement, ast.Expr | ast.Assign | ast.AnnAssign)
        node: Any = statement.value if is_value else statement  # type: ignore[attr-defined]
        node = node.value if isinstance(node, ast.Await) else node
        method = None
        if isinstance(node, ast.Call) and node.keywords and not node.args:
            method = getattr(node.func, "attr", None)
            keys = [each.arg and ast.Constant(each.arg) for each in node.keywords]
            values = [each.value for each in node.keywords]
            node = ast.Dict(keys, values, lineno=node.lineno)  # type: ignore[arg-type]
        value = literal(node, name, first_line)
        if method == "count_tokens":
            value = {"request": value, "endpoint": method, "betas": []}
        elif method == "stream":
            value["stream"] = True
        yield statement.lineno + first_line - 1, value


def syntax_tree(text: str, name: str, first_line: int) -> ast.Module:
    if text.count(",") > YAML_VALUES:
        raise InputError(f"{name}: more than {YAML_VALUES:,} values; save it as JSON")
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        line = first_line + (error.lineno or 1) - 1
        raise InputError(f"{name}:{line}: not JSON or Python: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        problem = "it nests too deep, or holds a null character"
        raise InputError(f"{name}:{first_line}: {problem}") from None


def literal(node: Any, name: str, first_line: int) -> Any:
    """Give the JSON value of a literal. Bytes become base64, as boto3 sends them."""
    match node:
        case ast.Constant(value=bytes(data)):
            return base64.b64encode(data).decode()
        case ast.Constant(value=int(number)) if number.bit_length() > 10_000:
            raise InputError(f"{name}:{first_line}: a number has too many digits")
        case ast.Constant(value=str() | int() | float() | None):
            return node.value
        case ast.UnaryOp(ast.USub(), ast.Constant(value=int() | float())):
            return -literal(node.operand, name, first_line)
        case ast.Name(id=word) if word in _JSON_WORDS:
            return _JSON_WORDS[word]
        case ast.List() | ast.Tuple():
            return [literal(each, name, first_line) for each in node.elts]
        case ast.Dict() if all(isinstance(key, ast.Constant) for key in node.keys):
            return {
                str(literal(key, name, first_line)): literal(value, name, first_line)
                for key, value in zip(node.keys, node.values, strict=True)
            }
    line = first_line + getattr(node, "lineno", 1) - 1
    what = f"the name {node.id}" if isinstance(node, ast.Name) else "an expression"
    raise InputError(
        f"{name}:{line}: {what} stands where a value should; code is never run, so write the value out"
    )
