# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: count-tokens-field
  severity: error
  path: max_tokens
  fires:
    request: {model: claude-opus-5-5, max_tokens: 4096}
    context: {endpoint: count_tokens}
  passes:
    request: {model: claude-opus-5-5, max_tokens: null}
    context: {endpoint: count_tokens}
  warns:
    request: {model: claude-opus-5-5, diagnostics: {}}
    context: {endpoint: count_tokens}

- id: batches-not-on-platform
  severity: error
  path: ""
  fires:
    request: {model: claude-opus-5-5}
    context: {platform: vertex, endpoint: batches}
  passes:
    request: {model: claude-opus-5-5}
    context: {platform: claude_aws, endpoint: batches}

- id: batch-streaming
  severity: error
  path: stream
  fires:
    request: {model: claude-opus-5-5, stream: true}
    context: {endpoint: batches}
  passes:
    request: {model: claude-opus-5-5, stream: false}
    context: {endpoint: batches}

- id: batch-field-not-allowed
  severity: error
  path: speed
  fires:
    request: {model: claude-opus-5-5, speed: fast}
    context: {endpoint: batches}
  passes:
    request: {model: claude-opus-5-5, speed: fast}
  warns:
    request: {model: claude-opus-5-5, speed: standard}
    context: {endpoint: batches}

- id: batch-zero-max-tokens
  severity: error
  path: max_tokens
  fires:
    request: {model: claude-opus-5-5, max_tokens: 0}
    context: {endpoint: batches}
  passes:
    request: {model: claude-opus-5-5, max_tokens: 1}
    context: {endpoint: batches}

- id: batch-custom-id-invalid
  severity: error
  path: custom_id
  fires:
    request:
      requests:
        - custom_id: job 1
          params:
            model: claude-opus-5-5
            max_tokens: 64
            messages: [{role: user, content: Hi}]
  passes:
    request:
      requests:
        - custom_id: job-1
          params:
            model: claude-opus-5-5
            max_tokens: 64
            messages: [{role: user, content: Hi}]
