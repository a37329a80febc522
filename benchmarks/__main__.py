"""Prints every ratio. Exits with status 1 if one misses its target."""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import thinkspec_rules
from thinkspec.guard.retrying import Retrier
from thinkspec.ledger import Ledger
from thinkspec_rules import capabilities, validate

from . import commands, proxy, rival, timing, workloads
from .timing import Row


def _validation(label: str, request: dict[str, Any], target: float) -> Iterator[Row]:
    assert validate(request).verdict == "accepted"
    calls = {"validate": partial(validate, request)}
    if shared := rival.shared_folder():
        is_valid = rival.openapi_check(shared)
        assert is_valid(request)
        calls["OpenAPI under jsonschema-rs"] = partial(is_valid, request)
    dumps, *times = timing.best_times(partial(json.dumps, request), *calls.values())
    for name, seconds in zip(calls, times, strict=True):
        goal = target if name == "validate" else None
        yield Row(f"{name}: {label}", seconds, dumps, "json.dumps", goal)


def _both(row: dict[str, Any]) -> tuple[Callable[[], object], ...]:
    """Call both as a program does; `partial` would copy the keywords on each call."""
    request, model = row["request"], row.get("model")
    host, endpoint, betas = row["platform"], row["endpoint"], row["betas"]
    return (
        lambda: validate(
            request, platform=host, endpoint=endpoint, betas=betas, model=model
        ),
        lambda: json.dumps(request),
    )


def _recordings(shared: Path) -> Row:
    """The recording whose ratio is the median."""
    pairs = []
    for row in rival.rows_of(shared / "recorded" / "traffic.jsonl"):
        calls = _both(row)
        pairs.append(
            [min(timeit.repeat(call, number=10, repeat=5)) / 10 for call in calls]
        )
    ours, dumps = sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]
    return Row("validate: median of the recordings", ours, dumps, "json.dumps")


def _javascript(requests: dict[str, Any]) -> Iterator[Row]:
    script = Path(__file__).with_name("javascript.js")
    printed = subprocess.check_output(
        ["node", script], input=json.dumps(list(requests.values())).encode()
    )
    for label, (ours, theirs) in zip(requests, json.loads(printed), strict=True):
        yield Row(f"JavaScript validate: {label}", ours, theirs, "JSON.stringify")


def _ledger(messages: int) -> Row:
    ledger = Ledger()
    text = json.dumps(workloads.agent_request(messages, ledger))
    assert not ledger.check(json.loads(text)).findings
    seconds, dumps = timing.best_times_on_fresh(
        lambda: json.loads(text), ledger.check, json.dumps
    )
    return Row(
        f"Ledger.check: {messages:,} messages, {len(text) // 1000:,} KB",
        seconds,
        dumps,
        "json.dumps",
        2 if messages == 200 else None,
    )


def _repair(messages: int) -> Row:
    """What `retry` does between the API's 400 and the second request."""
    request = workloads.agent_request(messages) | {"temperature": 0.2}
    retrier = Retrier(thinkspec_rules, frozenset())
    context = {"platform": "claude_api", "endpoint": "messages"}
    repair = partial(
        retrier.repair, request, context, "`temperature` is deprecated for this model."
    )
    assert repair()
    seconds, validating = timing.best_times(repair, partial(validate, request))
    return Row(
        f"retry: a repair on {messages:,} messages", seconds, validating, "validate", 20
    )


def _is_the_facts_entry_small() -> bool:
    """Bundle and minify what a page that only asks about models would."""
    esbuild = Path(sys.prefix, "node_modules", ".bin", "esbuild")
    bundle = subprocess.check_output(
        [esbuild, "--bundle", "--minify", "--format=esm"],
        input=b'export { capabilities, thinkingFields } from "./facts.js";',
        cwd=Path(__file__).parents[1] / "generated" / "js",
    )
    is_met = len(bundle) < 60_000
    print(
        f"thinkspec-rules/facts: {len(bundle):,} bytes  target 60,000: {'met' if is_met else 'MISSED'}"
    )
    return is_met


