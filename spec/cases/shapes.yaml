# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: field-missing
  severity: error
  path: tools.0.input_schema
  fires:
    request: {model: claude-opus-5-5, tools: [{name: a}]}
  passes:
    request: {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}}]}

- id: field-type-invalid
  severity: error
  path: metadata.user_id
  fires:
    request: {model: claude-opus-5-5, metadata: {user_id: 7}}
  passes:
    request: {model: claude-opus-5-5, metadata: {user_id: null}}

- id: field-value-invalid
  severity: error
  path: service_tier
  fires:
    request: {model: claude-opus-5-5, service_tier: priority}
  passes:
    request: {model: claude-opus-5-5, service_tier: auto}

- id: field-out-of-range
  severity: error
  path: fallbacks
  fires:
    request: {model: claude-opus-5-5, fallbacks: []}
    context: {betas: [server-side-fallback-2026-07-01]}
  passes:
    request: {model: claude-opus-5-5, fallbacks: [{model: claude-opus-5}]}
    context: {betas: [server-side-fallback-2026-07-01]}

- id: field-foreign
  severity: error
  path: stop
  fires:
    request: {model: claude-opus-5-5, stop: [END]}
  passes:
    request: {model: claude-opus-5-5, stop_sequences: [END]}
  warns:
    request: {modelId: us.anthropic.claude-sonnet-4-6, inferenceConfig: {topK: 40}}

- id: field-not-allowed
  severity: error
  path: tool_choice.disable_parallel_tool_use
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: none, disable_parallel_tool_use: true}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      tool_choice: {type: auto, disable_parallel_tool_use: true}

- id: field-unknown
  severity: warning
  path: temprature
  fires:
    request: {model: claude-opus-5-5, temprature: 1}
  passes:
    request: {model: claude-opus-5-5, temperature: 1}

- id: variant-foreign
  severity: error
  path: messages.0.content.0.type
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: [{type: input_text, text: Hi}]}]
  passes:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: [{type: text, text: Hi}]}]

- id: variant-unknown
  severity: warning
  path: tools.0.type
  fires:
    request:
      model: claude-opus-5-5
      tools: [{type: web_search_20250306, name: web_search}]
  passes:
    request:
      model: claude-opus-5-5
      tools: [{type: web_search_20250305, name: web_search}]

- id: beta-unknown
  severity: warning
  path: betas
  fires:
    request: {model: claude-opus-5-5}
    context: {betas: [compact-2026-01-13]}
  passes:
    request: {model: claude-opus-5-5}
    context: {betas: [compact-2026-01-12]}

- id: beta-not-on-platform
  severity: error
  path: betas
  fires:
    request:
      {model: us.anthropic.claude-sonnet-4-6, anthropic_beta: [server-side-fallback-2026-07-01]}
    context: {platform: bedrock}
  passes:
    request: {model: claude-opus-5-5}
    context: {betas: [effort-2025-11-24]}
  warns:
    request: {model: claude-opus-5-5}
    context: {platform: vertex, betas: [effort-2025-11-24]}

- id: fact-not-documented
  severity: warning
  path: max_tokens
  fires:
    request: {model: claude-3-opus-20240229}
  passes:
    request: {model: claude-opus-4-6}

- id: fact-disputed
  severity: warning
  path: output_format
  fires:
    request:
      {model: global.anthropic.claude-opus-5-5, output_format: {type: json_schema,
       schema: {type: object, additionalProperties: false}}}
    context: {platform: bedrock, betas: [structured-outputs-2025-11-13]}
  passes:
    request:
      {model: claude-opus-5-5, output_format: {type: json_schema, schema: {type: object,
       additionalProperties: false}}}
    context: {betas: [structured-outputs-2025-11-13]}
