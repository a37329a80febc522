# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Betas
interleaved-thinking-2025-05-14:
  summary: Manual thinking between tool calls; the budget may then pass max_tokens.
  source: extended-thinking@2026-08-13
output-128k-2025-02-19:
  summary: A longer output on the one legacy model that offers it.
  source: models-overview@2026-01
output-300k-2026-03-24:
  summary: The batch ceiling, on models that have one.
  source: thinking@2026-11-21
thinking-display-updates-2026-08-18:
  summary: The display value "updates".
  source: thinking@2026-11-21
thinking-display-titles-2026-12-01:
  summary: The display value "titles".
  source: titles@2026-12
thinking-binding-controls-2026-08-01:
  summary: thinking.block_binding, and input_transformations in the response.
  source: preserved-thinking-es@2026-10
mid-conversation-output-config-2026-07-01:
  summary: Effort set by a system message.
  source: effort-per-message@2026-11-13
mid-conversation-system-clear-at-2026-08-21:
  summary: clear_at on a system message.
  source: mid-conversation-system-messages@2026-11-21
mid-conversation-tool-changes-2026-07-01:
  summary: Tools added or removed by reference.
  source: mid-conversation-system-messages@2026-11-21
inline-tools-2026-09-15:
  summary: Tools added or removed by reference or by definition.
  source: mid-conversation-system-messages@2026-11-21
  refused_on: [vertex]
mcp-client-2026-09-15:
  summary: An MCP toolset defined inside a tool_addition block.
  source: mid-conversation-system-messages@2026-11-21
mcp-client-2026-11-21:
  summary: A later MCP beta, which serves wherever the one before does.
  source: sdk@2026-12
context-management-2025-06-27:
  summary: Old tool results or thinking cleared on the server.
  source: preserved-thinking-es@2026-10
compact-2026-09-04:
  summary: On-demand compaction.
  source: preserved-thinking-es@2026-10
computer-use-2024-10-22:
  summary: The computer tool of that date.
  source: sdk@2026-12
computer-use-2025-01-24:
  summary: The computer tool of that date.
  source: sdk@2026-12
computer-use-2025-11-24:
  summary: The computer tool of that date.
  source: sdk@2026-12
mcp-client-2025-04-04:
  summary: The first MCP connector, without toolsets.
  source: sdk@2026-12
mcp-client-2025-11-20:
  summary: The MCP connector.
  source: sdk@2026-12
dev-full-thinking-2025-05-14:
  summary: Thinking in full, for accounts that have it.
  source: sdk@2026-12
code-execution-2025-05-22:
  summary: The first code execution tool.
  source: sdk@2026-12
context-1m-2025-08-07:
  summary: A context window of a million tokens.
  source: sdk@2026-12
model-context-window-exceeded-2025-08-26:
  summary: A stop reason for a full context window.
  source: sdk@2026-12
fast-mode-2026-02-01:
  summary: The speed field, on models that need a beta for it.
  source: sdk@2026-12
user-profiles-2026-03-24:
  summary: User profiles.
  source: sdk@2026-12
user-profiles-2026-08-18:
  summary: User profiles.
  source: sdk@2026-12
user-profiles-2026-09-04:
  summary: User profiles.
  source: sdk@2026-12
user-profiles-billing-2026-10-01:
  summary: billing_policy.
  source: sdk@2026-12
advisor-tool-2026-03-01:
  summary: The advisor tool.
  source: sdk@2026-12
  refused_on: [vertex]
thinking-token-count-2026-05-13:
  summary: A count of thinking tokens.
  source: sdk@2026-12
server-side-fallback-2026-06-01:
  summary: fallbacks, as a list.
  source: sdk@2026-12
  refused_on: [bedrock]
server-side-fallback-2026-07-01:
  summary: fallbacks, as a list or "default".
  source: sdk@2026-12
  refused_on: [bedrock]
fallback-credit-2026-06-01:
  summary: fallback_credit_token.
  source: sdk@2026-12
  refused_on: [bedrock_mantle]
fallback-credit-2026-07-01:
  summary: fallback_credit_token.
  source: sdk@2026-12
  refused_on: [bedrock_mantle]
compact-2026-01-12:
  summary: Compaction at a threshold.
  source: sdk@2026-12
mcp-tunnels-2026-06-22:
  summary: MCP servers behind a tunnel.
  source: sdk@2026-12
structured-outputs-2025-11-13:
  summary: The older output_format field.
  source: sdk@2026-12
task-budgets-2026-03-13:
  summary: output_config.task_budget.
  source: sdk@2026-12
message-threads-2026-08-12:
  summary: thread.
  source: sdk@2026-12
