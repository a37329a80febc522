# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# The ledger raises these. A prefix rule names the edit before the first block that
# fails; it only warns where the API would drop that block or let it through.

- id: prefix-system-changed
  severity: error
  summary: The top-level system prompt changed after a thinking block was made.
  raised_by: ledger
  message: "{where} after this thinking block was made. {outcome}"
  fix: >-
    Keep system as it was, and append a message with the role "system" where the change
    begins. That needs no beta.
  source: preserved-thinking-es@2026-10
  evidence: seen
  also_count_tokens: true

- id: prefix-tools-changed
  severity: error
  summary: A tool was added, removed or edited after a thinking block was made.
  raised_by: ledger
  message: "In tools, {where} after this thinking block was made. {outcome}"
  fix: >-
    Keep tools as they were, and append a system message with tool_addition or
    tool_removal blocks (beta inline-tools-2026-09-15, or
    mid-conversation-tool-changes-2026-07-01 by reference). To turn tools off, set
    tool_choice to "none".
  source: preserved-thinking-es@2026-10
  evidence: seen
  also_count_tokens: true

- id: prefix-context-changed
  severity: error
  summary: The first message was rendered again with other values.
  raised_by: ledger
  message: "{where} after this thinking block was made. {outcome}"
  fix: >-
    Render the opening context once and resend it unchanged; put new values in the latest
    turn. That needs no beta.
  source: preserved-thinking-es@2026-10
  evidence: documented
  also_count_tokens: true

- id: prefix-tool-content-changed
  severity: error
  summary: An earlier tool result, tool input or image was changed.
  raised_by: ledger
  message: "{where} after this thinking block was made. {outcome}"
  fix: >-
    Shorten a result or an image before you first send it. Clear old results on the server
    with clear_tool_uses_20250919 (beta context-management-2025-06-27).
  source: preserved-thinking-es@2026-10
  evidence: documented
  also_count_tokens: true

- id: prefix-reminder-changed
  severity: error
  summary: Text was added to or taken from an earlier user turn, or a system message changed.
  raised_by: ledger
  message: "{where} after this thinking block was made. {outcome}"
  fix: >-
    Leave what you sent in place. Send a reminder as a system message with clear_at
    "next_user_message" (beta mid-conversation-system-clear-at-2026-08-21), and keep it in
    later requests.
  source: preserved-thinking-es@2026-10
  evidence: documented
  also_count_tokens: true

- id: prefix-message-changed
  severity: error
  summary: An earlier message was edited, reordered or inserted.
  raised_by: ledger
  message: "{where} after this thinking block was made. {outcome}"
  fix: Send every earlier turn exactly as it was sent or received, and only append.
  source: preserved-thinking-es@2026-10
  evidence: documented
  also_count_tokens: true

- id: prefix-history-cut
  severity: error
  summary: Earlier turns were dropped or summarized on the client, and later thinking kept.
  raised_by: ledger
  message: "{where} after this thinking block was made. {outcome}"
  fix: >-
    Let the API write the summary with on-demand compaction (beta compact-2026-09-04), or
    remove the thinking blocks from the turns that you keep.
  source: preserved-thinking-es@2026-10
  evidence: documented
  also_count_tokens: true

- id: prefix-thinking-gap
  severity: error
  summary: A thinking block was removed from the middle of the history.
  raised_by: ledger
  message: >-
    The thinking block that came before this one is missing, while {where} is still there.
    {outcome}
  fix: >-
    Remove thinking only from the start or the end, or clear it on the server with
    clear_thinking_20251015 (beta context-management-2025-06-27).
  source: preserved-thinking-es@2026-10
  evidence: seen
  also_count_tokens: true

- id: prefix-thinking-restored
  severity: error
  summary: A thinking block that had been removed was put back.
  raised_by: ledger
  message: "The thinking block at {where} was absent when this one was made. {outcome}"
  fix: Once you remove a thinking block, leave it out of every later request.
  source: preserved-thinking-es@2026-10
  evidence: documented
  also_count_tokens: true

- id: prefix-compaction-broken
  severity: error
  summary: Thinking was kept across a compaction that cannot keep it.
  raised_by: ledger
  message: "This thinking block is older than the compaction at {where}, {value}. {outcome}"
  fix: >-
    Compact on demand (beta compact-2026-09-04) on a model with the prefix check and with
    the same system and tools, and keep whole turns from the other role on. Otherwise
    remove the thinking blocks from the turns that you keep.
  source: compaction-thinking-blocks@2026-11-21
  evidence: documented
  also_count_tokens: true

- id: prefix-compaction-unseen
  severity: warning
  summary: Thinking was kept across a compaction that the ledger never saw.
  raised_by: ledger
  message: >-
    The ledger never saw the compaction at {where}, so it cannot tell whether the thinking
    kept after it ({count}) is valid.
  fix: Record the compaction request and its response too.
  source: compaction-thinking-blocks@2026-11-21

- id: fallback-block-missing
  severity: warning
  warns_of: refusal
  summary: A fallback block was left out of the history.
  raised_by: ledger
  message: >-
    A fallback block that came before this thinking ({count}) is missing. The API refuses
    that if the block stood between two runs of thinking.
  fix: Send each fallback block back in its place.
  source: sdk@2026-12

- id: prefix-url-changed
  severity: warning
  summary: A file's URL changed, or took the place of its bytes; only the bytes count.
  raised_by: ledger
  message: >-
    The source of the file in {where} changed after this thinking block was made. The block
    stays valid only if the bytes are the same.
  fix: From the first request on, refer to the file by a file_id or send it as base64.
  source: preserved-thinking-es@2026-10

