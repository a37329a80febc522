# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# The other fields of a request, by model and by platform.

- id: feature-doubtful-on-platform
  severity: warning
  warns_of: refusal
  summary: The platform is not listed for this feature.
  each: [thread, output_config.task_budget, container, speed]
  condition: >-
    given(field) and ((path == "thread" and not platform.threads)
    or (path == "output_config.task_budget" and not platform.task_budgets)
    or (path == "container" and not platform.skills)
    or (path == "speed" and not platform.fast_mode))
  message: "{platform.name} is not listed for {path}, and may refuse it."
  fix: Try it there before you rely on it, or remove {path}.
  wordings:
    - when: path == "speed" and platform == "foundry"
      fix: Remove speed, and deploy the model's id that ends in -fast.
  source: api-guide@2026-12

- id: fallbacks-not-on-platform
  severity: error
  summary: The platform has no server-side fallbacks.
  condition: given(fallbacks) and not platform.fallbacks
  refused_when: partner_platform
  path: fallbacks
  message: "{platform.name} has no server-side fallbacks."
  fix: Remove fallbacks, and retry on another model in the client.
  covers: [fallbacks-need-beta]
  repairs:
    - remove: [fallbacks]
  source: bedrock-runtime@2026-11-21
  evidence: inferred

- id: fallbacks-need-beta
  severity: error
  summary: Server-side fallbacks need their beta.
  condition: >-
    given(fallbacks) and (not beta("server-side-fallback-*") or (fallbacks == "default"
    and beta("server-side-fallback-2026-06-01") and not beta("server-side-fallback-2026-07-01")))
  path: fallbacks
  message: These fallbacks are accepted only with a beta.
  fix: Add server-side-fallback-2026-07-01 to the anthropic-beta header or Bedrock's anthropic_beta.
  source: sdk@2026-12
  evidence: inferred

- id: fast-mode-unsupported
  severity: error
  summary: The model has no fast mode.
  condition: >-
    speed == "fast" and model.fast_mode == "rejected"
    and (overall.fast_mode == "rejected" or platform.fast_mode)
  path: speed
  message: "{model.name} has no fast mode."
  fix: Remove speed.
  repairs:
    - remove: [speed]
  source: fast-mode@2026-11-21
  evidence: seen

- id: fast-mode-needs-beta
  severity: error
  summary: On some models, fast mode needs its beta.
  condition: speed == "fast" and needs_fast_mode_beta and not beta("fast-mode-*")
  path: speed
  message: "{model.name} takes the speed \"fast\" only with the beta fast-mode-2026-02-01."
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta, or remove speed.
  wordings:
    - when: not platform.fast_mode
      fix: Remove speed; {platform.name} is not listed for it.
    - when: model.fast_mode == "ignored"
      message: "{model.name} has no fast mode."
      fix: Remove speed.
  repairs:
    - remove: [speed]
  source: reports@2026-12
  evidence: seen

- id: fast-mode-ignored
  severity: warning
  summary: The model takes the speed "fast" and runs at standard speed.
  condition: speed == "fast" and model.fast_mode == "ignored" and beta("fast-mode-*")
  path: speed
  message: "{model.name} runs this request at standard speed."
  fix: Remove speed, or use a model with fast mode.
  source: fast-mode@2026-11-21

- id: task-budget-unsupported
  severity: error
  summary: The model has no task budgets.
  condition: >-
    given(output_config.task_budget) and not model.task_budgets
    and (not overall.task_budgets or platform.task_budgets)
  path: output_config.task_budget
  message: "{model.name} has no task budgets."
  fix: Remove task_budget.
  repairs:
    - remove: [output_config.task_budget]
  source: task-budgets@2026-11-21
  evidence: inferred

- id: task-budget-needs-beta
  severity: error
  summary: A task budget needs its beta.
  condition: given(output_config.task_budget) and not beta("task-budgets-*")
  path: output_config.task_budget
  message: task_budget is accepted only with the beta task-budgets-2026-03-13.
  wordings:
    - when: not platform.task_budgets
      fix: Remove task_budget; {platform.name} is not listed for it.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta.
  source: task-budgets@2026-11-21
  evidence: inferred

