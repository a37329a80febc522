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
  evidence: seen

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
  evidence: seen

- id: converse-message-empty
  severity: error
  summary: Every Converse message has content.
  at: ConverseMessage
  condition: is_empty(item.content)
  path: content
  message: This message has no content.
  fix: Remove the message.
  source: reports@2026-12
  evidence: seen

- id: converse-block-not-one-member
  severity: error
  summary: A Converse block sets exactly one member.
  at: ConverseBlock
  condition: count_given(item) != 1
  refused_when: only_converse_members
  message: A block sets exactly one member, and this one has {count_given(item)}.
  fix: Give each member a block of its own.
  source: botocore@2026-12
  evidence: inferred

- id: converse-block-unsupported
  severity: error
  summary: Claude takes no video and no audio.
  at: ConverseBlock
  each: [video, audio]
  condition: given(field)
  message: Claude does not take {path}.
  fix: Send frames as images, or a transcript as text.
  source: recorded-traffic@2026-12
  evidence: seen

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
  evidence: seen

- id: converse-cache-point-after-reasoning
  severity: error
  summary: A cache point does not follow a reasoning block.
  at: ConverseBlock
  condition: given(item.cachePoint) and position > 0 and reasoning_just_before > 0
  message: A cachePoint cannot follow a reasoning block.
  fix: Move it after a text or toolUse block.
  covers: [thinking-cache-control]
  source: reports@2026-12
  evidence: seen

- id: converse-cache-point-first
  severity: warning
  warns_of: refusal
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
  evidence: seen

- id: converse-document-name-repeated
  severity: error
  summary: Each document has a name of its own.
  at: ConverseDocument
  condition: item.name in document_names
  path: name
  message: An earlier document is named {item.name} too.
  fix: Rename one of them.
  source: reports@2026-12
  evidence: seen

- id: converse-documents-too-many
  severity: error
  summary: A Converse request has a limited number of documents.
  at: ConverseDocument
  condition: no_pdf and converse_documents == limit.max_converse_documents
  message: >-
    Beside PDFs, Converse takes {limit.max_converse_documents} documents in a request, and this
    is one more.
  fix: Merge documents, or send their text as text blocks.
  source: reports@2026-12
  evidence: seen

- id: converse-document-without-text
  severity: error
  summary: A message with a document has a text block too.
  at: ConverseMessage
  condition: count_of(item.content, "document") > 0 and count_of(item.content, "text") == 0
  refused_when: count_of(item.content, "toolResult") == 0
  path: content
  message: A document needs a text block in the same message.
  fix: Add a text block that says what to do with it.
  source: reports@2026-12
  evidence: seen

- id: converse-document-from-assistant
  severity: error
  summary: A Converse document stands only in a user message.
  at: ConverseDocument
  condition: converse_message.role == "assistant"
  message: A document cannot stand in an assistant message.
  fix: Move it to a user message.
  source: aws-guide@2026-10
  evidence: inferred

- id: converse-tool-not-one-member
  severity: error
  summary: A Converse tool sets exactly one member.
  at: ConverseTool
  condition: count_given(item) != 1
  refused_when: only_converse_members
  message: A tool sets exactly one member, and this one has {count_given(item)}.
  fix: Send one member, and give any other an entry of its own.
  general: true
  source: botocore@2026-12
  evidence: inferred

- id: converse-choice-not-one-member
  severity: error
  summary: A Converse tool choice sets exactly one member.
  at: ConverseToolChoice
  condition: count_given(item) != 1
  refused_when: only_converse_members
  message: A tool choice sets exactly one member, and this one has {count_given(item)}.
  fix: Send one member.
  general: true
  source: botocore@2026-12
  evidence: inferred

- id: converse-choice-unknown-tool
  severity: error
  summary: Converse looks for the chosen tool in toolConfig alone.
  at: ToolConfig
  last: true
  condition: >-
    given(item.toolChoice.tool) and is_string(tool_choice.name) and length(item.tools) > 0
    and tool_choice.name not in converse_tool_names
  path: toolChoice
  message: No toolSpec in toolConfig is named {tool_choice.name}.
  fix: Name a toolSpec. A tool in additionalModelRequestFields needs tool_choice there too.
  covers_anywhere: [tool-choice-unknown-tool]
  source: reports@2026-12
  evidence: seen

