# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: display-invalid
  severity: error
  path: thinking.display
  fires:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: full}}
  passes:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: summarized}}

- id: display-updates-needs-beta
  severity: error
  path: thinking.display
  fires:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: updates}}
  passes:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: updates}}
    context: {betas: [thinking-display-updates-2026-08-18]}

- id: display-titles-needs-beta
  severity: error
  path: thinking.display
  fires:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: titles}}
  passes:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: titles}}
    context: {betas: [thinking-display-titles-2026-12-01]}

- id: display-titles-on-older-bedrock
  severity: warning
  path: thinking.display
  fires:
    request:
      model: us.anthropic.claude-sonnet-4-6
      thinking: {type: adaptive, display: titles}
    context: {betas: [thinking-display-titles-2026-12-01], platform: bedrock}
  passes:
    request: {model: us.anthropic.claude-sonnet-5, thinking: {type: adaptive, display: titles}}
    context: {betas: [thinking-display-titles-2026-12-01], platform: bedrock}

- id: display-not-listed
  severity: warning
  path: thinking.display
  fires:
    request: {model: claude-opus-5, thinking: {type: adaptive, display: updates}}
    context: {betas: [thinking-display-updates-2026-08-18]}
  passes:
    request: {model: claude-opus-5-5, thinking: {type: adaptive, display: updates}}
    context: {betas: [thinking-display-updates-2026-08-18]}

- id: display-unknown
  severity: warning
  path: thinking.display
  fires:
    request: {model: my-deployment, thinking: {type: adaptive, display: brief}}
  passes:
    request: {model: my-deployment, thinking: {type: adaptive, display: omitted}}
