# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Fable 5.1

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
    - api-guide@2026-12
    - peers@2026-12
  platforms:
    claude_api: [claude-fable-5-1]
    claude_aws: [claude-fable-5-1]
    claude_google: [claude-fable-5-1]
    bedrock: [anthropic.claude-fable-5-1]
    bedrock_mantle: [anthropic.claude-fable-5-1]
    vertex: [claude-fable-5-1]
    foundry: [claude-fable-5-1]
  bedrock_profiles: [global, us] # Those on which two other frameworks agree.

lifecycle:
  source: [model-deprecations@2026-11-21, peers@2026-12]
  status: active
  not_before: 2027-09-01
  released: 2026-09-01

thinking:
  source: thinking@2026-11-21
  default: adaptive
  types:
    adaptive: accepted
  default_display: omitted
  keeps_prior_turns: true

display:
  source: [thinking@2026-11-21, titles@2026-12]
  values: [summarized, omitted, updates, titles]
  progress_updates: true

interleaving:
  source: thinking@2026-11-21
  adaptive: true

effort:
  source: effort@2026-11-21
  levels: [low, medium, high, xhigh, max]
  default: high

output:
  source: thinking@2026-11-21
  max_tokens: 128000
  batch_max_tokens: none

context:
  source: models-overview@2026-11-21
  window: 1000000

sampling:
  source: thinking@2026-11-21
  values: fixed
  temperature_with_top_p: false

requests:
  source: thinking@2026-11-21
  prefill: false
  forced_tools: false

system_messages:
  source: mid-conversation-system-messages@2026-11-21
  supported: true
  tool_changes: true

message_effort:
  source: effort-per-message@2026-11-13
  supported: true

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
  max_images: 600
  high_resolution: true
  inference_geo: true
  fast_mode: rejected
  task_budgets: true
  compaction: true
  min_cache_tokens: 512

tools:
  source:
    [tool-reference@2026-08-22, computer-use-tool@2026-11-21, code-execution-tool@2026-08-22,
     advisor-tool@2026-08-15, errors@2026-11-21, api-guide@2026-12]
  programmatic_calls: true
  accepted:
    [set.client_tools, set.server_tools, computer_20251124, set.toolsets, wait_20261101,
     advisor_20260301]
  refused: [set.tools_of_2024, set.tools_of_early_2025]
  advisors: [set.advisors_5_2, set.advisors_5_1]
  refused_advisors:
    [set.advisors_5, claude-sonnet-5-6, claude-sonnet-5-5, set.advisors_4_7, set.advisors_sonnet_5,
     claude-opus-4-6, claude-sonnet-4-6, set.never_advisors]

bedrock:
  source: [api-version@2026-11-04, bedrock-runtime@2026-11-21]
  older_stack: false
  needs_profile: true

binding:
  source: [preserved-thinking@2026-11-21, preserved-thinking-es@2026-10]
  prefix_check: new_accounts
  account_bound: false

reads:
  source: [preserved-thinking@2026-11-21, thinking@2026-11-21]
  groups: [before-opus-5]
  models:
    claude-mythos-5-1: all
    claude-fable-5: all
    claude-mythos-5: all
    claude-opus-5: all
    claude-opus-5-5: [claude_api]
