# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# The rules that hold every shape to its declaration. Each is silent where another rule
# reports the same place.

- id: field-missing
  severity: error
  summary: A required field is there.
  at: missing_field
  message: "{item.name} is required here, as {item.expected}."
  fix: Add {item.name}.
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  general: true

- id: field-type-invalid
  severity: error
  summary: A field has the type that the API declares for it.
  at: mistyped_field
  message: This must be {item.expected}, and is {item.found}.
  fix: Send {item.expected}.
  wordings:
    - when: item.name == "system" or item.name == "tools"
      fix: Send {item.expected}, or leave the field out.
    - when: endpoint == "converse" and item.name == "schema" and is_string(item.value)
      message: This string must hold a JSON object.
      fix: Write the schema as JSON, with double quotes.
    - when: item.expected == "a whole number" and is_number(item.value)
      message: This must be a whole number, written with no decimal point.
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  general: true

- id: field-value-invalid
  severity: error
  summary: A field with a closed list of values has one of them.
  at: unlisted_field
  message: "{item.value} is not accepted here; the field takes {item.expected}."
  fix: Send {item.expected}.
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  general: true

- id: field-out-of-range
  severity: error
  summary: A number or a length lies within its bounds.
  at: out_of_range_field
  message: This must have {item.expected}, and has {length(item.value)}.
  fix: Bring it to {item.expected}, or leave it out if it is optional.
  wordings:
    - when: is_number(item.value)
      message: This must be {item.expected}, and is {item.value}.
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  general: true

- id: field-foreign
  severity: error
  summary: A field of another API, of a response or of another level is refused.
  at: foreign_field
  message: The API does not take {item.name} here.
  wordings:
    - when: item.ignored
      message: Converse has no {item.name} here; boto3 refuses it, and Bedrock may ignore it.
  fix: "{item.hint}"
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  general: true
  refused_when: not item.ignored
  repairs:
    - when: path == "effort" and not given(output_config.effort)
      set: {output_config.effort: "{text_at(effort)}"}
      remove: [here]
    - when: path == "reasoning_effort" and not given(output_config.effort)
      set: {output_config.effort: "{text_at(reasoning_effort)}"}
      remove: [here]
    - when: (path == "effort" or path == "reasoning_effort") and given(output_config.effort)
      remove: [here]

- id: field-not-allowed
  severity: error
  summary: Some objects take a closed set of fields.
  at: unknown_field
  condition: item.closed and given(item.value)
  message: This object does not take {item.name}.
  fix: Remove {item.name}.
  repairs:
    - remove: [here]
      changes_meaning: false
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  general: true

- id: field-unknown
  severity: warning
  warns_of: refusal
  summary: The API refuses a field that it does not know, but this one may be newer than the spec.
  at: unknown_field
  condition: not item.closed
  message: The spec does not know {item.name} here. Unless it is new, the API refuses it.
  fix: Check it against the API reference, or remove it.
  wordings:
    - when: given(item.near)
      fix: Did you mean {item.near}?
  source: probes@2026-10
  general: true

- id: variant-foreign
  severity: error
  summary: A type of block or tool from another API is refused.
  at: foreign_variant
  message: The type {item.value} belongs to another API.
  fix: "{item.hint}"
  covers_anywhere: [tool-choice-unknown-tool]
  source: openapi@2026-07-28
  evidence: inferred
  also_count_tokens: true
  general: true

- id: variant-unknown
  severity: warning
  warns_of: refusal
  summary: The API refuses a type that it does not know, but this one may be newer than the spec.
  at: unknown_variant
  message: The spec does not know the type {item.value}. Unless it is new, the API refuses it.
  fix: Check it against the API reference.
  wordings:
    - when: given(item.near)
      fix: Did you mean {item.near}?
  source: probes@2026-10
  general: true

- id: beta-unknown
  severity: warning
  warns_of: refusal
  summary: The API refuses a beta that it does not know, but this one may be newer than the spec.
  at: unknown_beta
  message: The spec does not know the beta {item.name}. Unless it is new, the API refuses it.
  fix: Check its spelling, or remove it.
  wordings:
    - when: given(item.near)
      fix: Did you mean {item.near}?
  source: beta-headers@2026-08-22

- id: beta-not-on-platform
  severity: error
  summary: A platform has been reported to refuse this beta.
  at: refused_beta
  # Bedrock reads betas only from the body.
  refused_when: >-
    (platform == "vertex" and item.name in set.betas_that_vertex_refuses)
    or platform == "bedrock" and item.name in set.betas_that_bedrock_refuses
    and (any_matches(anthropic_beta, set.betas_that_bedrock_refuses)
    or any_matches(betas, set.betas_that_bedrock_refuses))
  message: "{platform.name} has been reported to refuse the beta {item.name}."
  fix: Leave it out there.
  source: reports@2026-12
  evidence: seen

- id: request-partly-checked
  severity: warning
  summary: A part of the request is too deep or too wide to be checked.
  at: unchecked_part
  message: What is nested here is too deep or too large, so it was not checked.
  fix: Flatten or shorten it to have it checked.
  source: sdk@2026-12

- id: fact-not-documented
  severity: warning
  warns_of: refusal
  summary: The request uses something whose rule needs a fact that is not documented for the model.
  raised_by: compiler
  message: "Whether {model} accepts {where} is not documented; the spec lacks the fact \"{value}\"."
  fix: Try it before you rely on it, and then state the fact in an overlay.
  source: models-overview@2026-11-21
  general: true

- id: fact-disputed
  severity: warning
  warns_of: refusal
  summary: The request uses something on which the sources disagree, for this model on this platform.
  raised_by: compiler
  message: "Sources disagree on whether {model} accepts {where} here; the fact is \"{value}\"."
  fix: Try it there before you rely on it.
  source: models-overview@2026-11-21
  general: true
