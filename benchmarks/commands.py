"""The CPU time of the commands that a maintainer runs most."""

import json
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from thinkspec.common import bundled

from . import workloads
from .timing import Row, environment

_ROUNDS = 3
# The first changes a number. The second changes the model's types too.
_EDITS = {
    "one limit edited": ("128000", "127000"),
    "one tool choice edited": ("forced_tools: false", "forced_tools: true"),
}
_QUESTIONS = {
    "show": [workloads.MODEL],
    "explain": ["`temperature` is deprecated for this model."],
    "tables": [],
}


def _cpu_seconds(*arguments: object, cache: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        env=environment() | {"XDG_CACHE_HOME": str(cache)},
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _generation(folder: Path) -> list[float]:
    """Time black, and then a run on an empty cache, one on a full one, and one after each edit."""
    spec, cache = shutil.copytree(bundled.SPEC, folder / "spec"), folder / "cache"
    black = "black", "--check", "--quiet", "--no-cache", bundled.GENERATED / "python"
    generate = "thinkspec", "generate", "--spec", spec, "--out", folder / "out"
    times = [_cpu_seconds(*each, cache=cache) for each in (black, generate, generate)]
    model = spec / "models" / f"{workloads.MODEL}.yaml"
    for old, new in _EDITS.values():
        text = model.read_text("utf-8")
        assert old in text
        model.write_text(text.replace(old, new), "utf-8")
        times.append(_cpu_seconds(*generate, cache=cache))
    return times


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rounds = [_generation(folder / str(number)) for number in range(_ROUNDS)]
        black, *runs = map(min, zip(*rounds, strict=True))
        targets = {"empty cache": 1.6, "nothing changed": 0.15} | dict.fromkeys(
            _EDITS, 0.8
        )
        for (what, target), seconds in zip(targets.items(), runs, strict=True):
            yield Row(f"generate: {what}", seconds, black, "black", target)
        request = folder / "request.json"
        request.write_text(json.dumps(workloads.small_request()), "utf-8")
        commands = {"check": [str(request)], **_QUESTIONS}
        rounds = [
            [
                _cpu_seconds("thinkspec", each, *commands[each], cache=folder)
                for each in commands
            ]
            for _ in range(2 * _ROUNDS)
        ]
        check, *others = map(min, zip(*rounds, strict=True))
        for command, seconds in zip(_QUESTIONS, others, strict=True):
            yield Row(command, seconds, check, "check")
