# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/ToolsFile
# Each version of a built-in tool, under its type. A version has the fields of the last one
# of its name, and its own. Which models take it is in their files, by way of sets.yaml.

code_execution_20250522:
  source: tool-reference@2026-08-22
  name: code_execution
  fields: &options {strict: boolean, defer_loading: boolean, allowed_callers: "string[]"}
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false}
  sdk_type: sdk.CodeExecutionTool20250522Param

code_execution_20250825:
  source: tool-reference@2026-08-22
  name: code_execution
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false}
  sdk_type: sdk.CodeExecutionTool20250825Param

code_execution_20260120:
  source: tool-reference@2026-08-22
  name: code_execution
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false}
  sdk_type: sdk.CodeExecutionTool20260120Param

code_execution_20260521:
  source: tool-reference@2026-08-22
  name: code_execution
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false}
  sdk_type: sdk.CodeExecutionTool20260521Param

bash_20241022:
  source: openapi@2026-07-28
  name: bash
  fields: &client_options {<<: *options, input_examples: "object[]"}

bash_20250124:
  source: tool-reference@2026-08-22
  name: bash
  sdk_type: sdk.ToolBash20250124Param

memory_20250818:
  source: tool-reference@2026-08-22
  name: memory
  fields: *client_options
  sdk_type: sdk.MemoryTool20250818Param

text_editor_20241022:
  source: openapi@2026-07-28
  name: str_replace_editor
  fields: *client_options

text_editor_20250124:
  source: tool-reference@2026-08-22
  # Anthropic and AWS give this version different names.
  name: [str_replace_editor, str_replace_based_edit_tool]
  like: text_editor_20241022
  sdk_type: sdk.ToolTextEditor20250124Param

text_editor_20250429:
  source: sdk@2026-12
  name: str_replace_based_edit_tool
  like: text_editor_20241022
  sdk_type: sdk.ToolTextEditor20250429Param

text_editor_20250728:
  source: tool-reference@2026-08-22
  name: str_replace_based_edit_tool
  fields: {max_characters: &positive {type: integer, min: 1}}
  sdk_type: sdk.ToolTextEditor20250728Param

computer_20241022:
  source: openapi@2026-07-28
  name: computer
  beta: computer-use-2024-10-22
  fields:
    <<: *client_options
    display_width_px: {type: integer!, min: 1}
    display_height_px: {type: integer!, min: 1}
    display_number: {type: integer, min: 0}

computer_20250124:
  source: tool-reference@2026-08-22
  name: computer
  beta: computer-use-2025-01-24

computer_20251124:
  source: tool-reference@2026-08-22
  name: computer
  beta: computer-use-2025-11-24
  fields: {enable_zoom: boolean}

computer_toolset_20260801:
  source: tool-reference@2026-08-22
  fields: {configs: "MemberConfig{}", allowed_callers: "'direct'[]"}
  members:
    [cursor_position, double_click, hold_key, key, left_click, left_click_drag,
     left_mouse_down, left_mouse_up, middle_click, mouse_move, right_click, screenshot,
     scroll, triple_click, type, wait, zoom]
  sdk_type: sdk.ComputerToolset20260801Param

browser_toolset_20260801:
  source: tool-reference@2026-08-22
  like: computer_toolset_20260801
  members:
    [close_tab, double_click, file_upload, find, form_input, get_page_text, hold_key, hover,
     javascript_exec, key, left_click, left_click_drag, left_mouse_down, left_mouse_up,
     list_tabs, middle_click, mouse_move, navigate, new_tab, read_console, read_network,
     read_page, right_click, screenshot, scroll, scroll_to, switch_tab, triple_click, type,
     wait, zoom]
  sdk_type: sdk.BrowserToolset20260801Param

web_search_20250305:
  source: tool-reference@2026-08-22
  name: web_search
  fields:
    <<: &web_options
      <<: *options
      max_uses: *positive
      allowed_domains: {type: "string[]", min: 1}
      blocked_domains: {type: "string[]", min: 1}
    user_location: UserLocation
  platforms: {bedrock: false, bedrock_mantle: false}
  sdk_type: sdk.WebSearchTool20250305Param

web_search_20260209:
  source: tool-reference@2026-08-22
  name: web_search
  default_form_needs: programmatic_calls
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false, foundry: disputed}
  sdk_type: sdk.WebSearchTool20260209Param

web_search_20260318:
  source: tool-reference@2026-08-22
  name: web_search
  default_form_needs: programmatic_calls
  fields: &inclusion {response_inclusion: "'full' | 'excluded'"}
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false, foundry: disputed}
  sdk_type: sdk.WebSearchTool20260318Param

web_fetch_20250910:
  source: tool-reference@2026-08-22
  name: web_fetch
  fields: {<<: *web_options, citations: Citations, max_content_tokens: *positive, url_sources: object}
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false}
  sdk_type: sdk.WebFetchTool20250910Param

web_fetch_20260209:
  source: tool-reference@2026-08-22
  name: web_fetch
  default_form_needs: programmatic_calls
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false, foundry: disputed}
  sdk_type: sdk.WebFetchTool20260209Param

web_fetch_20260309:
  source: tool-reference@2026-08-22
  name: web_fetch
  default_form_needs: programmatic_calls
  fields: {use_cache: boolean}
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false, foundry: disputed}
  sdk_type: sdk.WebFetchTool20260309Param

web_fetch_20260318:
  source: tool-reference@2026-08-22
  name: web_fetch
  default_form_needs: programmatic_calls
  fields: *inclusion
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false, foundry: disputed}
  sdk_type: sdk.WebFetchTool20260318Param

tool_search_tool_bm25_20251119:
  source: tool-reference@2026-08-22
  name: tool_search_tool_bm25
  fields: *options
  sdk_type: sdk.ToolSearchToolBm25_20251119Param

tool_search_tool_bm25:
  source: tool-reference@2026-08-22
  name: tool_search_tool_bm25

tool_search_tool_regex_20251119:
  source: tool-reference@2026-08-22
  name: tool_search_tool_regex
  fields: *options
  sdk_type: sdk.ToolSearchToolRegex20251119Param

tool_search_tool_regex:
  source: tool-reference@2026-08-22
  name: tool_search_tool_regex

advisor_20260301:
  source: tool-reference@2026-08-22
  name: advisor
  beta: advisor-tool-2026-03-01
  fields:
    <<: *options
    model: string!
    max_tokens: {type: integer, min: 1024}
    max_uses: *positive
    caching: object
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false, foundry: disputed}

mcp_toolset:
  source: tool-reference@2026-08-22
  fields:
    mcp_server_name: string!
    default_config: MemberConfig
    configs: "MemberConfig{}"
    tools: array
  platforms: {bedrock: false, bedrock_mantle: false, vertex: false}

wait_20261101:
  source: sdk@2026-12
  name: wait
  fields: {max_wait_seconds: {type: integer, min: 1, max: 86400}}
  sdk_type: sdk.WaitTool20261101Param
