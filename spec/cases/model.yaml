# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: model-unknown
  severity: warning
  path: model
  fires:
    request: {model: claude-opus-55}
  passes:
    request: {model: claude-opus-5-5}

- id: model-spelling
  severity: warning
  path: model
  fires:
    request: {model: anthropic/claude-opus-5.5}
  passes:
    request: {model: claude-opus-5-5}

- id: model-not-on-platform
  severity: warning
  path: model
  fires:
    request: {model: anthropic.claude-opus-4-6}
    context: {platform: bedrock_mantle}
  passes:
    request: {model: anthropic.claude-opus-4-7}
    context: {platform: bedrock_mantle}

- id: model-deprecated
  severity: warning
  path: model
  fires:
    request: {model: claude-opus-4-5}
  passes:
    request: {model: claude-opus-5-5}

- id: model-retired
  severity: warning
  path: model
  fires:
    request: {model: claude-3-haiku-20240307}
  passes:
    request: {model: claude-opus-5-5}

- id: api-version-on-older-bedrock
  severity: warning
  path: anthropic_version
  fires:
    request: {model: us.anthropic.claude-sonnet-4-6, anthropic_version: "2026-10-21"}
    context: {platform: bedrock}
  passes:
    request: {model: us.anthropic.claude-sonnet-5, anthropic_version: "2026-10-21"}
    context: {platform: bedrock}

- id: api-version-unknown
  severity: warning
  path: api_version
  fires:
    request: {model: claude-opus-5-5}
    context: {api_version: "2024-10-22"}
  passes:
    request: {model: claude-opus-5-5}
    context: {api_version: "2023-06-01"}
