"""The recipes under examples/."""

import asyncio
import runpy

import anthropic
import pytest
from pydantic_ai import Agent
from pydantic_ai.capabilities import NativeTool
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.native_tools import WebSearchTool
from pydantic_ai.providers.anthropic import AnthropicProvider

from thinkspec.sdk import Guard
from thinkspec.testing import FakeApi
from thinkspec_rules import list_models, validate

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


@pytest.mark.parametrize("has_fallback", [False, True])
def test_pydantic_ai_recovers_from_an_edit_with_the_guard_as_without(has_fallback):
    def models_that_answered(*middleware):
        with FakeApi(strict=False) as api:
            client = anthropic.AsyncAnthropic(
                base_url=api.url, api_key=KEY, middleware=middleware
            )
            provider = AnthropicProvider(anthropic_client=client)
            first, other = (
                AnthropicModel(name, provider=provider)
                for name in ("claude-opus-5-5", "claude-opus-4-6")
            )
            agent, history = (
                Agent(FallbackModel(first, other) if has_fallback else first),
                [],
            )
            for day in "Monday", "Tuesday", "Friday":
                history = agent.run_sync(
                    "Hello", instructions=f"It is {day}.", message_history=history
                ).all_messages()
            return [each.model_name for each in history[1::2]]

    assert (
        models_that_answered()
        == models_that_answered(Guard())
        == ["claude-opus-5-5"] * 3
    )


@pytest.mark.parametrize("thinking", [False, True, "low", "xhigh"])
@pytest.mark.parametrize(
    "name", [*(each.id for each in list_models("claude_api")), "claude-opus-9"]
)
def test_pydantic_ai_with_a_profile_from_the_rules(name, thinking):
    profile = runpy.run_path(str(ROOT / "examples" / "pydantic_ai_profile.py"))[
        "profile"
    ]
    is_new = name == "claude-opus-9"
    with FakeApi(strict=not is_new) as fake:
        client = anthropic.AsyncAnthropic(base_url=fake.url, api_key=KEY, timeout=60)
        provider = AnthropicProvider(anthropic_client=client)
        model = AnthropicModel(name, provider=provider, profile=profile(name))
        agent = Agent(
            model,
            capabilities=[NativeTool(WebSearchTool())],
            model_settings={"thinking": thinking},
        )
        agent.tool_plain(name="today")(lambda: "Monday")
        fake.call_tool("today")
        assert agent.run_sync("What day is it?").output == "OK."
    assert len(fake.requests) == 2
    for body in fake.requests:
        assert any("web_search" in each.get("type", "") for each in body["tools"])
        # A new model's request must suit the newest model that the rules have.
        judged_as = list_models()[0].id if is_new else name
        assert validate(body, model=judged_as, betas=None).verdict == "accepted"
