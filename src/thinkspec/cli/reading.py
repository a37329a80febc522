"""Reads the files of a command, with progress, and says what is unusable in them."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from ..common.errors import InputError
from ..logs.exchanges import Exchange, read_exchanges
from .terminal import FINE, UNUSABLE, complain

Result = TypeVar("Result")


class Reading:
    """`status` becomes UNUSABLE once something could not be read."""

    def __init__(
        self, files: tuple[str, ...], rules: Any, doing: str = "Reading"
    ) -> None:
        self._files = files
        self._rules = rules
        self._doing = doing
        self.status = FINE

    def results(self, work: Callable[[Exchange], Iterable[Result]]) -> Iterator[Result]:
        with _progress(self._files, self._doing) as advance:
            for exchange in read_exchanges(self._files, self._rules, advance):
                try:
                    if isinstance(exchange, InputError):
                        raise exchange
                    yield from work(exchange)
                except (ValueError, TypeError) as error:
                    is_placed = isinstance(error, InputError)
                    complain(error if is_placed else f"{exchange.where}: {error}")  # type: ignore[union-attr]
                    self.status = UNUSABLE


@contextmanager
def _progress(
    files: tuple[str, ...], doing: str
) -> Iterator[Callable[[int], None] | None]:
    are_files = all(map(os.path.isfile, files))
    total = sum(map(os.path.getsize, files)) if are_files else None
    if not sys.stderr.isatty() or ("-" in files and sys.stdin.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    # Results for the same terminal are printed above the bar.
    shares = sys.stdout.isatty()
    with Progress(console=console, transient=True, redirect_stdout=shares) as progress:
        yield partial(progress.advance, progress.add_task(doing, total=total))
