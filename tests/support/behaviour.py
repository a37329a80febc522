"""What every integration does. A subclass gives `connect`, a fixture for its real client."""

import json
import sqlite3
import time

import pytest

from thinkspec.ledger import Ledger, SqliteStore
from thinkspec.wire.streams import response_message

from .conversations import SEARCH

BODY = {
    "model": "claude-opus-5-5",
    "max_tokens": 64,
    "system": "Be brief.",
    "tools": [SEARCH],
    "messages": [{"role": "user", "content": "Héllo"}],
}
# No client mends this by itself.
DOOMED = BODY | {"max_tokens": 999_999}


# As the API has been recorded to say them.
TOO_MANY = "max_tokens: 999999 > 77000, which is the maximum allowed number of output tokens for claude-opus-9"
BOUND = "Invalid `signature` in `thinking` block. The block is bound to a different conversation."


def has_thinking(body):
    return '"signature"' in json.dumps(body["messages"])


class Refused(Exception):
    """The client raised what it raises for a 400 of the API."""


def content_of(saved):
    return response_message(saved)["content"]


def continued(body, content):
    result = {"type": "tool_result", "tool_use_id": content[-1]["id"], "content": "A."}
    turns = [
        {"role": "assistant", "content": content},
        {"role": "user", "content": [result]},
    ]
    return body | {"messages": body["messages"] + turns}


class Behaviour:
    """`connect(**options)` returns `send(body, stream)`, which returns the content."""

    def test_a_doomed_request_gets_the_clients_own_400(self, api, connect):
        with pytest.raises(Refused, match="max-tokens-too-large"):
            connect(on_error="raise")(DOOMED, False)
        assert api.received == []

    def test_by_default_it_is_sent_unchanged(self, api, connect):
        connect()(DOOMED, False)
        assert api.received[0]["max_tokens"] == 999_999

    @pytest.mark.parametrize("stream", [False, True])
    def test_adapt_repairs_it(self, api, connect, stream):
        connect(on_error="adapt")(DOOMED, stream)
        assert api.received[0]["max_tokens"] == 128_000

    def test_a_fine_request_goes_out_byte_for_byte(self, api, connect):
        connect(on_error="adapt")(BODY, False)
        connect(unguarded=True)(BODY, False)
        assert api.raw[0] == api.raw[1]

    def test_an_unknown_model_is_let_through(self, api, connect):
        connect(on_error="raise")(DOOMED | {"model": "claude-example-9"}, False)
        assert len(api.received) == 1

    @pytest.mark.parametrize("stream", [False, True])
    @pytest.mark.parametrize("gzipped", [False, True])
    def test_an_edited_history_is_caught(self, api, connect, stream, gzipped):
        api.gzips, send = gzipped, connect(on_error="raise")
        second = continued(BODY, send(BODY, stream))
        send(second, stream)
        with pytest.raises(Refused, match=f"{BOUND}(.|\n)*prefix-system-changed"):
            send(second | {"system": "Be long."}, stream)

    def test_drop_thinking_loses_only_what_the_edit_invalidated(self, api, connect):
        send = connect(on_error="adapt", drop_thinking=True)
        edited = continued(BODY, send(BODY, False)) | {"system": "Be long."}
        later = send(edited, False)
        send(continued(edited, later), False)
        first, second = (api.received[2]["messages"][i]["content"] for i in (1, 3))
        assert [block["type"] for block in first] == ["text", "tool_use"]
        assert second[0]["signature"] == later[0]["signature"]

    @pytest.mark.parametrize("stream, gzipped", [(False, True), (True, False)])
    def test_retry_repairs_by_the_apis_words_and_remembers(
        self, api, connect, stream, gzipped
    ):
        api.gzips, send = gzipped, connect(on_error="retry")
        api.refusal = lambda body: body["max_tokens"] > 77_000 and TOO_MANY
        for _ in range(2):
            send(DOOMED | {"model": "claude-opus-9"}, stream)
        assert [each["max_tokens"] for each in api.received] == [
            999_999,
            77_000,
            77_000,
        ]

    def test_retry_passes_on_what_it_cannot_repair(self, api, connect):
        api.refusal = lambda body: "Your credit balance is too low."
        with pytest.raises(Refused, match="credit balance"):
            connect(on_error="retry")(DOOMED, False)
        assert [each["max_tokens"] for each in api.received] == [999_999]

    def test_retry_recovers_from_an_edit(self, api, connect):
        send = connect(on_error="retry", drop_thinking=True)
        edited = continued(BODY, send(BODY, False)) | {"system": "Be long."}
        api.refusal = (
            lambda body: has_thinking(body) and f"messages.1.content.0: {BOUND}"
        )
        send(edited, False)
        assert list(map(has_thinking, api.received)) == [False, True, False]

    def test_a_held_store_does_not_hold_the_call(self, connect, tmp_path):
        send = connect(on_error="raise", store=tmp_path / "ledger.db")
        send(BODY, False)
        holder = sqlite3.connect(tmp_path / "ledger.db", isolation_level=None)
        holder.execute("BEGIN EXCLUSIVE")
        started = time.monotonic()
        send(BODY, False)
        with pytest.raises(Refused):
            send(DOOMED, False)
        # Far above the bound, and far below SQLite's own wait.
        assert time.monotonic() - started < 10
        holder.close()


def in_process(options):
    """Turn the options of a test into those of a guard; None if there is to be none."""
    if options.pop("unguarded", False):
        return None
    if store := options.pop("store", None):
        options["ledger"] = Ledger(SqliteStore(store))
    return options


def as_json(value):
    return json.loads(json.dumps(value, default=lambda each: each.to_dict()))
