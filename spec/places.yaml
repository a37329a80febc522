# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/PlacesFile
# What a rule's `at` can name beside a shape, and what its `item` holds there.

# The validators' own code finds these.
found:
  non_object_request: {summary: A request that is no object.}
  unchecked_part: {summary: Where the walk reached its limit of depth or of nodes.}
  missing_field: &field
    summary: A required field that is absent.
    fields: &field_facts {name: string, value: any}
    words: [found, expected]
  mistyped_field: {<<: *field, summary: A value of the wrong type.}
  unlisted_field: {<<: *field, summary: A value outside a closed list.}
  out_of_range_field: {<<: *field, summary: A number or a length outside its bounds.}
  unknown_field:
    summary: A field that its shape lacks.
    fields: {<<: *field_facts, near: string, closed: boolean, root: string}
  foreign_field:
    summary: A field that its shape lists as foreign.
    fields: {<<: *field_facts, ignored: boolean}
    words: [hint]
  unknown_variant:
    summary: A tag that its shape lacks.
    fields: {<<: *field_facts, near: string}
  foreign_variant:
    summary: A tag that its shape lists as foreign.
    fields: *field_facts
    words: [hint]
  unknown_beta: {summary: A beta that the spec lacks., fields: {name: string, near: string}}
  refused_beta: {summary: A beta that is refused on this platform., fields: {name: string}}
  malformed_message: {summary: A message without a known role., like: Message}
  blank_turn: {summary: A turn of white space alone.}
  unanswered_tool_use:
    summary: A tool call without a result in the next turn.
    fields: {id: string, is_last: boolean}
  orphan_tool_result: &id {summary: A result without a call in the turn before., fields: {id: string}}
  repeated_tool_use:
    summary: A tool call with the id of an earlier one.
    fields: {id: string, in_same_turn: boolean}
  repeated_server_call: {<<: *id, summary: A server tool's call with an id that its message has already.}
  text_after_tool_use: {summary: The first text that follows a tool call in its turn.}
  repeated_tool_result: {<<: *id, summary: A second result for one call.}
  content_before_result: {<<: *id, summary: Other content ahead of a result in its turn.}
  special_tool_result:
    summary: The result of a call that code made, or of a toolset's member.
    like: Block.tool_result
    fields: {is_last: boolean, call.name: string, call.toolset_name: string, call.caller.tool_id: string}
  unanswered_server_call:
    summary: A server tool's call that a user's turn or a fallback cut off.
    fields: {id: string, by_fallback: boolean}
  waiting_server_call:
    summary: A server tool's call that is still to run.
    like: Block.server_tool_use
    fields: {server_name: string}
  orphan_server_result:
    summary: A server tool's result without its call.
    fields: {id: string, open_id: string}
  repeated_thinking: {summary: A signature that its message already has.}
  thinking_at_end_of_turn: {summary: A thinking block that ends an earlier turn.}
  system_message:
    summary: A system message. It is last if only others of its kind follow.
    like: Message.system
    fields: {is_empty: boolean, is_last: boolean}
  misplaced_system_message: {summary: A system message out of place., fields: {is_first: boolean}}
  turn_scoped_block: {summary: A block of a system message with clear_at., like: Block}
  tool_change:
    summary: A tool added or removed in a system message.
    like: Block.tool_addition
    fields: {is_resolved: boolean, follows_pause: boolean}
  tool_turn_with_thinking: {summary: The start of an open tool turn that has thinking.}
  tool_turn_without_thinking: {summary: The start of an open tool turn that does not open with thinking.}
  prefill: &prefill
    summary: A last assistant turn. Its type is compaction or other.
    fields: {type: string, ends_in_space: boolean}
  prefill_after_server_tool: {<<: *prefill, summary: A last assistant turn that may be a paused one.}
  prefill_before_system_message: {summary: An assistant turn with only empty system messages after it.}

# Names for part of a shape or of a place.
aliases:
  extra_thinking_field:
    at: [unknown_field]
    when: item.root == "thinking" and item.closed and given(item.value)
  context_edit: {at: [ContextEdit]}
  misnamed_tool:
    at: [Tool.custom]
    when: not is_name(item.name) or length(item.name) > limit.max_tool_name_length
  message_with_options:
    at: [Message.user, Message.assistant]
    when: length(item) != 2 or not given(item.content)
  damaged_thinking_block:
    at: [Block.thinking, Block.redacted_thinking]
    when: >-
      item.type != "thinking" or not is_string(item.signature) or item.signature == ""
      or not is_string(item.thinking) or present(item.cache_control)
  assistant_document: {at: [Block.document], when: message.role == "assistant"}
  user_citations:
    at: [Block.text]
    when: >-
      length(item.citations) > 0 and message.role == "user"
      and (not within(tool_result) or within(search_result))
  stray_tool_change:
    at: [Block.tool_addition, Block.tool_removal]
    when: message.role != "system"

# In a folder of format 1, a rule may read these at any place.
format_1_item_fields:
  {type: string, id: string, name: string, role: string, thinking: string, signature: string,
   data: string, cache_control: object, clear_at: string, output_config: object,
   output_config.effort: string, output_config.format: object, tool: object,
   tool.type: string, tool.name: string, tool.server_name: string, tool.definition: object,
   tool.definition.type: string, is_empty: boolean, is_first: boolean, is_last: boolean,
   is_resolved: boolean, follows_pause: boolean}
