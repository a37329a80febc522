# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: structured-output-unsupported
  severity: error
  path: output_config.format
  fires:
    request:
      model: claude-sonnet-4-20250514
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}
  passes:
    request:
      model: claude-haiku-4-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}

- id: strict-tool-unsupported
  severity: error
  path: tools.0.strict
  fires:
    request:
      model: claude-sonnet-4-20250514
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-haiku-4-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}, strict: true}

- id: structured-output-doubtful
  severity: warning
  path: output_config.format
  fires:
    request:
      model: us.anthropic.claude-opus-5-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}
    context: {platform: bedrock}
  passes:
    request:
      model: claude-opus-5-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}

- id: strict-tool-doubtful
  severity: warning
  path: tools.0.strict
  fires:
    request:
      model: us.anthropic.claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}, strict: true}
    context: {platform: bedrock}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}, strict: true}

- id: output-format-needs-beta
  severity: error
  path: output_format
  fires:
    request:
      model: claude-opus-5-5
      output_format:
        {type: json_schema, schema: {type: object, properties: {a: {type: string}}, required: [a],
           additionalProperties: false}}
  passes:
    request:
      model: claude-opus-5-5
      output_format:
        {type: json_schema, schema: {type: object, properties: {a: {type: string}}, required: [a],
           additionalProperties: false}}
    context: {betas: [structured-outputs-2025-11-13]}

- id: strict-schema-open-object
  severity: error
  path: tools.0.input_schema.properties.a.additionalProperties
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: object}},
           required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: object}},
           required: [a]}}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {type: object}}, required: [a], additionalProperties: false}, strict: true}]}

- id: strict-schema-keyword
  severity: error
  path: tools.0.input_schema.properties.a.minimum
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: integer,
           minimum: 0}}, required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: integer,
           minimum: 0}}, required: [a]}}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {type: integer, minimum: 0}}, required: [a], additionalProperties: false},
       strict: true}]}

- id: strict-schema-min-items
  severity: error
  path: output_config.format.schema.properties.a.minItems
  fires:
    request:
      model: claude-opus-5-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: array,
           items: {type: string}, minItems: 2}}, required: [a], additionalProperties: false}}}
  passes:
    request:
      model: claude-opus-5-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: array,
           items: {type: string}, minItems: 1}}, required: [a], additionalProperties: false}}}
  warns:
    request:
      {model: claude-opus-5-6, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {type: array, items: {type: string}, minItems: 2}}, required: [a],
       additionalProperties: false}}}}

- id: strict-schema-string-length
  severity: warning
  path: tools.0.input_schema.properties.a.minLength
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           minLength: 2}}, required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           minLength: 2}}, required: [a]}}

- id: strict-schema-format
  severity: error
  path: tools.0.input_schema.properties.a.format
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           format: binary}}, required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           format: email}}, required: [a], additionalProperties: false}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {type: string, format: binary}}, required: [a], additionalProperties: false},
       strict: true}]}

- id: strict-schema-pattern
  severity: error
  path: tools.0.input_schema.properties.a.pattern
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           pattern: "^(?=H)"}}, required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           pattern: "^[(?=]H"}}, required: [a], additionalProperties: false}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {type: string, pattern: "^(?=H)"}}, required: [a],
       additionalProperties: false}, strict: true}]}

- id: strict-schema-enum
  severity: error
  path: tools.0.input_schema.properties.a.enum
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {enum: [[1]]}},
           required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {enum: [1, null]}},
           required: [a], additionalProperties: false}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {enum: [[1]]}}, required: [a], additionalProperties: false}, strict: true}]}

- id: strict-schema-any-of-beside-type
  severity: error
  path: tools.0.input_schema.properties.a.anyOf
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           anyOf: [{type: string}]}}, required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {description: A,
           anyOf: [{type: string}]}}, required: [a], additionalProperties: false}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {type: string, anyOf: [{type: string}]}}, required: [a],
       additionalProperties: false}, strict: true}]}

- id: strict-schema-all-of
  severity: error
  path: tools.0.input_schema.properties.a.allOf
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {allOf: [{type: string},
           {anyOf: [{type: string}]}]}}, required: [a], additionalProperties: false},
           strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object,
           properties: {a: {allOf: [{anyOf: [{type: string}]}]}}, required: [a],
           additionalProperties: false}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {allOf: [{type: string}, {anyOf: [{type: string}]}]}}, required: [a],
       additionalProperties: false}, strict: true}]}

- id: strict-schema-recursive
  severity: error
  path: tools.0.input_schema.properties.a.$ref
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {$ref: "#"}}, required: [a],
           additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {$ref: "#"}},
           required: [a]}}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {$ref: "#"}}, required: [a], additionalProperties: false}, strict: true}]}

- id: strict-schema-external-ref
  severity: error
  path: tools.0.input_schema.properties.a.$ref
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object,
           properties: {a: {$ref: "https://example.com/a.json"}}, required: [a],
           additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object,
           properties: {a: {$ref: "https://example.com/a.json"}}, required: [a]}}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: {$ref: "https://example.com/a.json"}}, required: [a],
       additionalProperties: false}, strict: true}]}

