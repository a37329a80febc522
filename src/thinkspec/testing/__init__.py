"""A fake Messages API for tests, which refuses what the real one would."""

from .fake_api import FakeApi

__all__ = ["FakeApi"]
