# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Shapes
# A field that a rule refuses, such as cache_control on thinking, is declared so that the
# rule can read it.

Message:
  source: sdk@2026-12
  tag: role
  other_variants: refused
  variants:
    user: &turn
      content: "string | Block[]!"
      clear_at: {type: string, values: [never, next_user_message]}
      output_config: MessageConfig
    assistant: *turn
    system: {<<: *turn, content: "string | Block[]"}
  foreign:
    name: Remove it, and name the speaker in the text.
    tool_calls: Send each call as a tool_use block in content.
    function_call: Send the call as a tool_use block in content.
    tool_call_id: Send the result as a tool_result block in a user message.
    reasoning_content: Send the thinking blocks in content as they came.
    thinking_blocks: Send the thinking blocks in content as they came.
    cache_control: Move it to a block of content.
    parts: Send content.
    id: &response_only Send only the role and the content of a response.
    type: *response_only
    model: *response_only
    usage: *response_only
    stop_reason: *response_only
    stop_sequence: *response_only
    stop_details: *response_only
    container: *response_only
    refusal: *response_only
    annotations: *response_only
    provider_specific_fields: *response_only

MessageConfig:
  source: sdk@2026-12
  fields: {effort: {type: string, values: efforts}, format: object}
  foreign: {task_budget: "Move it to the request's output_config."}

Block:
  source: sdk@2026-12
  tag: type
  fields: {cache_control: CacheControl}
  variants:
    text: {text: string!, citations: "Citation[]"}
    tool_use:
      id: string!
      name: {type: string!, min: 1, max: 200}
      input: object!
      caller: object
      toolset_name: string
    tool_result:
      tool_use_id: string!
      content: "string | Block[]"
      is_error: boolean
      status: "'running' | 'completed' | 'failed'"
      toolset_name: string
    thinking: {thinking: string!, signature: string!}
    redacted_thinking: {data: string!}
    image: {source: ImageSource!, transformations: ImageTransformations}
    document:
      source: DocumentSource!
      citations: Citations
      title: {type: string, min: 1, max: 500}
      context: {type: string, min: 1}
    search_result: {source: string!, title: string!, content: "Block[]!", citations: Citations}
    server_tool_use: {id: string!, name: string!, input: object!, caller: object}
    web_search_tool_result:
      {tool_use_id: string!, content: "WebSearchResult[] | object!", caller: object}
    web_fetch_tool_result: &server_result
      {tool_use_id: string!, content: object!, caller: object}
    advisor_tool_result: *server_result
    code_execution_tool_result: *server_result
    bash_code_execution_tool_result: *server_result
    text_editor_code_execution_tool_result: *server_result
    tool_search_tool_result: {tool_use_id: string!, content: ToolSearchOutcome!}
    mcp_tool_use: {id: string!, name: string!, server_name: string!, input: object!}
    mcp_tool_result: {tool_use_id: string!, content: "string | array", is_error: boolean}
    mcp_tool_listing: {mcp_server_name: string!, tools: array!}
    container_upload: {file_id: string!}
    compaction:
      content: string
      encrypted_content: string
      signature: string
      tool_changes: "ToolChange[]"
    tool_addition: {tool: ChangedTool!}
    tool_removal: {tool: ChangedTool!}
    fallback: {from: object!, to: object!, trigger: any}
    tool_reference: {tool_name: string!}
    browser_state:
      tabs: {type: "object[]!", max: 100}
      state_changes: {type: "object[]", min: 1, max: 200}
  foreign:
    parsed_output: &added_by_client Remove it; a client library added it to the response.
    parsed: *added_by_client
    index: *added_by_client
    partial_json: *added_by_client
    annotations: *added_by_client
    provider_specific_fields: *added_by_client
    thought_signature: *added_by_client
    arguments: Send input, as an object.
    tool_call_id: Send tool_use_id.
    id: Remove it; only a call has an id, and its result names it as tool_use_id.
    name: Remove it; only a call has a name.
    image_url: Send source.
    media_type: Move it into source.
  foreign_variants:
    image_url: &image_block Send a block of type "image" with a source.
    input_image: *image_block
    input_text: &text_block Send a block of type "text".
    output_text: *text_block
    file: &document_block Send a block of type "document" with a source.
    input_file: *document_block
    input_audio: Remove it; Claude takes no audio.
    function_call: &call_block Send a block of type "tool_use".
    tool_call: *call_block
    tool-call: *call_block
    function_call_output: &result_block Send a block of type "tool_result".
    tool-result: *result_block
    reasoning: Send Claude's own thinking blocks as they came, and leave out another model's.

ImageSource:
  source: vision@2026-08-22
  tag: type
  variants:
    base64:
      media_type: "'image/jpeg' | 'image/png' | 'image/gif' | 'image/webp'!"
      data: {type: string!, min: 1}
    url: {url: string!}
    file: {file_id: string!}
  foreign: &source_fields
    media_type: Remove it; only base64 data has one.
    cache_control: Move it to the block.

ImageTransformations:
  source: sdk@2026-12
  fields: {oversized_image: "'downsize' | 'error'"}

DocumentSource:
  source: pdf-support@2026-08-22
  tag: type
  variants:
    base64: {media_type: "'application/pdf'!", data: {type: string!, min: 1}}
    text: {media_type: "'text/plain'!", data: string!}
    content: {content: "string | Block[]!"}
    url: {url: string!}
    file: {file_id: string!}
  foreign: *source_fields

Citations:
  source: citations@2026-08-22
  fields: {enabled: boolean}

Citation:
  source: sdk@2026-12
  open: true
  tag: type
  fields: {cited_text: string!}
  variants:
    char_location: {document_index: integer!, start_char_index: integer!, end_char_index: integer!}
    page_location: {document_index: integer!, start_page_number: integer!, end_page_number: integer!}
    content_block_location:
      {document_index: integer!, start_block_index: integer!, end_block_index: integer!}
    web_search_result_location: {encrypted_index: string!, url: string!}
    search_result_location:
      {search_result_index: integer!, source: string!, start_block_index: integer!, end_block_index: integer!}

WebSearchResult:
  source: web-search-tool@2026-08-20
  tag: type
  variants:
    web_search_result:
      {encrypted_content: string!, title: string!, url: string!, page_age: string}

ToolSearchOutcome:
  source: sdk@2026-12
  open: true
  fields: {type: string!, tool_references: "Block[]"}

ToolChange:
  source: sdk@2026-12
  open: true
  fields: {tool: ChangedTool}

ChangedTool:
  source: sdk@2026-12
  tag: type
  variants:
    tool_reference: {name: string!}
    mcp_tool_reference: {name: string!, server_name: string!}
    mcp_toolset_reference: {server_name: string!}
    tool_definition: {definition: Tool!}
