"""The site's check page, in Chromium."""

import json
import re

import pytest

from ..support.files import ROOT
from ..support.requests import request


def verdict_on(page, text):
    page.evaluate("document.getElementById('verdict').textContent = ''")
    page.fill("#request", text)
    page.wait_for_selector("#verdict:not(:empty)")
    return page.inner_text("#verdict")


def test_check_reads_what_people_paste(visit):
    page, body = visit("check.html"), request(temperature=0.5, stream=False)
    item = {"custom_id": "a", "params": body}
    user = {"role": "user", "content": [{"text": "Hi"}]}
    converse = {
        "modelId": "us.anthropic.claude-opus-5-5",
        "messages": [user],
        "inferenceConfig": {"temperature": 0.5},
    }
    curl = f"curl https://api.anthropic.com/v1/messages \\\n -H 'x-api-key: a' -d '{json.dumps(body)}'"
    for text in (
        repr(body),
        curl,
        json.dumps({"requests": [item]}),
        json.dumps(converse),
    ):
        assert verdict_on(page, text).startswith("Rejected: 1 error"), text
        assert "temperature" in page.inner_text("mark")
        assert "temperature" not in page.inner_text("#repaired")
    assert "Line 2" in verdict_on(page, '{"a": 1\n"b": 2}')
    assert "Hi" not in page.url


def test_check_names_what_it_used(visit):
    page = visit(
        "check.html?model=claude-haiku-4-5&betas=anthropic-beta: 'a-1', \"b-2\""
    )
    assert verdict_on(page, json.dumps(request(top_k=5))).startswith("Rejected")
    assert re.search(
        "Opus 5.5 on Claude API.*version unknown.*a-1, b-2", page.inner_text("#result")
    )
    page.fill("[name=model]", "")
    verdict_on(page, json.dumps(request("claude-opsu-5-5")))
    assert "Did you mean claude-opus-5" in page.inner_text("#result")
    verdict_on(page, json.dumps(request("<img src=x>")))
    assert page.locator("#result img").count() == 0


def test_the_check_page_reads_what_the_command_does(visit):
    page, cases = visit("check.html"), json.loads(
        (ROOT / "tests" / "logs" / "pasted.json").read_bytes()
    )
    literal = "await client.messages.create({model: 'claude-opus-5-5', max_tokens: 16_000, // Most.\nmessages: [{role: `user`, content: 'Hi!'}], temperature: .2});"
    for name, text in (cases["read"] | {"JavaScript": literal}).items():
        # A script around the command is for `thinkspec check`.
        if name.startswith("in "):
            assert verdict_on(page, text).startswith("Not read"), name
            continue
        assert verdict_on(page, text).startswith("Rejected: 1 error"), name
        assert (
            json.loads(page.inner_text("#repaired")) | {"temperature": 0.2}
            == cases["request"]
        ), name
        line = next(
            at for at, each in enumerate(text.split("\n"), 1) if "temperature" in each
        )
        assert page.inner_text(".place").startswith(f"Line {line} "), name
    assert "only one request" in verdict_on(page, f"{literal}\n{literal}")
    for name, (text, cause) in cases["refused"].items():
        assert re.match(f"Not read.*{re.escape(cause)}", verdict_on(page, text)), name


def test_a_repair_changes_only_what_it_lists_and_back_keeps_the_paste(visit):
    page = visit("check.html")
    tool = "{'name': 'a', 'description': '\\d', 'input_schema': {'type': 'object', 'const': 1234567890123456789}}"
    text = f"{repr(request(top_k=5))[:-1]}, 'tools': [{tool}]}}"
    verdict_on(page, text)
    (kept,) = json.loads(page.inner_text("#repaired"))["tools"]
    assert (kept["description"], kept["input_schema"]["const"]) == (
        "\\d",
        1234567890123456789,
    )
    assert "top_k: 5 → absent" in page.inner_text("#result")
    page.click("#result .rule-id")
    page.go_back()
    assert page.input_value("#request") == text
    verdict_on(page, json.dumps(request(top_k=5, messages=[])))
    assert page.locator("#repaired").count() == 0
    assert "404" in verdict_on(page, json.dumps(request("anthropic/claude-opus-5.5")))


