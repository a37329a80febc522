# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Mythos 5

ids:
  source:
    - models-overview@2026-11-21
    - bedrock-runtime@2026-11-21
    - bedrock-mantle@2026-11-21
    - vertex@2026-11-21
    - foundry@2026-11-21
  platforms:
    claude_api: [claude-mythos-5]
    claude_aws: [claude-mythos-5]
    bedrock: not_listed
    bedrock_mantle: [anthropic.claude-mythos-5]
    vertex: [claude-mythos-5]
    foundry: [claude-mythos-5]

lifecycle:
  source: model-deprecations@2026-11-21
  status: active
  not_before: 2027-06-09

thinking:
  source: thinking@2026-11-21
  default: adaptive
  types:
    adaptive: accepted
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
  forced_tools: true

system_messages:
  source: mid-conversation-system-messages@2026-11-21
  supported: true
  except_on: [bedrock]

message_effort:
  source: effort-per-message@2026-11-13
  supported: false

bedrock:
  source: api-version@2026-11-04
  older_stack: false

binding:
  source: preserved-thinking@2026-11-21
  prefix_check: none
  account_bound: false

reads:
  source: preserved-thinking@2026-11-21
  groups: [before-opus-5]
  models:
    claude-fable-5: all
    claude-mythos-preview: all
    claude-opus-5: all
