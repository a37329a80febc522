"""Runs `thinkspec proxy` as its own process."""

import subprocess
from contextlib import contextmanager

from .files import THINKSPEC

RAISE = ("--on-error", "raise")


@contextmanager
def running_proxy(upstream, *flags):
    command = [*THINKSPEC, "proxy", "--upstream", upstream, "--port", 0, *flags]
    with subprocess.Popen(map(str, command), stderr=subprocess.PIPE, text=True) as run:
        run.url = run.stderr.readline().split()[2].rstrip(",")
        try:
            yield run
        finally:
            run.terminate()
