"""`thinkspec proxy`."""

import asyncio
import logging
import sqlite3
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from ..common.errors import InputError
from ..common.limits import JSON_BYTES, MEGABYTE
from ..guard.gate import Gate
from ..ledger import Ledger, RedisStore, SqliteStore
from . import options

_FILE = click.Path(dir_okay=False, path_type=Path)


def _upstream(_context: click.Context, _parameter: click.Parameter, url: str) -> str:
    try:
        parts = urlsplit(url)
        is_fine = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        )
    except ValueError:
        is_fine = False
    if not is_fine or parts.query or parts.fragment or "@" in parts.netloc:
        raise click.BadParameter(
            "expected an http:// or https:// URL, with no credentials and no query"
        )
    return url


def _store(name: str | None, ttl: int | None) -> Any:
    if name and "://" in name:
        return RedisStore(name, ttl)
    if ttl:
        raise click.UsageError(
            "--ttl needs a Redis store; --max-blocks bounds any other"
        )
    return SqliteStore(name) if name else None


@click.command()
@click.option(
    "--upstream",
    required=True,
    metavar="URL",
    callback=_upstream,
    help="The base URL that the client would otherwise use.",
)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8787, show_default=True)
@click.option(
    "--on-error",
    type=click.Choice(("warn", "raise", "adapt", "retry"), case_sensitive=False),
    default="warn",
    show_default=True,
    help="Send it and explain the API's 400, answer 400 here, repair first, or repair after a 400.",
)
@click.option(
    "--drop-thinking",
    is_flag=True,
    help="With adapt or retry: remove the thinking that an edit invalidated.",
)
@click.option(
    "--store",
    metavar="FILE|URL",
    help="An SQLite file or a redis:// URL that proxies share.",
)
@click.option(
    "--max-blocks", type=click.IntRange(1), help="How many thinking blocks to remember."
)
@click.option(
    "--ttl",
    type=click.IntRange(1),
    metavar="SECONDS",
    help="With Redis: when an unused entry expires.",
)
@click.option(
    "--account",
    metavar="NAME",
    help="One account for all keys. Default: each key is its own.",
)
@click.option("--log", type=_FILE, help="Append each exchange, prompts included.")
@click.option("--platform", help="Default: the one that the upstream's URL shows.")
@click.option(
    "--legacy-account",
    is_flag=True,
    help="The accounts are too old for the prefix check's default.",
)
@click.option(
    "--max-megabytes",
    type=click.IntRange(1),
    default=JSON_BYTES // MEGABYTE,
    show_default=True,
    help="Answer 413 to a larger request.",
)
@options.rules_option
@options.ignore_option
def proxy(
    upstream: str,
    host: str,
    port: int,
    store: str | None,
    max_blocks: int | None,
    ttl: int | None,
    log: Path | None,
    max_megabytes: int,
    ignore: tuple[str, ...],
    **guarding: Any,
) -> None:
    """Guard any client that can set a base URL."""
    try:
        from ..integrations.proxy.exchange_log import ExchangeLog
        from ..integrations.proxy.server import serve
    except ImportError:
        raise InputError("this needs aiohttp: install the proxy extra") from None
    if guarding["drop_thinking"] and guarding["on_error"] not in ("adapt", "retry"):
        raise click.UsageError("--drop-thinking needs --on-error adapt or retry")
    try:
        ledger = Ledger(_store(store, ttl), max_blocks)
        gate = Gate(
            ledger=ledger,
            ignore=options.comma_separated(ignore),
            has_flags=True,
            **guarding,
        )
    except sqlite3.Error as error:
        raise InputError(f"{store}: {str(error).removeprefix(f'{store}: ')}") from None
    except (ValueError, ImportError) as error:
        raise InputError(str(error)) from None
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")

    def announce(bound: int) -> None:
        name = f"[{host}]" if ":" in host else host
        click.echo(f"Listening on http://{name}:{bound}, for {upstream}", err=True)

    with ExitStack() as stack:
        if exchanges := ExchangeLog(log, gate.log) if log else None:
            stack.callback(exchanges.close)
        limit = max_megabytes * MEGABYTE
        try:
            asyncio.run(serve(upstream, gate, (host, port), exchanges, limit, announce))
        except OSError as error:
            raise InputError(
                f"cannot listen on {host}:{port}: {error.strerror}"
            ) from None
