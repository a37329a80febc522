"""`thinkspec audit` on logs, HAR files and cassettes."""

import base64
import gzip
import json
import os
import pty
import subprocess

import pytest

from thinkspec.wire.http import route_of
from thinkspec_rules import toolkit

from ..support.conversations import text, thought, tool_call
from ..support.files import THINKSPEC, write, write_lines
from ..support.requests import request
from ..support.responses import bedrock_frame, events, message, server_sent

KEY, API = "dummy-key-never-printed", "https://api.anthropic.com/v1/messages"
CONTENT = [thought("Hm é."), text("Looking."), tool_call()]
ANSWER = message(CONTENT, "claude-opus-5-5")
FIRST = request()
SECOND = request(
    messages=[
        *FIRST["messages"],
        {"role": "assistant", "content": CONTENT},
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": CONTENT[2]["id"]}],
        },
    ]
)
EDITED = SECOND | {"system": "New."}
LOG = [
    {"request": FIRST, "response": ANSWER},
    {"request": SECOND},
    {"request": EDITED, "status": 400.0},
]
EXPECTED = [[], [], ["prefix-system-changed"]]
STREAM = b"".join(map(server_sent, events(ANSWER)))


def rules(outcome):
    return [[each["rule"] for each in line["findings"]] for line in outcome.json_lines]


def har_entry(body, answer=b"", url=API, **headers):
    listed = [
        {"name": name.replace("_", "-"), "value": value}
        for name, value in headers.items()
    ]
    content = {"encoding": "base64", "text": base64.b64encode(answer).decode()}
    return {
        "request": {
            "method": "POST",
            "url": url,
            "headers": listed,
            "postData": {"text": json.dumps(body)},
        },
        "response": {"status": 200 if answer else 0, "content": content},
    }


def audit_har(run, tmp_path, entries):
    return run(
        "audit",
        "--format",
        "json",
        write(tmp_path / "a.har", {"log": {"entries": entries}}),
    )


def test_a_log_is_summed_up_by_cause(run, tmp_path):
    outcome = run("audit", write_lines(tmp_path / "log.jsonl", LOG + LOG[2:]))
    assert outcome.status == 1
    assert "error prefix-system-changed: 2 requests\n" in outcome.out
    assert outcome.out.endswith("3 answers of the API compared: 0 disagree\n")


@pytest.mark.parametrize(
    "answer",
    [
        json.dumps(ANSWER).encode(),
        STREAM,
        STREAM.replace(b"\n", b"\r\n"),
        gzip.compress(STREAM),
        b"".join(map(bedrock_frame, events(ANSWER))),
    ],
    ids=["json", "stream", "CRLF stream", "gzip", "bedrock"],
)
def test_responses_are_reassembled(run, tmp_path, answer):
    entries = [
        har_entry(FIRST, answer, X_Api_Key=KEY),
        har_entry(SECOND),
        har_entry(EDITED),
    ]
    outcome = audit_har(run, tmp_path, entries)
    assert rules(outcome) == EXPECTED
    assert KEY not in outcome.out + outcome.err


def test_a_cassette(run, tmp_path):
    interactions = [
        {
            "request": {
                "method": "POST",
                "uri": API,
                "headers": {"x-api-key": [KEY]},
                "body": json.dumps(body),
            },
            "response": {
                "status": {"code": status},
                "body": {"string": STREAM.decode()},
            },
        }
        for body, status in [(FIRST, 200), (SECOND, 529), (EDITED, 400)]
    ]
    path = write(
        tmp_path / "cassette.yaml", f"interactions: {json.dumps(interactions)}"
    )
    assert rules(run("audit", "--format", "json", path)) == EXPECTED


def test_a_broken_cassette_prints_no_key(run, tmp_path):
    outcome = run("audit", write(tmp_path / "cassette.yaml", f"x-api-key: *{KEY}"))
    assert (outcome.status, KEY in outcome.err) == (2, False)


def test_unrelated_exchanges_are_passed_over(run, tmp_path):
    unrelated = [
        har_entry({"to": "+1"}, url="https://sms.example.com/v1/messages"),
        har_entry(request(top_k=1), url="https://example.com/v1/chat/completions"),
    ]
    assert audit_har(run, tmp_path, unrelated).status == 2
    through_a_gateway = har_entry(request(top_k=1), url="http://localhost/v1/messages")
    assert rules(audit_har(run, tmp_path, [*unrelated, through_a_gateway])) == [
        ["top-k-unsupported"]
    ]