- id: inference-geo-unsupported
  severity: error
  summary: The model, or the platform, has no inference_geo.
  condition: given(inference_geo) and (not model.inference_geo or not platform.inference_geo)
  refused_when: not overall.inference_geo or platform.inference_geo or platform == "bedrock"
  path: inference_geo
  message: "{model.name} does not accept inference_geo."
  fix: Use a later model, or remove inference_geo if the request may run anywhere.
  wordings:
    - when: not platform.inference_geo
      message: "{platform.name} has no inference_geo; there the endpoint decides the region."
      fix: Remove inference_geo, and choose a regional endpoint.
  source: data-residency@2026-08-20
  evidence: seen

- id: inference-geo-invalid
  severity: error
  summary: inference_geo is "global" or "us".
  condition: is_string(inference_geo) and inference_geo not in set.inference_geos
  path: inference_geo
  message: inference_geo does not accept {inference_geo}.
  fix: Send "global" or "us".
  source: probes@2026-10
  evidence: seen

- id: user-id-is-email
  severity: error
  summary: metadata.user_id is no email address.
  condition: matches(metadata.user_id, "[\\w.%+-]{1,64}@[a-zA-Z0-9.-]+\\.[a-zA-Z]{2,24}")
  refused_when: not partner_platform
  path: metadata.user_id
  message: user_id is an email address, which the API refuses.
  fix: Send a hash or an opaque id.
  source: probes@2026-10
  evidence: seen

- id: context-management-needs-beta
  severity: error
  summary: context_management needs a beta.
  condition: given(context_management) and not beta("context-management-*") and not beta("compact-*")
  path: context_management
  message: context_management is accepted only with a beta.
  fix: Add context-management-2025-06-27 to the anthropic-beta header or Bedrock's anthropic_beta.
  wordings:
    - when: count_of(context_management.edits, "compact_20260112") > 0
      fix: Add compact-2026-01-12 to the anthropic-beta header or Bedrock's anthropic_beta.
  covers: [compact-edit-needs-beta]
  source: probes@2026-10
  evidence: seen
  repairs:
    - remove: [context_management]

- id: clear-thinking-not-first
  severity: error
  summary: The clear_thinking strategy is the first edit.
  at: ContextEdit.clear_thinking_*
  condition: position > 0
  message: "{item.type} must be the first of the edits."
  fix: Move it to the front.
  source: reports@2026-12
  evidence: seen

- id: compact-edit-unsupported
  severity: error
  summary: The model has no compaction at a threshold.
  at: ContextEdit.compact_*
  condition: not model.compaction
  message: "{model.name} has no compaction."
  fix: Remove this edit, and clear old tool results with clear_tool_uses_20250919.
  covers: [compact-edit-needs-beta, compact-trigger-too-low]
  repairs:
    - remove: [here]
  source: compaction@2026-08-22
  evidence: inferred

- id: compact-edit-needs-beta
  severity: error
  summary: Compaction at a threshold needs its own beta.
  at: ContextEdit.compact_*
  condition: not beta("compact-2026-01-12")
  refused_when: not beta("compact-*")
  path: type
  message: "{item.type} is accepted only with the beta compact-2026-01-12."
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta.
  source: compaction@2026-08-22
  evidence: inferred

- id: compact-trigger-too-low
  severity: error
  summary: Compaction starts at a number of input tokens that has a floor.
  at: ContextEdit.compact_*
  condition: item.trigger.value < limit.min_compaction_trigger or item.trigger.type in set.counted_amounts
  path: trigger.value
  message: Compaction's trigger is a count of input_tokens, at least {limit.min_compaction_trigger}.
  fix: Set it to {limit.min_compaction_trigger} input_tokens or more.
  source: probes@2026-10
  evidence: seen

- id: compaction-unsupported
  severity: error
  summary: The model has no compaction on demand.
  condition: given(compaction) and not model.compaction
  path: compaction
  message: "{model.name} has no compaction."
  fix: Have a later model write the summary.
  source: compaction-on-demand@2026-11-21
  evidence: inferred

- id: compaction-needs-beta
  severity: error
  summary: Compaction on demand needs its beta.
  condition: given(compaction) and not beta("compact-2026-09-04")
  path: compaction
  message: compaction is accepted only with the beta compact-2026-09-04.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta.
  source: compaction-on-demand@2026-11-21
  evidence: documented

