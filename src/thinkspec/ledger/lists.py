"""Stores lists so that they share the runs that they have in common.

Each block's entry describes all that came before it. Written out, that would grow with the
square of a conversation's length. Items decide where a chunk ends, so an edit anywhere
changes only the chunk around it. The keys of the chunks are chunked in turn.
"""

from collections.abc import Sequence
from zlib import crc32

from .canonical import digest
from .entries import LIST, Entries

_SHORTEST_CHUNK, _LONGEST_CHUNK = 4, 16
_ONE_ITEM_IN = 4
_KEY_LENGTH = 16


class Lists:
    """A reference is the key of a list's whole chunks, a plus, and the items after them."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._read: dict[str, list[str] | None] = {"": []}

    def put(self, items: Sequence[str]) -> str:
        chunks: dict[str, Sequence[str]] = {}
        keys, tail = _chunked(items, chunks)
        root: list[str] = []
        while keys:
            keys, left_over = _chunked(keys, chunks)
            root[:0] = left_over
        if len(root) > 1:
            root = [_added(root, chunks)]
        self._store(root, chunks)
        return f"{''.join(root)}+{','.join(tail)}" if items else ""

    def _store(self, keys: Sequence[str], chunks: dict[str, Sequence[str]]) -> None:
        """A chunk is written after its parts, so one that is there needs no second look."""
        for key in keys:
            if not self._entries.is_known_to_have(LIST + key):
                is_of_keys = chunks[key][0] in chunks
                if is_of_keys:
                    self._store(chunks[key], chunks)
                record = {"keys" if is_of_keys else "items": ",".join(chunks[key])}
                self._entries.put_record(LIST + key, record)

    def get(self, reference: str) -> list[str] | None:
        """Return None if the store has lost a chunk. Format 1 wrote lists out in full."""
        key, _, tail = reference.rpartition("+")
        start = self._items_of(key)
        return None if start is None else [*start, *filter(None, tail.split(","))]

    def _items_of(self, key: str) -> list[str] | None:
        if key not in self._read:
            # A damaged chunk may hold itself.
            self._read[key] = None
            record = self._entries.record(LIST + key) or {}
            if "items" in record:
                self._read[key] = str(record["items"]).split(",")
            elif "keys" in record:
                parts = list(map(self._items_of, str(record["keys"]).split(",")))
                if None not in parts:
                    self._read[key] = [each for part in parts for each in part or ()]
        return self._read[key]


def _chunked(
    items: Sequence[str], chunks: dict[str, Sequence[str]]
) -> tuple[list[str], Sequence[str]]:
    """Add the whole chunks to `chunks`. Return their keys, and the items after the last."""
    keys, start = [], 0
    for end, item in enumerate(items, 1):
        size = end - start
        if size == _LONGEST_CHUNK or (
            size >= _SHORTEST_CHUNK and crc32(item.encode()) % _ONE_ITEM_IN == 0
        ):
            keys.append(_added(items[start:end], chunks))
            start = end
    return keys, items[start:]


def _added(items: Sequence[str], chunks: dict[str, Sequence[str]]) -> str:
    chunks[key := digest(",".join(items), _KEY_LENGTH)] = items
    return key
