# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Tools that a request declares, and the choice among them.

- id: tool-name-repeated
  severity: error
  summary: Each tool has a name of its own.
  at: Tool
  condition: item.name in tool_names and not within(message)
  path: name
  message: An earlier tool is named {item.name} too.
  fix: Rename or remove one of them.
  source: probes@2026-10
  evidence: seen

- id: input-schema-not-an-object
  severity: error
  summary: A tool's input schema has the type "object".
  at: Tool.custom
  condition: item.input_schema.type != "object" and is_object(item.input_schema)
  path: input_schema.type
  message: A tool's input_schema must have the type "object", and has {item.input_schema.type}.
  fix: Set type to "object", and put the value under properties.
  covers: [input-schema-combined, strict-schema-untyped]
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true

- id: input-schema-combined
  severity: error
  summary: A tool's input schema has no anyOf, oneOf or allOf at its top.
  at: Schema
  condition: >-
    (present(item.anyOf) or present(item.oneOf) or present(item.allOf)) and held_in == "input_schema"
    and (given(item.anyOf) or given(item.oneOf) or given(item.allOf))
  message: A tool's input_schema cannot have anyOf, oneOf or allOf at its top level.
  fix: Move the alternatives under one property, or merge their properties.
  covers: [strict-schema-any-of-beside-type, strict-schema-keyword]
  source: reports@2026-12
  evidence: seen

- id: input-schema-key-invalid
  severity: error
  summary: The top-level properties of a tool have plain names.
  at: Tool.custom
  condition: documented(unfit_key(item.input_schema.properties, "[a-zA-Z0-9_.-]{1,64}"))
  path: input_schema.properties
  message: >-
    {unfit_key(item.input_schema.properties, "[a-zA-Z0-9_.-]{1,64}")} cannot name a property; a name has
    1 to 64 letters, digits, underscores, dots or hyphens.
  fix: Rename the property.
  source: reports@2026-12
  evidence: seen

- id: schema-required-repeated
  severity: error
  summary: JSON Schema lists each required property once.
  at: Schema
  condition: has_duplicates(item.required)
  refused_when: within(tool)
  path: required
  message: A name stands twice in required, so this is not a valid JSON Schema.
  fix: List each name once.
  source: reports@2026-12
  evidence: inferred

- id: schema-ref-missing
  severity: error
  summary: A $ref points at something in its schema.
  at: Schema
  condition: ref_fault(item.$ref, tool.input_schema, json_format.schema) == "missing"
  refused_when: strict_schema and earlier_schema_rules
  path: $ref
  message: "The schema has nothing at {item.$ref}."
  fix: Put the definition under "$defs" at the top of the schema, or write it in place.
  source: reports@2026-12
  evidence: seen

- id: input-example-misfit
  severity: warning
  warns_of: refusal
  summary: An input example fits its tool's schema, though the API does not always check.
  at: Tool.custom
  condition: lacks_required(item.input_examples, item.input_schema.required)
  path: input_examples
  message: An example lacks a property that input_schema requires, which the API may refuse.
  fix: Complete the example.
  source: define-tools@2026-08-21

- id: tool-choice-without-tools
  severity: warning
  warns_of: refusal
  summary: A forced tool call needs tools.
  condition: forces_tool and (not given(tools) or is_empty(tools)) and whole_history
  path: tool_choice
  message: tool_choice forces a tool, but the request has none, which the API may refuse.
  fix: Send tools, or leave tool_choice out.
  source: reports@2026-12

- id: tool-choice-unknown-tool
  severity: error
  summary: tool_choice names a tool of the request.
  condition: tool_choice.type == "tool" and length(tools) > 0 and tool_choice.name not in tool_names
  refused_when: not mcp_toolsets
  path: tool_choice.name
  message: No tool in tools is named {tool_choice.name}.
  fix: Name one of the tools, or send "auto".
  source: probes@2026-10
  evidence: seen

- id: tool-choice-not-direct
  severity: error
  summary: A forced tool can be called directly.
  condition: tool_choice.name in indirect_tools
  path: tool_choice.name
  message: Only code may call {tool_choice.name}, so it cannot be forced.
  fix: Add "direct" to its allowed_callers, or send "auto".
  source: programmatic-tool-calling@2026-08-21
  evidence: documented

- id: tools-all-deferred
  severity: error
  summary: At least one tool is not deferred.
  at: Tool
  last: true
  condition: item.defer_loading and position == 0 and deferred_tools == length(tools)
  path: defer_loading
  message: Every tool is deferred.
  fix: Load one tool from the start, usually a tool search tool.
  source: tool-search-tool@2026-08-22
  evidence: seen

