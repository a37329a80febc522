# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Haiku 3.5

ids:
  source:
    - models-overview@2026-01
    - bedrock-runtime@2026-11-21
    - vertex@2026-11-21
  bedrock_profiles: [us]
  platforms:
    claude_api: [claude-3-5-haiku-20241022, claude-3-5-haiku-latest]
    bedrock: ["anthropic.claude-3-5-haiku-20241022-v1:0"]
    vertex: not_listed

lifecycle:
  source: model-deprecations@2026-11-21
  status: retired
  deprecated: 2025-12-19
  retires: 2026-02-19
  replacement: claude-haiku-4-5
  platforms:
    vertex: {source: peers@2026-12, status: retired, retires: 2026-07-05}

thinking:
  source: [models-overview@2026-01, thinking@2026-11-21]
  default: disabled
  types:
    disabled: not_documented

effort:
  source: effort@2026-08-13
  levels: []

output:
  source: models-overview@2026-01
  # The page says 8K and no more. The larger reading refuses nothing wrongly.
  max_tokens: 8192
  approximate: true
  batch_max_tokens: none

context:
  source: models-overview@2026-01
  window: 200000

sampling:
  source: thinking@2026-11-21
  values: free
  temperature_with_top_p: not_documented

requests:
  source: thinking@2026-11-21
  prefill: true
  forced_tools: true

system_messages:
  source: mid-conversation-system-messages@2026-11-21
  supported: false

message_effort:
  source: effort-per-message@2026-11-13
  supported: false

features:
  source:
    [structured-outputs@2026-11-21, vision@2026-11-21, data-residency@2026-08-20,
     fast-mode@2026-11-21, task-budgets@2026-11-21, compaction-on-demand@2026-11-21,
     api-guide@2026-12]
  structured_outputs: false
  max_images: 100
  high_resolution: false
  inference_geo: false
  fast_mode: rejected
  task_budgets: false
  compaction: false
  min_cache_tokens: 2048

tools:
  source:
    [tool-reference@2026-08-22, computer-use-tool@2026-11-21, code-execution-tool@2026-08-22,
     advisor-tool@2026-08-15, errors@2026-11-21, api-guide@2026-12]
  programmatic_calls: false
  refused: [computer_20251124, set.toolsets, wait_20261101]
  refused_advisors:
    [set.advisors_5_2, set.advisors_5_1, set.advisors_5, claude-sonnet-5-6, claude-sonnet-5-5,
     set.advisors_4_7, set.advisors_sonnet_5, claude-opus-4-6, claude-sonnet-4-6,
     set.never_advisors]

bedrock:
  source: api-version@2026-11-04
  older_stack: true

binding:
  source: preserved-thinking@2026-11-21
  prefix_check: none
  account_bound: false

reads:
  source: preserved-thinking@2026-11-21
  member_of: before-opus-5
  groups: [before-opus-5]
