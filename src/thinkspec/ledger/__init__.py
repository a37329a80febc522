"""Predicts what happens to thinking blocks across the requests of a conversation."""

from .ledger import Ledger
from .redis import RedisStore
from .sqlite import SqliteStore

__all__ = ["Ledger", "RedisStore", "SqliteStore"]
