# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Anthropic's own tools, by model and by platform.

- id: tool-type-unsupported
  severity: error
  summary: The model refuses this version of a built-in tool.
  at: Tool.*_*
  condition: >-
    item.type in model.refused_tool_types
    and (item.type in overall.refused_tool_types or item.type not in platform.refused_tool_types)
  path: type
  message: "{model.name} does not take the tool {item.type}."
  fix: Remove it, or run such a tool yourself as a custom one.
  wordings:
    - when: >-
        item.type not in overall.refused_tool_types
        and documented(newest_version(item.type, model.tool_types, model.refused_tool_types))
      message: "{model.name} does not take the tool {item.type} on {platform.name}."
      fix: Send {newest_version(item.type, model.tool_types, model.refused_tool_types)}.
    - when: documented(newest_version(item.type, model.tool_types, model.refused_tool_types))
      fix: Send {newest_version(item.type, model.tool_types, model.refused_tool_types)}.
  covers: [tool-needs-beta]
  source: errors@2026-11-21
  evidence: seen

- id: tool-type-not-on-platform
  severity: error
  summary: The platform lacks this built-in tool.
  at: Tool.*_*
  condition: item.type in platform.refused_tool_types
  path: type
  message: "{platform.name} does not have the tool {item.type}."
  fix: Remove it, or run such a tool yourself as a custom one.
  wordings:
    - when: documented(newest_version(item.type, model.tool_types, model.refused_tool_types))
      fix: Send {newest_version(item.type, model.tool_types, model.refused_tool_types)}.
  covers: [tool-needs-beta, web-tool-needs-direct-calls, mcp-toolset-without-server]
  source: bedrock-runtime@2026-11-21
  evidence: inferred

- id: tool-type-doubtful-on-platform
  severity: warning
  warns_of: refusal
  summary: Sources disagree on whether the platform has this built-in tool.
  at: Tool.*_*
  condition: item.type in platform.doubtful_tool_types
  path: type
  message: Some deployments on {platform.name} lack the tool {item.type}.
  fix: Try it there before you rely on it.
  source: api-guide@2026-12

- id: tool-needs-beta
  severity: error
  summary: Some versions of built-in tools need a beta.
  at: Tool
  each_tool_with: beta
  condition: not beta(version.beta)
  path: type
  message: The tool {item.type} is accepted only with its beta.
  fix: Add {version.beta} to the anthropic-beta header or Bedrock's anthropic_beta.
  source: tool-reference@2026-08-22
  evidence: inferred

- id: advisor-too-weak
  severity: error
  summary: An advisor is at least as capable as the model that it advises.
  at: Tool.advisor_*
  condition: model_of(item.model) in model.refused_advisors
  path: model
  message: "{item.model} cannot advise {model.name}."
  fix: Name a more capable model.
  source: advisor-tool@2026-08-15
  evidence: seen

- id: advisor-max-tokens-too-large
  severity: error
  summary: An advisor's max_tokens is at most that model's own output limit.
  at: Tool.advisor_*
  # Whether a batch's higher ceiling reaches the advisor is not documented.
  condition: item.max_tokens > output_limit_of(item.model) and endpoint != "batches"
  path: max_tokens
  message: "The advisor {item.model} does not accept {item.max_tokens}."
  fix: Remove the tool's max_tokens, which then is that model's output limit.
  source: advisor-tool@2026-08-15
  evidence: documented

- id: web-domains-both
  severity: error
  summary: A web tool has allowed or blocked domains, not both.
  at: Tool.web_*
  condition: given(item.blocked_domains) and given(item.allowed_domains)
  path: blocked_domains
  message: A web tool cannot have both allowed_domains and blocked_domains.
  fix: Remove one of the lists.
  source: web-search-tool@2026-08-20
  evidence: seen

- id: web-domain-malformed
  severity: error
  summary: A domain has no scheme, and no wildcard in its host.
  at: Tool.web_*
  each: [allowed_domains, blocked_domains]
  condition: any_matches(field, "[a-zA-Z]+://.*|[^/]*\\*.*")
  message: A domain in {path} has a scheme, or a * in its host.
  fix: Write it as example.com, which includes its subdomains.
  source: server-tools@2026-08-21
  evidence: documented

