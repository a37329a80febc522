# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Haiku 5.5

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
    - api-guide@2026-12
  platforms:
    claude_api: [claude-haiku-5-5]
    claude_aws: [claude-haiku-5-5]
    claude_google: [claude-haiku-5-5]
    bedrock: [anthropic.claude-haiku-5-5]
    bedrock_mantle: [anthropic.claude-haiku-5-5]
    vertex: [claude-haiku-5-5]
    foundry: [claude-haiku-5-5]

lifecycle:
  source: model-deprecations@2026-11-21
  status: active
  not_before: 2027-10-07

thinking:
  source: [thinking-troubleshooting@2026-11-21, thinking@2026-11-21]
  default: adaptive
  types:
    adaptive: accepted
    disabled: {max_effort: high, effort_locked: true}
  default_display: omitted
  keeps_prior_turns: true

display:
  source: [thinking@2026-11-21, titles@2026-12]
  values: [summarized, omitted, titles]
  progress_updates: false

interleaving:
  source: thinking@2026-11-21
  adaptive: true

effort:
  source: effort@2026-11-21
  levels: [low, medium, high, xhigh, max]
  default: medium

output:
  source: thinking@2026-11-21
  max_tokens: 128000
  batch_max_tokens: 300000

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
  forced_tools: true

system_messages:
  source: mid-conversation-system-messages@2026-11-21
  supported: true

message_effort:
  source: effort-per-message@2026-11-13
  supported: true
  except_on: [bedrock, bedrock_mantle]

bedrock:
  source: api-version@2026-11-04
  older_stack: false

binding:
  source: [preserved-thinking@2026-11-21, preserved-thinking-es@2026-10]
  prefix_check: new_accounts
  account_bound: true

reads:
  source: [preserved-thinking@2026-11-21, thinking@2026-11-21]
  groups: [before-opus-5]
