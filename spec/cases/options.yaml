# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: feature-doubtful-on-platform
  severity: warning
  path: speed
  fires:
    request: {model: claude-opus-5-5, speed: fast}
    context: {platform: foundry}
  passes:
    request: {model: claude-opus-5-5, speed: fast}

- id: fallbacks-not-on-platform
  severity: error
  path: fallbacks
  fires:
    request: {model: us.anthropic.claude-sonnet-4-6, fallbacks: default}
    context: {platform: bedrock, betas: [server-side-fallback-2026-07-01]}
  passes:
    request: {model: claude-opus-5-5, fallbacks: default}
    context: {betas: [server-side-fallback-2026-07-01]}
  warns:
    request: {model: claude-opus-5-5, fallbacks: default}
    context: {platform: foundry, betas: [server-side-fallback-2026-07-01]}

- id: fallbacks-need-beta
  severity: error
  path: fallbacks
  fires:
    request: {model: claude-opus-5-5, fallbacks: default}
    context: {betas: [server-side-fallback-2026-06-01]}
  passes:
    request: {model: claude-opus-5-5, fallbacks: default}
    context: {betas: [server-side-fallback-2026-07-01]}

- id: fast-mode-unsupported
  severity: error
  path: speed
  fires:
    request: {model: claude-haiku-4-5, speed: fast}
  passes:
    request: {model: claude-opus-5-5, speed: fast}

- id: fast-mode-needs-beta
  severity: error
  path: speed
  fires:
    request: {model: claude-opus-5, speed: fast}
  passes:
    request: {model: claude-opus-5, speed: fast}
    context: {betas: [fast-mode-2026-02-01]}

- id: fast-mode-ignored
  severity: warning
  path: speed
  fires:
    request: {model: claude-opus-4-6, speed: fast}
    context: {betas: [fast-mode-2026-02-01]}
  passes:
    request: {model: claude-opus-5, speed: fast}
    context: {betas: [fast-mode-2026-02-01]}

- id: task-budget-unsupported
  severity: error
  path: output_config.task_budget
  fires:
    request:
      model: claude-sonnet-5
      output_config: {task_budget: {type: tokens, total: 20000}}
    context: {betas: [task-budgets-2026-03-13]}
  passes:
    request:
      model: claude-opus-5-5
      output_config: {task_budget: {type: tokens, total: 20000}}
    context: {betas: [task-budgets-2026-03-13]}

- id: task-budget-needs-beta
  severity: error
  path: output_config.task_budget
  fires:
    request:
      model: claude-opus-5-5
      output_config: {task_budget: {type: tokens, total: 20000}}
  passes:
    request:
      model: claude-opus-5-5
      output_config: {task_budget: {type: tokens, total: 20000}}
    context: {betas: [task-budgets-2026-03-13]}

- id: inference-geo-unsupported
  severity: error
  path: inference_geo
  fires:
    request: {model: claude-haiku-4-5, inference_geo: us}
  passes:
    request: {model: claude-opus-5-5, inference_geo: us}
  warns:
    request: {model: claude-opus-5-5, inference_geo: us}
    context: {platform: vertex}

- id: inference-geo-invalid
  severity: error
  path: inference_geo
  fires:
    request: {model: claude-opus-5-5, inference_geo: eu}
  passes:
    request: {model: claude-opus-5-5, inference_geo: global}

- id: user-id-is-email
  severity: error
  path: metadata.user_id
  fires:
    request: {model: claude-opus-5-5, metadata: {user_id: "someone@example.com"}}
  passes:
    request: {model: claude-opus-5-5, metadata: {user_id: user-77}}
  warns:
    request: {model: claude-opus-5-5, metadata: {user_id: someone@example.com}}
    context: {platform: vertex}

- id: context-management-needs-beta
  severity: error
  path: context_management
  fires:
    request:
      model: claude-opus-5-5
      context_management: {edits: [{type: clear_tool_uses_20250919}]}
  passes:
    request:
      model: claude-opus-5-5
      context_management: {edits: [{type: clear_tool_uses_20250919}]}
    context: {betas: [context-management-2025-06-27]}

- id: clear-thinking-not-first
  severity: error
  path: context_management.edits.1
  fires:
    request:
      model: claude-opus-5-5
      context_management:
        {edits: [{type: clear_tool_uses_20250919}, {type: clear_thinking_20251015}]}
    context: {betas: [context-management-2025-06-27]}
  passes:
    request:
      model: claude-opus-5-5
      context_management:
        {edits: [{type: clear_thinking_20251015}, {type: clear_tool_uses_20250919}]}
    context: {betas: [context-management-2025-06-27]}

