"""A test that fails when an agent edits its own prefix. It needs no API key.

Run `pytest examples/test_agent_prefix.py`. With CLOCK_IN_SYSTEM=1 the agent makes the
classic mistake, and the test fails.
"""

import os
from collections.abc import Callable
from typing import Any
from uuid import uuid4

from thinkspec.ledger import Ledger

Send = Callable[[dict[str, Any]], dict[str, Any]]


def run_agent(send: Send, questions: list[str]) -> None:
    """Put your own loop here."""
    messages: list[dict[str, Any]] = []
    for minute, question in enumerate(questions):
        system, clock = "You are a gardener.", f" It is 09:{minute:02}."
        if os.environ.get("CLOCK_IN_SYSTEM"):
            system += clock
        else:
            question += clock
        messages.append({"role": "user", "content": question})
        response = send(
            {
                "model": "claude-opus-5-5",
                "max_tokens": 4096,
                "system": system,
                "messages": messages,
            }
        )
        messages.append({"role": "assistant", "content": response["content"]})


def test_the_agent_keeps_its_thinking() -> None:
    ledger = Ledger()

    def send(request: dict[str, Any]) -> dict[str, Any]:
        report = ledger.check(request)
        report.raise_for_errors()
        assert not report.transformations
        thinking = {"type": "thinking", "thinking": "", "signature": uuid4().hex}
        response = {"content": [thinking, {"type": "text", "text": "Water it."}]}
        ledger.record(request, response)
        return response

    run_agent(send, ["My fern droops.", "And my rose?", "And the lawn?"])
