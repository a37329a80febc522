"""The ledger does what each row of the published table of edits says."""

import pytest

from ..support.conversations import SEARCH, Chat, rules_of, text, thought, tool_call
from ..support.specs import bundled_project
from ..support.vendor_tables import markdown_tables

EDITS = bundled_project().catalog.edits
REMINDER = {"role": "system", "content": "Be kind.", "clear_at": "next_user_message"}
IMAGE = {
    "type": "image",
    "source": {"type": "url", "url": "https://example.com/a.png?k=1"},
}


def conversation(model="claude-fable-5-1", **context):
    """Thinking opens messages 1, 4 and 7; 3 and 6 are system messages."""
    chat = Chat(model)
    chat.blocks(0).append(IMAGE | {"source": dict(IMAGE["source"])})
    chat.answer(**context).messages.append(dict(REMINDER))
    chat.answer(thought(), tool_call(), **context)
    chat.messages.append(
        {"role": "system", "content": [], "output_config": {"effort": "low"}}
    )
    return chat.answer(**context)


def put_back(chat):
    removed = [chat.blocks(index).pop(0) for index in (1, 4, 7)]
    chat.answer().blocks(7).insert(0, removed[-1])


def let_the_server_edit(chat):
    chat.body["context_management"] = {"edits": [{"type": "clear_tool_uses_20250919"}]}
    chat.answer(
        response={"context_management": {"applied_edits": [{"cleared_tool_uses": 1}]}}
    )


CHANGES = {
    "append": lambda c: c.answer(),
    "deferred-tool": lambda c: c.body["tools"].append(
        SEARCH | {"name": "b", "defer_loading": True}
    ),
    "thinking-trimmed": lambda c: [c.blocks(index).pop(0) for index in (1, 7)],
    "parameters": lambda c: c.body.update(max_tokens=9, metadata={"user_id": "a"}),
    "cache-marks": lambda c: c.blocks(2)[0].update(cache_control={"type": "ephemeral"}),
    "url-rotated": lambda c: c.blocks(0)[1]["source"].update(
        url="https://example.com/a.png?k=2"
    ),
    "server-edits": let_the_server_edit,
    "cleared-message-kept": lambda c: c.answer().answer(),
    "message-changed": lambda c: c.blocks(1)[1].update(text="Other."),
    "context-changed": lambda c: c.blocks(0)[0].update(text="Today is Tuesday."),
    "tool-content-changed": lambda c: c.blocks(5)[0].update(content="Short."),
    "reminder-changed": lambda c: c.blocks(2).append(text("Remember.")),
    "system-changed": lambda c: c.body.update(system="Be long."),
    "tools-changed": lambda c: c.body["tools"][0].update(description="New."),
    "thinking-gap": lambda c: c.blocks(4).pop(0),
    "thinking-restored": put_back,
    # The request is the same, so no ledger can see this one.
    "bytes-changed": lambda c: None,
    "cleared-message-changed": lambda c: c.messages[3].update(content="Be brief."),
    "same-meaning": lambda c: c.body.update(
        system=[text(" Be brief.") | {"citations": None}]
    ),
    "message-effort": lambda c: c.messages[6]["output_config"].update(effort="high"),
    "other-model": lambda c: c.body.update(model="claude-opus-5-5"),
}


@pytest.mark.parametrize("name", EDITS)
def test_a_row(name):
    row = EDITS[name]
    if name == "other-account":
        report = conversation("claude-fable-5-2", account="a").check(account="b")
    else:
        CHANGES[name](chat := conversation())
        report = chat.check()
    found = [
        each for each in rules_of(report) if each.startswith(("prefix-", "thinking-"))
    ]
    assert found == ([row.rule] if row.rule else [])
    assert bool(report.errors) == (row.thinking == "invalid" and row.rule is not None)
    assert bool(report.transformations) == (row.thinking == "dropped")


def test_the_rows_are_the_vendors(shared):
    page = (shared / "vendor-docs" / "es" / "preserved-thinking.md").read_text("utf-8")
    (table,) = (
        each for each in markdown_tables(page) if each[0][0].startswith("Cambio entre")
    )
    ours = [
        each
        for each in EDITS.values()
        if each.source.startswith("preserved-thinking-es")
    ]
    assert [row[1].startswith("Válidos") for row in table[1:]] == [
        each.thinking == "valid" for each in ours
    ]


def test_the_table_of_blocks_is_the_vendors(run, shared):
    page = max((shared / "vendor-docs" / "en").glob("thinking.*")).read_text("utf-8")
    (theirs,) = (each for each in markdown_tables(page) if each[0][0] == "display")
    ours = {row[0]: row[1:] for row in markdown_tables(run("tables", "blocks").out)[0]}
    for name, *cells in theirs[1:]:
        meant = [
            "empty text" if each.startswith("Empty") else "a summary" for each in cells
        ]
        assert ours[name.split('"')[1]] == meant


@pytest.mark.parametrize(
    "model, rule",
    [("claude-opus-5-5", "after-edit"), ("claude-opus-5", "from-tool-turn")],
)
def test_stripped_thinking_is_asked_back_only_if_it_would_be_taken(model, rule):
    chat = Chat("claude-opus-5-5").answer(thought(), tool_call())
    chat.blocks(1).pop(0)
    chat.body |= {"system": "Be long.", "model": model}
    assert rules_of(chat.check()) == [f"thinking-stripped-{rule}"]
