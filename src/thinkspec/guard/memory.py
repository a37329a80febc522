"""What `retry` remembers for a while: the repairs that worked, and the calls that are not over."""

import hashlib
import json
import re
import time
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..common.locks import ForkSafeLock
from ..common.rules_package import Call
from .retrying import Lesson

_MOST_SCOPES, _MOST_LESSONS, _MOST_CALLS = 1024, 16, 4096
_SECONDS_REMEMBERED = 3600
# A gateway has headers of its own for the key, the tenant and the upstream.
_OF_THE_ACCOUNT = re.compile(
    "(?<!idempotency-)key|auth|token|workspace|tenant|organi[sz]ation|project|account|provider"
)


def scope_of(url: str, headers: Mapping[str, Any], account: object, call: Call) -> str:
    """Digest all that a lesson depends on: host, account, model, platform, version and betas."""
    credentials = sorted(
        each for each in headers.items() if _OF_THE_ACCOUNT.search(each[0])
    )
    parts = call.model_name, call.platform, call.api_version, sorted(set(call.betas))
    return _digest([url.partition("?")[0], account, credentials, *parts])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=repr).encode()).hexdigest()


class Unfinished(NamedTuple):
    """A call that ended in an answer after which clients try again."""

    # What the API said each time that it refused it.
    refusals: tuple[str, ...] = ()
    is_told: bool = False


class Memory:
    def __init__(self) -> None:
        self._lock = ForkSafeLock()
        self._lessons: OrderedDict[str, dict[Lesson, float]] = OrderedDict()
        self._unfinished: OrderedDict[str, Unfinished] = OrderedDict()

    def lessons(self, scope: str | None) -> list[Lesson]:
        with self._lock:
            learned = dict(self._lessons.get(scope or "", {}))
        return [
            each
            for each, since in learned.items()
            if time.monotonic() - since < _SECONDS_REMEMBERED
        ]

    def learn(self, scope: str, lessons: list[Lesson]) -> None:
        with self._lock:
            held = self._lessons.pop(scope, {})
            for each in lessons:
                held.pop(each, None)
            held |= {each: time.monotonic() for each in lessons if each.is_certain}
            self._lessons[scope] = dict(list(held.items())[-_MOST_LESSONS:])
            if len(self._lessons) > _MOST_SCOPES:
                self._lessons.popitem(last=False)

    def hold(self, scope: str | None, body: Any, call: Unfinished) -> None:
        key = _digest([scope, body])
        with self._lock:
            self._unfinished[key] = call
            if len(self._unfinished) > _MOST_CALLS:
                self._unfinished.popitem(last=False)

    def resume(self, scope: str | None, body: Any) -> Unfinished:
        """Return what is known of the call that a client is trying again."""
        key = _digest([scope, body])
        with self._lock:
            return self._unfinished.get(key, Unfinished())
