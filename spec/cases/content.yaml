# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: messages-empty
  severity: error
  path: messages
  fires:
    request: {model: claude-opus-5-5, messages: []}
  passes:
    request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}

- id: user-message-empty
  severity: error
  path: messages.0.content
  fires:
    request: {model: claude-opus-5-5, messages: [{role: user, content: ""}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: ""}
        - {role: user, content: Hi}

- id: text-block-empty
  severity: error
  path: messages.0.content.0.text
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: [{type: text, text: ""}, {type: text, text: Hi}]}]
  passes:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: [{type: text, text: " "}, {type: text, text: Hi}]}]

- id: turn-blank
  severity: error
  path: messages.0.content
  fires:
    request: {model: claude-opus-5-5, messages: [{role: user, content: " "}]}
  passes:
    request: {model: claude-opus-5-5, messages: [{role: user, content: " Hi"}]}

- id: system-blank
  severity: error
  path: system
  fires:
    request: {model: claude-opus-5-5, system: " "}
  passes:
    request: {model: claude-opus-5-5, system: ""}

- id: system-block-not-text
  severity: error
  path: system.0
  fires:
    request:
      model: claude-opus-5-5
      system:
        - {type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}
  passes:
    request: {model: claude-opus-5-5, system: [{type: text, text: Hi}]}

- id: block-only-from-user
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}

- id: block-only-from-assistant
  severity: error
  path: messages.0.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: thinking, thinking: "", signature: s1}, {type: text,
           text: Hi}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: thinking, thinking: "", signature: s1}, {type: text,
           text: Hi}]}
        - {role: user, content: Hi}

- id: system-message-block-invalid
  severity: error
  path: messages.1.content
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi}, {role: system, content: [{type: text, text: Hi}]}]

- id: result-block-invalid
  severity: error
  path: messages.2.content.0.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1,
           content: [{type: tool_result, tool_use_id: t1}]}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text,
           text: Hi}]}]}

- id: result-blocks-mixed
  severity: error
  path: messages.2.content.0.content
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1,
           content: [{type: search_result, source: a, title: A, content: [{type: text,
           text: Hi}]}, {type: text, text: Hi}]}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1,
           content: [{type: search_result, source: a, title: A, content: [{type: text,
           text: Hi}]}]}]}

- id: error-result-empty
  severity: error
  path: messages.2.content.0.content
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: "",
           is_error: true}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: ""}]}
  warns:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: search, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, is_error: true}]}]}

- id: result-status-with-error
  severity: error
  path: messages.2.content.0.status
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, status: failed,
           is_error: true}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, status: failed}]}

- id: prefill-trailing-space
  severity: error
  path: messages.1.content
  fires:
    request:
      model: claude-haiku-4-5
      messages: [{role: user, content: Hi}, {role: assistant, content: "It is "}]
  passes:
    request:
      model: claude-haiku-4-5
      messages: [{role: user, content: Hi}, {role: assistant, content: "It is"}]

- id: prefill-after-server-tool
  severity: warning
  path: messages.1
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []},
           {type: text, text: Hi}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}]}

- id: turn-ends-in-thinking
  severity: warning
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: thinking, thinking: "", signature: s1}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: thinking, thinking: "", signature: s1}, {type: text,
           text: Hi}]}
        - {role: user, content: Hi}

- id: thinking-repeated
  severity: error
  path: messages.1.content.1
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: thinking, thinking: "", signature: s1},
           {type: thinking, thinking: "", signature: s1}, {type: text, text: Hi}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: thinking, thinking: "", signature: s1},
           {type: thinking, thinking: "", signature: s2}, {type: text, text: Hi}]}
        - {role: user, content: Hi}

- id: stop-sequence-blank
  severity: error
  path: stop_sequences
  fires:
    request: {model: claude-opus-5-5, stop_sequences: ["\n"]}
  passes:
    request: {model: claude-opus-5-5, stop_sequences: ["\nEND"]}

- id: citations-mixed
  severity: error
  path: messages.0.content.1.citations
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: text, media_type: text/plain,
           data: Hi}, citations: {enabled: true}}, {type: document, source: {type: text,
           media_type: text/plain, data: Hi}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: text, media_type: text/plain,
           data: Hi}, citations: {enabled: true}}, {type: document, source: {type: text,
           media_type: text/plain, data: Hi}, citations: {enabled: true}}]}
  warns:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: search, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, content: [{type: document,
       source: {type: text, media_type: text/plain, data: Hi}, citations: {enabled: true}},
       {type: document, source: {type: text, media_type: text/plain, data: Hi}}]}]}]}

- id: search-citations-mixed
  severity: error
  path: messages.0.content.1.citations
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: search_result, source: a, title: A, content: [{type: text,
           text: Hi}], citations: {enabled: true}}, {type: search_result, source: a, title: A,
           content: [{type: text, text: Hi}]}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: search_result, source: a, title: A, content: [{type: text,
           text: Hi}]}, {type: search_result, source: a, title: A, content: [{type: text,
           text: Hi}]}]}

- id: search-result-not-text
  severity: error
  path: messages.0.content.0.content
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: search_result, source: a, title: A,
           content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: search_result, source: a, title: A, content: [{type: text,
           text: Hi}]}]}
  warns:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: [{type: search_result, source: a,
       title: A, content: []}]}]}

- id: search-result-uncited
  severity: error
  path: messages.0.content.0.citations
  fires:
    request:
      {model: claude-opus-5-5, tools: [{type: web_search_20250305, name: web_search}], messages: [
          {role: user, content: [{type: search_result, source: 'https://example.com', title: A,
                content: [{type: text, text: Hi}]}]}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{type: web_search_20250305, name: web_search}], messages: [
          {role: user, content: [{type: search_result, source: 'https://example.com', title: A,
                content: [{type: text, text: Hi}], citations: {enabled: true}}]}]}

- id: block-misplaced
  severity: error
  path: messages.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}}], messages: [
          {role: user, content: [{type: tool_reference, tool_name: search}]}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}}], messages: [
          {role: user, content: Hi}, {role: assistant, content: [{type: tool_use, id: t1, name: screenshot,
                input: {}}]}, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [
                  {type: tool_reference, tool_name: search}]}]}]}

- id: error-result-not-text
  severity: error
  path: messages.2.content.0.content
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, content: [{type: text, text: Failed.},
       {type: image, source: {type: url, url: "https://example.com/a.png"}}], is_error: true}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, content: ok, is_error: true}, {type: image,
       source: {type: url, url: "https://example.com/a.png"}}]}]}

- id: document-content-empty
  severity: warning
  path: messages.0.content.0.source.content
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: [{type: document,
       source: {type: content, content: []}}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: [{type: document,
       source: {type: content, content: "A fern."}}]}]}

- id: forced-tool-with-citations
  severity: warning
  path: tool_choice
  fires:
    request:
      {model: claude-haiku-4-5, messages: [{role: user, content: [{type: document,
       source: {type: content, content: "A fern."}, citations: {enabled: true}}]}],
       tools: [{name: a, input_schema: {type: object}}], tool_choice: {type: any}}
  passes:
    request:
      {model: claude-haiku-4-5, messages: [{role: user, content: [{type: document,
       source: {type: content, content: "A fern."}, citations: {enabled: true}}]}],
       tools: [{name: a, input_schema: {type: object}}], tool_choice: {type: auto}}
