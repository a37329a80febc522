"""What a ledger keeps, where, and for how long; and what holds for any conversation."""

import copy
import dbm.dumb
import json
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thinkspec.ledger import Ledger, SqliteStore

from ..support.conversations import Chat, redacted, rules_of, text, thought, tool_call
from ..support.files import output_of
from ..support.requests import MODELS, damaged, json_values, request

BLOCKS = {
    "t": thought,
    "s": lambda: thought("Words."),
    "r": redacted,
    "x": lambda: text("Same."),
    "c": tool_call,
}


@given(
    st.sampled_from(MODELS),
    st.lists(st.text("tsrxc", min_size=1, max_size=5), max_size=8),
)
def test_an_append_only_conversation_never_loses_a_block(model, responses):
    chat = Chat(model)
    for kinds in responses:
        report = chat.answer(*(BLOCKS[kind]() for kind in kinds)).check()
        assert (report.verdict, report.transformations) == ("accepted", [])
        assert not [
            rule
            for rule in rules_of(report)
            if rule.startswith(("prefix", "thinking-altered", "thinking-unseen"))
        ]


@given(json_values, json_values)
def test_any_json_values_can_be_recorded_and_checked(first, second):
    ledger = Ledger()
    for body in first, request(messages=first, system=second, tools=second):
        for response in second, {"content": [thought(), first], "model": second}:
            ledger.record(body, response)
        json.dumps(ledger.check(body).to_dict())


def test_damaged_conversations_get_a_report_and_are_not_changed():
    source, verdicts = random.Random(5), set()
    hop = {
        "type": "fallback",
        "from": {"model": "claude-opus-5"},
        "to": {"model": "claude-fable-5-1"},
    }
    for _ in range(300):
        chat = Chat().answer().answer(thought(), redacted(), tool_call()).compact(2)
        chat.answer(thought(), hop, thought(), text("A")).answer()
        for _ in range(5):
            body = damaged(source, chat.body, 0.03)
            before = copy.deepcopy(body)
            verdicts.add(chat.ledger.check(body, betas=None).verdict)
            chat.ledger.record(
                body, damaged(source, {"content": [hop, thought(), tool_call()]}, 0.1)
            )
            assert body == before
    assert verdicts >= {"accepted", "rejected"}


def test_branches_need_no_ids():
    trunk = Chat().answer()
    branch = Chat(ledger=trunk.ledger)
    branch.messages[:] = copy.deepcopy(trunk.messages)
    for _ in range(2):
        assert trunk.answer().check().findings == branch.answer().check().findings == []
    trunk.messages[5:] = branch.messages[5:]
    assert trunk.dropped() == [(5, "prefix")]


def test_the_store_holds_no_prompt_text_and_check_writes_nothing():
    store = {}
    chat = Chat(ledger=Ledger(store)).answer(
        thought("Private."), tool_call(), account="Acme"
    )
    chat.answer().compact(2)
    stored = json.dumps(store)
    for words in (
        "Private",
        "Monday",
        "brief",
        "Finds",
        "long page",
        "Answer",
        "So far",
        "signature-",
        "Acme",
    ):
        assert words not in stored
    chat.check()
    assert json.dumps(store) == stored


def test_two_processes_share_a_store_on_disk(tmp_path):
    path = tmp_path / "ledger.db"
    chat = Chat(ledger=Ledger(SqliteStore(path))).answer()
    content = [thought(), text("From the other process.")]
    worker = """if True:
        import json, sys
        from thinkspec.ledger import Ledger, SqliteStore
        ledger, (body, content) = Ledger(SqliteStore(sys.argv[1])), json.load(sys.stdin)
        print(*(each.rule for each in ledger.check(body | {"system": "Other."}).findings))
        ledger.record(body, {"content": content})
    """
    found = output_of(
        sys.executable, "-c", worker, path, stdin=json.dumps([chat.body, content])
    )
    assert found.split() == ["prefix-system-changed"]
    chat.messages += [
        {"role": "assistant", "content": content},
        {"role": "user", "content": "On."},
    ]
    assert chat.check().findings == []


def test_a_store_that_gives_back_bytes(tmp_path):
    with dbm.dumb.open(tmp_path / "ledger") as store:
        chat = Chat(ledger=Ledger(store)).answer()
    with dbm.dumb.open(tmp_path / "ledger") as store:
        chat.ledger, chat.body["system"] = Ledger(store), "Other."
        assert rules_of(chat.check()) == ["prefix-system-changed"]


@pytest.mark.parametrize(
    "damage", [lambda old: "", lambda old: "9" + old, lambda old: old[:30]]
)
def test_an_entry_that_cannot_be_read_counts_as_never_seen(damage):
    chat = Chat().answer()
    store = chat.ledger.store
    store.update({key: damage(value) for key, value in store.items()})
    assert rules_of(chat.check()) == ["thinking-unseen"]


def test_the_least_recently_used_blocks_go():
    ledger = Ledger(max_blocks=10)
    active, idle = Chat(ledger=ledger).answer(), Chat(ledger=ledger).answer()
    for _ in range(50):
        Chat(ledger=ledger).answer()
        assert active.check().findings == []
    assert len(ledger.store) == 10
    assert rules_of(idle.check()) == ["thinking-unseen"]


def test_threads_share_a_ledger_that_is_forgetting():
    ledger, interval = Ledger(max_blocks=20), sys.getswitchinterval()

    def converse(_):
        chat = Chat(ledger=ledger)
        return {chat.answer().check().verdict for _ in range(20)}

    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(converse, range(24))) == [{"accepted"}] * 24
    finally:
        sys.setswitchinterval(interval)
    assert sum(key.startswith("thinkspec:block:") for key in ledger.store) == 20
    assert len(ledger.store) <= 40
