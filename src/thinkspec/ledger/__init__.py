"""Predicts what happens to thinking blocks across the requests of a conversation."""

from ..live.ledger import Ledger, SqliteStore

__all__ = ["Ledger", "SqliteStore"]
