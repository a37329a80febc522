"""The spec in the form of LiteLLM's model map. It has no prices, and no undocumented fact."""

from typing import Any

from ...spec.resolved.catalog import Catalog

# For each platform, what its entries say of the provider, and the prefix of their keys. On
# Bedrock the provider's name chooses between Converse and invoke, so LiteLLM keeps its own.
_PROVIDERS: dict[str, tuple[dict[str, str], str]] = {
    "claude_api": ({"litellm_provider": "anthropic"}, ""),
    "bedrock": ({}, ""),
    "vertex": ({"litellm_provider": "vertex_ai-anthropic_models"}, "vertex_ai/"),
    "foundry": ({"litellm_provider": "azure_ai"}, "azure_ai/"),
}


def litellm_map(catalog: Catalog) -> dict[str, dict[str, Any]]:
    entries = {}
    for model_id, model in catalog.models.items():
        for platform, (provider, prefix) in _PROVIDERS.items():
            if not (names := list(model.ids.get(platform, ()))):
                continue
            facts = provider | _facts(
                catalog.model_on(model_id, platform), catalog.thinking_on
            )
            if usual := catalog.platforms[platform].usual_profile:
                regions = model.bedrock_profiles or (usual,)
                names += [f"{region}.{name}" for region in regions for name in names]
            for name in names:
                entries[prefix + name] = {
                    k: v for k, v in facts.items() if v is not None
                }
    return entries


def _facts(model: Any, thinking_on: tuple[str, ...]) -> dict[str, Any]:
    types, levels = model.thinking_types, model.effort_levels
    facts = {
        "mode": "chat",
        "deprecation_date": model.retires_on,
        "max_input_tokens": model.context_window,
        "max_output_tokens": model.max_output_tokens,
        "max_tokens": model.max_output_tokens,
        "supports_assistant_prefill": model.prefill,
        "supports_forced_tool_use": model.forced_tools,
        "supports_sampling_params": model.sampling and model.sampling != "fixed",
        "supports_response_schema": getattr(model, "structured_outputs", None),
        "supports_mid_conversation_system": model.system_messages,
        "thinking_on_by_default": model.thinks_by_default,
    }
    if types is not None:
        facts["supports_reasoning"] = any(each in thinking_on for each in types)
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
