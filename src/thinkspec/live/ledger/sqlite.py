"""A store on disk that several processes can share."""

import os
import threading
from collections.abc import Iterator, MutableMapping
from typing import Any

_SECONDS_TO_WAIT = 30


class SqliteStore(MutableMapping[str, str]):
    """A mapping of strings in an SQLite file. Open it in each process, after any fork."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        import sqlite3

        self._lock = threading.RLock()
        self._database = sqlite3.connect(
            path,
            timeout=_SECONDS_TO_WAIT,
            isolation_level=None,
            check_same_thread=False,
        )
        self._run(
            "CREATE TABLE IF NOT EXISTS ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
        )

    def _run(self, statement: str, *values: str) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, values).fetchall()

    def __getitem__(self, key: str) -> str:
        if rows := self._run("SELECT value FROM ledger WHERE key = ?", key):
            return str(rows[0][0])
        raise KeyError(key)

    def __setitem__(self, key: str, value: str) -> None:
        self._run("INSERT OR REPLACE INTO ledger VALUES (?, ?)", key, value)

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._run("DELETE FROM ledger WHERE key = ?", key)

    def __iter__(self) -> Iterator[str]:
        return (key for (key,) in self._run("SELECT key FROM ledger"))

    def __len__(self) -> int:
        return int(self._run("SELECT count(*) FROM ledger")[0][0])

    def close(self) -> None:
        self._database.close()
