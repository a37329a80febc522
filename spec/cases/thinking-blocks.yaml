# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: thinking-text-invalid
  severity: error
  path: messages.1.content.0.thinking
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: null, signature: s1}, {type: text, text: Ok}]
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: Ok}]
        - {role: user, content: Hi}

- id: thinking-signature-missing
  severity: error
  path: messages.1.content.0.signature
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: ""}, {type: text, text: Ok}]
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: Ok}]
        - {role: user, content: Hi}

- id: redacted-thinking-data-missing
  severity: error
  path: messages.1.content.0.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: redacted_thinking}, {type: text, text: Ok}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: redacted_thinking, data: d1}, {type: text, text: Ok}]
        - {role: user, content: Hi}

- id: thinking-cache-control
  severity: error
  path: messages.1.content.0.cache_control
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1, cache_control: {type: ephemeral}}
            - {type: text, text: Ok}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1, cache_control: null}
            - {type: text, text: Ok}
        - {role: user, content: Hi}

- id: tool-turn-without-thinking
  severity: warning
  path: messages.1
  fires:
    request:
      model: claude-sonnet-4-6
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
      thinking: {type: enabled, budget_tokens: 2048}
  passes:
    request:
      model: claude-sonnet-4-6
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
      thinking: {type: adaptive}

- id: thinking-off-inside-turn
  severity: warning
  path: messages.1
  fires:
    request:
      model: claude-opus-4-8
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
      thinking: {type: disabled}
  passes:
    request:
      model: claude-opus-4-8
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
      thinking: {type: adaptive}
