"""Thinking that is altered inside a turn, and changes that succeed at a cost."""

import pytest

from ..support.conversations import Chat, redacted, rules_of, text, thought, tool_call

# Applied to thinking, redacted thinking, text, thinking and a tool call.
ALTERATIONS = {
    "redacted thinking filtered": lambda blocks: blocks.pop(1),
    "swapped": lambda blocks: blocks.insert(0, blocks.pop(1)),
    "hoisted": lambda blocks: blocks.insert(2, blocks.pop(3)),
}


@pytest.fixture
def chat():
    """On a model without the prefix check, so that only the turn itself is judged."""
    chat = Chat("claude-opus-4-8", thinking={"type": "adaptive"})
    return chat.answer(thought("Words."), redacted(), text("A"), thought(), tool_call())


@pytest.mark.parametrize("name", ALTERATIONS)
def test_an_error_in_the_latest_turn_and_a_warning_in_an_earlier_one(chat, name):
    ALTERATIONS[name](chat.blocks(1))
    assert (chat.check().verdict, rules_of(chat.check())) == (
        "rejected",
        ["thinking-altered"],
    )
    chat.answer()
    assert (chat.check().verdict, rules_of(chat.check())) == (
        "accepted",
        ["thinking-altered-earlier"],
    )


@pytest.mark.parametrize("words", ["Other words.", ""])
def test_edited_text_only_warns(chat, words):
    chat.blocks(1)[0]["thinking"] = words
    assert rules_of(chat.check()) == ["thinking-altered-earlier"]


def test_a_whole_run_may_go_from_the_end(chat):
    chat.blocks(1).pop(3)
    assert chat.check().errors == []


@pytest.mark.parametrize(
    "order, rule",
    [((1, 0, 2), "thinking-altered-earlier"), ((0, 0, 1, 2), "thinking-repeated")],
)
def test_a_lone_block_that_is_moved_or_repeated(order, rule):
    chat = Chat("claude-opus-5").answer(thought(), text("A"), tool_call())
    chat.blocks(1)[:] = [chat.blocks(1)[at] for at in order]
    assert rules_of(chat.check()) == [rule]


def test_two_responses_joined_in_one_message_are_not_altered():
    chat = Chat().answer(thought(), text("Same."))
    chat.messages.pop()
    chat.answer(thought(), text("Same."))
    chat.blocks(1).extend(chat.messages.pop(2)["content"])
    assert chat.check().findings == []


def test_thinking_stripped_from_a_tool_turn(chat):
    chat.blocks(1)[:] = [chat.blocks(1)[2], chat.blocks(1)[4]]
    assert rules_of(chat.check()) == ["thinking-stripped-from-tool-turn"]


def test_a_tool_turn_that_came_without_thinking():
    assert Chat().answer(tool_call()).check().findings == []


def test_thinking_toggled_inside_a_turn(chat):
    del chat.body["thinking"]
    assert chat.check().verdict == "accepted"
    assert "thinking-toggled-in-turn" in rules_of(chat.check())


@pytest.mark.parametrize(
    "effort, rules", [("high", []), ("low", ["prompt-cache-restarted"])]
)
def test_only_a_real_change_of_effort_restarts_the_cache(effort, rules):
    chat = Chat().answer()
    chat.body["output_config"] = {"effort": effort}
    assert rules_of(chat.check()) == []
    chat.body["cache_control"] = {"type": "ephemeral"}
    assert rules_of(chat.check()) == rules


def test_a_signature_that_was_cut_short(chat):
    chat.blocks(1)[0]["signature"] = "signa"
    assert (chat.check().verdict, rules_of(chat.check())) == (
        "accepted",
        ["thinking-unseen"],
    )


def test_a_continued_thread_has_no_history_to_check(chat):
    thread = {"type": "continue", "previous_message_id": "msg_1"}
    chat.body |= {"thread": thread, "messages": chat.messages[2:]}
    del chat.body["system"], chat.body["tools"]
    assert rules_of(chat.check()) == ["thread-history-unchecked"]
