"""Prints the one walk over a request, in the same steps for every language.

There is a function for each shape. It counts the fields that it has not met yet, so a node
pays only for the optional fields that it has, and any that are left over are strays.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from ...spec.loading.shapes import (
    CONVERSE_REQUEST,
    REQUEST,
    Kind,
    Member,
    Shape,
    shapes_in,
)
from ..language.compiler import ancestors_read_by
from ..language.sites import snake_name
from ..language.tree import ITEM, Constant, Field, Test
from ..project import Project
from .actions import Action, printed
from .literals import distinct_names, snake_case
from .printer import Block, Printer, Statement, branches
from .walk_plan import Node, WalkPlan, plan_of

_WORDS = {
    "string": "a string",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "object": "an object",
    "array": "an array",
    "any": "a value",
}
_UNITS = {"string": " characters", "array": " items"}
_ENTRY_POINTS = {REQUEST: "check_request", CONVERSE_REQUEST: "check_converse_request"}


class Walk:
    def __init__(self, plan: WalkPlan, printer_class: type[Printer]) -> None:
        self._plan = plan
        self._printer_class = printer_class
        self._functions: list[Block] = []
        self._shared: dict[tuple[Action, ...], str] = {}
        self._taken = {*_ENTRY_POINTS.values(), "check_totals"}
        self._names = {
            name: _ENTRY_POINTS.get(name) or self._new_name(snake_name(name))
            for name in plan.shapes
        }
        checks = list(plan.checks)
        names = distinct_names(
            snake_case(f"report {each.rule.id} {each.label}".strip()) for each in checks
        )
        self._findings = dict(zip(checks, names, strict=True))
        #: The function for each place that code finds.
        self.places: dict[str, str] = {}

    def text(self) -> str:
        for shape in self._plan.shapes.values():
            self._shape(shape)
        printer = self._printer_class(item_is_request=True)
        self._define("check_totals", (), self._gated(printer, self._plan.totals))
        for place, actions in self._plan.places.items():
            name = self._new_name(f"at_{place}")
            self.places[place] = printer.name(name)
            self._define(name, (), self._printed(self._printer_class(), actions))
        return self._joined()

    def findings(self) -> str:
        """Print the function that words each finding. A sound request never runs one."""
        for check, name in self._findings.items():
            body = self._printer_class().finding(check)
            self._define(name, sorted(ancestors_read_by(check)), body)
        return self._joined()

    def _joined(self) -> str:
        functions, self._functions = self._functions, []
        return "\n\n".join(
            "\n".join(self._printer_class().lines([each])) for each in functions
        )

    def _printed(self, printer: Printer, actions: Iterable[Action]) -> list[Statement]:
        return printed(printer, actions, self._findings)

    def _new_name(self, words: str) -> str:
        name = next(distinct_names([f"check_{snake_case(words)}"], self._taken))
        self._taken.add(name)
        return name

    def _define(
        self, name: str, ancestors: Iterable[str], body: list[Statement]
    ) -> None:
        printer = self._printer_class()
        more = "".join(
            f", {printer.form('parameter', printer.variable((each, ())))}"
            for each in ancestors
        )
        self._functions.append(
            Block("function", printer.form("signature", printer.name(name), more), body)
        )

    @staticmethod
    def _call(printer: Printer, name: str, *arguments: str) -> str:
        return printer.form(
            "do", f"{printer.name(name)}({', '.join(('call', *arguments))})"
        )

    def _call_here(self, printer: Printer, name: str, ancestors: Iterable[str]) -> str:
        return self._call(
            printer,
            name,
            ITEM,
            "at",
            *(printer.variable((each, ())) for each in ancestors),
        )

    def _gated(self, printer: Printer, actions: list[Action]) -> list[Statement]:
        def gate(action: Action) -> str:
            return next(iter(action.keys((ITEM, ""))), "")

        statements: list[Statement] = []
        for key, group in groupby(sorted(actions, key=gate), gate):
            if not key:
                statements += self._printed(printer, group)
                continue
            with printer.scope():
                there = printer.form("has", ITEM, printer.literal(key))
                statements.append(Block("if", there, self._printed(printer, group)))
        return statements

    def _shape(self, shape: Shape) -> None:
        printer = self._printer_class(shape.name == REQUEST)
        name, ancestors = self._names[shape.name], self._plan.ancestors[shape.name]
        if not shape.tag:
            (node,) = self._plan.nodes[shape.name]
            return self._define(name, ancestors, self._node(printer, node))
        tag = Field((shape.tag,), "any", None, ITEM)
        bindings, arms = printer.bind([tag]), []
        for node in self._plan.nodes[shape.name]:
            tests = [Test("in", tag, Constant(tuple(node.variants)))]
            if len(node.variants) == 1:
                tests = [Test("==", tag, Constant(node.variants[0]))]
            if shape.entry.default in node.variants:
                tests.insert(0, Test("given", tag, negated=True))
            body: list[Statement] = []
            if not node.variants:
                body.append(self._fault(printer, "variant", "at", ITEM, shape.name))
            if node.is_inline:
                with printer.scope():
                    body += self._node(printer, node)
            elif node.variants or node.members or node.actions:
                inner = self._new_name(
                    f"{snake_name(shape.name)}_{(*node.variants, 'other')[0]}"
                )
                self._define(inner, ancestors, self._node(self._printer_class(), node))
                body.append(self._call_here(printer, inner, ancestors))
            test = (
                printer.OR.join(map(printer.condition, tests))
                if node.variants
                else None
            )
            arms.append((test, body))
        self._define(
            name, ancestors, [*bindings, *(branches(arms) if arms[1:] else arms[0][1])]
        )

    @staticmethod
    def _fault(printer: Printer, kind: str, at: str, value: str, expected: str) -> str:
        arguments = printer.literal(kind), at, value, printer.literal(expected)
        return printer.form("do", f"call.fault({', '.join(arguments)})")

    def _node(self, printer: Printer, node: Node) -> list[Statement]:
        members = list(node.members.values())
        required = [each for each in members if each.required]
        body: list[Statement] = [
            printer.form("count_fields", self._counted(printer, node, len(required)))
        ]
        for member in required:
            body += self._required(printer, node, member)
        body += self._actions(printer, node, None)
        entered = [each for each in required if _has_inside(each.kinds)]
        early = members[: members.index(entered[-1]) + 1] if entered else []
        for member in early:
            if not member.required:
                with printer.scope():
                    there = f"rest{printer.AND}{printer.form('has', ITEM, printer.literal(member.name))}"
                    inner = [
                        printer.form("count_off"),
                        *self._optional(printer, node, member),
                    ]
                    body.append(Block("if", there, inner))
            elif member in entered:
                body += self._value(printer, node, member, reports=False)
        late = [each for each in members[len(early) :] if not each.required]
        if late or not node.is_open:
            body.append(Block("if", printer.form("no_rest"), [printer.form("return")]))
        for member in late:
            with printer.scope():
                done = Block("if", printer.form("is_last"), [printer.form("return")])
                there = printer.form("has", ITEM, printer.literal(member.name))
                body.append(
                    Block("if", there, [*self._optional(printer, node, member), done])
                )
        if not node.is_open:
            body.append(self._fault(printer, "fields", "at", ITEM, node.label))
        return body

    @staticmethod
    def _counted(printer: Printer, node: Node, required: int) -> str:
        """Write what is taken from the number of fields: the required ones, and the tag."""
        tag = node.shape.tag
        if tag and node.shape.entry.default in node.variants:
            return (
                f" - {required} - ({printer.form('has', ITEM, printer.literal(tag))})"
            )
        count = required + bool(node.variants)
        return f" - {count}" if count else ""

    def _actions(
        self, printer: Printer, node: Node, gate: str | None
    ) -> list[Statement]:
        """Rare variants share a function for what they have in common."""
        actions = node.actions.get(gate, ())
        if node.is_inline or not actions:
            return self._printed(printer, actions)
        statements: list[Statement] = []
        ordered = sorted(actions, key=lambda each: (each.is_tally, _spread(each)))
        for _, group in groupby(ordered, lambda each: (each.is_tally, _spread(each))):
            run = tuple(group)
            ancestors = sorted(set().union(*(each.ancestors for each in run)))
            if _spread(run[0]) and set(_spread(run[0])) <= set(node.variants):
                statements += self._printed(printer, run)
                continue
            if run not in self._shared:
                self._shared[run] = self._new_name(run[0].name)
                self._define(
                    self._shared[run],
                    ancestors,
                    self._printed(self._printer_class(), run),
                )
            statements.append(self._call_here(printer, self._shared[run], ancestors))
        return statements

    def _required(
        self, printer: Printer, node: Node, member: Member
    ) -> list[Statement]:
        field = Field((member.name,), "any", None, ITEM)
        statements = printer.bind([field])
        wrong = printer.AND.join(
            self._is_not(printer, printer.operand(field), member.kinds)
        )
        if member.kinds[0].json == "any":
            wrong = printer.condition(Test("present", field, negated=True))
        key, expected = printer.literal(member.name), printer.literal(
            _expected(member.kinds)
        )
        lacks = printer.form("do", f"rest += call.lacks(item, at, {key}, {expected})")
        statements.append(Block("if", wrong, [lacks]))
        if not _has_inside(member.kinds):
            statements += self._value(printer, node, member, reports=False)
        return statements

    def _optional(
        self, printer: Printer, node: Node, member: Member
    ) -> list[Statement]:
        statements = printer.bind_present(member.name)
        statements += self._actions(printer, node, member.name)
        return statements + self._value(printer, node, member, reports=True)

    def _value(
        self, printer: Printer, node: Node, member: Member, reports: bool
    ) -> list[Statement]:
        value = printer.variable((ITEM, (member.name,)))
        keys = ["at", printer.literal(member.name)]
        return self._kinds(printer, node, member, member.kinds, value, keys, reports)

    @staticmethod
    def _is_not(printer: Printer, value: str, kinds: Iterable[Kind]) -> Iterator[str]:
        for kind in kinds:
            if f"is_{kind.json}" in printer.TESTS:
                yield printer.TESTS[f"is_{kind.json}"][1].format(left=value)

    def _kinds(
        self,
        printer: Printer,
        node: Node,
        member: Member,
        kinds: tuple[Kind, ...],
        value: str,
        keys: list[str],
        reports: bool,
    ) -> list[Statement]:
        """Check a field's value or one of its items, and enter it."""
        arms: list[tuple[str | None, list[Statement]]] = []
        plain, is_item = [], len(keys) > 2
        for kind in kinds:
            body = [] if is_item else self._bounds(printer, member, kind, value, keys)
            if body := body + self._inside(printer, node, member, kind, value, keys):
                arms.append(
                    (printer.TESTS[f"is_{kind.json}"][0].format(left=value), body)
                )
            else:
                plain.append(kind)
        wrong = list(self._is_not(printer, value, plain))
        is_any = kinds[0].json == "any"
        if (reports or is_any) and (wrong or not is_any):
            if member.nullable and not (is_item or is_any):
                wrong.append(printer.TESTS["given"][0].format(left=value))
            at, kind_of_fault = printer.form("place", ", ".join(keys)), (
                "opaque" if is_any else "mistyped"
            )
            fault = self._fault(printer, kind_of_fault, at, value, _expected(kinds))
            arms.append((printer.AND.join(wrong) or None, [fault]))
        return branches(arms)

    def _bounds(
        self, printer: Printer, member: Member, kind: Kind, value: str, keys: list[str]
    ) -> list[Statement]:
        sizes = {
            "string": "text_size",
            "array": "size",
            "integer": "argument",
            "number": "argument",
        }
        if (
            kind.json not in sizes
            or kind.literals
            or (member.min, member.max) == (None, None)
        ):
            return []
        size = printer.form(sizes[kind.json], value)
        bounds = [(member.min, "<", "at least"), (member.max, ">", "at most")]
        tests = [
            f"{size} {sign} {printer.literal(bound)}"
            for bound, sign, _ in bounds
            if bound is not None
        ]
        words = " and ".join(
            f"{word} {bound:,}" for bound, _, word in bounds if bound is not None
        )
        unit = _UNITS.get(kind.json, "").removesuffix("s" * words.endswith(" 1"))
        at = printer.form("place", ", ".join(keys))
        return [
            Block(
                "if",
                printer.OR.join(tests),
                [self._fault(printer, "out_of_range", at, value, words + unit)],
            )
        ]

    def _inside(
        self,
        printer: Printer,
        node: Node,
        member: Member,
        kind: Kind,
        value: str,
        keys: list[str],
    ) -> list[Statement]:
        at = printer.form("place", ", ".join(keys))
        if kind.literals:
            other = printer.TESTS["in"][1].format(
                left=value, right=printer.literal(kind.literals)
            )
            return [
                Block(
                    "if",
                    other,
                    [self._fault(printer, "unlisted", at, value, _expected([kind]))],
                )
            ]
        if kind.shape:
            ancestors = (
                self._ancestor(printer, node, each)
                for each in self._plan.ancestors[kind.shape]
            )
            body: list[Statement] = [
                self._call(printer, self._names[kind.shape], value, at, *ancestors)
            ]
            count = "1"
        elif kind.items and kind.items[0].json != "any":
            level = "" if len(keys) == 2 else len(keys)
            index, each = (
                f"{'index' if kind.json == 'array' else 'key'}{level}",
                f"each{level}",
            )
            inner = self._kinds(
                printer, node, member, kind.items, each, [*keys, index], True
            )
            body = [
                Block(
                    "for",
                    printer.form(f"each_of_{kind.json}", index, each, value),
                    inner,
                )
            ]
            count = printer.form("key_count", value)
            if kind.json == "array" and kind.items == (Kind("string"),):
                body = printer.unless_all_strings(value, body)
        else:
            return []
        holds_itself = any(
            node.shape.name in {name, *self._plan.inside[name]}
            for name in shapes_in([kind])
        )
        if holds_itself and len(keys) == 2:
            return [Block("if", f"call.{printer.name('may_enter')}(at, {count})", body)]
        return body

    def _ancestor(self, printer: Printer, node: Node, name: str) -> str:
        if name in (snake_name(node.shape.name), *node.variants):
            return ITEM
        is_passed_on = name in self._plan.ancestors[node.shape.name]
        return printer.variable((name, ())) if is_passed_on else "EMPTY"


def _spread(action: Action) -> tuple[str, ...]:
    """Name the variants at which an action runs; none stands for all."""
    return () if isinstance(action.effect, str) else action.effect.site.variants or ()


def _has_inside(kinds: Iterable[Kind]) -> bool:
    return any(shapes_in(kinds))


def _expected(kinds: Iterable[Kind]) -> str:
    words = [
        word
        for kind in kinds
        for word in [f'"{each}"' for each in kind.literals] or [_WORDS[kind.json]]
    ]
    return f"{', '.join(words[:-1])} or {words[-1]}" if words[1:] else words[0]


def printed_walk(project: Project, printer: type[Printer]) -> dict[str, Any]:
    """Return the `functions` that check, those that word `findings`, and those of `places`."""
    walk = Walk(plan_of(project), printer)
    return {
        "functions": walk.text(),
        "findings": walk.findings(),
        "places": walk.places,
    }
