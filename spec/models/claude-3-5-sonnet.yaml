# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
# The pages no longer say what this model accepted.
name: Claude Sonnet 3.5

ids:
  source: model-deprecations@2026-11-21
  platforms:
    claude_api: [claude-3-5-sonnet-20241022, claude-3-5-sonnet-20240620]

lifecycle:
  source: model-deprecations@2026-11-21
  status: retired
  deprecated: 2025-08-13
  retires: 2025-10-28
  replacement: claude-sonnet-5-5
  platforms:
    set.bedrock:
      {source: aws-lifecycle@2026-10, status: retired, deprecated: 2026-10-10, retires: 2026-11-13}
    vertex: {source: peers@2026-12, status: retired, retires: 2026-02-19}
