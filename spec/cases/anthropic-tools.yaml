# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: tool-type-unsupported
  severity: error
  path: tools.0.type
  fires:
    request:
      model: claude-opus-4-6
      tools: [{type: text_editor_20250429, name: str_replace_based_edit_tool}]
  passes:
    request:
      model: claude-opus-4-6
      tools: [{type: text_editor_20250728, name: str_replace_based_edit_tool}]

- id: tool-type-not-on-platform
  severity: error
  path: tools.0.type
  fires:
    request:
      model: claude-opus-5-5
      tools: [{type: web_search_20260209, name: web_search}]
    context: {platform: vertex}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{type: web_search_20250305, name: web_search}]
    context: {platform: vertex}

- id: tool-type-doubtful-on-platform
  severity: warning
  path: tools.0.type
  fires:
    request:
      model: claude-opus-5-5
      tools: [{type: web_search_20260209, name: web_search}]
    context: {platform: foundry}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{type: web_search_20250305, name: web_search}]
    context: {platform: foundry}

- id: tool-needs-beta
  severity: error
  path: tools.0.type
  fires:
    request:
      model: claude-opus-5
      tools:
        - {type: computer_20251124, name: computer, display_width_px: 1024,
           display_height_px: 768}
  passes:
    request:
      model: claude-opus-5
      tools:
        - {type: computer_20251124, name: computer, display_width_px: 1024,
           display_height_px: 768}
    context: {betas: [computer-use-2025-11-24]}

- id: advisor-too-weak
  severity: error
  path: tools.0.model
  fires:
    request:
      model: claude-opus-5
      tools: [{type: advisor_20260301, name: advisor, model: claude-sonnet-5}]
    context: {betas: [advisor-tool-2026-03-01]}
  passes:
    request:
      model: claude-opus-5
      tools: [{type: advisor_20260301, name: advisor, model: claude-opus-5}]
    context: {betas: [advisor-tool-2026-03-01]}

- id: advisor-max-tokens-too-large
  severity: error
  path: tools.0.max_tokens
  fires:
    request:
      model: claude-opus-5
      tools: [{type: advisor_20260301, name: advisor, model: claude-opus-5, max_tokens: 128001}]
    context: {betas: [advisor-tool-2026-03-01]}
  passes:
    request:
      model: claude-opus-5
      tools: [{type: advisor_20260301, name: advisor, model: claude-opus-5, max_tokens: 128000}]
    context: {betas: [advisor-tool-2026-03-01]}

- id: web-domains-both
  severity: error
  path: tools.0.blocked_domains
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {type: web_search_20250305, name: web_search, allowed_domains: [example.com],
           blocked_domains: [example.org]}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {type: web_search_20250305, name: web_search, allowed_domains: [example.com],
           blocked_domains: null}

- id: web-domain-malformed
  severity: error
  path: tools.0.allowed_domains
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {type: web_search_20250305, name: web_search, allowed_domains: ["*.example.com"]}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {type: web_search_20250305, name: web_search, allowed_domains: ["example.com/*"]}

- id: web-tool-needs-direct-calls
  severity: error
  path: tools.0.allowed_callers
  fires:
    request:
      model: claude-haiku-4-5
      tools: [{type: web_search_20260209, name: web_search}]
  passes:
    request:
      model: claude-haiku-4-5
      tools: [{type: web_search_20260209, name: web_search, allowed_callers: [direct]}]

- id: web-tool-with-old-code-execution
  severity: error
  path: tools.0.type
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {type: web_search_20260209, name: web_search}
        - {type: code_execution_20250825, name: code_execution}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {type: web_search_20260209, name: web_search}
        - {type: code_execution_20260120, name: code_execution}

- id: toolset-repeated
  severity: error
  path: tools.1.type
  fires:
    request:
      model: claude-opus-5-5
      tools: [{type: computer_toolset_20260801}, {type: computer_toolset_20260801}]
  passes:
    request:
      model: claude-opus-5-5
      tools: [{type: computer_toolset_20260801}, {type: browser_toolset_20260801}]

- id: toolset-name-taken
  severity: error
  path: tools.0
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {type: computer_toolset_20260801}
        - {name: computer, input_schema: {type: object}}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{type: computer_toolset_20260801}, {name: browser, input_schema: {type: object}}]

- id: toolset-with-streaming-beta
  severity: error
  path: tools.0
  fires:
    request: {model: claude-opus-5-5, tools: [{type: computer_toolset_20260801}]}
    context: {betas: [fine-grained-tool-streaming-2025-05-14]}
  passes:
    request: {model: claude-opus-5-5, tools: [{type: computer_toolset_20260801}]}

- id: toolset-partly-deferred
  severity: error
  path: tools.0.configs
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {type: computer_toolset_20260801, configs: {key: {defer_loading: true},
           zoom: {defer_loading: false}}}
  passes:
    request:
      model: claude-opus-5-5
      tools: [{type: computer_toolset_20260801, configs: {zoom: {enabled: false}}}]
  warns:
    request:
      {model: claude-opus-5-5, tools: [{type: browser_toolset_20260801,
       configs: {key: {defer_loading: true}}}]}

