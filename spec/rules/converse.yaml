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
  covers_anywhere: [tool-use-unanswered]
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
  condition: count_given(item) != 1
  message: A block sets exactly one member, and this one has {count_given(item)}.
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
  condition: matches(item.name, ".*([!-'*-,./:-@\\\\^`{|}~]|[ \\t\\r\\n]{2}).*")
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

- id: converse-tool-not-one-member
  severity: error
  summary: A Converse tool sets exactly one member.
  at: ConverseTool
  condition: count_given(item) != 1
  message: A tool sets exactly one member, and this one has {count_given(item)}.
  fix: Send one member, and give any other an entry of its own.
  general: true
  source: botocore@2026-12

- id: converse-choice-not-one-member
  severity: error
  summary: A Converse tool choice sets exactly one member.
  at: ConverseToolChoice
  condition: count_given(item) != 1
  message: A tool choice sets exactly one member, and this one has {count_given(item)}.
  fix: Send one member.
  general: true
  source: botocore@2026-12

- id: converse-source-not-one-member
  severity: error
  summary: A Converse source sets exactly one member.
  at: ConverseSource
  condition: count_given(item) != 1
  message: A source sets exactly one member, and this one has {count_given(item)}.
  fix: Send one member.
  general: true
  source: botocore@2026-12

- id: converse-block-misplaced
  severity: error
  summary: The system prompt, a message and a tool result each take their own kinds of Converse block.
  at: ConverseBlock
  condition: >-
    (given(item.json) and not within(converse_tool_result))
    or (held_in == "system" and (given(item.document) or given(item.image)))
    or (within(converse_tool_result) and (given(item.cachePoint) or given(item.guardContent)))
  message: This kind of block cannot stand in this list.
  fix: Move it into a user message's own content.
  wordings:
    - when: given(item.json)
      message: A json block stands only in a toolResult.
      fix: Send it as text.
    - when: given(item.cachePoint)
      message: A cachePoint cannot stand inside a toolResult.
      fix: Put it after the toolResult, as a block of the message.
  covers: [cache-mark-inside-result, converse-cache-point-first, system-block-not-text]
  source: botocore@2026-12

- id: converse-call-name-invalid
  severity: error
  summary: A toolUse has a name of letters, digits, underscores and hyphens.
  at: ConverseToolUse
  condition: is_string(item.name) and not is_name(item.name)
  path: name
  message: "{item.name} cannot name a tool; a name has only letters, digits, underscores and hyphens."
  fix: Replace the other characters.
  source: botocore@2026-12

- id: converse-document-size
  severity: error
  summary: A document is not empty and, unless it is a PDF, has at most 4.5 MB.
  at: ConverseDocument
  condition: >-
    item.source.bytes == ""
    or (item.format != "pdf" and length(item.source.bytes) > limit.max_converse_document_length)
  path: source.bytes
  message: Converse takes a document that is not empty, and one that is no PDF only up to 4.5 MB.
  fix: Leave an empty document out, and split a large one.
  source: aws-guide@2026-10

- id: converse-response-path-invalid
  severity: error
  summary: A path into the response is a JSON pointer.
  at: ConverseRequest
  condition: any_matches(item.additionalModelResponseFieldPaths, "|[^/].*")
  path: additionalModelResponseFieldPaths
  message: Each path must be a JSON pointer, which starts with a slash.
  fix: Write it as "/stop_sequence".
  source: aws-guide@2026-10

- id: converse-managed-prompt-field
  severity: warning
  summary: A managed prompt brings its own system prompt, tools and settings.
  at: ConverseRequest
  each: [system, inferenceConfig, toolConfig, additionalModelRequestFields]
  condition: given(field) and matches(item.modelId, "arn:.*:prompt/.*")
  message: A request for a managed prompt cannot have {path}.
  fix: Set it in the prompt itself.
  source: aws-guide@2026-10
