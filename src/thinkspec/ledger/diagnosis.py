"""Finds the edit that makes a thinking block fail the prefix check."""

from collections.abc import Iterator
from typing import Any

from .entries import BlockEntry
from .originals import CODE_LENGTH, original
from .replay import Replay
from .transcript import (
    DEFERRED_TOOL,
    FILE,
    SYSTEM,
    TOOL_CALL,
    TOOL_RESULT,
    USER,
    Part,
    Thought,
    path_of,
)

# A rule's id, and the values for its message.
Cause = tuple[str, dict[str, str]]

_MOST_TOOLS_NAMED = 5
_NOUNS = {
    TOOL_CALL: "The tool call",
    TOOL_RESULT: "The tool result",
    FILE: "The image or document",
    SYSTEM: "The system message",
}


def causes(replay: Replay, thought: Thought, entry: BlockEntry) -> Iterator[Cause]:
    transcript = replay.transcript.as_digested_in(entry.format)
    if intruder := replay.intruder:
        before = {each.key for each in replay.survivors}
        restored = not entry.previous or entry.previous in before
        rule = "prefix-thinking-restored" if restored else "prefix-thinking-gap"
        yield rule, {"where": intruder.path}
        return
    if where := replay.edited_before_fallback:
        yield "prefix-message-changed", {"where": f"The content at {where} changed"}
        return
    head, marks = original(entry, replay.entries, replay.lists)
    old = None if marks is None else [mark[:CODE_LENGTH] for mark in marks]
    if entry.head != transcript.head:
        yield from _head_edits(head, transcript.head_detail)
    if entry.epoch != transcript.epoch:
        if transcript.compaction is None:
            yield "prefix-history-cut", {
                "where": "The compaction block before it was removed"
            }
            return
        if fault := replay.compaction_fault(entry):
            if entry.head == transcript.head:
                yield "prefix-compaction-broken", {
                    "where": transcript.compaction.path,
                    "value": fault,
                }
            return
    start = replay.start(entry)
    if entry.prefix != transcript.prefix(thought.after, start.seed):
        new = transcript.codes(0, thought.after)
        if old is None or old[start.parts :] == new:
            yield "prefix-message-changed", {
                "where": f"Something before {thought.path} changed"
            }
        else:
            yield _message_edit(old[start.parts :], new, transcript.parts, thought)


def _head_edits(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Cause]:
    if not old:
        yield "prefix-message-changed", {"where": "system or tools changed"}
        return
    if old["system"] != new["system"]:
        yield "prefix-system-changed", {"where": _system_edit(old, new)}
    before, after = old["tools"], new["tools"]
    edits = [
        f"the tool `{name}` was "
        + (
            "added"
            if name not in before
            else "removed" if name not in after else "edited"
        )
        for name in sorted(before.keys() | after.keys())
        if before.get(name) != after.get(name)
    ]
    if edits:
        rest = len(edits) - _MOST_TOOLS_NAMED
        named = edits[:_MOST_TOOLS_NAMED] + [f"and {rest} more changed"] * (rest > 0)
        yield "prefix-tools-changed", {"where": ", ".join(named)}


def _system_edit(old: dict[str, Any], new: dict[str, Any]) -> str:
    """A string counts as one block. Format 1 did not record the blocks."""
    before, after = (
        each.get("system_blocks") or [each["system"]] for each in (old, new)
    )
    if "system_blocks" not in old or not (old["system_blocks"] or new["system_blocks"]):
        return "system changed"
    # An attribution block stands first, and is not among these.
    at, first = _shared_length(before, after), int("attribution" in new)
    if sorted(before) == sorted(after):
        return f"system changed: its blocks were reordered from system.{at + first} on"
    if len(after) != len(before):
        shorter, longer = sorted((before, after), key=len)
        if longer[at + len(longer) - len(shorter) :] == shorter[at:]:
            return f"system changed: the block system.{at + first} was {'added' if longer is after else 'removed'}"
    return f"system changed in the block system.{at + first}"


def _shared_length(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))


def _message_edit(
    old: list[str], new: list[str], parts: list[Part], thought: Thought
) -> Cause:
    """Explain the first difference, given what is the same before and after it."""
    first = _shared_length(old, new)
    same_end = _shared_length(old[first:][::-1], new[first:][::-1])
    gone, come = old[first : len(old) - same_end], new[first : len(new) - same_end]
    where = path_of(*parts[first][1:3]) if first < len(new) else thought.path
    if come and sorted(gone) == sorted(come):
        return "prefix-message-changed", {
            "where": f"The blocks from {where} on were reordered"
        }
    kinds = {code[0] for code in gone}
    if (
        come
        and DEFERRED_TOOL == come[0][0]
        and gone[:1]
        and gone[0][0] == DEFERRED_TOOL
    ):
        name = parts[first][3].partition("\0")[0]
        return "prefix-tools-changed", {
            "where": f"the deferred tool `{name}`, which {where} names, changed"
        }
    if not come or (len(gone) > len(come) and come[0] in gone):
        kinds = {code[0] for code in gone[: gone.index(come[0]) if come else None]}
        if kinds <= {SYSTEM, DEFERRED_TOOL}:
            return "prefix-reminder-changed", {
                "where": f"A system message before {where} was removed"
            }
        if kinds == {USER} and first:
            kind, index, position, _ = parts[first - 1]
            side = (
                f"after {path_of(index, position)}"
                if kind in (USER, TOOL_RESULT)
                else f"before {where}"
            )
            return "prefix-reminder-changed", {
                "where": f"A user's text {side} was removed"
            }
        if len(gone) == 1:
            return "prefix-message-changed", {
                "where": f"A block before {where} was removed"
            }
        return "prefix-history-cut", {"where": f"The turns before {where} were removed"}
    kind = come[0][0]
    noun = _NOUNS.get(kind, "The content")
    if not gone or (len(come) > len(gone) and gone[0] in come):
        is_reminder = kind == SYSTEM or all(code[0] == USER for code in come)
        rule = "prefix-reminder-changed" if is_reminder else "prefix-message-changed"
        return rule, {"where": f"{noun} at {where} was inserted"}
    if len(gone) > len(come) and len(kinds) > 1 and first == 0:
        return "prefix-history-cut", {
            "where": f"The opening turns were replaced by {where}"
        }
    rule = "prefix-message-changed"
    if kind in (TOOL_CALL, TOOL_RESULT, FILE):
        rule = "prefix-tool-content-changed"
    elif kind == SYSTEM:
        rule = "prefix-reminder-changed"
    elif parts[first][1] == 0:
        rule = "prefix-context-changed"
    return rule, {"where": f"{noun} at {where} changed"}
