# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Strict tools and JSON output. The limits of the later set of schema rules are mostly
# unknown, so there these only warn.

- id: structured-output-unsupported
  severity: error
  summary: The model has no structured outputs.
  each: [output_config.format, output_format]
  condition: is_object(field) and not model.structured_outputs
  message: "{model.name} has no structured outputs."
  fix: Remove {path}, and ask for JSON through a forced tool or in the prompt.
  covers: [output-format-needs-beta]
  source: structured-outputs@2026-11-21
  evidence: inferred

- id: strict-tool-unsupported
  severity: error
  summary: The model has no strict tools.
  at: Tool.custom
  condition: item.strict and not model.structured_outputs
  path: strict
  message: "{model.name} has no strict tools."
  fix: Remove strict.
  source: structured-outputs@2026-11-21
  evidence: inferred

- id: structured-output-doubtful
  severity: warning
  warns_of: refusal
  summary: This platform has been reported to lack structured outputs for the model.
  condition: given(output_config.format) and disputed(model.structured_outputs)
  path: output_config.format
  message: "{platform.name} has been reported to refuse structured outputs on {model.name}."
  fix: Try it there before you rely on it.
  source: aws-guide@2026-10

- id: strict-tool-doubtful
  severity: warning
  warns_of: refusal
  summary: This platform has been reported to lack strict tools for the model.
  at: Tool.custom
  condition: item.strict and disputed(model.structured_outputs)
  path: strict
  message: "{platform.name} has been reported to refuse strict tools on {model.name}."
  fix: Try it there before you rely on it, or remove strict.
  source: reports@2026-12

- id: output-format-needs-beta
  severity: error
  summary: The older output_format field needs its beta.
  condition: is_object(output_format) and not beta("structured-outputs-*")
  path: output_format
  message: output_format is accepted only with the beta structured-outputs-2025-11-13.
  fix: Move it to output_config.format, which needs no beta.
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-open-object
  severity: error
  summary: Each object of a strict schema forbids other properties.
  at: Schema
  condition: >-
    (item.type == "object" or (is_array(item.type) and any_matches(item.type, "object")))
    and strict_schema and item.additionalProperties != false
  refused_when: earlier_schema_rules
  path: additionalProperties
  message: An object in a strict schema must set additionalProperties to false.
  fix: Set it to false. For a map, use an array of key and value objects.
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-keyword
  severity: error
  summary: A strict schema has no bounds on numbers, arrays or keys, and no oneOf or not.
  at: Schema
  each:
    [minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, maxItems, uniqueItems,
     contains, prefixItems, oneOf, not, propertyNames, minProperties, maxProperties, patternProperties]
  condition: given(field) and strict_schema
  # No source names the others.
  refused_when: >-
    earlier_schema_rules and path != "prefixItems" and path != "minProperties"
    and path != "maxProperties" and path != "patternProperties"
  message: A strict schema does not take {path}.
  fix: Remove it, state the limit in the description, and check it in your own code.
  wordings:
    - when: path == "oneOf"
      fix: Send anyOf in its place.
    - when: path == "propertyNames" or path == "patternProperties"
      fix: 'List each key under properties, or send the map as an array of {"key": ..., "value": ...}.'
  covers: [strict-schema-untyped, schema-bound-is-boolean]
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-min-items
  severity: error
  summary: In a strict schema, minItems is 0 or 1.
  at: Schema
  condition: item.minItems > 1 and strict_schema
  refused_when: earlier_schema_rules
  path: minItems
  message: A strict schema takes a minItems of only 0 or 1, and this is {item.minItems}.
  fix: Lower it to 1, and state the real count in the description.
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-string-length
  severity: warning
  warns_of: refusal
  summary: The pages list minLength and maxLength as refused in a strict schema, but a probe got past.
  at: Schema
  each: [minLength, maxLength]
  condition: given(field) and strict_schema
  message: "{path} is documented as refused in a strict schema, though it has been seen to pass."
  fix: Remove it, and state the length in the description.
  source: probes@2026-10

- id: strict-schema-format
  severity: error
  summary: A strict schema takes ten string formats.
  at: Schema
  condition: is_string(item.format) and strict_schema and item.format not in set.strict_formats
  refused_when: earlier_schema_rules and item.type == "string"
  path: format
  message: A strict schema does not take the format {item.format}. It takes {set.strict_formats}.
  fix: Remove format, and describe the value in the description.
  source: structured-outputs@2026-11-21
  evidence: inferred

