# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Shapes
# Fields are walked in the order given, so the common ones come first. Tools, system and
# messages stand in the order of the prompt cache.

Request:
  source: sdk@2026-12
  fields:
    model: string
    max_tokens: integer
    thinking: {type: Thinking, nullable: false}
    output_config: OutputConfig
    temperature: number
    top_p: number
    top_k: {type: integer, min: -1, max: 100000000}
    stream: boolean
    tools: {type: "Tool[]", nullable: false}
    system: {type: "string | Block[]", nullable: false}
    messages: {type: "Message[]!", max: 100000}
    tool_choice: ToolChoice
    anthropic_version: string
    anthropic_beta: "string[]"
    cache_control: CacheControl
    metadata: Metadata
    stop_sequences: {type: "string[]", max: 2500}
    speed: "'standard' | 'fast'"
    fallbacks: {type: "'default' | Fallback[]", min: 1, max: 3}
    compaction: Compaction
    context_management: ContextManagement
    thread: Thread
    resumption: Resumption
    fallback_credit_token: any
    service_tier: "'auto' | 'standard_only'"
    inference_geo: string
    container: "string | Container"
    mcp_servers: {type: "McpServer[]", max: 20}
    output_format: JsonFormat
    diagnostics: Diagnostics
    safeguards: array
    billing_policy: BillingPolicy
    server_timeout_minutes: {type: integer, min: 15, max: 60}
    # Keyword arguments of the SDK, which it keeps out of the body.
    betas: {type: any, in_body: false}
    extra_headers: {type: any, in_body: false}
    extra_query: {type: any, in_body: false}
    timeout: {type: any, in_body: false}
    user_profile_id: {type: any, in_body: false}
    workspace_id: {type: any, in_body: false}
  foreign:
    stop: Send stop_sequences.
    max_completion_tokens: &max_tokens Send max_tokens.
    max_output_tokens: *max_tokens
    max_tokens_to_sample: *max_tokens
    maxTokens: *max_tokens
    response_format: Send output_config.format.
    reasoning_effort: &effort Send output_config.effort.
    effort: *effort
    reasoning: Send thinking and output_config.effort.
    budget_tokens: Move it into thinking.
    task_budget: Move it into output_config.
    parallel_tool_calls: &parallel Send tool_choice.disable_parallel_tool_use.
    disable_parallel_tool_use: *parallel
    functions: Send tools.
    function_call: Send tool_choice.
    user: &user Send metadata.user_id.
    user_id: *user
    safety_identifier: *user
    prompt: &messages Send messages.
    input: *messages
    contents: *messages
    instructions: &system Send system.
    system_prompt: *system
    web_search_options: Declare a web search tool in tools.
    prompt_cache_key: Mark what to cache with cache_control.
    stream_options: &remove Remove it; the Messages API has nothing like it.
    frequency_penalty: *remove
    presence_penalty: *remove
    logit_bias: *remove
    logprobs: *remove
    top_logprobs: *remove
    n: *remove
    seed: *remove
    store: *remove
    modalities: *remove

Thinking:
  has_class: true
  source: sdk@2026-12
  tag: type
  tag_values: thinking_types
  closed: true
  variants:
    adaptive:
      display: &display {type: string, values: displays}
      block_binding: BlockBinding
    enabled: {budget_tokens: integer!, display: *display, block_binding: BlockBinding}
    between_tools: {}
    disabled: {}

BlockBinding:
  has_class: true
  source: sdk@2026-12
  closed: true
  fields: {prefix_mismatch_behavior: "'error' | 'drop_block'"}

OutputConfig:
  has_class: true
  source: sdk@2026-12
  fields:
    effort: {type: string, values: efforts}
    format: JsonFormat
    task_budget: TaskBudget

JsonFormat:
  source: structured-outputs@2026-08-22
  tag: type
  other_variants: refused
  variants:
    json_schema: {schema: Schema!}
  foreign:
    name: &format_extra Remove it; a format has only type and schema.
    description: *format_extra
    strict: *format_extra
    json_schema: Put the schema itself under schema.

TaskBudget:
  source: task-budgets@2026-08-13
  fields:
    type: "'tokens'!"
    total: {type: integer!, min: 20000}
    remaining: {type: integer, min: 0}

ToolChoice:
  has_class: true
  source: sdk@2026-12
  tag: type
  other_variants: refused
  closed: true
  variants:
    auto: {disable_parallel_tool_use: boolean}
    any: {disable_parallel_tool_use: boolean}
    tool: {name: string!, disable_parallel_tool_use: boolean}
    none: {}

CacheControl:
  source: prompt-caching@2026-08-22
  fields: {type: "'ephemeral'!", ttl: "'5m' | '1h'", scope: string}

Metadata:
  has_class: true
  source: openapi@2026-07-28
  fields: {user_id: {type: string, max: 512}}

Fallback:
  source: sdk@2026-12
  fields:
    model: string!
    max_tokens: integer
    thinking: Thinking
    output_config: object
    speed: "'standard' | 'fast'"

Compaction:
  source: sdk@2026-12
  tag: type
  variants: {summarize: {instructions: string}}

ContextManagement:
  source: context-editing@2026-08-22
  fields: {edits: "ContextEdit[]"}

ContextEdit:
  source: sdk@2026-12
  tag: type
  variants:
    clear_tool_uses_20250919:
      trigger: Amount
      keep: Amount
      clear_at_least: Amount
      clear_tool_inputs: "boolean | string[]"
      exclude_tools: "string[]"
    clear_thinking_20251015: {keep: "'all' | Amount"}
    compact_20260112: {trigger: Amount, instructions: string, pause_after_compaction: boolean}

Amount:
  source: openapi@2026-07-28
  tag: type
  variants:
    input_tokens: {value: {type: integer!, min: 0}}
    tool_uses: {value: {type: integer!, min: 0}}
    thinking_turns: {value: {type: integer!, min: 1}}
    all: {}

Thread:
  has_class: true
  source: sdk@2026-12
  tag: type
  variants:
    create: {}
    continue: {previous_message_id: string!}

Resumption:
  has_class: true
  source: sdk@2026-12
  tag: type
  variants:
    enabled: {token: string}
    disabled: {}

Container:
  source: sdk@2026-12
  fields: {id: string, skills: "Skill[]"}

Skill:
  source: sdk@2026-12
  fields: {type: "'anthropic' | 'custom'!", skill_id: string!, version: string}

McpServer:
  source: mcp-connector@2026-08-22
  fields:
    type: "'url'!"
    name: string!
    url: string!
    authorization_token: string
    tool_configuration: object

Diagnostics:
  source: sdk@2026-12
  fields: {previous_message_id: string}

BillingPolicy:
  source: sdk@2026-12
  fields: {type: string!, bill_to: string}
