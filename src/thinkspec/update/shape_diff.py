"""What changed in one shape, and whether the change can refuse more."""

from collections.abc import Iterator
from typing import Any

from ..spec.formats.shape_file import ShapeEntry


def shape_changes(
    old: ShapeEntry, new: ShapeEntry
) -> Iterator[tuple[str, Any, Any, bool]]:
    """Yield each changed key, its two values, and whether it can refuse more."""
    before, after = (
        _flat(each.model_dump(exclude_defaults=True)) for each in (old, new)
    )
    for path in after | before:
        was, now = before.get(path), after.get(path)
        if was != now:
            yield ".".join(path), was, now, _tightens(path, was, now, old, new)


def _flat(mapping: dict[str, Any]) -> dict[tuple[str, ...], Any]:
    flat: dict[tuple[str, ...], Any] = {}
    for key, value in mapping.items():
        inner = _flat(value) if isinstance(value, dict) and value else {(): value}
        flat |= {(key, *path): each for path, each in inner.items()}
    return flat


def _tightens(
    path: tuple[str, ...], was: Any, now: Any, old: ShapeEntry, new: ShapeEntry
) -> bool:
    part = path[0]
    if part in ("source", "has_class", "open"):
        return False
    if part in ("foreign", "foreign_variants"):
        return was is None
    if part == "variants":
        if path[1] not in new.variants:
            return new.other_variants == "refused"
        if path[1] not in old.variants:
            return old.other_variants != "refused"
        return len(path) > 2 and _member_tightens(path[-1], was, now, new)
    if part == "fields":
        return _member_tightens(path[-1], was, now, new)
    return now is not None or part == "default"


def _member_tightens(key: str, was: Any, now: Any, new: ShapeEntry) -> bool:
    if now is None:
        return key == "type" and new.closed
    if key == "type":
        if now.endswith("!") and not (was or "").endswith("!"):
            return True
        return was is not None and not _kinds(was) <= _kinds(now)
    if was is None or key not in ("min", "max"):
        return True
    return bool(now > was if key == "min" else now < was)


def _kinds(written: str) -> set[str]:
    return {each.strip() for each in written.removesuffix("!").split("|")}
