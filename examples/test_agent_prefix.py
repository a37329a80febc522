"""A test that fails when an agent edits its own prefix. It needs no API key.

Run `pytest examples/test_agent_prefix.py`. With CLOCK_IN_SYSTEM=1 the agent makes the
classic mistake, and the test fails.
"""

import os
from typing import Any

from anthropic import Anthropic

from thinkspec.testing import FakeApi


def run_agent(questions: list[str]) -> str:
    """Put your own loop here."""
    client = Anthropic()
    messages: list[Any] = []
    for minute, question in enumerate(questions):
        system, clock = "You are a gardener.", f" It is 09:{minute:02}."
        if os.environ.get("CLOCK_IN_SYSTEM"):
            system += clock
        else:
            question += clock
        messages.append({"role": "user", "content": question})
        answer = client.messages.create(
            model="claude-opus-5-5", max_tokens=4096, system=system, messages=messages
        )
        messages.append({"role": "assistant", "content": answer.content})
    return "".join(block.text for block in answer.content if block.type == "text")


def test_the_agent_keeps_its_thinking(fake_claude: FakeApi) -> None:
    fake_claude.reply("Water it.")
    fake_claude.reply("Prune it.")
    assert run_agent(["My fern droops.", "And my rose?"]) == "Prune it."
