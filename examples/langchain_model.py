"""A LangChain chat model behind the guard. ChatAnthropic has no argument for a client."""

from langchain_anthropic import ChatAnthropic

from thinkspec.sdk import Guard

guard = Guard()
model = ChatAnthropic(model="claude-opus-5-5")
model._client = model._client.with_options(middleware=[guard])
model._async_client = model._async_client.with_options(middleware=[guard])
