# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# What only Converse demands. Its requests meet every other rule in their Messages form.

- id: converse-tool-config-missing
  severity: error
  summary: A history with tool calls or results needs toolConfig.
  at: ConverseRequest
  last: true
  condition: not given(item.toolConfig) and (converse_calls > 0 or converse_results > 0)
  path: toolConfig
  message: The history has toolUse or toolResult blocks, but the request has no toolConfig.
  fix: Keep sending the tools, or turn those blocks into text.
  source: reports@2026-12

- id: converse-results-split
  severity: error
  summary: All results of a turn's calls stand in one message.
  at: ConverseMessage
  condition: 0 < count_of(item.content, "toolResult") < calls_just_before
  path: content
  message: This message lacks some results of the calls before it; Converse does not merge messages.
  fix: Put a toolResult for every call into this one message.
  source: reports@2026-12

- id: converse-message-empty
  severity: error
  summary: Every Converse message has content.
  at: ConverseMessage
  condition: is_empty(item.content)
  path: content
  message: This message has no content.
  fix: Remove the message.
  source: reports@2026-12

- id: converse-block-not-one-member
  severity: error
  summary: A Converse block sets exactly one member.
  at: ConverseBlock
  condition: length(item) != 1
  message: A block sets exactly one member, and this one has {length(item)}.
  fix: Give each member a block of its own.
  source: botocore@2026-12

- id: converse-block-unsupported
  severity: error
  summary: Claude takes no video and no audio.
  at: ConverseBlock
  each: [video, audio]
  condition: given(field)
  message: Claude does not take {path}.
  fix: Send frames as images, or a transcript as text.
  source: recorded-traffic@2026-12

- id: converse-s3-source
  severity: error
  summary: Claude reads no image or document from S3.
  at: ConverseSource
  condition: given(item.s3Location)
  # A recording has a document from S3 inside a tool result that was accepted.
  refused_when: not (within(converse_document) and within(converse_tool_result))
  path: s3Location
  message: Claude does not read a file from S3.
  fix: Download it, and send it as bytes.
  source: recorded-traffic@2026-12

- id: converse-cache-point-after-reasoning
  severity: error
  summary: A cache point does not follow a reasoning block.
  at: ConverseBlock
  condition: given(item.cachePoint) and position > 0 and reasoning_just_before > 0
  message: A cachePoint cannot follow a reasoning block.
  fix: Move it after a text or toolUse block.
  covers: [thinking-cache-control]
  source: reports@2026-12

- id: converse-cache-point-first
  severity: warning
  summary: A cache point follows what it caches.
  at: ConverseBlock
  condition: given(item.cachePoint) and position == 0
  message: Nothing stands before this cachePoint in its list, which Bedrock may refuse.
  fix: Move it after the content that is to be cached.
  source: aws-guide@2026-10

- id: converse-document-name-invalid
  severity: error
  summary: A document's name has only letters, digits, single spaces, hyphens and brackets.
  at: ConverseDocument
  # An underscore passes, though AWS does not list it.
  condition: matches(item.name, ".*([!-'*-,./:-@\\\\^`{|}~]|  ).*")
  path: name
  message: >-
    {item.name} cannot name a document; a name has only letters, digits, single spaces,
    hyphens, underscores, parentheses and square brackets.
  fix: Remove the other characters, the dot of a file's ending among them.
  source: reports@2026-12

- id: converse-document-name-repeated
  severity: error
  summary: Each document has a name of its own.
  at: ConverseDocument
  condition: item.name in document_names
  path: name
  message: An earlier document is named {item.name} too.
  fix: Rename one of them.
  source: reports@2026-12

- id: converse-documents-too-many
  severity: error
  summary: A Converse request has a limited number of documents.
  at: ConverseDocument
  condition: converse_documents == limit.max_converse_documents
  refused_when: not within(converse_tool_result)
  message: Converse takes {limit.max_converse_documents} documents in a request, and this is one more.
  fix: Merge documents, or send their text as text blocks.
  source: aws-guide@2026-10

- id: converse-document-without-text
  severity: error
  summary: A message with a document has a text block too.
  at: ConverseMessage
  condition: count_of(item.content, "document") > 0 and count_of(item.content, "text") == 0
  refused_when: count_of(item.content, "toolResult") == 0
  path: content
  message: A document needs a text block in the same message.
  fix: Add a text block that says what to do with it.
  source: aws-guide@2026-10

- id: converse-document-from-assistant
  severity: error
  summary: A Converse document stands only in a user message.
  at: ConverseDocument
  condition: converse_message.role == "assistant"
  message: A document cannot stand in an assistant message.
  fix: Move it to a user message.
  source: aws-guide@2026-10
