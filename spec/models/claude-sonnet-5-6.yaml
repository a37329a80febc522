# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Sonnet 5.6

ids:
  source: [sonnet-5-6@2026-12, api-guide@2026-12]
  platforms:
    claude_api: [claude-sonnet-5-6]
    claude_aws: [claude-sonnet-5-6]
    claude_google: [claude-sonnet-5-6]
    bedrock: [anthropic.claude-sonnet-5-6]
    bedrock_mantle: not_listed
    vertex: not_documented
    foundry: not_documented
  bedrock_profiles: [global, us]

lifecycle:
  source: sonnet-5-6@2026-12
  status: active
  not_before: not_documented
  released: 2026-12-21
  platforms:
    set.bedrock: {source: aws-model-cards@2026-12, not_before: 2027-12-21}

thinking:
  source: [sonnet-5-6@2026-12, api-guide@2026-12, thinking@2026-11-21]
  default: adaptive
  types:
    adaptive: accepted
  default_display: omitted
  # By the rule for "later" models of its line; no page names this one.
  keeps_prior_turns: true

display:
  source: [api-guide@2026-12, titles@2026-12]
  values: [summarized, omitted, updates, titles]
  progress_updates: true

interleaving:
  source: thinking@2026-11-21
  adaptive: true

effort:
  source: [sonnet-5-6@2026-12, api-guide@2026-12]
  levels: [low, medium, high, xhigh, max]
  default: medium

output:
  source: sonnet-5-6@2026-12
  max_tokens: 128000
  batch_max_tokens: none

context:
  source: sonnet-5-6@2026-12
  window: 1000000

sampling:
  source: api-guide@2026-12
  values: fixed
  temperature_with_top_p: false

requests:
  source: api-guide@2026-12
  prefill: false
  forced_tools: false

system_messages:
  source: api-guide@2026-12
  supported: true
  tool_changes: true

message_effort:
  source: api-guide@2026-12
  supported: true

features:
  source:
    [structured-outputs@2026-11-21, vision@2026-11-21, data-residency@2026-08-20,
     fast-mode@2026-11-21, task-budgets@2026-11-21, compaction-on-demand@2026-11-21,
     api-guide@2026-12,
     pdf-support@2026-08-22, prompt-caching@2026-08-22]
  structured_outputs: true
  schema_rules: later
  max_strict_tools: 256
  input_types: [text, image, pdf]
  cache_lifetimes: [5m, 1h]
  max_images: 600
  high_resolution: true
  inference_geo: true
  compaction: true
  min_cache_tokens: 512
  fast_mode: rejected
  fallbacks: true
  fallback_models: [claude-sonnet-5-5, claude-sonnet-5]
  task_budgets: true

tools:
  source:
    [tool-reference@2026-08-22, computer-use-tool@2026-11-21, code-execution-tool@2026-08-22,
     advisor-tool@2026-08-15, errors@2026-11-21, api-guide@2026-12]
  programmatic_calls: true
  accepted:
    [set.client_tools, set.server_tools, set.toolsets, wait_20261101, advisor_20260301]
  refused: [set.tools_of_2024, set.tools_of_early_2025, computer_20251124]
  advisors: [set.advisors_5_2, set.advisors_5_1, set.advisors_5, claude-sonnet-5-6]
  refused_advisors:
    [claude-sonnet-5-5, set.advisors_4_7, set.advisors_sonnet_5, claude-opus-4-6, claude-sonnet-4-6,
     set.never_advisors]

bedrock:
  source: [api-version@2026-11-04, bedrock-runtime@2026-11-21]
  older_stack: false
  needs_profile: true

binding:
  source: [sonnet-5-6@2026-12, api-guide@2026-12]
  prefix_check: all_accounts
  account_bound: true

reads:
  source: api-guide@2026-12
  groups: [before-opus-5]
  models:
    claude-opus-5-5: all
    claude-opus-5: all
    claude-sonnet-5-5: all
    claude-haiku-5-5: all
