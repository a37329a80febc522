"""Compiles a rule's repairs."""

import ast
import math
from collections.abc import Iterator
from dataclasses import dataclass

from ...spec.formats.rule_file import Repair
from ...spec.problems import allowed
from .conditions import compile_condition, guards
from .names import Names
from .syntax import dotted_name, operand, parse, source_of, unsupported
from .tree import (
    ALWAYS,
    Condition,
    Constant,
    Fact,
    Field,
    Operand,
    RuleError,
    Test,
    all_of,
    simplified,
)

HERE = "here"
# A change to the first three would invalidate preserved thinking.
UNTOUCHABLE = ("system", "tools", "messages", "model", "betas", "anthropic_beta")

# Each function's argument types and result type.
_FUNCTIONS = {
    "min": (("number", "number"), "number"),
    "max": (("number", "number"), "number"),
    "nearest": (("string", "set"), "string"),
    "effort_for": (("number",), "string"),
    "budget_for": (("string",), "number"),
    "number_in": (("string",), "number"),
}
# These read any path, also one that the shapes lack or give another type.
_READERS = {"text_at": "string", "number_at": "number"}
_WRITTEN_NUMBER = 'matches(text, "[0-9]{1,9}([.][0-9]{1,9})?")'
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.FloorDiv: "//"}


@dataclass(frozen=True)
class Applied:
    """A function or an arithmetic operator with its arguments."""

    function: str
    arguments: tuple["Value", ...]
    type: str


Value = Operand | Applied


@dataclass(frozen=True)
class CompiledRepair:
    condition: Condition
    set: tuple[tuple[str, Value], ...]
    remove: tuple[str, ...]
    changes_meaning: bool


def compile_repair(repair: Repair, names: Names) -> CompiledRepair:
    """Compile a repair. It applies only where all of its values can be worked out."""
    names = names.extended({"path": Fact("argument", "path", "string")})
    if not repair.set and not repair.remove:
        raise RuleError("a repair needs set or remove")
    for target in (*repair.set, *(each for each in repair.remove if each != HERE)):
        if target.partition(".")[0] in UNTOUCHABLE:
            raise RuleError(f"a repair may not change {target!r}")
        if not isinstance(names.look_up(target), Field):
            raise RuleError(f"{target!r} is not a field of the request")
    values = tuple(
        (path, _new_value(path, value, names)) for path, value in repair.set.items()
    )
    # In a faulty request, an object's place may hold anything.
    objects = (each.name for each in names.roots[""] if each.shapes)
    loose = names.extended({name: Field((name,), "any", None, "") for name in objects})
    when = compile_condition(repair.when, loose) if repair.when else ALWAYS
    needed = [test for _, value in values for test in _preconditions(value, names)]
    condition = simplified(all_of([when, *needed]))
    return CompiledRepair(
        condition, values, tuple(repair.remove), repair.changes_meaning
    )


def _new_value(path: str, written: object, names: Names) -> Value:
    if isinstance(written, str) and written.startswith("{") and written.endswith("}"):
        value = _value(parse(written[1:-1]), names)
    elif isinstance(written, str | int) or (
        isinstance(written, float) and math.isfinite(written)
    ):
        value = Constant(written)
    else:
        raise RuleError(
            f"{path}: expected a string, a number, a boolean or an expression"
        )
    field = names.look_up(path)
    if field.type not in (value.type, "any"):
        raise RuleError(f"{path}: found a {value.type}; expected a {field.type}")
    if isinstance(value, Constant) and isinstance(field, Field) and field.values:
        if value.value not in field.values:
            hint = allowed(value.value, field.values)
            raise RuleError(f"{path}: unknown value {value.value!r}; {hint}")
    return value


def _value(node: ast.expr, names: Names) -> Value:
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        function, nodes = _OPERATORS[type(node.op)], [node.left, node.right]
        kinds: tuple[str, ...] = ("number", "number")
        result = "number"
        divisor = operand(node.right, names) if function == "//" else Constant(1)
        if not isinstance(divisor, Constant) or not divisor.value:
            raise unsupported(node.right, "a number other than 0")
    elif isinstance(node, ast.Call):
        function, nodes = dotted_name(node.func) or "", node.args
        if function in _READERS:
            return _read(node, _READERS[function])
        if function not in _FUNCTIONS or node.keywords:
            found, known = source_of(node.func), [*_FUNCTIONS, *_READERS]
            raise RuleError(f"unknown function {found}; {allowed(function, known)}")
        kinds, result = _FUNCTIONS[function]
    else:
        return operand(node, names)
    arguments = tuple(_value(each, names) for each in nodes)
    if tuple(argument.type for argument in arguments) != kinds:
        raise unsupported(node, f"{function} with a {' and a '.join(kinds)}")
    return Applied(function, arguments, result)


def _read(node: ast.Call, kind: str) -> Field:
    path = dotted_name(node.args[0]) if len(node.args) == 1 else None
    if not path:
        raise unsupported(node, "one path, such as thinking.effort")
    return Field(tuple(path.split(".")), kind, None, "")


def _preconditions(value: Value, names: Names) -> Iterator[Condition]:
    if isinstance(value, Field):
        tests = {"number": "is_finite", "string": "is_string"}
        yield Test(tests.get(value.type, "given"), value)
    elif isinstance(value, Applied):
        for argument in value.arguments:
            yield from _preconditions(argument, names)
        if value.function in ("nearest", "budget_for"):
            level, efforts = value.arguments[0], names.look_up("api.efforts")
            if isinstance(level, Field | Fact):
                yield Test("in", level, efforts)
            elif isinstance(level, Constant) and isinstance(efforts, Constant):
                levels = efforts.value if isinstance(efforts.value, tuple) else ()
                if level.value not in levels:
                    raise RuleError(
                        f"unknown effort {level.value!r}; {allowed(level.value, levels)}"
                    )
        if value.function == "number_in":
            if isinstance(text := value.arguments[0], Applied):
                raise RuleError("number_in takes a field")
            yield compile_condition(_WRITTEN_NUMBER, names.extended({"text": text}))
        if value.function == "nearest" and isinstance(value.arguments[1], Fact):
            yield Test("any", value.arguments[1])
    else:
        yield from guards(value)
