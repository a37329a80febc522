# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: sampling-removed
  severity: error
  summary: API version 2026-10-21 refuses every sampling field on every model.
  each: [temperature, top_p, top_k]
  condition: present(field) and may_be_strict_version
  refused_when: strict_version
  message: >-
    API version 2026-10-21, which the current SDK sends, does not accept {path} at any value,
    and it is {field}.
  fix: Remove {path}.
  source: thinking@2026-11-21
  evidence: documented
  also_count_tokens: true
  repairs:
    - when: path == "temperature" and temperature == limit.default_temperature
      remove: [here]
      changes_meaning: false
    - remove: [here]

- id: sampling-not-a-number
  severity: error
  summary: A sampling field is a number; null does not count as absent.
  each: [temperature, top_p, top_k]
  condition: present(field) and not is_number(field)
  message: "{path} must be a number or be left out; null and other values are refused."
  fix: Remove {path}, or send a number.
  source: report-null-temperature@2026-12
  evidence: seen
  repairs:
    - when: path == "temperature"
      set: {temperature: "{number_in(text_at(temperature))}"}
      changes_meaning: false
    - when: path == "top_p"
      set: {top_p: "{number_in(text_at(top_p))}"}
      changes_meaning: false
    - when: path == "top_k"
      set: {top_k: "{number_in(text_at(top_k))}"}
      changes_meaning: false
    - when: >-
        (path == "temperature" and given(temperature)) or (path == "top_p" and given(top_p))
        or (path == "top_k" and given(top_k))
      remove: [here]
    - remove: [here]
      changes_meaning: false

- id: temperature-out-of-range
  severity: error
  summary: temperature lies between 0 and 1.
  condition: temperature < 0 or temperature > 1
  path: temperature
  message: "{model.name} does not accept {temperature}; temperature lies between 0 and 1."
  fix: Remove temperature, or bring it into that range.
  wordings:
    - when: model.sampling == "fixed" or thinking_on
      fix: Remove temperature.
  source: probes@2026-10
  evidence: seen
  repairs:
    # Other APIs' scale ends at 2.
    - when: temperature > 1 and model.sampling == "free" and not thinking_on
      set: {temperature: 1}
    - remove: [temperature]

- id: top-p-out-of-range
  severity: error
  summary: top_p lies between 0 and 1.
  condition: top_p < 0 or top_p > 1
  # Some models read -1 as unset.
  refused_when: top_p != -1
  path: top_p
  message: "{model.name} does not accept {top_p}; top_p lies between 0 and 1."
  fix: Remove top_p.
  source: probes@2026-10
  evidence: seen
  repairs:
    - remove: [top_p]

- id: temperature-fixed
  severity: error
  summary: A model with fixed sampling takes only the default temperature.
  condition: >-
    model.sampling == "fixed" and is_number(temperature)
    and temperature != limit.default_temperature
  path: temperature
  message: >-
    {model.name} does not accept {temperature}; its temperature is fixed at
    {limit.default_temperature}.
  fix: Remove temperature.
  covers: [temperature-with-top-p]
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    - remove: [temperature]

- id: top-p-fixed
  severity: error
  summary: A model with fixed sampling takes only the default top_p.
  condition: model.sampling == "fixed" and is_number(top_p) and top_p != limit.default_top_p
  path: top_p
  message: "{model.name} does not accept {top_p}; its top_p is fixed at {limit.default_top_p}."
  fix: Remove top_p.
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    - remove: [top_p]

- id: top-k-unsupported
  severity: error
  summary: A model with fixed sampling takes no top_k.
  condition: model.sampling == "fixed" and is_number(top_k)
  path: top_k
  message: "{model.name} does not accept {top_k} or any other top_k."
  # The API reads -1 as unset.
  refused_when: top_k != -1
  wordings:
    - when: top_k == -1
      message: "{model.name} takes no top_k. It has been seen to read -1 as unset, which is not documented."
  fix: Remove top_k.
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    - remove: [top_k]

- id: temperature-with-thinking
  severity: error
  summary: With thinking on, a model with free sampling takes only the default temperature.
  condition: >-
    model.sampling == "free" and thinking_on and is_number(temperature)
    and temperature != limit.default_temperature
  path: temperature
  message: >-
    {model.name} does not accept {temperature} with thinking on; it takes only
    {limit.default_temperature}.
  fix: Remove temperature, or turn thinking off.
  source: probes@2026-10
  evidence: seen
  repairs:
    - remove: [temperature]

- id: top-p-with-thinking
  severity: error
  summary: With thinking on, top_p has a narrow range.
  condition: >-
    model.sampling == "free" and thinking_on
    and (top_p < limit.min_top_p_with_thinking or top_p > 1)
  refused_when: top_p != -1
  path: top_p
  message: >-
    {model.name} does not accept {top_p} with thinking on; it takes
    {limit.min_top_p_with_thinking} to 1.
  fix: Remove top_p, or bring it into that range.
  source: thinking@2026-11-21
  evidence: documented
  repairs:
    - when: top_p >= 0 and top_p < limit.min_top_p_with_thinking
      set: {top_p: "{limit.min_top_p_with_thinking}"}
    - remove: [top_p]

- id: top-k-with-thinking
  severity: error
  summary: top_k does not go with thinking.
  condition: model.sampling == "free" and thinking_on and is_number(top_k)
  path: top_k
  message: "{model.name} does not accept {top_k} or any other top_k with thinking on."
  fix: Remove top_k, or turn thinking off.
  refused_when: top_k != -1
  source: thinking@2026-11-21
  evidence: seen
  repairs:
    - remove: [top_k]

- id: temperature-with-top-p
  severity: error
  summary: Most models take temperature or top_p, but not both.
  condition: is_number(top_p) and is_number(temperature) and not model.temperature_with_top_p
  path: top_p
  message: >-
    {model.name} does not accept top_p {top_p} together with temperature {temperature}; it
    takes one or the other.
  fix: Remove top_p or temperature.
  source: probes@2026-10
  evidence: seen
  repairs:
    - when: temperature == limit.default_temperature
      remove: [temperature]
      changes_meaning: false
    - remove: [top_p]
