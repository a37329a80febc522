"""A LangChain chat model behind the guard."""

from anthropic import Anthropic, AsyncAnthropic
from langchain_anthropic import ChatAnthropic

from thinkspec.sdk import Guard

guard = Guard(on_error="raise")
# Without a timeout of its own, the SDK refuses LangChain's large default max_tokens.
model = ChatAnthropic(
    model="claude-opus-5-5",
    client=Anthropic(middleware=[guard], timeout=600),
    async_client=AsyncAnthropic(middleware=[guard], timeout=600),
)
