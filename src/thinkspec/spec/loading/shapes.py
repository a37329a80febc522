"""The request's shapes, with their types read and their references checked."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...common.yaml_input import Location
from ..formats.shape_file import MemberEntry, ShapeEntry
from ..formats.shared_files import Api
from ..problems import Problems, allowed

REQUEST, CONVERSE_REQUEST = "Request", "ConverseRequest"
PLAIN_TYPES = ("string", "integer", "number", "boolean", "object", "array", "any")

_TOKEN = re.compile(r"'[^']*'|\w+|\[\]|\{\}|\S")
_MOST_BRACKETS = 4


@dataclass(frozen=True)
class Kind:
    """One thing that a value may be. `items` are those of a list or a map."""

    json: str
    shape: str | None = None
    items: tuple["Kind", ...] = ()
    literals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Member:
    name: str
    kinds: tuple[Kind, ...]
    required: bool = False
    nullable: bool = True
    values: tuple[str, ...] | None = None
    min: int | None = None
    max: int | None = None
    in_body: bool = True

    @property
    def shapes(self) -> list[str]:
        """The shapes of the value itself, not of its items."""
        return [kind.shape for kind in self.kinds if kind.shape]


Members = dict[str, Member]


@dataclass
class Shape:
    name: str
    entry: ShapeEntry
    fields: Members
    # Each with the shape's own fields after its own.
    variants: dict[str, Members] = field(default_factory=dict)

    @property
    def tag(self) -> str | None:
        return self.entry.tag

    def members(self, variants: Iterable[str] | None = None) -> Iterator[Member]:
        """Yield the tag and the fields of some variants, by default of all."""
        if self.tag:
            yield Member(self.tag, (Kind("string"),), values=tuple(self.variants))
        yield from self.fields.values()
        for name in self.variants if variants is None else variants:
            yield from self.variants[name].values()


def shapes_in(kinds: Iterable[Kind]) -> Iterator[str]:
    for kind in kinds:
        yield from [kind.shape] if kind.shape else shapes_in(kind.items)


def reachable(shapes: Mapping[str, Shape], members: Iterable[Member]) -> set[str]:
    """Return the shapes that can stand at any depth under some fields."""
    found: set[str] = set()
    pending = list(members)
    while pending:
        for name in set(shapes_in(pending.pop().kinds)) - found:
            found.add(name)
            pending += shapes[name].members()
    return found


def resolve_shapes(
    entries: Mapping[str, ShapeEntry],
    lists: Mapping[str, tuple[str, ...]],
    problems: Problems,
) -> dict[str, Shape]:
    def members(at: Location, given: Mapping[str, MemberEntry]) -> Members:
        found = {}
        for name, entry in given.items():
            try:
                found[name] = _member(name, entry, entries, lists)
            except ValueError as error:
                problems.at(("shapes", *at, name), str(error))
                found[name] = Member(name, (Kind("any"),))
        return found

    shapes = {}
    for name, entry in entries.items():
        shape = shapes[name] = Shape(
            name, entry, members((name, "fields"), entry.fields)
        )
        for variant in lists.get(entry.tag_values or "", entry.variants):
            own = members((name, "variants", variant), entry.variants.get(variant, {}))
            shape.variants[variant] = own | {
                key: each for key, each in shape.fields.items() if key not in own
            }
        if bool(entry.tag) != bool(shape.variants) and not entry.tag_values:
            problems.at(
                ("shapes", name), "a shape takes both tag and variants, or neither"
            )
        if entry.default and entry.default not in shape.variants:
            hint = allowed(entry.default, shape.variants)
            problems.at(("shapes", name, "default"), f"unknown variant; {hint}")
        if entry.open and entry.closed:
            problems.at(("shapes", name), "a shape cannot be both open and closed")
    for root in (REQUEST, CONVERSE_REQUEST):
        shapes.setdefault(root, Shape(root, ShapeEntry(open=True), {}))
    return shapes


def _member(
    name: str,
    entry: MemberEntry,
    shapes: Mapping[str, object],
    lists: Mapping[str, tuple[str, ...]],
) -> Member:
    text = entry.type.strip()
    if len(re.findall(r"[(\[{]", text)) > _MOST_BRACKETS:
        raise ValueError(
            f"more than {_MOST_BRACKETS} brackets; declare a shape for the inner part"
        )
    tokens = _TOKEN.findall(text.removesuffix("!"))[::-1]
    kinds = _alternatives(tokens, shapes)
    if tokens:
        raise ValueError(f"found {tokens[-1]!r}; expected | or the end of the type")
    if isinstance(entry.values, str) and entry.values not in lists:
        raise ValueError(
            f"unknown list {entry.values!r}; {allowed(entry.values, lists)}"
        )
    values = lists[entry.values] if isinstance(entry.values, str) else entry.values
    literals = [each for kind in kinds for each in kind.literals]
    return Member(
        name,
        kinds,
        text.endswith("!"),
        entry.nullable,
        tuple(values or literals) or None,
        entry.min,
        entry.max,
        entry.in_body,
    )


def _alternatives(tokens: list[str], shapes: Mapping[str, object]) -> tuple[Kind, ...]:
    """Read `a | b[]` from tokens in reverse order. JSON's type must tell them apart."""
    kinds: dict[str, Kind] = {}
    while True:
        for kind in _alternative(tokens, shapes):
            json = "number" if kind.json == "integer" else kind.json
            if json in kinds and not (kind.literals and kinds[json].literals):
                raise ValueError(f"two alternatives are of the JSON type {json}")
            if json in kinds:
                kind = Kind(json, literals=kinds[json].literals + kind.literals)
            kinds[json] = kind
        if tokens[-1:] != ["|"]:
            return (kinds["any"],) if "any" in kinds else tuple(kinds.values())
        tokens.pop()


