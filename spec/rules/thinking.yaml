# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: thinking-invalid
  severity: error
  summary: thinking is an object with a type.
  condition: present(thinking) and not is_string(thinking.type)
  path: thinking
  message: thinking must be an object whose type is {api.thinking_types}.
  fix: Send an object whose type is one that the model takes, or leave thinking out.
  wordings:
    - when: model.thinking_types
      fix: Send an object whose type is {model.thinking_types}, or leave thinking out.
  source: probes@2026-10
  evidence: seen
  repairs:
    - when: thinking in api.efforts and not given(output_config.effort)
      set: {thinking.type: adaptive, output_config.effort: "{text_at(thinking)}"}
    - set: {thinking.type: "{text_at(thinking)}"}
    - when: is_number(thinking.budget_tokens)
      set: {thinking.type: enabled}
    - when: thinking == true or given(thinking.display)
      set: {thinking.type: adaptive}
    - when: thinking == false
      set: {thinking.type: disabled}
    - remove: [thinking]

- id: thinking-type-unsupported
  severity: error
  summary: The model refuses this thinking type.
  condition: >-
    thinking.type in model.rejected_thinking_types
    or (is_string(thinking.type) and not known(thinking.type)
    and model.all_thinking_types_documented)
  path: thinking.type
  message: "{model.name} does not accept {thinking.type}. It takes {model.thinking_types}."
  fix: Send {model.thinking_types}, or leave thinking out.
  covers:
    [budget-invalid, budget-too-small, budget-not-below-max-tokens, budget-without-interleaving,
     forced-tool-with-manual-thinking, tool-turn-without-thinking]
  wordings:
    - when: thinking.type == "disabled" and "between_tools" in model.thinking_types
      message: >-
        {model.name} does not accept {thinking.type}. Send {"type": "between_tools"} to
        turn up-front thinking off.
      fix: 'Set thinking to {"type": "between_tools"}, with no other field.'
    - when: asks_for_off and "disabled" in model.thinking_types
      fix: 'Send {"type": "disabled"} to turn thinking off.'
    - when: asks_for_off and "adaptive" in model.thinking_types
      fix: >-
        Its thinking cannot be turned off. Leave thinking out, and lower
        output_config.effort to get less of it.
    - when: manual and "adaptive" in model.thinking_types
      message: "{model.name} does not accept {thinking.type} with budget_tokens. It takes {model.thinking_types}."
      fix: 'Send {"type": "adaptive"}, and set the depth with output_config.effort.'
    - when: thinking.type == "adaptive" and "enabled" in model.thinking_types
      fix: 'Send {"type": "enabled"} with budget_tokens.'
    - when: >-
        "adaptive" not in model.thinking_types and "enabled" not in model.thinking_types
      message: "{model.name} does not accept {thinking.type}; it has no thinking."
      fix: Leave thinking out.
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    # A depth that stands in the wrong place or form is read first, so that the new type keeps it.
    - when: not given(output_config.effort)
      set: {output_config.effort: "{text_at(thinking.effort)}"}
    - when: not given(output_config.effort)
      set: {output_config.effort: "{text_at(thinking.output_config.effort)}"}
    - when: not given(output_config.effort)
      set: {output_config.effort: "{text_at(reasoning_effort)}"}
    - when: not given(output_config.effort)
      set: {output_config.effort: "{text_at(effort)}"}
    - when: matches(output_config.effort, set.words_for_low)
      set: {output_config.effort: low}
    - set: {thinking.budget_tokens: "{number_in(text_at(thinking.budget_tokens))}"}
    - when: not given(thinking.budget_tokens)
      set: {thinking.budget_tokens: "{number_at(thinking.budgetTokens)}"}
    - when: thinking.type == "adaptive" and "enabled" in model.thinking_types and is_integer(thinking.budget_tokens)
      set: {thinking.type: enabled}
    # The two ways to turn thinking off differ only between tool calls.
    - when: asks_for_off and "between_tools" in model.thinking_types and not given(tools)
      set: {thinking.type: between_tools}
      changes_meaning: false
    - when: asks_for_off and "between_tools" in model.thinking_types
      set: {thinking.type: between_tools}
    - when: asks_for_off and "disabled" in model.thinking_types and not given(tools)
      set: {thinking.type: disabled}
      changes_meaning: false
    - when: asks_for_off and "disabled" in model.thinking_types
      set: {thinking.type: disabled}
    - when: asks_for_off and not model.thinks_by_default
      remove: [thinking]
      changes_meaning: false
    - when: asks_for_off and "adaptive" in model.thinking_types
      set:
        thinking.type: adaptive
        output_config.effort: '{nearest("low", model.effort_levels)}'
    - when: >-
        manual and "adaptive" in model.thinking_types and not given(output_config.effort)
      set:
        thinking.type: adaptive
        output_config.effort: "{nearest(effort_for(thinking.budget_tokens), model.effort_levels)}"
      remove: [thinking.budget_tokens]
    - when: manual and "adaptive" in model.thinking_types
      set: {thinking.type: adaptive}
      remove: [thinking.budget_tokens]
    # Half of max_tokens at most, so that the answer has room.
    - when: thinking.type == "adaptive" and "enabled" in model.thinking_types
      set:
        thinking.type: enabled
        thinking.budget_tokens: "{max(limit.min_budget_tokens, min(budget_for(effort), max_tokens // 2))}"
    - when: thinking.type == "adaptive" and "enabled" in model.thinking_types
      set:
        thinking.type: enabled
        thinking.budget_tokens: '{max(limit.min_budget_tokens, min(budget_for("high"), max_tokens // 2))}'
    - when: thinking.type == "adaptive" and "enabled" in model.thinking_types
      set: {thinking.type: enabled, thinking.budget_tokens: "{limit.min_budget_tokens}"}
    - when: asks_for_off and "adaptive" in model.thinking_types
      set: {thinking.type: adaptive}
    # Other words for a type. The repairs above then fit it to the model.
    - when: matches(thinking.type, set.words_for_disabled)
      set: {thinking.type: disabled}
    - when: matches(thinking.type, set.words_for_enabled) and given(thinking.budget_tokens)
      set: {thinking.type: enabled}
    - when: matches(thinking.type, set.words_for_adaptive)
      set: {thinking.type: adaptive}
    - remove: [thinking]

