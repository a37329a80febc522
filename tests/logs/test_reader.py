"""The files that people really have. Every command reads them alike."""

import base64
import gzip
import json
import re
import shlex

import brotli
import pytest
import zstandard

from thinkspec.logs import documents

from ..support.behaviour import BODY, continued
from ..support.conversations import text, thought, tool_call
from ..support.files import SAVED_FORMS, write
from ..support.requests import request
from ..support.responses import events, message

DOOMED = request(top_k=5, stream=False, system='It\'s "so"\n')
JSON = json.dumps(DOOMED)
URL = "https://api.anthropic.com/v1/messages"
BEDROCK = {key: DOOMED[key] for key in ("max_tokens", "messages", "top_k")} | {
    "anthropic_version": "bedrock-2023-05-31"
}
OPTIONS = {"method": "post", "url": "/v1/messages", "json_data": DOOMED}
FOR_CMD = re.sub(r'([\\"{}])', r"^\1", re.sub(r'([\\"])', r"\\\1", JSON))
INVOCATION = json.dumps(
    {
        "schemaType": "ModelInvocationLog",
        "operation": "InvokeModelWithResponseStream",
        "modelId": "us.anthropic.claude-opus-5-5",
        "input": {"inputBodyJson": BEDROCK},
    }
)
FORMS = {
    "curl": f'# A call\ncurl {URL} \\\n  -H "x-api-key: $KEY" \\\n  -d {shlex.quote(JSON)}\n',
    "curl, here-document": f"$ curl -s {URL} --json @- <<'EOF' | jq .\n{JSON}\nEOF\n",
    "script": f'#!/bin/sh\necho "Calling"\nreply="$(curl -s {URL} -d {shlex.quote(JSON)})"\n',
    "curl after others": f"KEY=a timeout 30 curl {URL} -d {shlex.quote(JSON)}\n",
    "curl in a pipe": f"cat <<'EOF' | curl {URL} -d @-\n{JSON}\nEOF\n",
    "curl for cmd": f'curl ^"{URL}^" ^\n  --data-raw ^"{FOR_CMD}^"\n',
    "Python dict, commented": f"# Mine\n{DOOMED | {'metadata': None}!r}\n",
    "Python dict, annotated": f"params: dict = {DOOMED!r}\n",
    "CloudWatch": json.dumps({"events": [{"message": INVOCATION}]}),
    "CloudWatch export": f"2026-01-01T00:00:00.000Z {INVOCATION}\n",
    "Python dict": f"{DOOMED!r}\n",
    "Python call": f"client.messages.create(\n{''.join(f'{k}={v!r},' for k, v in DOOMED.items())}\n)\n",
    "debug log": f"Started\n[2026-01-01 - anthropic - DEBUG] Request options: {{'post_parser': <function a.<locals>.b at 0x1>, 'timeout': Timeout(read=6), {repr(OPTIONS)[1:]}\nDone\n",
    "a JSON string": json.dumps({"request": JSON}) + "\n",
    "under body": json.dumps({"body": DOOMED}) + "\n",
    "invocation log": INVOCATION + "\n",
}


@pytest.mark.parametrize("saved", SAVED_FORMS)
@pytest.mark.parametrize("form", FORMS)
def test_each_form_in_each_command(run, tmp_path, form, saved):
    data = SAVED_FORMS[saved](FORMS[form]).encode()
    (tmp_path / "a.txt").write_bytes(data)
    (tmp_path / "a.gz").write_bytes(gzip.compress(data))
    for command, file in ("check", "a.txt"), ("audit", "a.gz"):
        (line,) = run(command, file, "--format", "json").json_lines
        assert [each["rule"] for each in line["findings"]] == ["top-k-unsupported"]
    adapted = run("adapt", "a.txt")
    assert (adapted.status, "top_k" in adapted.json) == (0, False)


@pytest.mark.parametrize(
    "content, named",
    [
        (json.dumps(message([], "claude-opus-5-5")), "a response"),
        ('{"custom_id": "a", "result": {}}', "results of a batch"),
        ('{"name": "a", "version": "1.0.0"}', "package.json"),
        ('{"status": 200, "body": {"role": "assistant", "content": []}}', "message"),
        ('{"type": "model", "id": "a", "max_tokens": 1}', "Models API"),
        ('{"tools": []}', "list of tools"),
        ('{"model": "opus", "permissions": {}}', "permissions"),
        ("params: {rate: 0.1}", "params"),
        ('{"ok": true, "messages": [{"text": "Hi"}]}', "other object"),
        ('{"url": "/v1/chat/completions", "body": {"messages": []}}', "another API"),
        ("{'model': open('made', 'w')}", "never run"),
        (f'curl {URL} -d "$(touch made)"', "nothing is run"),
    ],
)
def test_what_is_no_request_is_never_rejected(run, tmp_path, content, named):
    outcome = run("check", write(tmp_path / "a.txt", content))
    assert (outcome.status, outcome.out, named in outcome.err) == (2, "", True)
    assert not (tmp_path / "made").exists()


def entry(time, body, answer, coding=""):
    content = {"encoding": "base64", "text": base64.b64encode(answer).decode()}
    headers = [{"name": "Content-Encoding", "value": coding}]
    return {
        "startedDateTime": time,
        "request": {"url": URL, "postData": {"text": json.dumps(body)}},
        "response": {"status": 200, "headers": headers, "content": content},
    }


