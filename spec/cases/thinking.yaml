# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: thinking-invalid
  severity: error
  path: thinking
  fires:
    request: {model: claude-opus-5-5, thinking: adaptive}
  passes:
    request: {model: claude-opus-5-5, thinking: {type: adaptive}}

- id: thinking-type-unsupported
  severity: error
  path: thinking.type
  fires:
    request: {model: claude-sonnet-5-5, thinking: {type: disabled}}
  passes:
    request: {model: claude-sonnet-5-5, thinking: {type: between_tools}}

- id: thinking-type-deprecated
  severity: warning
  path: thinking.type
  fires:
    request: {model: claude-opus-4-6, thinking: {type: enabled, budget_tokens: 2048}}
  passes:
    request: {model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 2048}}

- id: thinking-field-not-allowed
  severity: error
  path: thinking.display
  fires:
    request: {model: claude-opus-4-8, thinking: {type: disabled, display: omitted}}
  passes:
    request: {model: claude-opus-4-8, thinking: {type: adaptive, display: omitted}}

- id: budget-invalid
  severity: error
  path: thinking.budget_tokens
  fires:
    request: {model: claude-haiku-4-5, thinking: {type: enabled}}
  passes:
    request: {model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 2048}}

- id: budget-too-small
  severity: error
  path: thinking.budget_tokens
  fires:
    request: {model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 1023}}
  passes:
    request: {model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 1024}}

- id: budget-not-below-max-tokens
  severity: error
  path: thinking.budget_tokens
  fires:
    request: {model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 4096}}
  passes:
    request: {model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 4095}}

- id: budget-without-interleaving
  severity: warning
  path: thinking.budget_tokens
  fires:
    request: {model: claude-opus-4-6, thinking: {type: enabled, budget_tokens: 8000}}
    context: {betas: [interleaved-thinking-2025-05-14]}
  passes:
    request: {model: claude-sonnet-4-6, thinking: {type: enabled, budget_tokens: 8000}}
    context: {betas: [interleaved-thinking-2025-05-14]}

- id: block-binding-needs-beta
  severity: error
  path: thinking.block_binding
  fires:
    request:
      model: claude-opus-5-5
      thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}
  passes:
    request:
      model: claude-opus-5-5
      thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}
    context: {betas: [thinking-binding-controls-2026-08-01]}

- id: block-binding-invalid
  severity: error
  path: thinking.block_binding.prefix_mismatch_behavior
  fires:
    request:
      model: claude-opus-5-5
      thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop}}
    context: {betas: [thinking-binding-controls-2026-08-01]}
  passes:
    request:
      model: claude-opus-5-5
      thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}
    context: {betas: [thinking-binding-controls-2026-08-01]}

- id: clear-thinking-without-thinking
  severity: error
  path: context_management.edits.0
  fires:
    request:
      model: claude-opus-4-8
      context_management: {edits: [{type: clear_thinking_20251015}]}
    context: {betas: [context-management-2025-06-27]}
  passes:
    request:
      model: claude-opus-5
      context_management: {edits: [{type: clear_thinking_20251015}]}
    context: {betas: [context-management-2025-06-27]}

- id: clear-thinking-between-tools
  severity: warning
  path: context_management.edits.0
  fires:
    request:
      model: claude-sonnet-5-5
      context_management: {edits: [{type: clear_thinking_20251015}]}
      thinking: {type: between_tools}
    context: {betas: [context-management-2025-06-27]}
  passes:
    request:
      model: claude-sonnet-5-5
      context_management: {edits: [{type: clear_thinking_20251015}]}
      thinking: {type: adaptive}
    context: {betas: [context-management-2025-06-27]}

- id: thinking-type-unknown
  severity: warning
  path: thinking.type
  fires:
    request: {model: my-deployment, thinking: {type: wistful}}
  passes:
    request: {model: my-deployment, thinking: {type: adaptive}}

- id: thinking-type-undocumented
  severity: warning
  path: thinking.type
  fires:
    request: {model: claude-opus-5-5, thinking: {type: auto}}
  passes:
    request: {model: claude-opus-5-5, thinking: {type: adaptive}}
