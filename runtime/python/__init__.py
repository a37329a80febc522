"""Checks a Claude Messages API request against what its model accepts."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._api import VERSION
from ._asking import can_read, capabilities, list_models, model_id, thinking_fields
from ._batch import validate_batch
from ._capabilities import Capabilities
from ._enums import (
    Beta,
    Display,
    Effort,
    EffortValue,
    Model,
    Platform,
    PlatformValue,
    Rule,
    ThinkingType,
)
from ._report import Finding, Report, RequestRejected
from ._validate import validate

if TYPE_CHECKING:
    from ._adapt import Adaptation, Change, adapt
    from ._explain import explain

__version__ = VERSION

__all__ = [
    "Adaptation",
    "Beta",
    "Capabilities",
    "Change",
    "Display",
    "Effort",
    "EffortValue",
    "Finding",
    "Model",
    "Platform",
    "PlatformValue",
    "Report",
    "RequestRejected",
    "Rule",
    "ThinkingType",
    "adapt",
    "can_read",
    "capabilities",
    "explain",
    "list_models",
    "model_id",
    "thinking_fields",
    "validate",
    "validate_batch",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # These two need the large modules of repairs and wordings, so they load on first use.
        module = import_module(
            "._explain" if name == "explain" else "._adapt", __name__
        )
        globals()[name] = getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
