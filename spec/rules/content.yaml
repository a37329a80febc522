# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# What messages and the system prompt may hold.

- id: messages-empty
  severity: error
  summary: A request has at least one message.
  condition: is_empty(messages) and whole_history and not continues_turn
  path: messages
  message: There is no message.
  fix: Add a user message.
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true

- id: user-message-empty
  severity: error
  summary: A user message has content.
  at: Message.user
  condition: is_empty(item.content)
  path: content
  message: This user message is empty.
  fix: Give it content, or remove it.
  source: probes@2026-10
  evidence: seen

- id: text-block-empty
  severity: error
  summary: A text block has text, except inside a tool result.
  at: Block.text
  condition: item.text == "" and not within(tool_result) and not within(document_source)
  path: text
  message: This text block is empty.
  fix: Remove the block.
  source: probes@2026-10
  evidence: seen

- id: turn-blank
  severity: error
  summary: A turn is more than white space.
  at: blank_turn
  message: This turn is white space alone.
  fix: Give it real text, or remove it.
  source: reports@2026-12
  evidence: seen

- id: system-blank
  severity: error
  summary: A system prompt is more than white space.
  condition: is_blank(system)
  path: system
  message: The system prompt is white space alone.
  fix: Leave system out.
  source: probes@2026-10
  evidence: seen

- id: system-block-not-text
  severity: error
  summary: The system prompt holds only text.
  at: Block
  condition: item.type in set.blocks_of_messages and not within(message)
  message: The system prompt holds only text blocks, and this is {item.type}.
  fix: Move the block to a message.
  source: openapi@2026-07-28
  evidence: inferred
  also_count_tokens: true

- id: block-only-from-user
  severity: error
  summary: Images, search results and tool results stand only in a user message.
  at: [Block.image, Block.search_result, Block.tool_result]
  condition: message.role == "assistant" and not within(document_source)
  message: A block of type {item.type} cannot stand in an assistant message.
  fix: Move it to a user message.
  covers_anywhere: [tool-use-unanswered]
  source: probes@2026-10
  evidence: seen

- id: block-only-from-assistant
  severity: error
  summary: Thinking and tool calls stand only in an assistant message.
  at: [Block.tool_use, Block.thinking, Block.redacted_thinking, Block.server_tool_use]
  condition: message.role == "user"
  message: A block of type {item.type} cannot stand in a user message.
  fix: Send it in the assistant message that it came in.
  source: probes@2026-10
  evidence: seen

- id: system-message-block-invalid
  severity: error
  summary: A system message holds only text and tool changes.
  at: system_message
  condition: >-
    count_of(item.content, "image") > 0 or count_of(item.content, "document") > 0
    or count_of(item.content, "tool_result") > 0 or count_of(item.content, "tool_use") > 0
    or count_of(item.content, "thinking") > 0 or count_of(item.content, "search_result") > 0
  path: content
  message: A system message holds only text, tool_addition and tool_removal blocks.
  fix: Move the other blocks to a user message.
  source: probes@2026-10
  evidence: seen

- id: result-block-invalid
  severity: error
  summary: A tool result holds no call, no thinking and no other result.
  at: [Block.tool_use, Block.tool_result, Block.thinking, Block.redacted_thinking]
  condition: within(tool_result)
  message: A tool result cannot hold a block of type {item.type}.
  fix: Send its text, images or documents directly.
  covers: [block-only-from-assistant]
  source: openapi@2026-07-28
  of_shape: true
  evidence: inferred

- id: result-blocks-mixed
  severity: error
  summary: Search results and tool references each fill a tool result alone.
  at: Block.tool_result
  condition: >-
    is_array(item.content) and length(item.content) > 1
    and (0 < count_of(item.content, "search_result") < length(item.content)
    or 0 < count_of(item.content, "tool_reference") < length(item.content))
  path: content
  message: Search results or tool references cannot be mixed with other blocks in one result.
  fix: Move the other blocks after the result, in the same user message.
  source: search-results@2026-08-21
  evidence: seen

- id: error-result-empty
  severity: error
  summary: A result that reports an error has content.
  at: Block.tool_result
  condition: item.is_error and (is_empty(item.content) or not given(item.content))
  refused_when: given(item.content)
  path: content
  message: A result with is_error cannot be empty.
  fix: Say in content what went wrong.
  source: reports@2026-12
  evidence: seen

- id: result-status-with-error
  severity: error
  summary: A result has status or is_error, not both.
  at: Block.tool_result
  condition: given(item.status) and item.is_error
  path: status
  message: A result cannot have both status and is_error.
  fix: Remove is_error, and send the status "failed".
  source: sdk@2026-12
  evidence: inferred

- id: prefill-trailing-space
  severity: error
  summary: A prefill does not end in white space.
  at: prefill
  condition: item.ends_in_space and not continues_turn and not given(compaction)
  path: content
  message: The last assistant message ends in white space.
  fix: Strip the white space from its end.
  source: probes@2026-10
  evidence: seen

