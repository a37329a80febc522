# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: system-message-unsupported
  severity: error
  path: messages.1
  fires:
    request:
      model: claude-opus-4-6
      messages: [{role: user, content: Hi}, {role: system, content: Be brief.}]
  passes:
    request:
      model: claude-opus-4-8
      messages: [{role: user, content: Hi}, {role: system, content: Be brief.}]
  warns:
    request:
      {model: claude-sonnet-5, messages: [{role: user, content: Hi}, {role: system,
       content: "Be brief."}]}

- id: system-message-first
  severity: error
  path: messages.0
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: system, content: Be brief.}, {role: user, content: Hi}]
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: system, content: [], output_config: {effort: low}}
        - {role: user, content: Hi}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: system-message-misplaced
  severity: error
  path: messages.2
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: Ok}
        - {role: system, content: Be brief.}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
        - {role: system, content: Be brief.}
        - {role: assistant, content: Ok}
        - {role: user, content: Hi}

- id: system-message-empty
  severity: error
  path: messages.1
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi}, {role: system, content: []}]
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: low}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: clear-at-needs-beta
  severity: error
  path: messages.1.clear_at
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., clear_at: next_user_message}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., clear_at: next_user_message}
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}

- id: clear-at-invalid
  severity: error
  path: messages.1.clear_at
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi}, {role: system, content: Be brief., clear_at: soon}]
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}
  passes:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi}, {role: system, content: Be brief., clear_at: never}]
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}

- id: clear-at-outside-system-message
  severity: error
  path: messages.0.clear_at
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi, clear_at: next_user_message}]
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., clear_at: next_user_message}
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}

- id: turn-scoped-output-config
  severity: error
  path: messages.1.output_config
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: system
          content: Be brief.
          clear_at: next_user_message
          output_config: {effort: low}
    context:
      betas:
        - mid-conversation-system-clear-at-2026-08-21
        - mid-conversation-output-config-2026-07-01
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., clear_at: never, output_config: {effort: low}}
    context:
      betas:
        - mid-conversation-system-clear-at-2026-08-21
        - mid-conversation-output-config-2026-07-01

- id: turn-scoped-not-text
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
          clear_at: next_user_message
    context:
      betas:
        - mid-conversation-system-clear-at-2026-08-21
        - mid-conversation-tool-changes-2026-07-01
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [{type: text, text: Ok}], clear_at: next_user_message}
    context:
      betas:
        - mid-conversation-system-clear-at-2026-08-21
        - mid-conversation-tool-changes-2026-07-01

- id: turn-scoped-cache-control
  severity: error
  path: messages.1.content.0.cache_control
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: text, text: Ok, cache_control: {type: ephemeral}}]
          clear_at: next_user_message
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [{type: text, text: Ok, cache_control: {type: ephemeral}}]}
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}
