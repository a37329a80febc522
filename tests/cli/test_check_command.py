"""`thinkspec check`, `show` and `explain`."""

import json
import sys

import pytest

from thinkspec import __version__

from ..support.files import (
    SAVED_FORMS,
    THINKSPEC,
    execute,
    output_of,
    write,
    write_lines,
)
from ..support.requests import request

GOOD, BAD = request(), request(top_k=5)
WARNED, UNKNOWN = request(max_tokens=30_000), request("claude-example-9")
AS_YAML = """\
# Two requests.
model: claude-opus-5-5
max_tokens: 4096
messages: [{role: user, content: Hi}]
---
model: claude-opus-5-5
max_tokens: 4096
top_k: 5
messages:
  - role: user
    content: Hi
"""
FILES = {
    "lines.jsonl": f"{json.dumps(GOOD)}\n\n{json.dumps(BAD)}\n",
    "log.jsonl": f'{{"request": {json.dumps(GOOD)}}}\n{{"request": {json.dumps(BAD)}}}\n',
    "list.json": json.dumps([GOOD, BAD], indent=2),
    "one-after-another.json": json.dumps(GOOD, indent=2)
    + "\n"
    + json.dumps(BAD, indent=2),
    "documents.YAML": AS_YAML,
    "no-suffix": AS_YAML,
}


def verdicts(outcome):
    return [each["verdict"] for each in outcome.json_lines]


@pytest.mark.parametrize("form", SAVED_FORMS)
@pytest.mark.parametrize("name", FILES)
def test_formats_as_people_save_them(run, tmp_path, name, form):
    (tmp_path / name).write_bytes(SAVED_FORMS[form](FILES[name]).encode())
    outcome = run("check", "--format", "json", name)
    assert (outcome.status, verdicts(outcome)) == (1, ["accepted", "rejected"])


@pytest.mark.parametrize(
    "body, flags, status",
    [
        (GOOD, ["--strict"], 0),
        (BAD, [], 1),
        (BAD, ["--ignore", "top-k-unsupported"], 0),
        (BAD, ["--ignore", "top-k"], 2),
        (BAD, ["--model", "claude-haiku-4-5"], 0),
        (BAD, ["--model", "claude-haiku-4-5", "--api-version", "2026-10-21"], 1),
        (UNKNOWN, ["--model", "opus-5-5", "--strict"], 0),
        (WARNED, [], 0),
        (WARNED, ["--strict"], 1),
        (UNKNOWN, [], 0),
        (UNKNOWN, ["--strict"], 1),
        (GOOD, ["--platform", "vertex", "--endpoint", "batches"], 1),
        (GOOD, ["--platform", "azure"], 2),
        (request(max_tokens=300_000), ["--endpoint", "batches"], 1),
        (request(max_tokens=300_000), ["--endpoint", "batches", "--betas-unknown"], 0),
        (
            request(max_tokens=300_000),
            ["--endpoint", "batches", "--beta", "output-300k-2026-03-24"],
            0,
        ),
    ],
)
def test_exit_status(run, tmp_path, body, flags, status):
    assert run("check", write(tmp_path / "r.json", body), *flags).status == status


def test_a_batch_is_reported_by_custom_id(run, tmp_path):
    items = [
        {"custom_id": "fine", "params": GOOD},
        {"custom_id": "streamed", "params": request(stream=True)},
    ]
    lines = run(
        "check", "--format", "json", write(tmp_path / "b.json", {"requests": items})
    ).json_lines
    assert [(each["id"], each["verdict"]) for each in lines] == [
        ("fine", "accepted"),
        ("streamed", "rejected"),
    ]


def test_standard_input():
    outcome = execute(*THINKSPEC, "check", "-", stdin=json.dumps(BAD))
    assert outcome.status == 1
    assert "top_k: Claude Opus 5.5 does not accept 5" in outcome.out


def test_a_bad_line_is_named_and_the_rest_is_checked(run, tmp_path):
    path = write(
        tmp_path / "r.jsonl", f'{json.dumps(GOOD)}\n{{"model": \n{json.dumps(BAD)}\n'
    )
    outcome = run("check", "--format", "json", path)
    assert (outcome.status, verdicts(outcome)) == (2, ["accepted", "rejected"])
    assert "r.jsonl:2: not JSON" in outcome.err


@pytest.mark.parametrize(
    "data, cause",
    [
        (None, "No such file"),
        (b" \n", "empty"),
        (b"[]", "no request"),
        (b"Just words", "expected a request"),
        (json.dumps(GOOD).encode("utf-16"), "UTF-8"),
        (b'{"model": "caf\xe9"}', "UTF-8"),
        (b"model: a\nmodel: b", "repeated"),
        (b"thinking:\n\ttype: adaptive", "line 2 has a tab"),
        ("model:\u00a0a\nstream: true".encode(), "line 1 has a no-break space"),
        (b"{'model': a}", "the name a"),
    ],
)
def test_unusable_input(run, tmp_path, data, cause):
    if data is not None:
        (tmp_path / "input").write_bytes(data)
    outcome = run("check", "input")
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert outcome.err.count("\n") == 1


def test_text_from_a_file_cannot_steer_the_terminal(run, tmp_path):
    outcome = run(
        "check", write_lines(tmp_path / "r.jsonl", [{"id": "\x1b[2J", "request": BAD}])
    )
    assert outcome.out.startswith("\\x1b[2J: rejected")


def test_show_puts_models_side_by_side(run):
    lines = run("show", "sonnet-5-5", "claude-sonnet-5-6").out.splitlines()
    (row,) = [line.split() for line in lines if 'between_tools"' in line]
    assert row[2:] == ["accepted", "up", "to", "high", "rejected"]
    assert run("show", "claude-sonnet-9").status == 2


def test_explain(run):
    text = run("explain", "budget-too-small").out
    assert all(
        each in text for each in ("https://", "Fires at thinking.budget_tokens", "1023")
    )
    outcome = run("explain", "budget-to-small")
    assert (outcome.status, "budget-too-small" in outcome.err) == (2, True)


def test_version(run):
    assert __version__ in run("--version").out


@pytest.mark.parametrize("arguments", [["check", "-"], ["audit", "-"], ["adapt", "-"]])
def test_no_generator_dependency_is_imported(arguments):
    blocked = "jinja2 black pydantic ruamel markdown_it rich".split()
    code = f"import sys; sys.modules.update(dict.fromkeys({blocked})); import thinkspec.__main__"
    assert output_of(sys.executable, "-c", code, *arguments, stdin=json.dumps(GOOD))


def test_a_closed_pipe_is_no_rejection(tmp_path):
    path = write_lines(tmp_path / "r.jsonl", [GOOD] * 5000)
    pipeline = 'set -o pipefail; "$@" | head -1'
    outcome = execute(
        "bash", "-c", pipeline, "-", *THINKSPEC, "check", path, "--format", "json"
    )
    assert (outcome.status, outcome.err) == (141, "")