- id: strict-schema-pattern
  severity: error
  summary: A pattern in a strict schema has no lookaround, backreference or word boundary.
  at: Schema
  condition: given(item.pattern) and strict_schema and documented(regex_fault(item.pattern))
  refused_when: earlier_schema_rules
  path: pattern
  message: "A strict schema does not take this pattern, which has: {regex_fault(item.pattern)}."
  fix: Simplify the pattern, and check the rest in your own code.
  source: troubleshooting-tool-use@2026-11-21
  evidence: seen

- id: strict-schema-enum
  severity: error
  summary: An enum or a const in a strict schema holds no object or array.
  at: Schema
  each: [enum, const]
  condition: >-
    given(field) and strict_schema and ((path == "enum" and has_containers(item.enum))
    or (path == "const" and (is_object(item.const) or is_array(item.const))))
  refused_when: earlier_schema_rules and path == "enum"
  message: In a strict schema, {path} holds only strings, numbers, booleans and null.
  fix: Describe the objects with anyOf instead.
  source: structured-outputs@2026-11-21
  evidence: documented

- id: strict-schema-any-of-beside-type
  severity: error
  summary: In a strict schema, anyOf stands alone, apart from annotations.
  at: Schema
  condition: >-
    given(item.anyOf) and strict_schema and (given(item.type) or given(item.properties)
    or given(item.items) or given(item.required) or given(item.enum))
  refused_when: earlier_schema_rules and (given(item.type) or not given(item.enum))
  path: anyOf
  message: In a strict schema, anyOf cannot stand beside type, properties, items, required or enum.
  fix: Move those keywords into each alternative.
  source: structured-outputs@2026-11-21
  evidence: documented

- id: strict-schema-all-of
  severity: error
  summary: In a strict schema, the members of a longer allOf agree in type, and hold no $ref, anyOf or allOf.
  at: Schema
  condition: >-
    length(item.allOf) > 1 and strict_schema and (count_of(item.allOf, "$ref") > 0
    or count_of(item.allOf, "anyOf") > 0 or count_of(item.allOf, "allOf") > 0
    or types_conflict(item.allOf))
  refused_when: earlier_schema_rules
  path: allOf
  message: In a strict schema, an allOf of several members cannot hold $ref, anyOf or allOf.
  fix: Merge the members into one schema.
  wordings:
    - when: types_conflict(item.allOf)
      message: The members of this allOf have types that no value has at once.
  source: structured-outputs@2026-11-21
  evidence: documented

- id: strict-schema-recursive
  severity: error
  summary: A strict schema does not refer to itself.
  at: Schema
  condition: >-
    given(item.$ref) and strict_schema
    and ref_fault(item.$ref, tool.input_schema, json_format.schema) == "circular"
  refused_when: earlier_schema_rules
  path: $ref
  message: "{item.$ref} leads back to itself, which a strict schema cannot do."
  fix: Unroll the schema to a fixed depth.
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-external-ref
  severity: error
  summary: A strict schema refers only to its own parts.
  at: Schema
  condition: not matches(item.$ref, "#.*") and strict_schema
  refused_when: earlier_schema_rules
  path: $ref
  message: "{item.$ref} lies outside the schema, which a strict schema cannot use."
  fix: Copy the target into $defs.
  source: structured-outputs@2026-11-21
  evidence: documented

- id: strict-schema-boolean
  severity: error
  summary: Each property of a strict schema has a real schema, not true or false.
  at: Schema
  condition: given(item.properties) and strict_schema and has_boolean(item.properties)
  refused_when: earlier_schema_rules
  path: properties
  message: A property of a strict schema cannot be just true or false.
  fix: Give the property a type.
  source: recorded-traffic@2026-12
  evidence: seen

- id: strict-schema-unknown-keyword
  severity: error
  summary: Under the later schema rules, a strict schema has only the keywords of JSON Schema.
  at: Schema
  condition: >-
    model.schema_rules == "later" and strict_schema
    and documented(unfit_key(item, set.schema_keywords))
  message: "{model.name} refuses keywords that JSON Schema lacks, such as nullable and those that start with x-."
  fix: Remove the keyword. In place of nullable, add "null" to type.
  source: api-guide@2026-12
  evidence: documented

- id: strict-tools-too-many
  severity: error
  summary: A request has a limited number of strict tools.
  condition: given(tools) and strict_tools > 0 and strict_tools > model.max_strict_tools
  path: tools
  message: The request has {strict_tools} strict tools; {model.name} takes {model.max_strict_tools}.
  fix: Keep strict only on the tools that need it most.
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-too-many-optional
  severity: error
  summary: The strict schemas of a request have a limited number of optional properties in all.
  each: [output_config.format.schema, output_format.schema, tools]
  condition: given(field) and optional_parameters > limit.max_optional_parameters
  refused_when: earlier_schema_rules
  message: >-
    The strict schemas have {optional_parameters} optional properties in all; the most is
    {limit.max_optional_parameters}.
  fix: List more of them in required, or make fewer tools strict.
  covers: [strict-schema-too-many-optional, strict-schema-many-optional-on-bedrock]
  source: structured-outputs@2026-11-21
  evidence: seen