- id: compaction-conflict
  severity: error
  summary: Compaction on demand goes with no context management, thread or remaining budget.
  each: [context_management, thread, output_config.task_budget.remaining]
  condition: given(field) and given(compaction)
  message: A request with compaction cannot have {path}.
  fix: Leave {path} out of this request.
  source: compaction-on-demand@2026-11-21
  evidence: documented

- id: compaction-block-needs-beta
  severity: error
  summary: Every request that carries a compaction block needs that block's beta.
  at: Block.compaction
  condition: (given(item.signature) and not beta("compact-2026-09-04")) or not beta("compact-*")
  message: A signed compaction block is accepted only with the beta compact-2026-09-04.
  fix: Keep that beta in the anthropic-beta header or Bedrock's anthropic_beta for as long as you send the block.
  wordings:
    - when: not given(item.signature)
      message: A compaction block is accepted only with the beta compact-2026-01-12.
      fix: Keep that beta and the edit compact_20260112 for as long as you send the block.
  source: probes@2026-10
  evidence: seen

- id: compaction-block-not-first
  severity: error
  summary: A signed compaction block opens the history, and is the only one.
  at: Block.compaction
  condition: given(item.signature) and (position > 0 or parent_position > 0)
  message: A signed compaction block must be the first block of the first message, and the only one.
  fix: Drop the messages that it summarizes, and any earlier compaction block.
  source: compaction-on-demand@2026-11-21
  evidence: documented

- id: field-needs-beta
  severity: warning
  warns_of: refusal
  summary: A thread, a resumption and safeguards each need a beta, say the SDK and reports.
  each: [thread, resumption, safeguards]
  condition: >-
    given(field) and ((path == "thread" and not beta("message-threads-*"))
    or (path == "resumption" and not beta("resumption-*"))
    or (path == "safeguards" and not beta("dangerous-tool-use-*")))
  message: "{path} is a beta feature, and its beta is not sent."
  fix: Add message-threads-2026-08-12 to the anthropic-beta header or Bedrock's anthropic_beta.
  wordings:
    - when: path == "resumption"
      fix: Add resumption-2026-10-08 to the anthropic-beta header or Bedrock's anthropic_beta.
    - when: path == "safeguards"
      fix: Add dangerous-tool-use-2026-09-03 to the anthropic-beta header or Bedrock's anthropic_beta.
  source: api-guide@2026-12

- id: thread-with-prefix
  severity: error
  summary: A request that continues a thread has no system and no tools.
  each: [system, tools]
  condition: present(field) and not whole_history
  message: A request that continues a thread cannot have {path}; the thread keeps its own.
  fix: Leave {path} out, or start a new thread.
  source: api-guide@2026-12
  evidence: documented

- id: bedrock-prefix-missing
  severity: warning
  warns_of: refusal
  summary: Bedrock serves the model only through an inference profile.
  condition: platform == "bedrock" and model.needs_bedrock_profile and matches(model_name, "anthropic\\..*")
  path: model
  message: Bedrock serves {model.name} only under an id with a region prefix.
  fix: Send {platform_id}, or the prefix of your own region.
  source: bedrock-runtime@2026-11-21

- id: bedrock-prefix-unlisted
  severity: warning
  warns_of: refusal
  summary: The region prefix is not one that is listed for the model.
  condition: >-
    platform == "bedrock" and region_of(model_name) != ""
    and region_of(model_name) not in model.bedrock_profiles
  path: model
  message: The prefix {region_of(model_name)} is not listed for {model.name}, though the list of regions grows.
  fix: Check that your region has this profile. The listed prefixes are {model.bedrock_profiles}.
  source: bedrock-runtime@2026-11-21

- id: compaction-block-conflict
  severity: error
  summary: A signed compaction block goes with no remaining budget and no compaction at a threshold.
  at: Block.compaction
  condition: >-
    given(item.signature) and (given(output_config.task_budget.remaining)
    or count_of(context_management.edits, "compact_20260112") > 0)
  message: A request with a signed compaction block cannot have the edit compact_20260112.
  fix: Remove that edit.
  wordings:
    - when: given(output_config.task_budget.remaining)
      message: A request with a signed compaction block cannot have task_budget.remaining.
      fix: Leave remaining out.
  source: compaction-on-demand@2026-11-21
  evidence: documented

