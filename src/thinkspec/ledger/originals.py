"""Rebuilds what stood before a block when it was made, and compares that with a request."""

from typing import Any
from urllib.parse import quote, unquote

from .entries import BlockEntry, Entries, parsed
from .lists import Lists
from .transcript import LISTING, SHORT, UNSEEN_BYTES, Thought, Transcript

CODE_LENGTH = SHORT + 1


def stored_head(head: dict[str, Any], lists: Lists) -> dict[str, Any]:
    """Blocks share their lists of tools and of system blocks, which may grow each turn."""
    tools = [
        f"{quote(name, '', errors='surrogatepass')}:{code}"
        for name, code in head["tools"].items()
    ]
    blocks = head["system_blocks"]
    return head | {"tools": lists.put(tools), "system_blocks": lists.put(blocks)}


def _whole_head(detail: dict[str, Any], lists: Lists) -> dict[str, Any]:
    if "tools" not in detail:
        return detail
    tools, blocks = lists.get(detail["tools"]), lists.get(detail["system_blocks"])
    if tools is None or blocks is None:
        return {}
    pairs = (each.rpartition(":") for each in tools)
    codes = {unquote(name, errors="surrogatepass"): code for name, _, code in pairs}
    return detail | {"tools": codes, "system_blocks": blocks}


def original(
    entry: BlockEntry, entries: Entries, lists: Lists
) -> tuple[dict[str, Any], list[str] | None]:
    """Return the head, and the mark of each part: its code, and any note on its files."""
    detail = parsed(entry.detail)
    if entry.format != "1":
        marks = lists.get(detail["parts"]) if "parts" in detail else None
        return _whole_head(detail, lists), marks
    # Format 1 kept the parts since an earlier block, and the head with the first.
    pieces, seen = [], set()
    while "parts" in detail:
        pieces.append(detail["parts"])
        if "base" not in detail:
            text = "".join(reversed(pieces))
            return detail, [
                text[at : at + CODE_LENGTH] for at in range(0, len(text), CODE_LENGTH)
            ]
        base = None if detail["base"] in seen else entries.block(detail["base"])
        seen.add(detail["base"])
        detail = parsed(base.detail) if base and base.format == "1" else {}
    return {}, None


def unseen_difference(
    old: list[str], thought: Thought, transcript: Transcript
) -> int | None:
    """Return the first part that differs, if only what the ledger cannot see decides that.

    That is a URL or a file id in place of the same file's bytes, or the reverse; and an MCP
    server's listing that was left out, so that the API asks the server again.
    """
    new, first, at = transcript.marks(thought.after), None, 0
    for mark in old:
        other = new[at] if at < len(new) else ""
        is_left_out = mark[CODE_LENGTH:] == LISTING and other[CODE_LENGTH:] != LISTING
        if is_left_out or mark[:CODE_LENGTH] != other[:CODE_LENGTH]:
            if not (is_left_out or _may_be_same_file(mark, other)):
                return None
            first = at if first is None else first
        at += not is_left_out
    return first if at == len(new) else None


def _may_be_same_file(old: str, new: str) -> bool:
    without_files = new[CODE_LENGTH + 1 :]
    if len(old) == CODE_LENGTH:
        # Format 1 has no notes, but a URL was never part of a code.
        return bool(without_files) and old[1:] == without_files
    kinds = {old[CODE_LENGTH], new[CODE_LENGTH : CODE_LENGTH + 1]}
    return (
        old[CODE_LENGTH + 1 :] == without_files != ""
        and len(kinds) > 1
        and bool(kinds & UNSEEN_BYTES)
    )
