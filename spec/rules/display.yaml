# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: display-invalid
  severity: error
  summary: thinking.display takes a closed set of values.
  condition: >-
    given(thinking.display) and not known(thinking.display)
    and (documented(model.displays) or not is_string(thinking.display))
  path: thinking.display
  message: "{model.name} does not accept {thinking.display}. The values are {api.displays}."
  fix: Send one of those values, or leave display out.
  source: thinking@2026-11-21
  repairs:
    - remove: [thinking.display]

- id: display-updates-needs-beta
  severity: error
  summary: The display value "updates" needs its beta.
  condition: >-
    thinking.display == "updates" and not beta("thinking-display-updates-2026-08-18")
  path: thinking.display
  message: >-
    {model.name} accepts "updates" only with the beta thinking-display-updates-2026-08-18.
  fix: Add that beta to the anthropic-beta header, or send "summarized" or "omitted".
  source: thinking@2026-11-21
  repairs:
    - remove: [thinking.display]

- id: display-not-listed
  severity: warning
  summary: What a model does with a display value that is not listed for it is not documented.
  condition: known(thinking.display) and thinking.display not in model.displays
  path: thinking.display
  message: >-
    {thinking.display} is not listed for {model.name}, which may refuse or ignore it. It
    takes {model.displays}.
  fix: Send one of those values.
  source: thinking@2026-11-21
