"""The spec in the form of LiteLLM's model map. It has no prices, and no undocumented fact."""

from typing import Any

from ..spec.resolved.catalog import Catalog

# For each platform, LiteLLM's name for it and the prefix of its keys.
_PROVIDERS = {
    "claude_api": ("anthropic", ""),
    "bedrock": ("bedrock_converse", ""),
    "vertex": ("vertex_ai-anthropic_models", "vertex_ai/"),
    "foundry": ("azure_ai", "azure_ai/"),
}


def litellm_map(catalog: Catalog) -> dict[str, dict[str, Any]]:
    entries = {}
    for model in catalog.models.values():
        facts = {
            key: value for key, value in _facts(model).items() if value is not None
        }
        for platform, (provider, prefix) in _PROVIDERS.items():
            names = list(model.ids.get(platform, ()))
            if names and (usual := catalog.platforms[platform].usual_profile):
                regions = model.bedrock_profiles or (usual,)
                names += [f"{region}.{name}" for region in regions for name in names]
            for name in names:
                entries[prefix + name] = {"litellm_provider": provider, **facts}
    return entries


def _facts(model: Any) -> dict[str, Any]:
    types, levels = model.thinking_types, model.effort_levels
    facts = {
        "mode": "chat",
        "max_input_tokens": model.context_window,
        "max_output_tokens": model.max_output_tokens,
        "max_tokens": model.max_output_tokens,
        "supports_assistant_prefill": model.prefill,
        "supports_forced_tool_use": model.forced_tools,
        "supports_sampling_params": model.sampling and model.sampling != "fixed",
        "supports_response_schema": getattr(model, "structured_outputs", None),
        "supports_mid_conversation_system": model.system_messages,
        "thinking_on_by_default": model.thinks_by_default,
        "deprecation_date": model.retires_on,
    }
    if types is not None:
        facts["supports_reasoning"] = "adaptive" in types or "enabled" in types
        facts["supports_adaptive_thinking"] = "adaptive" in types
        facts["thinking_always_on"] = "disabled" in model.rejected_thinking_types
        # LiteLLM asks this only of adaptive models, whose budgets it would otherwise rewrite.
        facts["supports_legacy_thinking"] = "adaptive" in types and "enabled" in types
        facts["supports_between_tools_thinking"] = "between_tools" in types
    if levels is not None:
        facts["supports_output_config"] = bool(levels)
        for level in ("xhigh", "max"):
            facts[f"supports_{level}_reasoning_effort"] = level in levels
    return facts
