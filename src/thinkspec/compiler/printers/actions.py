"""What happens at a node: its checks and tallies, printed so that they share their tests."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..language.compiler import Check, ancestors_read_by
from ..language.tallies import CompiledTally
from ..language.tree import (
    ALWAYS,
    ITEM,
    NEVER,
    AllOf,
    Computed,
    Condition,
    Constant,
    Fact,
    Field,
    Test,
    all_of,
    any_of,
    conjuncts,
    operands_in,
    required_fields,
    with_arguments,
)
from .printer import Block, Printer, Statement


@dataclass(frozen=True)
class Action:
    """A check, a tally, or the name under which a check is put off until the end."""

    condition: Condition
    effect: Check | CompiledTally | str

    @property
    def is_tally(self) -> bool:
        return isinstance(self.effect, CompiledTally)

    @property
    def name(self) -> str:
        if isinstance(self.effect, str):
            return self.effect
        return (
            self.effect.rule.id if isinstance(self.effect, Check) else self.effect.name
        )

    @property
    def ancestors(self) -> set[str]:
        if isinstance(self.effect, Check):
            return ancestors_read_by(self.effect)
        operands = list(operands_in(self.condition))
        if isinstance(self.effect, CompiledTally):
            operands += with_arguments(self.effect.value)
        return {each.root for each in operands if isinstance(each, Field)} - {"", ITEM}

    @property
    def tallies(self) -> set[str]:
        """The tallies that it reads."""
        conditions = [self.condition]
        if isinstance(self.effect, Check):
            conditions += [
                self.effect.refused,
                *(w.condition for w in self.effect.wordings),
            ]
        operands = (each for condition in conditions for each in operands_in(condition))
        return {
            each.name
            for each in operands
            if isinstance(each, Fact) and each.owner == "tally"
        }

    def keys(self, roots: Sequence[str]) -> list[str]:
        """List the node's own fields without which nothing happens."""
        fields = required_fields(self.condition)
        return [path[0] for root, path in fields if root in roots and len(path) == 1]


def with_tag(condition: Condition, tag: str, variant: str) -> Condition:
    """Decide the tests that a variant's tag decides."""
    if not isinstance(condition, Test):
        join = all_of if isinstance(condition, AllOf) else any_of
        return join(with_tag(part, tag, variant) for part in condition.parts)
    field, other = condition.left, condition.right
    if isinstance(field, Field) and (field.root, field.path) == (ITEM, (tag,)):
        if isinstance(other, Constant) and condition.op in ("==", "in"):
            values = other.value if isinstance(other.value, tuple) else (other.value,)
            return ALWAYS if (variant in values) != condition.negated else NEVER
    return condition


def printed(
    printer: Printer, actions: Iterable[Action], findings: Mapping[Check, str]
) -> list[Statement]:
    """Print the checks and then the tallies, so that a check sees only earlier nodes."""
    every = [each for each in actions if each.condition != NEVER]
    return [
        statement
        for tallies in (False, True)
        for statement in _shared(
            printer,
            _with_gates([each for each in every if each.is_tally == tallies]),
            findings,
        )
    ]


def _with_gates(actions: list[Action]) -> list[Action]:
    """Ask once whether an inner field is there, where several actions need it."""
    needed = [dict.fromkeys(required_fields(each.condition)) for each in actions]
    users = Counter(field for fields in needed for field in fields)
    gated = []
    for action, fields in zip(actions, needed, strict=True):
        gates = [
            Test("given", Field(path, "any", None, root))
            for root, path in fields
            if len(path) > 1 and 1 < users[root, path] < users[root, path[:-1]]
            if not _asks_if_present(action.condition)
        ]
        own = [
            part for part in conjuncts(action.condition) if not _repeats(part, gates)
        ]
        gated.append(replace(action, condition=AllOf((*gates, *own))))
    return gated


def _asks_if_present(condition: Condition) -> bool:
    """Such a test holds for null, which `given` would keep out."""
    if isinstance(condition, Test):
        return condition.op == "present"
    return any(map(_asks_if_present, condition.parts))


def _repeats(part: Condition, gates: list[Test]) -> bool:
    return (
        isinstance(part, Test)
        and isinstance(part.left, Field)
        and replace(part, left=Field(part.left.path, "any", None, part.left.root))
        in gates
    )


def _shared(
    printer: Printer, actions: list[Action], findings: Mapping[Check, str]
) -> list[Statement]:
    """Nest the actions under their first tests. A field is read only when it is needed."""
    statements: list[Statement] = []
    while actions:
        parts = conjuncts(actions[0].condition)
        if not parts:
            statements += _effect(printer, actions.pop(0).effect, findings)
            continue
        group = [each for each in actions if parts[0] in conjuncts(each.condition)]
        actions = [
            each for each in actions if parts[0] not in conjuncts(each.condition)
        ]
        statements += printer.bind(printer.needs(parts[0]))
        head = [parts[0]]
        for part in parts[1:]:
            is_shared = all(part in conjuncts(each.condition) for each in group)
            if not is_shared or printer.unbound(printer.needs(part)):
                break
            head.append(part)
        inner = [
            replace(
                each,
                condition=AllOf(
                    tuple(p for p in conjuncts(each.condition) if p not in head)
                ),
            )
            for each in group
        ]
        with printer.scope():
            statements.append(
                Block(
                    "if",
                    printer.condition(all_of(head)),
                    _shared(printer, inner, findings),
                )
            )
    return statements


def _effect(
    printer: Printer, effect: Check | CompiledTally | str, findings: Mapping[Check, str]
) -> list[Statement]:
    if isinstance(effect, Check):
        ancestors = (
            printer.variable((each, ())) for each in sorted(ancestors_read_by(effect))
        )
        arguments = ", ".join(("call", ITEM, "at", *ancestors))
        return [printer.form("found", printer.name(findings[effect]), arguments)]
    if isinstance(effect, str):
        return [printer.form("do", f"call.visit({printer.literal(effect)}, at, item)")]
    bindings = printer.bind(with_arguments(effect.value))
    value = printer.operand(effect.value)
    if isinstance(effect.value, Computed) and effect.how != "collect":
        value = f"{printer.name('or_zero')}({value})"
    return [
        *bindings,
        printer.form(effect.how, printer.name(f"seen_{effect.name}"), value),
    ]
