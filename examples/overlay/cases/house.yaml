- id: no-max-effort-on-opus
  severity: error
  path: output_config.effort
  fires:
    request: {model: claude-opus-5-5, output_config: {effort: max}}
  passes:
    request: {model: claude-opus-5-5, output_config: {effort: high}}
