# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/ErrorsFile
# The API's own error messages, from its pages, recorded traffic and public bug reports.
# A message counts by its words, so indexes, ids and punctuation do not matter. Where rules
# share a message, the one that stands first here is named first.
rules:
  field-unknown:
    - "Extra inputs are not permitted"
    - "tools.0.custom.defer_loading: Extra inputs are not permitted"
    - "messages.0.content.3.text.cache_control.ephemeral.ttl: Extra inputs are not permitted"
    - "tools.N.custom.eager_input_streaming: Extra inputs are not permitted"
    - "frobnicate: Extra inputs are not permitted"
    - "messages.1.content.1.tool_use.index: Extra inputs are not permitted"
    - "temprature: Extra inputs are not permitted"
    - "metadata.banana: Extra inputs are not permitted"
    - "messages.0.content.1.image.source.url.banana: Extra inputs are not permitted"
    - "guardrails: Extra inputs are not permitted"
  field-foreign:
    - "Extra inputs are not permitted"
    - "messages.1.id: Extra inputs"
    - "messages.1.content.0.text.parsed_output: Extra inputs are not permitted"
    - "messages.3.content.3.text.parsed: Extra inputs are not permitted"
    - "response_format: Extra inputs are not permitted"
    - "extra_body: Extra inputs are not permitted"
    - "messages.1.content.1.tool_use.index: Extra inputs are not permitted"
    - "output_config.format.name: Extra inputs are not permitted"
    - "messages.1.content.0.text.citations: Extra inputs are not permitted"
    - "reasoning: Extra inputs are not permitted"
  field-type-invalid:
    - "tools: Input should be a valid array"
    - "tool_use.input: Input should be an object"
    - "`tool_result` content must either be a string or a list of content blocks"
    - "messages.1.content.0.tool_use.input: Input should be a valid dictionary"
    - "Input should be a valid array"
    - "Input should be a valid integer"
    - "tools.N.custom.input_schema: JSON schema is invalid"
    - "It must match JSON Schema draft 2020-12"
    - "Input should be a valid string"
    - "tools.0.custom.input_schema: Input does not match the expected shape"
  field-missing:
    - "Field required"
    - "tools.0.custom.input_schema: Field required"
  field-value-invalid:
    - "tools.14.custom.input_schema: JSON schema is invalid"
    - "It must match JSON Schema draft 2020-12"
    - "Input should be 'json_schema'"
    - "Input should be 'image/jpeg', 'image/png', 'image/gif' or 'image/webp'"
    - "messages.N...document.source.base64.media_type: Input should be 'application/pdf'"
    - "Input should be 'text/plain'"
    - "Input should be '5m' or '1h'"
    - "tools.0.web_search_20250305.name: Input should be 'web_search'"
    - "Input should be 'auto' or 'standard_only'"
    - "service_tier: Input should be 'auto' or 'standard_only'"
    - "Invalid 'input': value did not match any expected variant"
    - "messages.0.content.0.image.source.base64.media_type: Input should be 'image/jpeg', 'image/png', 'image/gif' or 'image/webp'"
    - "messages.0.content.0.document.source.base64.media_type: Input should be 'application/pdf'"
    - "output_config.format.type: Input should be 'json_schema'"
    - "system.0.cache_control: Input tag 'persistent' found using 'type' does not match any of the expected tags:"
  variant-unknown:
    - "tools.0: Input tag 'computer_20241022' found using 'type' does not match any of the expected tags:"
    - "messages.0.content.1.mid_conv_system.content: Field required"
    - "messages.0.content.0.connector_text.connector_text: Field required"
  thinking-altered:
    - "messages.1.content.1: `thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified"
    - "These blocks must remain as they were in the original response"
    - "messages.1.content.0: Invalid `signature` in `thinking` block"
    - "Invalid `data` in `redacted_thinking` block"
  prefix-system-changed:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation. The `system` prompt differs from the one this block was created with"
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
  prefix-message-changed:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
    - "messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to \"drop_block\". Content before this block differs from when it was created, first at `messages.0.content.0`"
  prefix-tools-changed:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation. The `tools` list differs from the one this block was created with"
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
  tool-name-invalid:
    - "tools.19.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'"
    - "tools.18.custom.name: String should have at most 128 characters"
    - "messages.35.content.1.tool_use.name: String should have at most 200 characters"
  converse-call-name-invalid:
    - "Value at 'messages.73.member.content.2.member.toolUse.name' failed to satisfy constraint: Member must have length less than or equal to 64"
  tool-name-repeated:
    - "Tool names must be unique"
    - "tools: Tool names must be unique"
  schema-bound-is-boolean:
    - "tools.14.custom.input_schema: JSON schema is invalid"
    - "It must match JSON Schema draft 2020-12"
  input-schema-not-an-object:
    - "Input should be 'object'"
    - "tools.0.custom.input_schema: Field required"
    - "tools.14.custom.input_schema: JSON schema is invalid"
    - "It must match JSON Schema draft 2020-12"
    - "tools.0.custom.input_schema.type: Input should be 'object'"
  input-schema-combined:
    - "tools.N.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level"
  input-schema-key-invalid:
    - "tools.14.custom.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'"
  schema-required-repeated:
    - "tools.14.custom.input_schema: JSON schema is invalid"
    - "It must match JSON Schema draft 2020-12"
  tool-choice-unknown-tool:
    - "Tool 'nope' not found in provided tools"
  tools-all-deferred:
    - "At least one tool must have defer_loading=false"
    - "All tools cannot be deferred"
  tool-search-result-unknown:
    - "Tool reference 'DesignSync' not found in available tools"
  tool-reference-unresolved:
    - "Tool reference 'DesignSync' not found in available tools"
    - "tool_addition/tool_removal references unknown tool 'advisor'"
  result-blocks-mixed:
    - "Tool definitions/code execution functions cannot be mixed with other content"
  schema-ref-missing:
    - "tools.0.custom.input_schema: Invalid $ref in schema: '#/$defs/Category' does not exist"
    - "output_config.format.schema: Invalid schema: Reference to non-existent definition: #/$defs/plan_draft_section"
  tool-choice-without-tools:
    - "tool_choice may only be specified while providing tools"
  field-not-allowed:
    - "Extra inputs are not permitted"
    - "The additional field ttl conflicts with the existing field ttl"
  field-needs-beta:
    - "tools.0.custom.defer_loading: Extra inputs are not permitted"
    - "tools.N.custom.eager_input_streaming: Extra inputs are not permitted"
    - "safeguards: Extra inputs are not permitted"
  cache-scope-needs-beta:
    - "system.2.cache_control.ephemeral.scope: Extra inputs are not permitted"
  strict-schema-open-object:
    - "output_config.format.schema: For 'object' type, 'additionalProperties' must be explicitly set to false"
    - "tools.0.custom: For 'object' type, 'additionalProperties' must be explicitly set to false"
    - "output_config.format.schema: For 'object' type, 'additionalProperties: true' is not supported"
  strict-schema-keyword:
    - "output_config.format.schema: For 'integer' type, properties maximum, minimum are not supported"
    - "tools.0.custom: For 'array' type, property 'maxItems' is not supported"
    - "output_format.schema: For 'array' type, property 'uniqueItems' is not supported"
    - "For 'number' type, property 'minimum' is not supported"
    - "property '' is not supported"
    - "output_format.schema: For 'integer' type, property 'minimum' is not supported"
    - "For 'object' type, property 'propertyNames' is not supported"
    - "For 'array' type, property 'contains' is not supported"
  strict-schema-min-items:
    - "'minItems' values other than 0 or 1 are not supported"
  strict-schema-recursive:
    - "Circular reference detected in schema definitions: __schema0 -> __schema0. Self-referencing or mutually-referencing definitions are not supported"
  strict-schema-pattern:
    - "Invalid regex in pattern field"
    - "Unsupported regex feature in pattern field"
  strict-tools-too-many:
    - "Too many strict tools (N)"
    - "The maximum number of strict tools supported is 20"
  strict-schema-too-many-unions:
    - "Schemas contains too many parameters with union types ( limit: 16 )"
    - "Schemas contains too many parameters with union types (17 parameters with type arrays or anyOf)"
    - "Reduce the number of nullable or union-typed parameters (limit: 16 parameters with unions)"
  output-format-needs-beta:
    - "output_format: This field is deprecated"
  strict-tool-doubtful:
    - "tools.0.custom.strict: Extra inputs are not permitted"
  strict-tool-unsupported:
    - "tools.0.custom.strict: Extra inputs are not permitted"
  text-block-empty:
    - "messages: text content blocks must be non-empty"
    - "The text field in the ContentBlock object at messages.11.content.0 is blank"
    - "system: text content blocks must be non-empty"
  turn-blank:
    - "messages: text content blocks must contain non-whitespace text"
    - "The text field in the ContentBlock object at messages.11.content.0 is blank"
  user-message-empty:
    - "messages.0: user messages must have non-empty content"
    - "messages.11: all messages must have non-empty content except for the optional final assistant message"
  messages-empty:
    - "at least one message is required"
  system-blank:
    - "system: text content blocks must contain non-whitespace text"
    - "system: text content blocks must be non-empty"
  prefill-trailing-space:
    - "final assistant content cannot end with trailing whitespace"
  stop-sequence-blank:
    - "stop_sequences: each stop sequence must contain non-whitespace"
    - "stop_sequences: each stop sequence must be non-empty"
  error-result-empty:
    - "messages.N.content.0.tool_result: content cannot be empty if `is_error` is true"
  block-only-from-user:
    - "'image' blocks are not permitted within assistant turns"
    - "`search_result` blocks can only be in `user` messages"
  field-out-of-range:
    - "stop_sequences: total length: 0..2,500"
    - "tools.0.web_search_20250305.blocked_domains: Empty list of domains is ambiguous"
    - "Provide at least one domain or null"
    - "messages.1.content.0.image.source.base64: image cannot be empty"
    - "`task_budget.total` must be at least 20,000 tokens for this model"
  system-message-block-invalid:
    - "role 'system' supports text, tool_addition, and tool_removal blocks only"
  system-message-empty:
    - "system content must contain at least one block"
    - "messages.2: system content must contain at least one block"
  system-message-misplaced:
    - "messages.N: role 'system' must follow a 'user' message or an 'assistant' message ending in a server tool result;"
    - "messages.N: role 'system' must precede an 'assistant' message or end the array;"
    - "messages.2: role 'system' must follow a 'user' message or an 'assistant' message ending in a server tool result;"
    - "messages.2: role 'system' must precede an 'assistant' message or end the array;"
  system-message-unsupported:
    - "role 'system' is not supported on this model"
    - "Unexpected role Allowed roles are \"user\", \"assistant\" or \"system\""
    - "messages.2: role 'system' must follow a 'user' message or an 'assistant' message ending in a server tool result;"
  system-message-first:
    - "use the top-level 'system' parameter for the initial system prompt"
    - "the directive-only form (content: [] with output_config) is accepted at any position"
    - "messages.0: use the top-level 'system' parameter for the initial system prompt"
  prefill-unsupported:
    - "This model does not support assistant message prefill"
    - "The conversation must end with a user message"
    - "The model that you are using requires the last turn in the conversation to be a user message"
  tool-use-unanswered:
    - "tool_use ids were found without tool_result blocks immediately after"
    - "`tool_use` ids were found without `tool_result` blocks immediately after: . Each `tool_use` block must have a corresponding `tool_result` block in the next message"
    - "Expected toolResult blocks at messages.2.content for the following Ids: ID"
    - "messages.125: `tool_use` ids were found without `tool_result` blocks immediately after: ID Each `tool_use` block must have a corresponding `tool_result` block in the next message"
  tool-result-not-first:
    - "tool_use ids were found without tool_result blocks immediately after"
    - "`tool_use` ids were found without `tool_result` blocks immediately after: . Each `tool_use` block must have a corresponding `tool_result` block in the next message"
    - "messages.2: `tool_use` ids were found without `tool_result` blocks immediately after: ID, ID Each `tool_use` block must have a corresponding `tool_result` block in the next message"
  tool-result-repeated:
    - "messages.4.content.5: each tool_use must have a single result"
    - "Found multiple `tool_result` blocks with id: ID"
  tool-use-id-repeated:
    - "messages.1.content.1: `tool_use` ids must be unique"
  tool-use-id-invalid:
    - "messages.1.content.0.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"
  server-result-orphaned:
    - "messages.25.content.0: unexpected `tool_use_id` found in `advisor_tool_result` blocks: ID Each `advisor_tool_result` block must have a corresponding `server_tool_use` block before it"
  server-call-unanswered:
    - "messages.33: `web_search` tool use with id `ID` was found without a corresponding `web_search_tool_result` block"
    - "messages.4: `mcp_tool_use` with id `mcptoolu_01` was found without a corresponding `mcp_tool_result` block"
  server-call-id-invalid:
    - "messages.1.content.1.server_tool_use.id: String should match pattern '^ID[a-zA-Z0-9_]+$'"
  tool-result-orphaned:
    - "unexpected `tool_use_id` found in `tool_result` blocks: Each `tool_result` block must have a corresponding `tool_use` block in the previous message"
    - "messages.0.content.1: unexpected `tool_use_id` found in `tool_result` blocks: ID Each `tool_result` block must have a corresponding `tool_use` block in the previous message"
  image-type-mismatch:
    - "messages.83.content.0.tool_result.content.1.image.source.base64: The image was specified using the image/jpeg media type, but the image appears to be a image/png image"
    - "messages.6.content.5.image.source.base64.data: Image does not match the provided media type image/png"
    - "messages.0.content.0.image.source.base64: The image was specified using the image/webp media type, but the image appears to be a image/png image"
    - "messages.1.content.0.image.source.base64.data: The image was specified using the image/png media type, but does not appear to be a valid png image"
  base64-invalid:
    - "invalid base64 data"
    - "messages.0.content.0.image.source.base64: invalid base64 data"
    - "messages.1.content.0.image.source.base64: image cannot be empty"
  image-unreadable:
    - "Could not process image"
    - "image.source.base64.data: The file format is invalid or unsupported"
    - "messages.1.content.0.image.source.base64: image cannot be empty"
    - "messages.1.content.0.image.source.base64.data: The image was specified using the image/png media type, but does not appear to be a valid png image"
  image-url-not-https:
    - "Only HTTPS URLs are supported"
  document-url-not-https:
    - "Only HTTPS URLs are supported"
  image-side-too-long:
    - "messages.11.content.8.image.source.base64.data: At least one of the image dimensions exceed max allowed size: 8000 pixels"
  image-side-too-long-among-many:
    - "messages.88.content.1.image.source.base64.data: At least one of the image dimensions exceed max allowed size for many-image requests: 2000 pixels"
  image-url-source-unsupported:
    - "messages.0.content.0.image.source.base64.data: URL sources are not supported"
    - "messages.1.content.0.image.source.base64.data: URL image sources are not supported"
  document-url-source-unsupported:
    - "messages.0.content.0.image.source.base64.data: URL sources are not supported"
  pdf-invalid:
    - "The PDF specified was not valid"
    - "Could not process PDF"
    - "The detected filetype is PLAIN_TEXT, but the provided filetype was PDF"
  image-too-large:
    - "messages.161.content.1.image.source.base64: image exceeds 5 MB maximum: 5272940 bytes > 5242880 bytes"
  cache-marks-too-many:
    - "A maximum of 4 blocks with cache_control may be provided"
  cache-ttl-order:
    - "system.0.cache_control.ttl: a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block"
    - "messages.0.content.4.cache_control.ttl: a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block"
  cache-mark-on-empty-text:
    - "messages.10.content.0.text: cache_control cannot be set for empty text blocks"
    - "system.0: cache_control cannot be set for empty text blocks"
  thinking-cache-control:
    - "messages.1.content.0.thinking.cache_control: Extra inputs are not permitted"
  cache-mark-on-deferred-tool:
    - "Tool 'tool_1' cannot have both defer_loading=true and cache_control set"
    - "Tools with defer_loading cannot use prompt caching"
  cache-mark-inside-result:
    - "cache_control may not be specified within `tool_result.content`"
  automatic-caching-unsupported:
    - "cache_control: Extra inputs are not permitted"
  tool-type-unsupported:
    - "'claude-opus-4-6' does not support tool types: text_editor_20250429. Did you mean one of bash_20250124, text_editor_20250728, web_search_20250305?"
    - "'claude-opus-5-5' does not support tool types: computer_20251124"
  variant-foreign:
    - "tools.0: Input tag 'computer_20241022' found using 'type' does not match any of the expected tags:"
  tool-type-not-on-platform:
    - "tools.1: Input tag 'web_fetch_20250910' found using 'type' does not match any of the expected tags:"
  tool-needs-beta:
    - "tools.0: Input tag 'computer_20241022' found using 'type' does not match any of the expected tags:"
  programmatic-calls-unsupported:
    - "'claude-haiku-4-5-20251001' does not support programmatic tool calling"
  web-tool-needs-direct-calls:
    - "'claude-haiku-4-5-20251001' does not support programmatic tool calling"
  mcp-server-unused:
    - "MCP server '...' is defined but not referenced by any mcp_toolset in tools"
  context-management-needs-beta:
    - "context_management: Extra inputs are not permitted"
  compact-trigger-too-low:
    - "trigger.value must be at least 50000"
  container-without-code-tool:
    - "Skills beta requires the code_execution tool to be included in the request"
    - "Container identifier can only be provided when using the code execution tool"
  message-invalid:
    - "Unexpected role Allowed roles are \"user\", \"assistant\" or \"system\""
    - "messages: Unexpected role \"developer\""
    - "Allowed roles are \"user\", \"assistant\" or \"system\""
  user-id-is-email:
    - "user_id appears to contain an email address"
  inference-geo-invalid:
    - "must be one of ['global', 'us']"
    - "inference_geo: must be one of ['global', 'us']"
  inference-geo-unsupported:
    - "'' does not support inference_geo"
    - "'claude-sonnet-4-5-20250929' does not support inference_geo"
    - "'claude-haiku-4-5-20251001' does not support inference_geo"
    - "inference_geo: Extra inputs are not permitted"
  fast-mode-needs-beta:
    - "speed: Extra inputs are not permitted"
  beta-unknown:
    - "Unexpected value(s) `banana-` for the `anthropic-beta` header"
    - "invalid beta flag"
    - "Unexpected value(s) `inline-tools-2026-09-15` for the `anthropic_beta` parameter"
    - "Unexpected value(s) `` for the `anthropic-beta` header"
  beta-not-on-platform:
    - "Unexpected value(s) `banana-` for the `anthropic-beta` header"
    - "invalid beta flag"
    - "Unexpected value(s) `effort-2025-11-24`, `tool-search-tool-2025-10-19`, `web-search-2025-03-05` for the `anthropic-beta` header"
    - "Unexpected value(s) `inline-tools-2026-09-15` for the `anthropic_beta` parameter"
  temperature-with-thinking:
    - "`temperature` may only be set to 1 when thinking is enabled or in adaptive mode"
    - "`temperature` may only be set to 1 when thinking is enabled"
  temperature-fixed:
    - "temperature is deprecated for this model"
    - "`temperature` may only be set to 1 when thinking is enabled or in adaptive mode"
    - "`temperature` is deprecated for this model"
  temperature-with-top-p:
    - "temperature and top_p cannot both be specified"
    - "`temperature` and `top_p` cannot both be specified for this model"
  forced-tool-unsupported:
    - "tool_choice: type \"tool\" and \"any\" are not supported for this model"
  converse-tool-config-missing:
    - "toolConfig field must be defined when using toolUse and toolResult content blocks"
  converse-results-split:
    - "Expected toolResult blocks at messages.2.content for the following Ids: ID"
    - "messages.2.content: Conversation blocks and tool result blocks cannot be provided in the same turn"
  converse-message-empty:
    - "The content field in the Message object at messages.X is empty"
  thinking-signature-missing:
    - "thinking.signature: Field required"
    - "messages.3.content.0.thinking.signature: Field required"
  converse-cache-point-after-reasoning:
    - "Cache point cannot be inserted after reasoning block"
  converse-document-name-invalid:
    - "The document file name can only contain alphanumeric characters, whitespace characters, hyphens, parentheses, and square brackets"
    - "The name can't contain more than one consecutive whitespace character"
    - "Check that the file name conforms to these restrictions and retry your request"
  converse-document-name-repeated:
    - "Messages can't contain duplicate document names"
  thinking-type-unsupported:
    - "adaptive thinking is not supported"
    - "To turn thinking off on this model, send \"thinking\": {\"type\": \"between_tools\"}"
    - "\"thinking.type.between_tools\" is not supported for this model"
    - "\"thinking.type.disabled\" is not supported for this model"
    - "adaptive thinking is not supported on this model"
    - "\"thinking.type.enabled\" is not supported for this model"
    - "Thinking defaults to adaptive mode when not specified"
    - "use \"thinking.type.enabled\" with \"budget_tokens\" for extended thinking"
    - "requires adaptive thinking; omit thinking or use thinking.type=adaptive and output_config.effort"
    - "requires adaptive thinking or thinking.type=between_tools; omit thinking or use one of those modes"
    - "Reasoning is mandatory for this endpoint and cannot be disabled"
  top-p-fixed:
    - "`top_p` is deprecated for this model"
    - "`top_p` cannot be set to -1 for this model"
  block-only-from-assistant:
    - "messages.2.content: thinking blocks may only be in `assistant` messages"
  thinking-repeated:
    - "messages.1.content.1: `thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified"
    - "These blocks must remain as they were in the original response"
  thinking-unseen:
    - "messages.1.content.0: Invalid `signature` in `thinking` block"
    - "Invalid `data` in `redacted_thinking` block"
  turn-ends-in-thinking:
    - "The final block in an assistant message cannot be `thinking`"
  message-effort-needs-beta:
    - "messages.2.output_config: Extra inputs are not permitted"
  message-output-config-needs-beta:
    - "messages.2.output_config: Extra inputs are not permitted"
  display-invalid:
    - "thinking.adaptive.display: Input should be 'summarized', 'omitted'"
  display-updates-needs-beta:
    - "thinking.adaptive.display: Input should be 'summarized', 'omitted'"
  display-titles-needs-beta:
    - "thinking.adaptive.display: Input should be 'summarized', 'omitted'"
  thinking-field-not-allowed:
    - "thinking.disabled.display: Extra inputs are not permitted"
    - "thinking.adaptive.foo: Extra inputs are not permitted"
    - "Extra inputs are not permitted"
    - "thinking.adaptive.effort: Extra inputs are not permitted"
    - "thinking.between_tools.display: Extra inputs are not permitted"
  effort-unsupported:
    - "This model does not support the effort parameter"
    - "This model does not support effort level 'xhigh'"
    - "output_config.effort: Input should be 'low', 'medium', 'high', 'xhigh' or 'max'"
  forced-tool-with-manual-thinking:
    - "Thinking may not be enabled when tool_choice forces tool use"
  forced-tool-skips-thinking:
    - "Thinking may not be enabled when tool_choice forces tool use"
  clear-thinking-without-thinking:
    - "`clear_thinking_20251015` strategy requires `thinking` to be enabled or adaptive"
  max-tokens-too-large:
    - "max_tokens: 128001 > 128000, which is the maximum allowed number of output tokens for claude-haiku-5-5"
    - "max_tokens: 128001 > 64000, which is the maximum allowed number of output tokens for claude-opus-4-5-20251101"
    - "The maximum tokens you requested exceeds the model limit of 2048. Try again with a maximum tokens value that is lower than 2048"
  top-k-with-thinking:
    - "`top_k` must be unset when thinking is enabled"
    - "`top_k` must be unset when thinking is enabled or in adaptive mode"
  top-k-unsupported:
    - "top_k: range: -1..100,000,000"
    - "`top_k` is deprecated for this model"
    - "`top_k` must be unset when thinking is enabled or in adaptive mode"
  top-p-out-of-range:
    - "`top_p` cannot be set to -1 for this model"
    - "top_p: range: 0..1"
  temperature-out-of-range:
    - "temperature: range: 0..1"
  max-tokens-invalid:
    - "Input should be a valid integer"
    - "max_tokens: Input should be a valid integer"
    - "max_tokens: Field required"
    - "max_tokens: must be greater than or equal to 0"
  messages-invalid:
    - "messages: Input should be a valid array"
  count-tokens-field:
    - "max_tokens: Extra inputs are not permitted"
    - "temperature: Extra inputs are not permitted"
    - "stop_sequences: Extra inputs are not permitted"
    - "stream: Extra inputs are not permitted"
  model-unknown:
    - "not_found_error: model: claude-2.1"
  model-retired:
    - "not_found_error: model: claude-opus-4-20250514"
  document-file-id-malformed:
    - "messages.0.content.0.source: Invalid file source id `banana`"
  budget-too-small:
    - "thinking.enabled.budget_tokens: Input should be greater than or equal to 1024"
  budget-not-below-max-tokens:
    - "`max_tokens` must be greater than `thinking.budget_tokens`"
  budget-invalid:
    - "thinking.enabled.budget_tokens: Field required"
  thinking-invalid:
    - "thinking: Input should be an object"
  effort-too-high-with-thinking-off:
    - "output_config.effort 'xhigh' is not supported when thinking is disabled on this model"
    - "output_config.effort 'xhigh' is not supported when thinking is disabled on this model. Use effort 'high' or below, or enable thinking"
  sampling-not-a-number:
    - "temperature: Input should be a valid number"
  model-spelling:
    - "not_found_error: model: claude-opus-4-8[1m]"
    - "The provided model identifier is invalid"
  block-binding-needs-beta:
    - "thinking.adaptive.block_binding: Extra inputs are not permitted"
  strict-schema-too-many-optional:
    - "Schemas contains too many optional parameters (25), which would make grammar compilation inefficient"
    - "Reduce the number of optional parameters in your tool schemas (limit: 24)"
  strict-schema-boolean:
    - "tools.0.custom: For 'object' type, property 'properties' is not supported"
  converse-block-unsupported:
    - "This model doesn't support the video content block that you provided"
    - "Update the content block and try again"
  converse-s3-source:
    - "This model doesn't support the s3Uri field"
    - "messages.2.content.2.document.source.type: Field required"
  prefix-history-cut:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation. Content that preceded this block when it was created is missing from this request, starting at `messages.2.content.0`"
  prefix-context-changed:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
    - "messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to \"drop_block\". Content before this block differs from when it was created, first at `messages.0.content.0`"
  prefix-tool-content-changed:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
  prefix-reminder-changed:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
  prefix-thinking-gap:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation. The `thinking` block that preceded this one when it was created is missing from this request"
    - "The `thinking` block that preceded this one when it was created is missing from this request"
  prefix-thinking-restored:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
  prefix-compaction-broken:
    - "Invalid `signature` in `thinking` block. The block is bound to a different conversation"
    - "The block is bound to a different conversation"
  message-effort-change-with-thinking-off:
    - "output_config.effort 'low' differs from the 'high' in effect before it"
    - "effort cannot change when thinking is disabled on this model"
  image-file-source-unsupported:
    - "image.source: Input tag 'file' found using 'type' does not match any of the expected tags"
  document-file-source-unsupported:
    - "document.source: Input tag 'file' found using 'type' does not match any of the expected tags"
  request-too-large:
    - "request_too_large"
    - "Request exceeds the maximum allowed number of bytes"
  bedrock-prefix-missing:
    - "Invocation of model ID anthropic.claude-sonnet-4-5-20250929-v1:0 with on-demand throughput isn't supported. Retry your request with the ID or ARN of an inference profile that contains this model."
  document-content-empty:
    - "messages.1.content.0.document.source.content: document content cannot be empty"
  strict-schema-untyped:
    - "tools.0.custom: Invalid schema: Schema type is missing for schema: {'default': None, 'title': 'Value'}"
    - "output_config.format.schema: Empty schema ({}) that accepts any JSON value is not supported. Please specify a concrete type"
    - "output_config.format.schema: Invalid schema: Schema type is missing for schema: {'name': 'verdict', 'strict': True}"
  tool-change-outside-system-message:
    - "messages.0.content: 'tool_addition'/'tool_removal' blocks are only permitted within role: \"system\" messages"
  compaction-block-without-edit:
    - "`compaction` blocks require a `compact_20260112` strategy in `context_management.edits`"
  message-effort-outside-system-message:
    - "output_config is only permitted on role 'system' messages"
  converse-cache-point-alone:
    - "There is nothing available to cache. Please remove the invalid cache point and try again"
  converse-cache-point-first:
    - "There is nothing available to cache. Please remove the invalid cache point and try again"
  compaction-block-needs-beta:
    - "Input tag 'compaction' ... does not match"
    - "`signature` requires anthropic-beta: compact-2026-09-04"
  converse-cache-point-after-document:
    - "messages.0.content.3.type: Field required"
  server-call-id-repeated:
    - "messages.1.content.2: `server_tool_use` ids must be unique per assistant turn"
  text-cut-inside-character:
    - "The request body is not valid JSON: no low surrogate in string: line 1 column 16547 (char 16546)"
  converse-json-result-not-an-object:
    - "The format of the value at messages.2.content.0.toolResult.content.0.json is invalid. Provide a json object for the field and try again"
  structured-output-doubtful:
    - "output_config.format: Extra inputs are not permitted"
  structured-output-unsupported:
    - "output_config.format: Extra inputs are not permitted"
  cache-warming-with-output:
    - "stream cannot be true when max_tokens is 0"
  clear-thinking-not-first:
    - "context_management: `clear_thinking_20251015` must be the first strategy in `context_management.edits` when provided"
  strict-schema-enum-with-type-list:
    - "output_config.format.schema: Invalid schema: Enum value 'working_attack' does not match declared type '['string', 'null']'"
  converse-document-without-text:
    - "A text block must be included when using documents"
  error-result-not-text:
    - "messages.16.content.3.tool_result: all content must be type `text` if `is_error` is true"
  fast-mode-unsupported:
    - "'claude-haiku-5-5' does not support the `speed` parameter. This feature is only available on supported models"
  fallbacks-unsupported:
    - "'claude-sonnet-5' does not support the `fallbacks` parameter"
  tool-turn-without-thinking:
    - "messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found `text`"
    - "messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found `tool_use`. When `thinking` is enabled, a final assistant message must start with a thinking block (preceding the lastmost set of `tool_use` and `tool_result` blocks)"
  converse-documents-too-many:
    - "You can't include more than 5 documents in a request"
  tool-change-unsupported:
    - "tool_addition/tool_removal is not supported on this model"
  clear-at-needs-beta:
    - "messages.1.clear_at: Extra inputs are not permitted"
  toolset-result-unnamed:
    - "a tool_result answering a member tool_use must carry the paired tool_use's toolset_name ('computer'); this one carries no toolset_name"
  advisor-too-weak:
    - "tools.7.model: 'claude-opus-4-8' cannot be used as an advisor when the request model is 'claude-fable-5'"
  compaction-block-unsigned:
    - "a `compaction` block with `content` requires its `signature`"
  clear-at-outside-system-message:
    - "messages.3.clear_at: clear_at is only permitted on role 'system' messages"
  top-p-with-thinking:
    - "`top_p` must be greater than or equal to 0.95 or unset when thinking is enabled or in adaptive mode"
  sampling-removed:
    - "temperature: Extra inputs are not permitted"
  converse-choice-unknown-tool:
    - "The tool memory at toolConfig.toolChoice.name is not defined in tools"
  long-request-not-streamed:
    - "Streaming is required for operations that may take longer than 10 minutes"
  programmatic-schema-recursive:
    - "Circular $ref detected"
  server-tool-gone:
    - "but no `web_fetch` tool was provided"

