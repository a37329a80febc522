"""Writes the entries for a response."""

from collections.abc import Collection
from typing import Any

from .alterations import places
from .canonical import digest
from .entries import COMPACTION, FORMAT, BlockEntry, compact
from .replay import Replay
from .response import Response
from .transcript import Thought, Transcript
from .turns import settings_of, turn_key


def record_blocks(
    replay: Replay, call: Any, response: Response, whole_history: bool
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
    base = next((each for each in reversed(earlier) if _is_sound(each, replay)), None)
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
            urls=thought.urls,
            fallbacks=str(transcript.fallbacks_before(thought) or ""),
            oldest=transcript.thoughts[0].key,
            previous=previous,
            skipped=",".join(skipped),
            response=new[0].key,
            place=place if response.is_whole else "",
            follower=transcript.follower_of(thought),
            text=thought.text,
            settings=settings,
            detail=_detail(transcript, thought, base) if explains else "",
        )
        replay.entries.put_block(thought.key, entry)
        if has_prefix:
            previous, skipped, base = thought.key, [], thought
    if not new or index in transcript.open_calls:
        record = {
            "model": models[-1],
            "settings": settings,
            "thinking": bool(new) and new[-1].after >= 0,
        }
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


def _is_sound(thought: Thought, replay: Replay) -> bool:
    """Say whether a block's entry describes the very prefix that it has in this request."""
    entry, transcript = thought.entry, replay.transcript
    return bool(
        entry
        and entry.detail
        and thought.after >= 0
        and (entry.head, entry.epoch) == (transcript.head, transcript.epoch)
        and entry.prefix == transcript.prefix(thought.after)
    )


def _detail(transcript: Transcript, thought: Thought, base: Thought | None) -> str:
    """Keep only the parts since the base, so that a store grows as its conversations do."""
    parts = "".join(transcript.codes(base.after if base else 0, thought.after))
    return compact(
        {"parts": parts, **({"base": base.key} if base else transcript.head_detail)}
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
