"""Predicts what happens to thinking blocks across the requests of a conversation."""

from ..live.ledger import Ledger, RedisStore, SqliteStore

__all__ = ["Ledger", "RedisStore", "SqliteStore"]
