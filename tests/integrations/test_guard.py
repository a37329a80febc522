"""The guard in the real SDK, against a loopback server."""

import asyncio
import logging

import anthropic
import httpx2
import pytest

from thinkspec.ledger import Ledger
from thinkspec.sdk import Guard, RequestRejected

from ..support.conversations import SEARCH
from ..support.loopback import CLIENTS, KEY
from ..support.requests import request

ADAPTIVE, OFF = {"type": "adaptive"}, {"type": "disabled"}


def plain(messages, body):
    return messages.create(**body)


def streamed(messages, body):
    with messages.stream(**body) as stream:
        return stream.get_final_message()


def raw(messages, body):
    return messages.with_raw_response.create(**body).parse()


def lazy(messages, body):
    with messages.with_streaming_response.create(**body) as response:
        return response.parse()


async def send_async(client, body, streams):
    if not streams:
        return await client.messages.create(**body)
    async with client.messages.stream(**body) as stream:
        return await stream.get_final_message()


def continued(body, answer, content=None):
    result = {
        "type": "tool_result",
        "tool_use_id": answer.content[-1].id,
        "content": "Found.",
    }
    turns = [
        {
            "role": "assistant",
            "content": answer.content if content is None else content,
        },
        {"role": "user", "content": [result]},
    ]
    return body | {"messages": body["messages"] + turns}


def assert_guards_a_tool_loop(api, caplog, send):
    first = request(tools=[SEARCH])
    second = continued(first, send(first))
    third = continued(second, send(second))
    with pytest.raises(
        RequestRejected, match=r"(?s)system changed.*legacy_account.*Fix: "
    ):
        send(third | {"system": "New."})
    assert len(api.received) == 2
    assert all(
        "[model-spelling]" in each or "refused a" in each for each in caplog.messages
    )


def test_a_plain_client_is_judged_for_its_host():
    def answer(request):
        return httpx2.Response(200, json={"content": []})

    guard = Guard("raise")
    mantle, plain = (
        anthropic.Anthropic(
            base_url=f"https://{host}",
            api_key=host,
            middleware=[guard],
            http_client=httpx2.Client(transport=httpx2.MockTransport(answer)),
        )
        for host in ("bedrock-mantle.invalid", "gateway.invalid")
    )
    search = request(tools=[{"type": "web_search_20250305", "name": "web_search"}])
    plain.messages.create(**search)
    with pytest.raises(RequestRejected, match="tool-type-not-on-platform"):
        mantle.messages.create(**search)


@pytest.mark.parametrize("send", [plain, streamed, raw, lazy])
@pytest.mark.parametrize("beta", [False, True])
def test_each_way_to_call(api, caplog, send, beta):
    client = api.client(Guard("raise"))
    messages = client.beta.messages if beta else client.messages
    assert_guards_a_tool_loop(api, caplog, lambda body: send(messages, body))


@pytest.mark.parametrize("send", [plain, streamed])
@pytest.mark.parametrize("kind", CLIENTS)
def test_each_client(api, caplog, kind, send):
    client = api.client(Guard("raise"), kind=kind)
    assert_guards_a_tool_loop(api, caplog, lambda body: send(client.messages, body))


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize("kind", CLIENTS)
def test_each_async_client(api, caplog, kind, streams):
    client = api.client(Guard("raise"), kind=f"Async{kind}")
    with asyncio.Runner() as loop:
        assert_guards_a_tool_loop(
            api, caplog, lambda body: loop.run(send_async(client, body, streams))
        )
        loop.run(client.close())


@pytest.mark.parametrize(
    "kind, platform",
    [
        ("AnthropicBedrock", "Amazon Bedrock"),
        ("AnthropicVertex", "Google Cloud Vertex AI"),
        ("AnthropicFoundry", "Microsoft Foundry"),
    ],
)
def test_the_platform_is_read_from_the_request(api, caplog, kind, platform):
    api.client(Guard("raise"), kind=kind).messages.create(
        **request("claude-opus-5-5[1m]")
    )
    assert f"not an id on {platform}" in caplog.text


@pytest.mark.parametrize("kind", ["Anthropic", "AnthropicBedrock", "AnthropicVertex"])
def test_betas_are_read_from_the_request(api, kind):
    messages = api.client(Guard("raise"), kind=kind).beta.messages
    body = request(thinking=ADAPTIVE | {"display": "updates"})
    messages.create(**body, betas=["thinking-display-updates-2026-08-18"])
    with pytest.raises(RequestRejected, match="needs-beta"):
        messages.create(**body)


def test_the_api_version_is_read_from_the_request(api):
    messages, body = api.client(Guard("raise")).messages, request(
        "claude-haiku-4-5", extra_body={"top_k": 5}
    )
    messages.create(**body, extra_headers={"anthropic-version": "2023-06-01"})
    with pytest.raises(anthropic.AnthropicError, match="sampling-removed"):
        messages.create(**body)


def test_token_counting(api):
    body = {"model": "claude-opus-5-5", "messages": request()["messages"]}
    messages = api.client(Guard("raise")).messages
    assert messages.count_tokens(**body).input_tokens == 1
    with pytest.raises(RequestRejected, match="forced-tool-unsupported"):
        messages.count_tokens(**body, tool_choice={"type": "any"})


def test_batches(api, caplog):
    items = [
        {"custom_id": "fine", "params": request()},
        {"custom_id": "off", "params": request(thinking=OFF)},
    ]
    api.client(Guard("raise")).messages.batches.create(requests=items)
    assert "off: thinking.type: " in caplog.text
    api.client(Guard("adapt")).messages.batches.create(requests=items)
    _, sent = api.received
    assert [each["params"].get("thinking") for each in sent["requests"]] == [
        None,
        ADAPTIVE,
    ]


