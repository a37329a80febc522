"""Finds a model by any spelling, and answers questions about it."""

from __future__ import annotations

from ._api import PLATFORMS
from ._capabilities import Capabilities
from ._catalog import MODELS

UNKNOWN = Capabilities(id="", name="The model")
# The platforms on which an id is valid; None for a name that holds on all of them.
_Spelled = tuple[Capabilities, tuple[str, ...] | None]
_NOT_FOUND: _Spelled = (UNKNOWN, ())
_MOST_REMEMBERED = 1024


def _exact_spellings() -> dict[str, _Spelled]:
    spellings: dict[str, _Spelled] = {}
    for model in MODELS.values():
        # Where a platform's ids are not documented, any of the model's ids may be right.
        silent = tuple(name for name in PLATFORMS if name not in model.ids)
        valid_on = {model.id: silent}
        for platform, ids in model.ids.items():
            for each in ids:
                valid_on[each] = (*valid_on.get(each, silent), platform)
        spellings.update((each, (model, where)) for each, where in valid_on.items())
        spellings.update((alias, (model, None)) for alias in model.aliases)
    return spellings


EXACT = _exact_spellings()
RESOLVED = {name: {UNKNOWN: UNKNOWN} for name in PLATFORMS}
_remembered: dict[str, _Spelled] = {}


def find(name: str) -> _Spelled:
    """Return a spelling's model, and the platforms that take it as it is."""
    found = EXACT.get(name) or _remembered.get(name)
    if found is None:
        from ._spelling import is_spellable, read_spelling

        if not is_spellable(name):
            return _NOT_FOUND
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        found = _remembered[name] = read_spelling(name) or _NOT_FOUND
    return found


def _find_loosely(name: str) -> Capabilities:
    """Also take a name without its "Claude", as people type it."""
    model = find(name)[0]
    return find(f"claude-{name}")[0] if model is UNKNOWN else model


def on_platform(model: Capabilities, platform: str) -> Capabilities:
    """Return a model's record with each fact as it holds on a platform."""
    record = RESOLVED[platform].get(model)
    if record is None:
        from ._differences import DIFFERENCES

        facts = {**vars(model), "on_platform": platform}
        for name, value, models in DIFFERENCES[platform]:
            if model.id in models:
                facts[name] = value
        record = RESOLVED[platform].setdefault(model, Capabilities(**facts))
    return record


def capabilities(model: str, platform: str | None = None) -> Capabilities:
    """Return what a model accepts; with a platform, each fact as it holds there.

    With no platform, a cloud's id implies its own. `LookupError` names near matches for an unknown model.
    """
    if platform is not None and platform not in PLATFORMS:
        raise unknown_argument("platform", platform, tuple(PLATFORMS))
    found = _find_loosely(model)
    if found is UNKNOWN:
        from difflib import get_close_matches

        near = get_close_matches(model[-100:].lower(), MODELS, 5, 0)
        raise LookupError(f"unknown model {model!r}; the nearest are {', '.join(near)}")
    platform = platform or _implied_platform(model, found)
    return found if platform is None else on_platform(found, str(platform))


def _implied_platform(name: str, model: Capabilities) -> str | None:
    """Of platforms whose ids look alike, prefer one that takes the id as it stands."""
    name = name.lower()
    alike = [
        each
        for each, facts in PLATFORMS.items()
        if any(mark in name for mark in facts.id_marks)
    ]
    for each in alike:
        needs_prefix = PLATFORMS[each].usual_profile and model.needs_bedrock_profile
        if name in model.ids.get(each, ()) and not needs_prefix:
            return each
    return alike[0] if alike else None


def can_read(reader: str, writer: str, platform: str | None = None) -> bool | None:
    """Say whether one model reads another's thinking; None if it is not documented.

    With no platform, it is the one that the reader's id implies, or else the Claude API.
    """
    reading, writing = _find_loosely(reader), _find_loosely(writer)
    platform = platform or _implied_platform(reader, reading) or "claude_api"
    if platform not in PLATFORMS:
        raise unknown_argument("platform", platform, tuple(PLATFORMS))
    if reading is UNKNOWN or writing is UNKNOWN:
        return None
    from ._reads import READS

    answer = READS[reading.id].get(writing.id, False)
    return answer[platform] if isinstance(answer, dict) else answer


def unknown_argument(name: str, value: object, values: tuple[str, ...]) -> ValueError:
    return ValueError(f"unknown {name} {value!r}; expected one of {', '.join(values)}")