- id: tools-too-many-deferred
  severity: error
  summary: A request defers a limited number of tools.
  condition: given(tools) and deferred_tools > limit.max_deferred_tools
  path: tools
  message: The request defers {deferred_tools} tools; the most is {limit.max_deferred_tools}.
  fix: Send fewer tools.
  source: tool-search-tool@2026-08-22
  evidence: inferred

- id: tool-search-result-unknown
  severity: error
  summary: A tool reference names a tool of the request.
  at: Block.tool_reference
  last: true
  condition: item.tool_name not in tool_names and whole_history
  # A toolset does not name its members.
  refused_when: nameless_tools == 0
  path: tool_name
  message: No tool in tools is named {item.tool_name}.
  fix: Keep the tool in tools, with defer_loading, for as long as the history refers to it.
  source: tool-search-tool@2026-08-22
  evidence: seen

- id: programmatic-calls-unsupported
  severity: error
  summary: The model cannot call tools from code.
  at: Tool.custom
  condition: callable_from_code and model_lacks_calls_from_code
  path: allowed_callers
  message: "{model.name} cannot call tools from code."
  fix: Set allowed_callers to ["direct"].
  source: reports@2026-12
  evidence: seen

- id: programmatic-tool-strict
  severity: error
  summary: A tool that code may call is not strict.
  at: Tool.custom
  condition: callable_from_code and item.strict
  path: strict
  message: A tool that code may call cannot be strict.
  fix: Remove strict, or set allowed_callers to ["direct"].
  source: programmatic-tool-calling@2026-08-21
  evidence: inferred

- id: programmatic-schema-recursive
  severity: error
  summary: A tool that code may call has no recursive schema.
  at: Schema
  condition: >-
    given(item.$ref) and any_matches(tool.allowed_callers, "code_execution.*")
    and ref_fault(item.$ref, tool.input_schema, json_format.schema) == "circular"
  path: $ref
  message: "{item.$ref} refers back to itself, so code cannot call this tool."
  fix: Unroll the schema to a fixed depth, or set allowed_callers to ["direct"].
  source: programmatic-tool-calling@2026-08-21
  evidence: documented

- id: programmatic-calls-not-parallel
  severity: warning
  warns_of: refusal
  summary: disable_parallel_tool_use is not supported with calls from code.
  condition: tool_choice.disable_parallel_tool_use and programmatic_tools > 0
  path: tool_choice.disable_parallel_tool_use
  message: disable_parallel_tool_use is not supported beside a tool that code may call.
  fix: Remove it.
  source: programmatic-tool-calling@2026-08-21

- id: allowed-caller-invalid
  severity: error
  summary: A caller is "direct" or a version of code execution.
  at: Tool.custom
  condition: any_matches(item.allowed_callers, "(?!direct$|.*_[0-9]{8}$).*")
  path: allowed_callers
  message: A caller is "direct", or the type of a code execution tool with its date.
  fix: Send "direct" or "code_execution_20260120".
  source: tool-reference@2026-08-22
  evidence: inferred

- id: programmatic-calls-not-on-platform
  severity: error
  summary: The platform runs no code that could call a tool.
  at: Tool.custom
  last: true
  condition: callable_from_code and not platform.programmatic_calls and sandbox_tools == 0
  refused_when: not any_matches(item.allowed_callers, "direct")
  path: allowed_callers
  message: "{platform.name} cannot call tools from code."
  fix: Remove allowed_callers.
  source: programmatic-tool-calling@2026-08-21
  evidence: inferred

- id: schema-type-repeated
  severity: error
  summary: JSON Schema lists each type once.
  at: Schema
  condition: is_array(item.type) and has_duplicates(item.type)
  refused_when: within(tool)
  path: type
  message: A type stands twice in this list, so this is not a valid JSON Schema.
  fix: List each type once.
  source: reports@2026-12
  evidence: inferred

- id: schema-bound-is-boolean
  severity: error
  summary: An exclusive bound is a number, unless the schema says that it is of draft 4.
  at: Schema
  each: [exclusiveMinimum, exclusiveMaximum]
  condition: field == true or field == false
  refused_when: >-
    within(tool) and (not given(tool.input_schema.$schema)
    or not matches(tool.input_schema.$schema, ".*draft-0[34].*"))
  message: In JSON Schema 2020-12, which the API reads, {path} is a number and not true or false.
  fix: Put the bound itself into {path}.
  source: reports@2026-12
  evidence: seen
  also_count_tokens: true
