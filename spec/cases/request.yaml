# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: request-not-an-object
  severity: error
  path: ""
  fires:
    request: [Hi]
  passes:
    request: {model: claude-opus-5-5}

- id: messages-invalid
  severity: error
  path: messages
  fires:
    request: {model: claude-opus-5-5, messages: Hi}
  passes:
    request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}

- id: message-invalid
  severity: error
  path: messages.0
  fires:
    request: {model: claude-opus-5-5, messages: [{role: developer, content: Hi}]}
  passes:
    request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}

- id: thread-history-unchecked
  severity: warning
  path: thread.type
  fires:
    request: {model: claude-opus-5-5, thread: {type: continue, previous_message_id: m1}}
  passes:
    request: {model: claude-opus-5-5, thread: {type: create}}

- id: prefill-unsupported
  severity: error
  path: messages.1
  fires:
    request:
      model: claude-sonnet-4-6
      messages: [{role: user, content: Hi}, {role: assistant, content: "Well,"}]
  passes:
    request:
      model: claude-haiku-4-5
      messages: [{role: user, content: Hi}, {role: assistant, content: "Well,"}]

- id: prefill-with-thinking
  severity: warning
  path: messages.1
  fires:
    request:
      model: claude-haiku-4-5
      messages: [{role: user, content: Hi}, {role: assistant, content: "Well,"}]
      thinking: {type: enabled, budget_tokens: 2048}
  passes:
    request:
      model: claude-haiku-4-5
      messages: [{role: user, content: Hi}, {role: assistant, content: "Well,"}]
      thinking: {type: disabled}

- id: prefill-with-compaction
  severity: warning
  path: messages.1
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: compaction, content: Summary}]}
      context_management: {edits: [{type: compact_20260112}]}
    context: {betas: [compact-2026-01-12]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}

- id: prefill-before-effort-message
  severity: error
  path: messages.1
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: Hello}
        - {role: system, content: [], output_config: {effort: low}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: Hello}
        - {role: system, content: [], output_config: {effort: low}}
        - {role: user, content: More}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: document-in-assistant-message
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: document, source: {type: text, media_type: text/plain, data: Notes}}]
        - {role: user, content: Hi}
    context: {api_version: "2026-10-21"}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: document, source: {type: text, media_type: text/plain, data: Notes}}]
        - {role: user, content: Hi}
    context: {api_version: "2023-06-01"}
  warns:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: document, source: {type: text, media_type: text/plain, data: Notes}}]
        - {role: user, content: Hi}

- id: citations-in-user-message
  severity: error
  path: messages.0.content.0.citations
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: text, text: Ok, citations: [{type: char_location, cited_text: Ok, document_index: 0, document_title: null, start_char_index: 0, end_char_index: 2}]}]}
    context: {api_version: "2026-10-21"}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: text, text: Ok, citations: [{type: char_location, cited_text: Ok, document_index: 0, document_title: null, start_char_index: 0, end_char_index: 2}]}]}
    context: {api_version: "2023-06-01"}
  warns:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: text, text: Ok, citations: [{type: char_location, cited_text: Ok, document_index: 0, document_title: null, start_char_index: 0, end_char_index: 2}]}]}
