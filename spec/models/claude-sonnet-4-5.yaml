# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Sonnet 4.5

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
  platforms:
    claude_api: [claude-sonnet-4-5-20250929, claude-sonnet-4-5]
    claude_aws: [claude-sonnet-4-5]
    bedrock: ["anthropic.claude-sonnet-4-5-20250929-v1:0"]
    bedrock_mantle: not_listed
    vertex: [claude-sonnet-4-5@20250929]
    foundry: [claude-sonnet-4-5]
  bedrock_profiles: [global, us, eu, jp]

lifecycle:
  source: [model-deprecations@2026-11-21, api-guide@2026-12]
  status: retired
  deprecated: 2026-09-30
  retires: 2026-11-30

thinking:
  source: thinking@2026-11-21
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
  source: [effort@2026-08-13, api-guide@2026-12]
  levels: []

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
