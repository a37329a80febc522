# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: tool-choice-invalid
  severity: error
  summary: tool_choice is an object with one of four types.
  condition: given(tool_choice) and not known(tool_choice.type)
  path: tool_choice.type
  message: tool_choice must be an object whose type is "auto", "any", "tool" or "none".
  fix: 'Send an object such as {"type": "auto"}.'
  source: openapi@2026-07-28
  evidence: inferred

- id: forced-tool-unsupported
  severity: error
  summary: The model refuses forced tool use.
  condition: forces_tool and not model.forced_tools
  path: tool_choice.type
  message: '{model.name} does not accept {tool_choice.type}. It takes "auto" or "none".'
  fix: Send "auto" and ask for the tool in the prompt; a strict tool keeps its schema.
  wordings:
    - when: endpoint == "converse"
      message: '{model.name} does not accept {tool_choice.type}. It takes "auto".'
  source: thinking@2026-11-21
  evidence: seen
  also_count_tokens: true
  repairs:
    - {set: {tool_choice.type: auto}, remove: [tool_choice.name]}

- id: forced-tool-with-manual-thinking
  severity: error
  summary: Manual thinking does not go with forced tool use.
  condition: forces_tool and manual
  path: tool_choice.type
  message: >-
    {model.name} does not accept {tool_choice.type} with manual thinking. It takes "auto"
    or "none".
  fix: Send "auto", or turn manual thinking off.
  source: thinking@2026-11-21
  evidence: seen
  also_count_tokens: true
  repairs:
    - {set: {tool_choice.type: auto}, remove: [tool_choice.name]}

- id: forced-tool-skips-thinking
  severity: warning
  summary: A forced tool call comes back without thinking.
  condition: forces_tool and mode == "adaptive" and model.forced_tools
  path: tool_choice.type
  message: "{model.name} accepts {tool_choice.type}, but then calls the tool without thinking."
  fix: To let it think first, send "auto" and ask for the tool in the prompt.
  source: thinking@2026-11-21

- id: tool-name-invalid
  severity: error
  summary: A tool's name is a short run of letters, digits, underscores and hyphens.
  at: misnamed_tool
  path: name
  message: >-
    {item.name} is not a tool name; one has 1 to {limit.max_tool_name_length} letters,
    digits, underscores or hyphens.
  fix: Rename the tool.
  source: reports@2026-12
  evidence: seen

- id: tool-use-unanswered
  severity: error
  summary: Each tool call has a result in the next user turn.
  at: unanswered_tool_use
  condition: not item.is_last and whole_history
  message: The tool call {item.id} has no tool_result in the next user turn.
  fix: Add a tool_result with that id; if the call was interrupted, set is_error.
  source: report-tool-pairing@2026-12
  evidence: seen

- id: tool-use-pending
  severity: warning
  warns_of: refusal
  summary: The conversation ends on a tool call that has no result yet.
  at: unanswered_tool_use
  condition: item.is_last and whole_history
  message: The conversation ends on the tool call {item.id}, which has no result.
  fix: Add a user message with its tool_result.
  source: report-tool-pairing@2026-12

- id: tool-result-orphaned
  severity: error
  summary: Each tool result answers a call in the assistant turn before it.
  at: orphan_tool_result
  condition: whole_history
  message: The assistant turn before this result has no tool call {item.id}.
  fix: Restore the tool_use block, or remove the result.
  source: recorded-traffic@2026-12
  evidence: seen
