"""A store that is stuck, and one that is only busy."""

import asyncio
import threading
import time
from collections import UserDict

import httpx
import pytest

from thinkspec.guard.worker import Worker
from thinkspec.integrations.httpx import AsyncGuardTransport, GuardTransport
from thinkspec.ledger import Ledger, SqliteStore

from ..support.behaviour import BODY


class StuckStore(UserDict):
    def __init__(self):
        super().__init__()
        self.freed = threading.Event()

    def get(self, key):
        self.freed.wait(20)


@pytest.fixture
def stuck():
    store = StuckStore()
    yield store
    store.freed.set()


PAUSED = BODY | {"messages": [*BODY["messages"], {"role": "assistant", "content": "A"}]}


def test_what_may_be_a_paused_turn_passes_without_the_store(api, stuck):
    def status(store):
        client = httpx.Client(
            transport=GuardTransport(on_error="raise", ledger=Ledger(store))
        )
        return client.post(f"{api.url}/v1/messages", json=PAUSED).status_code

    assert (status({}), status(stuck)) == (400, 200)


def test_the_event_loop_runs_while_the_store_is_stuck(api, stuck):
    async def turns_before_sending():
        client = httpx.AsyncClient(
            transport=AsyncGuardTransport(on_error="raise", ledger=Ledger(stuck))
        )
        call = asyncio.create_task(client.post(f"{api.url}/v1/messages", json=PAUSED))
        turns = 0
        while not (api.received or call.done()):
            turns += 1
            await asyncio.sleep(0.005)
        await call
        return turns

    assert asyncio.run(turns_before_sending()) > 10


def test_a_long_queue_loses_no_job():
    worker, done = Worker(UserDict()), []
    worker.submit(lambda: time.sleep(0.05))
    jobs = [worker.submit(lambda: done.append(None)) for _ in range(3000)]
    jobs[-1].result(20)
    assert len(done) == 3000


def test_the_store_reads_many_keys_at_once(tmp_path):
    store = SqliteStore(tmp_path / "ledger.db")
    store["a"], store["é"] = '1\t{"b": "\\n"}', "2"
    assert store.get_many(["é", "gone", "a"]) == ["2", None, store["a"]]
