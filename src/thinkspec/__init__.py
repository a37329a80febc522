"""What each Claude model accepts: one spec, and the tools built on it."""

from . import _moved

__version__ = "0.2.0"

_moved.install()
