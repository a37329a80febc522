# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Api
# The parts of the Messages API that are the same for every model.

thinking_types:
  adaptive: {source: sdk@2026-12, thinks: true}
  enabled: {source: sdk@2026-12, thinks: true}
  between_tools: {source: thinking@2026-11-21, thinks: false}
  disabled: {source: thinking@2026-11-21, thinks: false}

# Undocumented; live probes of October 2026 got a 200.
thinking_aliases: {auto: adaptive}

displays:
  summarized: {source: thinking@2026-11-21}
  omitted: {source: thinking@2026-11-21}
  updates: {source: thinking@2026-11-21}
  titles: {source: titles@2026-12}

# Lowest first. `budget` is this project's own convention, which only `adapt` uses to
# turn a manual budget into an effort level and back. The vendor publishes none.
efforts:
  low: {source: effort@2026-08-13, budget: 1024}
  medium: {source: effort@2026-08-13, budget: 4000}
  high: {source: effort@2026-08-13, budget: 16000}
  xhigh: {source: effort@2026-08-13, budget: 32000}
  max: {source: effort@2026-08-13, budget: 64000}

versions:
  "2023-06-01": {source: api-version@2026-11-04, default: true}
  "2026-10-21": {source: api-version@2026-11-04}
  bedrock-2023-05-31: {source: bedrock-runtime@2026-11-21}
  vertex-2023-10-16: {source: vertex@2026-11-21}

limits:
  min_budget_tokens: {source: extended-thinking@2026-08-13, value: 1024}
  default_temperature: {source: primer-es@2026-09, value: 1}
  default_top_p: {source: thinking@2026-11-21, value: 0.99}
  min_top_p_with_thinking: {source: thinking@2026-11-21, value: 0.95}
  max_tokens_without_streaming: {source: thinking@2026-11-21, value: 21333}
  max_tool_name_length: {source: primer@2026-11-21, value: 128}
  max_batch_requests: {source: batch-processing@2026-11-21, value: 100000}
  max_custom_id_length: {source: batch-processing@2026-11-21, value: 64}
  max_cache_marks: {source: prompt-caching@2026-08-22, value: 4}
  max_optional_parameters: {source: structured-outputs@2026-11-21, value: 24}
  max_optional_parameters_on_bedrock: {source: aws-guide@2026-10, value: 12}
  max_union_parameters: {source: structured-outputs@2026-11-21, value: 16}
  max_deferred_tools: {source: tool-search-tool@2026-08-22, value: 10000}
  max_image_side: {source: vision@2026-11-21, value: 8000}
  max_unscaled_side: {source: vision@2026-11-21, value: 2576}
  max_unscaled_tokens: {source: vision@2026-11-21, value: 4784}
  standard_unscaled_side: {source: vision@2026-11-21, value: 1568}
  standard_unscaled_tokens: {source: vision@2026-11-21, value: 1568}
  patch_side: {source: vision@2026-11-21, value: 28}
  least_request_bytes: {source: errors@2026-11-21, value: 20971520}
  computer_members: {source: computer-use-tool@2026-08-22, value: 17}
  max_skills: {source: openapi@2026-07-28, value: 8}
  # 4.5 MB, as base64.
  max_converse_document_length: {source: aws-guide@2026-10, value: 6291456}
  fewest_images_allowed: {source: vision@2026-11-21, value: 100}
  many_images: {source: vision@2026-11-21, value: 20}
  max_side_among_many: {source: vision@2026-11-21, value: 3000}
  earlier_max_side_among_many: {source: vision@2026-08-22, value: 2000}
  min_compaction_trigger: {source: compaction@2026-08-22, value: 50000}
  max_converse_documents: {source: aws-guide@2026-10, value: 5}

# What the walk counts or collects. A rule at a node sees the nodes before it; a rule on
# the request, or one with `last`, sees them all.
tallies:
  tool_names: {at: Tool, collect: item.name}
  nameless_tools: {at: Tool, when: not given(item.name)}
  deferred_tools: {at: Tool, when: item.defer_loading and not within(message)}
  strict_tools: {at: Tool, when: item.strict and not within(message)}
  indirect_tools:
    at: Tool
    when: length(item.allowed_callers) > 0 and not any_matches(item.allowed_callers, "direct")
    collect: item.name
  programmatic_tools: {at: Tool.custom, when: callable_from_code}
  sandbox_tools: {at: [Tool.code_execution_*, Tool.web_*_2026*]}
  old_code_tools: {at: Tool.code_execution_2025*}
  toolsets: {at: Tool.*_toolset_*, collect: item.type}
  mcp_toolsets: {at: Tool.mcp_toolset, collect: item.mcp_server_name}
  mcp_server_names: {at: McpServer, collect: item.name}
  optional_parameters:
    at: Schema
    when: given(item.properties) and strict_schema
    add: optional_count(item.properties, item.required)
  union_parameters:
    at: Schema
    when: (is_array(item.type) or present(item.anyOf)) and held_in == "properties" and strict_schema
  cache_marks: {at: CacheControl}
  short_cache_marks: {at: CacheControl, when: item.ttl != "1h"}
  images: {at: Block.image}
  images_and_documents: {at: [Block.image, Block.document]}
  media_bytes: {at: [Block.image, Block.document], add: length(item.source.data)}
  compactions: {at: Block.compaction, when: given(item.content)}
  member_calls: {at: Block.tool_use, when: given(item.toolset_name), collect: item.id}
  web_search_tools: {at: Tool.web_search_*}
  cited_documents: {at: Block.document, when: item.citations.enabled}
  uncited_documents: {at: Block.document, when: not item.citations.enabled}
  cited_results: {at: Block.search_result, when: item.citations.enabled}
  uncited_results: {at: Block.search_result, when: not item.citations.enabled}
  thinking_blocks: {at: [Block.thinking, Block.redacted_thinking]}
  converse_calls: {at: ConverseToolUse}
  converse_results: {at: ConverseToolResult}
  calls_just_before: {at: ConverseMessage, keep: 'count_of(item.content, "toolUse")'}
  reasoning_just_before: {at: ConverseBlock, keep: length(item.reasoningContent)}
  document_names: {at: ConverseDocument, collect: item.name}
  converse_documents: {at: ConverseDocument}

