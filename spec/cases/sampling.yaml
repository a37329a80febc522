# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: sampling-removed
  severity: error
  path: temperature
  fires:
    request: {model: claude-haiku-4-5, temperature: 1}
    context: {api_version: "2026-10-21"}
  passes:
    request: {model: claude-haiku-4-5, temperature: 1}
    context: {api_version: "2023-06-01"}
  warns:
    request: {model: claude-haiku-4-5, temperature: 1}

- id: sampling-not-a-number
  severity: error
  path: temperature
  fires:
    request: {model: claude-haiku-4-5, temperature: null}
  passes:
    request: {model: claude-haiku-4-5, temperature: 0}

- id: temperature-out-of-range
  severity: error
  path: temperature
  fires:
    request: {model: claude-haiku-4-5, temperature: 1.1}
  passes:
    request: {model: claude-haiku-4-5, temperature: 1}

- id: temperature-fixed
  severity: error
  path: temperature
  fires:
    request: {model: claude-opus-5-5, temperature: 0}
  passes:
    request: {model: claude-opus-5-5, temperature: 1.0}

- id: top-p-fixed
  severity: error
  path: top_p
  fires:
    request: {model: claude-opus-5-5, top_p: 1}
  passes:
    request: {model: claude-opus-5-5, top_p: 0.99}

- id: top-k-unsupported
  severity: error
  path: top_k
  fires:
    request: {model: claude-opus-4-8, top_k: 40}
  passes:
    request: {model: claude-opus-4-6, top_k: 40}
  warns:
    request: {model: claude-opus-4-8, top_k: -1}

- id: temperature-with-thinking
  severity: error
  path: temperature
  fires:
    request:
      model: claude-haiku-4-5
      thinking: {type: enabled, budget_tokens: 2048}
      temperature: 0.5
  passes:
    request:
      model: claude-haiku-4-5
      thinking: {type: enabled, budget_tokens: 2048}
      temperature: 1

- id: top-p-with-thinking
  severity: error
  path: top_p
  fires:
    request:
      model: claude-haiku-4-5
      thinking: {type: enabled, budget_tokens: 2048}
      top_p: 0.94
  passes:
    request:
      model: claude-haiku-4-5
      thinking: {type: enabled, budget_tokens: 2048}
      top_p: 0.95
  warns:
    request: {model: claude-sonnet-4-6, thinking: {type: adaptive}, top_p: -1}

- id: top-k-with-thinking
  severity: error
  path: top_k
  fires:
    request: {model: claude-sonnet-4-6, top_k: 40, thinking: {type: adaptive}}
  passes:
    request: {model: claude-sonnet-4-6, top_k: 40, thinking: {type: disabled}}
  warns:
    request: {model: claude-sonnet-4-6, top_k: -1, thinking: {type: adaptive}}

- id: temperature-with-top-p
  severity: error
  path: top_p
  fires:
    request: {model: claude-haiku-4-5, temperature: 0.7, top_p: 0.3}
  passes:
    request: {model: claude-sonnet-4-0, temperature: 0.7, top_p: 0.3}

- id: top-p-out-of-range
  severity: error
  path: top_p
  fires:
    request: {model: claude-haiku-4-5, top_p: 1.5}
  passes:
    request: {model: claude-haiku-4-5, top_p: 1}
  warns:
    request: {model: claude-haiku-4-5, top_p: -1}
