# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Tool calls and their results.

- id: tool-result-not-first
  severity: error
  summary: Results come before any other content of their turn.
  at: content_before_result
  condition: whole_history
  message: This content stands before the result of the tool call {item.id}.
  fix: Put every tool_result first, and other content after them.
  source: handle-tool-calls@2026-08-21
  evidence: seen

- id: tool-use-id-repeated
  severity: error
  summary: Each tool call has an id of its own.
  at: repeated_tool_use
  refused_when: item.in_same_turn
  path: id
  message: An earlier tool call has the id {item.id} too.
  fix: Remove the copy, or give this call and its result a new id.
  source: reports@2026-12
  evidence: seen

- id: tool-result-repeated
  severity: error
  summary: A call has one result, unless an earlier one said that it is still running.
  at: repeated_tool_result
  message: The tool call {item.id} already has a result.
  fix: Merge the results into one tool_result.
  source: probes@2026-10
  evidence: seen

- id: tool-use-id-invalid
  severity: error
  summary: A tool call's id is a run of letters, digits, underscores and hyphens.
  at: Block.tool_use
  condition: not is_name(item.id) and is_string(item.id)
  # Converse's own pattern allows dots and colons.
  refused_when: endpoint != "converse" or not matches(item.id, "[a-zA-Z0-9_.:-]+")
  path: id
  message: "{item.id} is not a tool call's id; one has only letters, digits, underscores and hyphens."
  fix: Replace the other characters, here and in the result's tool_use_id.
  source: probes@2026-10
  of_shape: true
  evidence: seen
  also_count_tokens: true

- id: server-call-id-invalid
  severity: error
  summary: A server tool's call has the id that the API gave it.
  at: Block.server_tool_use
  condition: not matches(item.id, "srvtoolu_[a-zA-Z0-9_]+")
  path: id
  message: "{item.id} is not the id of a server tool's call; one starts with srvtoolu_."
  fix: Send the block as it came. Turn another vendor's call into text.
  source: reports@2026-12
  of_shape: true
  evidence: seen
  also_count_tokens: true

- id: server-call-unanswered
  severity: error
  summary: While a server tool's call has no result, a user message holds only tool results.
  at: unanswered_server_call
  message: The server tool's call {item.id} has no result, and a user's content follows it.
  fix: Keep its result block, or let the turn finish first by sending only tool results.
  wordings:
    - when: item.by_fallback
      message: The server tool's call {item.id} has no result, and a fallback block follows it.
      fix: Leave the call out when you send the turn back.
  source: server-tools@2026-08-21
  evidence: seen

- id: server-result-orphaned
  severity: error
  summary: A server tool's result follows its call.
  at: orphan_server_result
  condition: whole_history
  # Two accepted recordings have a result whose id is not a server's.
  refused_when: not given(item.open_id) or matches(item.id, "srvtoolu_.*")
  message: No server tool's call {item.id} stands before this result.
  fix: Restore the call, or remove the result.
  source: reports@2026-12
  evidence: seen

- id: server-tool-gone
  severity: error
  summary: A server tool whose call is still to run stays in the request.
  at: waiting_server_call
  condition: >-
    whole_history and ((given(item.server_name) and item.server_name not in mcp_server_names)
    or (not given(item.server_name) and ((matches(item.name, ".*code_execution") and sandbox_tools == 0
    and programmatic_tools == 0)
    or (matches(item.name, set.named_server_tools) and item.name not in tool_names))))
  message: This call of {item.name} is still to run, but the request no longer has that tool.
  fix: Send the same tools until the turn ends.
  source: troubleshooting-tool-use@2026-11-21
  evidence: documented

- id: programmatic-result-without-container
  severity: error
  summary: The result of a call that code made goes back with the code's container.
  at: special_tool_result
  condition: given(item.call.caller.tool_id) and item.is_last and not given(container) and whole_history
  message: Code made this call and waits for it, but the request names no container.
  fix: Send the container id of the response that held the call.
  source: programmatic-tool-calling@2026-08-21
  evidence: documented

- id: programmatic-result-not-text
  severity: error
  summary: The result of a call that code made is text.
  at: special_tool_result
  condition: >-
    given(item.call.caller.tool_id) and item.is_last
    and count_of(item.content, "text") < length(item.content)
  path: content
  message: Code made this call, and takes only text as its result.
  fix: Send a string or text blocks.
  source: programmatic-tool-calling@2026-08-21
  evidence: documented

- id: toolset-result-unnamed
  severity: error
  summary: The result of a toolset's member repeats the call's toolset_name.
  at: special_tool_result
  condition: given(item.call.toolset_name) and item.toolset_name != item.call.toolset_name
  path: toolset_name
  message: The call came from the toolset {item.call.toolset_name}, and its result does not say so.
  fix: Set toolset_name to {item.call.toolset_name}.
  covers: [browser-state-misplaced, browser-tab-result-invalid]
  source: handle-tool-calls@2026-08-21
  evidence: seen

- id: running-result-without-wait
  severity: warning
  warns_of: refusal
  summary: Only the SDK's types say that a result that is still running needs the wait tool.
  at: Block.tool_result
  condition: item.status == "running" and "wait" not in tool_names and whole_history
  path: status
  message: A result that is still running needs the wait tool, which the request lacks.
  fix: Add the tool wait_20261101.
  source: sdk@2026-12

- id: server-call-id-repeated
  severity: warning
  warns_of: refusal
  summary: Within a turn, each call of a server tool has an id of its own.
  at: repeated_server_call
  message: This turn already has a call with the id {item.id}, which the API has been reported to refuse.
  fix: Remove the copy, with its result.
  source: reports@2026-12

- id: text-after-tool-use
  severity: warning
  warns_of: refusal
  summary: Text stands before the tool calls of its turn.
  at: text_after_tool_use
  message: This text follows a tool call, which the API refuses at times, as if the call had no result.
  fix: Send the turn's blocks in the order in which they came.
  source: recorded-traffic@2026-12
