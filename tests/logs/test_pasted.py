"""What people paste. The site's check page is held to the same cases."""

import json
import signal
import subprocess

import pytest

from thinkspec.logs.exchanges import read_exchanges

from ..support.conversations import thought
from ..support.files import ROOT, THINKSPEC, write
from ..support.responses import events, message, server_sent

CASES = json.loads((ROOT / "tests" / "logs" / "pasted.json").read_bytes())
BODY, URL = CASES["request"], "https://api.anthropic.com/v1/messages"
CURL = f"curl {URL} -d '{json.dumps(BODY)}'"


@pytest.mark.parametrize("name", CASES["read"])
def test_it_is_read(tmp_path, name):
    (found,) = read_exchanges([str(write(tmp_path / "paste.txt", CASES["read"][name]))])
    assert found.request == BODY
    assert (found.context.get("betas", []) is None) == (name == "headers in a file")


@pytest.mark.parametrize("name", CASES["refused"])
def test_it_is_refused_with_its_cause(run, tmp_path, name):
    text, cause = CASES["refused"][name]
    outcome = run("check", write(tmp_path / "paste.txt", text))
    assert outcome.status == 2 and cause in outcome.err


def test_no_call_of_a_script_is_passed_over(run, tmp_path):
    calls = [text for name, text in CASES["read"].items() if name.startswith("in ")]
    script = "\n".join([*calls, f"{CURL} --next {CURL[5:]}"])
    assert (
        f"{len(calls) + 2} rejected"
        in run("check", write(tmp_path / "a.sh", script)).out
    )
    hidden = run(
        "check", write(tmp_path / "b.sh", f'{CURL}\nssh far "curl {URL} -d @body"')
    )
    assert hidden.status == 2 and "b.sh:2" in hidden.err


@pytest.mark.parametrize(
    "text", ['// Ours.\n{"model": "a"}', '{\n"model": "a" // Ours.\n}']
)
def test_a_comment_is_named(run, tmp_path, text):
    assert "comment" in run("check", write(tmp_path / "a.txt", text)).err


def test_the_samples(run, shared):
    for name in "chrome-cmd.txt", "firefox.txt", "headers-in-a-file.sh":
        assert run("check", shared / "open-inputs" / name).status == 0
    assert (
        "1 rejected" in run("check", shared / "open-inputs" / "in-a-condition.sh").out
    )
    assert (
        "1 answer of the API compared: 1 disagree"
        in run("audit", shared / "open-inputs" / "status-code.jsonl").out
    )


def test_a_cut_stream_is_reported_and_no_answer_is_counted(run, tmp_path):
    stream = b"".join(
        map(server_sent, list(events(message([thought()], "a")))[:3])
    ).decode()
    sent = {"url": URL, "postData": {"text": json.dumps(BODY)}}
    entry = {"request": sent, "response": {"status": 200, "content": {"text": stream}}}
    outcome = run("audit", write(tmp_path / "a.har", {"log": {"entries": [entry]}}))
    assert outcome.status == 2 and "cut short" in outcome.err
    assert "0 answers" in run("audit", write(tmp_path / "a.json", BODY)).out


def test_a_debug_log_says_where_the_api_version_matters(run, tmp_path):
    options = {
        "method": "post",
        "url": "/v1/messages",
        "json_data": BODY | {"model": "claude-haiku-4-5"},
    }
    log = write(tmp_path / "a.log", f"DEBUG Request options: {options}\n")
    assert (
        "API version 2026-10-21, which the current SDK sends" in run("check", log).out
    )
    assert (
        run("check", log, "--api-version", "2023-06-01").out
        == "1 request: 1 accepted\n"
    )


def test_ctrl_c():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    # A shell's background job ignores the signal, and passes that on.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*THINKSPEC, "check", "-"], **pipes) as command:
        print(json.dumps(BODY), file=command.stdin, flush=True)
        command.stdout.readline()
        command.send_signal(signal.SIGINT)
        assert command.wait(20) == 130


def test_each_fence_is_read_by_its_kind(run, tmp_path):
    body = json.dumps(BODY)
    text = f"```json\n{body}\n```\n\n```sh\n{CURL}\n```\n\n> ```\n> {body}\n> ```\n\n```\n{body}\n"
    assert "4 rejected" in run("check", write(tmp_path / "a.md", text)).out


def test_a_call_by_another_program_is_not_passed_over(run, tmp_path):
    assert (
        run("check", write(tmp_path / "a.sh", f"{CURL}\n$CURL {CURL[5:]}")).status == 2
    )
