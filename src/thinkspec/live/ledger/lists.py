"""Stores lists so that those with a common start share it.

Each block's entry describes all that came before it. Written out, that would grow with the
square of a conversation's length.
"""

from collections.abc import Sequence

from .canonical import digest
from .entries import LIST, Entries

_CHUNK = 8


class Lists:
    """A reference is the key of a list's last whole chunk, a plus, and the items after it."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._read: dict[str, list[str] | None] = {"": []}

    def put(self, items: Sequence[str]) -> str:
        whole = len(items) - len(items) % _CHUNK
        key, chunks = "", []
        for start in range(0, whole, _CHUNK):
            reference = f"{key}+{','.join(items[start : start + _CHUNK])}"
            chunks.append((key := digest(reference), reference))
        known = len(chunks)
        while known and self._entries.record(LIST + chunks[known - 1][0]) is None:
            known -= 1
        for name, reference in chunks[known:]:
            self._entries.put_record(LIST + name, {"list": reference})
        return f"{key}+{','.join(items[whole:])}" if items else ""

    def get(self, reference: str) -> list[str] | None:
        """Return None if the store has lost a chunk. Format 1 wrote lists out in full."""
        key, _, tail = reference.rpartition("+")
        if key not in self._read:
            self._read[key] = self._chunks_up_to(key)
        start = self._read[key]
        return None if start is None else [*start, *filter(None, tail.split(","))]

    def _chunks_up_to(self, key: str) -> list[str] | None:
        tails, seen = [], set()
        while key not in self._read:
            record = None if key in seen else self._entries.record(LIST + key)
            if record is None:
                return None
            seen.add(key)
            key, _, tail = str(record.get("list")).rpartition("+")
            tails.append(tail)
        start = self._read[key]
        return (
            None if start is None else [*start, *",".join(reversed(tails)).split(",")]
        )
