"""The guard's log, which repeats itself less and less often."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..common.locks import ForkSafeLock

logger = logging.getLogger("thinkspec")

_MOST_KINDS = 2000
_MOST_LOSSES = 100_000


class Log:
    """Logs the 1st, 100th, 10,000th... time that something happens."""

    def __init__(self) -> None:
        self._lock = ForkSafeLock()
        self._counts: Counter[tuple[object, ...]] = Counter()
        self._lost: set[int] = set()

    def finding(self, finding: Any, model: str | None) -> None:
        """Warnings of one rule on one model count as one; errors only if they read alike."""
        is_error = finding.severity == "error"
        kind = (finding.rule, model, is_error and finding.message)
        level = logging.ERROR if is_error else logging.WARNING
        self._throttled(kind, level, f"{finding} {finding.fix} [{finding.rule}]")

    def refusal(self, finding: Any, model: str | None) -> None:
        text = f"refused a request: {finding} {finding.fix} [{finding.rule}]"
        self._throttled(
            ("refused", finding.rule, model, finding.message), logging.ERROR, text
        )

    def loss(self, blocks: list[Any]) -> None:
        """Say once that some thinking is lost, though each later turn sends it again."""
        with self._lock:
            keys = {hash(repr(each.old)): each for each in blocks}
            new = [each for key, each in keys.items() if key not in self._lost]
            if len(self._lost) >= _MOST_LOSSES:
                self._lost.clear()
            self._lost.update(keys)
        if new:
            more = f" and {len(new) - 1:,} more" if new[1:] else ""
            what = f"removed this block{more}, and the model loses what it held"
            logger.warning("adapted %s: %s [%s]", new[0].path, what, new[0].rule)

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
