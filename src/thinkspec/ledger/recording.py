"""Writes the entries for a response."""

from collections.abc import Collection
from typing import Any

from ..common.rules_package import Call
from .alterations import places
from .canonical import digest
from .entries import COMPACTION, FORMAT, BlockEntry, compact
from .mcp import lists_in_effect, record_listings
from .originals import stored_head
from .replay import Replay
from .response import Response
from .transcript import Thought
from .turns import pause_key, prefix_of_message, settings_of, turn_key


def record_blocks(
    replay: Replay, call: Call, response: Response, whole_history: bool
) -> None:
    """Record the thinking of a response, which is the transcript's last message."""
    models = response.writers
    transcript, reader = replay.transcript, replay.reader
    index = transcript.latest_message
    earlier = [each for each in transcript.thoughts if each.index < index]
    new = transcript.thoughts[len(earlier) :]
    if new:
        replay.run(earlier)
    previous, skipped = _predecessors(earlier, replay, response.dropped)
    record_listings(call.body, transcript, replay.entries)
    tool_lists = lists_in_effect(call.body, transcript, replay.entries)
    # The defaults that the settings fill in are those of the model that was asked.
    settings = settings_of(call) if models[-1] == call.model.id else ""
    for thought, place in zip(new, places(new), strict=True):
        has_prefix = whole_history and thought.after >= 0
        explains = has_prefix and reader.model.prefix_check is not False
        entry = BlockEntry(
            format=FORMAT,
            model=models[thought.position],
            account=reader.account,
            platform=str(reader.platform),
            head=transcript.head if has_prefix else "",
            epoch=transcript.epoch,
            prefix=transcript.prefix(thought.after) if has_prefix else "",
            urls=replay.lists.put(transcript.urls[: thought.urls]),
            fallbacks=_fallbacks(replay, thought),
            oldest=transcript.thoughts[0].key,
            previous=previous,
            skipped=replay.lists.put(skipped[::-1]),
            response=new[0].key,
            place=place if response.is_whole else "",
            follower=transcript.follower_of(thought),
            text=thought.text,
            settings=settings,
            detail=_detail(replay, thought, tool_lists) if explains else "",
        )
        replay.entries.put_block(thought.key, entry)
        if has_prefix:
            previous, skipped = thought.key, []
    if response.is_paused:
        replay.entries.put_record(pause_key(transcript), {"paused": True})
    if not new or index in transcript.open_calls:
        record = {
            "model": models[-1],
            "settings": settings,
            "thinking": bool(new) and new[-1].after >= 0,
        }
        if new and whole_history and reader.model.prefix_check:
            record["prefix"] = prefix_of_message(transcript, index)
        replay.entries.put_record(turn_key(transcript), record)


def _predecessors(
    thoughts: list[Thought], replay: Replay, dropped: Collection[object]
) -> tuple[str, list[str]]:
    """Return the last block that the model surely read, and those sent after it."""
    skipped: list[str] = []
    for thought in reversed(thoughts):
        was_read = thought.fate in replay.read_fates
        if was_read and thought.after >= 0 and thought.path not in dropped:
            return thought.key, skipped
        skipped.append(thought.key)
    return "", skipped


def _fallbacks(replay: Replay, thought: Thought) -> str:
    transcript, here = replay.transcript, [thought.index, thought.position]
    if not (count := transcript.fallbacks_before(thought)):
        return ""
    codes = [code for code, *at in transcript.before_fallbacks if at < here]
    return f"{count} {replay.lists.put(codes)}"


def _detail(replay: Replay, thought: Thought, tool_lists: dict[str, str]) -> str:
    transcript = replay.transcript
    parts = replay.lists.put(transcript.marks(thought.after))
    return compact(
        {
            "parts": parts,
            **stored_head(transcript.head_detail, replay.lists),
            **({"mcp": tool_lists} if tool_lists else {}),
        }
    )


def record_compaction(replay: Replay, block: dict[str, Any]) -> None:
    """Record where each epoch's prefix stood at the end of the summarized messages."""
    transcript, checks = replay.transcript, replay.reader.model.prefix_check
    inherits = transcript.compaction and transcript.compaction.key
    if checks is None or not isinstance(signature := block.get("signature"), str):
        return
    earlier = replay.compaction["epochs"] if replay.compaction else {}
    count = len(transcript.parts)
    starts = {**earlier, transcript.epoch: (transcript.epoch, 0)} if checks else {}
    record = {
        "head": transcript.head,
        "summary": transcript.summary_of(block),
        "role": transcript.last_role,
        "epochs": {
            epoch: (transcript.prefix(count, seed), before + count)
            for epoch, (seed, before) in starts.items()
        },
        # Blocks from before a compaction that the ledger missed cannot be judged.
        "partial": bool(
            checks and inherits and (replay.compaction or {"partial": True})["partial"]
        ),
    }
    replay.entries.put_record(COMPACTION + digest(signature), record)
