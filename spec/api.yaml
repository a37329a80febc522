# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Api
# The parts of the Messages API that are the same for every model.

thinking_types:
  adaptive: {source: sdk@2026-12, thinks: true, fields: [display, block_binding]}
  enabled:
    source: sdk@2026-12
    thinks: true
    fields: [budget_tokens, display, block_binding]
  between_tools: {source: thinking@2026-11-21, thinks: false}
  disabled: {source: thinking@2026-11-21, thinks: false}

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

# The request fields that a rule may read, in the order in which they are checked.
fields:
  max_tokens: {type: number}
  thinking: {type: object}
  thinking.type: {type: string, values: thinking_types}
  thinking.budget_tokens: {type: number}
  thinking.display: {type: string, values: displays}
  thinking.block_binding: {type: object, closed: true}
  thinking.block_binding.prefix_mismatch_behavior:
    {type: string, values: [error, drop_block]}
  output_config: {type: object}
  output_config.effort: {type: string, values: efforts}
  output_config.format: {type: object}
  output_config.task_budget: {type: object}
  temperature: {type: number}
  top_p: {type: number}
  top_k: {type: number}
  tool_choice: {type: object}
  tool_choice.type: {type: string, values: [auto, any, tool, none]}
  tool_choice.name: {type: string}
  tool_choice.disable_parallel_tool_use: {type: boolean}
  messages: {type: array}
  system: {type: any}
  tools: {type: array}
  stream: {type: boolean}
  speed: {type: string}
  fallbacks: {type: any}
  stop_sequences: {type: array}
  metadata: {type: object}
  metadata.user_id: {type: string}
  compaction: {type: object}
  context_management: {type: object}
  thread: {type: object}
  thread.type: {type: string, values: [create, continue]}
  thread.previous_message_id: {type: string}
  resumption: {type: object}
  resumption.token: {type: string}
  fallback_credit_token: {type: any}
  service_tier: {type: string}
  inference_geo: {type: string}
  cache_control: {type: object}
  container: {type: any}
  mcp_servers: {type: array}

# What a rule with `at:` may read of its item. The scan adds the last five.
item_fields:
  type: {type: string}
  id: {type: string}
  name: {type: string}
  role: {type: string}
  thinking: {type: string}
  signature: {type: string}
  data: {type: string}
  cache_control: {type: object}
  clear_at: {type: string, values: [never, next_user_message]}
  output_config: {type: object}
  output_config.effort: {type: string, values: efforts}
  output_config.format: {type: object}
  tool: {type: object}
  tool.type: {type: string}
  tool.name: {type: string}
  tool.server_name: {type: string}
  tool.definition: {type: object}
  tool.definition.type: {type: string}
  is_empty: {type: boolean}
  is_first: {type: boolean}
  is_last: {type: boolean}
  is_resolved: {type: boolean}
  follows_pause: {type: boolean}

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
