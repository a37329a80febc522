"""Builds conversations turn by turn, recording each response in a ledger."""

import copy
import itertools

from thinkspec.ledger import Ledger

SEARCH = {
    "name": "search",
    "description": "Finds a page.",
    "input_schema": {"type": "object"},
}
_numbers = itertools.count()


def text(words):
    return {"type": "text", "text": words}


def thought(words=""):
    return {
        "type": "thinking",
        "thinking": words,
        "signature": f"signature-{next(_numbers)}",
    }


def redacted():
    return {"type": "redacted_thinking", "data": f"data-{next(_numbers)}"}


def tool_call():
    call_id = f"toolu_{next(_numbers)}"
    return {"type": "tool_use", "id": call_id, "name": "search", "input": {"page": 1}}


def behaving(behavior):
    return {"type": "adaptive", "block_binding": {"prefix_mismatch_behavior": behavior}}


def rules_of(report):
    return [each.rule for each in report.findings]


def lost(report):
    """Return the message of each block that is dropped, with the reason's first word."""
    return [
        (int(each["path"].split(".")[1]), each["reason"].partition("_")[0])
        for each in report.transformations
        if each["type"] == "thinking_dropped"
    ]


class Chat:
    """`body` is always the next request: each answer is followed by a user's turn."""

    def __init__(self, model="claude-fable-5-1", ledger=None, **fields):
        self.ledger = ledger or Ledger()
        self.messages = [{"role": "user", "content": [text("Today is Monday.")]}]
        self.body = {"model": model, "max_tokens": 4096, "messages": self.messages}
        self.body |= copy.deepcopy({"system": "Be brief.", "tools": [SEARCH]} | fields)

    def answer(self, *content, response=None, **context):
        content = list(content) or [thought(), text(f"Answer {next(_numbers)}.")]
        self.ledger.record(
            self.body, {"content": content, **(response or {})}, **context
        )
        results = [
            {
                "type": "tool_result",
                "tool_use_id": block["id"],
                "content": "A long page.",
            }
            for block in content
            if block["type"] == "tool_use"
        ]
        self.messages.append({"role": "assistant", "content": content})
        self.messages.append(
            {
                "role": "user",
                "content": results or [text(f"Question {next(_numbers)}?")],
            }
        )
        return self

    def blocks(self, index):
        return self.messages[index]["content"]

    def check(self, betas=None, **context):
        return self.ledger.check(self.body, betas=betas, **context)

    def dropped(self, **context):
        """What the request loses under drop_block."""
        body = self.body | {"thinking": behaving("drop_block")}
        report = self.ledger.check(body, betas=None, **context)
        assert report.verdict == "accepted", report.errors
        return lost(report)

    def compact(self, summarized, record=True, **fields):
        """Replace the first messages by an on-demand compaction."""
        block = {
            "type": "compaction",
            "content": "So far.",
            "signature": f"compaction-{next(_numbers)}",
        }
        request = self.body | {
            "messages": self.messages[:summarized],
            "compaction": {"type": "summarize"},
        }
        if record:
            self.ledger.record(request | fields, {"content": [block]})
        self.messages[:summarized] = [{"role": "assistant", "content": [block]}]
        return self
