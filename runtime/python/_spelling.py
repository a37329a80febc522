"""Reads the spellings of gateways and inference profiles. Imported only for those."""

from __future__ import annotations

import re

from ._api import DECORATIONS, INFERENCE_PROFILE, PLATFORMS, SPELLABLE
from ._capabilities import Capabilities
from ._catalog import MODELS, SPELLING_KEYS


def is_spellable(name: str) -> bool:
    return re.fullmatch(SPELLABLE, name.strip(" \t\r\n")) is not None


def read_spelling(name: str) -> tuple[Capabilities, tuple[str, ...]] | None:
    text = name.strip(" \t\r\n").lower()
    for pattern in DECORATIONS:
        text = re.sub(pattern, "", text)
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
