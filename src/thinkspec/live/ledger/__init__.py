"""Predicts what happens to thinking blocks across the requests of a conversation."""

from .ledger import Ledger
from .sqlite import SqliteStore

__all__ = ["Ledger", "SqliteStore"]
