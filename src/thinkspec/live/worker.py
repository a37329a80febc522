"""Runs work that touches a ledger's store on one thread, so that a caller can stop waiting."""

import asyncio
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import Any

# A call waits at most twice: for its check, and for its response to be recorded.
SECONDS_TO_WAIT = 0.25
# In a burst, checks queue behind each other's computing, which is no fault of the store.
_SECONDS_IN_A_BURST = 2
_MOST_WAITING, _MOST_WAITING_IF_STUCK = 100_000, 1000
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
        elif self._is_full():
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
        for seconds in self._waits(future):
            wait([future], seconds)
        return _result_now(future)

    async def result_async(self, future: Future[Any]) -> Any:
        if future.done() or not _is_in_asyncio():
            return self.result(future)
        waited = asyncio.wrap_future(future)
        # A failure that comes after the wait is not asyncio's to complain of.
        waited.add_done_callback(lambda each: each.cancelled() or each.exception())
        for seconds in self._waits(future):
            await asyncio.wait([waited], timeout=seconds)
        return _result_now(future)

    def _waits(self, future: Future[Any]) -> Iterator[float]:
        """Yield how long to wait. Time that this process spends computing does not count."""
        start, computed = time.monotonic(), time.process_time()
        while not future.done():
            waited = time.monotonic() - start
            idle = waited - (time.process_time() - computed)
            used = max(idle, self._seconds_on_this_job())
            left = min(SECONDS_TO_WAIT - used, _SECONDS_IN_A_BURST - waited)
            if left <= 0:
                return
            yield left

    def _seconds_on_this_job(self) -> float:
        since = self._busy_since
        return 0 if since is None else time.monotonic() - since

    def _is_full(self) -> bool:
        is_stuck = self._seconds_on_this_job() > SECONDS_TO_WAIT
        most = _MOST_WAITING_IF_STUCK if is_stuck else _MOST_WAITING
        return self._jobs.qsize() >= most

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
            # A plain sqlite3 connection refuses any thread but the one that made it.
            if not future.cancelled():
                self._is_inline |= isinstance(
                    future.exception(), sqlite3.ProgrammingError
                )
            del future, job


def _result_now(future: Future[Any]) -> Any:
    if not future.done():
        raise StoreTooSlow
    return future.result()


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
