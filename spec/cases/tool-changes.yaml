# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases
- id: tool-change-needs-beta
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [inline-tools-2026-09-15]}
  warns:
    request:
      model: global.anthropic.claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [inline-tools-2026-09-15], platform: bedrock}

- id: tool-definition-needs-beta
  severity: error
  path: messages.1.content.0.tool
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {name: search, input_schema: {type: object}}
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {name: search, input_schema: {type: object}}
    context: {betas: [inline-tools-2026-09-15]}

- id: tool-definition-not-on-platform
  severity: error
  path: messages.1.content.0.tool
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {name: search, input_schema: {type: object}}
    context: {betas: [inline-tools-2026-09-15], platform: vertex}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {name: search, input_schema: {type: object}}
    context: {betas: [inline-tools-2026-09-15], platform: foundry}

- id: mcp-toolset-needs-beta
  severity: error
  path: messages.1.content.0.tool.definition
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com/mcp"}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {type: mcp_toolset, mcp_server_name: docs}
    context: {betas: [inline-tools-2026-09-15]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com/mcp"}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {type: mcp_toolset, mcp_server_name: docs}
    context: {betas: [inline-tools-2026-09-15, mcp-client-2026-09-15]}

- id: tool-change-doubtful-on-platform
  severity: warning
  path: messages.1.content.0
  fires:
    request:
      model: anthropic.claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [mid-conversation-tool-changes-2026-07-01], platform: bedrock}
  passes:
    request:
      model: anthropic.claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [mid-conversation-tool-changes-2026-07-01], platform: bedrock_mantle}

- id: tool-change-after-pause
  severity: error
  path: messages.2.content.0
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
        - {role: system, content: [{type: text, text: Ok}]}
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}

- id: tool-reference-unresolved
  severity: error
  path: messages.1.content.0.tool
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: fetch}}]
    context: {betas: [inline-tools-2026-09-15]}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content:
            - type: tool_addition
              tool:
                type: tool_definition
                definition: {name: fetch, input_schema: {type: object}}
            - {type: tool_addition, tool: {type: tool_reference, name: fetch}}
    context: {betas: [inline-tools-2026-09-15]}

- id: tool-change-outside-system-message
  severity: error
  path: messages.0.content.0
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - role: user
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - role: system
          content: [{type: tool_addition, tool: {type: tool_reference, name: search}}]
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}

- id: tool-change-unsupported
  severity: error
  path: messages.1.content.0
  fires:
    request:
      {model: claude-sonnet-5, tools: [{name: a, input_schema: {type: object}}],
       messages: [{role: user, content: Hi}, {role: system, content: [{type: tool_removal,
       tool: {type: tool_reference, name: a}}]}]}
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{name: a, input_schema: {type: object}}],
       messages: [{role: user, content: Hi}, {role: system, content: [{type: tool_removal,
       tool: {type: tool_reference, name: a}}]}]}
    context: {betas: [mid-conversation-tool-changes-2026-07-01]}
