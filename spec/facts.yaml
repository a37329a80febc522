# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/FactsFile
# Each fact is declared here and nowhere else. Its key is its place in a model's file, and
# its name is what rules and capabilities() call it. A fact without a type is worked out
# from several keys when the spec is resolved. A model is ready once it has each core fact.
# An internal fact is for the rules and capabilities.json, and is left out of capabilities().

tables:
  thinking:
    title: Thinking modes
    note: >-
      What each model does with each thinking type. "Rejected" is a 400, and so is an
      effort above the level after "up to". Where "disabled" is rejected and
      "between_tools" is accepted, that is how to turn thinking off.
  effort:
    title: Effort
    note: The levels of output_config.effort, and whether a system message can change it.
  display:
    title: Display defaults
    note: What comes back in thinking blocks, and when the model thinks.
  output:
    title: Output limits
    note: >-
      In tokens. The batch ceiling needs the Message Batches API and its beta. Where a model
      has no higher limit, the output limit holds.
  restrictions:
    title: Sampling and other restrictions
    note: >-
      The newest API version refuses temperature, top_p and top_k on every model.
  features:
    title: Request features
    note: A platform may lack a feature that the model has.
  tools:
    title: Built-in tools
    note: The versions of Anthropic's own tools that each model takes or refuses.
  binding:
    title: Preserved thinking
    note: >-
      A thinking block can be tied to all that came before it, and to the account that
      received it.
  lifecycle:
    title: Lifecycle
    note: Bedrock and Vertex keep their own dates.
  ids: {title: Ids by platform, note: The preferred id comes first.}

