# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# The members of the computer and browser toolsets, and their results.

- id: toolset-member-unknown
  severity: error
  summary: A toolset's configs name only its members.
  at: Tool
  each_tool_with: members
  condition: documented(unfit_key(item.configs, version.members))
  path: configs
  message: configs names something that is no member of {item.type}.
  fix: Correct the name, or remove it.
  source: tool-reference@2026-08-22
  evidence: documented

- id: toolset-all-off
  severity: error
  summary: A toolset has an enabled member.
  at: Tool.computer_toolset_*
  condition: count_where(item.configs, "enabled", false) >= limit.computer_members
  path: configs
  message: Every member of this toolset is disabled.
  fix: Leave the toolset out.
  source: tool-reference@2026-08-22
  evidence: documented

- id: toolset-result-block-invalid
  severity: error
  summary: The result of a toolset's member holds only text, images and the browser's state.
  at: [Block.document, Block.search_result, Block.tool_reference]
  condition: given(tool_result.toolset_name)
  message: The result of a toolset's member cannot hold a block of type {item.type}.
  fix: Send it as text or as an image.
  source: browser-use-tool@2026-08-22
  evidence: documented

- id: toolset-name-stray
  severity: error
  summary: Only the result of a toolset's member has a toolset_name.
  at: Block.tool_result
  condition: given(item.toolset_name) and item.tool_use_id not in member_calls and whole_history
  path: toolset_name
  message: The call of this result did not come from a toolset.
  fix: Remove toolset_name, or send the call with the toolset_name that it came with.
  source: browser-use-tool@2026-08-22
  evidence: documented

- id: browser-state-misplaced
  severity: error
  summary: The browser's state stands once in a browser member's result that is no error.
  at: Block.browser_state
  condition: >-
    tool_result.toolset_name != "browser" or tool_result.is_error
    or (position > 0 and position < 100 and count_of(tool_result.content, "browser_state") > 1)
  message: A browser_state block stands only in a successful result of the browser toolset, and once.
  fix: Remove the block.
  source: browser-use-tool@2026-08-22
  evidence: documented

- id: browser-state-active-tabs
  severity: error
  summary: Of the browser's tabs, exactly one is active.
  at: Block.browser_state
  condition: length(item.tabs) > 0 and count_where(item.tabs, "active", true) != 1
  path: tabs
  message: Exactly one of the tabs must be active.
  fix: Set active to true on the tab in front, and on no other.
  source: browser-use-tool@2026-08-22
  evidence: documented

- id: browser-tab-result-invalid
  severity: error
  summary: The successful result of a call about tabs is the browser's state alone.
  at: special_tool_result
  condition: >-
    item.call.toolset_name == "browser" and not item.is_error
    and item.call.name in set.tab_calls
    and (not is_array(item.content) or length(item.content) != 1 or count_of(item.content, "browser_state") != 1)
  path: content
  message: The result of {item.call.name} must be one browser_state block.
  fix: Send that block and nothing else.
  source: browser-use-tool@2026-08-22
  evidence: documented
