"""Finds thinking that was edited, moved or partly filtered within one response.

A run is a group of thinking blocks with nothing else between them. The API refuses a run
that is not as it came. Probes show that it lets edited text and a moved run through.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from .transcript import Thought, Transcript, path_of

_LACKS = "lacks a thinking or redacted_thinking block that it came with"


class Alteration(NamedTuple):
    thought: Thought
    path: str
    what: str
    # Whether the API refuses it in the latest turn.
    is_refused: bool = True


class _Place(NamedTuple):
    """Where a block stood in its response. Format 1 did not record the ends of its run."""

    index: int  # type: ignore[assignment]
    blocks: int
    run: int
    first: int = -1
    last: int = -1


def places(thoughts: list[Thought]) -> list[str]:
    found: list[str] = []
    for run, (_, blocks) in enumerate(groupby(thoughts, lambda each: each.after)):
        indexes = range(len(found), len(found) + len(list(blocks)))
        found += [
            f"{at}/{len(thoughts)}/{run}/{indexes[0]}/{indexes[-1]}" for at in indexes
        ]
    return found


def alterations(transcript: Transcript) -> Iterator[Alteration]:
    run: list[Thought] = []
    for thought in transcript.thoughts:
        entry = thought.entry
        # Text that is put into an omitted block is ignored.
        if entry and entry.text and entry.text != thought.text:
            yield Alteration(thought, thought.path, "was edited", False)
        if run and (run[0].after != thought.after or run[0].index != thought.index):
            if not _is_plainly_whole(run):
                yield from _changes(run, transcript)
            run = []
        run.append(thought)
    if run and not _is_plainly_whole(run):
        yield from _changes(run, transcript)


def _is_plainly_whole(run: list[Thought]) -> bool:
    """Say whether a response's only block still leads its message, as most do."""
    first = run[0]
    return (
        len(run) == 1
        and not first.position
        and (not first.entry or first.entry.place.startswith("0/1/"))
    )


def _changes(run: list[Thought], transcript: Transcript) -> Iterator[Alteration]:
    for previous, thought in pairwise(run):
        if previous.key == thought.key:
            yield Alteration(thought, thought.path, "was repeated")
            return
    # A block that the ledger has forgotten may be the one that seems to be missing, and
    # blocks before a fallback may be left out.
    entries = [each.entry for each in run if each.entry and each.entry.place]
    if len(entries) < len(run) or run[0].after < 0:
        return
    recorded = [_Place(*map(int, entry.place.split("/"))) for entry in entries]
    for at in range(1, len(run)):
        before, place = recorded[at - 1], recorded[at]
        if entries[at - 1].response != entries[at].response:
            # A response that ended in thinking may be continued by another.
            what = (
                "has blocks of two responses side by side"
                if entries[at - 1].follower
                else ""
            )
        elif before.run != place.run:
            what = "has blocks side by side that came apart"
        elif place.index != before.index + 1:
            is_sorted = recorded == sorted(recorded)
            what = _LACKS if is_sorted else "was reordered"
        else:
            what = ""
        if what:
            yield Alteration(run[at], run[at].path, what)
            return
    yield from _at_the_ends(run, recorded[0], recorded[-1], transcript)


def _at_the_ends(
    run: list[Thought], first: _Place, last: _Place, transcript: Transcript
) -> Iterator[Alteration]:
    end = run[-1]
    follower = transcript.parts[end.after : end.after + 1]
    is_cut_short = not follower or follower[0][1] != end.index
    # Format 1 shows that a run lost its start only if it was the first run.
    start = 0 if first.run == 0 else first.first
    if 0 <= start < first.index:
        yield Alteration(run[0], run[0].path, _LACKS)
    elif last.index < last.last and not is_cut_short:
        yield Alteration(end, path_of(end.index, end.position + 1), _LACKS)
    elif _was_overtaken(end, transcript):
        yield Alteration(end, end.path, "was moved", False)


def _was_overtaken(thought: Thought, transcript: Transcript) -> bool:
    """Say whether what followed a block in its response now precedes it in its message."""
    follower, start = thought.entry and thought.entry.follower, thought.after
    while start and transcript.parts[start - 1][1] == thought.index:
        start -= 1
    if start == thought.after:
        return False
    before = transcript.codes(start, thought.after)
    return follower in before and follower != transcript.follower_of(thought)
