# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: output-config-invalid
  severity: error
  path: output_config
  fires:
    request: {model: claude-opus-5-5, output_config: high}
  passes:
    request: {model: claude-opus-5-5, output_config: {effort: high}}

- id: effort-unsupported
  severity: error
  path: output_config.effort
  fires:
    request: {model: claude-sonnet-4-6, output_config: {effort: xhigh}}
  passes:
    request: {model: claude-sonnet-4-6, output_config: {effort: max}}
  warns:
    request: {model: us.anthropic.claude-opus-4-6-v1, output_config: {effort: xhigh}}
    context: {platform: bedrock}

- id: effort-too-high-with-thinking-off
  severity: error
  path: output_config.effort
  fires:
    request: {model: claude-opus-5, thinking: {type: disabled}, output_config: {effort: xhigh}}
  passes:
    request: {model: claude-opus-5, thinking: {type: disabled}, output_config: {effort: high}}

- id: message-effort-needs-beta
  severity: error
  path: messages.1.output_config
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: low}}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: low}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: message-effort-unsupported
  severity: error
  path: messages.1.output_config.effort
  fires:
    request:
      model: claude-opus-4-8
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: low}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: low}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: message-effort-invalid
  severity: error
  path: messages.1.output_config.effort
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: huge}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: max}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: message-effort-change-with-thinking-off
  severity: error
  path: messages.2.output_config.effort
  fires:
    request:
      {model: claude-sonnet-5-5, thinking: {type: between_tools}, output_config: {effort: high},
       messages: [{role: user, content: Hi}, {role: assistant, content: Hello}, {role: system,
       content: [], output_config: {effort: low}}, {role: user, content: Hi}]}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      {model: claude-sonnet-5-5, thinking: {type: adaptive}, output_config: {effort: high},
       messages: [{role: user, content: Hi}, {role: assistant, content: Hello}, {role: system,
       content: [], output_config: {effort: low}}, {role: user, content: Hi}]}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  warns:
    request:
      {model: claude-sonnet-5-5, thinking: {type: between_tools}, output_config: {effort: high},
       messages: [{role: user, content: Hi}, {role: system, content: [],
       output_config: {effort: low}}]}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: message-effort-change-not-documented
  severity: warning
  path: messages.1.output_config.effort
  fires:
    request:
      model: claude-opus-5
      thinking: {type: disabled}
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: low}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5
      thinking: {type: disabled}
      messages:
        - {role: user, content: Hi}
        - {role: system, content: [], output_config: {effort: high}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: message-format-not-allowed
  severity: error
  path: messages.1.output_config.format
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., output_config: {format: {type: json_schema}}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: system, content: Be brief., output_config: {}}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: message-output-config-needs-beta
  severity: error
  path: messages.0.output_config
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi, output_config: {effort: low}}]
  passes:
    request: {model: claude-opus-5-5, output_config: {effort: low}}

- id: message-effort-outside-system-message
  severity: error
  path: messages.0.output_config
  fires:
    request:
      model: claude-opus-5-5
      messages: [{role: user, content: Hi, output_config: {effort: low}}]
    context: {betas: [mid-conversation-output-config-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: system, content: [], output_config: {effort: low}}
        - {role: user, content: Hi}
    context: {betas: [mid-conversation-output-config-2026-07-01]}

- id: effort-unknown
  severity: warning
  path: output_config.effort
  fires:
    request: {model: my-deployment, output_config: {effort: lukewarm}}
  passes:
    request: {model: my-deployment, output_config: {effort: max}}
