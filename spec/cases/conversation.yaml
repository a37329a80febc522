# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: prefix-system-changed
  severity: error
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      system: Be brief.
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
        - {role: system, content: Be brief.}

- id: prefix-tools-changed
  severity: error
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
      tools: [{name: search, input_schema: {type: object}}]
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
      tools: []

- id: prefix-context-changed
  severity: error
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hello}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: text, text: Hi, cache_control: {type: ephemeral}}]}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}

- id: prefix-tool-content-changed
  severity: error
  path: messages.3.content.0
  fires:
    history:
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
            - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Cut}]}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
  passes:
    history:
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
            - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - role: user
          content: [{type: tool_result, tool_use_id: c1, content: [{type: text, text: Found}]}]
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}

- id: prefix-reminder-changed
  severity: error
  path: messages.1.content.0
  fires:
    history:
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - {role: system, content: Be brief., clear_at: next_user_message}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}
  passes:
    history:
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - {role: system, content: Be brief., clear_at: next_user_message}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., clear_at: next_user_message}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {betas: [mid-conversation-system-clear-at-2026-08-21]}

- id: prefix-message-changed
  severity: error
  path: messages.3.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: Uno}]
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: text, text: One}]}
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}

- id: prefix-history-cut
  severity: error
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Summary}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Summary}
        - {role: assistant, content: [{type: text, text: Two}]}
        - {role: user, content: Again}

- id: prefix-thinking-gap
  severity: error
  path: messages.5.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
            - {role: user, content: Again}
        response:
          content: [{type: thinking, thinking: "", signature: s3}, {type: text, text: Three}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
        - {role: assistant, content: [{type: text, text: Two}]}
        - {role: user, content: Again}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s3}, {type: text, text: Three}]
        - {role: user, content: Last}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
            - {role: user, content: Again}
        response:
          content: [{type: thinking, thinking: "", signature: s3}, {type: text, text: Three}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}
        - {role: assistant, content: [{type: text, text: Three}]}
        - {role: user, content: Last}

- id: prefix-thinking-restored
  severity: error
  path: messages.3.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - {role: assistant, content: [{type: text, text: One}]}
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - {role: assistant, content: [{type: text, text: One}]}
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: text, text: One}]}
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}

- id: prefix-compaction-broken
  severity: error
  path: messages.2.content.0
  fires:
    context: {betas: [compact-2026-09-04]}
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
      - request:
          model: claude-opus-5
          compaction: {type: summarize}
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        response: {content: [{type: compaction, content: Summary, signature: k1}]}
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: Summary, signature: k1}]}
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}
  passes:
    context: {betas: [compact-2026-09-04]}
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
      - request:
          model: claude-opus-5-5
          compaction: {type: summarize}
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        response: {content: [{type: compaction, content: Summary, signature: k1}]}
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: Summary, signature: k1}]}
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}

- id: prefix-compaction-unseen
  severity: warning
  path: messages.2.content.0
  fires:
    context: {betas: [compact-2026-09-04]}
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: Summary, signature: k1}]}
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}
  passes:
    context: {betas: [compact-2026-09-04]}
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
      - request:
          model: claude-opus-5-5
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
            - {role: user, content: More}
        response:
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
      - request:
          model: claude-opus-5-5
          compaction: {type: summarize}
          messages:
            - {role: user, content: Hi}
            - role: assistant
              content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        response: {content: [{type: compaction, content: Summary, signature: k1}]}
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: Summary, signature: k1}]}
        - {role: user, content: More}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s2}, {type: text, text: Two}]
        - {role: user, content: Again}

- id: fallback-block-missing
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: fallback, from: {model: claude-opus-5-6}, to: {model: claude-opus-5-5}}
            - {type: thinking, thinking: "", signature: s1}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1}
        - {role: user, content: More}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: fallback, from: {model: claude-opus-5-6}, to: {model: claude-opus-5-5}}
            - {type: thinking, thinking: "", signature: s1}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: fallback, from: {model: claude-opus-5-6}, to: {model: claude-opus-5-5}}
            - {type: thinking, thinking: "", signature: s1}
        - {role: user, content: More}

- id: prefix-url-changed
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request:
          model: claude-opus-5-5
          messages:
            - role: user
              content: [{type: image, source: {type: url, url: "https://example.com/a.png"}}]
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - role: user
          content: [{type: image, source: {type: url, url: "https://example.com/b.png"}}]
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
  passes:
    history:
      - request:
          model: claude-opus-5-5
          messages:
            - role: user
              content: [{type: image, source: {type: url, url: "https://example.com/a.png"}}]
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - role: user
          content: [{type: image, source: {type: url, url: "https://example.com/a.png"}}]
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}

- id: thinking-altered
  severity: error
  path: messages.1.content.1
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: redacted_thinking, data: d1}
            - {type: tool_use, id: c1, name: search, input: {}}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: redacted_thinking, data: d1}
            - {type: tool_use, id: c1, name: search, input: {}}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: Any text, signature: s1}
            - {type: redacted_thinking, data: d1}
            - {type: tool_use, id: c1, name: search, input: {}}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}

