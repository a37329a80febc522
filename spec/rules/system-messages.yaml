# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: system-message-unsupported
  severity: error
  summary: The model, or the model on this platform, takes no system role in messages.
  at: system_message
  condition: not model.system_messages or disputed(model.system_messages)
  message: >-
    {model.name} on {platform.name} does not accept the role "system" in messages; it takes
    "user" or "assistant".
  fix: Put the instruction in the top-level system field or in a user message.
  refused_when: not model.system_messages
  wordings:
    - when: disputed(model.system_messages)
      message: The role "system" in messages is not documented for {model.name}, though it has been seen to work.
  source: mid-conversation-system-messages@2026-11-21
  evidence: seen

- id: system-message-first
  severity: error
  summary: A system message with content is never the first message.
  at: misplaced_system_message
  condition: item.is_first and whole_history
  message: A system message with content cannot come first.
  fix: Put the opening instruction in the top-level system field.
  source: mid-conversation-system-messages@2026-11-21
  evidence: seen

- id: system-message-misplaced
  severity: error
  summary: A system message with content stands between a user turn and the answer to it.
  at: misplaced_system_message
  condition: not item.is_first and whole_history
  message: >-
    A system message must follow a user turn or a server tool's result, and must be last
    or precede an assistant turn.
  fix: Move it to just after the user message or the tool results.
  source: mid-conversation-system-messages@2026-11-21
  evidence: seen

- id: system-message-empty
  severity: error
  summary: A system message has content or an effort.
  at: system_message
  condition: item.is_empty and not given(item.output_config.effort)
  message: This system message has neither content nor output_config.effort.
  fix: Give it one of them, or remove it.
  source: probes@2026-10
  evidence: seen

- id: clear-at-needs-beta
  severity: error
  summary: clear_at needs its beta.
  at: system_message
  condition: >-
    given(item.clear_at) and not beta("mid-conversation-system-clear-at-2026-08-21")
  path: clear_at
  message: clear_at is accepted only with the beta mid-conversation-system-clear-at-2026-08-21.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta.
  source: mid-conversation-system-messages@2026-11-21
  of_shape: true
  evidence: seen

- id: clear-at-invalid
  severity: error
  summary: clear_at is never or next_user_message.
  at: system_message
  condition: given(item.clear_at) and not known(item.clear_at)
  path: clear_at
  message: clear_at does not accept {item.clear_at}. It takes "next_user_message" or "never".
  fix: Send "next_user_message", or leave clear_at out.
  source: mid-conversation-system-messages@2026-11-21
  of_shape: true
  evidence: documented

- id: clear-at-outside-system-message
  severity: error
  summary: Only a system message takes clear_at.
  at: message_with_options
  condition: given(item.clear_at)
  path: clear_at
  message: clear_at is accepted only on a system message, and this role is {item.role}.
  fix: Move the text and clear_at to a system message after this one.
  source: mid-conversation-system-messages@2026-11-21
  evidence: seen

- id: turn-scoped-output-config
  severity: error
  summary: A turn-scoped system message takes no output_config.
  at: system_message
  condition: item.clear_at == "next_user_message" and given(item.output_config)
  path: output_config
  message: A system message that clears at the next user message cannot set output_config.
  fix: Set the effort in a system message of its own.
  source: mid-conversation-system-messages@2026-11-21
  evidence: documented

- id: turn-scoped-not-text
  severity: error
  summary: A turn-scoped system message holds only text.
  at: turn_scoped_block
  condition: item.type != "text"
  message: >-
    A system message that clears at the next user message holds only text, not
    {item.type}.
  fix: Move the block to a system message without clear_at.
  source: mid-conversation-system-messages@2026-11-21
  evidence: documented

- id: turn-scoped-cache-control
  severity: error
  summary: A turn-scoped system message cannot be a cache breakpoint.
  at: turn_scoped_block
  condition: given(item.cache_control)
  path: cache_control
  message: A system message that clears at the next user message does not take cache_control.
  fix: Put the marker on the user message before it.
  source: mid-conversation-system-messages@2026-11-21
  evidence: documented
