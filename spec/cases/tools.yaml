# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: tool-choice-invalid
  severity: error
  path: tool_choice.type
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: required}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: none}

- id: forced-tool-unsupported
  severity: error
  path: tool_choice.type
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: any}
  passes:
    request:
      model: claude-opus-5
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: any}

- id: forced-tool-with-manual-thinking
  severity: error
  path: tool_choice.type
  fires:
    request:
      model: claude-sonnet-4-6
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: any}
      thinking: {type: enabled, budget_tokens: 2048}
  passes:
    request:
      model: claude-sonnet-4-6
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: any}
      thinking: {type: adaptive}

- id: forced-tool-skips-thinking
  severity: warning
  path: tool_choice.type
  fires:
    request:
      model: claude-opus-4-8
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: any}
      thinking: {type: adaptive}
  passes:
    request:
      model: claude-opus-4-8
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: any}
      thinking: {type: disabled}

- id: tool-name-invalid
  severity: error
  path: tools.0.name
  fires:
    request: {model: claude-opus-5-5, tools: [{name: web.search, input_schema: {type: object}}]}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: web_search-2, input_schema: {type: object}}]

- id: tool-use-unanswered
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: Stop}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
        - {role: user, content: Stop}

- id: tool-use-pending
  severity: warning
  path: messages.1.content.0
  fires:
    request:
      model: claude-haiku-4-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
  passes:
    request:
      model: claude-haiku-4-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}

- id: tool-result-orphaned
  severity: error
  path: messages.2.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: Ok}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
