import asyncio
import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import litellm
import pytest

from thinkspec.integrations.litellm import GuardCallback
from thinkspec.testing import FakeApi

from ..support.behaviour import (
    BODY,
    TOO_MANY,
    Behaviour,
    Refused,
    content_of,
    continued,
    has_thinking,
    in_process,
)
from ..support.files import write
from ..support.loopback import KEY

FORCED = {
    "messages": BODY["messages"],
    "max_tokens": 9_999_999,
}


@pytest.fixture(autouse=True)
def no_callbacks(monkeypatch):
    monkeypatch.setattr(litellm, "callbacks", [])


class TestMessages(Behaviour):
    @pytest.fixture
    def connect(self, api):
        async def call(body, stream):
            body = json.loads(json.dumps(body)) | {
                "model": f"anthropic/{body['model']}"
            }
            try:
                answer = await litellm.anthropic.messages.acreate(
                    **body, stream=stream, api_base=api.url, api_key=KEY
                )
            except Exception as error:
                assert error.status_code == 400
                raise Refused(str(error)) from None
            return content_of(
                b"".join([each async for each in answer]) if stream else answer
            )

        def connect(**options):
            options = in_process(options)
            litellm.callbacks = [] if options is None else [GuardCallback(**options)]
            return lambda body, stream: loop.run(call(body, stream))

        with asyncio.Runner() as loop:
            yield connect

    @pytest.mark.parametrize("stream", [False, True])
    @pytest.mark.parametrize("gzipped", [False, True])
    def test_an_edited_history_is_caught(self, api, connect, stream, gzipped):
        """LiteLLM knows the API's words, and sends the request again without the thinking."""
        api.gzips, send = gzipped, connect(on_error="raise")
        send(continued(BODY, send(BODY, stream)) | {"system": "Be long."}, stream)
        assert list(map(has_thinking, api.received)) == [False, False]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    "model",
    ["anthropic/claude-opus-5-5", "bedrock/converse/us.anthropic.claude-opus-5-5"],
)
def test_completion_and_the_router(api, model, stream):
    litellm.callbacks = [GuardCallback(on_error="raise")]
    target = {
        "model": model,
        "api_base": api.url,
        "api_key": KEY,
        "aws_region_name": "us-east-1",
    }
    with pytest.raises(litellm.BadRequestError, match="max-tokens"):
        list(litellm.completion(**target, **FORCED, stream=stream))
    router = litellm.Router(
        [{"model_name": "ours", "litellm_params": target}], num_retries=0
    )
    with pytest.raises(litellm.BadRequestError, match="max-tokens"):
        asyncio.run(router.acompletion(model="ours", **FORCED))
    assert api.received == []


def test_its_proxy(api, tmp_path):
    api.refusal = lambda body: TOO_MANY
    target = {"model": "anthropic/claude-opus-5-5", "api_base": api.url, "api_key": KEY}
    config = {
        "model_list": [{"model_name": "ours", "litellm_params": target}],
        "litellm_settings": {
            "callbacks": ["thinkspec.integrations.litellm.callback"],
            "telemetry": False,
        },
        "general_settings": {"master_key": "sk-dummy-key-of-this-test-only-0123456789"},
    }
    (tmp_path / "config.yaml").write_text(json.dumps(config))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        Path(sys.executable).with_name("litellm"),
        "--config",
        tmp_path / "config.yaml",
    ]
    headers = {"authorization": f"Bearer {config['general_settings']['master_key']}"}
    client = httpx.Client(
        base_url=f"http://127.0.0.1:{port}",
        headers=headers,
        trust_env=False,
        timeout=60,
    )
    with subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", str(port)]
    ) as server:
        try:
            while server.poll() is None and socket.socket().connect_ex(
                ("127.0.0.1", port)
            ):
                time.sleep(0.2)
            response = client.post(
                "/chat/completions", json={"model": "ours", **FORCED}
            )
        finally:
            server.terminate()
    assert (response.status_code, "max-tokens" in response.text) == (400, True)


def test_the_export_changes_no_route_and_no_date_of_bedrocks(run):
    from litellm.llms.bedrock.common_utils import BedrockModelInfo

    def state():
        return {
            name: (
                BedrockModelInfo.get_bedrock_route(name),
                litellm.model_cost.get(name, {}).get("deprecation_date"),
            )
            for name in exported
            if "anthropic." in name
        }

    exported = run("export", "litellm").json
    before = state()
    litellm.register_model(exported)
    assert state() == before and {route for route, _ in before.values()} == {
        "invoke",
        "converse",
    }


def test_the_export_corrects_a_model_that_litellm_lacks(api, run, tmp_path):
    model = "name: Claude Example 9\nids: {platforms: {claude_api: [claude-example-9]}}\noutput: {max_tokens: 77000}"
    write(tmp_path / "mine" / "models" / "claude-example-9.yaml", model)
    exported = run("export", "litellm", "--overlay", "mine").json
    assert "cost" not in str(exported)
    call = {"model": "anthropic/claude-example-9", "api_base": api.url, "api_key": KEY}
    litellm.completion(**call, messages=BODY["messages"])
    litellm.register_model(exported)
    litellm.completion(**call, messages=BODY["messages"])
    before, after = (each["max_tokens"] for each in api.received)
    assert before != after == 77_000


def test_the_export_gives_litellm_the_way_to_turn_thinking_off(api, run, tmp_path):
    model = (
        "name: Claude Example 8\nids: {platforms: {claude_api: [claude-example-8]}}\n"
        "thinking: {types: {adaptive: accepted, between_tools: accepted, disabled: rejected, enabled: rejected}}"
    )
    write(tmp_path / "mine" / "models" / "claude-example-8.yaml", model)
    litellm.register_model(run("export", "litellm", "--overlay", "mine").json)
    litellm.completion(
        model="anthropic/claude-example-8",
        messages=BODY["messages"],
        thinking={"type": "disabled"},
        api_base=api.url,
        api_key=KEY,
    )
    assert api.received[0]["thinking"] == {"type": "between_tools"}


def test_it_recovers_from_an_edit_with_the_guard_as_without(api):
    def ending(callbacks):
        litellm.callbacks = callbacks
        with FakeApi(strict=False) as fake, asyncio.Runner() as loop:
            target = {
                "model": f"anthropic/{BODY['model']}",
                "api_base": fake.url,
                "api_key": KEY,
            }
            fake.call_tool("search")
            first = loop.run(litellm.anthropic.messages.acreate(**BODY | target))
            edited = continued(BODY, first["content"]) | {"system": "Be long."}
            return loop.run(litellm.anthropic.messages.acreate(**edited | target))[
                "content"
            ][-1]

    assert (
        ending([])
        == ending([GuardCallback()])
        == {"type": "text", "text": "OK.", "citations": None}
    )