def _peers() -> Iterator[Row]:
    os.environ.update(timing.ENVIRONMENT)
    # A model that every peer has, so that none is timed on a miss.
    model, lookups = "claude-opus-4-8", {}
    if find_spec("pydantic_ai"):
        from pydantic_ai.profiles.anthropic import anthropic_model_profile

        name = f"pydantic-ai {metadata.version('pydantic-ai-slim')}"
        lookups[name, "pydantic_ai.profiles.anthropic"] = (
            lambda: anthropic_model_profile(model)
        )
    if find_spec("litellm"):
        import litellm

        lookups[f"LiteLLM {metadata.version('litellm')}", "litellm"] = (
            lambda: litellm.get_model_info(model)
        )
    if not lookups:
        print(
            "pydantic-ai and LiteLLM are not installed; `make bench-peers` adds them."
        )
    for (name, module), lookup in lookups.items():
        assert lookup()
        theirs, ours = timing.best_times(lookup, lambda: capabilities(model))
        yield Row(f"lookup: {name}", theirs, ours, "capabilities")
        theirs, ours = timing.best_import_times([module, "thinkspec_rules"], 4)
        yield Row(f"import: {name}", theirs, ours, "thinkspec_rules")


def _rows() -> Iterator[Row]:
    requests = {
        "small": workloads.small_request(),
        "200 messages, 400 KB": workloads.agent_request(200),
        "20 strict tools": workloads.strict_tools_request(),
        "a 4 MB image": workloads.image_request(),
    }
    for label, target in zip(requests, (1.3, 0.45, 1.2, 0.05), strict=True):
        yield from _validation(label, requests[label], target)
    if shared := rival.shared_folder():
        yield _recordings(shared)
        rival.print_catch_rates(shared)
    else:
        print("Set THINKSPEC_SHARED for the recordings and the OpenAPI description.")
    if shutil.which("node"):
        yield from _javascript(requests)
    yield _ledger(200)
    yield _ledger(2000)
    yield _repair(2000)
    ours, standard = timing.best_import_times(["thinkspec_rules", "anthropic"], 8)
    yield Row("import thinkspec_rules", ours, standard, "import anthropic", 0.1)
    direct, bare, guarded = proxy.best_times()
    yield Row("proxy: a small call", guarded, direct, "a direct call")
    yield Row("proxy: a small call", guarded, bare, "a bare proxy", 2)
    yield from _peers()
    yield from commands.rows()


def _print_scale(folder: Path) -> None:
    def measure(times: int) -> dict[str, tuple[float, ...]]:
        spec, out, log = (folder / f"{name}-{times}" for name in ("spec", "out", "log"))
        workloads.write_spec(spec, times)
        workloads.write_log(log, 10_000 * times)
        generate = timing.run_python(
            [
                "-m",
                "thinkspec",
                "generate",
                "--spec",
                str(spec),
                "--out",
                str(out),
                "--no-cache",
            ]
        )
        audit = timing.run_python(
            ["-m", "thinkspec", "audit", "--format", "json", str(log)]
        )
        written = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
        return {
            "generate": (*generate, written / 2**20),
            "audit": (*audit, log.stat().st_size / 2**20),
        }

    usual, tenfold = measure(1), measure(10)
    print(
        "\nAt ten times the models (generate) and at 100,000 exchanges for 10,000 (audit):"
    )
    for name in usual:
        units = ("s", "MB of memory", "MB of files")
        parts = zip(usual[name], tenfold[name], units, strict=True)
        print(
            f"  {name}: "
            + ", ".join(
                f"{a:.1f} -> {b:.1f} {unit} ({b / a:.1f}x)" for a, b, unit in parts
            )
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="leave out the tenfold sizes"
    )
    quick = parser.parse_args().quick
    print(
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    )
    if not quick:
        # First, since a child's peak memory starts from that of this process.
        with tempfile.TemporaryDirectory() as folder:
            _print_scale(Path(folder))
    missed = bool(shutil.which("node")) and not _is_the_facts_entry_small()
    print()
    for what, value, baseline, against, target in _rows():
        ratio = value / baseline
        missed |= target is not None and ratio > target
        goal = (
            ""
            if target is None
            else f"  target {target}x: {'met' if ratio <= target else 'MISSED'}"
        )
        print(f"{what:60}{value * 1e6:12,.1f} us {ratio:8.2f}x {against}{goal}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
