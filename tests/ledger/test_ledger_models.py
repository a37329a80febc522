"""Conversations that move between models, platforms and accounts."""

import pytest

from ..support.conversations import Chat, lost, rules_of, text, thought


def hop(origin, target):
    return {"type": "fallback", "from": {"model": origin}, "to": {"model": target}}


def test_there_and_back():
    chat = Chat("claude-fable-5-1").answer()
    chat.body["model"] = "claude-opus-5"
    report = chat.check()
    assert (report.verdict, lost(report)) == ("accepted", [(1, "model")])
    assert "cannot read the thinking of Claude Fable 5.1" in report.warnings[0].message
    chat.answer().body["model"] = "claude-fable-5-1"
    assert chat.answer().check().findings == []


@pytest.mark.parametrize(
    "platform, dropped, rules",
    [
        ("claude_api", [], []),
        ("vertex", [], []),
        ("foundry", [(1, "model")], ["thinking-lost-in-model-switch"]),
        ("claude_aws", [], ["thinking-readability-not-documented"]),
    ],
)
def test_a_pair_that_holds_on_some_platforms(platform, dropped, rules):
    chat = Chat("claude-sonnet-5-5").answer(platform=platform)
    chat.body["model"] = "claude-opus-5-5"
    report = chat.check(platform=platform)
    assert (lost(report), rules_of(report)) == (dropped, rules)


def test_a_block_that_cannot_be_read_leaves_no_gap():
    chat = Chat("claude-opus-5-5").answer()
    chat.body["model"] = "claude-fable-5-1"
    chat.answer().body["model"] = "claude-opus-5-5"
    assert chat.answer().dropped() == [(3, "model")]
    chat.blocks(3).pop(0)
    assert chat.check().findings == []


def test_a_block_of_a_model_without_the_check_is_not_checked():
    chat = Chat("claude-opus-5").answer()
    chat.body["model"] = "claude-opus-5-5"
    chat.answer().body["system"] = "Other."
    assert chat.dropped() == [(3, "prefix")]


@pytest.mark.parametrize(
    "model, account, dropped",
    [
        ("claude-sonnet-5-5", "first", []),
        ("claude-sonnet-5-5", None, []),
        ("claude-sonnet-5-5", "second", [(1, "organization")]),
        ("claude-opus-4-8", "second", []),
    ],
)
def test_account_bound_blocks(model, account, dropped):
    assert Chat(model).answer(account="first").dropped(account=account) == dropped


def test_the_apis_word_on_what_it_dropped_outranks_the_prediction():
    chat = Chat().answer().answer()
    entry = {
        "type": "thinking_dropped",
        "path": "messages.3.content.0",
        "reason": "other",
    }
    chat.answer(response={"input_transformations": [entry]}).blocks(3).pop(0)
    assert chat.check().findings == []


def test_the_response_names_the_writer():
    chat = Chat("claude-opus-5").answer(response={"model": "claude-fable-5-1"})
    assert chat.dropped() == [(1, "model")]


def test_each_side_of_a_fallback_has_its_writer():
    content = [
        thought(),
        text("A"),
        hop("claude-fable-5-1", "claude-opus-5-5"),
        thought(),
        text("B"),
    ]
    chat = Chat().answer(*content, response={"model": "claude-opus-5-5"})
    chat.body["model"] = "claude-opus-5-5"
    assert [each["path"] for each in chat.check().transformations] == [
        "messages.1.content.0"
    ]
    del chat.blocks(1)[:2]
    assert chat.check().findings == []


def test_a_paused_turn_that_a_fallback_ends_is_not_altered():
    def search(name):
        call = {
            "type": "server_tool_use",
            "id": name,
            "name": "web_search",
            "input": {},
        }
        return call, {
            "type": "web_search_tool_result",
            "tool_use_id": name,
            "content": [],
        }

    chat = Chat().answer(
        thought(), *search("srvtoolu_1"), thought(), *search("srvtoolu_2")
    )
    chat.messages.pop()
    chat.answer(hop("claude-fable-5-1", "claude-opus-5"), text("Done."))
    assert chat.check().findings == []


def test_a_fallback_block_that_is_left_out_only_warns():
    chat = (
        Chat()
        .answer(text("A"), hop("claude-fable-5-1", "claude-opus-5"), text("B"))
        .answer()
    )
    chat.blocks(1).pop(1)
    assert (chat.check().verdict, rules_of(chat.check())) == (
        "accepted",
        ["fallback-block-missing"],
    )
