# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Sets
# Named lists. A model's file or a condition refers to one as set.<name>.
# set.thinking_on and set.thinking_off follow from the thinking types of api.yaml.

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

# Models as advisors, the most capable first
advisors_5_2: [claude-fable-5-2, claude-mythos-5-2]
advisors_5_1: [claude-fable-5-1, claude-mythos-5-1]
advisors_5: [claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5, claude-opus-5-6]
advisors_4_7: [claude-opus-4-7, claude-opus-4-8]
advisors_sonnet_5: [claude-sonnet-5, claude-haiku-5-5]
never_advisors:
  [claude-3-5-haiku, claude-3-7-sonnet, claude-3-haiku, claude-haiku-4-5, claude-mythos-preview,
   claude-opus-4-1, claude-opus-4-5, claude-opus-4, claude-sonnet-4-5, claude-sonnet-4,
   claude-3-5-sonnet, claude-3-opus, claude-3-sonnet]

# Platforms
bedrock: [bedrock, bedrock_mantle]
not_bedrock: [claude_api, claude_aws, claude_google, vertex, foundry]
partner_platforms: [set.bedrock, vertex]
doubtful_for_inline_mcp: [claude_aws, foundry]

# Values of a request's fields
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
message_effort_betas: [mid-conversation-output-config-2026-07-01, per-turn-control-2026-07-01]
bedrock_message_effort_betas: [mid-conversation-effort-2026-08-01, per-message-effort-2026-07-01]
betas_that_bedrock_refuses: [server-side-fallback-2026-07-01]
betas_that_vertex_refuses: [advisor-tool-2026-03-01]
browser_members_off_by_default: [file_upload, javascript_exec, read_console, read_network]

converse_members:
  [text, toolUse, toolResult, reasoningContent, cachePoint, json, image, document, video, audio,
   guardContent, citationsContent, searchResult, toolAddition, toolRemoval, toolSpec, systemTool,
   auto, any, tool, bytes, s3Location, content]

# JSON Schema. Where a set serves as a pattern, * stands for any text.
holders_of_strict_values: [properties, items, anyOf, schema]
strict_formats:
  [date-time, time, date, duration, email, hostname, uri, ipv4, ipv6, uuid]
schema_keywords:
  [type, description, title, properties, required, additionalProperties, items, enum, const,
   default, format, pattern, examples, anyOf, allOf, oneOf, not, if, then, else,
   definitions, dependencies, deprecated, readOnly, writeOnly, minimum, maximum,
   exclusiveMinimum, exclusiveMaximum, multipleOf, minLength, maxLength, minItems, maxItems,
   minProperties, maxProperties, minContains, maxContains, uniqueItems, prefixItems,
   contains, patternProperties, propertyNames, dependent*, unevaluated*, content*, $*]

# Other APIs' words and other spellings, which a repair maps to the value that they mean.
words_for_low: [Low, LOW, minimal, Minimal, MINIMAL, min, minimum, lowest, none, None, "off"]
words_for_medium: [Medium, MEDIUM, med, mid, moderate]
words_for_high: [High, HIGH]
words_for_xhigh: [XHigh, Xhigh, xHigh, XHIGH, x-high, x_high, extra-high, extra_high, very_high]
words_for_max: [Max, MAX, maximum, highest]
words_for_summarized: [Summarized, SUMMARIZED, summarised, summary, concise, detailed, full, visible]
words_for_omitted: [Omitted, OMITTED, omit, none, "off", hide, hidden]
words_for_disabled: [Disabled, DISABLED, disable, "off", none]
words_for_enabled: [Enabled, ENABLED, enable, "on", manual]
words_for_adaptive: [Adaptive, ADAPTIVE, dynamic, set.words_for_enabled]
words_for_drop_block: [drop, drop-block, dropBlock, drop_blocks]
