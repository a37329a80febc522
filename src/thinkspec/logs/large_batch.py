"""Reads the items of a large Batches body one at a time."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from ..common.errors import InputError
from ..common.json_input import nests_too_deep, too_deep
from ..common.limits import MEGABYTE

STARTS_AS_BATCH = re.compile(rb'\s*\{\s*"requests"\s*:\s*\[')
LARGE = 16 * MEGABYTE


def batch_items(chunks: Iterator[bytes], name: str) -> Iterator[Any]:
    import ijson

    items = ijson.sendable_list()
    parser = ijson.items_coro(items, "requests.item", use_float=True)
    count = 0

    def parsed(step: Callable[..., None], *chunk: bytes) -> Iterator[Any]:
        nonlocal count
        try:
            step(*chunk)
        except (ijson.JSONError, ValueError, OverflowError) as error:
            problem = str(error).splitlines()[0][:80]
            where = f"{name}: not JSON after item {count + len(items):,}"
            raise InputError(f"{where}: {problem}") from None
        if nests_too_deep(list(items)):
            raise too_deep(name, 1)
        count += len(items)
        yield from items
        items.clear()

    for chunk in chunks:
        yield from parsed(parser.send, chunk)
    yield from parsed(parser.close)
