"""What each Claude model accepts: one spec, and the tools built on it."""

__version__ = "0.3.0"
