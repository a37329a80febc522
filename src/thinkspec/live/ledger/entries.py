"""What a ledger stores, and how. docs/conversations.md describes the format.

A change to a field here, or to anything that goes into a digest, is a new format.
"""

import json
import threading
from collections import OrderedDict
from collections.abc import Iterable, MutableMapping
from typing import Any, NamedTuple

from .sqlite import SqliteStore

FORMAT = "3"
# All have the same fields. Format 1 wrote its lists out in full, and the digests of both
# earlier formats hold what the API does not bind; see `Transcript.as_digested_in`.
_READABLE = ("1", "2", FORMAT)
LIST, SERVER = "thinkspec:list:", "thinkspec:mcp:"
BLOCK, TURN, COMPACTION = "thinkspec:block:", "thinkspec:turn:", "thinkspec:compaction:"

# Conversations that edit their prefix on every turn make large entries.
_MOST_CHARACTERS_A_BLOCK = 4000
_LEAST_CHARACTERS = 16_000_000


class BlockEntry(NamedTuple):
    """One thinking block. The fields are joined by tabs, which is quick to split."""

    format: str
    model: str
    account: str
    platform: str
    # Of system and tools; empty if the block's prefix cannot be known.
    head: str
    # The compaction at which its prefix starts.
    epoch: str
    prefix: str
    # This and `skipped` are references to lists.
    urls: str
    # How many fallback blocks came before it; empty for none. After a space, what they left.
    fallbacks: str
    # The oldest block that was sent with it.
    oldest: str
    # The last block that its model read, and the blocks after that which it may not have.
    previous: str
    skipped: str
    # The first block of its response, and its place there; see alterations.py.
    response: str
    place: str
    # The part that came after it in its response.
    follower: str
    text: str
    settings: str
    # JSON that is read only to explain a mismatch, or where there are MCP servers.
    detail: str


_FIELD_COUNT = len(BlockEntry._fields)


class Entries:
    """Reads and writes a store. With `max_blocks`, the least recently used entries go."""

    def __init__(self, store: MutableMapping[str, str], max_blocks: int | None) -> None:
        self._store = store
        self._max_blocks = max_blocks
        # Re-entrant, as the garbage collector may close a stream that then records.
        self._lock = threading.RLock()
        # The size of each entry that this ledger wrote: for blocks, and for the rest.
        self._blocks: OrderedDict[str, int] = OrderedDict()
        self._others: OrderedDict[str, int] = OrderedDict()
        self._characters = 0

    def blocks(self, keys: Iterable[str]) -> list[BlockEntry | None]:
        """An entry that is damaged, or in a later format, counts as never seen."""
        entries: list[BlockEntry | None] = []
        for text in self._read([BLOCK + key for key in keys], self._blocks):
            fields = text.split("\t")
            is_whole = len(fields) == _FIELD_COUNT and fields[0] in _READABLE
            entries.append(tuple.__new__(BlockEntry, fields) if is_whole else None)
        return entries

    def block(self, key: str) -> BlockEntry | None:
        return self.blocks([key])[0]

    def put_block(self, key: str, entry: BlockEntry) -> None:
        self._write(BLOCK + key, "\t".join(entry), self._blocks)

    def record(self, key: str) -> dict[str, Any] | None:
        """Read a turn or a compaction."""
        version, _, text = self._read([key], self._others)[0].partition("\t")
        return parsed(text) or None if version in _READABLE else None

    def put_record(self, key: str, record: dict[str, Any]) -> None:
        self._write(key, f"{FORMAT}\t{compact(record)}", self._others)

    def _read(self, keys: list[str], recent: OrderedDict[str, int]) -> list[str]:
        with self._lock:
            values: list[Any]
            if type(self._store) is SqliteStore:
                values = self._store.get_many(keys)
            else:
                values = list(map(self._store.get, keys))
            if recent:
                for key in keys:
                    if key in recent:
                        recent.move_to_end(key)
        return [value if type(value) is str else _as_text(value) for value in values]

    def _write(self, key: str, text: str, recent: OrderedDict[str, int]) -> None:
        with self._lock:
            self._store[key] = text
            if self._max_blocks is None:
                return
            self._characters += len(text) - recent.pop(key, 0)
            recent[key] = len(text)
            room = max(self._max_blocks * _MOST_CHARACTERS_A_BLOCK, _LEAST_CHARACTERS)
            while len(recent) > self._max_blocks or (
                self._characters > room and len(recent) > 1
            ):
                oldest, size = recent.popitem(last=False)
                self._characters -= size
                self._store.pop(oldest, None)


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def parsed(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _as_text(value: Any) -> str:
    """dbm and Redis give back bytes."""
    return value.decode("utf-8", "replace") if isinstance(value, bytes) else ""
