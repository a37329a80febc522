"""Middleware for the `anthropic` package, which the `sdk` extra installs."""

try:
    from anthropic import Middleware  # noqa: F401
except ImportError as error:
    raise ImportError(
        "thinkspec.sdk needs anthropic 2.25 or later: install the sdk extra"
    ) from error

from ..guard.events import Event
from .guard import Guard, RequestRejected

__all__ = ["Event", "Guard", "RequestRejected"]