- id: thinking-type-undocumented
  severity: warning
  summary: The API reads this thinking type as another, which is not documented.
  condition: present(thinking) and documented(thinking_alias)
  path: thinking.type
  message: "{thinking_alias} is not documented, though the API has been seen to read it as {mode}."
  fix: Send {mode}.
  source: probes@2026-10

- id: thinking-type-deprecated
  severity: warning
  summary: The thinking type still works on this model but is deprecated.
  condition: thinking.type in model.deprecated_thinking_types
  path: thinking.type
  message: "{thinking.type} is deprecated on {model.name}."
  fix: 'Send {"type": "adaptive"}, and set the depth with output_config.effort.'
  source: thinking@2026-11-21

- id: thinking-field-not-allowed
  severity: error
  summary: Each thinking type takes a closed set of fields.
  at: extra_thinking_field
  message: Thinking of type {thinking.type} does not take {item.name} here.
  fix: Remove the field.
  wordings:
    - when: item.name == "effort"
      fix: Move it to output_config.effort.
    - when: item.name == "budget_tokens" and thinking.type == "adaptive"
      fix: Remove it, and set the depth with output_config.effort.
    - when: asks_for_off
      message: Thinking of type {thinking.type} takes no other field, and has {item.name}.
  source: probes@2026-10
  evidence: seen
  repairs:
    - when: path == "thinking.effort" and not given(output_config.effort)
      set: {output_config.effort: "{text_at(thinking.effort)}"}
      remove: [here]
    - when: path == "thinking.output_config" and not given(output_config.effort)
      set: {output_config.effort: "{text_at(thinking.output_config.effort)}"}
      remove: [here]
    - when: path == "thinking.budget_tokens" and thinking_on and not given(output_config.effort)
      set: {output_config.effort: "{nearest(effort_for(thinking.budget_tokens), model.effort_levels)}"}
      remove: [here]
    - when: path == "thinking.budgetTokens" and thinking_on and not given(thinking.budget_tokens)
      set: {thinking.budget_tokens: "{number_at(thinking.budgetTokens)}"}
      remove: [here]
    - when: thinking.type == "disabled" and not given(thinking.block_binding)
      remove: [here]
      changes_meaning: false
    - remove: [here]

- id: budget-invalid
  severity: error
  summary: Manual thinking needs a whole number of budget_tokens.
  condition: manual and not is_integer(thinking.budget_tokens)
  path: thinking.budget_tokens
  message: >-
    Thinking of type "enabled" needs a whole number of at least
    {limit.min_budget_tokens} here, and has {thinking.budget_tokens}.
  fix: Set budget_tokens, with no decimal point.
  source: probes@2026-10
  evidence: seen
  repairs:
    - set: {thinking.budget_tokens: "{thinking.budget_tokens // 1}"}
    - set: {thinking.budget_tokens: "{number_in(text_at(thinking.budget_tokens))}"}
    - set: {thinking.budget_tokens: "{number_at(thinking.budgetTokens)}"}
    - set: {thinking.budget_tokens: "{limit.min_budget_tokens}"}

