# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Opus 4.5

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
  platforms:
    claude_api: [claude-opus-4-5-20251101, claude-opus-4-5]
    claude_aws: [claude-opus-4-5]
    bedrock: ["anthropic.claude-opus-4-5-20251101-v1:0"]
    bedrock_mantle: not_listed
    vertex: [claude-opus-4-5@20251101]
    foundry: [claude-opus-4-5]
  bedrock_profiles: [global, us, eu]

lifecycle:
  source: [sdk@2026-12, model-deprecations@2026-11-21, models-api@2026-08-02, peers@2026-12]
  status: deprecated
  deprecated: 2026-11-23  # From a third party; the SDK gives only the retirement.
  retires: 2027-01-22
  not_before: 2026-11-24
  released: 2025-11-24
  replacement: claude-opus-5-5 # From a third party that cites the deprecations page.
  platforms:
    set.bedrock: {source: peers@2026-12, status: deprecated}
    vertex:
      {source: google-lifecycle@2026-12, status: deprecated, deprecated: 2026-11-23, retires: 2027-01-22}

thinking:
  source: thinking@2026-11-21
  default: disabled
  types:
    enabled: accepted
    disabled: accepted
  default_display: summarized
  keeps_prior_turns: true

display:
  source: [thinking@2026-11-21, titles@2026-12]
  values: [summarized, omitted, titles]
  progress_updates: false

interleaving:
  source: extended-thinking@2026-08-13
  manual: true

effort:
  source: effort@2026-11-21
  levels: [low, medium, high]
  default: high

output:
  source: [thinking@2026-11-21, models-api@2026-08-02]
  max_tokens: 64000
  batch_max_tokens: none

context:
  source: models-overview@2026-11-21
  window: 200000

sampling:
  source: [thinking@2026-11-21, api-guide@2026-12]
  values: free
  temperature_with_top_p: false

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
     api-guide@2026-12,
     pdf-support@2026-08-22, prompt-caching@2026-08-22]
  structured_outputs: true
  schema_rules: earlier
  max_strict_tools: 20
  max_optional_parameters: 24
  max_union_parameters: 16
  input_types: [text, image, pdf]
  cache_lifetimes: [5m, 1h]
  max_images: 100
  high_resolution: false
  inference_geo: false
  fast_mode: rejected
  task_budgets: false
  compaction: false
  min_cache_tokens: 4096

tools:
  source:
    [tool-reference@2026-08-22, computer-use-tool@2026-11-21, code-execution-tool@2026-08-22,
     advisor-tool@2026-08-15, errors@2026-11-21, api-guide@2026-12]
  programmatic_calls: true
  accepted: [set.client_tools, set.server_tools, computer_20251124]
  refused: [set.tools_of_2024, computer_20250124, set.toolsets, wait_20261101]
  refused_advisors:
    [set.advisors_5_2, set.advisors_5_1, set.advisors_5, claude-sonnet-5-6, claude-sonnet-5-5,
     set.advisors_4_7, set.advisors_sonnet_5, claude-opus-4-6, claude-sonnet-4-6,
     set.never_advisors]

bedrock:
  source: [api-version@2026-11-04, bedrock-runtime@2026-11-21]
  older_stack: true
  needs_profile: true

binding:
  source: preserved-thinking@2026-11-21
  prefix_check: none
  account_bound: false

reads:
  source: preserved-thinking@2026-11-21
  member_of: before-opus-5
  groups: [before-opus-5]
