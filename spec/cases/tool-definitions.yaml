# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: tool-name-repeated
  severity: error
  path: tools.1.name
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}}
        - {name: search, input_schema: {type: object}}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}}
        - {name: other, input_schema: {type: object}}

- id: input-schema-not-an-object
  severity: error
  path: tools.0.input_schema.type
  fires:
    request: {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: string}}]}
  passes:
    request: {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}}]}

- id: input-schema-combined
  severity: error
  path: tools.0.input_schema
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object, anyOf: [{required: [a]}]}}]
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {anyOf: [{type: string}]}},
           required: [a]}}

- id: input-schema-key-invalid
  severity: error
  path: tools.0.input_schema.properties
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object, properties: {"ids[]": {}}}}]
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: object,
           properties: {"ids[]": {}}}}, required: [a]}}

- id: schema-required-repeated
  severity: error
  path: tools.0.input_schema.required
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object, required: [a, a]}}]
  passes:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object, required: [a]}}]
  warns:
    request:
      {model: claude-opus-5-5, output_config: {format: {type: json_schema, schema: {type: object,
       additionalProperties: false, properties: {a: {type: string}}, required: [a, a]}}}}

- id: schema-ref-missing
  severity: error
  path: output_config.format.schema.properties.a.$ref
  fires:
    request:
      {model: claude-sonnet-5, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {$ref: "#/$defs/b"}}, required: [a], additionalProperties: false}}}}
  passes:
    request:
      {model: claude-sonnet-5, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {$ref: "#/$defs/b"}}, required: [a], additionalProperties: false,
       $defs: {b: {type: string}}}}}}
  warns:
    request:
      {model: claude-opus-5-5, tools: [{name: a, input_schema: {type: object,
       properties: {a: {$ref: "#/$defs/b"}}, required: [a], additionalProperties: false}}]}

- id: input-example-misfit
  severity: warning
  path: tools.0.input_examples
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {}}, required: [a]},
           input_examples: [{}]}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {}}, required: [a]},
           input_examples: [{a: 1}]}

- id: tool-choice-without-tools
  severity: warning
  path: tool_choice
  fires:
    request: {model: claude-haiku-4-5, tool_choice: {type: any}}
  passes:
    request:
      model: claude-haiku-4-5
      tool_choice: {type: any}
      tools: [{name: search, input_schema: {type: object}}]

- id: tool-choice-unknown-tool
  severity: error
  path: tool_choice.name
  fires:
    request:
      model: claude-haiku-4-5
      tool_choice: {type: tool, name: other}
      tools: [{name: search, input_schema: {type: object}}]
  passes:
    request:
      model: claude-haiku-4-5
      tool_choice: {type: tool, name: search}
      tools: [{name: search, input_schema: {type: object}}]
  warns:
    request:
      {model: claude-haiku-4-5, tool_choice: {type: tool, name: other}, tools: [{name: search,
       input_schema: {type: object}}, {type: mcp_toolset, mcp_server_name: a}],
       mcp_servers: [{type: url, name: a, url: "https://example.com/mcp"}]}
    context: {betas: [mcp-client-2025-11-20]}

- id: tool-choice-not-direct
  severity: error
  path: tool_choice.name
  fires:
    request:
      model: claude-opus-5
      tool_choice: {type: tool, name: search}
      tools:
        - {name: search, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}
  passes:
    request:
      model: claude-opus-5
      tool_choice: {type: tool, name: search}
      tools:
        - {name: search, input_schema: {type: object}, allowed_callers: [direct,
           code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}

- id: tools-all-deferred
  severity: error
  path: tools.0.defer_loading
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}, defer_loading: true}]
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}, defer_loading: true}
        - {name: other, input_schema: {type: object}}

- id: tool-search-result-unknown
  severity: error
  path: messages.2.content.0.content.0.tool_name
  fires:
    request:
      model: claude-opus-5-5
      tools: [{name: search, input_schema: {type: object}}]
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1,
           content: [{type: tool_reference, tool_name: other}]}]}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}}
        - {name: other, input_schema: {type: object}, defer_loading: true}
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1,
           content: [{type: tool_reference, tool_name: other}]}]}
  warns:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}},
       {type: mcp_toolset, mcp_server_name: a}], messages: [{role: user, content: Hi},
       {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, content: [{type: tool_reference,
       tool_name: other}]}]}], mcp_servers: [{type: url, name: a, url: "https://example.com/mcp"}]}
    context: {betas: [mcp-client-2025-11-20]}

- id: programmatic-calls-unsupported
  severity: error
  path: tools.0.allowed_callers
  fires:
    request:
      model: claude-haiku-4-5
      tools:
        - {name: search, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}

- id: programmatic-tool-strict
  severity: error
  path: tools.0.strict
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}, strict: true,
           allowed_callers: [code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}, strict: true, allowed_callers: [direct]}
        - {type: code_execution_20260120, name: code_execution}

- id: programmatic-schema-recursive
  severity: error
  path: tools.0.input_schema.properties.a.$ref
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {$ref: "#"}},
           required: [a]}, allowed_callers: [code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {$ref: "#"}},
           required: [a]}}
        - {type: code_execution_20260120, name: code_execution}

- id: programmatic-calls-not-parallel
  severity: warning
  path: tool_choice.disable_parallel_tool_use
  fires:
    request:
      model: claude-opus-5-5
      tool_choice: {type: auto, disable_parallel_tool_use: true}
      tools:
        - {name: search, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}
        - {type: code_execution_20260120, name: code_execution}
  passes:
    request:
      model: claude-opus-5-5
      tool_choice: {type: auto, disable_parallel_tool_use: true}
      tools:
        - {name: search, input_schema: {type: object}}
        - {type: code_execution_20260120, name: code_execution}

- id: allowed-caller-invalid
  severity: error
  path: tools.1.allowed_callers
  fires:
    request:
      {model: claude-opus-5-5, tools: [{type: code_execution_20260120, name: code_execution}, {
            name: search, input_schema: {type: object}, allowed_callers: [code_execution]}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{type: code_execution_20260120, name: code_execution}, {
            name: search, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}]}

- id: programmatic-calls-not-on-platform
  severity: error
  path: tools.0.allowed_callers
  fires:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}, allowed_callers: [
              code_execution_20260120]}]}
    context: {platform: vertex}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}, allowed_callers: [
              direct]}]}
    context: {platform: vertex}
  warns:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object},
       allowed_callers: [code_execution_20260120, direct]}]}
    context: {platform: vertex}

- id: schema-type-repeated
  severity: error
  path: tools.0.input_schema.properties.a.type
  fires:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object, properties: {
                a: {type: [string, 'null', 'null']}}}}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object, properties: {
                a: {type: [string, 'null']}}}}]}
  warns:
    request:
      {model: claude-opus-5-5, output_config: {format: {type: json_schema, schema: {type: object,
       additionalProperties: false, properties: {a: {type: [string, "null", "null"]}}}}}}

- id: schema-bound-is-boolean
  severity: error
  path: tools.0.input_schema.properties.a.exclusiveMinimum
  fires:
    request:
      {model: claude-opus-5-5, tools: [{name: a, input_schema: {type: object,
       properties: {a: {type: number, minimum: 0, exclusiveMinimum: true}}}}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{name: a, input_schema: {type: object,
       properties: {a: {type: number, exclusiveMinimum: 0}}}}]}
  warns:
    request:
      {model: claude-opus-5-5, tools: [{name: a, input_schema: {type: object,
       properties: {a: {type: number, minimum: 0, exclusiveMinimum: true}},
       $schema: "http://json-schema.org/draft-04/schema#"}}]}
