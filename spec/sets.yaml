# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Sets
# Named lists. A model's file or a condition refers to one as set.<name>.

# The built-in tools that models take
client_tools:
  [bash_20250124, text_editor_20250728, memory_20250818, mcp_toolset]
server_tools:
  [web_search_20250305, web_search_20260209, web_search_20260318, web_fetch_20250910,
   web_fetch_20260209, web_fetch_20260309, web_fetch_20260318, code_execution_20250825,
   code_execution_20260120, code_execution_20260521, tool_search_tool_bm25_20251119,
   tool_search_tool_bm25, tool_search_tool_regex_20251119, tool_search_tool_regex]
toolsets: [computer_toolset_20260801, browser_toolset_20260801]
tools_of_2024: [bash_20241022, text_editor_20241022, computer_20241022]
tools_of_early_2025: [text_editor_20250124, text_editor_20250429, computer_20250124]

# Platforms
bedrock: [bedrock, bedrock_mantle]
not_bedrock: [claude_api, claude_aws, claude_google, vertex, foundry]
partner_platforms: [set.bedrock, vertex]
doubtful_for_inline_mcp: [claude_aws, foundry]

# Values of a request's fields
thinking_on: [adaptive, enabled]
thinking_off: [disabled, between_tools]
forced_choices: [any, tool]
endpoints_that_need_max_tokens: [messages, batches]
inference_geos: [global, us]
fast_modes_with_beta: [with_beta, ignored]
image_types: [image/png, image/jpeg, image/gif, image/webp]
other_file_types: [other, application/pdf]
blocks_of_messages:
  [image, document, tool_use, tool_result, thinking, redacted_thinking, search_result,
   server_tool_use, container_upload]
counted_amounts: [tool_uses, thinking_turns]
amounts_of_thinking: [thinking_turns, all]
tab_calls: [new_tab, switch_tab, close_tab, list_tabs]
named_server_tools: [web_search, web_fetch, advisor, tool_search_tool_*]
bedrock_message_effort_betas:
  [mid-conversation-effort-2026-08-01, per-turn-control-2026-07-01,
   per-message-effort-2026-07-01]

# JSON Schema. Where a set serves as a pattern, * stands for any text.
strict_formats:
  [date-time, time, date, duration, email, hostname, uri, ipv4, ipv6, uuid]
schema_keywords:
  [type, description, title, properties, required, additionalProperties, items, enum, const,
   default, format, pattern, examples, anyOf, allOf, oneOf, not, if, then, else,
   definitions, dependencies, deprecated, readOnly, writeOnly, minimum, maximum,
   exclusiveMinimum, exclusiveMaximum, multipleOf, minLength, maxLength, minItems, maxItems,
   minProperties, maxProperties, minContains, maxContains, uniqueItems, prefixItems,
   contains, patternProperties, propertyNames, dependent*, unevaluated*, content*, $*]
