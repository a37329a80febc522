"""Each row of the vendor's table of what counts as an edit."""

import pytest

from ..support.conversations import (
    SEARCH,
    Chat,
    behaving,
    lost,
    rules_of,
    text,
    thought,
    tool_call,
)

MARKER = {"type": "ephemeral"}
OTHER_TOOL = {"name": "other", "input_schema": {"type": "object"}}


@pytest.fixture
def chat():
    """Thinking opens messages 1, 3 and 5; message 3 calls a tool."""
    return (
        Chat(tools=[SEARCH, OTHER_TOOL])
        .answer()
        .answer(thought(), tool_call())
        .answer()
    )


def strip(*indexes):
    return lambda chat: [chat.blocks(index).pop(0) for index in indexes]


HARMLESS = {
    "append": lambda c: c.messages.append({"role": "system", "content": "Be kind."}),
    "an unnamed deferred tool": lambda c: c.body["tools"].append(
        {**SEARCH, "name": "later", "defer_loading": True}
    ),
    "a deferred toolset": lambda c: c.body.update(
        tools=[
            *c.body["tools"],
            {
                "type": "mcp_toolset",
                "mcp_server_name": "a",
                "default_config": {"defer_loading": True},
            },
        ],
        mcp_servers=[{"type": "url", "name": "a", "url": "https://example.com/mcp"}],
    ),
    "thinking removed from the start": strip(1),
    "thinking removed from the end": strip(5),
    "all thinking removed": strip(1, 3, 5),
    "other parameters": lambda c: c.body.update(
        max_tokens=9, tool_choice={"type": "none"}
    ),
    "a cache marker on a block": lambda c: c.blocks(4)[0].update(cache_control=MARKER),
    "a cache marker on a tool": lambda c: c.body["tools"][0].update(
        cache_control=MARKER
    ),
    "system as one block": lambda c: c.body.update(
        system=[text("Be brief.") | {"cache_control": MARKER}]
    ),
    "one block as a string": lambda c: c.messages[0].update(content="Today is Monday."),
    "a result as one block": lambda c: c.blocks(4)[0].update(
        content=[text("A long page.")]
    ),
    "tool order": lambda c: c.body["tools"].reverse(),
    "key order": lambda c: c.blocks(3).append(
        dict(reversed(c.blocks(3).pop().items()))
    ),
    "null fields and caller": lambda c: c.blocks(3)[1].update(
        toolset_name=None, caller={"type": "direct"}
    ),
    "outer whitespace": lambda c: c.blocks(0)[0].update(text=" Today is Monday.\n"),
    "a blank text": lambda c: c.blocks(0).append(text(" ")),
    "1.0 for 1": lambda c: c.blocks(3)[1].update(input={"page": 1.0}),
    "text in an omitted block": lambda c: c.blocks(5)[0].update(thinking="Made up."),
}
# The edit, the messages whose thinking it invalidates, the rule, and words of the finding.
EDITS = {
    "system": (
        lambda c: c.body.update(system="Be long."),
        [1, 3, 5],
        "system-changed",
        ["system"],
    ),
    "no system": (
        lambda c: c.body.pop("system"),
        [1, 3, 5],
        "system-changed",
        ['role "system"'],
    ),
    "a tool edited": (
        lambda c: c.body["tools"][0].update(description="New."),
        [1, 3, 5],
        "tools-changed",
        ["`search` was edited", "inline-tools-2026-09-15"],
    ),
    "a tool removed": (
        lambda c: c.body["tools"].pop(),
        [1, 3, 5],
        "tools-changed",
        ["`other` was removed"],
    ),
    "a tool renamed": (
        lambda c: c.body["tools"][1].update(name="new"),
        [1, 3, 5],
        "tools-changed",
        ["`new` was added"],
    ),
    "the opening context": (
        lambda c: c.blocks(0)[0].update(text="Today is Tuesday."),
        [1, 3, 5],
        "context-changed",
        ["messages.0.content.0"],
    ),
    "an answer": (
        lambda c: c.blocks(1)[1].update(text="Other."),
        [3, 5],
        "message-changed",
        ["messages.1.content.1"],
    ),
    "a tool result": (
        lambda c: c.blocks(4)[0].update(content="Short."),
        [5],
        "tool-content-changed",
        ["messages.4.content.0", "context-management-2025-06-27"],
    ),
    "a tool input": (
        lambda c: c.blocks(3)[1].update(input={"page": 1, "caller": None}),
        [5],
        "tool-content-changed",
        ["messages.3.content.1"],
    ),
    "a reminder added": (
        lambda c: c.blocks(2).append(text("Remember.")),
        [3, 5],
        "reminder-changed",
        ["messages.2.content.1", "mid-conversation-system-clear-at-2026-08-21"],
    ),
    "thinking removed from the middle": (
        strip(3),
        [5],
        "thinking-gap",
        ["clear_thinking"],
    ),
    "the opening turns cut": (
        lambda c: [c.messages.pop(0) for _ in range(2)],
        [1, 3],
        "history-cut",
        ["compact-2026-09-04"],
    ),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_not_an_edit(chat, name):
    HARMLESS[name](chat)
    report = chat.check()
    assert (report.verdict, report.findings, report.transformations) == (
        "accepted",
        [],
        [],
    )


@pytest.mark.parametrize("name", EDITS)
def test_an_edit(chat, name):
    edit, invalid, rule, words = EDITS[name]
    edit(chat)
    report = chat.check()
    (error,) = report.errors
    assert (error.rule, error.path) == (
        f"prefix-{rule}",
        f"messages.{invalid[0]}.content.0",
    )
    assert all(each in error.message + error.fix for each in words), error
    assert report.transformations == []
    assert chat.dropped() == [(index, "prefix") for index in invalid]


@pytest.mark.parametrize("turns", [1, 2])
def test_a_block_put_back_invalidates_those_made_without_it(turns):
    chat = Chat()
    for _ in range(turns):
        chat.answer()
    removed = chat.blocks(1).pop(0)
    chat.answer().answer()
    assert chat.dropped() == []
    chat.blocks(1).insert(0, removed)
    assert rules_of(chat.check()) == ["prefix-thinking-restored"]
    assert chat.dropped() == [(2 * turns + 1, "prefix"), (2 * turns + 3, "prefix")]


def test_a_reminder_that_is_taken_out_again():
    chat = Chat().answer()
    chat.blocks(2).append(text("Remember."))
    chat.answer().blocks(2).pop()
    assert "after messages.2.content.0 was removed" in chat.check().errors[0].message


def test_a_turn_scoped_message_must_stay_as_it_was():
    chat = Chat()
    reminder = {"role": "system", "content": "Hurry.", "clear_at": "next_user_message"}
    chat.messages.append(reminder)
    assert chat.answer().answer().dropped() == []
    reminder["content"] = "Wait."
    assert chat.dropped() == [(2, "prefix"), (4, "prefix")]
    chat.messages.remove(reminder)
    assert rules_of(chat.check()) == ["prefix-reminder-changed"]


def test_a_deferred_tool_counts_from_where_it_is_named():
    chat = Chat(tools=[SEARCH, OTHER_TOOL | {"defer_loading": True}]).answer()
    addition = {
        "type": "tool_addition",
        "tool": {"type": "tool_reference", "name": "other"},
    }
    chat.messages.append({"role": "system", "content": [addition]})
    chat.answer().body["tools"][1]["description"] = "New."
    assert chat.dropped() == [(4, "prefix")]
    assert "`other`" in chat.check().errors[0].message


@pytest.mark.parametrize(
    "source, key, rule, verdict",
    [
        (
            {"type": "url", "url": "https://example.com/a"},
            "url",
            "prefix-url-changed",
            "accepted",
        ),
        (
            {
                "type": "base64",
                "media_type": "image/png",
                "data": "iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB",
            },
            "data",
            "prefix-tool-content-changed",
            "rejected",
        ),
    ],
)
def test_a_changed_image(source, key, rule, verdict):
    chat = Chat()
    chat.blocks(0).append({"type": "image", "source": source})
    chat.answer()
    source[key] += "BBBB"
    assert (rules_of(chat.check()), chat.check().verdict) == ([rule], verdict)


@pytest.mark.parametrize(
    "model, behavior, context, outcome",
    [
        ("claude-fable-5-1", None, {}, "rejected"),
        ("claude-mythos-5-1", None, {}, "rejected"),
        ("claude-fable-5-1", None, {"endpoint": "count_tokens"}, "rejected"),
        ("claude-fable-5-1", None, {"endpoint": "batches"}, "thinking_dropped"),
        ("claude-fable-5-1", "error", {"endpoint": "batches"}, "rejected"),
        (
            "claude-fable-5-1",
            None,
            {"legacy_account": True},
            "thinking_mismatch_allowed",
        ),
        ("claude-fable-5-1", "error", {"legacy_account": True}, "rejected"),
        (
            "claude-fable-5-1",
            "drop_block",
            {"legacy_account": True},
            "thinking_dropped",
        ),
        ("claude-fable-5-2", None, {"legacy_account": True}, "rejected"),
        ("claude-opus-5", "error", {}, "accepted"),
    ],
)
def test_what_a_mismatch_leads_to(model, behavior, context, outcome):
    chat = Chat(model).answer()
    chat.body |= {"system": "Other."} | (
        {"thinking": behaving(behavior)} if behavior else {}
    )
    report = chat.check(**context).without("count-tokens-field")
    assert ([each["type"] for each in report.transformations] or [report.verdict]) == [
        outcome
    ]
    assert all("legacy_account" in each.message for each in report.errors)


def test_a_block_made_while_another_was_dropped_stays_valid():
    chat = Chat(thinking=behaving("drop_block")).answer()
    chat.body["system"] = "Other."
    assert lost(chat.answer().answer().check()) == [(1, "prefix")]


def test_dropping_a_block_that_an_older_account_let_through_breaks_the_next():
    chat = Chat().answer().answer()
    chat.blocks(2)[0]["text"] = "Other."
    chat.answer(legacy_account=True)
    allowed = chat.check(legacy_account=True).transformations
    assert [each["path"] for each in allowed] == ["messages.3.content.0"]
    assert chat.dropped() == [(3, "prefix"), (5, "prefix")]


def test_drop_block_is_not_offered_where_it_is_refused():
    chat = Chat("claude-sonnet-5-5").answer()
    chat.body |= {"system": "Other.", "thinking": {"type": "between_tools"}}
    assert "drop_block" not in chat.check().errors[0].message
