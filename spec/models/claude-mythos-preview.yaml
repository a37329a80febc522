# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Mythos Preview

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
  platforms:
    claude_api: [claude-mythos-preview]
    claude_aws: [claude-mythos-preview]
    bedrock: not_listed
    bedrock_mantle: not_listed
    vertex: [claude-mythos-preview]
    foundry: [claude-mythos-preview]

lifecycle:
  source: [sdk@2026-12, model-deprecations@2026-11-21]
  status: retired
  deprecated: 2026-06-09

thinking:
  source: thinking@2026-11-21
  default: adaptive
  types:
    adaptive: accepted
    enabled: accepted
  default_display: omitted
  keeps_prior_turns: true

display:
  source: [thinking@2026-11-21, titles@2026-12]
  values: [summarized, omitted, titles]
  progress_updates: false

interleaving:
  source: [thinking@2026-11-21, extended-thinking@2026-08-13]
  adaptive: true
  manual: not_documented

effort:
  source: effort@2026-11-21
  levels: [low, medium, high, max]
  default: high

output:
  source: thinking@2026-11-21
  max_tokens: 128000
  batch_max_tokens: none

context:
  source: models-overview@2026-08-22
  window: 1000000

sampling:
  source: thinking@2026-11-21
  values: fixed
  temperature_with_top_p: false

requests:
  source: thinking@2026-11-21
  prefill: false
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
  structured_outputs: true
  schema_rules: earlier
  max_strict_tools: 20
  max_images: 600
  high_resolution: not_documented
  inference_geo: true
  fast_mode: rejected
  compaction: true
  min_cache_tokens: 2048

tools:
  source:
    [tool-reference@2026-08-22, computer-use-tool@2026-11-21, code-execution-tool@2026-08-22,
     advisor-tool@2026-08-15, errors@2026-11-21, api-guide@2026-12]
  programmatic_calls: true
  accepted: [set.client_tools, set.server_tools, set.toolsets]
  refused: [set.tools_of_2024, set.tools_of_early_2025, wait_20261101]
  refused_advisors:
    [set.advisors_5_2, set.advisors_5_1, set.advisors_5, claude-sonnet-5-6, claude-sonnet-5-5,
     set.advisors_4_7, set.advisors_sonnet_5, claude-opus-4-6, claude-sonnet-4-6,
     set.never_advisors]

bedrock:
  source: api-version@2026-11-04
  older_stack: false

binding:
  source: preserved-thinking@2026-11-21
  prefix_check: none
  account_bound: false

reads:
  source: [preserved-thinking@2026-11-21, thinking@2026-11-21, api-guide@2026-12]
  groups: [before-opus-5]
  # No page lists what it reads, but the sources name every reader of these.
  models:
    claude-opus-5-6: none
    claude-sonnet-5-6: none
    claude-fable-5-2: none
    claude-mythos-5-2: none
    claude-fable-5-1: none
    claude-mythos-5-1: none
    claude-opus-5-5: none
    claude-sonnet-5-5: none
    claude-haiku-5-5: none
  others: not_documented