- id: web-tool-needs-direct-calls
  severity: error
  summary: A model that cannot call tools from code takes the newer web tools only for direct calls.
  at: Tool.web_*_2026*
  condition: filters_in_code and model_lacks_calls_from_code
  path: allowed_callers
  message: "{item.type} runs inside code by default, and {model.name} cannot call tools from code."
  fix: Set allowed_callers to ["direct"].
  source: server-tools@2026-08-21
  evidence: seen

- id: web-tool-with-old-code-execution
  severity: error
  summary: The newer web tools do not go with code execution of 2025.
  at: Tool.web_*_2026*
  last: true
  condition: filters_in_code and old_code_tools > 0
  path: type
  message: "{item.type} cannot stand beside a code execution tool of 2025."
  fix: Send code_execution_20260120 or later, or leave that tool out.
  source: server-tools@2026-08-21
  evidence: documented

- id: toolset-repeated
  severity: error
  summary: A request has each toolset once.
  at: Tool.*_toolset_*
  condition: item.type in toolsets and not within(message)
  path: type
  message: The request already has the toolset {item.type}.
  fix: Merge the two entries.
  source: tool-reference@2026-08-22
  evidence: documented

- id: toolset-name-taken
  severity: error
  summary: No tool has the name of a toolset beside it.
  at: Tool.*_toolset_*
  last: true
  condition: >-
    (item.type == "computer_toolset_20260801" and "computer" in tool_names)
    or (item.type == "browser_toolset_20260801" and "browser" in tool_names)
  message: Another tool has the name that {item.type} takes for itself.
  fix: Rename or remove that tool.
  source: tool-reference@2026-08-22
  evidence: documented

- id: toolset-with-streaming-beta
  severity: error
  summary: A toolset does not go with the fine-grained streaming beta.
  at: Tool.*_toolset_*
  condition: beta("fine-grained-tool-streaming-2025-05-14")
  message: "{item.type} cannot go with the beta fine-grained-tool-streaming-2025-05-14."
  fix: Remove the beta, and set eager_input_streaming on the tools that need it.
  source: tool-reference@2026-08-22
  evidence: documented

- id: toolset-partly-deferred
  severity: error
  summary: The enabled members of a toolset are all deferred, or none is.
  at: Tool.*_toolset_*
  condition: >-
    count_where(item.configs, "defer_loading", true) > 0
    and (count_where(item.configs, "defer_loading", false) > 0 or length(item.configs) < limit.computer_members)
  # Some of the browser's members are off by default.
  refused_when: >-
    count_where(item.configs, "enabled", false) == 0
    and (item.type == "computer_toolset_20260801" or (count_where(item.configs, "defer_loading", false) > 0
    and not has_key(item.configs, set.browser_members_off_by_default)))
  path: configs
  message: Some members of this toolset are deferred and others are not.
  fix: Give every enabled member the same defer_loading.
  source: tool-reference@2026-08-22
  evidence: documented

- id: container-without-code-tool
  severity: error
  summary: A container needs a tool that runs code.
  condition: given(container) and sandbox_tools == 0 and programmatic_tools == 0 and whole_history
  path: container
  message: A container is accepted only with the code execution tool.
  fix: Add the code execution tool, or remove container.
  wordings:
    - when: not platform.skills
      fix: Remove container; {platform.name} runs no code.
  source: probes@2026-10
  evidence: seen

- id: mcp-not-on-platform
  severity: error
  summary: The platform has no MCP connector.
  condition: length(mcp_servers) > 0 and not platform.mcp
  path: mcp_servers
  message: "{platform.name} has no MCP connector."
  fix: Call the server yourself, and offer its tools as custom ones.
  covers: [mcp-server-unused]
  covers_anywhere: [mcp-history-needs-beta]
  source: bedrock-runtime@2026-11-21
  evidence: inferred

- id: mcp-needs-beta
  severity: error
  summary: MCP servers need the MCP beta.
  condition: length(mcp_servers) > 0 and not beta("mcp-client-*")
  path: mcp_servers
  message: mcp_servers is accepted only with an MCP beta.
  fix: Add mcp-client-2025-11-20 to the anthropic-beta header or Bedrock's anthropic_beta.
  covers_anywhere: [mcp-history-needs-beta]
  source: mcp-connector@2026-08-22
  evidence: inferred

