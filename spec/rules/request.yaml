# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: request-not-an-object
  severity: error
  summary: A request is a JSON object.
  at: non_object_request
  message: The request is not a JSON object.
  fix: Send an object with model, max_tokens and messages.
  source: sdk@2026-12
  evidence: inferred
  also_count_tokens: true

- id: messages-invalid
  severity: error
  summary: messages is a required array.
  condition: not is_array(messages)
  path: messages
  message: messages is missing or is not an array.
  fix: 'Send an array such as [{"role": "user", "content": "..."}].'
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true

- id: message-invalid
  severity: error
  summary: A message is an object whose role is user, assistant or system.
  at: malformed_message
  message: >-
    This message has the role {item.role}; a message is an object whose role is "user",
    "assistant" or "system".
  fix: Give it the role "user" or "assistant". Tool results go in a user message.
  source: probes@2026-10
  of_shape: true
  evidence: seen

- id: thread-history-unchecked
  severity: warning
  summary: A request that continues a thread holds only its new turn.
  condition: not whole_history
  path: thread.type
  message: The history is on the server, so the rules about history were skipped.
  fix: Send the whole conversation to have it checked.
  source: sdk@2026-12

- id: prefill-unsupported
  severity: error
  summary: The model refuses a conversation that ends with an assistant message.
  at: prefill
  condition: >-
    not model.prefill and item.type != "compaction" and not given(compaction)
    and not continues_turn
  message: >-
    {model.name} does not accept a prefill; the conversation must end with a user or
    system message.
  fix: Remove the last assistant message, or add a user message after it.
  covers: [prefill-trailing-space, prefill-with-json-output]
  source: thinking@2026-11-21
  evidence: seen

- id: prefill-with-thinking
  severity: warning
  summary: With a prefill, a model that takes one skips its thinking.
  at: prefill
  condition: >-
    model.prefill and thinking_on and item.type != "compaction" and not given(compaction)
    and not continues_turn
  message: "{model.name} continues a prefill without thinking, although thinking is {mode}."
  fix: Remove the last assistant message, or turn thinking off.
  source: probes@2026-10

- id: prefill-with-compaction
  severity: warning
  warns_of: refusal
  summary: A last assistant turn in a compaction may or may not count as a prefill.
  at: prefill
  condition: >-
    (not model.prefill or thinking_on) and (item.type == "compaction" or given(compaction))
  message: >-
    {model.name} refuses a prefill here, and whether a compaction counts as one is not
    documented.
  fix: End the conversation with a user message to be sure.
  source: thinking@2026-11-21

- id: prefill-before-effort-message
  severity: error
  summary: An assistant turn with only empty system messages after it counts as a prefill.
  at: prefill_before_system_message
  condition: not model.prefill and not continues_turn and not given(compaction)
  message: >-
    {model.name} refuses a prefill, and only system messages without content follow this
    assistant turn.
  fix: End the conversation with a user message.
  source: probes@2026-10
  evidence: seen

- id: document-in-assistant-message
  severity: error
  summary: API version 2026-10-21 refuses a document block in an assistant message.
  at: assistant_document
  condition: may_be_strict_version
  refused_when: strict_version
  message: >-
    API version 2026-10-21, which the current SDK sends, accepts a document block only in a
    user message.
  fix: Move the document to a user message.
  source: api-version@2026-11-04
  evidence: documented
  also_count_tokens: true

- id: citations-in-user-message
  severity: error
  summary: API version 2026-10-21 refuses citations on a user's text block.
  at: user_citations
  condition: may_be_strict_version
  refused_when: strict_version
  path: citations
  message: >-
    API version 2026-10-21, which the current SDK sends, accepts citations only on an
    assistant's text.
  fix: Remove citations from this block.
  source: api-version@2026-11-04
  evidence: documented
  also_count_tokens: true
