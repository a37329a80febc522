"""A child process gets its parent's locks as they stood, and none of the threads that held them."""

import os
import threading
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class ForkAware(Protocol):
    def before_fork(self) -> None: ...
    def after_fork(self, in_child: bool) -> None: ...


_aware: WeakValueDictionary[int, ForkAware] = WeakValueDictionary()
_forking = threading.local()


def tell_of_forks(holder: ForkAware) -> None:
    _aware[id(holder)] = holder


class ForkSafeLock:
    """Re-entrant, as the garbage collector may close a stream that then records."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        tell_of_forks(self)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def before_fork(self) -> None:
        pass

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self._lock = threading.RLock()


class computed_once(Generic[T]):
    """Like `cached_property`, which before Python 3.12 holds one lock for all instances."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value


def _before() -> None:
    holders = (reference() for reference in _aware.valuerefs())
    _forking.told = [each for each in holders if each is not None]
    for each in _forking.told:
        each.before_fork()


def _after(in_child: bool) -> None:
    for each in vars(_forking).pop("told", ()):
        each.after_fork(in_child)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before,
        after_in_parent=lambda: _after(False),
        after_in_child=lambda: _after(True),
    )