- id: prefix-attribution-changed
  severity: warning
  warns_of: refusal
  summary: Claude Code's attribution block changed, on a platform that may not strip it.
  raised_by: ledger
  message: >-
    The x-anthropic-billing-header block in system changed after this thinking block was made.
    Only the Claude API is documented to leave it out of the prefix.
  fix: Leave that block out, or keep it as it was.
  source: claude-code@2026-12

- id: prefix-mcp-tools-changed
  severity: warning
  summary: An MCP server was last seen with other tools than when a thinking block was made.
  raised_by: ledger
  message: >-
    The MCP server {value} has listed other tools since this thinking block was made. Unless
    it has changed back, the API takes that for an edit.
  fix: Send each mcp_tool_listing block back, which pins the list (beta mcp-client-2026-09-15).
  source: preserved-thinking-es@2026-10

- id: mcp-listing-left-out
  severity: warning
  summary: An MCP server's listing was left out, so its tool list is no longer pinned.
  raised_by: ledger
  message: >-
    An mcp_tool_listing block that came before this thinking is missing. The thinking stays
    valid at most while the server lists the same tools.
  fix: Send each mcp_tool_listing block back in its place.
  source: preserved-thinking-es@2026-10

- id: thinking-altered
  severity: error
  summary: A run of thinking in the latest turn was reordered, partly filtered or joined to another.
  raised_by: ledger
  message: The thinking of the latest assistant turn {value}.
  fix: Send the turn's content as it came, redacted_thinking blocks included.
  source: thinking@2026-11-21
  evidence: seen

- id: thinking-altered-earlier
  severity: warning
  warns_of: refusal
  summary: Thinking was altered in a way, or in a turn, that the API may let through.
  raised_by: ledger
  message: The thinking of this assistant turn {value}, which the API may refuse.
  fix: Send each turn's content as it came, redacted_thinking blocks included.
  source: thinking-troubleshooting@2026-11-21

- id: thinking-unseen
  severity: warning
  summary: The ledger never saw a thinking block come back, so it cannot check it.
  raised_by: ledger
  message: >-
    The ledger does not know where this thinking came from ({count}); a signature that was
    cut short or changed is refused.
  fix: Record every response in a store that all workers share, and keep signatures whole.
  source: thinking-troubleshooting@2026-11-21

- id: thinking-lost-in-model-switch
  severity: warning
  summary: The model cannot read thinking that another model made, so the API drops it.
  raised_by: ledger
  message: >-
    {model} on {platform} cannot read the thinking of {writer}, so the API drops it
    ({count}) for this request.
  fix: >-
    Keep sending the blocks, since they are read again on the way back, or pick a model
    that reads them.
  source: preserved-thinking@2026-11-21

- id: thinking-readability-not-documented
  severity: warning
  summary: Whether the model reads another model's thinking is not documented.
  raised_by: ledger
  message: >-
    Whether {model} on {platform} reads the thinking of {writer} ({count}) is not
    documented.
  fix: Read input_transformations (beta thinking-binding-controls-2026-08-01) to find out.
  source: preserved-thinking@2026-11-21

- id: thinking-from-other-account
  severity: warning
  summary: Thinking that is bound to another account is dropped.
  raised_by: ledger
  message: >-
    Another account made this thinking of {writer}, so the API drops it ({count}) unless
    the accounts are linked.
  fix: Continue in the account that began the conversation. Give linked accounts one name.
  source: preserved-thinking@2026-11-21

- id: thinking-account-may-differ
  severity: warning
  summary: Account-bound thinking moved to a platform with another kind of account.
  raised_by: ledger
  message: >-
    This thinking of {writer} ({count}) is bound to the {old} that made it. On {platform}
    the API drops it unless the accounts are linked.
  fix: Pass account to the ledger, with one name for linked accounts.
  source: preserved-thinking@2026-11-21

- id: thinking-stripped-from-tool-turn
  severity: warning
  summary: A tool call came with thinking and goes back without it.
  raised_by: ledger
  message: >-
    This tool call came with thinking that is not sent back, so the model continues
    without its reasoning.
  fix: Send the response's content as it came. A thinking block with empty text still counts.
  source: thinking@2026-11-21

- id: thinking-stripped-after-edit
  severity: warning
  summary: A tool call goes back without its thinking, which an edit before it has invalidated.
  raised_by: ledger
  message: >-
    The thinking of this tool call is left out, and an edit before it has invalidated it. The
    model continues without its reasoning.
  fix: Leave it out, since the API would refuse it now. To keep the reasoning, make the edit after the turn.
  source: preserved-thinking@2026-11-21

- id: thinking-toggled-in-turn
  severity: warning
  summary: The thinking type changed in the middle of a tool turn.
  raised_by: ledger
  message: >-
    Thinking went from {old} to {new} inside a tool turn, so the API may run this request
    without it.
  fix: Keep one thinking setting until the turn ends.
  source: thinking@2026-11-21

- id: prompt-cache-restarted
  severity: warning
  summary: A change of thinking or effort can restart the prompt cache of a request with a cache mark.
  raised_by: ledger
  message: "{where} went from {old} to {new}, which can restart the prompt cache."
  fix: >-
    Keep it fixed within a conversation. Where the model allows, change the effort in a
    system message (beta mid-conversation-output-config-2026-07-01).
  source: thinking@2026-11-21

- id: history-unreadable
  severity: warning
  summary: The history holds something that the ledger cannot read.
  raised_by: ledger
  message: >-
    The history holds an iterator, a value that is not JSON or very deep nesting, so the
    ledger did not check it.
  fix: Pass lists and JSON values.
  source: sdk@2026-12