- id: compact-edit-unsupported
  severity: error
  path: context_management.edits.0
  fires:
    request:
      model: claude-haiku-4-5
      context_management: {edits: [{type: compact_20260112}]}
    context: {betas: [compact-2026-01-12]}
  passes:
    request:
      model: claude-opus-5-5
      context_management: {edits: [{type: compact_20260112}]}
    context: {betas: [compact-2026-01-12]}

- id: compact-edit-needs-beta
  severity: error
  path: context_management.edits.0.type
  fires:
    request:
      model: claude-opus-5-5
      context_management: {edits: [{type: compact_20260112}]}
    context: {betas: [context-management-2025-06-27]}
  passes:
    request:
      model: claude-opus-5-5
      context_management: {edits: [{type: compact_20260112}]}
    context: {betas: [compact-2026-01-12]}
  warns:
    request: {model: claude-opus-5-5, context_management: {edits: [{type: compact_20260112}]}}
    context: {betas: [compact-2026-09-04]}

- id: compact-trigger-too-low
  severity: error
  path: context_management.edits.0.trigger.value
  fires:
    request:
      model: claude-opus-5-5
      context_management:
        {edits: [{type: compact_20260112, trigger: {type: input_tokens, value: 49999}}]}
    context: {betas: [compact-2026-01-12]}
  passes:
    request:
      model: claude-opus-5-5
      context_management:
        {edits: [{type: compact_20260112, trigger: {type: input_tokens, value: 50000}}]}
    context: {betas: [compact-2026-01-12]}

- id: compaction-unsupported
  severity: error
  path: compaction
  fires:
    request: {model: claude-haiku-4-5, compaction: {type: summarize}}
    context: {betas: [compact-2026-09-04]}
  passes:
    request: {model: claude-opus-5-5, compaction: {type: summarize}}
    context: {betas: [compact-2026-09-04]}

- id: compaction-needs-beta
  severity: error
  path: compaction
  fires:
    request: {model: claude-opus-5-5, compaction: {type: summarize}}
  passes:
    request: {model: claude-opus-5-5, compaction: {type: summarize}}
    context: {betas: [compact-2026-09-04]}

- id: compaction-conflict
  severity: error
  path: thread
  fires:
    request: {model: claude-opus-5-5, compaction: {type: summarize}, thread: {type: create}}
    context: {betas: [compact-2026-09-04, message-threads-2026-08-12]}
  passes:
    request: {model: claude-opus-5-5, compaction: {type: summarize}}
    context: {betas: [compact-2026-09-04]}

- id: compaction-block-needs-beta
  severity: error
  path: messages.0.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: "A summary.", signature: s1}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: "A summary.", signature: s1}]}
        - {role: user, content: Hi}
    context: {betas: [compact-2026-09-04]}

- id: compaction-block-not-first
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: compaction, content: "A summary.", signature: s1}]}
        - {role: user, content: Hi}
    context: {betas: [compact-2026-09-04]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: assistant, content: [{type: compaction, content: "A summary.", signature: s1}]}
        - {role: user, content: Hi}
    context: {betas: [compact-2026-09-04]}

- id: field-needs-beta
  severity: warning
  path: thread
  fires:
    request: {model: claude-opus-5-5, thread: {type: create}}
  passes:
    request: {model: claude-opus-5-5, thread: {type: create}}
    context: {betas: [message-threads-2026-08-12]}

- id: thread-with-prefix
  severity: error
  path: system
  fires:
    request:
      model: claude-opus-5-5
      system: Hi
      thread: {type: continue, previous_message_id: m1}
    context: {betas: [message-threads-2026-08-12]}
  passes:
    request: {model: claude-opus-5-5, system: Hi, thread: {type: create}}
    context: {betas: [message-threads-2026-08-12]}

- id: bedrock-prefix-missing
  severity: warning
  path: model
  fires:
    request: {model: anthropic.claude-sonnet-4-6}
    context: {platform: bedrock}
  passes:
    request: {model: us.anthropic.claude-sonnet-4-6}
    context: {platform: bedrock}

- id: bedrock-prefix-unlisted
  severity: warning
  path: model
  fires:
    request: {model: mars.anthropic.claude-sonnet-4-6}
    context: {platform: bedrock}
  passes:
    request: {model: us.anthropic.claude-sonnet-4-6}
    context: {platform: bedrock}