# The URLs that take a request. The first that matches counts.
routes:
  - {path: "/v1/messages/?$", endpoint: messages}
  - {path: "/v1/messages/count_tokens/?$", endpoint: count_tokens}
  - {path: "/v1/messages/batches/?$", endpoint: batches}
  - path: /publishers/anthropic/models/count-tokens:rawPredict$
    platform: vertex
    endpoint: count_tokens
  - path: /publishers/anthropic/models/([^/:]+):(?:rawPredict|streamRawPredict)$
    platform: vertex
    endpoint: messages
  - {path: /model/(.+)/invoke$, platform: bedrock, endpoint: messages}
  - path: /model/(.+)/invoke-with-response-stream$
    platform: bedrock
    endpoint: messages
    streams: true
  - {path: "/model/(.+)/converse(?:-stream)?$", platform: bedrock, endpoint: converse}
  - {path: /model/(.+)/count-tokens$, platform: bedrock, endpoint: count_tokens, wrapped: true}

# The parameters of the SDK's messages.create. {} is the union of the variants that a model takes.
sdk_types:
  model: str
  max_tokens: int
  messages: Iterable[sdk.MessageParam]
  system: str | Iterable[sdk.TextBlockParam]
  output_config: sdk.OutputConfigParam
  cache_control: sdk.CacheControlEphemeralParam | None
  container: sdk.MessageCreateParamsContainerParam | None
  diagnostics: sdk.DiagnosticsParam | None
  metadata: sdk.MetadataParam
  inference_geo: str | None
  stop_sequences: list[str]
  service_tier: Literal["auto", "standard_only"]
  speed: "{}"
  speed.standard: Literal["standard"]
  speed.fast: Literal["fast"]
  thinking: "{}"
  thinking.adaptive: sdk.ThinkingConfigAdaptiveParam
  thinking.enabled: sdk.ThinkingConfigEnabledParam
  thinking.between_tools: sdk.ThinkingConfigBetweenToolsParam
  thinking.disabled: sdk.ThinkingConfigDisabledParam
  tool_choice: "{}"
  tool_choice.auto: sdk.ToolChoiceAutoParam
  tool_choice.any: sdk.ToolChoiceAnyParam
  tool_choice.tool: sdk.ToolChoiceToolParam
  tool_choice.none: sdk.ToolChoiceNoneParam
  tools: Iterable[{}]
  tools.custom: sdk.ToolParam
  tools.bash_20250124: sdk.ToolBash20250124Param
  tools.code_execution_20250522: sdk.CodeExecutionTool20250522Param
  tools.code_execution_20250825: sdk.CodeExecutionTool20250825Param
  tools.code_execution_20260120: sdk.CodeExecutionTool20260120Param
  tools.code_execution_20260521: sdk.CodeExecutionTool20260521Param
  tools.browser_toolset_20260801: sdk.BrowserToolset20260801Param
  tools.computer_toolset_20260801: sdk.ComputerToolset20260801Param
  tools.memory_20250818: sdk.MemoryTool20250818Param
  tools.text_editor_20250124: sdk.ToolTextEditor20250124Param
  tools.text_editor_20250429: sdk.ToolTextEditor20250429Param
  tools.text_editor_20250728: sdk.ToolTextEditor20250728Param
  tools.web_search_20250305: sdk.WebSearchTool20250305Param
  tools.web_search_20260209: sdk.WebSearchTool20260209Param
  tools.web_search_20260318: sdk.WebSearchTool20260318Param
  tools.web_fetch_20250910: sdk.WebFetchTool20250910Param
  tools.web_fetch_20260209: sdk.WebFetchTool20260209Param
  tools.web_fetch_20260309: sdk.WebFetchTool20260309Param
  tools.web_fetch_20260318: sdk.WebFetchTool20260318Param
  tools.tool_search_tool_bm25_20251119: sdk.ToolSearchToolBm25_20251119Param
  tools.tool_search_tool_regex_20251119: sdk.ToolSearchToolRegex20251119Param
  tools.wait_20261101: sdk.WaitTool20261101Param

# Conditions that several rules share.
terms:
  thinking_on: mode in ["adaptive", "enabled"]
  thinking_off: mode in ["disabled", "between_tools"]
  asks_for_off: thinking.type in ["disabled", "between_tools"]
  manual: thinking.type == "enabled"
  forces_tool: tool_choice.type in ["any", "tool"]
  strict_version: api_version == "2026-10-21"
  partner_platform: platform in ["bedrock", "bedrock_mantle", "vertex"]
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
    beta("mid-conversation-output-config-2026-07-01") or (platform == "bedrock" and
    (beta("mid-conversation-effort-2026-08-01") or beta("per-turn-control-2026-07-01")
    or beta("per-message-effort-2026-07-01")))
