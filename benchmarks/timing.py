"""Measures things in turn, so that a busy machine slows both sides of a ratio."""

import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

_ROUNDS = 25
_SECONDS_A_ROUND = 0.01
# LiteLLM otherwise fetches its price list on import, and other lists later.
ENVIRONMENT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "AWS_EC2_METADATA_DISABLED": "true",
    "LITELLM_OFFLINE_MODE": "true",
}


class Row(NamedTuple):
    what: str
    value: float
    baseline: float
    against: str
    target: float | None = None


def best_times(*calls: Callable[[], object]) -> list[float]:
    """Return each call's best time in seconds."""
    repeats = [
        max(1, int(_SECONDS_A_ROUND / (timeit.timeit(call, number=20) / 20)))
        for call in calls
    ]
    rounds = [
        [
            timeit.timeit(call, number=count) / count
            for call, count in zip(calls, repeats, strict=True)
        ]
        for _ in range(_ROUNDS)
    ]
    return [min(times) for times in zip(*rounds, strict=True)]


def best_times_on_fresh(
    make: Callable[[], Any], *calls: Callable[[Any], object]
) -> list[float]:
    """Like `best_times`, with a new argument each time, so that no string's hash is cached."""

    def once(call: Callable[[Any], object]) -> float:
        argument = make()
        return timeit.timeit(lambda: call(argument), number=1)

    rounds = [[once(call) for call in calls] for _ in range(4 * _ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def environment() -> dict[str, str]:
    """An installed package has its bytecode, so a measured one may write it."""
    kept = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    return kept | ENVIRONMENT


def run_python(arguments: Sequence[str]) -> tuple[float, float]:
    """Run the interpreter, and return its seconds and its peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments],
        stdout=subprocess.DEVNULL,
        env=environment(),
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{arguments} ended with status {process.returncode}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, megabytes


def best_import_times(modules: Sequence[str], rounds: int) -> list[float]:
    times = [
        [run_python(["-c", f"import {name}"])[0] for name in modules]
        for _ in range(rounds)
    ]
    return [min(each) for each in zip(*times, strict=True)]