def _alternative(tokens: list[str], shapes: Mapping[str, object]) -> tuple[Kind, ...]:
    token = tokens.pop() if tokens else ""
    kinds: tuple[Kind, ...]
    if token == "(":
        kinds = _alternatives(tokens, shapes)
        if not tokens or tokens.pop() != ")":
            raise ValueError("a bracket is not closed")
    elif len(token) > 1 and token.startswith("'"):
        kinds = (Kind("string", literals=(token[1:-1],)),)
    elif token in PLAIN_TYPES:
        kinds = (Kind(token),)
    elif token in shapes:
        kinds = (Kind("object", token),)
    else:
        raise ValueError(
            f"unknown type {token!r}; {allowed(token, [*PLAIN_TYPES, *shapes])}"
        )
    while tokens[-1:] in (["[]"], ["{}"]):
        kinds = (Kind("array" if tokens.pop() == "[]" else "object", items=kinds),)
    return kinds


def field_paths(
    shapes: Mapping[str, Shape], name: str = REQUEST, above: tuple[str, ...] = ()
) -> dict[tuple[str, ...], list[Member]]:
    """Give each field that a path of names reaches, with its declarations."""
    found: dict[tuple[str, ...], list[Member]] = {}
    for member in dict.fromkeys(shapes[name].members()):
        found.setdefault((member.name,), []).append(member)
        for inner in member.shapes:
            if inner not in (name, *above) and not shapes[inner].entry.open:
                for path, each in field_paths(shapes, inner, (name, *above)).items():
                    found.setdefault((member.name, *path), []).extend(each)
    return found


def json_type(members: Iterable[Member]) -> str:
    """Name the one JSON type of a field's declarations, or "any"."""
    types = {
        kind.json.replace("integer", "number")
        for each in members
        for kind in each.kinds
    }
    return types.pop() if len(types) == 1 else "any"


def known_values(members: Iterable[Member]) -> tuple[str, ...] | None:
    lists = [each.values for each in members]
    if None in lists:
        return None
    return (
        tuple(dict.fromkeys(value for values in lists for value in values or ()))
        or None
    )


def add_thinking_types(shapes: dict[str, Any], api: Api) -> None:
    """Give each thinking type its variant of `Thinking`, in the shapes as read.

    A type that thinks and lists no `fields` takes those that all other such types take.
    """
    if not isinstance(shapes.get("Thinking"), dict):
        return
    variants = shapes["Thinking"].setdefault("variants", {})
    known = {
        name: each for fields in variants.values() for name, each in fields.items()
    }
    types = api.thinking_types
    thinking = [
        variants[k] for k, each in types.items() if each.thinks and k in variants
    ]
    usual = [key for key in known if all(key in each for each in thinking)]
    for name, entry in types.items():
        old = variants.get(name)
        if old is None or entry.fields is not None:
            keys = usual * entry.thinks if entry.fields is None else entry.fields
            variants[name] = {
                key: (old or {}).get(key) or _optional(known.get(key, "any"))
                for key in keys
            }


def _optional(member: Any) -> Any:
    return member.removesuffix("!") if isinstance(member, str) else member