@pytest.mark.parametrize("coding", ["br", "zstd", "gzip"])
def test_an_unsorted_har_with_packed_multi_line_streams(run, tmp_path, coding):
    content = [thought(), text("A."), tool_call()]
    stream = "".join(
        "".join(f"data: {line}\r\n" for line in json.dumps(each, indent=1).split("\n"))
        + "\r\n"
        for each in events(message(content, BODY["model"]))
    )
    pack = {"br": brotli, "zstd": zstandard, "gzip": gzip}[coding].compress
    entries = [
        entry(
            "2026-01-01T00:30:00Z", continued(BODY, content) | {"system": "New."}, b""
        ),
        entry("2026-01-01T01:00:00+01:00", BODY, pack(stream.encode()), coding),
    ]
    assert (
        "prefix-system-changed"
        in run("audit", write(tmp_path / "a.har", {"log": {"entries": entries}})).out
    )
    entries[1] = entry("2026-01-01T00:00:00Z", BODY, b"\xff\xfe not packed", coding)
    outcome = run("audit", write(tmp_path / "a.har", {"log": {"entries": entries}}))
    assert (outcome.status, "could not be read" in outcome.err) == (2, True)


def test_a_large_batch_is_read_as_a_stream(run, tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "LARGE", 100)
    items = [{"custom_id": name, "params": request()} for name in "aba"]
    path = write(tmp_path / "a.json", json.dumps({"requests": items}))
    (document,) = documents.read_documents(str(path))
    assert not isinstance(document.value["requests"], list)
    assert "2 accepted, 1 rejected" in run("check", path).out


def test_adapt_takes_a_log_and_prints_only_json(run, tmp_path):
    log = f"{JSON}\n{{bad\n{JSON}\n"
    outcome = run("adapt", write(tmp_path / "a.jsonl", log))
    assert (outcome.status, len(outcome.json_lines)) == (2, 2)
    outcome = run(
        "adapt", write(tmp_path / "b.json", json.dumps(request(other=float("nan"))))
    )
    assert (outcome.status, outcome.out) == (2, "")


@pytest.mark.parametrize("command", ["check", "audit"])
def test_an_id_cannot_forge_a_line(run, tmp_path, command):
    line = {"id": "a\nforged: accepted", "request": DOOMED}
    assert "\nforged" not in run(command, write(tmp_path / "a.json", line)).out


def test_the_samples(run, shared):
    def last(name):
        return run("audit", shared / "inputs" / name)

    for name in (
        "unsorted.har",
        "sse-multiline.har",
        "vcr-httpx-br.yaml",
        "vcr-requests-zstd.yaml",
    ):
        assert "prefix-system-changed" in last(name).out
    for name in (
        "bedrock-batch.jsonl",
        "bedrock-invocation-log.jsonl",
        "bedrock-count-tokens.har",
    ):
        assert last(name).status == 0
    assert (
        last("batch-duplicate-id.json").status,
        last("batch-results.jsonl").status,
    ) == (1, 2)


@pytest.mark.parametrize(
    "operation, model, body",
    [
        ("InvokeModel", "amazon.titan-embed-text-v2:0", {"inputText": "A."}),
        (
            "InvokeModel",
            "anthropic.claude-v2",
            {"prompt": "A.", "max_tokens_to_sample": 9},
        ),
        (
            "Converse",
            "us.amazon.nova-pro-v1:0",
            {"messages": [{"role": "user", "content": [{"video": {}}]}]},
        ),
    ],
)
def test_another_kind_of_call_in_bedrocks_log_is_unknown(
    run, tmp_path, operation, model, body
):
    line = {
        "schemaType": "ModelInvocationLog",
        "operation": operation,
        "modelId": model,
        "input": {"inputBodyJson": body},
    }
    path = write(tmp_path / "a.json", line)
    assert run("check", path, "--format", "json").json["verdict"] == "unknown"
    assert "no request to Claude" in run("migrate", path, "--to", "opus-5-6").err


def test_adapt_leaves_what_the_url_says_out_of_the_body(run, tmp_path):
    path = write(tmp_path / "a.jsonl", INVOCATION)
    outcome = run("adapt", path, "--to", "us.anthropic.claude-opus-5")
    assert outcome.json.keys() == BEDROCK.keys() - {"top_k"}


@pytest.mark.parametrize("output", ["text", "json"])
def test_adapt_streams_a_large_batch(run, tmp_path, monkeypatch, output):
    items = [{"custom_id": f"a{n}", "params": DOOMED} for n in range(3)]
    path = write(tmp_path / "a.json", json.dumps({"requests": items}))
    whole = run("adapt", path, "--format", output)
    monkeypatch.setattr(documents, "LARGE", 10)
    streamed = run("adapt", path, "--format", output)
    assert (streamed.status, streamed.json, streamed.err) == (0, whole.json, whole.err)


def test_a_python_call_names_its_endpoint(run, tmp_path):
    call = f"client.messages.count_tokens(model='claude-opus-5-5', messages={BODY['messages']})"
    assert run("check", write(tmp_path / "a.py", call)).status == 0


def test_a_response_that_was_not_recorded_is_reported(run, tmp_path):
    lost = {
        "request": {"url": URL, "postData": {"text": json.dumps(BODY)}},
        "response": {"status": 200, "content": {"size": 900}},
    }
    outcome = run(
        "audit", write(tmp_path / "a.har", json.dumps({"log": {"entries": [lost]}}))
    )
    assert (outcome.status, "not recorded" in outcome.err) == (2, True)
