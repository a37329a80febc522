"""The fake API, its fixture and its command."""

import subprocess
import sys

import anthropic
import httpx
import pytest

from thinkspec.testing import FakeApi

from ..support.behaviour import BODY, BOUND, DOOMED, as_json, continued
from ..support.files import THINKSPEC, execute, output_of


def client_of(api):
    return anthropic.Anthropic(base_url=api.url, api_key="dummy", timeout=30).messages


@pytest.mark.parametrize("stream", [False, True])
def test_a_scripted_tool_loop(stream):
    def send(body):
        if not stream:
            return client_of(api).create(**body)
        with client_of(api).stream(**body) as events:
            return events.get_final_message()

    with FakeApi() as api:
        api.call_tool("search", {"plant": "fern"})
        api.reply("A fern.")
        first = send(BODY)
        second = send(continued(BODY, as_json(first.content)))
    assert (first.stop_reason, first.content[1].input) == (
        "tool_use",
        {"plant": "fern"},
    )
    assert first.content[0].signature and second.content[1].text == "A fern."


def test_a_model_that_would_not_think_does_not_and_tokens_are_counted():
    body = {"model": "claude-haiku-4-5", "messages": BODY["messages"]}
    with FakeApi() as api:
        assert [
            each.type for each in client_of(api).create(**body, max_tokens=9).content
        ] == ["text"]
        assert client_of(api).count_tokens(**body).input_tokens > 0


@pytest.mark.parametrize(
    "change, rule",
    [
        ({"system": "Be long."}, "prefix-system-changed"),
        ({"model": "claude-sonnet-4-6"}, "thinking-lost-in-model-switch"),
        ({"model": "claude-opus-9"}, "model-unknown"),
    ],
)
def test_it_fails_though_the_program_went_on(change, rule):
    with pytest.raises(AssertionError, match=rule), FakeApi() as api:
        api.call_tool("search")
        content = as_json(client_of(api).create(**BODY).content)
        answer = httpx.post(
            f"{api.url}/v1/messages",
            json=continued(BODY, content) | change,
            trust_env=False,
        )
    assert (BOUND in answer.text) == ("system" in change)


def test_it_fails_when_a_tool_call_goes_back_without_its_thinking():
    with pytest.raises(AssertionError, match="stripped"), FakeApi() as api:
        api.call_tool("search")
        content = as_json(client_of(api).create(**BODY).content)
        client_of(api).create(**continued(BODY, content[1:]))


def test_one_that_is_not_strict_only_refuses():
    with FakeApi(strict=False) as api, pytest.raises(anthropic.BadRequestError):
        client_of(api).create(**DOOMED)


def test_the_fixture_fails_the_test_that_swallowed_a_refusal(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import httpx\n"
        "def test_it(fake_claude):\n"
        f"    httpx.post(fake_claude.url + '/v1/messages', json={DOOMED}, trust_env=False)\n"
    )
    printed = execute(sys.executable, "-m", "pytest", cwd=tmp_path).out
    assert "1 failed in" in printed and "max-tokens-too-large" in printed


def test_the_plugin_loads_nothing_until_it_is_used():
    code = "import sys, thinkspec._pytest_plugin; print(sorted(m for m in sys.modules if 'thinkspec' in m))"
    assert "rules" not in output_of(sys.executable, "-c", code)


@pytest.mark.parametrize("body, status", [(BODY, 0), (DOOMED, 1)])
def test_the_command(body, status):
    with subprocess.Popen(
        [*THINKSPEC, "fake", "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as run:
        url = run.stderr.readline().split()[-1]
        httpx.post(f"{url}/v1/messages", json=body, trust_env=False)
        run.terminate()
        assert run.wait(30) == status
