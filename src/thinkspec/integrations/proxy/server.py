"""Starts the proxy, and stops it on a signal."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
from aiohttp import web

from ...guard.gate import Gate
from .exchange_log import ExchangeLog
from .relay import Relay
from .upstream import SECONDS_TO_CONNECT

# Below the time after which container runtimes kill a process.
SECONDS_TO_FINISH = 5
_BACKLOG = 1024
_LONGEST_HEADER = 2**18


class _NoDetails(logging.Filter):
    """aiohttp quotes a header that it cannot parse, and that may be a credential."""

    def filter(self, record: logging.LogRecord) -> bool:
        kind = record.exc_info[0] if record.exc_info else None
        record.msg = (
            f"could not handle a call ({kind.__name__ if kind else 'no cause'})"
        )
        record.args = record.exc_info = None
        return True


def upstream_session() -> aiohttp.ClientSession:
    """It adds no header, keeps no cookie, unpacks nothing and reads no proxy setting."""
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=None, sock_connect=SECONDS_TO_CONNECT),
        cookie_jar=aiohttp.DummyCookieJar(),
        auto_decompress=False,
        max_line_size=_LONGEST_HEADER,
        max_field_size=_LONGEST_HEADER,
        skip_auto_headers=("accept", "accept-encoding", "content-type", "user-agent"),
    )


async def serve(
    upstream: str,
    gate: Gate,
    address: tuple[str, int],
    log: ExchangeLog | None,
    most_bytes: int,
    on_start: Callable[[int], None],
) -> None:
    """Run until SIGTERM or SIGINT. `on_start` is given the port."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    logger = logging.getLogger("thinkspec.proxy")
    logger.addFilter(_NoDetails())
    async with upstream_session() as session:
        relay = Relay(upstream, gate, session, log, most_bytes)
        server = web.Server(
            relay.handle,
            handler_cancellation=True,
            access_log=None,
            logger=logger,
            auto_decompress=False,
            max_line_size=_LONGEST_HEADER,
            max_field_size=_LONGEST_HEADER,
        )
        runner = web.ServerRunner(server, shutdown_timeout=SECONDS_TO_FINISH + 1)
        await runner.setup()
        try:
            await web.TCPSite(runner, *address, backlog=_BACKLOG).start()
            on_start(runner.addresses[0][1])
            await stop.wait()
        finally:
            asyncio.get_running_loop().call_later(SECONDS_TO_FINISH, relay.cut)
            await runner.cleanup()