once_refused:
  - tool-turn-without-thinking
  - thinking-off-inside-turn
  - prefill-with-thinking
  - feature-doubtful-on-platform
  - tool-type-doubtful-on-platform
  - strict-schema-string-length
  - structured-output-doubtful
  - input-example-misfit
  - image-file-id-malformed
  - converse-cache-point-first
  - text-after-tool-use
  - api-version-unknown
  - programmatic-calls-not-parallel

# These meet the text first, in lower case. \1 stands for a pattern's first group.
rewordings:
  '[‘’]': "'"
  # A path that was cut, masked by a relay, or is inside a batch
  '(?<![\w.*])(?:[*]{3}\.){0,2}content\.(?=\d)': messages.0.content.
  '\brequests\.\d+\.params\.(?=[\w.]{1,200}: (?:extra inputs|field required|input ))': 'batches '
  # Bedrock's InvokeModel, which checks the body against a JSON Schema
  '/(?=[\w/]{1,200}: (?:extraneous key|required key|expected type))': '.'
  '#\.?([\w.]{0,200}): extraneous key \[(\w+)\] is not permitted': '\1.\2: extra inputs are not permitted'
  '#\.?([\w.]{0,200}): required key \[(\w+)\] not found': '\1.\2: field required'
  '#\.([\w.]{1,200}): expected type: (?:json)?(\w+)': '\1: input should be a valid \2'
  '(?<![\w.])\.(?=\w+: (?:extra inputs|field required))': ''
  # Converse
  'inferenceconfig\.maxtokens': max_tokens
  'inferenceconfig\.topp': top_p
  'at .(?:inferenceconfig\.)?(\w+). failed to satisfy constraint: member must have value (less|greater)':
    '\1: input should be \2'