resumption-2026-10-08:
  summary: resumption.
  source: sdk@2026-12
message-batches-2024-09-24:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
prompt-caching-2024-07-31:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
pdfs-2024-09-25:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
token-counting-2024-11-01:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
token-efficient-tools-2025-02-19:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
files-api-2025-04-14:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
extended-cache-ttl-2025-04-11:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
skills-2025-10-02:
  summary: No longer needed; the feature is stable.
  source: openapi@2026-07-28
cache-diagnosis-2026-04-07:
  summary: diagnostics.
  source: openapi@2026-07-28
tools-2024-05-16:
  summary: No longer needed; the feature is stable.
  source: recorded-traffic@2026-12
structured-outputs-2025-12-15:
  summary: No longer needed; the feature is stable.
  source: recorded-traffic@2026-12
fine-grained-tool-streaming-2025-05-14:
  summary: Tool input streamed without buffering.
  source: tool-reference@2026-08-22
code-execution-2025-08-25:
  summary: No longer needed; the feature is stable.
  source: code-execution-tool@2026-08-22
tool-examples-2025-10-29:
  summary: input_examples, on Bedrock.
  source: aws-guide@2026-10
mid-conversation-effort-2026-08-01:
  summary: Effort set by a system message, on Bedrock.
  source: aws-guide@2026-10
per-turn-control-2026-07-01:
  summary: Effort set by a system message, as Claude Code asks for it.
  source: claude-code@2026-12
per-message-effort-2026-07-01:
  summary: Effort set by a system message, on Bedrock.
  source: aws-guide@2026-10
effort-2025-11-24:
  summary: No longer needed; the feature is stable.
  source: reports@2026-12
  refused_on: [vertex]
tool-search-tool-2025-10-19:
  summary: Tool search, on Bedrock.
  source: reports@2026-12
  refused_on: [vertex]
web-search-2025-03-05:
  summary: No longer needed; the feature is stable.
  source: reports@2026-12
  refused_on: [vertex]
advanced-tool-use-2025-11-20:
  summary: No longer needed; the feature is stable.
  source: reports@2026-12
  refused_on: [bedrock]

# Known, so that a client's default header gets no warning.
managed-agents-2026-04-01: {summary: For another API., source: sdk@2026-12}
dreaming-2026-04-21: {summary: For another API., source: sdk@2026-12}
agent-memory-2026-07-22: {summary: For another API., source: sdk@2026-12}
ce-plugins-2026-09-01: {summary: For another API., source: sdk@2026-12}
spend-limit-reads-2026-09-26: {summary: For another API., source: sdk@2026-12}
telemetry-destinations-2026-08-11: {summary: For another API., source: sdk@2026-12}
webhooks-2026-10-07: {summary: For another API., source: sdk@2026-12}
admin-user-sign-out-2026-10-08: {summary: For another API., source: sdk@2026-12}
analytics-usage-cost-2026-08-24: {summary: For another API., source: sdk@2026-12}
experimental-claude-tag-2026-10-21: {summary: For another API., source: sdk@2026-12}
admin-ip-allowlist-2026-10-22: {summary: For another API., source: sdk@2026-12}
ce-claude-code-managed-settings-2026-10-06: {summary: For another API., source: sdk@2026-12}
ce-connectors-2026-09-16: {summary: For another API., source: sdk@2026-12}
ce-project-tags-2026-10-09: {summary: For another API., source: sdk@2026-12}
efs-2026-10-01: {summary: For another API., source: sdk@2026-12}
google-managed-data-controls-2026-09-01: {summary: For another API., source: sdk@2026-12}
platform-efs-attestation-2026-11-05: {summary: For another API., source: sdk@2026-12}
web-fetch-2025-09-10: {summary: No longer needed for web fetch., source: vercel-sdk@2026-12}
code-execution-web-tools-2026-02-09: {summary: No longer needed for the newer web tools., source: vercel-sdk@2026-12}
mid-conversation-system-2026-04-07: {summary: No longer needed for system messages., source: vercel-sdk@2026-12}
dangerous-tool-use-2026-09-03: {summary: The safeguards field., source: claude-code@2026-12}
claude-code-20250219: {summary: Sent by Claude Code., source: claude-code@2026-12}
afk-mode-2026-01-31: {summary: Sent by Claude Code in its auto mode., source: claude-code@2026-12}
prompt-caching-scope-2026-01-05: {summary: scope in a cache mark., source: claude-code@2026-12}
oauth-2025-04-20: {summary: Sent with an OAuth token., source: sdk@2026-12}
oidc-federation-2026-04-01: {summary: Sent with a federated token., source: sdk@2026-12}
redact-thinking-2026-02-12: {summary: Not documented., source: peers@2026-12}
