"""Turns each departure from the shapes into a place for the rules to judge."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._call import SOUND_BETAS
from ._shapes import BETAS, FOREIGN_FIELDS, SHAPES
from ._values import JSON_TYPES, UNREAD, path_of, show

if TYPE_CHECKING:
    from ._call import Call
    from ._values import At

# Finding a near match is slow, and nobody reads hundreds.
_MOST_NEAR_MATCHES = 50
_LONGEST_COMPARED = 64
_KINDS = {
    str: "a string",
    int: "a number",
    float: "a number",
    bool: "a boolean",
    dict: "an object",
    list: "an array",
    type(None): "null",
}


def is_json(faults: list[tuple[str, At, Any, Any]]) -> bool:
    """Say whether no fault can be owed to an SDK object or the like."""
    for kind, _, value, _ in faults:
        values = value.values() if kind in ("fields", "variant") else (value,)
        if not JSON_TYPES.issuperset(map(type, values)):
            return False
    return True


def visit_faults(call: Call) -> None:
    faults, call.faults = call.faults or [], None
    for kind, at, value, expected in faults:
        if kind == "betas":
            _visit_betas(call)
        elif kind == "fields":
            _visit_fields(call, at, value, expected)
        elif kind == "variant":
            _visit_variant(call, at, value, expected)
        elif type(value) not in JSON_TYPES or value is UNREAD:
            # The client may yet turn it into JSON, as the SDK does with a file or a tool.
            call.is_complete = False
        elif kind != "opaque":
            _visit(call, f"{kind}_field", at, value, expected=expected)


def _visit(call: Call, place: str, at: At, value: Any, **more: Any) -> None:
    name = at[1] if at else ""
    item = {"name": name, "value": value, "found": _KINDS.get(type(value)), **more}
    call.visit(place, at, item)


def _visit_betas(call: Call) -> None:
    for name in dict.fromkeys(call.betas):
        if name.lower() not in BETAS:
            near = _near(call, name, BETAS)
            call.visit("unknown_beta", (None, "betas"), {"name": name, "near": near})
        elif call.platform in BETAS[name.lower()]:
            call.visit("refused_beta", (None, "betas"), {"name": name})
        elif name in BETAS:
            SOUND_BETAS[call.platform].add(name)


def _visit_fields(call: Call, at: At, item: dict[Any, Any], label: str) -> None:
    shape = SHAPES[label]
    root = path_of(at).partition(".")[0]
    for name in sorted(item.keys() - shape["fields"], key=str):
        hint = FOREIGN_FIELDS[shape["foreign"]].get(name)
        # The hint names the field that was meant.
        for meant in (hint or "").replace(".", " ").replace(",", " ").split():
            if meant in shape["fields"] and item.get(meant) is None:
                call.stand_ins = call.stand_ins or {}
                call.stand_ins[path_of((at, meant))] = path_of((at, name))
        _visit(
            call,
            "unknown_field" if hint is None else "foreign_field",
            (at, name),
            item[name],
            hint=hint,
            closed=shape["closed"],
            ignored=shape["ignored"],
            root=root,
            near=_near(call, str(name), shape["fields"]),
        )


def _visit_variant(call: Call, at: At, item: dict[str, Any], name: str) -> None:
    shape = SHAPES[name]
    tag, at = item.get(shape["tag"]), (at, shape["tag"])
    if shape["tag"] not in item:
        _visit(call, "missing_field", at, None, expected="a string")
    elif type(tag) is not str:
        _visit(call, "mistyped_field", at, tag, expected="a string")
    elif tag in shape["foreign"]:
        _visit(call, "foreign_variant", at, tag, hint=shape["foreign"][tag])
    elif shape["closed"]:
        _visit(call, "unlisted_field", at, tag, expected=show(shape["variants"]))
    else:
        near = _near(call, tag, shape["variants"])
        _visit(call, "unknown_variant", at, tag, near=near)


def _near(call: Call, name: str, names: Iterable[str]) -> str | None:
    """Return the first of the names that are fewest edits away, if that is few."""
    if len(name) > _LONGEST_COMPARED or len(call.places or ()) > _MOST_NEAR_MATCHES:
        return None
    if not name.isascii():
        return None
    best, fewest = None, len(name) // 4 + 2
    for each in names:
        if abs(len(each) - len(name)) < fewest:
            if (edits := _edits(name.lower(), each.lower())) < fewest:
                best, fewest = each, edits
    return best


def _edits(first: str, second: str) -> int:
    row = list(range(len(second) + 1))
    for index, letter in enumerate(first, 1):
        above, row = row, [index]
        for at, other in enumerate(second):
            row.append(
                min(above[at] + (letter != other), above[at + 1] + 1, row[at] + 1)
            )
    return row[-1]
