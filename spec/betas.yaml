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