# The patterns below meet the text after that, and all but `noise` after the noise is gone.
# The first phrase that matches counts.
phrases:
  'extra inputs': [field-unknown, field-foreign, field-needs-beta]
  'field required': [field-missing]
  'input tag': [variant-unknown, variant-foreign, field-value-invalid]
  'input should +(?:valid|object)|input does not match': [field-type-invalid]
  'input should +(?:greater|less)|should have at (?:most|least)|range:|length:': [field-out-of-range]
  'input should ': [field-value-invalid]

# These meet the text after its path, with its noise.
sent:
  'extra inputs':
    values: [usual]
    rules:
      [not-allowed|removed|thinking-cache-control|^batch-, 'needs?-beta', on-platform|doubtful, unsupported,
       count-tokens, ^field-(foreign|unknown)]
  'field required': {values: [absent], rules: &malformed ['invalid|missing|not-an?-|unknown']}
  'input tag \W{1,3}(\w+)':
    rules: ['needs?-beta', on-platform|source-unsupported|thinking-type-unsupported, variant-|invalid]
    places: [messages.0.content.0, tools.0]
  'input should be an? (?:valid (?:array|list|dict)|object)': {values: [7], rules: *malformed}
  'input should be a valid': {values: [[[]]], rules: *malformed}
  '(?:input should|must) be greater|range: ': {values: [-1000, 0], rules: &bounds [range|too-|invalid|^batch-]}
  'input should be less': {values: [1000000000], rules: *bounds}
  'input should be': {values: [unlisted, usual], rules: ['invalid|not-an?-|effort-unsupported', 'needs?-beta']}

