"""What a ledger stores, and how. docs/conversations.md describes the format.

A change to a field here, or to anything that goes into a digest, is a new format.
"""

import json
from collections import OrderedDict
from collections.abc import Callable, Iterable, MutableMapping
from contextlib import nullcontext, suppress
from copy import copy
from typing import Any, NamedTuple

from ..common.locks import ForkSafeLock
from .redis import RedisStore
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


class _Bound:
    """Says which entries to give up: those that this process used longest ago."""

    def __init__(self, max_blocks: int) -> None:
        self._most = max_blocks
        self._room = max(max_blocks * _MOST_CHARACTERS_A_BLOCK, _LEAST_CHARACTERS)
        self._lock = ForkSafeLock()
        # The size of each entry: for the rest, and for blocks.
        self._sizes: tuple[OrderedDict[str, int], ...] = OrderedDict(), OrderedDict()
        self._characters = 0
        self.knows_store = False

    def use(self, keys: list[str], are_blocks: bool) -> None:
        recent = self._sizes[are_blocks]
        with self._lock:
            for key in keys:
                if key in recent:
                    recent.move_to_end(key)

    def add(self, key: str, size: int) -> list[str]:
        recent, gone = self._sizes[key.startswith(BLOCK)], []
        with self._lock:
            self._characters += size - recent.pop(key, 0)
            recent[key] = size
            while len(recent) > self._most or (
                self._characters > self._room and len(recent) > 1
            ):
                oldest, size = recent.popitem(last=False)
                self._characters -= size
                gone.append(oldest)
        return gone


class Entries:
    """Reads and writes a store. With `max_blocks`, the least recently used entries go."""

    def __init__(self, store: MutableMapping[str, str], max_blocks: int | None) -> None:
        self._store = store
        self._bound = None if max_blocks is None else _Bound(max_blocks)
        is_shareable = type(store) is dict or isinstance(
            store, SqliteStore | RedisStore
        )
        self._lock: Any = nullcontext() if is_shareable else ForkSafeLock()
        # During one call: what has been read from a server, and what is to be written.
        self._fetched: dict[str, str] | None = None
        self._pending: dict[str, str] | None = None

    def for_one_call(self, keys: Callable[[], list[str]]) -> "Entries":
        """Return entries that read `keys` in one round trip, and write theirs at `flush`."""
        if not isinstance(self._store, SqliteStore | RedisStore):
            return self
        own = copy(self)
        own._pending = {}
        if isinstance(self._store, RedisStore):
            wanted = keys()
            values = (each or "" for each in self._store.get_many(wanted))
            own._fetched = dict(zip(wanted, values, strict=True))
        return own

    def flush(self) -> None:
        if pending := self._pending:
            if isinstance(self._store, RedisStore):
                used = (key for key, text in (self._fetched or {}).items() if text)
                self._store.put_many(pending, used)
            elif isinstance(self._store, SqliteStore):
                self._store.put_many(pending)
            for key, text in pending.items():
                self._prune(key, len(text))

    def blocks(self, keys: Iterable[str]) -> list[BlockEntry | None]:
        """An entry that is damaged, or in a later format, counts as never seen."""
        entries: list[BlockEntry | None] = []
        for text in self._read([BLOCK + key for key in keys], True):
            fields = text.split("\t")
            is_whole = len(fields) == _FIELD_COUNT and fields[0] in _READABLE
            entries.append(tuple.__new__(BlockEntry, fields) if is_whole else None)
        return entries

    def block(self, key: str) -> BlockEntry | None:
        return self.blocks([key])[0]

    def put_block(self, key: str, entry: BlockEntry) -> None:
        self._write(BLOCK + key, "\t".join(entry))

    def record(self, key: str) -> dict[str, Any] | None:
        """Read a turn or a compaction."""
        version, _, text = self._read([key], False)[0].partition("\t")
        return parsed(text) or None if version in _READABLE else None

    def is_known_to_have(self, key: str) -> bool:
        """On a server, writing an entry again costs less than asking for it, and renews it."""
        if self._fetched is not None:
            return key in (self._pending or ())
        return self.record(key) is not None

    def put_record(self, key: str, record: dict[str, Any]) -> None:
        self._write(key, f"{FORMAT}\t{compact(record)}")

    def _read(self, keys: list[str], are_blocks: bool) -> list[str]:
        values: list[Any]
        if (fetched := self._fetched) is not None and isinstance(
            self._store, RedisStore
        ):
            if lacking := [key for key in keys if key not in fetched]:
                fetched |= dict.fromkeys(lacking, "")
                fetched |= self._store.with_references(list(fetched))
            values = [fetched[key] for key in keys]
        elif isinstance(self._store, SqliteStore):
            values = self._store.get_many(keys) if keys else []
        else:
            with self._lock:
                values = list(map(self._store.get, keys))
        if self._pending:
            values = list(map(self._pending.get, keys, values))
        if self._bound:
            self._bound.use(keys, are_blocks)
        return [value if type(value) is str else _as_text(value) for value in values]

    def _write(self, key: str, text: str) -> None:
        if self._pending is not None:
            self._pending[key] = text
            return
        with self._lock:
            self._store[key] = text
            self._prune(key, len(text))

    def _prune(self, key: str, size: int) -> None:
        if not (bound := self._bound):
            return
        sizes = [(key, size)]
        if isinstance(self._store, SqliteStore) and not bound.knows_store:
            # What earlier runs left counts too.
            bound.knows_store, sizes = True, self._store.sizes()
        for oldest in [gone for each in sizes for gone in bound.add(*each)]:
            with suppress(KeyError):
                del self._store[oldest]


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
