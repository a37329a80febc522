"""Modules that a sound request never needs, each imported on its first use."""

from __future__ import annotations

from typing import Any


class _Later:
    """An `import` inside a function would cost more, on each call, than a whole check."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        module = __import__(f"_{name}", globals(), None, ["*"], 1)
        setattr(self, name, module)
        return module


later = _Later()
