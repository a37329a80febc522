"""Proves that the commonest nodes of a shape need no check, so that the walk can skip them.

Most properties of a JSON Schema are a type and a description. The proof reads the rules,
so a rule about such a property takes the short cut away.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..language.tree import (
    ITEM,
    TYPE_TESTS,
    AllOf,
    Computed,
    Condition,
    Constant,
    Field,
    Test,
    conjuncts,
    required_fields,
)
from ..spec.shapes import Kind
from .walk_plan import Node

_MOST_TEXTS = 2


class PlainForm(NamedTuple):
    """A node that holds `key` with one of `values`, and at most one of `texts`."""

    key: str
    values: tuple[str, ...]
    texts: tuple[str, ...]


def plain_form(node: Node) -> PlainForm | None:
    members = list(node.members.values())
    if node.shape.tag or not members or any(each.required for each in members):
        return None
    first = members[0]
    texts = tuple(
        each.name
        for each in members
        if each.kinds == (Kind("string"),)
        and (each.min, each.max) == (None, None)
        and each.name not in node.actions
    )[:_MOST_TEXTS]
    actions = (*node.actions.get(None, ()), *node.actions.get(first.name, ()))
    values = tuple(
        value
        for value in first.kinds[0].literals
        if not any(
            _may_hold(each.condition, first.name, value, {first.name, *texts})
            for each in actions
        )
    )
    return PlainForm(first.name, values, texts) if values and texts else None


def needs_a_boolean(condition: Condition, key: str) -> bool:
    """Say whether it holds only where a map has a boolean, which no plain node is."""
    return any(
        isinstance(each, Test)
        and (each.op, each.negated) == ("true", False)
        and isinstance(each.left, Computed)
        and each.left.function == "has_boolean"
        and _is_item(each.left.arguments[0], key)
        for each in conjuncts(condition)
    )


def _may_hold(
    condition: Condition, key: str, value: str, keys: Collection[str]
) -> bool:
    """Give False only if it cannot hold at a node with `key: value` and no other than `keys`."""
    if not isinstance(condition, Test):
        join = all if isinstance(condition, AllOf) else any
        return join(_may_hold(part, key, value, keys) for part in condition.parts)
    needed = required_fields(condition)
    if any(root == ITEM and path[0] not in keys for root, path in needed):
        return False
    left, right, op = condition.left, condition.right, condition.op
    if isinstance(left, Computed) and left.function == "unfit_key":
        subject, pattern = left.arguments
        if _is_item(subject) and isinstance(pattern, Constant):
            fit = all(re.fullmatch(str(pattern.value), each) for each in keys)
            return not fit or condition.negated
    if not _is_item(left, key):
        return True
    if op in TYPE_TESTS:
        return (op == "is_string") != condition.negated
    if op in ("==", "in") and isinstance(right, Constant):
        listed = right.value if isinstance(right.value, tuple) else (right.value,)
        return (value in listed) != condition.negated
    return True


def _is_item(operand: object, *path: str) -> bool:
    return isinstance(operand, Field) and (operand.root, operand.path) == (ITEM, path)