- id: strict-schema-boolean
  severity: error
  path: tools.0.input_schema.properties
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: true}, required: [a],
           additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: true}, required: [a]}}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       properties: {a: true}, required: [a], additionalProperties: false}, strict: true}]}

- id: strict-schema-unknown-keyword
  severity: error
  path: tools.0.input_schema.properties.a
  fires:
    request:
      model: claude-opus-5-6
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           nullable: true}}, required: [a], additionalProperties: false}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, properties: {a: {type: string,
           nullable: true}}, required: [a], additionalProperties: false}, strict: true}

- id: strict-tools-too-many
  severity: error
  path: tools
  fires:
    request:
      model: claude-opus-5-5
      tools:
        [{name: t0, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t1, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t2, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t3, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t4, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t5, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t6, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t7, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t8, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t9, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t10, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t11, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t12, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t13, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t14, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t15, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t16, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t17, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t18, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t19, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t20, input_schema: {type: object, additionalProperties: false}, strict: true}]
  passes:
    request:
      model: claude-opus-5-5
      tools:
        [{name: t0, input_schema: {type: object, additionalProperties: false}, strict: false},
           {name: t1, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t2, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t3, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t4, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t5, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t6, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t7, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t8, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t9, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t10, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t11, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t12, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t13, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t14, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t15, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t16, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t17, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t18, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t19, input_schema: {type: object, additionalProperties: false}, strict: true},
           {name: t20, input_schema: {type: object, additionalProperties: false}, strict: true}]

- id: strict-schema-too-many-optional
  severity: error
  path: tools
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, additionalProperties: false,
           properties: {p0: {type: string}, p1: {type: string}, p2: {type: string},
           p3: {type: string}, p4: {type: string}, p5: {type: string}, p6: {type: string},
           p7: {type: string}, p8: {type: string}, p9: {type: string}, p10: {type: string},
           p11: {type: string}, p12: {type: string}, p13: {type: string}, p14: {type: string},
           p15: {type: string}, p16: {type: string}, p17: {type: string}, p18: {type: string},
           p19: {type: string}, p20: {type: string}, p21: {type: string}, p22: {type: string},
           p23: {type: string}, p24: {type: string}}}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, additionalProperties: false,
           properties: {p0: {type: string}, p1: {type: string}, p2: {type: string},
           p3: {type: string}, p4: {type: string}, p5: {type: string}, p6: {type: string},
           p7: {type: string}, p8: {type: string}, p9: {type: string}, p10: {type: string},
           p11: {type: string}, p12: {type: string}, p13: {type: string}, p14: {type: string},
           p15: {type: string}, p16: {type: string}, p17: {type: string}, p18: {type: string},
           p19: {type: string}, p20: {type: string}, p21: {type: string}, p22: {type: string},
           p23: {type: string}}}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       additionalProperties: false, properties: {p0: {type: string}, p1: {type: string},
       p2: {type: string}, p3: {type: string}, p4: {type: string}, p5: {type: string},
       p6: {type: string}, p7: {type: string}, p8: {type: string}, p9: {type: string},
       p10: {type: string}, p11: {type: string}, p12: {type: string}, p13: {type: string},
       p14: {type: string}, p15: {type: string}, p16: {type: string}, p17: {type: string},
       p18: {type: string}, p19: {type: string}, p20: {type: string}, p21: {type: string},
       p22: {type: string}, p23: {type: string}, p24: {type: string}}}, strict: true}]}

- id: strict-schema-many-optional-on-bedrock
  severity: warning
  path: tools.0.input_schema.properties
  fires:
    request:
      model: us.anthropic.claude-sonnet-4-6
      tools:
        - {name: search, input_schema: {type: object, additionalProperties: false,
           properties: {p0: {type: string}, p1: {type: string}, p2: {type: string},
           p3: {type: string}, p4: {type: string}, p5: {type: string}, p6: {type: string},
           p7: {type: string}, p8: {type: string}, p9: {type: string}, p10: {type: string},
           p11: {type: string}, p12: {type: string}}}, strict: true}
    context: {platform: bedrock}
  passes:
    request:
      model: us.anthropic.claude-sonnet-4-6
      tools:
        - {name: search, input_schema: {type: object, additionalProperties: false,
           properties: {p0: {type: string}, p1: {type: string}, p2: {type: string},
           p3: {type: string}, p4: {type: string}, p5: {type: string}, p6: {type: string},
           p7: {type: string}, p8: {type: string}, p9: {type: string}, p10: {type: string},
           p11: {type: string}}}, strict: true}
    context: {platform: bedrock}