# These meet the text with its noise, but without quotes. The first that matches counts.
telling:
  # The history of thinking
  'system prompt differs': [prefix-system-changed]
  'tools list differs': [prefix-tools-changed]
  'thinking block that preceded': [prefix-thinking-gap]
  'content that preceded this block.{0,40}missing': [prefix-history-cut]
  'content before this block differs': [prefix-message-changed, prefix-context-changed]
  'bound to a different conversation|prefix_binding_mismatch':
    [prefix-message-changed, prefix-system-changed, prefix-tools-changed, prefix-history-cut]
  'thinking.{0,60}cannot be modified|remain as they were': [thinking-altered, thinking-repeated]
  'invalid (?:signature|data) in (?:redacted_)?thinking': [thinking-altered, thinking-unseen]
  'expected thinking or redacted_thinking|must start with a thinking block': [tool-turn-without-thinking]
  'thinking is disabled.{0,80}cannot contain thinking': [thinking-off-inside-turn]
  'final block.{0,40}cannot be thinking': [turn-ends-in-thinking]
  # Thinking, effort and sampling
  'clear_thinking.{0,40}requires? thinking': [clear-thinking-without-thinking]
  'effort.{0,30} differs from|effort cannot change': [message-effort-change-with-thinking-off]
  'effort.{0,50}thinking is (?:disabled|off)|between_tools.{0,60}effort.{0,20}or (?:below|lower)':
    [effort-too-high-with-thinking-off]
  'top_p.{0,80}when thinking': [top-p-with-thinking]
  'top_k.{0,80}when thinking': [top-k-with-thinking, top-k-unsupported]
  'temperature.{0,80}(?:when|with) (?:extended )?thinking': [temperature-with-thinking, temperature-fixed]
  'temperature.{1,10}top_p.{0,30}(?:both|together)|both.{1,10}temperature.{1,10}top_p': [temperature-with-top-p]
  'temperature (?:parameter )?(?:is )?(?:deprecated|not supported)|not support (?:the )?temperature': [temperature-fixed]
  'top_p (?:parameter )?(?:is )?(?:deprecated|not supported|cannot be set)|not support (?:the )?top_p': [top-p-fixed]
  'top_k (?:parameter )?(?:is )?(?:deprecated|not supported)|not support (?:the )?top_k': [top-k-unsupported]
  'thinking.{0,30}tool_choice|tool_choice.{0,60}thinking': [forced-tool-with-manual-thinking, forced-tool-skips-thinking]
  'tool_choice.{0,40}not supported|not support forced tool|force[ds] tool.{0,30}not (?:supported|compatible)': [forced-tool-unsupported]
  'requires? adaptive thinking|(?:reasoning|thinking) (?:is mandatory|cannot be (?:disabled|turned off))|to turn thinking off|use thinking.type|thinking.type: input should be':
    [thinking-type-unsupported]
  'thinking.type.{1,20}not supported|(?:adaptive|extended|manual) thinking is not (?:supported|available)|not support (?:adaptive |extended |manual )?thinking':
    [thinking-type-unsupported]
  'max_tokens.{0,20}greater than.{0,20}budget|budget_tokens.{0,20}less than.{0,10}max_tokens': [budget-not-below-max-tokens]
  'task_budget.{0,40}at least': [field-out-of-range]
  'budget_tokens.{0,40}(?:at least|greater than or equal|>=)': [budget-too-small]
  'not support (?:the )?(?:per.message|mid.conversation) effort|(?:per.message|mid.conversation) effort.{0,20}not supported':
    [message-effort-unsupported]
  'not support (?:the )?(?:output_config.)?effort|effort.{0,20}not supported': [effort-unsupported]
  'output_config is only (?:permitted|allowed)': [message-effort-outside-system-message]
  'clear_at is only (?:permitted|allowed)': [clear-at-outside-system-message]
  'max_tokens is 0': [cache-warming-with-output]
  'maximum allowed number of output tokens|maximum tokens you requested|max_tokens.{0,30}(?:exceeds|too large)': [max-tokens-too-large]
  'streaming is (?:required|strongly recommended)': [long-request-not-streamed]
  # Turns and their blocks
  'pre-?fill.{0,120}output.(?:config.)?format|output.(?:config.)?format.{0,60}pre-?fill': [prefill-with-json-output]
  'pre-?fill|(?:must end with|last turn.{0,30}be) a user message': [prefill-unsupported]
  'roles are|unexpected role (?!system)': [message-invalid]
  'role system (?:supports|may only)': [system-message-block-invalid]
  'role system must (?:\w+ )?(?:follow|precede)': [system-message-misplaced]
  'role system is not supported|unexpected role system': [system-message-unsupported]
  'top-level system parameter': [system-message-first]
  'system content must contain': [system-message-empty]
  'tool_(?:addition|removal).{0,40}only (?:permitted|allowed)': [tool-change-outside-system-message]
  'tool_(?:addition|removal).{0,30}unknown tool': [tool-reference-unresolved]
  'tool_(?:addition|removal).{0,30}not supported': [tool-change-unsupported]
  'system[.\d]*: text content blocks must contain': [system-blank]
  'text content blocks must contain non-whitespace': [turn-blank]
  'text content blocks must be non-empty|text field.{0,60}is blank': [text-block-empty]
  'content field in the message object.{0,30}is empty': [converse-message-empty]
  'messages must have non-empty content': [user-message-empty]
  'system\.\w+\.type: input should be text': [system-block-not-text]
  'document blocks.{0,30}not (?:permitted|allowed).{0,20}assistant': [document-in-assistant-message]
  'blocks (?:are not permitted within assistant|can only be in user)': [block-only-from-user]
  'blocks (?:may|can) only be in assistant|user messages cannot contain (?:reasoning|tool ?use)': [block-only-from-assistant]
  'must be type text if is_error': [error-result-not-text]
  # Tools
  'server_tool_use ids must be unique': [server-call-id-repeated]
  'tool_?use ids must be unique|duplicate ids at|tooluse blocks.{0,60}duplicate ids': [tool-use-id-repeated]
  'single result|multiple tool_result blocks|toolresult blocks.{0,60}duplicate ids': [tool-result-repeated]
  'but no \w+ tool was provided': [server-tool-gone]
  'found in \w+_tool_result': [server-result-orphaned]
  'without a corresponding \w+_tool_result': [server-call-unanswered]
  'unexpected tool_use_id|tool_result.{0,60}previous message does not contain|number of toolresult blocks.{0,60}exceeds': [tool-result-orphaned]
  'found without tool_result|did not find \d+ tool_result|expected toolresult blocks|tool use concurrency': [tool-use-unanswered, tool-result-not-first]
  'server_tool_use.id: string should': [server-call-id-invalid]
  'tool_?use[._]?id.{0,4}(?:string should|failed to satisfy)': [tool-use-id-invalid]
  'tooluse\.name failed to satisfy': [converse-call-name-invalid]
  'tool \S+ is already defined': [tool-name-repeated]
  '(?:tools\.\w+(?:\.custom)?|tool_use|toolspec)\.name:? (?:string should|failed to satisfy)': [tool-name-invalid]
  'toolchoice.{0,20}not defined': [converse-choice-unknown-tool]
  'not found in provided tools': [tool-choice-unknown-tool]
  'tool_choice.{0,40}(?:providing|without) tools': [tool-choice-without-tools]
  'not support tool types': [tool-type-unsupported]
  'toolconfig field must be defined|bedrock doesnt support tool calling without tools': [converse-tool-config-missing]
  'carries no toolset_name': [toolset-result-unnamed]
  'not referenced by any mcp_toolset': [mcp-server-unused]
  'defer_loading.{0,40}(?:cache_control|caching)': [cache-mark-on-deferred-tool]
  'container(?:_id)? is required.{0,40}pending': [programmatic-result-without-container]
  'strict.{0,80}allowed_callers|allowed_callers.{0,80}strict': [programmatic-tool-strict]
  'allowed_domains.{1,10}blocked_domains': [web-domains-both]
  '_domains.{0,80}(?:scheme|protocol|wildcard)': [web-domain-malformed]
  'contentblock object.{0,60}must set one of': [converse-block-not-one-member]
  'toolchoice object.{0,60}must set one of': [converse-choice-not-one-member]
  '(?:skills|container).{0,60}code.execution tool': [container-without-code-tool]
  # Schemas
  '(?:^|message: ?)input should be object|inputschema\.json\.type must be': [input-schema-not-an-object]
  'additionalproperties.{0,40}(?:false|not supported)': [strict-schema-open-object]
  'minitems.{0,10}values': [strict-schema-min-items]
  'for \w+ type, format \S+ is not supported': [strict-schema-format]
  'for string type, propert\w+ m(?:in|ax)length': [strict-schema-string-length]
  'for \w+ type, propert': [strict-schema-keyword]
  'circular \$ref': [programmatic-schema-recursive, strict-schema-recursive]
  'external (?:\$ref|reference)': [strict-schema-external-ref]
  'circular reference|recursive (?:schema|definition)': [strict-schema-recursive]
  'non-existent definition|invalid \$ref': [schema-ref-missing]
  'schema type is missing|empty schema': [strict-schema-untyped]
  'optional parameters': [strict-schema-too-many-optional]
  'parameters with union|union-typed': [strict-schema-too-many-unions]
  'not support (?:output[ _.]?(?:config.)?format|structured outputs?)': [structured-output-unsupported]
  'not support strict tools': [strict-tool-unsupported]
  'output_format.{0,20}deprecated': [output-format-needs-beta]
  # Images, documents, caching and the rest
  'citations.{0,60}output.(?:config.)?format': [json-output-with-citations]
  'citations.{0,40}enabled or disabled on all search_result': [search-citations-mixed]
  'citations.{0,40}enabled or disabled on all': [citations-mixed]
  'too many images|too much media': [images-too-many]
  'custom_id.{0,40}(?:unique|duplicate)|duplicate custom_id': [batch-custom-id-repeated]
  'custom_id: string should': [batch-custom-id-invalid]
  'many-image': [image-side-too-long-among-many]
  'image dimensions? exceed': [image-side-too-long]
  'image exceeds \S+ mb': [image-too-large]
  'not match the provided media type|image appears to be': [image-type-mismatch]
  'could not process image|image\S* the file format is invalid': [image-unreadable]
  'invalid base64 data': [base64-invalid]
  'could not process pdf|pdf.{0,20}not valid': [pdf-invalid]
  'url (?:image )?sources are not supported': [image-url-source-unsupported, document-url-source-unsupported]
  'only https': [image-url-not-https, document-url-not-https]
  'image.source: input tag file': [image-file-source-unsupported]
  'document.source: input tag file': [document-file-source-unsupported]
  'maximum of \d+ blocks with cache_control': [cache-marks-too-many]
  'maximum allowed number of bytes|request_too_large|request entity too large|exceeds the maximum size': [request-too-large]
  'compaction blocks? requires? a compact': [compaction-block-without-edit]
  'compaction block.{0,30}requires its signature': [compaction-block-unsigned]
  'input tag compaction': [compaction-block-needs-beta]
  'no (?:low|high) surrogate|surrogates not allowed|lone (?:leading )?surrogate': [text-cut-inside-character]
  'invalid beta flag|for the anthropic.beta (?:header|parameter)': [beta-unknown, beta-not-on-platform]
  'extraneous key': [field-unknown, field-foreign]
  'required key \S+ not found': [field-missing]
  'on-demand throughput': [bedrock-prefix-missing]
  'not_found_error.{0,30}model: |^\W*(?:404\W*)?model: \S*claude|model identifier is invalid|publisher model.{0,200}not found':
    [model-spelling, model-retired, model-unknown]
  'reached (?:the end of its life|end.of.life)': [model-retired]

