"""`thinkspec fake`."""

import logging
import signal
import sys
import threading
from pathlib import Path

import click

from ..common.errors import InputError
from ..testing import FakeApi
from . import options
from .terminal import FAILED, FINE, say_text


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8788, show_default=True)
@options.rules_option
def fake(port: int, rules: Path | None) -> None:
    """Serve a fake Messages API on the loopback address, for tests in any language.

    It runs until it is stopped. Status 1 if it refused a request, dropped thinking or was sent
    something that the spec lacks.
    """
    stop = threading.Event()
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: stop.set())
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        api = FakeApi(rules, port=port)
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}") from None
    click.echo(f"Listening on {api.url}", err=True)
    while not stop.wait(0.2):
        pass
    try:
        api.close()
    except AssertionError as faults:
        say_text(str(faults))
        sys.exit(FAILED)
    sys.exit(FINE)
