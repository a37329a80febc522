# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Changes
# What each version of the rules changed, newest first. `thinkspec generate --new-version` adds to it.
2026.12.11:
  date: '2026-12-31'
  other:
    - In Python, explain finds a status code or another vendor's name next to non-Latin letters, as JavaScript does.
2026.12.10:
  date: '2026-12-31'
  other:
    - The function explain knows a model's refusal of structured output under each name of the field.
2026.12.9:
  date: '2026-12-31'
  other:
    - The function explain finds a known wording inside any client's or gateway's wrapper, and reads Bedrock's wordings. Where it is unsure, it names no rule.
2026.12.8:
  date: '2026-12-31'
  rejects:
    - 'New error converse-choice-unknown-tool: Converse looks for the chosen tool in toolConfig alone.'
    - On Vertex, the beta advisor-tool-2026-03-01 is an error, and no longer a warning.
  other:
    - With no API version given, a sampling field, a document in an assistant message and citations in a user message get a warning, since the current SDK's version refuses them.
    - An effort level on which sources disagree is a warning on every platform, and not only on Bedrock.
    - On Bedrock, a tool change under the beta inline-tools-2026-09-15 is a warning, and no longer an error.
    - The warnings model-deprecated and model-retired go by each platform's own dates.
    - 'Claude Opus 5.6, Sonnet 5.6, Haiku 5.5, Opus 5.5, Sonnet 5.5, Fable 5.2, Mythos 5.2, Fable 5.1, Mythos 5.1, Fable 5, Mythos 5, Opus 5, Sonnet 5, Opus 4.8, Opus 4.7, Opus 4.6, Sonnet 4.6, Haiku 4.5, Opus 4.5. Input types: not documented → text, image, pdf.'
    - 'Claude Opus 5.6, Sonnet 5.6, Haiku 5.5, Opus 5.5, Sonnet 5.5, Fable 5.2, Mythos 5.2, Fable 5.1, Mythos 5.1, Fable 5, Mythos 5, Opus 5, Sonnet 5, Opus 4.8, Opus 4.7, Opus 4.6, Sonnet 4.6, Haiku 4.5, Opus 4.5. Cache lifetimes: not documented → 5m, 1h.'
    - 'Claude Opus 5.6, Fable 5.2, Mythos 5.2, Sonnet 4.6, Opus 4.5. Retires no sooner than (Amazon Bedrock, Google Cloud Vertex AI): no longer documented.'
    - 'Claude Sonnet 5.6. Id on Google Cloud (Anthropic managed): not documented → claude-sonnet-5-6.'
    - 'Claude Sonnet 5.6. Retires no sooner than (Amazon Bedrock): not documented → 2027-12-21.'
    - 'Claude Haiku 5.5, Sonnet 5.5. Bedrock profile prefixes: not documented → global, us, eu, au, jp, ca.'
    - 'Claude Haiku 5.5, Opus 5.5, Sonnet 5.5, Fable 5.2, Mythos 5.2, Fable 5.1, Mythos 5.1, Fable 5, Mythos 5, Opus 5, Sonnet 5, Opus 4.8, Opus 4.7, Opus 4.6, Sonnet 4.6, Haiku 4.5, Opus 4.5. Most optional properties in strict schemas: not documented → 24.'
    - 'Claude Haiku 5.5, Opus 5.5, Sonnet 5.5, Fable 5.2, Mythos 5.2, Fable 5.1, Mythos 5.1, Fable 5, Mythos 5, Opus 5, Sonnet 5, Opus 4.8, Opus 4.7, Opus 4.6, Sonnet 4.6, Haiku 4.5, Opus 4.5. Most union types in strict schemas: not documented → 16.'
    - 'Claude Haiku 5.5, Fable 5.1, Fable 5, Opus 5, Sonnet 5, Opus 4.8, Opus 4.7, Haiku 4.5. Retires no sooner than (Amazon Bedrock, Amazon Bedrock (Messages API), Google Cloud Vertex AI): no longer documented.'
    - 'Claude Opus 5.5, Opus 4.6. Retires no sooner than (Google Cloud Vertex AI): no longer documented.'
    - 'Claude Sonnet 5.5. Retires no sooner than (Amazon Bedrock, Amazon Bedrock (Messages API)): no longer documented.'
    - 'Claude Sonnet 5.5. Structured outputs (Amazon Bedrock, Amazon Bedrock (Messages API)): yes → sources disagree.'
    - 'Claude Fable 5.1, Fable 5. Bedrock profile prefixes: not documented → global, us.'
    - 'Claude Mythos 5.1. Released on: not documented → 2026-09-01.'
    - 'Claude Mythos 5.1, Mythos 5. Retires no sooner than (Amazon Bedrock (Messages API), Google Cloud Vertex AI): no longer documented.'
    - 'Claude Fable 5. Released on: 2026-06-07 → 2026-06-09.'
    - 'Claude Mythos 5. Released on: not documented → 2026-06-09.'
    - 'Claude Opus 5, Sonnet 5. Bedrock profile prefixes: not documented → global, us, eu, au, in.'
    - 'Claude Sonnet 5. Released on: 2026-06-29 → 2026-06-30.'
    - 'Claude Opus 4.8, Opus 4.7. Bedrock profile prefixes: not documented → global, us, eu, au, jp.'
    - 'Claude Opus 4.7. Released on: 2026-04-14 → 2026-04-16.'
    - 'Claude Opus 4.6. Id on Google Cloud (Anthropic managed): not documented → claude-opus-4-6.'
    - 'Claude Opus 4.6. Released on: 2026-02-04 → 2026-02-05.'
    - 'Claude Opus 4.5. Replacement: not documented → Claude Opus 5.5.'
    - 'Claude Opus 4.5, Haiku 3.5. Deprecated on (Amazon Bedrock): no longer documented.'
    - 'Claude Opus 4.5, Haiku 3.5. Retires on (Amazon Bedrock): no longer documented.'
    - 'Claude Sonnet 4.5. Status (Amazon Bedrock): retired → deprecated.'
    - 'Claude Sonnet 4.5. Deprecated on (Amazon Bedrock): 2026-09-30 → 2026-10-08.'
    - 'Claude Sonnet 4.5. Retires on (Amazon Bedrock): 2026-11-30 → 2027-04-08.'
    - 'Claude Sonnet 4.5, Opus 4.1, Opus 4, Sonnet 4, Mythos Preview. Deprecated on (Google Cloud Vertex AI): no longer documented.'
    - 'Claude Opus 4.1. Status (Amazon Bedrock, Google Cloud Vertex AI): retired → deprecated.'
    - 'Claude Opus 4.1. Deprecated on (Amazon Bedrock): 2026-06-05 → 2026-07-08.'
    - 'Claude Opus 4.1. Retires on (Amazon Bedrock): 2026-08-05 → 2027-01-08.'
    - 'Claude Opus 4.1, Opus 4, Sonnet 4. Retires on (Google Cloud Vertex AI): no longer documented.'
    - 'Claude Opus 4, Sonnet 4. Status (Google Cloud Vertex AI): retired → deprecated.'
    - 'Claude Sonnet 4. Retires on (Amazon Bedrock): 2026-06-15 → 2026-10-14.'
    - 'Claude Haiku 3.5. Status (Amazon Bedrock): no longer documented.'
    - 'Claude Mythos Preview. Status (Google Cloud Vertex AI): no longer documented.'
    - The rule cache-warming-with-output has no repair now.
    - 'New warning thinking-stripped-after-edit: A tool call goes back without its thinking, which an edit before it has invalidated.'
    - The rule batch-zero-max-tokens has no repair now.
    - The rule field-foreign has a repair now.
    - The rule tool-type-only-on-bedrock is gone.
    - 'The beta advisor-tool-2026-03-01, refused_on: none → vertex.'
    - "Claude API. Retires models on Anthropic's dates: not documented → yes."
    - "Claude Platform on AWS. Retires models on Anthropic's dates: not documented → yes."
    - "Google Cloud (Anthropic managed). Retires models on Anthropic's dates: not documented → yes."
    - "Amazon Bedrock. Retires models on Anthropic's dates: not documented → no."
    - "Amazon Bedrock (Messages API). Retires models on Anthropic's dates: not documented → no."
    - "Google Cloud Vertex AI. Retires models on Anthropic's dates: not documented → no."
    - "Microsoft Foundry. Retires models on Anthropic's dates: not documented → yes."