platforms:
  'validationexception|bedrock|invokemodel': bedrock
  'vertex|req_vrtx|aiplatform': vertex

endpoints:
  'count_?tokens': count_tokens
  '\bbatches\b': batches

# These meet the whole text, with its noise.
other_vendors:
  - '\b(?:gpt-[0-9o]|o[134]-(?:mini|preview|pro)|gemini|deepseek|mistral|qwen|grok|llama|kimi|glm-)'
  - 'openaiexception|azureexception|generatecontentrequest|generation_?config|function_?declarations|thought_?signature'
  - 'unsupported (?:parameter|value): |unrecognized request argument|(?:unknown|missing required) parameter: '
  - 'reasoning_content|tool_call_id|.tool_calls.|function call|for (?:function|response_format) .|thinking_(?:budget|level)|reasoning\.(?:effort|summary)'
  - '\b(?:messages|input|contents|tools)\[[0-9]+\]|.param.: *["'']\w|completion tokens|valid range of max_tokens|failed to deserialize the json body'

synonyms:
  'unique|duplicate|more than once|multiple|single': [repeated]
  'n.t +support|not available|deprecated': [unsupported, fixed]
  'extra inputs|not permitted': [needs, beta, allowed, platform, unsupported, doubtful, count]
  'required|must +(?:defined|included|provided)': [missing, without, invalid]
  'output.format|output_config.format': [json, structured]
  'should|not valid|must match': [invalid]
  'range': [range]
  'exceed|maximum|at most|more than|too m': [too, large, many]
  'at least|greater than or equal|minimum': [too, small, low]
  'non-empty|at least one': [empty]
  'whitespace': [blank]
  'unexpected': [orphaned]
  'regex': [pattern]
  'final|end with': [last, ends, prefill]
  'disabled': ["off"]
  'tool_choice': [forced]
  'tool_use': [call]
  'speed': [fast, mode]
  'requires? anthropic.beta': [needs, beta]
  'only (?:permitted|allowed)|may only|can only': [outside, only]
  'pixels|dimensions': [side, long]
  'not found|non-existent|does not exist': [missing, unknown, unresolved]
  'without corresponding|without +corresponding': [unanswered]
  'when thinking +enabled': [with]

