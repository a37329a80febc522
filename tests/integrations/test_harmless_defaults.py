"""By default a guard refuses nothing, and `retry` changes only what it safely can. In each client."""

import json
import sys
from contextlib import ExitStack
from typing import NamedTuple

import anthropic
import boto3
import httpx
import httpx2
import pytest
from botocore.config import Config

from thinkspec.integrations.botocore import guard
from thinkspec.integrations.httpx import GuardTransport
from thinkspec.sdk import Guard, RequestRejected

from ..support.behaviour import BODY
from ..support.files import GENERATED, output_of
from ..support.loopback import KEY, Api
from ..support.proxy import running_proxy

OPUS = BODY | {"model": "claude-opus-5-5"}
NO_TEMPERATURE = "`temperature` is deprecated for this model."
NOT_FORCED = 'tool_choice: type "tool" and "any" are not supported for this model.'
TOOLS = [{"name": "note", "input_schema": {"type": "object"}}]
VERSION = {"anthropic-version": "2023-06-01"}
JS = """
    import { guardFetch } from %s;
    const [options, calls] = %s;
    const guarded = guardFetch(fetch, { ...options, log() {} });
    for (const [url, body, headers] of calls) {
      const answer = await guarded(`${url}/v1/messages`, { method: "POST", headers, body: JSON.stringify(body) });
      console.log(JSON.stringify([answer.status, (await answer.json()).error?.message ?? "", answer.headers.get("thinkspec-changes")]));
    }
"""


class Answer(NamedTuple):
    status: int
    message: str
    changes: str | None


def answer_of(response):
    message = response.json().get("error", {}).get("message", "")
    return Answer(
        response.status_code, message, response.headers.get("thinkspec-changes")
    )


@pytest.fixture(params=["sdk", "httpx", "proxy", "javascript"])
def through(request, api):
    """Send calls, each a URL, a body and headers, through one guard."""

    def sdk(calls, **options):
        shared = Guard(**options)
        for url, body, headers in calls:
            client = anthropic.Anthropic(
                base_url=url, api_key=KEY, middleware=[shared], max_retries=0
            )
            try:
                yield answer_of(
                    client.post(
                        "/v1/messages",
                        body=body,
                        cast_to=httpx2.Response,
                        options={"headers": headers},
                    )
                )
            except anthropic.BadRequestError as error:
                yield answer_of(error.response)

    def over_httpx(calls, **options):
        client = httpx.Client(transport=GuardTransport(**options))
        return (
            answer_of(client.post(f"{url}/v1/messages", json=body, headers=headers))
            for url, body, headers in calls
        )

    def proxy(calls, **options):
        flags = [f"--on-error={options['on_error']}"] if options else []
        with ExitStack() as stack:
            proxies = {
                url: stack.enter_context(running_proxy(url, *flags))
                for url in {each[0] for each in calls}
            }
            for url, body, headers in calls:
                yield answer_of(
                    httpx.post(
                        f"{proxies[url].url}/v1/messages", json=body, headers=headers
                    )
                )

    def javascript(calls, **options):
        given = [{"onError": options["on_error"]} if options else {}, calls]
        script = JS % (
            json.dumps((GENERATED / "js" / "index.js").as_uri()),
            json.dumps(given),
        )
        printed = output_of(
            request.getfixturevalue("node"), "--input-type=module", "-e", script
        )
        return (Answer(*json.loads(each)) for each in printed.splitlines())

    send = {"sdk": sdk, "httpx": over_httpx, "proxy": proxy, "javascript": javascript}[
        request.param
    ]

    def through(*calls, **options):
        calls = [
            each if isinstance(each, tuple) else (api.url, each, {}) for each in calls
        ]
        return list(
            send(
                [(url, body, VERSION | headers) for url, body, headers in calls],
                **options,
            )
        )

    through.kind = request.param
    return through