- id: compaction-block-conflict
  severity: error
  path: messages.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, context_management: {edits: [{type: compact_20260112}]}, messages: [
          {role: assistant, content: [{type: compaction, content: Summary, signature: s}]}, {role: user,
            content: Hi}]}
    context: {betas: [compact-2026-09-04, compact-2026-01-12, task-budgets-2026-03-13]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction, content: Summary,
                signature: s}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-09-04, compact-2026-01-12, task-budgets-2026-03-13]}

- id: compaction-block-extra-field
  severity: error
  path: messages.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction, content: Summary,
                signature: s, citations: null}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-09-04, compact-2026-01-12, task-budgets-2026-03-13]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction, content: Summary,
                signature: s}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-09-04, compact-2026-01-12, task-budgets-2026-03-13]}

- id: compaction-with-open-call
  severity: error
  path: messages.1.content.0
  fires:
    request:
      {model: claude-opus-5-5, compaction: {type: summarize}, messages: [{role: user, content: Hi},
          {role: assistant, content: [{type: tool_use, id: t1, name: screenshot, input: {}}]}]}
    context: {betas: [compact-2026-09-04, compact-2026-01-12, task-budgets-2026-03-13]}
  passes:
    request:
      {model: claude-opus-5-5, compaction: {type: summarize}, messages: [{role: user, content: Hi},
          {role: assistant, content: [{type: tool_use, id: t1, name: screenshot, input: {}}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, content: Done}]}]}
    context: {betas: [compact-2026-09-04, compact-2026-01-12, task-budgets-2026-03-13]}

- id: clear-edit-needs-beta
  severity: warning
  path: context_management.edits.0.type
  fires:
    request:
      {model: claude-opus-5-5, context_management: {edits: [{type: clear_tool_uses_20250919}]}}
    context: {betas: [compact-2026-01-12]}
  passes:
    request:
      {model: claude-opus-5-5, context_management: {edits: [{type: clear_tool_uses_20250919}]}}
    context: {betas: [context-management-2025-06-27]}

- id: clear-amount-invalid
  severity: error
  path: context_management.edits.0.keep.type
  fires:
    request:
      {model: claude-opus-5-5, context_management: {edits: [{type: clear_tool_uses_20250919, keep: {
                type: input_tokens, value: 3}}]}}
    context: {betas: [context-management-2025-06-27]}
  passes:
    request:
      {model: claude-opus-5-5, context_management: {edits: [{type: clear_tool_uses_20250919, keep: {
                type: tool_uses, value: 3}}]}}
    context: {betas: [context-management-2025-06-27]}

- id: compaction-block-without-edit
  severity: error
  path: messages.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction,
       content: "So far."}, {type: text, text: Hello}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-01-12]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction,
       content: "So far."}, {type: text, text: Hello}]}, {role: user, content: Hi}],
       context_management: {edits: [{type: compact_20260112}]}}
    context: {betas: [compact-2026-01-12]}
  warns:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction,
       content: "So far."}, {type: text, text: Hello}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-01-12, compact-2026-09-04]}

- id: compaction-block-unsigned
  severity: error
  path: messages.0.content.0.signature
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction,
       content: "So far."}, {type: text, text: Hello}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-09-04]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: assistant, content: [{type: compaction,
       content: "So far.", signature: s}]}, {role: user, content: Hi}]}
    context: {betas: [compact-2026-09-04]}

- id: fallbacks-unsupported
  severity: error
  path: fallbacks
  fires:
    request: {model: claude-sonnet-5, fallbacks: default}
    context: {betas: [server-side-fallback-2026-07-01]}
  passes:
    request: {model: claude-opus-5-5, fallbacks: default}
    context: {betas: [server-side-fallback-2026-07-01]}
  warns:
    request: {model: claude-opus-4-8, fallbacks: default}
    context: {betas: [server-side-fallback-2026-07-01]}

- id: fallback-model-not-allowed
  severity: error
  path: fallbacks.0.model
  fires:
    request: {model: claude-sonnet-5-6, fallbacks: [{model: claude-haiku-4-5}]}
    context: {betas: [server-side-fallback-2026-07-01]}
  passes:
    request: {model: claude-sonnet-5-6, fallbacks: [{model: claude-sonnet-5}]}
    context: {betas: [server-side-fallback-2026-07-01]}

- id: diagnostics-not-on-platform
  severity: error
  path: diagnostics
  fires:
    request: {model: us.anthropic.claude-sonnet-4-6, diagnostics: {previous_message_id: null}}
    context: {platform: bedrock}
  passes:
    request: {model: claude-opus-5-5, diagnostics: {previous_message_id: null}}
  warns:
    request: {model: claude-opus-5-5, diagnostics: {previous_message_id: null}}
    context: {platform: vertex}
