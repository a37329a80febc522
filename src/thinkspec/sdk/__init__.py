"""Middleware for the `anthropic` package, which the `sdk` extra installs."""

from ..integrations.sdk import Guard, RequestRejected

__all__ = ["Guard", "RequestRejected"]
