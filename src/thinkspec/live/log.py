"""The guard's log, which repeats itself less and less often."""

import logging
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

logger = logging.getLogger("thinkspec")

_MOST_KINDS = 2000


class Log:
    """Logs the 1st, 100th, 10,000th... time that something happens."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._counts: Counter[tuple[object, ...]] = Counter()

    def finding(self, finding: Any, model: str | None) -> None:
        """Warnings of one rule on one model count as one; errors only if they read alike."""
        is_error = finding.severity == "error"
        kind = (finding.rule, model, is_error and finding.message)
        level = logging.ERROR if is_error else logging.WARNING
        self._throttled(kind, level, f"{finding} {finding.fix} [{finding.rule}]")

    def error(self, text: str) -> None:
        self._throttled((text,), logging.ERROR, text)

    @contextmanager
    def own_faults(self, task: str) -> Iterator[None]:
        """Keep a fault of ours from the caller. Its text is left out: it may quote a prompt."""
        try:
            yield
        except Exception as error:
            name = type(error).__name__
            # This text is SQLite's or ours, and says what is wrong with the store's file.
            if type(error).__module__ == "sqlite3":
                name += f": {error}"
            self._throttled(
                (task, name),
                logging.ERROR,
                f"could not {task} ({name}); the call goes on",
            )

    def _throttled(self, kind: tuple[object, ...], level: int, text: str) -> None:
        with self._lock:
            if len(self._counts) >= _MOST_KINDS:
                self._counts.clear()
            self._counts[kind] += 1
            count = self._counts[kind]
        if count in (1, 100, 10_000) or count % 1_000_000 == 0:
            logger.log(
                level, "%s%s", text, f" (seen {count:,} times)" if count > 1 else ""
            )
