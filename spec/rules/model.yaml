# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
- id: model-unknown
  severity: warning
  summary: The spec lacks the model, so only the rules that hold for all models ran.
  condition: not known_model
  path: model
  message: >-
    {model_name} is not in the spec, so only the rules that hold for all models ran.
  fix: >-
    For an ARN or a deployment name, pass the real id as the model argument. For a new
    model, add it with an overlay.
  wordings:
    - when: not documented(model_name)
      message: The request names no model, so only the rules that hold for all models ran.
      fix: Where the URL carries the model, pass it as the model argument.
  source: models-overview@2026-11-21

- id: model-spelling
  severity: warning
  warns_of: refusal
  summary: The model is recognised, but the platform does not list this spelling.
  condition: known_model and not spelled_right and platform not in model.unlisted_platforms
  path: model
  message: >-
    {model_name} was read as {model.name}, but it is not an id on {platform.name}; unless a
    gateway rewrites it, the answer is a 404.
  fix: Send {platform_id}.
  source: models-overview@2026-11-21

- id: model-not-on-platform
  severity: warning
  warns_of: refusal
  summary: The platform's page does not list the model.
  condition: platform in model.unlisted_platforms
  path: model
  message: "{model.name} is not listed for {platform.name}."
  fix: Check that your account has it there, or use another model.
  source: models-overview@2026-11-21

- id: model-deprecated
  severity: warning
  warns_of: lifecycle
  summary: The model is deprecated on this platform.
  condition: >-
    (documented(model.lifecycle) and model.lifecycle == "deprecated")
    or (not documented(model.lifecycle) and documented(overall.lifecycle) and overall.lifecycle == "deprecated")
  path: model
  message: "{model.name} is deprecated."
  fix: Move to an active model.
  wordings:
    - when: not documented(model.lifecycle)
      message: Anthropic has deprecated {model.name}. Its dates on {platform.name} are not documented.
    - when: documented(model.retires_on) and documented(model.replacement)
      message: "{model.name} is deprecated, and {platform.name} retires it on {model.retires_on}."
      fix: Move to {model.replacement}, which the vendor names as its replacement.
    - when: documented(model.retires_on)
      message: "{model.name} is deprecated, and {platform.name} retires it on {model.retires_on}."
    - when: documented(model.replacement)
      fix: Move to {model.replacement}, which the vendor names as its replacement.
  source: model-deprecations@2026-11-21

- id: model-retired
  severity: warning
  warns_of: lifecycle
  summary: The model is retired on this platform.
  condition: >-
    (documented(model.lifecycle) and model.lifecycle == "retired")
    or (not documented(model.lifecycle) and documented(overall.lifecycle) and overall.lifecycle == "retired")
  path: model
  message: "{model.name} is retired on {platform.name}."
  fix: Move to an active model.
  wordings:
    - when: not documented(model.lifecycle)
      message: Anthropic has retired {model.name}. Whether {platform.name} still serves it is not documented.
    - when: documented(model.replacement)
      fix: Move to {model.replacement}, which the vendor names as its replacement.
  source: model-deprecations@2026-11-21

- id: api-version-on-older-bedrock
  severity: warning
  warns_of: refusal
  summary: Bedrock does not support API version 2026-10-21 on its older models.
  condition: platform == "bedrock" and strict_version and model.older_bedrock_stack
  path: anthropic_version
  message: Bedrock does not support API version {api_version} on {model.name} and may refuse it.
  fix: Set anthropic_version to "bedrock-2023-05-31".
  source: api-version@2026-11-04

- id: api-version-unknown
  severity: warning
  warns_of: refusal
  summary: The API refuses a version that it does not know, but this one may be newer than the spec.
  condition: api_version not in api.versions
  path: api_version
  message: The spec does not know the API version {api_version}. Unless it is new, the API refuses it.
  fix: Send {api.versions}.
  source: probes@2026-10
