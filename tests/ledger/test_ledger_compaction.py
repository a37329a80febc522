"""Which thinking outlasts each kind of compaction."""

import pytest

from ..support.conversations import Chat, rules_of, text, thought


@pytest.fixture
def chat():
    return Chat().answer().answer().answer()


def test_the_prefix_starts_at_a_server_side_compaction(chat):
    chat.answer({"type": "compaction", "content": "So far."}, thought(), text("On."))
    chat.blocks(0)[0]["text"] = "Other."
    assert chat.check().findings == []
    del chat.messages[:7]
    assert chat.answer().check().findings == []
    chat.blocks(0)[0]["content"] = "Another summary."
    assert chat.dropped() == [(0, "prefix"), (2, "prefix")]


def test_a_failed_compaction_changes_nothing(chat):
    chat.answer({"type": "compaction", "content": None}, thought(), text("On."))
    chat.blocks(6)[0]["text"] = "Other."
    assert chat.dropped() == [(7, "prefix")]


def test_a_summary_made_by_the_client_loses_the_kept_tail(chat):
    chat.messages[:3] = [{"role": "user", "content": "A summary."}]
    assert rules_of(chat.check()) == ["prefix-history-cut"]
    assert chat.dropped() == [(1, "prefix"), (3, "prefix")]


def test_kept_thinking_outlasts_on_demand_compactions(chat):
    assert chat.compact(2).check().findings == []
    assert chat.answer().compact(3).answer().check().findings == []


BREACHES = {
    "on a model without the check": lambda c: c.compact(2, model="claude-opus-5"),
    "with another system": lambda c: c.compact(2, system="Summarize."),
    "system changed after": lambda c: c.compact(2).body.update(system="Other."),
    "a kept turn edited": lambda c: c.compact(2).blocks(1)[0].update(text="Other."),
    "the summary edited": lambda c: c.compact(2).blocks(0)[0].update(content="Other."),
    "a message before the kept turns": lambda c: c.compact(2).messages.insert(
        1, {"role": "user", "content": "Extra."}
    ),
}


@pytest.mark.parametrize("name", BREACHES)
def test_a_breach_loses_the_kept_thinking(chat, name):
    BREACHES[name](chat)
    assert chat.check().verdict == "rejected"
    assert [reason for _, reason in chat.dropped()] == ["prefix", "prefix"]


def test_kept_turns_must_follow_the_summarized_ones_directly(chat):
    del chat.compact(2).messages[1:3]
    assert chat.dropped() == [(2, "prefix")]


def test_a_compaction_that_the_ledger_missed_only_warns(chat):
    report = chat.compact(2, record=False).check()
    assert (report.verdict, rules_of(report)) == (
        "accepted",
        ["prefix-compaction-unseen"],
    )