def test_by_default_all_is_sent_and_a_known_400_gains_our_fix(api, through):
    api.gzips, said = True, {
        0.2: NO_TEMPERATURE,
        0.3: "Your credit balance is too low.",
    }
    api.refusal = lambda body: said.get(body["temperature"])
    bodies = [OPUS | {"temperature": each} for each in (0.1, 0.2, 0.3)]
    bodies.append(bodies[1] | {"model": "claude-opus-9"})
    taken, refused, other, of_a_new_model = through(*bodies)
    assert api.received == bodies and taken == (200, "", None)
    for each in refused, of_a_new_model:
        assert each.status == 400 and each.message.startswith(f"{NO_TEMPERATURE}\n")
        assert each.message.endswith("Fix: Remove temperature.")
    assert "Claude" not in of_a_new_model.message and other.message == said[0.3]


def test_raise_names_the_platform_that_it_assumed(api, through):
    (refused,) = through(OPUS | {"top_k": 5}, on_error="raise")
    how = {"proxy": "--platform", "javascript": "option platform"}.get(
        through.kind, "platform="
    )
    assert (
        "assumed the platform claude_api" in refused.message and how in refused.message
    )


def test_a_lesson_holds_only_where_it_was_taught(api, through):
    body = OPUS | {"max_tokens": 16_000}
    said = "max_tokens: 16000 > 4096, which is the maximum allowed number of output tokens for claude-opus-5-5"
    api.refusal = lambda body: len(api.received) == 1 and said
    with Api() as elsewhere:
        answers = through(
            body,
            body,
            (api.url, body, {"x-api-key": "another"}),
            (api.url, body, {"anthropic-beta": "output-300k-2026-03-24"}),
            (api.url, body, {"anthropic-version": "2026-10-21"}),
            (api.url, body | {"model": "claude-opus-5"}, {}),
            (elsewhere.url, body, {}),
            on_error="retry",
        )
        elsewhere.shutdown()
    assert [each["max_tokens"] for each in api.received + elsewhere.received] == [
        16_000,
        4096,
        4096,
        *[16_000] * 5,
    ]
    assert [each.changes for each in answers] == ["max_tokens"] * 2 + [None] * 5


@pytest.mark.parametrize(
    "fields, said",
    [
        ({"tools": TOOLS, "tool_choice": {"type": "any"}}, NOT_FORCED),
        (
            {
                "model": "claude-haiku-4-5",
                "output_config": {"task_budget": {"type": "tokens", "total": 30_000}},
            },
            "This model does not support user-configurable task budgets.",
        ),
        (
            {
                "thinking": {
                    "type": "adaptive",
                    "block_binding": {"prefix_mismatch_behavior": "error"},
                }
            },
            "thinking.adaptive.block_binding: Extra inputs are not permitted",
        ),
        (
            {"max_completion_tokens": 5},
            "max_completion_tokens: Extra inputs are not permitted",
        ),
    ],
)
def test_retry_removes_no_safeguard(api, through, fields, said):
    api.refusal = lambda body: said
    (answer,) = through(OPUS | fields, on_error="retry")
    assert api.received == [OPUS | fields]
    assert (
        answer.status == 400
        and answer.message.startswith(said)
        and "Fix: " in answer.message
    )


def test_one_resend_mends_all_that_is_foreseen_under_a_new_key(api, through):
    api.refusal = lambda body: "temperature" in body and NO_TEMPERATURE
    body = OPUS | {"temperature": 0.2, "top_k": 5}
    (answer,) = through((api.url, body, {"Idempotency-Key": "first"}), on_error="retry")
    assert (api.received, answer.changes) == ([body, OPUS], "temperature, top_k")
    assert [each["idempotency-key"] == "first" for each in api.sent_headers] == [
        True,
        False,
    ]


def test_no_repair_raises_max_tokens(api, through):
    api.refusal = (
        lambda body: "thinking" in body
        and "`max_tokens` must be greater than `thinking.budget_tokens`."
    )
    body = BODY | {"model": "claude-haiku-4-5", "max_tokens": 500}
    for mode in "retry", "adapt":
        through(
            body | {"thinking": {"type": "enabled", "budget_tokens": 2000}},
            on_error=mode,
        )
        assert api.received[-1] == body


