"""Finds thinking that was edited, reordered or partly filtered within one response."""

from collections.abc import Iterator
from typing import NamedTuple

from .transcript import Thought, Transcript, path_of

_ALONE = "0/1/0"


class Alteration(NamedTuple):
    thought: Thought
    path: str
    what: str


def places(thoughts: list[Thought]) -> list[str]:
    """Give each block of a response its index, their count, and the run that it is in."""
    runs = {
        after: run
        for run, after in enumerate(dict.fromkeys(each.after for each in thoughts))
    }
    return [
        f"{index}/{len(thoughts)}/{runs[each.after]}"
        for index, each in enumerate(thoughts)
    ]


def alterations(transcript: Transcript) -> Iterator[Alteration]:
    responses: dict[str, list[Thought]] = {}
    has_unseen, before = set(), None
    for thought in transcript.thoughts:
        if before and before.key == thought.key and before.index == thought.index:
            yield Alteration(thought, thought.path, "was repeated")
            continue
        before = thought
        if (entry := thought.entry) is None:
            has_unseen.add(thought.index)
            continue
        # Text that is put into an omitted block is ignored.
        if entry.text and entry.text != thought.text:
            yield Alteration(thought, thought.path, "was edited")
        # Blocks before a fallback may be left out, and a lone one that leads is in order.
        if (
            entry.place
            and thought.after >= 0
            and (thought.position or entry.place != _ALONE)
        ):
            responses.setdefault(entry.response, []).append(thought)
    for group in responses.values():
        # A block that the ledger has forgotten may be the one that seems to be missing.
        if not any(each.index in has_unseen for each in group):
            yield from _rearrangement(group, transcript)


def _was_overtaken(thought: Thought, transcript: Transcript) -> bool:
    """Say whether what followed a block in its response now precedes it in its message."""
    follower, start = thought.entry and thought.entry.follower, thought.after
    while start and transcript.parts[start - 1][1] == thought.index:
        start -= 1
    if start == thought.after:
        return False
    before = transcript.codes(start, thought.after)
    return follower in before and follower != transcript.follower_of(thought)


def _rearrangement(
    group: list[Thought], transcript: Transcript
) -> Iterator[Alteration]:
    recorded = [each.entry.place for each in group if each.entry]
    if recorded == (now := places(group)):
        if _was_overtaken(group[-1], transcript):
            yield Alteration(group[-1], group[-1].path, "was reordered")
        return
    if len({each.key for each in group}) < int(recorded[0].split("/")[1]):
        gaps = (
            each
            for at, each in enumerate(group)
            if not recorded[at].startswith(f"{at}/")
        )
        after_last = path_of(group[-1].index, group[-1].position + 1)
        path = next((each.path for each in gaps), after_last)
        yield Alteration(
            group[-1],
            path,
            "lacks a thinking or redacted_thinking block that it came with",
        )
    else:
        moved = next(
            each for each, a, b in zip(group, recorded, now, strict=True) if a != b
        )
        yield Alteration(moved, moved.path, "was reordered")