- id: strict-schema-too-many-unions
  severity: error
  path: tools
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, additionalProperties: false,
           properties: {p0: {type: [string, "null"]}, p1: {type: [string, "null"]},
           p2: {type: [string, "null"]}, p3: {type: [string, "null"]}, p4: {type: [string,
           "null"]}, p5: {type: [string, "null"]}, p6: {type: [string, "null"]},
           p7: {type: [string, "null"]}, p8: {type: [string, "null"]}, p9: {type: [string,
           "null"]}, p10: {type: [string, "null"]}, p11: {type: [string, "null"]},
           p12: {type: [string, "null"]}, p13: {type: [string, "null"]}, p14: {type: [string,
           "null"]}, p15: {type: [string, "null"]}, p16: {type: [string, "null"]}}}, strict: true}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object, additionalProperties: false,
           properties: {p0: {type: [string, "null"]}, p1: {type: [string, "null"]},
           p2: {type: [string, "null"]}, p3: {type: [string, "null"]}, p4: {type: [string,
           "null"]}, p5: {type: [string, "null"]}, p6: {type: [string, "null"]},
           p7: {type: [string, "null"]}, p8: {type: [string, "null"]}, p9: {type: [string,
           "null"]}, p10: {type: [string, "null"]}, p11: {type: [string, "null"]},
           p12: {type: [string, "null"]}, p13: {type: [string, "null"]}, p14: {type: [string,
           "null"]}, p15: {type: [string, "null"]}}}, strict: true}
  warns:
    request:
      {model: claude-opus-5-6, tools: [{name: search, input_schema: {type: object,
       additionalProperties: false, properties: {p0: {type: [string, "null"]}, p1: {type: [string,
       "null"]}, p2: {type: [string, "null"]}, p3: {type: [string, "null"]}, p4: {type: [string,
       "null"]}, p5: {type: [string, "null"]}, p6: {type: [string, "null"]}, p7: {type: [string,
       "null"]}, p8: {type: [string, "null"]}, p9: {type: [string, "null"]}, p10: {type: [string,
       "null"]}, p11: {type: [string, "null"]}, p12: {type: [string, "null"]}, p13: {type: [string,
       "null"]}, p14: {type: [string, "null"]}, p15: {type: [string, "null"]}, p16: {type: [string,
       "null"]}}}, strict: true}]}

- id: json-output-with-citations
  severity: error
  path: messages.0.content.0.citations
  fires:
    request:
      model: claude-opus-5-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}
      messages:
        - {role: user, content: [{type: document, source: {type: text, media_type: text/plain,
           data: Hi}, citations: {enabled: true}}]}
  passes:
    request:
      model: claude-opus-5-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}
      messages:
        - {role: user, content: [{type: document, source: {type: text, media_type: text/plain,
           data: Hi}}]}

- id: prefill-with-json-output
  severity: error
  path: messages.1
  fires:
    request:
      model: claude-haiku-4-5
      output_config:
        {format: {type: json_schema, schema: {type: object, properties: {a: {type: string}},
           required: [a], additionalProperties: false}}}
      messages: [{role: user, content: Hi}, {role: assistant, content: "{"}]
  passes:
    request:
      model: claude-haiku-4-5
      messages: [{role: user, content: Hi}, {role: assistant, content: "{"}]

- id: strict-schema-other-properties
  severity: error
  path: output_config.format.schema.properties.a.additionalProperties
  fires:
    request:
      {model: claude-opus-5-5, output_config: {format: {type: json_schema, schema: {type: object,
              properties: {a: {additionalProperties: true}}, required: [a], additionalProperties: false}}}}
  passes:
    request:
      {model: claude-opus-5-5, output_config: {format: {type: json_schema, schema: {type: object,
              properties: {a: {type: object, additionalProperties: false}}, required: [a], additionalProperties: false}}}}
  warns:
    request:
      {model: claude-opus-5-6, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {additionalProperties: true}}, required: [a], additionalProperties: false}}}}

- id: strict-schema-pattern-doubtful
  severity: warning
  path: output_config.format.schema.properties.a.pattern
  fires:
    request:
      {model: claude-opus-5-5, output_config: {format: {type: json_schema, schema: {type: object,
              properties: {a: {type: string, pattern: 'a{1,100000}'}}, required: [a], additionalProperties: false}}}}
  passes:
    request:
      {model: claude-opus-5-5, output_config: {format: {type: json_schema, schema: {type: object,
              properties: {a: {type: string, pattern: 'a{1,10}'}}, required: [a], additionalProperties: false}}}}

- id: strict-schema-enum-with-type-list
  severity: error
  path: output_config.format.schema.properties.a.enum
  fires:
    request:
      {model: claude-sonnet-5, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {type: [string, "null"], enum: [x, null]}}, required: [a],
       additionalProperties: false}}}}
  passes:
    request:
      {model: claude-sonnet-5, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {anyOf: [{type: string, enum: [x]}, {type: "null"}]}}, required: [a],
       additionalProperties: false}}}}
  warns:
    request:
      {model: claude-opus-5-6, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {type: [string, "null"], enum: [x, null]}}, required: [a],
       additionalProperties: false}}}}

- id: strict-schema-untyped
  severity: error
  path: output_config.format.schema.properties.a
  fires:
    request:
      {model: claude-sonnet-5, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {}}, required: [a], additionalProperties: false}}}}
  passes:
    request:
      {model: claude-sonnet-5, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {enum: [x, null]}}, required: [a], additionalProperties: false}}}}
  warns:
    request:
      {model: claude-opus-5-6, output_config: {format: {type: json_schema, schema: {type: object,
       properties: {a: {}}, required: [a], additionalProperties: false}}}}
