# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: tool-change-needs-beta
  severity: error
  summary: A tool added or removed by reference needs one of two betas.
  at: tool_change
  condition: >-
    item.tool.type != "tool_definition"
    and not beta("mid-conversation-tool-changes-2026-07-01")
    and (partner_platform or not beta("inline-tools-2026-09-15"))
  # With that beta, Bedrock was seen to get past the block's type.
  refused_when: not (platform == "bedrock" and beta("inline-tools-2026-09-15"))
  message: >-
    A {item.type} block is accepted only with the beta inline-tools-2026-09-15 or
    mid-conversation-tool-changes-2026-07-01.
  fix: Add one of them to the anthropic-beta header or Bedrock's anthropic_beta.
  wordings:
    - when: partner_platform
      message: >-
        On {platform.name}, a {item.type} block is accepted only with the beta
        mid-conversation-tool-changes-2026-07-01.
      fix: Add that beta to the request.
  source: mid-conversation-system-messages@2026-11-21
  evidence: inferred

- id: tool-definition-needs-beta
  severity: error
  summary: A tool defined inside a message needs the inline-tools beta.
  at: tool_change
  condition: item.tool.type == "tool_definition" and not beta("inline-tools-2026-09-15")
  path: tool
  message: A tool is defined in a message only with the beta inline-tools-2026-09-15.
  fix: Add that beta, or declare the tool in tools with defer_loading and refer to it.
  source: mid-conversation-system-messages@2026-11-21
  evidence: inferred

- id: tool-definition-not-on-platform
  severity: error
  summary: Bedrock and Vertex take no tool defined inside a message.
  at: tool_change
  condition: item.tool.type == "tool_definition" and partner_platform
  path: tool
  message: "{platform.name} takes a tool change by reference, but not by definition."
  fix: Declare the tool in tools with defer_loading, and refer to it by name.
  covers: [tool-definition-needs-beta, mcp-toolset-needs-beta]
  source: mid-conversation-system-messages@2026-11-21
  evidence: inferred

- id: mcp-toolset-needs-beta
  severity: error
  summary: An MCP toolset defined inside a message also needs the MCP beta.
  at: tool_change
  condition: >-
    item.tool.definition.type == "mcp_toolset"
    and not beta("mcp-client-2026-09-15") and not beta("mcp-client-2026-11-21")
  path: tool.definition
  message: An MCP toolset is defined in a message only with the beta mcp-client-2026-09-15.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta.
  source: mid-conversation-system-messages@2026-11-21
  evidence: inferred

- id: tool-change-doubtful-on-platform
  severity: warning
  warns_of: refusal
  summary: Only Anthropic's API guide says that this platform lacks this tool change.
  at: tool_change
  condition: >-
    (platform == "bedrock" and item.tool.type != "tool_definition")
    or (platform in set.doubtful_for_inline_mcp and item.tool.definition.type == "mcp_toolset")
  message: Anthropic's API guide says that {platform.name} does not take this tool change.
  fix: Try it there before you rely on it.
  source: api-guide@2026-12

- id: tool-change-after-pause
  severity: error
  summary: Tools cannot change right after a paused turn.
  at: tool_change
  condition: item.follows_pause and whole_history
  message: A {item.type} block cannot follow an assistant turn that is paused.
  fix: Let the turn finish, and change the tools after the next user message.
  source: mid-conversation-system-messages@2026-11-21
  evidence: inferred

- id: tool-reference-unresolved
  severity: error
  summary: A tool change refers to a tool that the request declares.
  at: tool_change
  condition: not item.is_resolved and whole_history
  path: tool
  message: The tool {item.tool.name} is not declared in tools or in an earlier message.
  fix: Declare it in tools, with defer_loading if the model should not see it yet.
  wordings:
    - when: item.tool.type != "tool_reference"
      message: No toolset is declared for the MCP server {item.tool.server_name}.
      fix: Declare an mcp_toolset for that server in tools.
  source: mid-conversation-system-messages@2026-11-21
  evidence: documented

- id: tool-change-outside-system-message
  severity: error
  summary: A tool change stands only in a system message.
  at: stray_tool_change
  message: A {item.type} block is accepted only in a system message.
  fix: Move it to a system message after the user message.
  source: reports@2026-12
  evidence: seen

- id: tool-change-unsupported
  severity: error
  summary: The model takes no tool changes.
  at: tool_change
  condition: documented(model.tool_changes) and not model.tool_changes
  message: "{model.name} does not accept a {item.type} block."
  fix: Change tools itself, or use a model that takes tool changes.
  covers: [tool-change-needs-beta, tool-definition-needs-beta]
  source: reports@2026-12
  evidence: seen