def test_a_clients_own_retry_does_not_send_the_refused_body_again(api, through):
    api.refusal = lambda body: "temperature" in body and NO_TEMPERATURE
    api.statuses = {2: 529}
    body = OPUS | {"temperature": 0.2}
    if through.kind != "sdk":
        through(
            body, (api.url, body, {"x-stainless-retry-count": "1"}), on_error="retry"
        )
    else:
        events = []
        client = api.client(Guard("retry", on_event=events.append)).with_options(
            max_retries=1
        )
        client.messages.create(**OPUS, extra_body={"temperature": 0.2})
        assert [each.action for each in events] == ["retried"]
    assert ["temperature" in each for each in api.received] == [True, False, False]


def test_with_the_sdk_the_apis_400_is_a_request_rejected(api):
    api.refusal = lambda body: NO_TEMPERATURE
    with pytest.raises(RequestRejected) as caught:
        api.client(Guard()).messages.create(**OPUS, extra_body={"temperature": 0.2})
    error = caught.value
    assert (error.request_id, error.report.errors[0].path) == ("req_1", "temperature")
    assert str(error).startswith(NO_TEMPERATURE)


def bedrock(api, **options):
    config = Config(retries={"mode": "standard", "total_max_attempts": 2})
    keys = {"aws_access_key_id": KEY, "aws_secret_access_key": KEY}
    client = boto3.client(
        "bedrock-runtime", "us-east-1", endpoint_url=api.url, config=config, **keys
    )
    body = {key: value for key, value in OPUS.items() if key != "model"}
    body |= {"temperature": 0.2, "anthropic_version": "bedrock-2023-05-31"}
    return guard(client, **options).invoke_model(
        modelId="us.anthropic.claude-opus-5-5", body=json.dumps(body)
    )


def test_with_boto3_a_repair_uses_up_no_attempt(api):
    api.refusal = lambda body: "temperature" in body and NO_TEMPERATURE
    api.statuses = {2: 503}
    answer = bedrock(api, on_error="retry")
    assert (
        answer["ResponseMetadata"]["HTTPHeaders"]["thinkspec-changes"] == "temperature"
    )
    assert json.load(answer["body"])["role"] == "assistant" and len(api.received) == 3
    with pytest.raises(
        Exception, match=r"(?s)ValidationException.*deprecated.*Fix: Remove"
    ):
        bedrock(api)


def test_the_default_transport_honours_the_environments_proxy(api, monkeypatch):
    for name in "no_proxy", "NO_PROXY", "HTTP_PROXY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", api.url)
    httpx.Client(transport=GuardTransport()).post(
        "http://127.0.0.1:1/v1/messages", json=OPUS
    )
    assert api.received == [OPUS]


def test_the_proxys_log_holds_no_credential_of_an_mcp_server(api, tmp_path):
    server = {
        "type": "url",
        "name": "a",
        "url": "https://a.test/secret",
        "authorization_token": "secret",
        "headers": {"Authorization": "secret", "X-Own": "secret"},
    }
    with running_proxy(api.url, "--log", tmp_path / "log") as proxy:
        httpx.post(f"{proxy.url}/v1/messages", json=OPUS | {"mcp_servers": [server]})
    text = (tmp_path / "log").read_text()
    assert "a.test" in text and "secret" not in text and "secret" in str(api.received)


def test_our_plugin_leaves_anothers_fixture_alone(tmp_path):
    test = "import pytest, types\n@pytest.fixture\ndef fake_claude(): return types.SimpleNamespace(strict=True)\ndef test(fake_claude): assert fake_claude\n"
    (tmp_path / "test_own.py").write_text(test)
    assert "1 passed" in output_of(
        sys.executable, "-m", "pytest", "test_own.py", cwd=tmp_path
    )
