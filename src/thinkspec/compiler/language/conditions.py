"""Compiles the text of a condition."""

import ast
from fnmatch import filter as matching

from ...spec.problems import allowed
from .functions import FUNCTIONS
from .names import Names
from .syntax import (
    MOST_DEPTH,
    MOST_PARTS,
    check_literals,
    dotted_name,
    operand,
    parse,
    source_of,
    unsupported,
)
from .tree import (
    ALWAYS,
    ITEM,
    NEVER,
    ORDERINGS,
    TYPE_TESTS,
    Computed,
    Condition,
    Constant,
    Fact,
    Field,
    Operand,
    RuleError,
    Test,
    all_of,
    any_of,
    simplified,
)

TESTS = (
    "given",
    "present",
    "known",
    "documented",
    "disputed",
    "beta",
    "within",
    *TYPE_TESTS,
)
_ORDERING_NODES = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def compile_condition(text: str, names: Names) -> Condition:
    return simplified(_of_ancestors(_Compiler(names).condition(parse(text), False, 0)))


def is_disputed(fact: Fact, negated: bool = False) -> Test:
    names = Fact("model", "disputed_facts", "set")
    return Test("in", Constant(fact.name), names, negated)


def guards(*operands: Operand) -> list[Condition]:
    """Return the tests that facts are documented."""
    facts = [each for each in operands if isinstance(each, Fact | Computed)]
    return [Test("guard", fact) for fact in facts if fact.optional]


def _of_ancestors(condition: Condition) -> Condition:
    """A field of an ancestor is not documented where there is no such ancestor."""
    if not isinstance(condition, Test):
        return type(condition)(tuple(map(_of_ancestors, condition.parts)))
    field = condition.left
    if condition.negated and isinstance(field, Field) and field.path:
        if field.root not in ("", ITEM):
            return all_of(
                [Test("within", Field((), "object", None, field.root)), condition]
            )
    return condition


