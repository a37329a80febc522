# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
# The pages no longer say what this model accepted.
name: Claude Opus 3

ids:
  source: model-deprecations@2026-11-21
  platforms:
    claude_api: [claude-3-opus-20240229]

lifecycle:
  source: model-deprecations@2026-11-21
  status: retired
  deprecated: 2025-06-30
  retires: 2026-01-05
  replacement: claude-opus-4-8
