"""Runs work that touches a ledger's store on one thread, so that a caller can stop waiting."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

# A call waits at most twice: for its check, and for its response to be recorded.
SECONDS_TO_WAIT = 0.25
_MOST_WAITING = 1000
_IDLE_SECONDS = 5


class StoreTooSlow(TimeoutError):
    pass


class Worker:
    """Jobs run in order, so a check sees every response that was handed in before it."""

    def __init__(self, is_inline: bool) -> None:
        self._is_inline = is_inline
        self._jobs: queue.Queue[tuple[Future[Any], Callable[[], Any]]] = queue.Queue()
        self._lock = threading.RLock()
        self._thread: threading.Thread | None = None
        self._busy_since: float | None = None

    def submit(self, job: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        if self._is_inline:
            _run(future, job)
        elif self._jobs.qsize() >= _MOST_WAITING:
            future.set_exception(StoreTooSlow())
        else:
            with self._lock:
                # After a fork the thread is gone too.
                if not (self._thread and self._thread.is_alive()):
                    self._busy_since = None
                    self._thread = threading.Thread(
                        target=self._serve, name="thinkspec-store", daemon=True
                    )
                    self._thread.start()
                self._jobs.put((future, job))
        return future

    def result(self, future: Future[Any]) -> Any:
        try:
            return future.result(self._patience())
        except TimeoutError:
            raise StoreTooSlow from None

    async def result_async(self, future: Future[Any]) -> Any:
        if future.done() or not _is_in_asyncio():
            return self.result(future)
        waited = asyncio.wrap_future(future)
        # A failure that comes after the wait is not asyncio's to complain of.
        waited.add_done_callback(lambda each: each.cancelled() or each.exception())
        await asyncio.wait([waited], timeout=self._patience())
        if not future.done():
            raise StoreTooSlow
        return future.result()

    def _patience(self) -> float:
        """While the store is known to be stuck, nobody waits for it."""
        since = self._busy_since
        is_stuck = since is not None and time.monotonic() - since > SECONDS_TO_WAIT
        return 0 if is_stuck else SECONDS_TO_WAIT

    def _serve(self) -> None:
        while True:
            try:
                future, job = self._jobs.get(timeout=_IDLE_SECONDS)
            except queue.Empty:
                with self._lock:
                    if self._jobs.empty():
                        self._thread = None
                        return
                continue
            self._busy_since = time.monotonic()
            _run(future, job)
            self._busy_since = None
            # A mapping on a plain sqlite3 connection works only on the thread that made it.
            if not future.cancelled() and "same thread" in str(future.exception()):
                self._is_inline = True
            del future, job


def _run(future: Future[Any], job: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)


def _is_in_asyncio() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