- id: compaction-block-extra-field
  severity: error
  summary: A signed compaction block has no added field, not even a null one.
  at: Block.compaction
  condition: given(item.signature) and documented(unfit_key(item, "(?!citations$|text$).*"))
  message: A signed compaction block cannot have citations or text, even as null.
  fix: Send it as it came, without the fields that a client library added.
  source: compaction-on-demand@2026-11-21
  evidence: documented

- id: compaction-with-open-call
  severity: error
  summary: Compaction on demand waits until the last tool call has its result.
  at: unanswered_tool_use
  condition: item.is_last and given(compaction)
  message: The tool call {item.id} has no result yet, so the history cannot be compacted.
  fix: Add its tool_result first.
  covers_anywhere: [prefill-with-compaction]
  source: compaction-on-demand@2026-11-21
  evidence: documented

- id: clear-edit-needs-beta
  severity: warning
  warns_of: refusal
  summary: The edits that clear are documented only with the context management beta.
  at: ContextEdit.clear_*
  condition: beta("compact-*") and not beta("context-management-*")
  path: type
  message: "{item.type} is documented only with the beta context-management-2025-06-27."
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta.
  source: context-editing@2026-08-22

- id: clear-amount-invalid
  severity: error
  summary: An edit keeps a number of tool uses or of thinking turns, as it clears the one or the other.
  at: ContextEdit.clear_*
  condition: >-
    item.keep.type == "input_tokens"
    or (item.type == "clear_tool_uses_20250919" and item.keep.type in set.amounts_of_thinking)
    or (item.type == "clear_thinking_20251015" and item.keep.type == "tool_uses")
  path: keep.type
  message: "{item.type} cannot keep {item.keep.type}."
  fix: Keep "tool_uses" when you clear tool uses, and "thinking_turns" when you clear thinking.
  source: openapi@2026-07-28
  evidence: inferred

- id: compaction-block-without-edit
  severity: error
  summary: An unsigned compaction block goes back with the edit that made it.
  at: Block.compaction
  condition: not given(item.signature) and beta("compact-2026-01-12") and lacks_compact_edit
  refused_when: given(item.content) and not beta("compact-2026-09-04")
  message: This compaction block is accepted only with the edit compact_20260112.
  fix: 'Keep {"type": "compact_20260112"} in context_management.edits for as long as you send it.'
  source: probes@2026-10
  evidence: seen

- id: compaction-block-unsigned
  severity: error
  summary: Under compaction on demand, a compaction block carries its signature.
  at: Block.compaction
  condition: >-
    given(item.content) and not given(item.signature) and beta("compact-2026-09-04")
    and not beta("compact-2026-01-12") and lacks_compact_edit
  path: signature
  message: This compaction block has lost its signature.
  fix: Send the block as it came. One made at a threshold needs the beta compact-2026-01-12.
  source: probes@2026-10
  evidence: seen

- id: fallbacks-unsupported
  severity: error
  summary: The model has no server-side fallbacks.
  condition: >-
    given(fallbacks)
    and ((documented(overall.fallbacks) and not overall.fallbacks) or disputed(model.fallbacks))
  refused_when: not overall.fallbacks
  path: fallbacks
  message: "{model.name} has no server-side fallbacks."
  fix: Remove fallbacks, and retry on another model in the client.
  wordings:
    - when: disputed(model.fallbacks)
      message: "{model.name} has been reported to refuse fallbacks."
  repairs:
    - remove: [fallbacks]
  source: reports@2026-12
  evidence: seen

- id: fallback-model-not-allowed
  severity: error
  summary: A fallback is one of the models that the request's model may hand over to.
  at: Fallback
  condition: documented(model.fallback_models) and model_of(item.model) not in model.fallback_models
  path: model
  message: "{model.name} cannot fall back to {item.model}."
  fix: Name {model.fallback_models}, or send "default".
  source: api-guide@2026-12
  evidence: inferred

- id: diagnostics-not-on-platform
  severity: error
  summary: The platform has no cache diagnostics.
  condition: given(diagnostics) and not platform.diagnostics
  refused_when: platform in set.bedrock
  path: diagnostics
  message: "{platform.name} has no diagnostics."
  fix: Remove diagnostics.
  repairs:
    - remove: [diagnostics]
      changes_meaning: false
  source: reports@2026-12
  evidence: seen
