# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Sonnet 4

ids:
  source:
    - models-overview@2026-01
    - bedrock-runtime@2026-11-21
    - vertex@2026-11-21
  platforms:
    claude_api: [claude-sonnet-4-20250514, claude-sonnet-4-0]
    bedrock: ["anthropic.claude-sonnet-4-20250514-v1:0"]
    vertex: [claude-sonnet-4@20250514]
  bedrock_profiles: [global, us, eu, apac]

lifecycle:
  source: model-deprecations@2026-11-21
  status: retired
  deprecated: 2026-04-14
  retires: 2026-06-15
  replacement: claude-sonnet-5-5
  platforms:
    set.bedrock:
      {source: aws-lifecycle@2026-10, status: retired, deprecated: 2026-04-14, retires: 2026-10-14}
    vertex: {source: [vertex@2026-08-21, vertex@2026-11-21], status: deprecated}

thinking:
  source: [thinking-troubleshooting@2026-11-21, thinking@2026-11-21]
  default: disabled
  types:
    enabled: accepted
    disabled: accepted
  default_display: summarized
  keeps_prior_turns: false

display:
  source: thinking@2026-11-21
  values: [summarized, omitted]
  progress_updates: false

interleaving:
  source: extended-thinking@2026-08-13
  manual: true

effort:
  source: effort@2026-08-13
  levels: []

output:
  source: [models-overview@2026-01, models-api@2026-08-02]
  max_tokens: 64000
  batch_max_tokens: none
  platforms:
    bedrock: {source: reports@2026-12, max_tokens: 65536}

context:
  source: models-overview@2026-01
  window: 200000

sampling:
  source: [thinking@2026-11-21, recorded-traffic@2026-12]
  values: free
  temperature_with_top_p: true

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
  min_cache_tokens: 1024

tools:
  source:
    [tool-reference@2026-08-22, computer-use-tool@2026-11-21, code-execution-tool@2026-08-22,
     advisor-tool@2026-08-15, errors@2026-11-21, api-guide@2026-12, recorded-traffic@2026-12]
  programmatic_calls: false
  accepted: [set.client_tools, web_search_20250305, web_fetch_20250910, computer_20250124]
  refused: [set.tools_of_2024, computer_20251124, set.toolsets, wait_20261101]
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
