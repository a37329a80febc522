# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/ModelFile
# The pages no longer say what this model accepted.
name: Claude Sonnet 3

ids:
  source: model-deprecations@2026-11-21
  platforms:
    claude_api: [claude-3-sonnet-20240229]

lifecycle:
  source: model-deprecations@2026-11-21
  status: retired
  deprecated: 2025-01-21
  retires: 2025-07-21
  replacement: claude-sonnet-5-5
  platforms:
    set.bedrock:
      {source: aws-lifecycle@2026-10, status: retired, deprecated: 2026-10-10, retires: 2026-11-27}
