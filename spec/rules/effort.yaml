# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: output-config-invalid
  severity: error
  summary: output_config is an object.
  condition: given(output_config) and not is_object(output_config)
  path: output_config
  message: output_config must be an object, and is {output_config}.
  fix: 'Send an object such as {"effort": "high"}.'
  source: sdk@2026-12
  evidence: inferred
  repairs:
    - set: {output_config.effort: "{text_at(output_config)}"}
    - remove: [output_config]

- id: effort-unsupported
  severity: error
  summary: The model lacks this effort level.
  condition: >-
    given(output_config.effort) and (output_config.effort not in model.effort_levels
    or output_config.effort in api.thinking_types or not is_string(output_config.effort))
  refused_when: output_config.effort not in model.disputed_efforts
  path: output_config.effort
  message: "{output_config.effort} is not an effort level. The levels are {api.efforts}."
  fix: Send {api.efforts}, or leave effort out.
  wordings:
    - when: output_config.effort in model.disputed_efforts
      message: >-
        The sources do not settle whether {model.name} accepts the effort
        {output_config.effort}. It takes {model.effort_levels}.
      fix: Send {model.effort_levels}, or leave effort out.
    - when: model.effort_levels
      message: >-
        {model.name} does not accept the effort {output_config.effort}. It takes
        {model.effort_levels}.
      fix: Send {model.effort_levels}, or leave effort out.
    - when: not model.effort_levels
      message: "{model.name} does not accept {output_config.effort} or any other effort."
      fix: Leave effort out.
  source: recorded-traffic@2026-12
  evidence: seen
  repairs:
    - set: {output_config.effort: "{nearest(output_config.effort, model.effort_levels)}"}
    - when: matches(output_config.effort, set.words_for_disabled) and not present(thinking)
      set: {thinking.type: disabled}
      remove: [output_config.effort]
    - when: matches(output_config.effort, set.words_for_low)
      set: {output_config.effort: '{nearest("low", model.effort_levels)}'}
    - when: matches(output_config.effort, set.words_for_medium)
      set: {output_config.effort: '{nearest("medium", model.effort_levels)}'}
    - when: matches(output_config.effort, set.words_for_high)
      set: {output_config.effort: '{nearest("high", model.effort_levels)}'}
    - when: matches(output_config.effort, set.words_for_xhigh)
      set: {output_config.effort: '{nearest("xhigh", model.effort_levels)}'}
    - when: matches(output_config.effort, set.words_for_max)
      set: {output_config.effort: '{nearest("max", model.effort_levels)}'}
    - remove: [output_config.effort]

- id: effort-too-high-with-thinking-off
  severity: error
  summary: Some models turn thinking off only up to a certain effort.
  condition: effort in efforts_above_cap
  path: output_config.effort
  message: >-
    {model.name} does not accept the effort {effort} with thinking {mode}; the most is
    {effort_cap}.
  fix: Lower the effort to {effort_cap}, or use adaptive thinking.
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    - set: {output_config.effort: "{effort_cap}"}

- id: message-effort-needs-beta
  severity: error
  summary: output_config on a message needs its beta.
  at: system_message
  condition: given(item.output_config) and not message_effort_beta
  path: output_config
  message: >-
    A message takes output_config only with the beta
    mid-conversation-output-config-2026-07-01.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta, or set the effort at the top level.
  source: effort-per-message@2026-11-13
  of_shape: true
  evidence: seen

- id: message-effort-unsupported
  severity: error
  summary: The model, or the model on this platform, has no per-message effort.
  at: system_message
  condition: given(item.output_config.effort) and not model.message_effort
  path: output_config.effort
  message: >-
    {model.name} on {platform.name} does not accept the effort {item.output_config.effort} in a
    message; it takes effort only at the top level.
  fix: Remove it from the message, and set the request's output_config.effort.
  covers: [message-effort-needs-beta, message-effort-invalid]
  source: effort-per-message@2026-11-13
  evidence: documented

- id: message-effort-invalid
  severity: error
  summary: A per-message effort is one of the model's levels.
  at: system_message
  condition: >-
    model.message_effort and given(item.output_config.effort)
    and item.output_config.effort not in model.effort_levels
  path: output_config.effort
  message: >-
    {model.name} does not accept the effort {item.output_config.effort}. It takes
    {model.effort_levels}.
  fix: Send {model.effort_levels}.
  source: effort-per-message@2026-11-13
  evidence: inferred

- id: message-effort-change-with-thinking-off
  severity: error
  summary: On some models the effort cannot change while thinking is off.
  at: system_message
  condition: >-
    mode in model.effort_locked_types and known(item.output_config.effort)
    and item.output_config.effort != effort and whole_history
  refused_when: not item.is_last
  path: output_config.effort
  message: >-
    {model.name} cannot change the effort from {effort} to {item.output_config.effort}
    with thinking {mode}.
  fix: Keep the effort at {effort}, or use adaptive thinking.
  source: thinking-troubleshooting@2026-11-21
  evidence: seen

- id: message-effort-change-not-documented
  severity: warning
  warns_of: refusal
  summary: On other models, a change of effort with thinking off is not documented.
  at: system_message
  condition: >-
    model.message_effort and thinking_off and mode not in model.effort_locked_types
    and known(item.output_config.effort) and item.output_config.effort != effort
  path: output_config.effort
  message: >-
    Whether {model.name} can change the effort to {item.output_config.effort} with
    thinking {mode} is not documented.
  fix: Keep the effort at {effort}, or use adaptive thinking.
  source: effort-per-message@2026-11-13

- id: message-format-not-allowed
  severity: error
  summary: An output format cannot be set in a message.
  at: system_message
  condition: given(item.output_config.format)
  path: output_config.format
  message: A message's output_config takes effort, but not format.
  fix: Move format to the request's output_config.
  source: sdk@2026-12
  evidence: inferred

- id: message-output-config-needs-beta
  severity: error
  summary: Without the per-message effort beta, no other message takes output_config either.
  at: message_with_options
  condition: given(item.output_config) and not message_effort_beta
  path: output_config
  message: A message with the role {item.role} does not accept output_config.
  fix: Set the effort at the top level.
  source: effort-per-message@2026-11-13
  of_shape: true
  evidence: documented

- id: message-effort-outside-system-message
  severity: error
  summary: Only a system message takes output_config.
  at: message_with_options
  condition: given(item.output_config) and message_effort_beta
  path: output_config
  message: output_config is accepted only on a system message, and this role is {item.role}.
  fix: 'Move it to a message of its own: {"role": "system", "content": [], "output_config": ...}.'
  source: probes@2026-10
  evidence: seen

- id: effort-unknown
  severity: warning
  warns_of: refusal
  summary: The spec lacks this effort level, and does not know all that the model takes.
  condition: >-
    is_string(output_config.effort) and not known(output_config.effort)
    and not documented(model.effort_levels) and output_config.effort not in api.thinking_types
  path: output_config.effort
  message: No model in the spec accepts {output_config.effort}, though this one might.
  fix: Check the spelling against the model's documentation.
  source: effort@2026-11-21