- id: strict-schema-many-optional-on-bedrock
  severity: warning
  warns_of: refusal
  summary: AWS documents a lower limit on optional properties than Anthropic does.
  at: Schema
  condition: >-
    given(item.properties) and platform == "bedrock" and strict_schema
    and optional_count(item.properties, item.required) > limit.max_optional_parameters_on_bedrock
  path: properties
  message: AWS allows a strict schema {limit.max_optional_parameters_on_bedrock} optional properties, and this has more.
  fix: List more of them in required.
  source: aws-guide@2026-10

- id: strict-schema-too-many-unions
  severity: error
  summary: The strict schemas of a request have a limited number of union types in all.
  each: [output_config.format.schema, output_format.schema, tools]
  condition: given(field) and union_parameters > limit.max_union_parameters
  refused_when: earlier_schema_rules
  message: >-
    The strict schemas have {union_parameters} properties with anyOf or a list of types; the
    most is {limit.max_union_parameters}.
  fix: Give more of them a single type.
  covers: [strict-schema-too-many-unions]
  source: structured-outputs@2026-11-21
  evidence: seen

- id: json-output-with-citations
  severity: error
  summary: JSON output does not go with citations.
  at: [Block.document, Block.search_result]
  condition: item.citations.enabled and json_output
  path: citations
  message: Citations cannot be on in a request for JSON output.
  fix: Turn citations off, or remove output_config.format.
  source: citations@2026-08-22
  evidence: documented

- id: prefill-with-json-output
  severity: error
  summary: JSON output does not go with a prefill.
  at: prefill
  condition: json_output and item.type != "compaction" and not continues_turn and not given(compaction)
  message: A request for JSON output cannot end with an assistant message.
  fix: Remove the last assistant message; the format does its work.
  source: structured-outputs@2026-08-22
  evidence: inferred

- id: strict-schema-other-properties
  severity: error
  summary: In a strict schema, additionalProperties is false even where no type is given.
  at: Schema
  condition: >-
    given(item.additionalProperties) and item.additionalProperties != false
    and not given(item.type) and strict_schema
  refused_when: earlier_schema_rules
  path: additionalProperties
  message: A strict schema takes additionalProperties only as false.
  fix: Set it to false, and type to "object".
  covers: [strict-schema-untyped]
  source: structured-outputs@2026-11-21
  evidence: documented

- id: strict-schema-pattern-doubtful
  severity: warning
  warns_of: refusal
  summary: A strict schema refuses bad syntax and large counts in a pattern, and no figure is published.
  at: Schema
  condition: >-
    given(item.pattern) and strict_schema
    and matches(item.pattern, "([*]|[+]|[?]).*|.*[a-z0-9)][*][*].*|.*[(][?]P=.*|.*[,{][0-9]{4,}[},].*")
  path: pattern
  message: This pattern repeats nothing, refers back, or has a large count, which a strict schema may refuse.
  fix: Simplify the pattern, and check the rest in your own code.
  source: troubleshooting-tool-use@2026-11-21

- id: strict-schema-enum-with-type-list
  severity: error
  summary: In a strict schema, an enum does not stand beside a list of types.
  at: Schema
  condition: given(item.enum) and is_array(item.type) and strict_schema
  refused_when: earlier_schema_rules and length(item.type) > 1
  path: enum
  message: A strict schema does not take an enum beside a list of types, as in a nullable enum.
  fix: >-
    Remove type and keep null in enum, or send
    {"anyOf": [{"type": "string", "enum": [...]}, {"type": "null"}]}.
  source: probes@2026-10
  evidence: seen

- id: strict-schema-untyped
  severity: error
  summary: Each part of a strict schema says what type its value has.
  at: Schema
  condition: >-
    not present(item.type) and strict_schema and not given(item.$ref) and not given(item.anyOf)
    and not given(item.enum) and not present(item.const) and not given(item.allOf)
    and held_in != "additionalProperties"
  refused_when: earlier_schema_rules and held_in in set.holders_of_strict_values
  message: A strict schema needs a type here; it cannot accept any value.
  fix: >-
    Send a type, such as {"type": "string"}, or an anyOf of types. In place of Any or
    z.any(), ask for JSON inside a string.
  source: reports@2026-12
  evidence: seen
