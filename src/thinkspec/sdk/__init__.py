"""Middleware for the `anthropic` package, which the `sdk` extra installs."""

from ..integrations.sdk import Event, Guard, RequestRejected

__all__ = ["Event", "Guard", "RequestRejected"]
