"""The command line.

Each command imports what it needs when it runs, so `check` and `--help` load none of
the generator's libraries, and `generate` loads nothing that it generates.
"""

import io
import os
import sys
from typing import NoReturn

import click

from .. import __version__
from ..common.errors import InputError
from .adapt import adapt
from .audit import audit
from .check import check
from .diff import diff
from .explain import explain
from .export import export
from .fake import fake
from .generate import generate, lint
from .importing import import_
from .migrate import migrate
from .probe import probe
from .proxy import proxy
from .show import show
from .tables import tables
from .terminal import INTERRUPTED, PIPE_CLOSED, UNUSABLE, complain
from .test import test
from .verify import verify


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (KeyboardInterrupt, click.Abort):
            sys.exit(INTERRUPTED)
        except BrokenPipeError:
            # As after `| head`. Click's status for this, 1, would mean "rejected".
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(PIPE_CLOSED)


def _print_version(context: click.Context, _: object, is_asked: bool) -> None:
    if is_asked:
        import thinkspec_rules

        click.echo(
            f"thinkspec, version {__version__}, with rules {thinkspec_rules.__version__}"
        )
        context.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version, and that of the rules.",
)
def cli() -> None:
    """Check requests against what each Claude model accepts.

    Exit status 0: fine. 1: something was rejected, differs or is out of date.
    2: the input or the call is unusable.
    """


for command in (
    generate,
    lint,
    test,
    check,
    show,
    explain,
    verify,
    import_,
    probe,
    diff,
    audit,
    adapt,
    tables,
    proxy,
    fake,
    migrate,
    export,
):
    cli.add_command(command)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        cli(prog_name="thinkspec")
    except InputError as error:
        complain(error)
    except OSError as error:
        complain(f"{error.filename or 'cannot write'}: {os.strerror(error.errno or 0)}")
    except MemoryError:
        complain("out of memory; split the input, or save it as JSON Lines")
    sys.exit(UNUSABLE)
