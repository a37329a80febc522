"""Compares a request with the settings and the thinking of the turn that it continues."""

from collections.abc import Iterator
from typing import Any

from ..common.rules_package import Call
from .canonical import digest
from .entries import TURN, Entries
from .transcript import ASSISTANT, Transcript

_SETTINGS = ("thinking.type", "thinking.budget_tokens", "output_config.effort")
_HOLDERS_OF_MARKS = ("tools", "system", "messages", "content")

# A rule's id, a path, and the values for its message.
Notice = tuple[str, str, dict[str, str]]


def settings_of(call: Call) -> str:
    """Write the settings that are rendered into the prompt, with defaults filled in."""
    thinking = call.body.get("thinking")
    budget: Any = thinking.get("budget_tokens") if type(thinking) is dict else None
    budget = int(budget) if type(budget) in (int, float) and abs(budget) < 2**53 else ""
    words = (
        each if each and each.isidentifier() else ""
        for each in (call.mode, call.effort)
    )
    mode, effort = (word[:32] for word in words)
    return f"{mode},{budget},{effort}"


def turn_key(transcript: Transcript) -> str:
    """Name the latest assistant message in a way that outlasts the loss of its thinking."""
    if call_id := transcript.open_calls.get(transcript.latest_message):
        return TURN + digest(call_id)
    return TURN + digest(
        transcript.head + transcript.prefix(transcript.parts_through_latest)
    )


def prefix_of_message(transcript: Transcript, index: int) -> str:
    """Digest all that stands before a message."""
    count = sum(part[1] < index for part in transcript.parts)
    return digest(transcript.head + transcript.prefix(count))


def pause_key(transcript: Transcript) -> str:
    """Name a history that ends with a paused turn."""
    return TURN + digest("paused" + transcript.prefix(len(transcript.parts)))


def turn_keys(transcript: Transcript) -> list[str]:
    """List the records that a check of this history may read."""
    if transcript.latest_message < 0:
        return []
    calls = [TURN + digest(each) for each in transcript.open_calls.values()]
    forms = transcript, transcript.as_digested_in("2")
    paused = forms if transcript.last_role == ASSISTANT else ()
    return [turn_key(transcript), *calls, *map(pause_key, paused)]


def turn_notices(
    transcript: Transcript, entries: Entries, call: Call
) -> Iterator[Notice]:
    if transcript.latest_message < 0:
        return
    with_thinking = {thought.index for thought in transcript.thoughts}
    for index, call_id in transcript.open_calls.items():
        # A client may have put the thinking in an assistant message of its own.
        if index not in with_thinking and index - 1 not in with_thinking:
            if (turn := entries.record(TURN + digest(call_id)) or {}).get("thinking"):
                is_invalid = call.model.prefix_check and turn.get("prefix") not in (
                    None,
                    prefix_of_message(transcript, index),
                )
                rule = "after-edit" if is_invalid else "from-tool-turn"
                yield f"thinking-stripped-{rule}", f"messages.{index}", {}
                break
    last = transcript.thoughts[-1] if transcript.thoughts else None
    if last and last.entry and last.index >= transcript.latest_turn:
        model, settings = last.entry.model, last.entry.settings
    elif record := entries.record(turn_key(transcript)):
        model, settings = record["model"], record["settings"]
    else:
        return
    if model == call.model.id and settings != (now := settings_of(call)):
        in_turn = bool(transcript.open_calls) and transcript.last_role != ASSISTANT
        is_cached = _has_cache_mark(call.body)
        yield from _changes(settings.split(","), now.split(","), in_turn, is_cached)


def _has_cache_mark(node: Any) -> bool:
    """Say whether a request, or a tool, message or block of it, asks for caching."""
    if type(node) is list:
        return any(map(_has_cache_mark, node))
    return type(node) is dict and (
        bool(node.get("cache_control"))
        or any(_has_cache_mark(node.get(key)) for key in _HOLDERS_OF_MARKS)
    )


def _changes(
    before: list[str], now: list[str], in_turn: bool, is_cached: bool
) -> Iterator[Notice]:
    for path, old, new in zip(_SETTINGS, before, now, strict=False):
        if old and new and old != new:
            values = {"where": path, "old": old, "new": new}
            if in_turn and path == _SETTINGS[0]:
                yield "thinking-toggled-in-turn", path, values
            if is_cached:
                yield "prompt-cache-restarted", path, values