def test_version_and_betas_come_from_the_headers(run, tmp_path):
    body = request(thinking={"type": "adaptive", "display": "updates"}, temperature=1)
    beta = "other,thinking-display-updates-2026-08-18"
    entries = [
        har_entry(body),
        har_entry(body, Anthropic_Version="2023-06-01"),
        har_entry(body, anthropic_version="2026-10-21", anthropic_beta=beta),
    ]
    assert rules(audit_har(run, tmp_path, entries)) == [
        ["sampling-removed"],
        ["display-updates-needs-beta"],
        ["sampling-removed", "beta-unknown"],
    ]


@pytest.mark.parametrize(
    "url, context",
    [
        (f"{API}/count_tokens?beta=true", ["claude_api", "count_tokens"]),
        (
            "https://a.services.ai.azure.com/anthropic/v1/messages",
            ["foundry", "messages"],
        ),
        (
            "https://bedrock-mantle.us-east-1.api.aws/anthropic/v1/messages",
            ["bedrock_mantle", "messages"],
        ),
        (
            "https://bedrock-runtime.eu-west-1.amazonaws.com/model/a%3A0/invoke",
            ["bedrock", "messages", "a:0"],
        ),
        (
            "https://aiplatform.googleapis.com/v1/projects/p/locations/l/publishers/anthropic/models/a@1:rawPredict",
            ["vertex", "messages", "a@1"],
        ),
    ],
)
def test_platform_endpoint_and_model_come_from_the_url(url, context):
    assert list(route_of(url, toolkit).context.values()) == context


def test_disagreements_with_the_api(run, tmp_path):
    def dropping(reason):
        entry = {
            "type": "thinking_dropped",
            "path": "messages.1.content.0",
            "reason": reason,
        }
        return {"content": [], "input_transformations": [entry]}

    lines = [
        {"request": request(top_k=1), "status": 200},
        {"request": FIRST, "status": 400},
        {"request": FIRST, "response": dropping("model_binding_mismatch")},
        {"request": FIRST, "response": dropping("a_later_reason")},
        {"request": request(top_k=1), "status": 429},
    ]
    results = run(
        "audit", "--format", "json", write_lines(tmp_path / "log.jsonl", lines)
    ).json_lines
    assert [bool(each["disagreement"]) for each in results] == [
        True,
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("name", ["log.jsonl", "api.log"])
@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(
    "bad",
    ['ages": []}}', '{"request": {"messages": [', '{"request": {}, "betas": 5}', "7"],
)
def test_a_bad_line_is_reported_by_number(run, tmp_path, name, number, bad):
    lines = [json.dumps(each) for each in LOG]
    lines.insert(number - 1, bad)
    outcome = run("audit", "--format", "json", write(tmp_path / name, "\n".join(lines)))
    assert (outcome.status, rules(outcome)) == (2, EXPECTED)
    assert f"{name}:{number}: " in outcome.err


def test_a_log_is_read_as_it_comes():
    command = [*THINKSPEC, "audit", "--format", "json", "-"]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        env=environment,
    ) as audit:
        audit.stdin.write(json.dumps(LOG[0]).encode() + b"\n")
        assert json.loads(audit.stdout.readline())["verdict"] == "accepted"


def test_progress_shows_only_on_a_terminal(run, tmp_path):
    path = write_lines(tmp_path / "log.jsonl", LOG)
    assert run("audit", path).err == ""
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    subprocess.run(
        [*THINKSPEC, "audit", path],
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env=environment,
    )
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert b"Auditing" in shown.read(10_000)


def test_a_block_of_another_end_user_is_not_hidden(run, tmp_path):
    dropped = {"type": "thinking_dropped", "path": "messages.1.content.0"}
    dropped["reason"] = "end_user_binding_mismatch"
    response = {"content": [], "input_transformations": [dropped]}
    log = write(
        tmp_path / "a.json", {"request": request(), "status": 200, "response": response}
    )
    outcome = run("audit", log)
    assert outcome.status == 1 and "another end user" in outcome.out