BODY = json.dumps(request())
CURL = "curl https://api.anthropic.com/v1/messages -H 'anthropic-version: 2023-06-01'"
UPDATES = "thinking-display-updates-2026-08-18"
FAULTY = request(temperature=0.2, thinking={"type": "adaptive", "display": "updates"})


@pytest.mark.parametrize(
    "text",
    [
        f"params = {BODY}\nclient.messages.create(**params, temperature=0.2)",
        f"params = {BODY}\nparams['temperature'] = 0.2",
        f"params = {BODY} | more",
        f"const base = {BODY};\nawait client.messages.create({{ ...base, top_k: 2 }});",
        f"await client.messages.create({BODY}, {{ headers }});",
        f"client = AnthropicBedrock()\nclient.messages.create({BODY})",
        "await client.messages.create({ model, max_tokens: 8 * 1024, messages });",
        "client.messages.create(model='claude-opus-5-5', messages=history)",
        f"{CURL} -d '{BODY}'\n{CURL} -d '{BODY}'",
        f"{CURL} -d '{BODY}' && python more.py",
        f"```json\n{BODY}\n```\n\n```json\n{BODY}\n```",
    ],
)
def test_no_part_of_a_paste_gets_a_verdict(visit, text):
    page = visit("check.html")
    assert verdict_on(page, text).startswith("Not read")
    assert "json.dumps" in page.inner_text("#result")


def test_what_is_whole_is_judged(visit):
    page = visit("check.html")
    prompt = request(
        messages=[{"role": "user", "content": "Why must a.create() fail?"}]
    )
    for text in (
        f"{CURL} -d '{json.dumps(prompt)}' | jq .content",
        f"export const params = {json.dumps(prompt)};",
        f"# Ours.\nanswer = client.messages.create({BODY})",
        json.dumps({"custom_id": "a", "params": request()}),
    ):
        assert verdict_on(page, text).startswith("Accepted: 0 errors"), text
    for text in (
        json.dumps({"custom_id": "a", "params": request(), "temperature": 0.2}),
        f"curl https://example.com/v1/chat/completions -d '{BODY}'",
        f"{CURL} -X GET -d '{BODY}'",
        f"client.chat.completions.create({BODY})",
    ):
        assert not verdict_on(page, text).startswith("Accepted"), text
    bare = f"curl https://api.anthropic.com/v1/messages -d '{BODY}'"
    assert verdict_on(page, bare).startswith("Rejected")
    assert "anthropic-version" in page.inner_text("#result")


def test_a_repaired_copy_keeps_its_betas(visit):
    page = visit("check.html")
    arguments = ", ".join(f"{key}={value!r}" for key, value in FAULTY.items())
    for text in (
        f"client.beta.messages.create({arguments}, betas=['{UPDATES}'])",
        f"{CURL} -H 'anthropic-beta: {UPDATES}' -d '{json.dumps(FAULTY)}'",
    ):
        assert verdict_on(page, text).startswith("Rejected: 1 error")
        assert verdict_on(page, page.inner_text("#repaired")).startswith("Accepted")


def test_the_reader_chooses_the_model_to_repair_for(visit):
    page = visit("check.html?to=claude-opus-5-5")
    assert verdict_on(
        page, json.dumps(request("claude-haiku-4-5", top_k=5))
    ).startswith("Accepted")
    assert json.loads(page.inner_text("#repaired")) == request()


def test_the_model_box_hides_no_misspelling_and_a_reload_keeps_the_paste(visit):
    page, text = visit("check.html?model=claude-opus-5-5"), json.dumps(
        request("claude-opsu-5-5")
    )
    assert "404" in verdict_on(page, text)
    page.reload()
    assert page.input_value("#request") == text
