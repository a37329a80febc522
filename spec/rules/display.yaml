# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: display-invalid
  severity: error
  summary: thinking.display takes a closed set of values.
  condition: >-
    given(thinking.display) and not known(thinking.display)
    and (documented(model.displays) or not is_string(thinking.display))
  path: thinking.display
  message: "{model.name} does not accept {thinking.display}. The values are {api.displays}."
  fix: Send "summarized" or "omitted", or leave display out.
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    - when: matches(thinking.display, set.words_for_summarized)
      set: {thinking.display: summarized}
    - when: matches(thinking.display, set.words_for_omitted)
      set: {thinking.display: omitted}
    - remove: [thinking.display]

- id: display-updates-needs-beta
  severity: error
  summary: The display value "updates" needs its beta.
  condition: >-
    thinking.display == "updates" and not beta("thinking-display-updates-2026-08-18")
  path: thinking.display
  message: >-
    {model.name} accepts "updates" only with the beta thinking-display-updates-2026-08-18.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta, or send "summarized" or "omitted".
  source: thinking@2026-11-21
  evidence: documented
  repairs:
    - remove: [thinking.display]

- id: display-titles-needs-beta
  severity: error
  summary: The display value "titles" needs its beta.
  condition: thinking.display == "titles" and not beta("thinking-display-titles-2026-12-01")
  path: thinking.display
  message: >-
    {model.name} accepts "titles" only with the beta thinking-display-titles-2026-12-01.
  fix: Add that beta to the anthropic-beta header or Bedrock's anthropic_beta, or send "summarized" or "omitted".
  source: titles@2026-12
  evidence: inferred
  repairs:
    - remove: [thinking.display]

- id: display-titles-on-older-bedrock
  severity: warning
  warns_of: refusal
  summary: Bedrock may refuse the titles beta on its older models.
  condition: thinking.display == "titles" and platform == "bedrock" and model.older_bedrock_stack
  path: thinking.display
  message: Bedrock may refuse the beta for "titles" on {model.name}.
  fix: Send "summarized" or "omitted".
  source: titles@2026-12

- id: display-not-listed
  severity: warning
  summary: What a model does with a display value that is not listed for it is not documented.
  condition: known(thinking.display) and thinking.display not in model.displays
  path: thinking.display
  message: >-
    {thinking.display} is not listed for {model.name}, which may refuse or ignore it. It
    takes {model.displays}.
  fix: Send {model.displays}, or leave display out.
  source: thinking@2026-11-21

- id: display-unknown
  severity: warning
  warns_of: refusal
  summary: The spec lacks this display value, and does not know all that the model takes.
  condition: >-
    is_string(thinking.display) and not known(thinking.display)
    and not documented(model.displays)
  path: thinking.display
  message: No model in the spec accepts {thinking.display}, though this one might.
  fix: Check the spelling against the model's documentation.
  source: thinking@2026-11-21
