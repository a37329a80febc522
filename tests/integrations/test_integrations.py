"""One set of behaviours, through each real client, against a loopback server."""

import asyncio
import json
import pickle
from contextlib import ExitStack

import anthropic
import boto3
import httpx
import httpx2
import pytest
from botocore.config import Config

from thinkspec.integrations.botocore import guard
from thinkspec.integrations.httpx import AsyncGuardTransport, GuardTransport
from thinkspec.sdk import Guard, RequestRejected
from thinkspec.wire.streams import response_message

from ..support.behaviour import (
    BODY,
    DOOMED,
    Behaviour,
    Refused,
    as_json,
    content_of,
    continued,
    in_process,
)
from ..support.loopback import KEY
from ..support.proxy import running_proxy


def sender(client):
    # With a timeout, the SDK does not itself refuse a large max_tokens.
    client = client.with_options(timeout=30)

    def send(body, stream):
        try:
            if not stream:
                return as_json(client.messages.create(**body).content)
            with client.messages.stream(**body) as events:
                return as_json(events.get_final_message().content)
        except anthropic.BadRequestError as error:
            raise Refused(str(error)) from None

    return send


def answer_of(response):
    if response.status_code == 400:
        raise Refused(response.json()["error"]["message"])
    return content_of(response.content)


class TestSdk(Behaviour):
    @pytest.fixture
    def connect(self, api):
        def connect(**options):
            options = in_process(options)
            return sender(api.client(*[] if options is None else [Guard(**options)]))

        return connect

    def test_a_refusal_is_the_sdks_400_and_can_be_pickled(self, api):
        with pytest.raises(RequestRejected) as caught:
            api.client(Guard("raise")).messages.create(**DOOMED, timeout=30)
        error = pickle.loads(pickle.dumps(caught.value))
        assert (error.status_code, error.report) == (400, caught.value.report)
        assert isinstance(error, ValueError)

    def test_a_subclass_keeps_its_platform(self, api, caplog):
        class Ours(anthropic.AnthropicBedrock):
            pass

        client = Ours(
            base_url=api.url, api_key=KEY, aws_region="us-east-1", middleware=[Guard()]
        )
        client.messages.create(**BODY | {"model": "claude-opus-5-5[1m]"})
        assert "not an id on Amazon Bedrock" in caplog.text

    def test_batch_results_are_recorded_as_they_are_read(self, api):
        client = api.client(Guard("raise"))
        batch = client.messages.batches.create(
            requests=[{"custom_id": "a", "params": BODY}]
        )
        (line,) = client.messages.batches.results(batch.id)
        second = continued(BODY, as_json(line.result.message.content))
        with pytest.raises(RequestRejected, match="prefix-system-changed"):
            client.messages.create(**second | {"system": "Be long."})


class TestTransport(Behaviour):
    @pytest.fixture(params=[httpx, httpx2], ids=["httpx", "httpx2"])
    def connect(self, api, request):
        def connect(**options):
            options = in_process(options)
            transport = None if options is None else GuardTransport(**options)
            client = request.param.Client(transport=transport, trust_env=False)
            return lambda body, stream: answer_of(
                client.post(f"{api.url}/v1/messages", json=body | {"stream": stream})
            )

        return connect

    def test_a_signed_request_is_never_changed(self, api):
        client = httpx.Client(transport=GuardTransport(on_error="adapt"))
        signed = {"authorization": "AWS4-HMAC-SHA256 Credential=DUMMY/x"}
        response = client.post(f"{api.url}/v1/messages", json=DOOMED, headers=signed)
        assert (response.status_code, api.received) == (400, [])

    def test_a_refusal_can_be_timed(self, api):
        client = httpx.Client(transport=GuardTransport(on_error="raise"))
        response = client.post(f"{api.url}/v1/messages", json=DOOMED)
        assert (response.status_code, response.elapsed.days) == (400, 0)

    def test_a_stream_is_not_held_back(self, api):
        api.may_finish.clear()
        client = httpx.Client(transport=GuardTransport())
        with client.stream(
            "POST", f"{api.url}/v1/messages", json=BODY | {"stream": True}
        ) as response:
            assert "message_start" in next(response.iter_lines())
            assert not api.finished.is_set()


class TestAsyncTransport(Behaviour):
    @pytest.fixture(params=[httpx, httpx2], ids=["httpx", "httpx2"])
    def connect(self, api, request):
        def connect(**options):
            options = in_process(options)
            transport = None if options is None else AsyncGuardTransport(**options)
            client = request.param.AsyncClient(transport=transport, trust_env=False)
            return lambda body, stream: answer_of(
                loop.run(
                    client.post(
                        f"{api.url}/v1/messages", json=body | {"stream": stream}
                    )
                )
            )

        with asyncio.Runner() as loop:
            yield connect


def bedrock(api, options):
    client = boto3.client(
        "bedrock-runtime",
        region_name="us-east-1",
        endpoint_url=api.url,
        aws_access_key_id="dummy",
        aws_secret_access_key="dummy",
        config=Config(proxies={}),
    )
    return client if options is None else guard(client, **options)


class TestBotocore(Behaviour):
    @pytest.fixture
    def connect(self, api):
        def connect(**options):
            client = bedrock(api, in_process(options))

            def send(body, stream):
                api.gzips = False
                body = body | {"anthropic_version": "bedrock-2023-05-31"}
                call = {
                    "modelId": f"us.anthropic.{body.pop('model')}",
                    "body": json.dumps(body),
                }
                try:
                    if stream:
                        return content_of(
                            list(
                                client.invoke_model_with_response_stream(**call)["body"]
                            )
                        )
                    return content_of(client.invoke_model(**call)["body"].read())
                except client.exceptions.ValidationException as error:
                    raise Refused(str(error)) from None

            return send

        return connect

    def test_the_body_keeps_its_methods(self, api):
        call = {"modelId": "us.anthropic.claude-opus-5-5", "body": json.dumps(BODY)}
        body = bedrock(api, {}).invoke_model(**call)["body"]
        body.set_socket_timeout(3)
        assert (body.read(2), body.tell() > 0) == (b'{"', True)

    @pytest.mark.parametrize("operation", ["converse", "converse_stream"])
    def test_converse(self, api, operation):
        client = bedrock(api, {"on_error": "raise"})
        user = {"role": "user", "content": [{"text": "Hello"}]}
        call = {"modelId": "us.anthropic.claude-opus-5-5", "messages": [user]}
        with pytest.raises(
            client.exceptions.ValidationException, match=r"inferenceConfig\.temperature"
        ):
            getattr(client, operation)(**call, inferenceConfig={"temperature": 0.5})
        answer = getattr(client, operation)(**call)
        if "stream" in answer:
            answer = response_message(list(answer["stream"]))
        call["messages"] += [answer["output"]["message"], user]
        client.converse(**call)
        with pytest.raises(
            client.exceptions.ValidationException, match="prefix-system-changed"
        ):
            client.converse(**call, system=[{"text": "New."}])


class TestProxy(Behaviour):
    @pytest.fixture
    def connect(self, api):
        def connect(unguarded=False, **options):
            flags = []
            for name, value in options.items():
                flags += [f"--{name.replace('_', '-')}", value][
                    : 1 if value is True else 2
                ]
            url = (
                api.url
                if unguarded
                else stack.enter_context(running_proxy(api.url, *flags)).url
            )
            return sender(api.client().with_options(base_url=url))

        with ExitStack() as stack:
            yield connect
