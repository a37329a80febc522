"""What is stored or done grows no faster than the input."""

import random
import sys

import pytest

from thinkspec.adapt import adapt
from thinkspec.ledger import Ledger
from thinkspec.ledger.lists import Lists

from ..support.conversations import text, thought
from ..support.requests import request


def stored(turns, kind):
    ledger, body = Ledger({}), request("claude-fable-5-1", messages=[])
    for turn in range(turns):
        image = {
            "type": "image",
            "source": {"type": "url", "url": f"https://example.com/{turn}"},
        }
        body["messages"].append(
            {"role": "user", "content": [image if kind == "url" else text("A.")]}
        )
        body["system"] = f"Turn {turn}" if kind == "system" else "The same"
        if kind == "tools":
            schema = {"input_schema": {"type": "object"}}
            body["tools"] = [{"name": f"t{n}"} | schema for n in range(turn)]
            body["system"] = [text(f"Block {n}") for n in range(turn)]
        if kind in ("first message", "oldest cut"):
            body["messages"][-1]["content"] = [text(f"Question {turn}")]
        if kind == "first message":
            body["messages"][0]["content"] = [text(f"It is now {turn} o'clock.")]
        if kind == "oldest cut" and turn % 2:
            del body["messages"][:2]
        content = [thought(), text("B.")]
        ledger.record(body, {"content": content})
        body["messages"].append({"role": "assistant", "content": content})
    return sum(len(key) + len(value) for key, value in ledger.store.items())


@pytest.mark.parametrize("kind", ["system", "url", "tools"])
def test_the_store(kind):
    assert stored(300, kind) < 13 * stored(30, kind)


@pytest.mark.parametrize("kind", ["first message", "oldest cut"])
def test_an_early_edit_on_each_turn_costs_only_a_path_of_chunks(kind):
    assert stored(300, kind) < 20 * stored(30, kind)


@pytest.mark.parametrize("kinds", [1, 2, 1000])
def test_a_stored_list_reads_back(kinds):
    entries, source = Ledger({})._entries, random.Random(0)
    for length in (*range(40), 300, 3000):
        items = [f"{source.randrange(kinds):08x}" for _ in range(length)]
        assert Lists(entries).get(Lists(entries).put(items)) == items


def calls_to_adapt(keys):
    body = request(
        thinking={"type": "adaptive"} | {f"stray_{n}": 1 for n in range(keys)}
    )
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        assert adapt(body).report.verdict == "accepted"
    finally:
        sys.setprofile(None)
    return len(calls)


def test_adapt_on_stray_keys():
    calls_to_adapt(1)
    assert calls_to_adapt(500) < 12 * calls_to_adapt(50)
