"""pydantic-ai's Anthropic profile, built from the rules with no model's name."""

from typing import Any

from pydantic_ai.native_tools import (
    CodeExecutionTool,
    MCPServerTool,
    MemoryTool,
    WebFetchTool,
    WebSearchTool,
)
from pydantic_ai.profiles.anthropic import AnthropicModelProfile

from thinkspec_rules import capabilities


def profile(model: str) -> AnthropicModelProfile:
    """Give the result to `AnthropicModel(model, profile=...)`."""
    facts = capabilities(model, "claude_api", assume=True)
    types, levels = facts.thinking_types or (), facts.effort_levels or ()
    tools: dict[Any, bool | None] = {
        WebSearchTool: facts.supports("web_search"),
        WebFetchTool: facts.supports("web_fetch"),
        CodeExecutionTool: facts.supports("code_execution"),
        MemoryTool: facts.supports("memory"),
        MCPServerTool: facts.supports("mcp_toolset"),
    }
    return AnthropicModelProfile(
        supports_thinking=bool(types),
        thinking_always_enabled=not facts.supports("thinking_off"),
        thinking_enabled_by_default=bool(facts.thinks_by_default),
        supports_forced_tool_choice=bool(facts.supports("forced_tools")),
        supports_json_schema_output=bool(facts.supports("structured_outputs")),
        supported_native_tools=frozenset(tool for tool in tools if tools[tool]),
        anthropic_supports_adaptive_thinking=bool(facts.supports("adaptive_thinking")),
        anthropic_disallows_budget_thinking=not facts.supports("thinking_budget"),
        anthropic_disables_thinking_with_between_tools="between_tools" in types,
        anthropic_disallows_top_effort_when_thinking_disabled=bool(facts.effort_caps),
        anthropic_supports_effort=bool(levels),
        anthropic_supports_xhigh_effort="xhigh" in levels,
        anthropic_supports_max_effort="max" in levels,
        anthropic_disallows_sampling_settings=not facts.supports("temperature"),
        anthropic_disallows_temperature_with_top_p=not facts.temperature_with_top_p,
        anthropic_supports_fast_speed=bool(facts.supports("fast_mode")),
        anthropic_supports_dynamic_filtering=bool(facts.programmatic_calls),
        anthropic_supports_task_budgets=bool(facts.task_budgets),
        anthropic_binds_thinking_blocks=bool(facts.prefix_check),
        anthropic_max_output_tokens=facts.max_output_tokens,
        anthropic_max_strict_tools=facts.max_strict_tools or 0,
        anthropic_max_strict_optional_parameters=facts.max_optional_parameters,
        anthropic_max_strict_union_parameters=facts.max_union_parameters,
    )
