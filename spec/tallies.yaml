# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Tallies
# What the walk counts or collects. A rule at a node sees the nodes before it; a rule on
# the request, or one with `last`, sees them all.

tool_names: {at: Tool, collect: item.name}
nameless_tools: {at: Tool, when: not given(item.name)}
deferred_tools: {at: Tool, when: item.defer_loading and not within(message)}
strict_tools: {at: Tool, when: item.strict and not within(message)}
indirect_tools:
  at: Tool
  when: length(item.allowed_callers) > 0 and not any_matches(item.allowed_callers, "direct")
  collect: item.name
programmatic_tools: {at: Tool.custom, when: callable_from_code}
sandbox_tools: {at: [Tool.code_execution_*, Tool.web_*_2026*]}
old_code_tools: {at: Tool.code_execution_2025*}
toolsets: {at: Tool.*_toolset_*, collect: item.type}
mcp_toolsets: {at: Tool.mcp_toolset, collect: item.mcp_server_name}
mcp_server_names: {at: McpServer, collect: item.name}
optional_parameters:
  at: Schema
  when: given(item.properties) and strict_schema
  add: optional_count(item.properties, item.required)
union_parameters:
  at: Schema
  when: (is_array(item.type) or present(item.anyOf)) and held_in == "properties" and strict_schema
cache_marks: {at: CacheControl}
short_cache_marks: {at: CacheControl, when: item.ttl != "1h"}
images: {at: Block.image}
images_and_documents: {at: [Block.image, Block.document]}
media_bytes: {at: [Block.image, Block.document], add: length(item.source.data)}
compactions: {at: Block.compaction, when: given(item.content)}
member_calls: {at: Block.tool_use, when: given(item.toolset_name), collect: item.id}
web_search_tools: {at: Tool.web_search_*}
cited_documents: {at: Block.document, when: item.citations.enabled}
uncited_documents: {at: Block.document, when: not item.citations.enabled}
cited_results: {at: Block.search_result, when: item.citations.enabled}
uncited_results: {at: Block.search_result, when: not item.citations.enabled}
thinking_blocks: {at: [Block.thinking, Block.redacted_thinking]}
converse_tool_names: {at: ToolSpec, collect: item.name}
converse_calls: {at: ConverseToolUse}
converse_results: {at: ConverseToolResult}
calls_just_before: {at: ConverseMessage, keep: 'count_of(item.content, "toolUse")'}
reasoning_just_before: {at: ConverseBlock, keep: length(item.reasoningContent)}
document_names: {at: ConverseDocument, collect: item.name}
converse_documents: {at: ConverseDocument, when: no_pdf}
converse_blocks: {at: ConverseBlock}
blocks_to_last_document:
  at: ConverseBlock
  when: given(item.document.format) and item.document.format != "pdf"
  keep: converse_blocks
