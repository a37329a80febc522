"""Replays launches and a week of the watch: `python -m benchmarks.launches`.

Each launch's model is hidden in a copy of the spec, that day's pages are imported, and the result
is compared with today's facts. It needs THINKSPEC_SHARED.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from thinkspec.common import bundled
from thinkspec.compiler.project import load_facts
from thinkspec.spec.resolved.facts import IDS, TYPES, fact_sheet

LAUNCHES = ("opus-4-6", "opus-4-7", "opus-5")
# What the vendor has changed since the day.
ON_THE_DAY = {"opus-4-6": {"context.window": 200_000}}
# The core facts, readers and kept thinking aside. The first two have several parts.
SCORED = (
    IDS,
    TYPES,
    "thinking.default",
    "thinking.default_display",
    "effort.levels",
    "effort.default",
    "output.max_tokens",
    "context.window",
    "sampling.values",
    "requests.prefill",
    "requests.forced_tools",
)
# No page of these launches knew of it.
_LATER_TYPE = TYPES + "between_tools"


class Day(NamedTuple):
    name: str
    status: int
    result: dict[str, Any]


def thinkspec(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "thinkspec", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, stdin=subprocess.DEVNULL
    )


def spec_without(launch: str, folder: Path) -> Path:
    """Copy the spec with one model renamed, since cases and sets refer to it."""
    family, _, version = launch.partition("-")
    numbers = version.replace("-", "[-.]")
    name = re.compile(
        rf"(?<=claude-){family}(?=-{numbers}(?![-.]\d\b))|(?<!-){family}(?= {numbers}(?!\.\d))",
        re.I,
    )
    shutil.copytree(bundled.SPEC, folder)
    for path in (each for each in folder.rglob("*") if each.is_file()):
        text = name.sub(
            lambda found: "Hidden" if found[0].istitle() else "hidden",
            path.read_text("utf-8"),
        )
        path.write_text(text, "utf-8")
    models = folder / "models"
    (models / f"claude-{launch}.yaml").rename(models / f"claude-hidden-{version}.yaml")
    return folder


def scores(launch: str, spec: Path) -> dict[str, str]:
    """Call each core fact `right`, `wrong` or `open`."""
    model = f"claude-{launch}"
    true = fact_sheet(load_facts()[1], model) | ON_THE_DAY.get(launch, {})
    found = fact_sheet(load_facts(spec)[1], model)
    result = {}
    for fact in SCORED:
        paths = [
            each
            for each in true
            if each == fact or (fact[-1] == "." and each.startswith(fact))
        ]
        needed = (
            [IDS + "claude_api"]
            if fact == IDS
            else [p for p in paths if p != _LATER_TYPE]
        )
        # A deprecated type is accepted too.
        if any(
            found[each] not in (None, true[each])
            and (found[each], true[each]) != ("accepted", "deprecated")
            for each in paths
        ):
            result[fact.rstrip(".")] = "wrong"
        else:
            result[fact.rstrip(".")] = (
                "right" if all(found[p] is not None for p in needed) else "open"
            )
    return result


def week_of_the_watch(shared: Path, spec: Path) -> Iterator[Day]:
    """Import the first day. On each later one, verify what changed, and then import it."""
    shutil.copytree(bundled.SPEC, spec)
    first, *others = sorted((shared / "launches" / "watch").iterdir())

    def dated(day: Path) -> list[object]:
        # The pages are older than the spec's own sources.
        return [*sorted(day.iterdir()), "--spec", spec, "--date", f"2099{day.name[4:]}"]

    thinkspec("import", *dated(first), "--update", "--accept", "all").check_returncode()
    for day in others:
        done = thinkspec("verify", *dated(day), "--strict", "--format", "json")
        yield Day(day.name, done.returncode, json.loads(done.stdout))
        thinkspec(
            "import", *dated(day), "--update", "--accept", "all"
        ).check_returncode()


def main() -> None:
    shared = Path(os.environ["THINKSPEC_SHARED"])
    with TemporaryDirectory() as temporary:
        os.environ["XDG_CACHE_HOME"] = temporary
        for launch in LAUNCHES:
            spec = spec_without(launch, Path(temporary, launch))
            pages = sorted((shared / "launches" / launch).iterdir())
            thinkspec(
                "import", *pages, "--spec", spec, "--update", "--accept", "all"
            ).check_returncode()
            found = scores(launch, spec)
            others = {fact: score for fact, score in found.items() if score != "right"}
            print(
                f"{launch}: {len(found) - len(others)} of {len(found)} right; {others}"
            )
        for day, status, result in week_of_the_watch(shared, Path(temporary, "watch")):
            counts = {
                key: len(result[key]) for key in ("proposals", "differences", "changed")
            }
            print(
                f"{day}: status {status}, {counts}, {result['gone']} gone, {result['minor']} minor"
            )


if __name__ == "__main__":
    main()
