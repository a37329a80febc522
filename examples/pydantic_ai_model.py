"""A pydantic-ai model behind the guard. In a `FallbackModel`, a refusal moves on to the next."""

from anthropic import AsyncAnthropic
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.providers.anthropic import AnthropicProvider

from thinkspec.sdk import Guard

provider = AnthropicProvider(
    anthropic_client=AsyncAnthropic(middleware=[Guard("raise")])
)
model = AnthropicModel("claude-opus-5-5", provider=provider)