- id: container-without-code-tool
  severity: error
  path: container
  fires:
    request: {model: claude-opus-5-5, container: c1}
  passes:
    request:
      model: claude-opus-5-5
      container: c1
      tools: [{type: code_execution_20260120, name: code_execution}]

- id: mcp-not-on-platform
  severity: error
  path: mcp_servers
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {platform: vertex, betas: [mcp-client-2025-11-20]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}

- id: mcp-needs-beta
  severity: error
  path: mcp_servers
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}

- id: mcp-server-unused
  severity: error
  path: mcp_servers.0.name
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: []
    context: {betas: [mcp-client-2025-11-20]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: []
    context: {betas: [mcp-client-2025-04-04]}

- id: mcp-toolset-without-server
  severity: error
  path: tools.0.mcp_server_name
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: []
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}

- id: mcp-toolset-repeated
  severity: error
  path: tools.1.mcp_server_name
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools:
        - {type: mcp_toolset, mcp_server_name: docs}
        - {type: mcp_toolset, mcp_server_name: docs}
    context: {betas: [mcp-client-2025-11-20]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}

- id: mcp-server-repeated
  severity: error
  path: mcp_servers.1.name
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers:
        - {type: url, name: docs, url: "https://example.com"}
        - {type: url, name: docs, url: "https://example.com"}
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}

- id: mcp-url-not-https
  severity: error
  path: mcp_servers.0.url
  fires:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "http://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}
  passes:
    request:
      model: claude-opus-5-5
      mcp_servers: [{type: url, name: docs, url: "https://example.com"}]
      tools: [{type: mcp_toolset, mcp_server_name: docs}]
    context: {betas: [mcp-client-2025-11-20]}

- id: advisor-history-needs-beta
  severity: error
  path: messages.1.content.1
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: server_tool_use, id: srvtoolu_1, name: advisor, input: {}}, {type: advisor_tool_result,
                tool_use_id: srvtoolu_1, content: {type: advisor_result, text: Hi}}, {type: text,
                text: Hi}]}, {role: user, content: Go on}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: server_tool_use, id: srvtoolu_1, name: advisor, input: {}}, {type: advisor_tool_result,
                tool_use_id: srvtoolu_1, content: {type: advisor_result, text: Hi}}, {type: text,
                text: Hi}]}, {role: user, content: Go on}]}
    context: {betas: [advisor-tool-2026-03-01]}

- id: user-country-invalid
  severity: error
  path: tools.0.user_location.country
  fires:
    request:
      {model: claude-opus-5-5, tools: [{type: web_search_20250305, name: web_search, user_location: {
              type: approximate, country: UK}}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{type: web_search_20250305, name: web_search, user_location: {
              type: approximate, country: GB}}]}
  warns:
    request:
      {model: claude-opus-5-5, tools: [{type: web_search_20250305, name: web_search,
       user_location: {type: approximate, country: gb}}]}

- id: mcp-image-needs-beta
  severity: warning
  path: messages.1.content.1.content
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: mcp_tool_use, id: mcptoolu_1, name: plot, server_name: a, input: {}}, {type: mcp_tool_result,
                tool_use_id: mcptoolu_1, content: [{type: image, source: {type: url, url: 'https://example.com/a.png'}}]},
              {type: text, text: Hi}]}, {role: user, content: Go on}]}
    context: {betas: [mcp-client-2025-11-20]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: mcp_tool_use, id: mcptoolu_1, name: plot, server_name: a, input: {}}, {type: mcp_tool_result,
                tool_use_id: mcptoolu_1, content: [{type: image, source: {type: url, url: 'https://example.com/a.png'}}]},
              {type: text, text: Hi}]}, {role: user, content: Go on}]}
    context: {betas: [mcp-client-2026-11-21]}

- id: skills-too-many
  severity: warning
  path: container.skills
  fires:
    request:
      {model: claude-opus-5-5, tools: [{type: code_execution_20260120, name: code_execution}], container: {
          skills: [{type: custom, skill_id: s0}, {type: custom, skill_id: s1}, {type: custom, skill_id: s2},
            {type: custom, skill_id: s3}, {type: custom, skill_id: s4}, {type: custom, skill_id: s5},
            {type: custom, skill_id: s6}, {type: custom, skill_id: s7}, {type: custom, skill_id: s8}]}}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{type: code_execution_20260120, name: code_execution}], container: {
          skills: [{type: custom, skill_id: s0}, {type: custom, skill_id: s1}, {type: custom, skill_id: s2},
            {type: custom, skill_id: s3}, {type: custom, skill_id: s4}, {type: custom, skill_id: s5},
            {type: custom, skill_id: s6}, {type: custom, skill_id: s7}]}}

- id: mcp-history-needs-beta
  severity: error
  path: messages.1.content.0
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: mcp_tool_use, id: m1, name: a, server_name: b, input: {}},
       {type: mcp_tool_result, tool_use_id: m1, content: ok}]}, {role: user, content: Hi}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: mcp_tool_use, id: m1, name: a, server_name: b, input: {}},
       {type: mcp_tool_result, tool_use_id: m1, content: ok}]}, {role: user, content: Hi}]}
    context: {betas: [mcp-client-2025-11-20]}