- id: budget-too-small
  severity: error
  summary: A manual budget has a floor.
  condition: manual and thinking.budget_tokens < limit.min_budget_tokens
  path: thinking.budget_tokens
  message: >-
    {model.name} does not accept a budget of {thinking.budget_tokens}; the least is
    {limit.min_budget_tokens}.
  fix: Raise budget_tokens to {limit.min_budget_tokens} or more.
  source: extended-thinking@2026-08-13
  evidence: seen
  repairs:
    - set: {thinking.budget_tokens: "{limit.min_budget_tokens}"}

- id: budget-not-below-max-tokens
  severity: error
  summary: A manual budget is less than max_tokens, unless thinking is interleaved.
  condition: manual and thinking.budget_tokens >= max_tokens and not interleaving_beta
  path: thinking.budget_tokens
  message: >-
    {model.name} does not accept a budget of {thinking.budget_tokens}; it must be less
    than max_tokens, which is {max_tokens}.
  fix: Raise max_tokens or lower budget_tokens.
  source: extended-thinking@2026-08-13
  evidence: seen
  repairs:
    - when: max_tokens > limit.min_budget_tokens
      set: {thinking.budget_tokens: "{max_tokens - 1}"}
    # A max_tokens of 0 only warms the cache, so it must not start to produce output.
    # No budget fits, and no repair raises max_tokens.
    - remove: [thinking]

- id: budget-without-interleaving
  severity: warning
  warns_of: refusal
  summary: The interleaving beta may not lift the budget's ceiling where it does nothing.
  condition: >-
    manual and thinking.budget_tokens >= max_tokens and interleaving_beta and known_model
    and (not model.manual_interleaving or not documented(model.manual_interleaving))
  path: thinking.budget_tokens
  message: >-
    {model.name} is not known to interleave manual thinking, so a budget of
    {thinking.budget_tokens} with max_tokens {max_tokens} may be refused.
  fix: Keep budget_tokens below max_tokens.
  source: extended-thinking@2026-08-13

- id: block-binding-needs-beta
  severity: error
  summary: thinking.block_binding needs its beta.
  condition: >-
    given(thinking.block_binding) and not beta("thinking-binding-controls-2026-08-01")
  path: thinking.block_binding
  message: block_binding is accepted only with the beta thinking-binding-controls-2026-08-01.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta, or remove the field.
  source: preserved-thinking-es@2026-10
  evidence: seen
  repairs:
    - remove: [thinking.block_binding]

- id: block-binding-invalid
  severity: error
  summary: block_binding is an object whose prefix_mismatch_behavior is error or drop_block.
  condition: >-
    given(thinking.block_binding) and (not is_object(thinking.block_binding)
    or (given(thinking.block_binding.prefix_mismatch_behavior)
    and not known(thinking.block_binding.prefix_mismatch_behavior)))
  path: thinking.block_binding.prefix_mismatch_behavior
  message: >-
    block_binding must be an object whose prefix_mismatch_behavior is "error" or
    "drop_block".
  fix: Send "error" or "drop_block", or remove block_binding.
  source: sdk@2026-12
  evidence: inferred
  repairs:
    - when: matches(thinking.block_binding, "error|drop_block")
      set: {thinking.block_binding.prefix_mismatch_behavior: "{text_at(thinking.block_binding)}"}
    - when: matches(thinking.block_binding.prefix_mismatch_behavior, set.words_for_drop_block)
      set: {thinking.block_binding.prefix_mismatch_behavior: drop_block}
    - remove: [thinking.block_binding]

- id: clear-thinking-without-thinking
  severity: error
  summary: The clear_thinking strategy needs thinking to be on.
  at: context_edit
  condition: item.type == "clear_thinking_20251015" and mode == "disabled"
  message: >-
    {item.type} needs thinking of type "adaptive" or "enabled". {model.name} has it
    off in this request.
  fix: Turn thinking on, or remove this edit.
  source: report-clear-thinking@2026-12
  evidence: seen
  repairs:
    - remove: [here]
      changes_meaning: false

- id: clear-thinking-between-tools
  severity: warning
  warns_of: refusal
  summary: Whether between_tools is enough for the clear_thinking strategy is not documented.
  at: context_edit
  condition: item.type == "clear_thinking_20251015" and mode == "between_tools"
  message: >-
    {item.type} needs thinking of type "adaptive" or "enabled", so "between_tools" may be
    refused.
  fix: Use adaptive thinking, or remove this edit.
  source: report-clear-thinking@2026-12

- id: thinking-type-unknown
  severity: warning
  warns_of: refusal
  summary: The spec lacks this thinking type, and does not know all that the model takes.
  condition: >-
    is_string(thinking.type) and not known(thinking.type)
    and not model.all_thinking_types_documented
  path: thinking.type
  message: No model in the spec accepts {thinking.type}, though this one might.
  fix: Check the spelling against the model's documentation.
  source: thinking@2026-11-21
