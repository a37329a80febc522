"""`RedisStore`, on a real server."""

import shutil
import signal
import socket
import subprocess
import time

import httpx
import pytest
import redis

from thinkspec.integrations.httpx import GuardTransport
from thinkspec.ledger import Ledger, RedisStore

from ..conftest import needed
from ..support.behaviour import BODY, DOOMED, continued
from ..support.conversations import Chat, rules_of
from ..support.proxy import RAISE, running_proxy


@pytest.fixture
def server():
    program = needed(shutil.which("redis-server"), "redis-server is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert any("Ready to accept" in line for line in process.stdout)
        process.url = f"redis://127.0.0.1:{port}/0"
        yield process
        process.kill()


def test_two_proxies_catch_each_others_edits(api, server):
    flags = ["--store", server.url, "--ttl", 600]
    with (
        running_proxy(api.url, *RAISE, *flags) as one,
        running_proxy(api.url, *RAISE, *flags) as two,
    ):
        content = httpx.post(
            f"{one.url}/v1/messages", json=BODY, trust_env=False
        ).json()["content"]
        edited = continued(BODY, content) | {"system": "Be long."}
        answer = httpx.post(f"{two.url}/v1/messages", json=edited, trust_env=False)
    assert "prefix-system-changed" in answer.text


def test_every_entry_expires_and_no_other_key_is_touched(server):
    other = redis.Redis.from_url(server.url)
    other.set("theirs", "kept")
    Chat(ledger=Ledger(store := RedisStore(server.url, ttl=600))).answer().answer()
    assert store and all(0 < other.ttl(key) <= 600 for key in store)
    store.clear()
    assert other.keys() == [b"theirs"]


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_check_takes_as_many_round_trips_however_long_the_history(server, is_edited):
    def round_trips(turns):
        chat = Chat(ledger=Ledger(RedisStore(server.url)))
        for _ in range(turns):
            chat.answer()
        if is_edited:
            chat.blocks(2)[0]["text"] = "Another question?"
        before = reads()
        assert rules_of(chat.check()) == ["prefix-message-changed"] * is_edited
        return reads() - before

    def reads():
        counts = redis.Redis.from_url(server.url).info("commandstats")
        return sum(
            counts.get(f"cmdstat_{name}", {"calls": 0})["calls"]
            for name in ("mget", "eval")
        )

    assert round_trips(3) == round_trips(60) <= 1 + is_edited


@pytest.mark.parametrize("fate", [signal.SIGSTOP, signal.SIGKILL])
def test_a_slow_or_dead_server_stops_no_call(api, server, fate):
    events = []
    transport = GuardTransport(
        on_error="raise", ledger=Ledger(RedisStore(server.url)), on_event=events.append
    )
    client = httpx.Client(transport=transport, base_url=api.url)
    second = continued(BODY, client.post("/v1/messages", json=BODY).json()["content"])
    server.send_signal(fate)
    time.sleep(0.05)
    assert client.post("/v1/messages", json=second).status_code == 200
    assert client.post("/v1/messages", json=DOOMED).status_code == 400
    assert events[0].action == "unchecked"
