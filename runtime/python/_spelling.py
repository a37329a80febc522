"""Reads the spellings of gateways and inference profiles."""

from __future__ import annotations

import re

from ._api import DECORATIONS, INFERENCE_PROFILE, PLATFORMS, SPELLABLE
from ._capabilities import ModelFacts
from ._catalog import MODELS, SPELLING_KEYS


def is_spellable(name: str) -> bool:
    return re.fullmatch(SPELLABLE, name.strip(" \t\r\n")) is not None


def undecorated(name: str) -> str:
    """Strip what platforms and gateways put around an id."""
    text = name.strip(" \t\r\n").lower()
    for pattern in DECORATIONS:
        text = re.sub(pattern, "", text)
    return text


def read_spelling(name: str) -> tuple[ModelFacts, tuple[str, ...]] | None:
    text = undecorated(name)
    key = "-".join(re.findall("[a-z]+", text) + re.findall("[0-9]+", text))
    if key not in SPELLING_KEYS:
        return None
    model, bare = MODELS[SPELLING_KEYS[key]], re.sub(INFERENCE_PROFILE, "", name)
    return model, tuple(
        platform
        for platform, facts in PLATFORMS.items()
        # Where a platform's ids are not documented, any spelling may be right.
        if platform not in model.ids
        or (facts.inference_profiles and bare in model.ids[platform])
    )
