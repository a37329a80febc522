# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/WordingFile
columns:
  model: [model, models, model name, name, api model name, model you move from, models you move to,
    executor models, use with]
  tool_versions: [tool versions, tool version]
  advisors: [advisor models]
  feature: [support]
  effort_level: [level, effort level]
  released_on: [released, release date]
  foundry_id: [microsoft foundry id]
  aws_id: [claude platform on aws id]
  google_id: [anthropic managed google cloud id]
  mantle_id: [bedrock mantle id]
  thinking: [thinking]
  former_model: [deprecated model]
  platforms: [cloud platforms, platforms]
  default:
    - no thinking field
    - no thinking
    - no thinking parameter
    - no field
    - without thinking
    - thinking omitted
    - field omitted
    - thinking not set
    - omitted
    - unset
    - not set
    - default
    - by default
    - default thinking
  type_summary: [thinking types, thinking modes]
  rejected_types: [rejected with 400, rejected, rejects]
  max_tokens: [max output tokens, max output, maximum output, maximum output tokens, output limit]
  batch_max_tokens: [batches beta ceiling, batch beta ceiling, batch ceiling, batches ceiling, batch limit]
  context_window: [context window, context]
  default_display: [default display, display default]
  default_effort: [default effort]
  status: [current state, state, status]
  deprecated_on: [deprecated, deprecation date]
  retires_on: [tentative retirement date, retirement date, retirement]
  api_id: [claude api id, claude api alias, anthropic api id]
  model_id: [api id, model id, api model id, default deployment name]
  bedrock_id: [aws bedrock id, amazon bedrock id, base bedrock model id, bedrock model id]
  vertex_id:
    [google cloud id, vertex ai id, gcp vertex ai id, vertex ai api model id, agent platform api model id]
  reads_only_from: [read blocks only from]
  ignored:
    - feature
    - description
    - notes
    - note
    - pricing
    - price
    - price mtok
    - comparative latency
    - latency
    - priority tier
    - knowledge cutoff
    - reliable knowledge cutoff
    - training data cutoff
    - recommended replacement
    - access
    - additional input tokens
    - hosted on azure
    - hosted on anthropic

cells:
  filler:
    [thinking, up front, at, with, effort, mode, type, only, tokens, budget_tokens, a, and,
     the, is, returns, new, beta, by default, default]
  adaptive: [adaptive]
  manual: [extended, manual, enabled]
  "off": ["off", disabled, between tools]
  "on": ["on"]
  always: [always]
  rejected: ["400", error, rejected, refused, not supported, unsupported, not accepted]
  deprecated: [deprecated]
  at_most: [or below, or lower, or less, and below, and lower, up to, at most]
  "yes": ["yes", accepted, supported, ✅, ✓, ✔]
  "no": ["no", ❌, ✗, ✘]
  none: [none, not available, n/a, —, –, "-"]
  undecided: [to be announced, tba]
  not_before: [not sooner than, no sooner than, not before]
  active: [active]
  legacy: [legacy]
  retired: [retired]
  each_other: [each other]
  itself: [itself]
  available_on: [available on, available only on, only on, supported on]
  exception: [not, but, except, excluding, unless, other than, not available on, not supported on]
  effort_change: [per-message effort]
  first_row: [the models in the first row]
  earlier_models:
    - earlier claude opus claude sonnet and claude haiku models
    - earlier opus sonnet and haiku models

conjunctions: [and, or]
reader_prefixes: [to, move to, moving to, switch to, read by]
months:
  [january, february, march, april, may, june, july, august, september, october, november,
   december]

pages:
  structured-outputs: features.structured_outputs
  task-budgets: features.task_budgets
  compaction: features.compaction
  compaction-on-demand: features.compaction
  programmatic-tool-calling: tools.programmatic_calls
  thinking: thinking.supported
  preserved-thinking: binding.runs_prefix_check
  effort: effort.supported
  effort-per-message: message_effort.supported
  mid-conversation-system-messages: system_messages.supported
  progress-updates: display.progress_updates

platform_pages:
  claude-in-amazon-bedrock: bedrock_mantle
  claude-in-amazon-bedrock-research-preview: bedrock_mantle
  claude-on-amazon-bedrock: bedrock
  claude-on-amazon-bedrock-legacy: bedrock
  claude-on-vertex-ai: vertex
  claude-in-microsoft-foundry: foundry
  claude-platform-on-aws: claude_aws

id_forms:
  bedrock: (^|\.)anthropic\.
  vertex: "@"

launch_pages:
  - /models/(whats-new|introducing)-[\w-]+$
  - /models/[\w-]+/(overview|migration-guide|whats-new-[\w-]+)$
  - /models/migration-guide$

model_page_rows:
  claude api: claude api id
  claude api alias: claude api id
  amazon bedrock: aws bedrock id
  amazon bedrock invokemodel: aws bedrock id
  amazon bedrock bedrock-runtime: aws bedrock id
  amazon bedrock bedrock-mantle: bedrock mantle id
  amazon bedrock messages api: bedrock mantle id
  google cloud: google cloud id
  claude models on google cloud google managed: google cloud id
  claude models on google cloud anthropic managed: anthropic managed google cloud id
  vertex ai: google cloud id
  microsoft foundry: microsoft foundry id
  claude platform on aws: claude platform on aws id
  max output batch api beta: batch ceiling
  max output batch api: batch ceiling

capabilities:
  structured_outputs: features.structured_outputs
  code_execution: tools.programmatic_calls
  compaction: features.compaction
  context_management.compact_20260112: features.compaction
  async_tools: tools.has.wait_
  server_tools.code_execution: tools.has.code_execution_
  server_tools.web_search: tools.has.web_search_
  batch: assumed
  citations: assumed
  image_input: assumed
  pdf_input: assumed
  context_management.clear_thinking_20251015: assumed
  context_management.clear_tool_uses_20250919: assumed
