# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: max-tokens-invalid
  severity: error
  summary: max_tokens is a required whole number, zero or more.
  condition: >-
    (not is_integer(max_tokens) or max_tokens < 0)
    and (given(max_tokens) or endpoint in set.endpoints_that_need_max_tokens)
  path: max_tokens
  message: max_tokens must be a whole number, zero or more, and is {max_tokens}.
  fix: Set max_tokens.
  wordings:
    - when: max_tokens >= 1 and max_tokens >= 0
      fix: Send a whole number, with no decimal point.
  source: probes@2026-10
  evidence: seen
  repairs:
    - when: is_number(max_tokens)
      set: {max_tokens: "{max_tokens // 1}"}

- id: max-tokens-too-large
  severity: error
  summary: max_tokens is at most the model's output limit, or its ceiling under a beta.
  condition: >-
    max_tokens > model.max_output_tokens
    and (not batch_ceiling_applies or max_tokens > model.batch_max_output_tokens)
    and (not long_output_applies or max_tokens > model.long_output_tokens)
  path: max_tokens
  message: >-
    {model.name} does not accept {max_tokens}; its limit is {model.max_output_tokens}.
  fix: Lower max_tokens to {model.max_output_tokens} or less.
  wordings:
    - when: batch_ceiling_applies
      message: >-
        {model.name} does not accept {max_tokens}; its batch ceiling is
        {model.batch_max_output_tokens}.
      fix: Lower max_tokens to {model.batch_max_output_tokens} or less.
    - when: long_output_applies
      message: >-
        {model.name} does not accept {max_tokens}; with this beta its limit is
        {model.long_output_tokens}.
      fix: Lower max_tokens to {model.long_output_tokens} or less.
    - when: max_tokens <= model.batch_max_output_tokens
      fix: >-
        Lower max_tokens to {model.max_output_tokens} or less, or send a batch with the
        beta output-300k-2026-03-24.
  source: probes@2026-10
  evidence: seen
  repairs:
    - when: batch_ceiling_applies
      set: {max_tokens: "{model.batch_max_output_tokens}"}
    - when: long_output_applies
      set: {max_tokens: "{model.long_output_tokens}"}
    - set: {max_tokens: "{model.max_output_tokens}"}

- id: long-request-not-streamed
  severity: warning
  warns_of: client
  summary: The SDKs refuse a long request that is not streamed; the API does not.
  condition: >-
    max_tokens > limit.max_tokens_without_streaming and endpoint == "messages"
    and not stream
  path: max_tokens
  message: >-
    The SDKs refuse max_tokens above {limit.max_tokens_without_streaming} without
    streaming, and this is {max_tokens}.
  fix: Stream the request, or lower max_tokens.
  source: thinking@2026-11-21
