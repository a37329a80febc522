# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Cache marks, in the order tools, system, messages, and last the request's own.

- id: cache-marks-too-many
  severity: error
  summary: A request has a limited number of cache marks.
  at: CacheControl
  condition: cache_marks == limit.max_cache_marks
  message: A request takes {limit.max_cache_marks} cache_control marks, and this is one more.
  fix: Remove an earlier mark; a later one also caches what stands before it.
  source: prompt-caching@2026-08-22

- id: cache-ttl-order
  severity: error
  summary: Marks of one hour come before marks of five minutes.
  at: CacheControl
  condition: item.ttl == "1h" and short_cache_marks > 0
  path: ttl
  message: >-
    A mark of one hour cannot follow one of five minutes, in the order tools, system,
    messages.
  fix: Give the earlier marks the ttl "1h" too, or this one "5m".
  source: prompt-caching@2026-08-22

- id: cache-ttl-differs-from-last-block
  severity: error
  summary: The request's own mark has the ttl of a mark on the last block.
  condition: >-
    given(cache_control) and cache_control.ttl != "1h"
    and last_value(messages, "content.cache_control.ttl") == "1h"
  path: cache_control
  message: The last block is marked for one hour, and the request for five minutes.
  fix: Give both the same ttl, or remove one.
  source: prompt-caching@2026-08-22

- id: cache-mark-on-empty-text
  severity: error
  summary: An empty text block cannot be a cache mark.
  at: Block.text
  condition: given(item.cache_control) and item.text == ""
  path: cache_control
  message: An empty text block cannot have cache_control.
  fix: Remove the block, and put the mark on one with content.
  covers: [text-block-empty]
  source: prompt-caching@2026-08-22

- id: cache-mark-on-deferred-tool
  severity: error
  summary: A deferred tool cannot be a cache mark.
  at: Tool
  condition: item.defer_loading and given(item.cache_control)
  path: cache_control
  message: A tool with defer_loading cannot have cache_control.
  fix: Move the mark to the last tool that is not deferred.
  source: tool-search-tool@2026-08-22

- id: cache-mark-inside-result
  severity: warning
  summary: A mark inside a tool result has been reported to be refused.
  at: CacheControl
  condition: within(tool_result) and block.type != "tool_result"
  message: A mark inside a tool result's content has been reported to be refused.
  fix: Put cache_control on the tool_result block itself.
  source: reports@2026-12

- id: automatic-caching-unsupported
  severity: error
  summary: The platform takes no cache mark on the request itself.
  condition: given(cache_control) and not platform.automatic_caching
  # Anthropic's API guide limits this to the older models.
  refused_when: model.older_bedrock_stack
  path: cache_control
  message: "{platform.name} is documented to refuse cache_control at the top level."
  fix: Put the mark on the last block of messages.
  source: prompt-caching@2026-11-21

- id: cache-warming-with-output
  severity: error
  summary: A max_tokens of 0 only warms the cache, so nothing may ask for output.
  condition: max_tokens == 0 and (stream or given(output_config.format) or forces_tool)
  path: max_tokens
  message: A max_tokens of 0 cannot go with stream, output_config.format or a forced tool.
  fix: Remove those from the request that warms the cache, or raise max_tokens.
  source: prompt-caching@2026-08-22
  repairs:
    - set: {max_tokens: 1}

