# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Shapes

Tool:
  source: sdk@2026-12
  tag: type
  default: custom
  fields: {cache_control: CacheControl}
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
    code_execution_20250522: &code_execution
      name: "'code_execution'!"
      <<: &options {strict: boolean, defer_loading: boolean, allowed_callers: "string[]"}
    code_execution_20250825: *code_execution
    code_execution_20260120: *code_execution
    code_execution_20260521: *code_execution
    bash_20241022: &bash
      name: "'bash'!"
      <<: &client_options {<<: *options, input_examples: "object[]"}
    bash_20250124: *bash
    memory_20250818: {name: "'memory'!", <<: *client_options}
    text_editor_20241022: {name: "'str_replace_editor'!", <<: *client_options}
    # Anthropic and AWS give this version different names.
    text_editor_20250124:
      {name: "'str_replace_editor' | 'str_replace_based_edit_tool'!", <<: *client_options}
    text_editor_20250429: &editor {name: "'str_replace_based_edit_tool'!", <<: *client_options}
    text_editor_20250728: {<<: *editor, max_characters: &positive {type: integer, min: 1}}
    computer_20241022: &computer
      <<: *client_options
      name: "'computer'!"
      display_width_px: {type: integer!, min: 1}
      display_height_px: {type: integer!, min: 1}
      display_number: {type: integer, min: 0}
    computer_20250124: *computer
    computer_20251124: {<<: *computer, enable_zoom: boolean}
    computer_toolset_20260801: &toolset {configs: "MemberConfig{}", allowed_callers: "'direct'[]"}
    browser_toolset_20260801: *toolset
    web_search_20250305: &web_search
      name: "'web_search'!"
      <<: &web_options
        <<: *options
        max_uses: *positive
        allowed_domains: {type: "string[]", min: 1}
        blocked_domains: {type: "string[]", min: 1}
      user_location: UserLocation
    web_search_20260209: *web_search
    web_search_20260318: {<<: *web_search, response_inclusion: &inclusion "'full' | 'excluded'"}
    web_fetch_20250910: &web_fetch
      name: "'web_fetch'!"
      <<: *web_options
      citations: Citations
      max_content_tokens: *positive
      url_sources: object
    web_fetch_20260209: *web_fetch
    web_fetch_20260309: {<<: *web_fetch, use_cache: boolean}
    web_fetch_20260318: {<<: *web_fetch, use_cache: boolean, response_inclusion: *inclusion}
    tool_search_tool_bm25_20251119: &bm25 {name: "'tool_search_tool_bm25'!", <<: *options}
    tool_search_tool_bm25: *bm25
    tool_search_tool_regex_20251119: &regex {name: "'tool_search_tool_regex'!", <<: *options}
    tool_search_tool_regex: *regex
    advisor_20260301:
      <<: *options
      name: "'advisor'!"
      model: string!
      max_tokens: {type: integer, min: 1024}
      max_uses: *positive
      caching: object
    mcp_toolset:
      mcp_server_name: string!
      default_config: MemberConfig
      configs: "MemberConfig{}"
      tools: array
    wait_20261101: {name: "'wait'!", max_wait_seconds: {type: integer, min: 1, max: 86400}}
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
    exclusiveMinimum: number
    exclusiveMaximum: number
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
    examples: array