- id: mcp-server-unused
  severity: error
  summary: Each MCP server has a toolset.
  at: McpServer
  last: true
  condition: not beta("mcp-client-2025-04-04") and item.name not in mcp_toolsets and whole_history
  path: name
  message: No mcp_toolset in tools names the server {item.name}.
  fix: Add an mcp_toolset with that mcp_server_name, or remove the server.
  source: mcp-connector@2026-08-22
  evidence: seen

- id: mcp-toolset-without-server
  severity: error
  summary: Each MCP toolset names a server of the request.
  at: Tool.mcp_toolset
  last: true
  condition: item.mcp_server_name not in mcp_server_names
  path: mcp_server_name
  message: No server in mcp_servers is named {item.mcp_server_name}.
  fix: Add the server, or correct the name.
  covers_anywhere: [mcp-server-unused]
  source: mcp-connector@2026-08-22
  evidence: documented

- id: mcp-toolset-repeated
  severity: error
  summary: An MCP server has one toolset.
  at: Tool.mcp_toolset
  condition: item.mcp_server_name in mcp_toolsets and not within(message)
  path: mcp_server_name
  message: The server {item.mcp_server_name} already has a toolset.
  fix: Merge the two entries.
  source: mcp-connector@2026-08-22
  evidence: documented

- id: mcp-server-repeated
  severity: error
  summary: Each MCP server has a name of its own.
  at: McpServer
  condition: item.name in mcp_server_names
  path: name
  message: An earlier server is named {item.name} too.
  fix: Rename or remove one of them.
  source: mcp-connector@2026-08-22
  evidence: inferred

- id: mcp-url-not-https
  severity: error
  summary: An MCP server's URL is an HTTPS one.
  at: McpServer
  condition: not matches(item.url, "[hH][tT][tT][pP][sS]:.*")
  path: url
  message: An MCP server's URL must start with https://.
  fix: Serve it over HTTPS at a public address.
  source: mcp-connector@2026-08-22
  evidence: inferred

- id: advisor-history-needs-beta
  severity: error
  summary: An advisor's results need its beta for as long as they are in the history.
  at: Block.advisor_tool_result
  condition: not beta("advisor-tool-*") and "advisor" not in tool_names
  message: An advisor's result is accepted only with the beta advisor-tool-2026-03-01.
  fix: Keep that beta in the anthropic-beta header or Bedrock's anthropic_beta.
  source: advisor-tool@2026-08-15
  of_shape: true
  evidence: inferred

- id: user-country-invalid
  severity: error
  summary: A user's country is an ISO 3166-1 code.
  at: UserLocation
  condition: item.country == "UK" or not matches(item.country, "[A-Z]{2}")
  refused_when: not matches(item.country, "[a-zA-Z]{2}") or item.country == "UK"
  path: country
  message: "{item.country} is not an ISO 3166-1 code of two capitals."
  fix: Send one, such as "GB" or "US".
  source: web-search-tool@2026-08-20
  evidence: documented

- id: mcp-image-needs-beta
  severity: warning
  warns_of: refusal
  summary: An image in an MCP result is documented only with the later MCP beta.
  at: Block.mcp_tool_result
  condition: count_of(item.content, "image") > 0 and not beta("mcp-client-2026-11-21")
  path: content
  message: An MCP result holds an image only under the beta mcp-client-2026-11-21.
  fix: Send that beta in place of the older one.
  source: sdk@2026-12

- id: skills-too-many
  severity: warning
  warns_of: refusal
  summary: The OpenAPI description, which is older than the pages, limits a container's skills.
  at: Container
  condition: length(item.skills) > limit.max_skills
  path: skills
  message: The API's description allows {limit.max_skills} skills, and this has {length(item.skills)}.
  fix: Send only the skills that the request needs.
  source: openapi@2026-07-28

- id: mcp-history-needs-beta
  severity: error
  summary: An MCP call needs the MCP beta for as long as it is in the history.
  at: Block.mcp_tool_use
  condition: not beta("mcp-client-*")
  message: An MCP call is accepted only with an MCP beta.
  fix: Keep mcp-client-2025-11-20 in the anthropic-beta header or Bedrock's anthropic_beta.
  source: probes@2026-10
  evidence: seen
  of_shape: true
