"""The names that a rule may use."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from ...spec.attributes import Attribute, model_attributes, platform_attributes
from ...spec.formats.shared_files import RequestField
from ...spec.loading.load import Spec
from ...spec.loading.shapes import REQUEST, Member, json_type, known_values, reachable
from ...spec.migrations.format_1 import LISTED_FIELDS
from ...spec.problems import allowed
from .sites import Site, snake_name
from .tree import ITEM, Constant, Fact, Field, Operand, RuleError

ENDPOINTS = ("messages", "count_tokens", "batches", "converse")

# What the code that raises a rule may put into its message.
ARGUMENTS = (
    "model",
    "value",
    "count",
    "where",
    "writer",
    "platform",
    "old",
    "new",
    "outcome",
)

_TYPES = {
    "count": "number",
    "decimal": "number",
    "date": "string",
    "text": "string",
    "choice": "string",
}


@dataclass(frozen=True)
class Names:
    operands: dict[str, Operand]
    terms: dict[str, str] = field(default_factory=dict)
    betas: tuple[str, ...] = ()
    # The fields of the request, under "", of the item and of each ancestor.
    roots: dict[str, list[Member]] = field(default_factory=dict)
    spec: Spec | None = None
    # Whether to allow what format 1 did not check.
    is_lenient: bool = False

    def extended(self, operands: dict[str, Operand]) -> "Names":
        return replace(self, operands=self.operands | operands)

    def look_up(self, name: str) -> Operand:
        if name in self.operands:
            return self.operands[name]
        first, *rest = name.split(".")
        root, path = (first, rest) if first in self.roots else ("", [first, *rest])
        members, found = self.roots.get(root, []), []
        for key in path:
            if not (found := [each for each in members if each.name == key]):
                return self._unknown(name, members)
            members = self._inside(found)
        if not path:
            return Field((), "object", None, root)
        was_checked = not self.is_lenient or name in LISTED_FIELDS or root
        values = known_values(found) if was_checked else None
        if self.is_lenient and name == "item.type":
            values = None
        return Field(tuple(path), json_type(found), values, root)

    def _inside(self, members: list[Member]) -> list[Member]:
        assert self.spec
        shapes = dict.fromkeys(name for each in members for name in each.shapes)
        return [inner for name in shapes for inner in self.spec.shapes[name].members()]

    def _unknown(self, name: str, members: list[Member]) -> Field:
        owner, _, key = name.partition(".")
        if self.is_lenient and self.spec and owner == ITEM and ITEM in self.roots:
            if kind := self.spec.places.format_1_item_fields.get(key):
                return Field(tuple(key.split(".")), kind, None, ITEM)
        start = name.rpartition(".")[0]
        known = [each for each in self.operands if each.startswith(f"{start}.")]
        if not start:
            known = [*self.operands, *self.terms, *filter(None, self.roots)]
        if not (start and known and owner not in self.roots):
            known += [f"{start}.{each.name}".lstrip(".") for each in members]
        raise RuleError(f"unknown name {name!r}; {allowed(name, dict.fromkeys(known))}")


class Vocabulary:
    """The names of one spec, for each kind of rule."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        api = spec.api
        constants: dict[str, Operand] = {
            **{
                f"limit.{name}": Constant(each.value)
                for name, each in api.limits.items()
            },
            **{f"api.{name}": Constant(values) for name, values in spec.lists.items()},
            **{
                f"set.{name}": Constant(tuple(each)) for name, each in spec.sets.items()
            },
        }
        constants["api.versions"] = Constant(tuple(api.versions))
        facts = {
            **{each.name: each for each in self._call_facts()},
            **self._record_facts("model", model_attributes(spec.facts)),
            **self._record_facts("overall", model_attributes(spec.facts)),
            **self._record_facts("platform", platform_attributes(spec.facts)),
            **{
                name: Fact(
                    "tally", name, "set" if each.collect else "number", optional=True
                )
                for name, each in api.tallies.items()
            },
        }
        roots = {"": list(spec.shapes[REQUEST].members())}
        self.request = Names(
            {**facts, **constants}, api.terms, tuple(spec.betas), roots, spec
        )
        self.request = self.request.extended(self._declared(api.fields, ""))
        arguments = {name: Fact("argument", name, "string") for name in ARGUMENTS}
        self.raised = Names({**constants, **arguments})
        self.at = cache(self._at)
        self.ancestors_of = cache(self._ancestors_of)
        self._inside = cache(self._shapes_inside)

    @property
    def anywhere(self) -> Names:
        """The names of every site together, against which a term is checked."""
        spec, roots = self._spec, dict(self.request.roots)
        for name in spec.shapes:
            roots |= self.ancestors_of(name)
        roots[ITEM] = [
            each for shape in spec.shapes.values() for each in shape.members()
        ]
        names = replace(self.at(Site()), roots=roots, is_lenient=True)
        for place in spec.places.found:
            names = names.extended(self.at(Site(None, place=place)).operands)
        return names

    def _at(self, site: Site) -> Names:
        spec = self._spec
        operands = self._declared(spec.api.item_fields, ITEM)
        roots = dict(self.request.roots)
        if site.shape:
            roots |= self.ancestors_of(site.shape)
            roots[ITEM] = list(spec.shapes[site.shape].members(site.variants))
            operands["held_in"] = Fact("node", "held_in", "string")
            for name in "position", "parent_position":
                operands[name] = Fact("node", name, "number")
        elif site.place:
            place = spec.places.found[site.place]
            shape, _, variant = (place.like or "").partition(".")
            variants = [variant] if variant else None
            roots[ITEM] = list(spec.shapes[shape].members(variants)) if shape else []
            for name, kind in place.fields.items():
                operands[f"item.{name}"] = Field(
                    tuple(name.split(".")), kind, None, ITEM
                )
            for name in place.words:
                operands[f"item.{name}"] = Field((name,), "string", None, ITEM, False)
        return replace(self.request, roots=roots).extended(operands)

    def _ancestors_of(self, name: str) -> dict[str, list[Member]]:
        """Name each shape and variant that can enclose a shape. A request field's name wins."""
        shapes, found = self._spec.shapes, dict[str, list[Member]]()
        for shape in shapes.values():
            if shape.name != REQUEST and name in self._inside(shape.name):
                found[snake_name(shape.name)] = list(shape.members())
                for variant in shape.variants:
                    if variant.isidentifier() and name in self._inside(
                        shape.name, variant
                    ):
                        found.setdefault(variant, list(shape.members([variant])))
        taken = {*shapes[REQUEST].fields, *self.request.operands, ITEM}
        return {key: each for key, each in found.items() if key not in taken}

    def _shapes_inside(self, name: str, variant: str | None = None) -> set[str]:
        shapes = self._spec.shapes
        return reachable(shapes, shapes[name].members([variant] if variant else None))

    def _declared(
        self, declared: dict[str, RequestField], root: str
    ) -> dict[str, Operand]:
        """The fields that api.yaml declares by their paths."""
        fields: dict[str, Operand] = {}
        for name, entry in declared.items():
            values = entry.values
            listed = self._spec.lists[values] if isinstance(values, str) else values
            if entry.type or listed:
                fields[f"{root}.{name}".lstrip(".")] = Field(
                    tuple(name.split(".")),
                    entry.type or "any",
                    tuple(listed or ()) or None,
                    root,
                )
        return fields

    def _call_facts(self) -> Iterator[Fact]:
        lists = self._spec.lists
        types, efforts = lists["thinking_types"], lists["efforts"]
        yield Fact("call", "platform", "string", lists["platforms"])
        yield Fact("call", "endpoint", "string", ENDPOINTS)
        yield Fact(
            "call", "api_version", "string", tuple(self._spec.api.versions), True
        )
        yield Fact("call", "model_name", "string", optional=True)
        yield Fact("call", "platform_id", "string")
        yield Fact("call", "known_model", "boolean")
        yield Fact("call", "spelled_right", "boolean")
        yield Fact("call", "mode", "string", types, optional=True)
        yield Fact("call", "thinking_alias", "string", optional=True)
        yield Fact("call", "effort", "string", efforts, optional=True)
        yield Fact("call", "effort_cap", "string", efforts, optional=True)
        yield Fact("call", "efforts_above_cap", "set", efforts)

    def _record_facts(
        self, owner: str, attributes: Iterable[Attribute]
    ) -> dict[str, Fact]:
        return {
            f"{owner}.{each.name}": Fact(
                owner,
                each.name,
                _TYPES.get(each.type, each.type),
                self._spec.values_of(each.values),
                each.optional,
                each.name != "name" and each.type != "date",
                each.opposite,
            )
            for each in attributes
            if not each.type.endswith("_by_name")
        }