path:
  - '[a-z0-9_]{0,60} ?\.(?:[a-z0-9_.]| \.){0,160} ?: '

causes:
  'not valid json(?!.*surrogate)|invalid json|jsondecodeerror|expecting.{0,60}line \d+ column|unexpected token.{0,40}json|json +(?:parse|syntax) error': >-
    The body is not well-formed JSON. Look for a trailing comma, a comment, or a quote or line break
    that is not escaped, at the line and column that the error gives.
  'context (?:window|limit|length)|(?:prompt|input) +too long': >-
    The prompt has more tokens than the model's context window. Shorten it, or compact the history.
  'overloaded|^(?:\W|http|status|code|error)*529(?:\W|error|status|code)*$': The API is busy. Retry after a pause; nothing is wrong with the request.
  'rate.limit|throttl|too many (?:requests|tokens)|quota|^(?:\W|http|status|code|error)*429(?:\W|error|status|code)*$': >-
    The account is over a rate limit. Wait for the time in the retry-after header, or ask for more.
  'credit|usage limit|spend limit|billing': >-
    The account has no credit left for this, or has reached its spending limit.
  'retention': >-
    The model needs data retention, which the organization or workspace has turned off. Turn it
    on, or use another model.
  'api.key|authenticat|oauth token|security token|bearer token|credential': >-
    The key or token is missing, wrong or expired, or belongs to another platform.
  '^(?![\s\S]*publisher model)[\s\S]*(?:authoriz|permission|have access|access.?denied|your (?:workspace|organization|account)|use case details|access +\w+ +models)': >-
    The account is not allowed this model or feature. An administrator can grant it.
  'timed? ?out|connection|internal server|service.?unavailable|bad gateway': >-
    The call failed on its way, or in the service. Retry it.
  'content filter|guardrail\b|usage polic': A content filter or a guardrail stopped the request or its answer.
  'pdf pages|password.protected': The PDF has too many pages or is locked, which only its content shows.
  'too complex|grammar +too large': >-
    The strict schemas are too complex as a whole; the limit is not published. Make fewer tools strict.
  'unable +download|not accessible|robots.txt': The API could not reach a URL or a domain that the request names.
  'cache_(?:read|creation)_input_tokens': >-
    This is no error. Nothing is cached if the prompt is below the model's minimum, or differs
    anywhere before the cache mark.
  'response exceeded.{0,30}output token max': >-
    The client stopped because the answer reached max_tokens. Raise that limit, or ask for less.
  'header +required': A header that every request needs is missing, such as anthropic-version.
outside:
  - 'unable +process|encrypted_(?:content|index)|each thinking block|cannot read properties'
  # A client's own pydantic model
  - '\[type=\w+, input_value='
plain_words:
  [model, messages, content, text, type, name, description, timeout, system, tools, role, id, token,
   schema, total, remaining, instructions, url, strict, format, edits, scope, betas]
unrelated:
  - "each thinking block must contain non-whitespace thinking"
  - "Unsupported MIME type: application/octet-stream. Retry your request with a supported file type: xlsx, txt, pdf, csv, md, doc, html, xls, docx"
  - "Schema is too complex for compilation. Try reducing the number of tools or simplifying tool schemas."
  - "The compiled grammar is too large, which would cause performance issues. Simplify your tool schemas or reduce the number of strict tools."
  - "messages.4.content.0.pdf.source.base64.data: A maximum of 100 PDF pages may be provided."
  - "Unable to download the file. Please verify the URL and try again."
  - "Invalid `encrypted_content` in `search_result` block"
  - "Overloaded"
  - "prompt is too long: 200016 tokens > 200000 maximum"
  - "The requested resource could not be found."
  - "File `file_1` not found."

noise:
  - 'traceback \(most recent call last\):(?:\r?\n[ \t][^\n]*)*'
  - '\n[ \t]+at [^\n]*'
  - '(?:received model group|available model group fallbacks)=[^\n]*|during task with name [^\n]*'
  - '(?:please )?(?:reformat your input )?and (?:try again|retry your request)|validation errors? detected'
  - '(?:please consult our documentation|learn more about [a-z ]{1,30}) at'
  - '\\[nrt]'
  - 'https?://[^ "]+'
  - '\b(?:req|msg|toolu|srvtoolu|tooluse|file)_(?:vrtx_|bdrk_)?[0-9a-z]{12,}'
  - '\b(?:[a-z]{1,20}\.){0,3}claude-[0-9a-z:@.-]+'
  - 'invalid_request_error|request_id|error code|api error|the model returned the following errors'
  - '.type.: *.error.|\b(?:error|message)\\*["'']:|.type.: *(?=.invalid)'
  - 'an error occurred \(\w+\) when calling the \w+ operation'
  - '\b(?:messages|content)\.(?:[0-9]+|[nmx]|\{[ij]\})(?!\w)|\.(?:[0-9]+|[nmx])\b'
  - '\b[a-z_.]{0,60}(?:badrequest|apistatus|apicall|api|client|validation)(?:error|exception)\b|\b(?:anthropic|bedrock|vertex_?ai)(?:exception|error)\b'
  - '\b(?:the|a|an|id|n|this|for|of|in|among|to|is|are|be)\b'

breaks:
  - '[\n{}]|["''] *[:,] *\\*["'']|(?<=[a-z] )(?=\w+: )'

signs:
  - '[a-z]_[a-z]|[a-z0-9]\.[a-z0-9]+[.:]|`'
  - '\b(?:thinking|temperature|effort|schema|tools?|image|document|blocks?|beta|assistant)\b'
  - '\b(?:must|cannot|can.t|invalid|required|exceeds)\b|n.t +(?:support|valid|allowed|permitted)'

