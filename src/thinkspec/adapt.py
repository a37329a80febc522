"""Turns a request into the nearest one that a model accepts."""

from .live.adapt import Adaptation, Change, adapt

__all__ = ["Adaptation", "Change", "adapt"]