models:
  ids.platforms: {core: true, label: Ids, table: ids}
  ids.bedrock_profiles:
    name: bedrock_profiles
    type: set
    label: Bedrock profile prefixes
    help: The region prefixes of Bedrock's inference profiles.
    table: ids
  lifecycle.status:
    name: lifecycle
    type: choice
    values: [active, legacy, deprecated, retired]
    label: Status
    table: lifecycle
  lifecycle.released: {name: released_on, type: date, label: Released on, table: lifecycle}
  lifecycle.deprecated: {name: deprecated_on, type: date, label: Deprecated on, table: lifecycle}
  lifecycle.retires:
    {name: retires_on, type: date, label: Retires on, table: lifecycle, keywords: [retirement date]}
  lifecycle.not_before:
    {name: retires_not_before, type: date, label: Retires no sooner than, table: lifecycle,
     keywords: [retirement date]}
  lifecycle.replacement:
    name: replacement
    type: choice
    values: models
    label: Replacement
    help: The model that the vendor recommends in place of a retired one.
    table: lifecycle
  thinking.default:
    core: true
    name: default_thinking
    type: choice
    values: thinking_types
    label: No thinking field
    help: What a request without a thinking field gets.
    table: thinking
    silent_when: not present(thinking)
  thinking.types: {core: true, label: Thinking, table: thinking}
  thinking.effort_locked:
    label: Thinking types that forbid a change of effort
    help: With these thinking types, a system message cannot change the effort.
    table: effort
  thinking.default_display:
    core: true
    name: default_display
    type: choice
    values: displays
    label: Default display
    help: What a thinking block holds unless thinking.display says otherwise.
    table: display
    silent_when: thinking_on and not given(thinking.display)
  thinking.keeps_prior_turns:
    core: true
    name: keeps_prior_thinking
    type: boolean
    label: Keeps earlier turns' thinking
    help: Whether all earlier turns' thinking stays in context, rather than the last.
    table: binding
    silent_when: thinking_blocks > 0
  display.values: {name: displays, type: set, values: displays, label: Display values, table: display}
  display.progress_updates:
    name: progress_updates
    type: boolean
    label: Progress updates
    help: Whether notes between tool calls come as thinking blocks.
    table: display
    silent_when: given(tools)
  interleaving.adaptive:
    name: adaptive_interleaving
    type: boolean
    label: Interleaves adaptive thinking
    help: Whether adaptive thinking runs between tool calls.
    table: display
    silent_when: mode == "adaptive" and given(tools)
  interleaving.manual:
    name: manual_interleaving
    type: boolean
    label: Interleaves manual thinking (beta)
    help: Whether the interleaving beta has an effect on manual thinking.
    table: display
    silent_when: mode == "enabled" and given(tools)
  effort.levels:
    core: true
    label: Effort levels
    help: The values of output_config.effort; none for a model without effort.
    table: effort
  effort.disputed:
    internal: true
    name: disputed_efforts
    type: set
    values: efforts
    default: []
    label: Effort levels that the sources do not settle
  effort.default:
    core: true
    name: default_effort
    type: choice
    values: efforts
    label: Default effort
    help: What a request without output_config.effort gets.
    table: effort
    silent_when: not given(output_config.effort)
  output.max_tokens: {core: true, name: max_output_tokens, type: count, label: Output limit, table: output, keywords: [max_tokens, max output tokens]}
  output.approximate:
    internal: true
    name: output_limit_approximate
    type: boolean
    default: false
    label: Output limit is approximate
    help: Whether the source gives max_tokens only as a round figure.
  output.batch_max_tokens:
    label: Batch ceiling (beta)
    help: A higher output limit in batches. Without one, the usual limit holds.
    table: output
  output.long_max_tokens:
    name: long_output_tokens
    type: count
    default: none
    label: Long-output ceiling (beta)
    help: A higher output limit under the long-output beta. Without one, the usual limit holds.
    table: output
  context.window: {core: true, name: context_window, type: count, label: Context window, table: output, keywords: [1m, input tokens, length]}
  sampling.values:
    core: true
    name: sampling
    type: choice
    values: [fixed, free]
    cautious: fixed
    label: Temperature, top_p and top_k
    keywords: [sampling]
    help: Whether these can be set while thinking is off. With thinking on, no model takes other than the defaults.
    table: restrictions
  sampling.temperature_with_top_p:
    {name: temperature_with_top_p, type: boolean, label: temperature with top_p, table: restrictions}
  requests.prefill:
    core: true
    name: prefill
    type: boolean
    label: Prefill, thinking off
    help: Whether the conversation may end with an assistant message for the model to continue.
    table: restrictions
  requests.forced_tools:
    core: true
    name: forced_tools
    type: boolean
    label: Forced tool use
    keywords: [tool_choice]
    help: Whether tool_choice may be "any" or "tool".
    table: restrictions
  system_messages.supported:
    name: system_messages
    type: boolean
    label: System role inside messages
    help: Whether messages may hold the role "system". Every model takes the top-level system prompt.
    table: restrictions
  system_messages.tool_changes:
    name: tool_changes
    type: boolean
    label: Tool changes in a conversation (beta)
    help: Whether a system message may add or remove a tool.
    table: restrictions
  message_effort.supported:
    {name: message_effort, type: boolean, label: Effort can change between messages, table: effort}
  features.structured_outputs:
    name: structured_outputs
    type: boolean
    label: Structured outputs
    keywords: [json schema, strict tools]
    help: Whether the model takes output_config.format and strict tools.
    table: features
  features.schema_rules:
    internal: true
    name: schema_rules
    type: choice
    values: [earlier, later]
    label: Limits on JSON schemas
    help: The newest models take more in a strict schema, but their limits are only partly known.
    table: features
  features.max_strict_tools: {name: max_strict_tools, type: count, label: Most strict tools in a request, table: features}
  features.max_optional_parameters:
    type: count
    label: Most optional properties in strict schemas
    help: In all the strict schemas of a request together. Bedrock also has a lower limit for each one.
    table: features
  features.max_union_parameters:
    type: count
    label: Most union types in strict schemas
    help: In all the strict schemas of a request together.
    table: features
  features.input_types:
    type: set
    values: [text, image, pdf]
    label: Input types
    keywords: [vision, documents, pdf, images]
    table: features
  features.cache_lifetimes:
    type: set
    values: [5m, 1h]
    label: Cache lifetimes
    keywords: [prompt caching, ttl]
    help: The values of ttl in cache_control.
    table: features
  features.max_images: {name: max_images, type: count, label: Most images in a request, table: features}
  features.high_resolution:
    name: high_resolution_images
    type: boolean
    label: High-resolution images
    keywords: [vision]
    help: Whether images are scaled down only above 2,576 pixels or 4,784 visual tokens, not 1,568 of either.
    table: features
  features.inference_geo: {name: inference_geo, type: boolean, label: Choice of region (inference_geo), table: features}
  features.fast_mode:
    name: fast_mode
    type: choice
    values: [accepted, with_beta, ignored, rejected]
    refusing: [with_beta, rejected]
    label: Fast mode
    help: What speed "fast" does. Where it is ignored, the request runs at standard speed.
    table: features
  features.task_budgets: {name: task_budgets, type: boolean, label: Task budgets (beta), table: features}
  features.compaction: {name: compaction, type: boolean, label: Compaction (beta), table: features}
  features.fallbacks:
    name: fallbacks
    type: boolean
    label: Server-side fallbacks (beta)
    help: Whether the API can hand a request that this model declines to another model.
    table: features
  features.fallback_models:
    name: fallback_models
    type: set
    values: models
    label: Can fall back to
    help: The models that fallbacks may name for this one.
  features.min_cache_tokens:
    name: min_cache_tokens
    type: count
    label: Shortest cached prompt
    keywords: [prompt caching, cache_control]
    help: In tokens. A cache mark on a shorter prompt caches nothing, and gives no error.
    table: features
  tools.programmatic_calls:
    name: programmatic_calls
    type: boolean
    label: Programmatic tool calls
    help: Whether code that the model runs may call tools.
    table: tools
  tools.accepted: {name: tool_types, type: set, values: Tool, default: [], label: Accepted tools, table: tools}
  tools.refused:
    name: refused_tool_types
    type: set
    values: Tool
    default: []
    opposite: tool_types
    label: Refused tools
    help: A type that is in neither list is not documented.
    table: tools
  tools.disputed:
    internal: true
    name: disputed_tool_types
    type: set
    values: Tool
    default: []
    opposite: tool_types
    label: Tools on which sources disagree
  tools.advisors:
    name: advisors
    type: set
    values: models
    default: []
    label: Advisors that it takes
    help: The models that the advisor tool can name for this one.
  tools.refused_advisors:
    internal: true
    name: refused_advisors
    type: set
    values: models
    default: []
    opposite: advisors
    label: Advisors that it refuses
    help: The models that the advisor tool cannot name for this one.
  bedrock.older_stack:
    internal: true
    name: older_bedrock_stack
    type: boolean
    label: Bedrock serves it without the newest features
    help: Whether Bedrock serves the model without the newest API features.
  bedrock.needs_profile:
    name: needs_bedrock_profile
    type: boolean
    label: Needs a Bedrock region prefix
    help: Whether Bedrock serves the model only through an inference profile.
    table: ids
  binding.prefix_check:
    label: Refuses thinking after an edit
    help: Whether a request gets a 400 when something before one of its thinking blocks has changed.
    keywords: [prefix check, preserved thinking, signature]
    table: binding
  binding.account_bound:
    name: account_bound
    type: boolean
    label: Thinking works only in its own account
    help: Whether the model's thinking works only in the account that produced it.
    table: binding
    silent_when: thinking_blocks > 0
  reads.member_of: {label: In the group}
  reads.groups: {label: Reads the groups}
  reads.others: {core: true, label: Reads other models}

