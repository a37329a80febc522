"""Input past a stated limit is refused under a 1 GB memory cap; input within it is read."""

import json
import resource

import pytest

from thinkspec.common import limits

from ..support.files import THINKSPEC, execute, write
from ..support.requests import request

ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    return execute(*THINKSPEC, *arguments, preexec_fn=cap)


def assert_refused(outcome, cause):
    assert outcome.status == 2
    assert cause in outcome.err and "Traceback" not in outcome.err


@pytest.mark.parametrize(
    "command, name, start, limit",
    [
        ("check", "one-line.json", b'{"model": "', limits.JSON_BYTES),
        ("audit", "spread.har", b'{\n"log": "', limits.JSON_BYTES),
        ("check", "request.yaml", b"model: a\na: b\nc: d\ne: ", limits.YAML_BYTES),
        ("verify", "page.md", b"# A page", limits.PAGE_BYTES),
    ],
)
def test_too_large(tmp_path, command, name, start, limit):
    with (tmp_path / name).open("wb") as file:
        file.write(start)
        file.truncate(5 * limit)
    assert_refused(capped(command, tmp_path / name), f"limit of {limit // 2**20} MB")


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("deep.json", '{"a":' * 300 + "1" + "}" * 300, "nested deeper than 256"),
        ("deeper.json", "[" * 1_000_000, "nested deeper than 256"),
        ("deep.yaml", "a: " + "[" * 100_000, "nested deeper than 256"),
        ("aliases.yaml", ALIASES, "aliases expand to"),
        ("circle.yaml", "a: &a [*a]", "refers to itself"),
        ("digits.json", '{"a": ' + "9" * 100_000 + "}", "too many digits"),
    ],
    ids=lambda value: value[:12],
)
def test_too_deep_or_too_many(tmp_path, name, text, cause):
    assert_refused(capped("check", write(tmp_path / name, text)), cause)


@pytest.mark.parametrize(
    "text, cause",
    [(ALIASES, "aliases expand to"), ("#" * 2**21, "limit of 1 MB")],
    ids=["aliases", "size"],
)
def test_a_spec_file(tmp_path, text, cause):
    write(tmp_path / "models" / "claude-example-9.yaml", text)
    assert_refused(
        capped("generate", "--overlay", tmp_path, "--out", tmp_path / "out"), cause
    )


def test_the_largest_request_of_the_api_is_read(tmp_path):
    body = request(messages=[{"role": "user", "content": "word " * 2**10}] * 6500)
    assert capped("check", write(tmp_path / "r.json", json.dumps(body))).status == 0
