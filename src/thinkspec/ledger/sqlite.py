"""A store on disk that several processes can share."""

import json
import os
import threading
import time
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from typing import Any

from ..common.locks import tell_of_forks

_SECONDS_TO_WAIT = 30
_SECONDS_A_TRY = 0.02


class SqliteStore(MutableMapping[str, str]):
    """A mapping of strings in an SQLite file, for threads and processes on one machine."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        import sqlite3

        self._is_file = os.fspath(path) not in ("", ":memory:")
        self._path = os.path.abspath(path) if self._is_file else path
        self._name = os.fspath(path)
        self._lock = threading.RLock()
        self._locked_since: dict[int, float] = {}
        self._database: Any = self._connected()
        self._is_ready = self._is_closed = False
        tell_of_forks(self)
        # If another connection holds the file, the first use tries again.
        with suppress(sqlite3.OperationalError):
            self._tried("SELECT 1", ())

    @classmethod
    def temporary(cls) -> "SqliteStore":
        """Return a store that holds any amount in little memory, and is gone with the process."""
        # For an empty name, SQLite uses a file that it has already unlinked.
        return cls("")

    def seconds_locked(self) -> float:
        """How long another connection has been keeping this one waiting."""
        now = time.monotonic()
        return now - min(self._locked_since.copy().values(), default=now)

    def before_fork(self) -> None:
        """SQLite's connections must not cross a fork, so each side opens a new one."""
        self._lock.acquire()
        if self._is_file and self._database and not self._is_closed:
            self._database.close()
            self._database, self._is_ready = None, False

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self._lock, self._locked_since = threading.RLock(), {}
        else:
            self._lock.release()

    def _connected(self) -> Any:
        import sqlite3

        return sqlite3.connect(
            self._path, timeout=0, isolation_level=None, check_same_thread=False
        )

    def _prepare(self) -> None:
        """In write-ahead mode, no reader blocks a writer and no writer a reader."""
        # Two connections that switch at once do not wait for each other; one of them does it.
        with suppress(self._database.OperationalError):
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.execute("PRAGMA synchronous = NORMAL")
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
        )
        self._is_ready = True

    def _tried(self, statement: str, values: tuple[str, ...]) -> list[Any]:
        with self._lock:
            self._database = self._database or self._connected()
            try:
                if not self._is_ready:
                    self._prepare()
                return list(self._database.execute(statement, values))
            except self._database.DatabaseError as error:
                if not _is(error, "SQLITE_NOTADB", "SQLITE_CORRUPT"):
                    raise
                problem = f"damaged, or not a ledger store ({error}); move it away to start a new one"
                raise type(error)(f"{self._name}: {problem}") from None

    def _run(self, statement: str, *values: str) -> list[Any]:
        """Wait for a locked file here, where that holds up neither a reader nor a fork."""
        thread = threading.get_ident()
        try:
            while True:
                try:
                    return self._tried(statement, values)
                except Exception as error:
                    since = self._locked_since.setdefault(thread, time.monotonic())
                    waited = time.monotonic() - since
                    if waited > _SECONDS_TO_WAIT or not _is(error, "SQLITE_BUSY"):
                        raise
                time.sleep(min(waited / 4, _SECONDS_A_TRY))
        finally:
            self._locked_since.pop(thread, None)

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

    def put_many(self, entries: dict[str, str]) -> None:
        self._run(
            "INSERT OR REPLACE INTO ledger SELECT key, value FROM json_each(?)",
            json.dumps(entries),
        )

    def sizes(self) -> list[tuple[str, int]]:
        """Give each key with the length of its value, the one written longest ago first."""
        return self._run("SELECT key, length(value) FROM ledger ORDER BY rowid")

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
        with self._lock:
            self._database = self._database or self._connected()
            self._database.close()
            self._is_closed = True


def _is(error: Exception, *names: str) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith(names)
