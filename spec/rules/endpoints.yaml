# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: count-tokens-field
  severity: error
  summary: Token counting has none of the fields that only shape a response.
  each:
    [max_tokens, stream, stop_sequences, metadata, temperature, top_p, top_k, service_tier,
     inference_geo, container, fallbacks, diagnostics, thread]
  condition: endpoint == "count_tokens" and given(field) and platform != "bedrock"
  message: Token counting has no {path} field.
  # For the last two, there is only their absence from the SDK's types.
  refused_when: platform == "claude_api" and path != "diagnostics" and path != "thread"
  fix: Remove {path}.
  source: probes@2026-10
  evidence: seen
  also_count_tokens: true
  repairs:
    - remove: [here]
      changes_meaning: false

- id: batches-not-on-platform
  severity: error
  summary: Bedrock, Vertex and Foundry have no Message Batches API.
  condition: endpoint == "batches" and not platform.batches
  path: ""
  message: "{platform.name} has no Message Batches API."
  fix: Send single requests, or use a platform that Anthropic runs.
  source: batch-processing@2026-11-21
  evidence: inferred

- id: batch-streaming
  severity: error
  summary: A batch item cannot be streamed.
  condition: endpoint == "batches" and stream
  path: stream
  message: A batch item cannot set stream to true.
  fix: Remove stream.
  source: batch-processing@2026-11-21
  evidence: documented
  repairs:
    - remove: [stream]
      changes_meaning: false

- id: batch-field-not-allowed
  severity: error
  summary: A batch item takes neither speed nor fallbacks.
  each: [speed, fallbacks]
  condition: endpoint == "batches" and given(field)
  refused_when: path != "speed" or speed == "fast"
  message: A batch item cannot set {path}.
  fix: Remove {path}.
  source: batch-processing@2026-11-21
  evidence: documented
  repairs:
    - remove: [here]

- id: batch-zero-max-tokens
  severity: error
  summary: A batch item cannot warm the cache with a max_tokens of 0.
  condition: endpoint == "batches" and max_tokens == 0
  path: max_tokens
  message: A batch item does not accept 0; the least is 1.
  fix: Raise max_tokens, or send the request on its own.
  source: batch-processing@2026-11-21
  evidence: documented

- id: batch-custom-id-invalid
  severity: error
  summary: A custom_id is a short run of letters, digits, underscores and hyphens.
  raised_by: batch
  message: >-
    {value} is not a custom_id; one has 1 to {limit.max_custom_id_length} letters, digits,
    underscores or hyphens.
  fix: Rename the item.
  source: batch-processing@2026-11-21
  evidence: inferred

- id: batch-custom-id-repeated
  severity: error
  summary: Each item of a batch has a custom_id of its own.
  raised_by: batch
  message: An earlier item has the custom_id {value} too.
  fix: Rename the item.
  source: sdk@2026-12
  evidence: inferred

- id: batch-too-many-requests
  severity: error
  summary: A batch holds a limited number of requests.
  raised_by: batch
  message: The batch has {count} requests; the most is {limit.max_batch_requests}.
  fix: Split the batch.
  source: batch-processing@2026-11-21
  evidence: inferred
