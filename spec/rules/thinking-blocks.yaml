# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: thinking-text-invalid
  severity: error
  summary: A thinking block's text is a string, even when it is empty.
  at: damaged_thinking_block
  condition: item.type == "thinking" and not is_string(item.thinking)
  path: thinking
  message: The block's thinking field is missing or is not a string.
  fix: Send the block as it came; an omitted block has the empty string here.
  source: openapi@2026-07-28
  of_shape: true
  evidence: inferred

- id: thinking-signature-missing
  severity: error
  summary: A thinking block carries its signature.
  at: damaged_thinking_block
  condition: >-
    item.type == "thinking" and (not is_string(item.signature) or item.signature == "")
  path: signature
  message: The thinking block's signature is missing or empty.
  fix: Store and send the signature; in a stream it arrives in a signature_delta event.
  source: report-signature@2026-12
  of_shape: true
  evidence: seen

- id: redacted-thinking-data-missing
  severity: error
  summary: A redacted thinking block carries its data.
  at: damaged_thinking_block
  condition: >-
    item.type == "redacted_thinking" and (not is_string(item.data) or item.data == "")
  path: data
  message: The redacted thinking block's data is missing or empty.
  fix: Send the block as it came.
  source: openapi@2026-07-28
  of_shape: true
  evidence: inferred

- id: thinking-cache-control
  severity: error
  summary: A thinking block cannot be a cache breakpoint.
  at: damaged_thinking_block
  condition: given(item.cache_control)
  path: cache_control
  message: A {item.type} block does not take cache_control.
  fix: Put the marker on a text, tool_use or tool_result block.
  source: report-cache-control@2026-12
  of_shape: true
  evidence: seen

- id: tool-turn-without-thinking
  severity: warning
  summary: With manual thinking, a tool turn should open with a thinking block.
  at: tool_turn_without_thinking
  condition: manual and whole_history
  message: >-
    This tool turn does not open with a thinking block. {model.name} may run it with
    manual thinking off, or refuse it.
  fix: Send the turn's thinking back, and turn thinking on only between turns.
  source: thinking@2026-11-21

- id: thinking-off-inside-turn
  severity: warning
  summary: Thinking was turned off in the middle of a tool turn.
  at: tool_turn_with_thinking
  condition: mode == "disabled" and whole_history
  message: This tool turn began with thinking, which is now off, so the model goes on without it.
  fix: Keep one thinking setting until the turn ends.
  source: thinking@2026-11-21
