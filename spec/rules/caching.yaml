# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Cache marks, in the order tools, system, messages, and last the request's own.

- id: cache-marks-too-many
  severity: error
  summary: A request has a limited number of cache marks.
  at: CacheControl
  condition: cache_marks == limit.max_cache_marks
  # The page calls the request's own mark a no-op where the last block has one.
  refused_when: >-
    compactions == 0 and (within(message) or not given(cache_control) or not
    documented(last_value(messages, "content.cache_control.type")))
  message: A request takes {limit.max_cache_marks} cache_control marks, and this is one more.
  fix: Remove an earlier mark; a later one also caches what stands before it.
  source: prompt-caching@2026-08-22
  evidence: seen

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
  source: reports@2026-12
  evidence: seen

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
  evidence: documented

- id: cache-mark-on-empty-text
  severity: error
  summary: An empty text block cannot be a cache mark.
  at: Block.text
  condition: given(item.cache_control) and item.text == ""
  path: cache_control
  message: An empty text block cannot have cache_control.
  fix: Remove the block, and put the mark on one with content.
  covers: [text-block-empty]
  source: probes@2026-10
  evidence: seen

- id: cache-mark-on-deferred-tool
  severity: error
  summary: A deferred tool cannot be a cache mark.
  at: Tool
  condition: item.defer_loading and given(item.cache_control)
  path: cache_control
  message: A tool with defer_loading cannot have cache_control.
  fix: Move the mark to the last tool that is not deferred.
  source: tool-search-tool@2026-08-22
  evidence: seen

- id: cache-mark-inside-result
  severity: warning
  warns_of: refusal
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
  evidence: seen

- id: cache-warming-with-output
  severity: error
  summary: A max_tokens of 0 only warms the cache, so nothing may ask for output.
  condition: max_tokens == 0 and (stream or given(output_config.format) or forces_tool)
  path: max_tokens
  message: A max_tokens of 0 cannot go with stream, output_config.format or a forced tool.
  fix: Remove those from the request that warms the cache, or raise max_tokens.
  source: prompt-caching@2026-08-22
  evidence: seen


- id: cache-prefix-too-short
  severity: warning
  summary: A cache mark covers at least the model's shortest cached prompt.
  at: CacheControl
  # What a scope shares with other requests is not documented.
  condition: >-
    most_tokens_to_mark(cache_marks) < model.min_cache_tokens and not given(item.scope)
    and whole_history and not given(mcp_servers) and endpoint != "count_tokens"
  message: >-
    {model.name} caches only a prompt of {model.min_cache_tokens} tokens or more. What this mark
    covers is shorter, so it caches nothing.
  fix: Put the mark after more content, or remove it.
  source: prompt-caching@2026-11-21

- id: cache-scope-needs-beta
  severity: warning
  warns_of: refusal
  summary: A cache mark's scope needs its beta, and has been refused on the clouds.
  at: CacheControl
  condition: given(item.scope) and (partner_platform or not beta("prompt-caching-scope-*"))
  path: scope
  message: scope is known to work only on the Claude API, with the beta prompt-caching-scope-2026-01-05.
  fix: Remove scope.
  source: reports@2026-12
