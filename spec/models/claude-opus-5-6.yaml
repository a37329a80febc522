# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
name: Claude Opus 5.6

ids:
  source: [opus-5-6@2026-12, api-guide@2026-12]
  platforms:
    claude_api: [claude-opus-5-6]
    claude_aws: [claude-opus-5-6]
    claude_google: [claude-opus-5-6]
    bedrock: [anthropic.claude-opus-5-6]
    bedrock_mantle: not_listed
    vertex: [claude-opus-5-6]
    foundry: [claude-opus-5-6]
  bedrock_profiles: [global, us]

lifecycle:
  source: opus-5-6@2026-12
  status: active
  not_before: 2027-12-21

thinking:
  source: [opus-5-6@2026-12, api-guide@2026-12, thinking@2026-11-21]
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
  source: [opus-5-6@2026-12, api-guide@2026-12]
  levels: [low, medium, high, xhigh, max]
  default: medium

output:
  source: opus-5-6@2026-12
  max_tokens: 128000
  batch_max_tokens: none

context:
  source: opus-5-6@2026-12
  window: 1000000

sampling:
  source: opus-5-6@2026-12
  values: fixed
  temperature_with_top_p: false

requests:
  source: [opus-5-6@2026-12, api-guide@2026-12]
  prefill: false
  forced_tools: false

system_messages:
  source: api-guide@2026-12
  supported: true

message_effort:
  source: api-guide@2026-12
  supported: true

bedrock:
  source: api-version@2026-11-04
  older_stack: false

binding:
  source: [opus-5-6@2026-12, api-guide@2026-12]
  prefix_check: all_accounts
  account_bound: true

reads:
  source: api-guide@2026-12
  groups: [before-opus-5]
  models:
    claude-sonnet-5-6: all
    claude-fable-5-2: all
    claude-mythos-5-2: all
    claude-opus-5-5: all
    claude-opus-5: all
    claude-sonnet-5-5: all
    claude-haiku-5-5: all
    claude-fable-5-1: not_documented
    claude-mythos-5-1: not_documented
    claude-fable-5: not_documented
    claude-mythos-5: not_documented
    claude-mythos-preview: not_documented
