"""The fake API, its fixture and its command."""

import json
import subprocess
import sys

import anthropic
import boto3
import httpx
import jsonschema_rs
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


def post(api, body):
    return httpx.post(f"{api.url}/v1/messages", json=body, trust_env=False)


@pytest.mark.parametrize("kind", ["", "Beta"])
def test_its_answers_fit_the_vendors_description(shared, kind):
    description = json.loads(
        max((shared / "request-docs").glob("openapi*.json")).read_bytes()
    )

    def check(name, value):
        schema = {"$ref": f"#/components/schemas/{kind}{name}"}
        jsonschema_rs.validate(
            schema | {"components": description["components"]}, value
        )

    with FakeApi(strict=False) as api:
        api.call_tool("search", {"plant": "fern"})
        for _ in range(2):
            check("Message", post(api, BODY).json())
        check("ErrorResponse", post(api, DOOMED).json())
        api.call_tool("search")
        lines = post(api, BODY | {"stream": True}).text.splitlines()
    events = [json.loads(each[5:]) for each in lines if each.startswith("data:")]
    check("Message", events[0]["message"])
    assert {"type": "thinking_delta", "thinking": ""} in [
        each.get("delta") for each in events
    ]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    "fields, said, reason",
    [
        ({}, "One. Two. Three.", "end_turn"),
        ({"max_tokens": 1}, "One.", "max_tokens"),
        ({"stop_sequences": ["Three", " Two"]}, "One.", "stop_sequence"),
    ],
)
def test_an_answer_ends_where_the_apis_would(stream, fields, said, reason):
    body = {
        "model": "claude-haiku-4-5",
        "max_tokens": 99,
        "messages": BODY["messages"],
    } | fields
    with FakeApi() as api:
        api.reply("One. Two. Three.")
        if stream:
            with client_of(api).stream(**body) as events:
                answer = events.get_final_message()
        else:
            answer = client_of(api).create(**body)
    assert (answer.content[0].text, answer.stop_reason) == (said, reason)
    assert answer.model == "claude-haiku-4-5-20251001"
    usage = answer.usage
    assert usage.cache_read_input_tokens + usage.output_tokens <= body["max_tokens"]


def cut_short(api):
    first, *rest = post(api, BODY).json()["content"]
    post(api, continued(BODY, [first | {"signature": first["signature"][:30]}, *rest]))


JSON_OUTPUT = {"format": {"type": "json_schema", "schema": {"type": "string"}}}
FORCED = BODY | {"model": "claude-haiku-4-5", "tool_choice": {"type": "any"}}


@pytest.mark.parametrize(
    "act, said",
    [
        (lambda api: post(api, BODY | {"model": "claude-opus-5.5"}), "model-spelling"),
        (lambda api: post(api, BODY | {"model": "claude-opus-4-1"}), "model-retired"),
        (lambda api: post(api, BODY | {"temprature": 1}), "Did you mean"),
        (lambda api: (api.call_tool("search"), cut_short(api)), "cut short"),
        (lambda api: (api.call_tool("dig"), post(api, BODY)), "offers search"),
        (lambda api: (api.reply("No."), post(api, FORCED)), "forces a tool call"),
        (
            lambda api: (
                api.call_tool("search"),
                post(api, BODY | {"tool_choice": {"type": "none"}}),
            ),
            "rules out",
        ),
        (
            lambda api: (
                api.reply("No."),
                post(api, BODY | {"output_config": JSON_OUTPUT}),
            ),
            "no JSON",
        ),
        (
            lambda api: httpx.post(
                f"{api.url}/model/claude-opus-5-5/invoke", json=BODY, trust_env=False
            ),
            "model-spelling",
        ),
        (
            lambda api: httpx.post(
                f"{api.url}/v1/v1/messages", json=BODY, trust_env=False
            ),
            "does not serve",
        ),
        (lambda api: api.reply("Unheard."), "never asked for 1"),
    ],
)
def test_it_fails_what_would_not_pass_on_the_api(act, said):
    with pytest.raises(AssertionError, match=said), FakeApi() as api:
        act(api)


def test_boto3_gets_counts_and_refusals_in_its_own_form():
    body = {key: value for key, value in BODY.items() if key != "model"}
    body["anthropic_version"] = "bedrock-2023-05-31"
    with FakeApi(strict=False) as api:
        client = boto3.client(
            "bedrock-runtime",
            "us-east-1",
            endpoint_url=api.url,
            aws_access_key_id="dummy",
            aws_secret_access_key="dummy",
        )
        model = "us.anthropic.claude-opus-5-5"
        given = {"invokeModel": {"body": json.dumps(body)}}
        for name in model, model.removeprefix("us."):
            assert client.count_tokens(modelId=name, input=given)["inputTokens"] > 0
        with pytest.raises(client.exceptions.ValidationException, match="top_k"):
            client.invoke_model(modelId=model, body=json.dumps(body | {"top_k": 5}))


def test_a_clouds_client_is_judged_for_its_cloud():
    with FakeApi() as api:
        client = anthropic.AnthropicBedrockMantle(
            base_url=api.url, api_key="dummy", aws_region="us-east-1"
        )
        answer = client.messages.create(**BODY | {"model": "anthropic.claude-opus-5-5"})
    assert answer.model == "claude-opus-5-5"


def test_a_forced_call_comes_without_thinking():
    with FakeApi() as api:
        answer = post(api, FORCED | {"model": "claude-opus-5"}).json()
    assert [each["type"] for each in answer["content"]] == ["tool_use"]


def test_an_escaped_id_in_the_url_is_read():
    path = "model/us.anthropic.claude-haiku-4-5-20251001-v1%3A0/invoke"
    body = {key: BODY[key] for key in ("max_tokens", "messages")}
    with FakeApi() as api:
        answer = httpx.post(
            f"{api.url}/{path}",
            json=body | {"anthropic_version": "bedrock-2023-05-31"},
            trust_env=False,
        )
    assert answer.json()["model"] == "claude-haiku-4-5-20251001"
