"""Where a rule runs: on a shape, on some of its variants, or at a place that code finds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import filter as matching

from ...spec.loading.load import Spec
from ...spec.loading.shapes import REQUEST
from ...spec.problems import allowed
from .tree import RuleError


@dataclass(frozen=True)
class Site:
    """`variants` is None for the whole shape, unknown variants included."""

    shape: str | None = REQUEST
    variants: tuple[str, ...] | None = None
    place: str | None = None


def snake_name(shape: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", shape).lower()


def by_shape(targets: Sequence[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for target in targets:
        groups.setdefault(target.partition(".")[0], []).append(target)
    return groups


def site_of(spec: Spec, targets: Sequence[str]) -> tuple[Site, str | None]:
    """Return the site that an `at` names, and the filter of an alias."""
    if len(targets) == 1 and targets[0] in spec.places.aliases:
        alias = spec.places.aliases[targets[0]]
        return _direct(spec, alias.at), alias.when
    return _direct(spec, targets), None


def _direct(spec: Spec, targets: Sequence[str]) -> Site:
    if len(targets) == 1 and targets[0] in spec.places.found:
        return Site(None, place=targets[0])
    names = {target.partition(".")[0] for target in targets}
    for name in sorted(names - spec.shapes.keys()):
        known = [*spec.shapes, *spec.places.found, *spec.places.aliases]
        raise RuleError(f"unknown place {name!r}; {allowed(name, known, len(known))}")
    if len(names) != 1:
        raise RuleError("a list takes variants of one shape")
    shape = spec.shapes[names.pop()]
    if shape.name in targets:
        return Site(shape.name)
    variants: list[str] = []
    for target in targets:
        pattern = target.partition(".")[2]
        if not (found := matching(shape.variants, pattern)):
            raise RuleError(
                f"unknown variant {pattern!r}; {allowed(pattern, shape.variants)}"
            )
        variants += found
    return Site(shape.name, tuple(dict.fromkeys(variants)))
