"""Runs work that touches a ledger's store on other threads, so that a caller can stop waiting."""

import asyncio
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import Any, NamedTuple

from ..common.locks import tell_of_forks
from ..ledger import RedisStore, SqliteStore

# A call waits at most twice: for its check, and for its response to be recorded.
SECONDS_TO_WAIT = 0.25
# In a busy process a slow store looks like our own computing, until nothing gets done.
_SECONDS_WITHOUT_PROGRESS, _SECONDS_FOR_A_LARGE_JOB = 2, 30
_MOST_WAITING, _MOST_WAITING_IF_STUCK = 100_000, 1000
_IDLE_SECONDS = 5
_THREADS = 8


class StoreTooSlow(TimeoutError):
    pass


class _Moment(NamedTuple):
    clock: float
    computed: float

    @classmethod
    def now(cls) -> "_Moment":
        return cls(time.monotonic(), time.process_time())

    def idle_seconds(self) -> float:
        """The time since, without that in which this process was computing."""
        now = self.now()
        return (now.clock - self.clock) - (now.computed - self.computed)


class _Job(Future[Any]):
    is_large = False


class Worker:
    """A store of ours is shared by several threads. Any other gets one, and its jobs in order."""

    def __init__(self, store: object) -> None:
        self._store = store
        self._is_inline = self._is_in_memory = type(store) is dict
        is_ours = self._is_in_memory or isinstance(store, SqliteStore | RedisStore)
        self._most_threads = _THREADS if is_ours else 1
        self.after_fork(in_child=True)
        tell_of_forks(self)

    def before_fork(self) -> None:
        pass

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self._jobs: queue.Queue[tuple[_Job, Callable[[], Any]]] = queue.Queue()
            self._lock = threading.RLock()
            self._threads = 0
            self._running: dict[_Job, _Moment] = {}
            self._last_done = 0.0

    def submit(self, job: Callable[[], Any], is_large: bool = False) -> Future[Any]:
        future = _Job()
        future.is_large = is_large
        if self._is_inline and not (is_large and self._is_in_memory):
            _run(future, job)
        elif self._is_full():
            future.set_exception(StoreTooSlow())
        else:
            with self._lock:
                self._jobs.put((future, job))
                wanted = len(self._running) + self._jobs.qsize()
                if self._threads < min(wanted, self._most_threads):
                    name = "thinkspec-store"
                    threading.Thread(target=self._serve, name=name, daemon=True).start()
                    self._threads += 1
        return future

    def result(self, future: Future[Any]) -> Any:
        for seconds in self._waits(future):
            wait([future], seconds)
        return _result_now(future)

    async def result_async(self, future: Future[Any]) -> Any:
        if future.done() or not is_in_asyncio():
            return self.result(future)
        waited = asyncio.wrap_future(future)
        # A failure that comes after the wait is not asyncio's to complain of.
        waited.add_done_callback(lambda each: each.cancelled() or each.exception())
        for seconds in self._waits(future):
            await asyncio.wait([waited], timeout=seconds)
        return _result_now(future)

    def _waits(self, future: Future[Any]) -> Iterator[float]:
        start, patience = _Moment.now(), _SECONDS_WITHOUT_PROGRESS
        if getattr(future, "is_large", False):
            patience = _SECONDS_FOR_A_LARGE_JOB
        while not future.done():
            left = SECONDS_TO_WAIT - self._seconds_lost(start)
            if (
                left <= 0
                or time.monotonic() - max(start.clock, self._last_done) > patience
            ):
                return
            yield left

    def _seconds_lost(self, *since: _Moment) -> float:
        """How long the store has kept us waiting. Only our SQLite store knows for certain."""
        if isinstance(self._store, SqliteStore):
            return self._store.seconds_locked()
        moments = () if self._is_in_memory else (*since, *self._running.copy().values())
        return max((each.idle_seconds() for each in moments), default=0)

    def _is_full(self) -> bool:
        waiting = self._jobs.qsize()
        if waiting < _MOST_WAITING_IF_STUCK:
            return False
        return waiting >= _MOST_WAITING or self._seconds_lost() > SECONDS_TO_WAIT

    def _serve(self) -> None:
        while True:
            try:
                future, job = self._jobs.get(timeout=_IDLE_SECONDS)
            except queue.Empty:
                with self._lock:
                    if self._jobs.empty():
                        self._threads -= 1
                        return
                continue
            self._running[future] = _Moment.now()
            _run(future, job)
            self._running.pop(future, None)
            if not future.cancelled():
                if (error := future.exception()) is None:
                    self._last_done = time.monotonic()
                # A plain sqlite3 connection refuses any thread but the one that made it.
                self._is_inline |= isinstance(error, sqlite3.ProgrammingError)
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


def is_in_asyncio() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
