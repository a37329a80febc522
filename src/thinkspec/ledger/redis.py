"""A store on a Redis or Valkey server, which processes on many machines can share."""

from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any

_PREFIX = "thinkspec:"
_SECONDS_TO_WAIT = 2
_MOST_FOLLOWED = 20_000
# Gives each entry with those that it refers to, and so on: its lists, their chunks, and the
# block before it, which is the eleventh field. See entries.py and lists.py.
_WITH_REFERENCES = r"""
local queue, seen, found, at = {}, {}, {}, 1
local function add(key)
  if not seen[key] then seen[key] = true; queue[#queue + 1] = key end
end
for _, key in ipairs(KEYS) do add(key) end
while queue[at] and at <= tonumber(ARGV[1]) do
  local value = redis.call('GET', queue[at]) or ''
  found[#found + 1] = queue[at]
  found[#found + 1] = value
  for key in string.gmatch(value, '(%x+)%+') do add('thinkspec:list:' .. key) end
  for key in string.gmatch(string.match(value, '"keys":"([^"]*)') or '', '%x+') do
    add('thinkspec:list:' .. key)
  end
  local previous = string.match(value, '^' .. string.rep('[^\t]*\t', 10) .. '(%x+)')
  if previous then add('thinkspec:block:' .. previous) end
  at = at + 1
end
return found
"""


class RedisStore(MutableMapping[str, str]):
    """A mapping of strings under keys that start with `thinkspec:`.

    With `ttl`, an entry expires that many seconds after a response last used it.
    """

    def __init__(self, url: str, ttl: float | None = None) -> None:
        try:
            from redis import Redis
            from redis.backoff import NoBackoff
            from redis.exceptions import ConnectionError
            from redis.retry import Retry
        except ImportError:
            raise ImportError(
                "RedisStore needs redis: install the redis extra"
            ) from None
        if ttl is not None and not ttl > 0:
            raise ValueError("ttl must be a number of seconds above 0, or None")
        self._milliseconds = None if ttl is None else max(int(ttl * 1000), 1)
        self._server: Any = Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=_SECONDS_TO_WAIT,
            socket_connect_timeout=_SECONDS_TO_WAIT,
            # One more try finds a new connection after the server has restarted.
            retry=Retry(NoBackoff(), 1, (ConnectionError,)),
        )

    def get_many(self, keys: list[str]) -> list[str | None]:
        return list(self._server.mget(map(_own, keys))) if keys else []

    def with_references(self, keys: list[str]) -> dict[str, str]:
        found = self._server.eval(_WITH_REFERENCES, len(keys), *keys, _MOST_FOLLOWED)
        return dict(zip(found[::2], found[1::2], strict=True))

    def put_many(self, entries: dict[str, str], renewed: Iterable[str] = ()) -> None:
        batch = self._server.pipeline(transaction=False)
        for key, value in entries.items():
            batch.set(_own(key), value, px=self._milliseconds)
        for key in renewed if self._milliseconds else ():
            batch.pexpire(_own(key), self._milliseconds)
        batch.execute()

    def __getitem__(self, key: str) -> str:
        if (value := self._server.get(_own(key))) is None:
            raise KeyError(key)
        return str(value)

    def __setitem__(self, key: str, value: str) -> None:
        self.put_many({key: value})

    def __delitem__(self, key: str) -> None:
        if not self._server.delete(_own(key)):
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        keys = set(self._server.scan_iter(f"{_PREFIX}*", count=1000))
        return (key.removeprefix(f"{_PREFIX}other:") for key in keys)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def close(self) -> None:
        self._server.close()


def _own(key: str) -> str:
    return key if key.startswith(_PREFIX) else f"{_PREFIX}other:{key}"