def test_warn_logs_and_sends_the_request_unchanged(api, caplog):
    api.client(Guard("warn")).messages.create(**request(thinking=OFF))
    assert api.received == [request(thinking=OFF)]
    assert "thinking-type-unsupported" in caplog.text


def test_adapt_repairs_and_logs_each_change(api, caplog):
    body = request("claude-sonnet-5-5", thinking=OFF, extra_body={"top_k": 5})
    messages = api.client(Guard("adapt")).messages
    messages.create(**body)
    assert api.received == [
        request("claude-sonnet-5-5", thinking={"type": "between_tools"})
    ]
    assert sorted(each.split(":")[0] for each in caplog.messages) == [
        "adapted thinking.type",
        "adapted top_k",
    ]
    with pytest.raises(RequestRejected, match="prefill"):
        messages.create(
            **body
            | {"messages": [*body["messages"], {"role": "assistant", "content": "A"}]}
        )


def test_rules_can_be_ignored(api):
    api.client(Guard("raise", ignore=["thinking-type-unsupported"])).messages.create(
        **request(thinking=OFF)
    )
    assert len(api.received) == 1
    with pytest.raises(ValueError, match="unknown rule"):
        Guard("raise", ignore=["thinking-type"])


def test_a_warning_does_not_flood_the_log(api, caplog):
    messages = api.client(Guard("raise")).messages
    for _ in range(20):
        messages.create(
            **request("claude-opus-5", tools=[SEARCH], tool_choice={"type": "any"})
        )
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("mode", ["raise", "warn", "adapt"])
def test_an_unknown_model_or_field_passes_unchanged(api, mode):
    messages = api.client(Guard(mode)).messages
    messages.create(
        **request("claude-example-9", thinking=OFF), extra_body={"top_k": 5}
    )
    messages.create(**request(), extra_body={"novelty": 1})
    assert api.received == [
        request("claude-example-9", thinking=OFF, top_k=5),
        request(novelty=1),
    ]


def test_a_stream_is_not_held_back_and_may_be_abandoned(api, caplog):
    client, body = api.client(Guard("raise")), request()
    api.may_finish.clear()
    with client.messages.stream(**body) as stream:
        ends = (each for each in stream if each.type == "content_block_stop")
        assert [next(ends).index for _ in range(4)] == [0, 1, 2, 3]
        assert not api.finished.is_set()
        answer = stream.current_message_snapshot
    with pytest.raises(RequestRejected, match="system changed"):
        client.messages.create(**continued(body, answer), system="New.")
    assert all(each.startswith("refused") for each in caplog.messages)


def test_a_history_that_grows_during_a_stream_is_recorded_as_it_was_sent(api):
    client, body = api.client(Guard("raise")), request()
    with client.messages.stream(**body) as stream:
        body["messages"].append({"role": "user", "content": "Typed meanwhile."})
        answer = stream.get_final_message()
    client.messages.create(**continued(request(), answer))
    assert len(api.received) == 2


@pytest.mark.parametrize("send", [plain, streamed])
def test_a_fault_of_our_own_breaks_no_call_and_logs_no_secret(api, caplog, send):
    class BrokenStore(dict):
        def get(self, *arguments):
            raise OSError("Private words.")

        __setitem__ = get

    caplog.set_level(logging.DEBUG, "thinkspec")
    messages = api.client(Guard("raise", ledger=Ledger(BrokenStore()))).messages
    body = request(system="Private words.")
    assert send(messages, continued(body, send(messages, body))).content
    assert "could not record" in caplog.text
    assert "Private" not in caplog.text and KEY not in caplog.text
    with pytest.raises(RequestRejected):
        send(messages, request(thinking=OFF))


class TestTheVendorsToolLoop:
    """The two-turn loop of the tool workflows page, with each mistake that it names."""

    FIRST = request("claude-opus-4-8", thinking=ADAPTIVE, tools=[SEARCH])

    @pytest.fixture
    def messages(self, api):
        return api.client(Guard("raise")).messages

    @pytest.fixture
    def answer(self, messages):
        return messages.create(**self.FIRST)

    def test_done_right(self, api, caplog, messages, answer):
        messages.create(**continued(self.FIRST, answer))
        assert (len(api.received), caplog.messages) == (2, [])

    def test_a_forced_tool_in_manual_mode(self, messages):
        manual = {"type": "enabled", "budget_tokens": 2000}
        with pytest.raises(RequestRejected, match="forced-tool-with-manual-thinking"):
            messages.create(
                **request(
                    "claude-haiku-4-5", thinking=manual, tool_choice={"type": "any"}
                )
            )

    def test_another_setting_inside_the_turn(self, caplog, messages, answer):
        messages.create(**continued(self.FIRST, answer) | {"thinking": OFF})
        assert "thinking-toggled-in-turn" in caplog.text

    def test_thinking_left_out(self, caplog, messages, answer):
        messages.create(**continued(self.FIRST, answer, answer.content[2:]))
        assert "thinking-stripped-from-tool-turn" in caplog.text

    def test_redacted_thinking_filtered(self, messages, answer):
        kept = [each for each in answer.content if each.type != "redacted_thinking"]
        with pytest.raises(RequestRejected, match="thinking-altered"):
            messages.create(**continued(self.FIRST, answer, kept))

    def test_the_message_rebuilt(self, caplog, messages, answer):
        rebuilt = answer.content[0].to_dict() | {"thinking": "In short: a plan."}
        messages.create(**continued(self.FIRST, answer, [rebuilt, *answer.content[1:]]))
        assert "was edited" in caplog.text