- id: thinking-altered-earlier
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: Plan, signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: Other plan, signature: s1}
            - {type: text, text: One}
        - {role: user, content: More}
        - {role: assistant, content: Two}
        - {role: user, content: Again}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: Plan, signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: Plan, signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
        - {role: assistant, content: Two}
        - {role: user, content: Again}

- id: thinking-unseen
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s}, {type: text, text: One}]
        - {role: user, content: More}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}

- id: thinking-lost-in-model-switch
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-fable-5-1
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}

- id: thinking-readability-not-documented
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-fable-5-1
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {platform: claude_aws}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-fable-5-1
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}

- id: thinking-from-other-account
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-sonnet-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        context: {account: a}
    request:
      model: claude-sonnet-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {account: b}
  passes:
    history:
      - request: {model: claude-sonnet-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        context: {account: a}
    request:
      model: claude-sonnet-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {account: a}

- id: thinking-account-may-differ
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - request: {model: claude-sonnet-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-sonnet-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {platform: vertex}
  passes:
    history:
      - request: {model: claude-sonnet-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-sonnet-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
    context: {platform: foundry}

- id: thinking-stripped-from-tool-turn
  severity: warning
  path: messages.1
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}

- id: thinking-stripped-after-edit
  severity: warning
  path: messages.1
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
    request:
      model: claude-opus-5-5
      system: Be brief.
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content:
            - {type: thinking, thinking: "", signature: s1}
            - {type: tool_use, id: c1, name: search, input: {}}
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}

- id: thinking-toggled-in-turn
  severity: warning
  path: thinking.type
  fires:
    history:
      - request: {model: claude-opus-4-8, messages: [{role: user, content: Hi}]}
        response: {content: [{type: tool_use, id: c1, name: search, input: {}}]}
    request:
      model: claude-opus-4-8
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
      thinking: {type: adaptive}
  passes:
    history:
      - request: {model: claude-opus-4-8, messages: [{role: user, content: Hi}]}
        response: {content: [{type: tool_use, id: c1, name: search, input: {}}]}
    request:
      model: claude-opus-4-8
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: c1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1, content: Found}]}
      thinking: {type: disabled}

- id: prompt-cache-restarted
  severity: warning
  path: output_config.effort
  fires:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
      cache_control: {type: ephemeral}
      output_config: {effort: high}
  passes:
    history:
      - request: {model: claude-opus-5-5, messages: [{role: user, content: Hi}]}
        response:
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: One}]
        - {role: user, content: More}
      cache_control: {type: ephemeral}
      output_config: {effort: medium}

- id: prefix-mcp-tools-changed
  severity: warning
  path: messages.1.content.0
  fires:
    history:
      - &listed
        request: &with_server
          model: claude-opus-5-5
          mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
          tools: [{type: mcp_toolset, mcp_server_name: docs}]
          messages: [{role: user, content: Hi}]
        response:
          content:
            - &listing {type: mcp_tool_listing, mcp_server_name: docs, tools: [{name: read}]}
            - &after_listing {type: thinking, thinking: "", signature: s1}
            - &listed_answer {type: text, text: One}
      - &listed_anew
        request: *with_server
        response: {content: [{type: mcp_tool_listing, mcp_server_name: docs, tools: []}]}
    request: &without_listing
      <<: *with_server
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [*after_listing, *listed_answer]}
        - {role: user, content: More}
    context: &mcp_beta {betas: [mcp-client-2026-09-15]}
  passes:
    history: [*listed, *listed_anew]
    request: &with_listing
      <<: *with_server
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [*listing, *after_listing, *listed_answer]}
        - {role: user, content: More}
    context: *mcp_beta

- id: mcp-listing-left-out
  severity: warning
  path: messages.1.content.0
  fires: {history: [*listed], request: *without_listing, context: *mcp_beta}
  passes: {history: [*listed], request: *with_listing, context: *mcp_beta}

- id: prefix-attribution-changed
  severity: warning
  path: messages.1.content.0
  fires:
    request:
      {model: claude-opus-5-5, system: [{type: text,
       text: "x-anthropic-billing-header: cc_version=2;"}, {type: text, text: "Be brief."}],
       messages: [{role: user, content: Hi}, {role: assistant, content: [{type: thinking,
       thinking: "", signature: s1}, {type: text, text: Hello}]}, {role: user, content: Hi}]}
    context: {platform: vertex}
    history:
      - request:
          {model: claude-opus-5-5, system: [{type: text,
           text: "x-anthropic-billing-header: cc_version=1;"}, {type: text, text: "Be brief."}],
           messages: [{role: user, content: Hi}]}
        response:
          {content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: Hello}]}
        context: {platform: vertex}
  passes:
    request:
      {model: claude-opus-5-5, system: [{type: text,
       text: "x-anthropic-billing-header: cc_version=2;"}, {type: text, text: "Be brief."}],
       messages: [{role: user, content: Hi}, {role: assistant, content: [{type: thinking,
       thinking: "", signature: s1}, {type: text, text: Hello}]}, {role: user, content: Hi}]}
    history:
      - request:
          {model: claude-opus-5-5, system: [{type: text,
           text: "x-anthropic-billing-header: cc_version=1;"}, {type: text, text: "Be brief."}],
           messages: [{role: user, content: Hi}]}
        response:
          {content: [{type: thinking, thinking: "", signature: s1}, {type: text, text: Hello}]}
