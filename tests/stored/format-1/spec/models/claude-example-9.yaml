name: Claude Example 9
aliases: [our-deployment]
ids:
  source: [notes@2031-01]
  platforms: {claude_api: [claude-example-9], cloud: not_listed}
  bedrock_profiles: [us]
lifecycle:
  {source: notes@2031-01, status: deprecated, deprecated: 2031-01-05, retires: 2031-06-05}
thinking:
  source: notes@2031-01
  default: adaptive
  types: {adaptive: accepted, disabled: {support: deprecated, max_effort: low, effort_locked: true}}
  default_display: omitted
  keeps_prior_turns: true
display: {source: notes@2031-01, values: [omitted], progress_updates: false}
interleaving: {source: notes@2031-01, adaptive: true, manual: not_documented}
effort: {source: notes@2031-01, levels: [low, high], default: high}
output:
  {source: notes@2031-01, max_tokens: 9000, approximate: true, batch_max_tokens: none, long_max_tokens: 9999}
context: {source: notes@2031-01, window: 200000}
sampling: {source: notes@2031-01, values: fixed, temperature_with_top_p: false}
requests: {source: notes@2031-01, prefill: false, forced_tools: true}
system_messages: {source: notes@2031-01, supported: true, except_on: [cloud]}
message_effort: {source: notes@2031-01, supported: false}
bedrock: {source: notes@2031-01, older_stack: false}
binding: {source: notes@2031-01, prefix_check: new_accounts, account_bound: true}
reads:
  source: notes@2031-01
  member_of: examples
  groups: [examples]
  models: {claude-example-9: [claude_api]}
  others: not_documented
