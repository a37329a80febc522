"""Finds a model by any spelling, and its facts on a platform."""

from __future__ import annotations

from ._api import PLATFORMS
from ._capabilities import ModelFacts
from ._catalog import MODELS

UNKNOWN = ModelFacts(id="", name="The model")
# The platforms on which an id is valid; None for a name that holds on all of them.
_Spelled = tuple[ModelFacts, tuple[str, ...] | None]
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


def find_loosely(name: str) -> ModelFacts:
    """Also take a name without its "Claude", as people type it."""
    model = find(name)[0]
    return find(f"claude-{name}")[0] if model is UNKNOWN else model


def on_platform(model: ModelFacts, platform: str) -> ModelFacts:
    """Return a model's record with each fact as it holds on a platform."""
    record = RESOLVED[platform].get(model)
    if record is None:
        from ._differences import DIFFERENCES

        facts = {**vars(model), "on_platform": platform}
        for name, value, models in DIFFERENCES[platform]:
            if model.id in models:
                facts[name] = value
        record = RESOLVED[platform].setdefault(model, ModelFacts(**facts))
    return record


def unknown_argument(name: str, value: object, values: tuple[str, ...]) -> ValueError:
    return ValueError(f"unknown {name} {value!r}; expected one of {', '.join(values)}")
