# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: max-tokens-invalid
  severity: error
  path: max_tokens
  fires:
    request: {model: claude-opus-5-5, max_tokens: -1}
  passes:
    request: {model: claude-opus-5-5, max_tokens: 0}

- id: max-tokens-too-large
  severity: error
  path: max_tokens
  fires:
    request: {model: claude-opus-5-5, max_tokens: 300000}
    context: {endpoint: batches}
  passes:
    request: {model: claude-opus-5-5, max_tokens: 300000}
    context: {betas: [output-300k-2026-03-24], endpoint: batches}

- id: long-request-not-streamed
  severity: warning
  path: max_tokens
  fires:
    request: {model: claude-opus-5-5, max_tokens: 21334}
  passes:
    request: {model: claude-opus-5-5, max_tokens: 21333}
