"""A guard among many threads, and across a fork."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from thinkspec.integrations.httpx import GuardTransport
from thinkspec.ledger import Ledger, SqliteStore

from ..support.behaviour import BODY, continued
from ..support.conversations import text, thought, tool_call
from ..support.responses import message


def answer(request):
    return httpx.Response(
        200, json=message([thought(), text("A."), tool_call()], BODY["model"])
    )


def client_with(ledger, transport=None):
    transport = transport or GuardTransport(
        httpx.MockTransport(answer), on_error="raise", ledger=ledger
    )
    return httpx.Client(transport=transport, base_url="http://127.0.0.1")


def is_edit_caught(client):
    content = client.post("/v1/messages", json=BODY).json()["content"]
    edited = continued(BODY, content) | {"system": "Be long."}
    return client.post("/v1/messages", json=edited).status_code == 400


def test_64_threads_on_a_healthy_file_miss_no_edit(tmp_path):
    client = client_with(Ledger(SqliteStore(tmp_path / "ledger.db")))
    with ThreadPoolExecutor(64) as pool:
        assert all(pool.map(is_edit_caught, [client] * 320))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_child_forked_during_a_call_is_guarded(tmp_path, in_a_file):
    store = SqliteStore(tmp_path / "ledger.db") if in_a_file else None
    guard = GuardTransport(
        httpx.MockTransport(answer),
        on_error="raise",
        ledger=Ledger(store, max_blocks=1000),
    )
    # A client's cookie jar has a lock of its own, so the two threads share only the guard.
    client, other_client = client_with(None, guard), client_with(None, guard)
    stop = threading.Event()
    assert is_edit_caught(client)

    def keep_calling():
        while not stop.is_set():
            is_edit_caught(other_client)

    (other := threading.Thread(target=keep_calling)).start()
    try:
        for _ in range(8):
            if not (child := os.fork()):
                signal.alarm(20)
                try:
                    os._exit(0 if is_edit_caught(client) else 1)
                finally:
                    os._exit(2)
            assert os.waitpid(child, 0)[1] == 0
    finally:
        stop.set()
        other.join()
