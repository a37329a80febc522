"""Checks a Claude Messages API request against what its model accepts."""

from __future__ import annotations

from ._api import VERSION
from ._batch import validate_batch
from ._capabilities import Capabilities
from ._lookup import can_read, capabilities
from ._report import Finding, Report, RequestRejected
from ._validate import validate

# `typing` and `enum` take longer to import than this whole package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._asking import list_models, model_id, thinking_fields
    from ._enums import Beta, Display, Effort, Model, Platform, Rule, ThinkingType
    from ._explain import explain

__version__ = VERSION

__all__ = [
    "Beta",
    "Capabilities",
    "Display",
    "Effort",
    "Finding",
    "Model",
    "Platform",
    "Report",
    "RequestRejected",
    "Rule",
    "ThinkingType",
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
        if name == "explain":
            from . import _explain as module
        elif name.islower():
            from . import _asking as module
        else:
            from . import _enums as module

        globals()[name] = getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
