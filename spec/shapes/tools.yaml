# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Shapes

Tool:
  source: sdk@2026-12
  tag: type
  default: custom
  fields: {cache_control: CacheControl}
  # The built-in tools of ../tools.yaml are further variants.
  variants:
    custom:
      name: string!
      input_schema: Schema!
      description: string
      strict: boolean
      defer_loading: boolean
      eager_input_streaming: boolean
      allowed_callers: "string[]"
      input_examples: "object[]"
  # Each applies to the variants that do not declare it.
  foreign:
    parameters: &schema Send input_schema.
    inputSchema: *schema
    function: Put name, description and input_schema on the tool itself.
    output_schema: &unused Remove it; a tool has nothing like it.
    outputSchema: *unused
    annotations: *unused
    name: &not_here Remove it; this type of tool does not take it.
    description: *not_here
    input_schema: *not_here
    strict: *not_here
    defer_loading: *not_here
    allowed_callers: *not_here
    input_examples: *not_here
    eager_input_streaming: *not_here
    display_width_px: *not_here
    display_height_px: *not_here
    display_number: *not_here
    enable_zoom: *not_here
    max_characters: *not_here
  foreign_variants:
    function: Leave type out, and put name, description and input_schema on the tool itself.
    web_search: &dated Send one of Claude's tool types, which end in a date.
    web_search_preview: *dated
    code_interpreter: *dated

MemberConfig:
  source: tool-reference@2026-08-22
  closed: true
  fields: {enabled: boolean, defer_loading: boolean}

UserLocation:
  source: web-search-tool@2026-08-20
  fields:
    type: "'approximate'!"
    city: {type: string, min: 1}
    region: {type: string, min: 1}
    country: {type: string, min: 2, max: 2}
    timezone: {type: string, min: 1}

# The API holds every tool's schema to JSON Schema 2020-12, and ignores other keywords.
Schema:
  source: probes@2026-10
  open: true
  fields:
    type: >-
      'string' | 'object' | 'integer' | 'number' | 'boolean' | 'array' | 'null'
      | ('string' | 'object' | 'integer' | 'number' | 'boolean' | 'array' | 'null')[]
    description: string
    properties: &schemas_by_name "(Schema | boolean){}"
    required: "string[]"
    additionalProperties: &schema_or_flag "Schema | boolean"
    title: string
    items: *schema_or_flag
    enum: array
    default: any
    $ref: string
    anyOf: &schemas {type: "(Schema | boolean)[]", min: 1}
    $defs: *schemas_by_name
    $schema: string
    format: string
    const: any
    minimum: number
    maximum: number
    # A boolean is the form of draft 4.
    exclusiveMinimum: number | boolean
    exclusiveMaximum: number | boolean
    multipleOf: number
    minLength: &count {type: number, min: 0}
    maxLength: *count
    pattern: string
    minItems: *count
    maxItems: *count
    uniqueItems: boolean
    prefixItems: *schemas
    contains: *schema_or_flag
    allOf: *schemas
    oneOf: *schemas
    not: *schema_or_flag
    definitions: *schemas_by_name
    patternProperties: *schemas_by_name
    propertyNames: any
    minProperties: *count
    maxProperties: *count
    examples: array
