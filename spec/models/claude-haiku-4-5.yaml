# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Haiku 4.5

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
  platforms:
    claude_api: [claude-haiku-4-5-20251001, claude-haiku-4-5]
    claude_aws: [claude-haiku-4-5]
    bedrock: ["anthropic.claude-haiku-4-5-20251001-v1:0"]
    bedrock_mantle: [anthropic.claude-haiku-4-5]
    vertex: [claude-haiku-4-5@20251001]
    foundry: [claude-haiku-4-5]
  bedrock_profiles: [global, us, eu]

lifecycle:
  source: model-deprecations@2026-11-21
  status: active
  not_before: 2026-10-15

thinking:
  source: thinking@2026-11-21
  default: disabled
  types:
    enabled: accepted
    disabled: accepted
  default_display: summarized
  keeps_prior_turns: false

display:
  source: [thinking@2026-11-21, titles@2026-12]
  values: [summarized, omitted, titles]
  progress_updates: false

interleaving:
  source: extended-thinking@2026-08-13
  manual: false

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
