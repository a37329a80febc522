# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Api
# The parts of the Messages API that are the same for every model.

thinking_types:
  adaptive: {source: sdk@2026-12, thinks: true}
  enabled: {source: sdk@2026-12, thinks: true}
  between_tools: {source: thinking@2026-11-21, thinks: false}
  disabled: {source: thinking@2026-11-21, thinks: false}

# Undocumented; live probes of October 2026 got a 200.
thinking_aliases: {auto: adaptive}

# The beta with which a request chooses what becomes of thinking after an edit.
binding_beta: thinking-binding-controls-2026-08-01

# Fields by which a caller caps what is spent, is sure of the answer's form, or keeps data in a
# place. A repair that would remove or change one is marked by that: `retry` never takes it, and
# the caller gets the API's 400 with our fix. Other formats' names are here too.
safeguards:
  task_budget: {kind: cap}
  max_completion_tokens: {kind: cap}
  max_output_tokens: {kind: cap}
  max_tokens_to_sample: {kind: cap}
  maxTokens: {kind: cap}
  service_tier: {kind: cap, unless: [auto]}
  stop: {kind: guarantee}
  stop_sequences: {kind: guarantee}
  tool_choice: {kind: guarantee}
  parallel_tool_calls: {kind: guarantee}
  disable_parallel_tool_use: {kind: guarantee}
  format: {kind: guarantee}
  output_format: {kind: guarantee}
  response_format: {kind: guarantee}
  prefix_mismatch_behavior: {kind: guarantee, unless: [drop_block]}
  inference_geo: {kind: place, unless: [global]}

displays:
  summarized: {source: thinking@2026-11-21, reasoning: summary, progress: summary}
  omitted: {source: thinking@2026-11-21, reasoning: empty, progress: empty}
  updates: {source: thinking@2026-11-21, reasoning: empty, progress: summary}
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
