"""A store on disk that several processes can share."""

import json
import os
import threading
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from typing import Any

_SECONDS_TO_WAIT = 30
_SECONDS_TO_WAIT_AT_START = 0.1


class SqliteStore(MutableMapping[str, str]):
    """A mapping of strings in an SQLite file. Open it in each process, after any fork."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        import sqlite3

        self._path = path
        self._lock = threading.RLock()
        self._database = sqlite3.connect(
            path,
            timeout=_SECONDS_TO_WAIT_AT_START,
            isolation_level=None,
            check_same_thread=False,
        )
        self._is_ready = False
        # If another connection holds the file, the first use tries again.
        with suppress(sqlite3.OperationalError):
            self._run("SELECT 1")
        self._database.execute(f"PRAGMA busy_timeout = {_SECONDS_TO_WAIT * 1000}")

    def _prepare(self) -> None:
        """In write-ahead mode, no reader blocks a writer and no writer a reader."""
        import sqlite3

        # Two connections that switch at once do not wait for each other; one of them does it.
        with suppress(sqlite3.OperationalError):
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.execute("PRAGMA synchronous = NORMAL")
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
        )
        self._is_ready = True

    def _run(self, statement: str, *values: str) -> list[Any]:
        with self._lock:
            try:
                if not self._is_ready:
                    self._prepare()
                return self._database.execute(statement, values).fetchall()
            except self._database.DatabaseError as error:
                if getattr(error, "sqlite_errorname", "") not in (
                    "SQLITE_NOTADB",
                    "SQLITE_CORRUPT",
                ):
                    raise
                problem = f"damaged, or not a ledger store ({error}); move it away to start a new one"
                raise type(error)(f"{os.fspath(self._path)}: {problem}") from None

    def __getitem__(self, key: str) -> str:
        if rows := self._run("SELECT value FROM ledger WHERE key = ?", key):
            return str(rows[0][0])
        raise KeyError(key)

    def get_many(self, keys: list[str]) -> list[str | None]:
        """Read in one row, since each row costs a busy process a turn at the interpreter."""
        ((found,),) = self._run(
            "SELECT json_group_object(key, CAST(value AS TEXT)) FROM ledger"
            " WHERE key IN (SELECT value FROM json_each(?))",
            json.dumps(keys),
        )
        return list(map(json.loads(found).get, keys))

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
