"""Writes out the named lists of `sets.yaml`, wherever `set.<name>` stands for one."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from ...common.yaml_input import Location
from ..problems import Problems, allowed

PREFIX = "set."
THINKING_ON, THINKING_OFF = "thinking_on", "thinking_off"
_MOST_MEMBERS = 10_000


def extend_sets(earlier: dict[str, Any], later: dict[str, Any]) -> None:
    """In an overlay, a set that names itself means the set as it was."""
    for name, members in later.items():
        if isinstance(members, list) and isinstance(earlier.get(name), list):
            later[name] = [
                inner
                for each in members
                for inner in (earlier[name] if each == PREFIX + name else [each])
            ]


def add_thinking_sets(tree: dict[str, Any]) -> None:
    """Make a set of the thinking types that think, and one of those that do not."""
    types = tree["api"].get("thinking_types")
    for name, thinks in (THINKING_ON, True), (THINKING_OFF, False):
        tree.setdefault("sets", {})[name] = [
            key
            for key, entry in (types.items() if isinstance(types, dict) else ())
            if isinstance(entry, dict) and entry.get("thinks") is thinks
        ]


def by_single_platforms(
    layer: dict[str, Any], sets: dict[str, Any], problems: Problems
) -> None:
    """Repeat an entry for a set of platforms under each of them. A single one's own wins."""
    for at, section in _sections(layer):
        entries = section.get("platforms")
        for key in list(entries) if isinstance(entries, dict) else ():
            if _is_reference(key) and isinstance(
                entry := section["platforms"].pop(key), dict
            ):
                place = (*at, "platforms", key)
                for name, _ in _members(key, place, sets, problems):
                    own = section["platforms"].get(name, {})
                    if isinstance(own, dict):
                        section["platforms"][name] = deepcopy(entry) | own
                        problems.positions.setdefault(
                            (*at, "platforms", name), problems.position_of(place)
                        )


def write_out_sets(tree: dict[str, Any], problems: Problems) -> None:
    sets = dict(tree.get("sets", {}))
    holders = list(_sections(tree))
    holders += [
        ((*at, "platforms", name), entry)
        for at, section in holders
        if isinstance(section.get("platforms"), dict)
        for name, entry in section["platforms"].items()
        if isinstance(entry, dict)
    ]
    written: list[tuple[Location, Location]] = []
    for at, holder in (*holders, (("sets",), tree.get("sets", {}))):
        for key, value in holder.items():
            values = value if isinstance(value, list) else [value]
            if any(map(_is_reference, values)):
                found = dict(_members(value, (*at, key), sets, problems))
                holder[key] = list(found)
                written += [
                    ((*at, key, n), each) for n, each in enumerate(found.values())
                ]
    # A problem with a member is then reported where the member is written.
    problems.positions |= {at: problems.position_of(origin) for at, origin in written}


def _is_reference(value: object) -> bool:
    return isinstance(value, str) and value.startswith(PREFIX)


def _sections(tree: dict[str, Any]) -> Iterator[tuple[Location, dict[str, Any]]]:
    for model_id, model in tree["models"].items():
        for name, section in model.items() if isinstance(model, dict) else ():
            if isinstance(section, dict):
                yield ("models", model_id, name), section


def _members(
    value: Any, at: Location, sets: dict[str, Any], problems: Problems
) -> Iterator[tuple[str, Location]]:
    """Yield each member with the place where it is written."""
    pending: list[tuple[Any, Location, tuple[str, ...]]] = [(value, at, ())]
    for _ in range(_MOST_MEMBERS):
        if not pending:
            return
        value, place, above = pending.pop()
        if isinstance(value, list):
            items = [(each, (*place, n), above) for n, each in enumerate(value)]
            pending += reversed(items)
        elif not isinstance(value, str):
            problems.at(place, "expected a text")
        elif not _is_reference(value):
            yield value, place
        elif (name := value.removeprefix(PREFIX)) in above:
            problems.at(place, f"the set {name!r} holds itself")
        elif name in sets:
            pending.append((sets[name], ("sets", name), (*above, name)))
        else:
            hint = f"{allowed(name, sets)}; sets.yaml declares them"
            problems.at(place, f"unknown set {name!r}; {hint}")
    problems.at(at, f"more than {_MOST_MEMBERS:,} members")
