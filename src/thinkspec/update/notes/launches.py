"""Tells a new model against the one before it, from the facts."""

from collections.abc import Iterator

from ...spec.attributes import DISPUTED
from ...spec.formats.changes_file import Launch
from ...spec.resolved.assumed import release_dates
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.fact_words import Words
from ...spec.resolved.facts import READS, TYPES, fact_sheet, open_core_facts
from ..diff import can_reject, only_the_api_rejects

_LOCKED = "thinking.effort_locked"


def predecessor_of(catalog: Catalog, model_id: str) -> str | None:
    """Return the next lower version in the model's family, or else the newest model before it."""
    ids, family = list(catalog.models), catalog.models[model_id].family
    earlier = ids[ids.index(model_id) + 1 :]
    dates = release_dates(catalog.models.values())
    older = (each for each in earlier if dates[each] < dates[model_id])
    kin = (each for each in earlier if catalog.models[each].family == family)
    return next(kin, None) or max(older, key=dates.__getitem__, default=None)


def launch_of(catalog: Catalog, model_id: str) -> Launch:
    words, model = Words.of(catalog), catalog.models[model_id]
    before = predecessor_of(catalog, model_id)
    changes = list(_differences(words, before, model_id)) if before else []
    return Launch(
        id=model_id,
        name=model.name,
        predecessor=catalog.models[before].name if before else None,
        breaks=[text for breaks, text in changes if breaks],
        silent=[text for breaks, text in changes if not breaks],
        open=list(map(words.label, open_core_facts(catalog, model_id))),
        ids={
            platform.name: catalog.ids_to_send(model_id, name)[0]
            for name, platform in catalog.platforms.items()
            if name in model.ids
        },
    )


def past_launches(catalog: Catalog) -> list[tuple[str, Launch]]:
    """List each model that has a date of release with that date, the newest first."""
    dates = {
        name: getattr(each, "released_on", None)
        for name, each in catalog.models.items()
    }
    dated = [(date, launch_of(catalog, name)) for name, date in dates.items() if date]
    return sorted(dated, key=lambda each: each[0], reverse=True)


def _differences(words: Words, old_id: str, new_id: str) -> Iterator[tuple[bool, str]]:
    """Yield what a move changes on the vendor's API, each with whether it breaks a request."""
    catalog, platform = words.catalog, words.catalog.home_of(new_id)
    old, new = (fact_sheet(catalog, each, platform) for each in (old_id, new_id))
    old_words, new_words = (words.sheet(each, platform) for each in (old_id, new_id))
    for path, value in new.items():
        was, entry = old.get(path), words.entry(path)
        is_known = not any(each in (None, DISPUTED) for each in (was, value))
        if path.startswith(READS) or entry.internal or not is_known or was == value:
            continue
        label = words.label(path) + _fields_of(catalog, path)
        text = f"{label}: {old_words[path]} → {new_words[path]}."
        if entry.silent_when:
            yield False, text
        elif entry.opposite:
            taken = getattr(catalog.model_on(old_id, platform), entry.opposite)
            if lost := [each for each in value if each in taken]:
                yield True, f"It refuses {words.value(path, lost)}."
        elif path == _LOCKED:
            before = catalog.model_on(old_id, platform)
            if before.message_effort and ({*value} - {*(was or ())}) & {
                *(before.thinking_types or ())
            }:
                yield True, text
        elif entry.table not in ("ids", "lifecycle") and (
            can_reject(path, was, value, catalog)
            or only_the_api_rejects(path, was, value)
        ):
            yield True, text
    reads = catalog.can_read(new_id, old_id, platform or next(iter(catalog.platforms)))
    if reads is False:
        yield False, f"It drops the thinking of {catalog.models[old_id].name}."


def _fields_of(catalog: Catalog, path: str) -> str:
    """Name the fields that only one thinking type takes, by which callers know that type."""
    name, types = path.removeprefix(TYPES), catalog.thinking_types
    others = {field for each in types if each != name for field in types[each]}
    own = [each for each in types.get(name, ()) if each not in others]
    return f" with {', '.join(own)}" if own else ""


def launch_lines(launch: Launch) -> Iterator[tuple[str, list[str]]]:
    """Yield each heading of a launch with its lines."""
    if launch.predecessor:
        yield f"What breaks, coming from {launch.predecessor}", launch.breaks or [
            "Nothing that is documented."
        ]
    if launch.silent:
        yield "What changes without an error", launch.silent
    if launch.open:
        yield "Not documented yet", launch.open
    by_id: dict[str, list[str]] = {}
    for platform, name in launch.ids.items():
        by_id.setdefault(name, []).append(platform)
    ids = [f"{name} on {', '.join(where)}" for name, where in by_id.items()]
    yield "The id to send", ids or ["No platform's id is documented yet."]
