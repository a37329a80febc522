"""Decides which checks and tallies run at which shape, variant and field."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from ...spec.loading.shapes import (
    CONVERSE_REQUEST,
    REQUEST,
    Members,
    Shape,
    reachable,
    shapes_in,
)
from ..language.compiler import Check
from ..language.sites import Site, snake_name
from ..language.tree import (
    ITEM,
    NEVER,
    Condition,
    Fact,
    Field,
    Test,
    all_of,
    conjuncts,
    operands_in,
)
from ..project import Project, once_for_each_project
from .actions import Action, with_tag

# The first variants of a shape are the common ones, and are spared a call.
_INLINE_VARIANTS = 4


@dataclass
class Node:
    """A shape without variants, or the variants of one that are handled alike."""

    shape: Shape
    # Empty for a shape without variants, and for the variants that the spec lacks.
    variants: list[str]
    members: Members
    # The actions by the optional field that they wait for; under None, those that do not.
    actions: dict[str | None, tuple[Action, ...]]
    is_inline: bool = True

    @property
    def label(self) -> str:
        return ".".join([self.shape.name, *self.variants[:1]])

    @property
    def is_open(self) -> bool:
        return self.shape.entry.open or bool(self.shape.tag and not self.variants)


class WalkPlan:
    def __init__(self, project: Project) -> None:
        self._all_shapes = shapes = project.spec.shapes
        self.inside = {
            name: reachable(shapes, each.members()) for name, each in shapes.items()
        }
        roots = (REQUEST, CONVERSE_REQUEST)
        used = {*roots, *self.inside[REQUEST], *self.inside[CONVERSE_REQUEST]}
        self.shapes = {name: each for name, each in shapes.items() if name in used}
        self.tallies = project.tallies
        # The actions at each place that code finds, and the checks on the request's totals.
        self.places: dict[str, list[Action]] = {}
        self.totals: list[Action] = []
        self._at_shapes: list[tuple[Site, Action]] = []
        self.checks = list(_checks(project))
        for check in self.checks:
            self._add(check)
        self._at_shapes += [
            (each.site, Action(each.condition, each)) for each in self.tallies
        ]
        self.ancestors = self._ancestors_needed()
        #: Each shape's variants in groups, and last the node for any other.
        self.nodes = {name: self._nodes(each) for name, each in self.shapes.items()}

    def _add(self, check: Check) -> None:
        action = Action(check.condition, check)
        if check.site.place:
            self.places.setdefault(check.site.place, []).append(action)
        elif check.last and check.site.shape == REQUEST:
            self.totals.append(action)
        elif check.last:
            name = f"end_of_{check.rule.id.replace('-', '_')}"
            self.places.setdefault(name, []).append(action)
            ready = takewhile(
                lambda part: not any(
                    isinstance(each, Fact) and each.owner == "tally"
                    for each in operands_in(part)
                ),
                conjuncts(check.condition),
            )
            self._at_shapes.append((check.site, Action(all_of(ready), name)))
        else:
            self._at_shapes.append((check.site, action))

    def _ancestors_needed(self) -> dict[str, list[str]]:
        """Give, for each shape, the ancestors that its function takes as parameters."""
        read: dict[str, set[str]] = {name: set() for name in self._all_shapes}
        for site, action in self._at_shapes:
            read[site.shape or ""] |= action.ancestors
        needed = {}
        for name in self.shapes:
            around = {
                each
                for outer, shape in self.shapes.items()
                if name in self.inside[outer]
                for each in (snake_name(outer), *shape.variants)
            }
            below = set().union(*(read[inner] for inner in self.inside[name]))
            needed[name] = sorted(read[name] | ((below - {snake_name(name)}) & around))
        return needed

    def _nodes(self, shape: Shape) -> list[Node]:
        nodes: list[Node] = []
        for index, (variant, members) in enumerate(shape.variants.items()):
            is_inline = index < _INLINE_VARIANTS and (
                index == 0 or not shape.entry.default
            )
            node = Node(
                shape,
                [variant],
                members,
                self._actions(shape, variant, is_inline),
                is_inline,
            )
            twin = next((each for each in nodes if self._are_alike(each, node)), None)
            if twin:
                twin.variants.append(variant)
            else:
                nodes.append(node)
        other = Node(
            shape, [], shape.fields, self._actions(shape, None, False), not shape.tag
        )
        return [*nodes, other]

    def _are_alike(self, first: Node, second: Node) -> bool:
        inner = {
            name for each in first.members.values() for name in shapes_in(each.kinds)
        }
        special = {
            first.shape.entry.default,
            *(n for each in inner for n in self.ancestors[each]),
        }
        return (first.members, first.actions) == (
            second.members,
            second.actions,
        ) and not (special & {*first.variants, *second.variants})

    def _actions(
        self, shape: Shape, variant: str | None, is_inline: bool
    ) -> dict[str | None, tuple[Action, ...]]:
        members = shape.variants[variant] if variant else shape.fields
        declared = {each.name for each in shape.members()} - {shape.tag}
        kept_here = {
            each.name for each in self.tallies if each.site.shape == shape.name
        }
        roots = (ITEM, "") if shape.name == REQUEST else (ITEM,)
        found: dict[str | None, list[Action]] = {}
        for site, action in self._at_shapes:
            if site.shape != shape.name or (
                site.variants and variant not in site.variants
            ):
                continue
            if shape.tag and variant and variant != shape.entry.default:
                decided = with_tag(action.condition, shape.tag, variant)
                if decided == NEVER:
                    continue
                action = replace(action, condition=decided) if is_inline else action
            keys = action.keys(roots)
            # On this variant such a field is a stray one, and is reported as that.
            if variant and any(key in declared and key not in members for key in keys):
                continue
            optional = (
                key for key in keys if key in members and not members[key].required
            )
            gate = None if action.tallies & kept_here else next(optional, None)
            if gate:
                action = _given_that_present(action, gate, roots)
            if action not in found.setdefault(gate, []):
                found[gate].append(action)
        return {gate: tuple(actions) for gate, actions in found.items()}


plan_of = once_for_each_project(WalkPlan)


def _given_that_present(action: Action, key: str, roots: tuple[str, ...]) -> Action:
    def is_known(part: Condition) -> bool:
        return (
            isinstance(part, Test)
            and (part.op, part.negated) == ("present", False)
            and isinstance(part.left, Field)
            and part.left.root in roots
            and part.left.path == (key,)
        )

    open_parts = (part for part in conjuncts(action.condition) if not is_known(part))
    return replace(action, condition=all_of(open_parts))


def _checks(project: Project) -> Iterator[Check]:
    for compiled in project.rules:
        if not compiled.rule.raised_by:
            yield from compiled.checks
    for compiled in project.rules:
        yield from (check for _, check in compiled.doubts)
