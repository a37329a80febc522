# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Edits
# What each change to a conversation does to the thinking after it. The rows that cite the
# Spanish page stand in the order of its table; the English copy at hand lacks that table.

append:
  change: New messages at the end
  thinking: valid
  source: preserved-thinking-es@2026-10

deferred-tool:
  change: A new tool with defer_loading that nothing names yet
  thinking: valid
  source: preserved-thinking-es@2026-10

thinking-trimmed:
  change: Thinking taken from the start or the end of the history, or all of it
  thinking: valid
  source: preserved-thinking-es@2026-10

parameters:
  change: Any field but system, tools and messages
  thinking: valid
  source: preserved-thinking-es@2026-10

cache-marks:
  change: cache_control added, moved or removed
  thinking: valid
  source: preserved-thinking-es@2026-10

url-rotated:
  change: Another URL for the same bytes
  thinking: valid
  rule: prefix-url-changed
  source: preserved-thinking-es@2026-10

server-edits:
  change: Compaction or context editing by the server
  thinking: valid
  source: preserved-thinking-es@2026-10

cleared-message-kept:
  change: A turn-scoped system message left in place once it has cleared
  thinking: valid
  source: preserved-thinking-es@2026-10

message-changed:
  change: An earlier message edited, moved or removed, except by an on-demand compaction
  thinking: invalid
  rule: prefix-message-changed
  source: preserved-thinking-es@2026-10

context-changed:
  change: A new value, such as the date, in the first user message
  thinking: invalid
  rule: prefix-context-changed
  source: preserved-thinking-es@2026-10

tool-content-changed:
  change: An earlier tool result or tool input changed, or an image encoded anew
  thinking: invalid
  rule: prefix-tool-content-changed
  source: preserved-thinking-es@2026-10

reminder-changed:
  change: A text block added to an earlier user turn, or taken out of it
  thinking: invalid
  rule: prefix-reminder-changed
  source: preserved-thinking-es@2026-10

system-changed:
  change: The top-level system prompt changed
  thinking: invalid
  rule: prefix-system-changed
  source: preserved-thinking-es@2026-10

tools-changed:
  change: A tool added, removed, renamed or edited
  thinking: invalid
  rule: prefix-tools-changed
  source: preserved-thinking-es@2026-10

thinking-gap:
  change: Thinking taken from the middle of the history
  thinking: invalid
  rule: prefix-thinking-gap
  source: preserved-thinking-es@2026-10

thinking-restored:
  change: Thinking put back that an earlier request left out
  thinking: invalid
  rule: prefix-thinking-restored
  source: preserved-thinking-es@2026-10

bytes-changed:
  change: Other bytes behind the same URL
  thinking: invalid
  source: preserved-thinking-es@2026-10

cleared-message-changed:
  change: A turn-scoped system message removed or reworded
  thinking: invalid
  rule: prefix-reminder-changed
  source: preserved-thinking-es@2026-10

same-meaning:
  change: The order of tools or keys, null fields, outer white space, or a string for one text block
  thinking: valid
  source: api-guide@2026-12

message-effort:
  change: The effort level of an earlier system message
  thinking: valid
  source: probes@2026-10

other-model:
  change: A model that cannot read the thinking
  thinking: dropped
  rule: thinking-lost-in-model-switch
  source: preserved-thinking@2026-11-21

other-account:
  change: Another account, where the model binds its thinking to one
  thinking: dropped
  rule: thinking-from-other-account
  source: preserved-thinking@2026-11-21