- id: prefill-after-server-tool
  severity: warning
  warns_of: refusal
  summary: A last assistant turn with a server tool's blocks is accepted only if it was paused.
  at: prefill_after_server_tool
  condition: not model.prefill and not continues_turn
  message: >-
    {model.name} refuses a prefill. This turn is accepted only if it ended with the stop
    reason pause_turn.
  fix: If the turn is complete, add a user message after it.
  source: primer@2026-11-21

- id: turn-ends-in-thinking
  severity: warning
  warns_of: refusal
  summary: An assistant turn that ends in thinking has been reported to be refused.
  at: thinking_at_end_of_turn
  message: This turn ends in a thinking block, which the API may refuse.
  fix: Remove the turn if it was cut short, or keep the text or the call that followed.
  source: reports@2026-12

- id: thinking-repeated
  severity: error
  summary: A message holds each thinking block once.
  at: repeated_thinking
  message: This message already has a thinking block with this signature.
  fix: Remove the copy. In a stream, keep the block only when it ends.
  source: probes@2026-10
  evidence: seen

- id: stop-sequence-blank
  severity: error
  summary: A stop sequence is more than white space.
  condition: any_matches(stop_sequences, "[ \\t\\r\\n]*")
  path: stop_sequences
  message: A stop sequence is empty or is white space alone.
  fix: Remove it, or add a visible character.
  source: probes@2026-10
  evidence: seen

- id: citations-mixed
  severity: error
  summary: Citations are on for all documents or for none.
  at: Block.document
  condition: >-
    (item.citations.enabled and uncited_documents > 0)
    or (not item.citations.enabled and cited_documents > 0)
  refused_when: not within(tool_result) and endpoint != "converse"
  path: citations
  message: An earlier document has the opposite setting for citations.
  fix: Enable citations on every document, or on none.
  source: citations@2026-08-22
  evidence: inferred

- id: search-citations-mixed
  severity: error
  summary: Citations are on for all search results or for none.
  at: Block.search_result
  condition: >-
    (item.citations.enabled and uncited_results > 0)
    or (not item.citations.enabled and cited_results > 0)
  path: citations
  message: An earlier search result has the opposite setting for citations.
  fix: Enable citations on every search result, or on none.
  source: search-results@2026-08-21
  evidence: documented

- id: search-result-not-text
  severity: error
  summary: A search result holds text, and only text.
  at: Block.search_result
  condition: is_empty(item.content) or count_of(item.content, "text") < length(item.content)
  refused_when: not is_empty(item.content)
  path: content
  message: A search result holds one or more text blocks and nothing else.
  fix: Move other blocks out of it.
  source: search-results@2026-08-21
  evidence: inferred

- id: search-result-uncited
  severity: error
  summary: Beside the web search tool, every search result has citations on.
  at: Block.search_result
  condition: not item.citations.enabled and web_search_tools > 0
  path: citations
  message: A request with the web search tool needs citations on every search result.
  fix: Enable citations here.
  source: search-results@2026-08-21
  evidence: inferred

- id: block-misplaced
  severity: error
  summary: A tool reference stands only in a result, and a document holds only text and images.
  at: [Block.tool_reference, Block.document]
  condition: >-
    within(document_source)
    or (item.type == "tool_reference" and held_in == "content" and not within(tool_result))
  message: A block of type {item.type} cannot stand here.
  fix: Put a tool reference into a tool_result, and a document into the message itself.
  source: openapi@2026-07-28
  of_shape: true
  evidence: inferred

- id: error-result-not-text
  severity: error
  summary: A result that reports an error holds only text.
  at: Block.tool_result
  condition: >-
    item.is_error and (count_of(item.content, "image") > 0 or count_of(item.content, "document") > 0
    or count_of(item.content, "search_result") > 0)
  path: content
  message: A result with is_error holds only text.
  fix: Move the image or the document after the results, in the same user message.
  source: reports@2026-12
  evidence: seen

- id: text-cut-inside-character
  severity: error
  summary: A text holds only whole characters, and no half of an emoji.
  at: [Request, Message, Block.text, Block.tool_result, DocumentSource.text, Tool.custom]
  each: [system, content, text, data, description]
  condition: has_half_character(field)
  message: This text holds half of a character, so the body is not valid JSON for the API.
  fix: Cut text between whole characters. In JavaScript, toWellFormed() mends it.
  source: reports@2026-12
  evidence: seen
  of_shape: true
  also_count_tokens: true

- id: document-content-empty
  severity: warning
  warns_of: refusal
  summary: A document made of blocks has content.
  at: DocumentSource.content
  condition: is_empty(item.content)
  path: content
  message: This document is empty, which the API has been reported to refuse.
  fix: Leave the document out.
  source: reports@2026-12

- id: forced-tool-with-citations
  severity: warning
  summary: A forced tool call leaves no text in which to cite.
  condition: forces_tool and (cited_documents > 0 or cited_results > 0)
  path: tool_choice
  message: With a forced tool the answer has no text, so no citation comes back.
  fix: Send "auto", or ask for the citations in a request of their own.
  source: reports@2026-12
