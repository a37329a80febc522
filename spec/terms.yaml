# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Terms
# Conditions that several rules share.

thinking_on: mode in set.thinking_on
thinking_off: mode in set.thinking_off
asks_for_off: thinking.type in set.thinking_off
manual: thinking.type == "enabled"
forces_tool: tool_choice.type in set.forced_choices
strict_version: api_version == "2026-10-21"
# The current SDK sends that version, so a request that gives none may well go out with it.
may_be_strict_version: strict_version or (not documented(api_version) and endpoint != "converse")
partner_platform: platform in set.partner_platforms
whole_history: thread.type != "continue"
# The SDK's types say that either token lets a request end with an assistant message.
continues_turn: given(resumption.token) or given(fallback_credit_token)
interleaving_beta: beta("interleaved-thinking-2025-05-14")
batch_ceiling_applies: >-
  endpoint == "batches" and model.has_batch_ceiling
  and beta("output-300k-2026-03-24")
long_output_applies: >-
  documented(model.long_output_tokens) and beta("output-128k-2025-02-19")
strict_schema: tool.strict or within(json_format)
earlier_schema_rules: model.schema_rules == "earlier"
json_output: given(output_config.format) or is_object(output_format)
unscaled_image: image.transformations.oversized_image == "error" or given(tool_result.toolset_name)
callable_from_code: any_matches(item.allowed_callers, "code_execution.*")
# From 2026 on, a web tool runs inside code unless it is limited to direct calls.
filters_in_code: not given(item.allowed_callers) or callable_from_code
message_effort_beta: >-
  beta(set.message_effort_betas)
  or (platform == "bedrock" and beta(set.bedrock_message_effort_betas))
# Only boto3 is known to refuse a member that Converse lacks.
only_converse_members: not documented(unfit_key(item, set.converse_members))
no_pdf: given(item.format) and item.format != "pdf"
lacks_compact_edit: >-
  not given(context_management.edits) or count_of(context_management.edits, "compact_20260112") == 0
# Where only the platform lacks a feature, a rule about the platform speaks.
model_lacks_calls_from_code: >-
  not model.programmatic_calls and (not overall.programmatic_calls or platform.programmatic_calls)
needs_fast_mode_beta: >-
  model.fast_mode in set.fast_modes_with_beta
  or (model.fast_mode == "rejected" and overall.fast_mode in set.fast_modes_with_beta)