# How a guard's refusal begins, so that a client which recovers from the API's 400 recovers from ours.
refusals:
  prefix-system-changed:
    - says: "{block}: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to \"drop_block\". The `system` prompt differs from the one this block was created with."
  prefix-tools-changed:
    - says: "{block}: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to \"drop_block\". The `tools` list differs from the one this block was created with."
  prefix-thinking-gap:
    - says: "{block}: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to \"drop_block\". The `thinking` block that preceded this one when it was created is missing from this request."
  prefix-context-changed: &bound
    - says: "{block}: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to \"drop_block\"."
  prefix-tool-content-changed: *bound
  prefix-reminder-changed: *bound
  prefix-message-changed: *bound
  prefix-history-cut: *bound
  prefix-thinking-restored: *bound
  prefix-compaction-broken: *bound
  thinking-altered:
    - says: "{block}: `thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response."
  thinking-repeated:
    - says: "{block}: `thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response."
  thinking-signature-missing:
    - says: "{block}: Invalid `signature` in `thinking` block"
      when: {value: "^$"}
    - says: "{block}.thinking.signature: Field required"
  redacted-thinking-data-missing:
    - says: "{block}: Invalid `data` in `redacted_thinking` block"
  thinking-cache-control:
    - says: "{block}.{node.type}.cache_control: Extra inputs are not permitted"
  thinking-invalid:
    - says: "thinking: Input should be an object"
  thinking-type-unsupported:
    - says: "adaptive thinking is not supported on this model"
      when: {value: "adaptive"}
    - says: "To turn thinking off on this model, send \"thinking\": {\"type\": \"between_tools\"} instead of {\"type\": \"disabled\"}."
      when: {value: "disabled", model.thinking_types: ".*between_tools.*"}
    - says: "\"thinking.type.{value}\" is not supported for this model. Thinking defaults to adaptive mode when not specified; use \"thinking.type.enabled\" with \"budget_tokens\" for extended thinking."
      when: {value: "disabled", model.thinking_types: ".*enabled.*"}
    - says: "\"thinking.type.{value}\" is not supported for this model. Use \"thinking.type.adaptive\" and \"output_config.effort\" to control thinking behavior."
      when: {value: "enabled|disabled"}
    - says: "\"thinking.type.{value}\" is not supported for this model."
      when: {value: "between_tools"}
  thinking-field-not-allowed:
    - says: "thinking.{request.thinking.type}.{field}: Extra inputs are not permitted"
  block-binding-needs-beta:
    - says: "thinking.{request.thinking.type}.block_binding: Extra inputs are not permitted"
  budget-invalid:
    - says: "thinking.enabled.budget_tokens: Field required"
  budget-too-small:
    - says: "thinking.enabled.budget_tokens: Input should be greater than or equal to 1024"
  budget-not-below-max-tokens:
    - says: "`max_tokens` must be greater than `thinking.budget_tokens`."
  clear-thinking-without-thinking:
    - says: "`clear_thinking_20251015` strategy requires `thinking` to be enabled or adaptive"
  clear-thinking-not-first:
    - says: "context_management: `clear_thinking_20251015` must be the first strategy in `context_management.edits` when provided"
  display-invalid:
    - says: "thinking.{request.thinking.type}.display: Input should be 'summarized', 'omitted'"
  display-updates-needs-beta:
    - says: "thinking.{request.thinking.type}.display: Input should be 'summarized', 'omitted'"
  display-titles-needs-beta:
    - says: "thinking.{request.thinking.type}.display: Input should be 'summarized', 'omitted'"
  effort-unsupported:
    - says: "This model does not support the effort parameter."
      when: {model.effort_levels: "^$"}
    - says: "This model does not support effort level '{value}'."
    # Never the first to apply. `retry` reads the levels from where this one has them.
    - says: "This model does not support effort level '{value}'. Supported levels: {model.effort_levels}."
  effort-too-high-with-thinking-off:
    - says: "output_config.effort '{value}' is not supported when thinking is disabled on this model. Use effort 'high' or below, or enable thinking."
  message-effort-change-with-thinking-off:
    - says: "{message}: output_config.effort '{value}' differs from the '{request.output_config.effort}' in effect before it; effort cannot change when thinking is disabled on this model."
    - says: "effort cannot change when thinking is disabled on this model"
  message-effort-outside-system-message:
    - says: "output_config is only permitted on role 'system' messages"
  clear-at-outside-system-message:
    - says: "{path}: clear_at is only permitted on role 'system' messages"
  message-effort-needs-beta:
    - says: "{path}: Extra inputs are not permitted"
  message-output-config-needs-beta:
    - says: "{path}: Extra inputs are not permitted"
  clear-at-needs-beta:
    - says: "{path}: Extra inputs are not permitted"
  context-management-needs-beta:
    - says: "{path}: Extra inputs are not permitted"
  fast-mode-needs-beta:
    - says: "{path}: Extra inputs are not permitted"
  count-tokens-field:
    - says: "{path}: Extra inputs are not permitted"
  field-not-allowed:
    - says: "{path}: Extra inputs are not permitted"
  automatic-caching-unsupported:
    - says: "{path}: Extra inputs are not permitted"
  field-foreign:
    - says: "{block}.{node.type}.{field}: Extra inputs are not permitted"
      when: {path: "messages\\.\\d+\\.content\\.\\d+\\.\\w+"}
    - says: "{path}: Extra inputs are not permitted"
  max-tokens-too-large:
    - says: "The maximum tokens you requested exceeds the model limit of {model.max_output_tokens}. Try again with a maximum tokens value that is lower than {model.max_output_tokens}."
      when: {endpoint: "converse"}
    - says: "max_tokens: {value} > {model.max_output_tokens}, which is the maximum allowed number of output tokens for {model}"
  max-tokens-invalid:
    - says: "max_tokens: must be greater than or equal to 0"
      when: {value: "-\\d+"}
    - says: "max_tokens: Input should be a valid integer"
      when: {value: ".*"}
    - says: "max_tokens: Field required"
  temperature-fixed:
    - says: "`{field}` is deprecated for this model."
  top-p-fixed:
    - says: "`{field}` is deprecated for this model."
  top-k-unsupported:
    - says: "`{field}` is deprecated for this model."
  temperature-with-thinking:
    - says: "`temperature` may only be set to 1 when thinking is enabled or in adaptive mode."
      when: {model.thinking_types: ".*adaptive.*"}
    - says: "`temperature` may only be set to 1 when thinking is enabled."
  top-k-with-thinking:
    - says: "`top_k` must be unset when thinking is enabled or in adaptive mode."
      when: {model.thinking_types: ".*adaptive.*"}
    - says: "`top_k` must be unset when thinking is enabled."
  temperature-with-top-p:
    - says: "`temperature` and `top_p` cannot both be specified for this model."
  temperature-out-of-range:
    - says: "temperature: range: 0..1"
  top-p-out-of-range:
    - says: "top_p: range: 0..1"
  sampling-not-a-number:
    - says: "{path}: Input should be a valid number"
  forced-tool-unsupported:
    - says: "tool_choice: type \"tool\" and \"any\" are not supported for this model."
  forced-tool-with-manual-thinking:
    - says: "Thinking may not be enabled when tool_choice forces tool use."
  prefill-unsupported:
    - says: "This model does not support assistant message prefill. The conversation must end with a user message."
  prefill-before-effort-message:
    - says: "This model does not support assistant message prefill. The conversation must end with a user message."
  prefill-trailing-space:
    - says: "final assistant content cannot end with trailing whitespace"
  tool-use-unanswered:
    - says: "{message}: `tool_use` ids were found without `tool_result` blocks immediately after: {node.id}. Each `tool_use` block must have a corresponding `tool_result` block in the next message."
    - says: "{message}: `tool_use` ids were found without `tool_result` blocks immediately after. Each `tool_use` block must have a corresponding `tool_result` block in the next message."
  tool-result-not-first:
    - says: "{message}: `tool_use` ids were found without `tool_result` blocks immediately after. Each `tool_use` block must have a corresponding `tool_result` block in the next message."
  tool-result-orphaned:
    - says: "{block}: unexpected `tool_use_id` found in `tool_result` blocks: {node.tool_use_id}. Each `tool_result` block must have a corresponding `tool_use` block in the previous message."
  tool-result-repeated:
    - says: "{block}: each tool_use must have a single result. Found multiple `tool_result` blocks with id: {node.tool_use_id}"
  tool-use-id-repeated:
    - says: "{block}: `tool_use` ids must be unique"
  tool-use-id-invalid:
    - says: "{block}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"
  server-call-id-invalid:
    - says: "{block}.server_tool_use.id: String should match pattern '^srvtoolu_[a-zA-Z0-9_]+$'"
  server-call-unanswered:
    - says: "{message}: `mcp_tool_use` with id `{node.id}` was found without a corresponding `mcp_tool_result` block"
      when: {node.type: "mcp_tool_use"}
    - says: "{message}: `{node.name}` tool use with id `{node.id}` was found without a corresponding `{node.name}_tool_result` block"
  server-result-orphaned:
    - says: "{block}: unexpected `tool_use_id` found in `{node.type}` blocks: {node.tool_use_id}. Each `{node.type}` block must have a corresponding `server_tool_use` block before it."
  tool-name-invalid:
    - says: "{tool}.custom.name: String should have at most 128 characters"
      when: {value: "[a-zA-Z0-9_-]{129,}"}
    - says: "{tool}.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'"
  tool-name-repeated:
    - says: "tools: Tool names must be unique."
  input-schema-not-an-object:
    - says: "{tool}.custom.input_schema.type: Input should be 'object'"
      when: {value: ".*"}
  input-schema-combined:
    - says: "{tool}.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level"
  input-schema-key-invalid:
    - says: "{tool}.custom.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'"
  schema-required-repeated:
    - says: "{tool}.custom.input_schema: JSON schema is invalid. It must match JSON Schema draft 2020-12"
  schema-bound-is-boolean:
    - says: "{tool}.custom.input_schema: JSON schema is invalid. It must match JSON Schema draft 2020-12"
  tool-choice-unknown-tool:
    - says: "Tool '{value}' not found in provided tools"
  tools-all-deferred:
    - says: "At least one tool must have defer_loading=false. All tools cannot be deferred."
  tool-search-result-unknown:
    - says: "Tool reference '{value}' not found in available tools"
  result-blocks-mixed:
    - says: "Tool definitions/code execution functions cannot be mixed with other content"
  tool-type-unsupported:
    - says: "'{model}' does not support tool types: {value}."
  tool-type-not-on-platform:
    - says: "{tool}: Input tag '{value}' found using 'type' does not match any of the expected tags"
  tool-needs-beta:
    - says: "{tool}: Input tag '{value}' found using 'type' does not match any of the expected tags"
  variant-foreign:
    - says: "{tool}: Input tag '{value}' found using 'type' does not match any of the expected tags"
  programmatic-calls-unsupported:
    - says: "'{model}' does not support programmatic tool calling"
  web-tool-needs-direct-calls:
    - says: "'{model}' does not support programmatic tool calling"
  advisor-too-weak:
    - says: "{path}: '{value}' cannot be used as an advisor when the request model is '{model}'"
  mcp-server-unused:
    - says: "MCP server '{value}' is defined but not referenced by any mcp_toolset in tools"
  container-without-code-tool:
    - says: "Skills beta requires the code_execution tool to be included in the request"
      when: {request.container.skills: ".*"}
    - says: "Container identifier can only be provided when using the code execution tool"
  toolset-result-unnamed:
    - says: "a tool_result answering a member tool_use must carry the paired tool_use's toolset_name"
  tool-change-unsupported:
    - says: "tool_addition/tool_removal is not supported on this model"
  tool-change-outside-system-message:
    - says: "{message}.content: 'tool_addition'/'tool_removal' blocks are only permitted within role: \"system\" messages"
  system-message-unsupported:
    - says: "role 'system' is not supported on this model"
  system-message-empty:
    - says: "{message}: system content must contain at least one block"
  system-message-block-invalid:
    - says: "role 'system' supports text, tool_addition, and tool_removal blocks only"
  system-message-first:
    - says: "{message}: use the top-level 'system' parameter for the initial system prompt; the directive-only form (content: [] with output_config) is accepted at any position"
  system-message-misplaced:
    - says: "{message}: role 'system' must precede an 'assistant' message or end the array"
      when: {before.role: "user|system"}
    - says: "{message}: role 'system' must follow a 'user' message or an 'assistant' message ending in a server tool result"
  message-invalid:
    - says: "messages: Unexpected role \"{node.role}\". Allowed roles are \"user\", \"assistant\" or \"system\""
  messages-empty:
    - says: "at least one message is required"
  messages-invalid:
    - says: "messages: Input should be a valid array"
  user-message-empty:
    - says: "{message}: user messages must have non-empty content"
  text-block-empty:
    - says: "The text field in the ContentBlock object at {block} is blank. Add text to the text field, and try again."
      when: {endpoint: "converse"}
    - says: "system: text content blocks must be non-empty"
      when: {path: "system.*"}
    - says: "messages: text content blocks must be non-empty"
  turn-blank:
    - says: "messages: text content blocks must contain non-whitespace text"
  system-blank:
    - says: "system: text content blocks must contain non-whitespace text"
  stop-sequence-blank:
    - says: "stop_sequences: each stop sequence must contain non-whitespace"
  error-result-empty:
    - says: "{block}.tool_result: content cannot be empty if `is_error` is true"
  error-result-not-text:
    - says: "{block}.tool_result: all content must be type `text` if `is_error` is true"
  block-only-from-user:
    - says: "'image' blocks are not permitted within assistant turns"
      when: {node.type: "image"}
    - says: "`{node.type}` blocks can only be in `user` messages"
  block-only-from-assistant:
    - says: "{message}.content: thinking blocks may only be in `assistant` messages"
      when: {node.type: "thinking"}
  text-cut-inside-character:
    - says: "The request body is not valid JSON: no low surrogate in string"
  base64-invalid:
    - says: "{block}.image.source.base64: invalid base64 data"
  image-unreadable:
    - says: "Could not process image"
  image-type-mismatch:
    - says: "{block}.image.source.base64.data: Image does not match the provided media type {value}"
  image-side-too-long:
    - says: "{block}.image.source.base64.data: At least one of the image dimensions exceed max allowed size: 8000 pixels"
  image-side-too-long-among-many:
    - says: "{block}.image.source.base64.data: At least one of the image dimensions exceed max allowed size for many-image requests"
  image-url-not-https:
    - says: "Only HTTPS URLs are supported"
  document-url-not-https:
    - says: "Only HTTPS URLs are supported"
  image-url-source-unsupported:
    - says: "{block}.image.source.base64.data: URL sources are not supported"
  pdf-invalid:
    - says: "The PDF specified was not valid"
  request-too-large:
    - says: "Request exceeds the maximum allowed number of bytes"
  cache-marks-too-many:
    - says: "A maximum of 4 blocks with cache_control may be provided"
  cache-ttl-order:
    - says: "{path}: a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block. Note that blocks are processed in the following order: `tools`, `system`, `messages`."
  cache-mark-on-empty-text:
    - says: "{block}.text: cache_control cannot be set for empty text blocks"
    - says: "cache_control cannot be set for empty text blocks"
  cache-mark-on-deferred-tool:
    - says: "Tool '{node.name}' cannot have both defer_loading=true and cache_control set. Tools with defer_loading cannot use prompt caching."
  cache-warming-with-output:
    - says: "stream cannot be true when max_tokens is 0"
      when: {request.stream: "true"}
  strict-schema-open-object:
    - says: "output_config.format.schema: For 'object' type, 'additionalProperties: true' is not supported. Please set 'additionalProperties' to false"
      when: {path: "output_config.*", value: "true"}
    - says: "output_config.format.schema: For 'object' type, 'additionalProperties' must be explicitly set to false"
      when: {path: "output_config.*"}
    - says: "{tool}.custom: For 'object' type, 'additionalProperties' must be explicitly set to false"
      when: {path: "tools.*"}
    - says: "For 'object' type, 'additionalProperties' must be explicitly set to false"
  strict-schema-keyword:
    - says: "output_config.format.schema: For '{node.type}' type, property '{field}' is not supported"
      when: {path: "output_config.*"}
    - says: "{tool}.custom: For '{node.type}' type, property '{field}' is not supported"
      when: {path: "tools.*"}
    - says: "For '{node.type}' type, property '{field}' is not supported"
  strict-schema-min-items:
    - says: "'minItems' values other than 0 or 1 are not supported"
  strict-schema-recursive:
    - says: "Circular reference detected in schema definitions"
  strict-schema-pattern:
    - says: "Unsupported regex feature in pattern field"
  strict-schema-enum-with-type-list:
    - says: "output_config.format.schema: Invalid schema: Enum value '{node.enum.0}' does not match declared type"
      when: {path: "output_config.*"}
    - says: "{tool}.custom: Invalid schema: Enum value '{node.enum.0}' does not match declared type"
      when: {path: "tools.*"}
    - says: "Invalid schema: Enum value '{node.enum.0}' does not match declared type"
  strict-schema-untyped:
    - says: "output_config.format.schema: Empty schema ({}) that accepts any JSON value is not supported. Please specify a concrete type."
      when: {value: "^$"}
    - says: "output_config.format.schema: Invalid schema: Schema type is missing for schema"
      when: {path: "output_config.*"}
    - says: "{tool}.custom: Invalid schema: Schema type is missing for schema"
      when: {path: "tools.*"}
    - says: "Invalid schema: Schema type is missing for schema"
  schema-ref-missing:
    - says: "output_config.format.schema: Invalid schema: Reference to non-existent definition: {value}"
      when: {path: "output_config.*"}
    - says: "{tool}.custom.input_schema: Invalid $ref in schema: '{value}' does not exist"
  strict-tools-too-many:
    - says: "Too many strict tools. The maximum number of strict tools supported is {model.max_strict_tools}"
  strict-schema-too-many-optional:
    - says: "Schemas contains too many optional parameters"
  strict-schema-too-many-unions:
    - says: "Schemas contains too many parameters with union types"
  output-format-needs-beta:
    - says: "output_format: This field is deprecated"
  compact-trigger-too-low:
    - says: "trigger.value must be at least 50000"
  compaction-block-needs-beta:
    - says: "`signature` requires anthropic-beta: compact-2026-09-04"
      when: {node.signature: ".*"}
    - says: "{block}: Input tag 'compaction' found using 'type' does not match any of the expected tags"
  compaction-block-without-edit:
    - says: "`compaction` blocks require a `compact_20260112` strategy in `context_management.edits`."
  compaction-block-unsigned:
    - says: "a `compaction` block with `content` requires its `signature`"
  fast-mode-unsupported:
    - says: "'{model}' does not support the `speed` parameter. This feature is only available on supported models."
  fallbacks-unsupported:
    - says: "'{model}' does not support the `fallbacks` parameter"
  inference-geo-unsupported:
    - says: "{path}: Extra inputs are not permitted"
      when: {platform: "bedrock.*"}
    - says: "'{model}' does not support inference_geo"
  inference-geo-invalid:
    - says: "inference_geo: must be one of ['global', 'us']"
  user-id-is-email:
    - says: "user_id appears to contain an email address"
  beta-not-on-platform:
    - says: "invalid beta flag"
  field-missing:
    - says: "{tool}.custom.{field}: Field required"
      when: {path: "tools\\.\\d+\\.(name|input_schema)"}
    - says: "{path}: Field required"
  converse-tool-config-missing:
    - says: "The toolConfig field must be defined when using toolUse and toolResult content blocks."
  converse-results-split:
    - says: "Expected toolResult blocks at {path} for the following Ids"
  converse-message-empty:
    - says: "The content field in the Message object at {message} is empty. Add a ContentBlock object to the content field and try again."
  converse-cache-point-after-reasoning:
    - says: "Cache point cannot be inserted after reasoning block. Please remove the invalid cache point and try again."
  converse-cache-point-alone:
    - says: "There is nothing available to cache. Please remove the invalid cache point and try again."
  converse-document-name-invalid:
    - says: "The document file name can only contain alphanumeric characters, whitespace characters, hyphens, parentheses, and square brackets."
  converse-document-name-repeated:
    - says: "Messages can't contain duplicate document names."
  converse-documents-too-many:
    - says: "You can't include more than 5 documents in a request"
  converse-document-without-text:
    - says: "A text block must be included when using documents."
  converse-json-result-not-an-object:
    - says: "The format of the value at {path} is invalid. Provide a json object for the field and try again."
  converse-block-unsupported:
    - says: "This model doesn't support the {field} content block that you provided."
  converse-s3-source:
    - says: "This model doesn't support the s3Uri field"
  field-type-invalid:
    - says: "{path}: Input should be a valid array"
      when: {path: tools}
    - says: "{path}: Input should be a valid string"
      when: {path: metadata.user_id}
    - says: "`tool_result` content must either be a string or a list of content blocks."
      when: {node.type: tool_result, field: content}
  field-value-invalid:
    - says: "{path}: Input should be 'auto' or 'standard_only'"
      when: {path: service_tier}
    - says: "{path}: Input should be '5m' or '1h'"
      when: {field: ttl}
    - says: "{path}: Input should be 'json_schema'"
      when: {path: output_config.format.type}
    - says: "{block}.image.source.base64.media_type: Input should be 'image/jpeg', 'image/png', 'image/gif' or 'image/webp'"
      when: {field: media_type, value: image/.*}
  field-out-of-range:
    - says: "stop_sequences: total length: 0..2,500"
      when: {path: stop_sequences}
  document-url-source-unsupported:
    - says: "{block}.image.source.base64.data: URL sources are not supported"