# A platform states these under `features`, and a rule reads them as platform.<name>. The two
# sets come from tools.yaml. `without` and `adds_to` say what follows for each model there.
platforms:
  refused_tool_types:
    {type: set, values: Tool, default: [], label: Refuses the tools, adds_to: tools.refused}
  doubtful_tool_types:
    {type: set, values: Tool, default: [], label: Reported to lack the tools, adds_to: tools.disputed}
  url_sources: {type: boolean, label: Images and documents by URL}
  file_sources: {type: boolean, label: Files API}
  max_image_length: {type: count, unit: bytes, label: "Largest image, as base64"}
  max_request_bytes: {type: count, unit: bytes, label: Largest request}
  documents_count_as_images: {type: boolean, default: false, label: Documents count as images}
  automatic_caching: {type: boolean, label: Automatic prompt caching}
  mcp: {type: boolean, label: MCP connector}
  skills: {type: boolean, label: Containers and skills}
  programmatic_calls:
    {type: boolean, label: Programmatic tool calls, without: {tools.programmatic_calls: false}}
  threads: {type: boolean, label: Message threads}
  task_budgets: {type: boolean, label: Task budgets, without: {features.task_budgets: false}}
  fallbacks: {type: boolean, label: Server-side fallbacks, without: {features.fallbacks: false}}
  diagnostics: {type: boolean, label: Cache diagnostics}
  fast_mode: {type: boolean, label: Fast mode, without: {features.fast_mode: rejected}}
  inference_geo: {type: boolean, label: Choice of region (inference_geo), without: {features.inference_geo: false}}
  batches: {type: boolean, label: Message Batches, without: {output.batch_max_tokens: none}}
  vendors_dates:
    type: boolean
    default: true
    label: Retires models on Anthropic's dates
    without:
      lifecycle.status: {deprecated: null, retired: null}
      lifecycle.deprecated: null
      lifecycle.retires: null
      lifecycle.not_before: null

# What `supports` answers, beside each built-in tool. The answer is yes where the attribute is
# true, or is or holds one of `any_of`. One with a `feature` is also in the site's "Which model can?".
needs:
  thinking_off:
    {label: Thinking off, attribute: thinking_types, any_of: [set.thinking_off], feature: way_off}
  adaptive_thinking:
    {label: Adaptive thinking, attribute: thinking_types, any_of: [adaptive], feature: thinking.types.adaptive}
  thinking_budget:
    {label: A thinking budget, attribute: thinking_types, any_of: [enabled], feature: thinking.types.enabled}
  effort_max: {label: Effort max, attribute: effort_levels, any_of: [max], feature: effort.levels.max}
  temperature: {label: Temperature, attribute: sampling, any_of: [free], feature: sampling.values}
  prefill: {label: Prefill, attribute: prefill, feature: requests.prefill}
  forced_tools: {label: Forced tool use, attribute: forced_tools, feature: requests.forced_tools}
  structured_outputs:
    {label: Structured outputs, attribute: structured_outputs, feature: features.structured_outputs}
  system_messages:
    {label: System role in messages, attribute: system_messages, feature: system_messages.supported}
  fast_mode:
    {label: Fast mode, attribute: fast_mode, any_of: [accepted, with_beta], feature: features.fast_mode}
  web_search: {label: Web search, feature: tool.web_search}
  code_execution: {label: Code execution, feature: tool.code_execution}
  batches: {label: Batches, attribute: platform.batches, feature: platform.batches}
  images: {label: Images, attribute: input_types, any_of: [image]}
  pdf: {label: PDF documents, attribute: input_types, any_of: [pdf]}
