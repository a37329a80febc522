"""The recipes under examples/."""

import asyncio
import runpy

import anthropic
import pytest
from pydantic_ai import Agent
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.fallback import FallbackModel

from ..support.conversations import text, thought
from ..support.files import ROOT
from ..support.loopback import KEY


@pytest.fixture
def recipe(api, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    api.content = lambda: [thought("A plan."), text("Done.")]
    return lambda name: runpy.run_path(str(ROOT / "examples" / name))


def test_pydantic_ai_falls_back_after_a_refusal(api, recipe):
    made = recipe("pydantic_ai_model.py")
    other = AnthropicModel("claude-opus-4-6", provider=made["provider"])
    settings = {"anthropic_thinking": {"type": "disabled"}}
    Agent(FallbackModel(made["model"], other), model_settings=settings).run_sync(
        "Hello"
    )
    assert [each["model"] for each in api.received] == ["claude-opus-4-6"]


def test_langchain_is_refused_an_edited_history(api, recipe):
    model = recipe("langchain_model.py")["model"]
    history = [("user", "Hello")]
    history += [asyncio.run(model.ainvoke(history)), ("user", "Go on.")]
    model.invoke(history)
    with pytest.raises(anthropic.BadRequestError, match="prefix-system-changed"):
        model.invoke([("system", "New."), *history])