- id: converse-source-not-one-member
  severity: error
  summary: A Converse source sets exactly one member.
  at: ConverseSource
  condition: count_given(item) != 1
  refused_when: only_converse_members
  message: A source sets exactly one member, and this one has {count_given(item)}.
  fix: Send one member.
  general: true
  source: botocore@2026-12
  evidence: inferred

- id: converse-block-misplaced
  severity: warning
  summary: The system prompt, a message and a tool result each take their own kinds of Converse block.
  at: ConverseBlock
  condition: >-
    (given(item.json) and not within(converse_tool_result))
    or (held_in == "system" and (given(item.document) or given(item.image)))
    or (within(converse_tool_result) and (given(item.cachePoint) or given(item.guardContent)))
  message: This kind of block does not belong in this list; boto3 refuses it, and Bedrock may ignore it.
  fix: Move it into a user message's own content.
  wordings:
    - when: given(item.json)
      message: A json block stands only in a toolResult.
      fix: Send it as text.
    - when: given(item.cachePoint)
      message: A cachePoint inside a toolResult caches nothing, and boto3 refuses it.
      fix: Put it after the toolResult, as a block of the message.
  covers: [cache-mark-inside-result, converse-cache-point-first, cache-prefix-too-short]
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
  evidence: inferred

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
  source: botocore@2026-12
  evidence: inferred

- id: converse-response-path-invalid
  severity: error
  summary: A path into the response is a JSON pointer.
  at: ConverseRequest
  condition: any_matches(item.additionalModelResponseFieldPaths, "|[^/].*")
  path: additionalModelResponseFieldPaths
  message: Each path must be a JSON pointer, which starts with a slash.
  fix: Write it as "/stop_sequence".
  source: aws-guide@2026-10
  evidence: documented

- id: converse-managed-prompt-field
  severity: warning
  warns_of: refusal
  summary: A managed prompt brings its own system prompt, tools and settings.
  at: ConverseRequest
  each: [system, inferenceConfig, toolConfig, additionalModelRequestFields]
  condition: given(field) and matches(item.modelId, "arn:.*:prompt/.*")
  message: A request for a managed prompt cannot have {path}.
  fix: Set it in the prompt itself.
  source: aws-guide@2026-10

- id: converse-cache-point-alone
  severity: error
  summary: A message holds more than a cache point.
  at: ConverseMessage
  condition: 0 < count_of(item.content, "cachePoint") == length(item.content)
  path: content.0
  message: This message holds only a cachePoint, so there is nothing to cache.
  fix: Put the cachePoint at the end of the message before, and remove this one.
  covers: [converse-cache-point-first]
  source: reports@2026-12
  evidence: seen

- id: converse-cache-point-after-document
  severity: warning
  warns_of: refusal
  summary: A cache point does not directly follow a document that is no PDF.
  at: ConverseBlock
  condition: >-
    given(item.cachePoint) and position > 0 and blocks_to_last_document == converse_blocks
  message: Bedrock has been reported to refuse a cachePoint right after a document that is no PDF.
  fix: Put a text block between the two.
  source: reports@2026-12

- id: converse-json-result-not-an-object
  severity: error
  summary: The json of a tool result is an object.
  at: ConverseBlock
  condition: given(item.json) and not is_object(item.json) and within(converse_tool_result)
  path: json
  message: The json of a toolResult must be an object.
  fix: 'Wrap the value, as in {"json": {"result": ...}}, or send it as text.'
  source: reports@2026-12
  evidence: seen

- id: converse-citations-with-json-output
  severity: error
  summary: JSON output does not go with citations on a document of any format.
  at: ConverseDocument
  condition: item.citations.enabled and no_pdf and json_output
  path: citations
  message: Citations cannot be on in a request for JSON output.
  fix: Turn citations off, or remove outputConfig.textFormat.
  source: citations@2026-08-22
  evidence: inferred
