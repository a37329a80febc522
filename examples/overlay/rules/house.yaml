- id: no-max-effort-on-opus
  severity: error
  condition: model.family == "opus" and output_config.effort == "max"
  message: We do not run {model.name} at max effort.
  fix: Send "high".
  repairs:
    - set: {output_config.effort: high}