class _Compiler:
    """Builds the condition under which an expression is known to be true, or false."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.parts = 0

    def condition(self, node: ast.expr, negated: bool, depth: int) -> Condition:
        self.parts += 1
        if self.parts > MOST_PARTS or depth > MOST_DEPTH:
            limits = f"{MOST_PARTS} parts or {MOST_DEPTH} levels"
            raise RuleError(f"more than {limits}; does a term refer to itself?")
        if isinstance(node, ast.BoolOp):
            join = all_of if isinstance(node.op, ast.And) != negated else any_of
            return join(
                [self.condition(part, negated, depth + 1) for part in node.values]
            )
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self.condition(node.operand, not negated, depth + 1)
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            pairs = zip(sides, node.ops, sides[1:], strict=False)
            join = any_of if negated else all_of
            return join([self._compare(a, op, b, negated) for a, op, b in pairs])
        if isinstance(node, ast.Call) and dotted_name(node.func) not in FUNCTIONS:
            return self._call(node, negated)
        if (name := dotted_name(node)) in self.names.terms:
            return self.condition(parse(self.names.terms[name]), negated, depth + 1)
        return self._truth(node, negated)

    def _truth(self, node: ast.expr, negated: bool) -> Condition:
        value = operand(node, self.names)
        if isinstance(value, Constant) or value.type not in ("boolean", "set"):
            raise unsupported(node, "a comparison, a true-or-false name, or given(...)")
        return Test(
            "true" if value.type == "boolean" else "any", value, negated=negated
        )

    def _call(self, node: ast.Call, negated: bool) -> Condition:
        function = dotted_name(node.func)
        if function is None or function not in TESTS:
            found = source_of(node.func)
            known = (*TESTS, *FUNCTIONS)
            raise RuleError(
                f"unknown function {found}; {allowed(function, known, len(known))}"
            )
        if len(node.args) != 1 or node.keywords:
            raise RuleError(f"{function}() takes one argument")
        if function == "beta":
            named = operand(node.args[0], self.names)
            if not (isinstance(named, Constant) and named.type in ("string", "set")):
                raise unsupported(node.args[0], "a string or a set")
            betas = named.value if isinstance(named.value, tuple) else (named.value,)
            tests = [self._beta(str(each), negated) for each in betas]
            return all_of(tests) if negated else any_of(tests)
        value = operand(node.args[0], self.names)
        if function == "disputed":
            if not (isinstance(value, Fact) and value.owner == "model"):
                raise unsupported(node.args[0], "a fact of the model")
            return is_disputed(value, negated)
        if function == "documented":
            if not (isinstance(value, Fact | Computed) and value.optional):
                raise unsupported(node.args[0], "a fact that can be undocumented")
        elif function == "within":
            if not isinstance(value, Field) or value.path or value.root == ITEM:
                raise unsupported(node.args[0], "a shape or a variant around this one")
        elif not isinstance(value, Field) or not value.path:
            raise unsupported(node.args[0], "a field of the request")
        elif function == "known":
            if value.values is None:
                raise unsupported(node.args[0], "a field with declared values")
            return Test("in", value, Constant(value.values), negated)
        return Test(function, value, negated=negated)

    def _beta(self, beta: str, negated: bool) -> Test:
        if not matching(self.names.betas, beta) or set(beta[:-1]) & set("*?["):
            raise RuleError(
                f"unknown beta {beta!r}; {allowed(beta, self.names.betas)}; betas.yaml declares them"
            )
        kind = "beta_prefix" if beta.endswith("*") else "beta"
        return Test(kind, Constant(beta.removesuffix("*")), negated=negated)

    def _compare(
        self, a: ast.expr, op: ast.cmpop, b: ast.expr, negated: bool
    ) -> Condition:
        left, right = operand(a, self.names), operand(b, self.names)
        if isinstance(left, Constant) and isinstance(right, Constant):
            if dotted_name(a) == "path" and isinstance(op, ast.Eq | ast.NotEq):
                holds = (left == right) == isinstance(op, ast.Eq)
                return ALWAYS if holds != negated else NEVER
            raise unsupported(a, "a name on one side of the comparison")
        if not (dotted_name(b) or "").startswith("api."):
            check_literals(left, right)
        check_literals(right, left)
        negated ^= isinstance(op, ast.NotEq | ast.NotIn)
        if isinstance(op, ast.In | ast.NotIn):
            _expect(a, left, "string")
            if isinstance(right, Field | Computed) or right.type != "set":
                raise unsupported(b, "a list of strings")
            needed = guards(left, right) if negated else guards(right)
            if (
                isinstance(right, Fact)
                and right.owner == "tally"
                and isinstance(left, Field)
            ):
                # What a tally holds, it holds even if the walk missed some nodes.
                needed = [Test("is_string", left), *(needed if negated else ())]
            return all_of([*needed, Test("in", left, right, negated)])
        if isinstance(op, ast.Eq | ast.NotEq):
            if isinstance(left, Constant) or (
                isinstance(right, Field) and isinstance(left, Fact)
            ):
                return _equality(b, right, a, left, negated)
            return _equality(a, left, b, right, negated)
        if type(op) not in _ORDERING_NODES:
            raise RuleError(
                "`is` is not supported; use ==, given(...) or documented(...)"
            )
        _expect(a, left, "number")
        _expect(b, right, "number")
        symbol = _ORDERING_NODES[type(op)]
        typed = [
            Test("is_number", each) for each in (left, right) if isinstance(each, Field)
        ]
        test = Test(ORDERINGS[symbol] if negated else symbol, left, right)
        return all_of([*typed, *guards(left, right), test])


def _expect(node: ast.expr, value: Operand, kind: str) -> None:
    if value.type not in (kind, "any"):
        raise unsupported(node, f"a {kind}, but its type is {value.type}")


def _equality(
    a: ast.expr, left: Operand, b: ast.expr, right: Operand, negated: bool
) -> Condition:
    kind = right.type if left.type == "any" else left.type
    if kind not in ("string", "number", "boolean"):
        raise unsupported(a, "a string, a number or a boolean")
    _expect(b, right, kind)
    if kind == "boolean":
        if not isinstance(right, Constant):
            raise unsupported(b, "true or false")
        if isinstance(left, Field) and not right.value:
            return Test("false", left, negated=negated)
        return Test("true", left, negated=negated == right.value)
    test: Condition = Test("==", left, right, negated)
    if negated and kind == "number" and Computed in (type(left), type(right)):
        test = any_of([Test("<", left, right), Test(">", left, right)])
    needed = guards(left, right) if negated or not isinstance(right, Constant) else []
    fields = [each for each in (left, right) if isinstance(each, Field)]
    # Python takes True for 1, and compares objects where JavaScript does not.
    if kind == "number" or len(fields) == 2:
        typed = [Test(f"is_{kind}", field, negated=negated) for field in fields]
        return all_of([*needed, (any_of if negated else all_of)([*typed, test])])
    return all_of([*needed, test])
