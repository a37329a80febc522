"""The command line."""

import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from .. import __version__
from ..common.errors import InputError
from .terminal import INTERRUPTED, PIPE_CLOSED, UNUSABLE, complain

_COMMANDS = """
    adapt audit check diff explain export fake generate import lint migrate probe proxy show
    tables test verify
""".split()


class _Commands(click.Group):
    """Loads only the command that runs, so `generate` imports nothing that it generates."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = getattr(import_module(f".{name}", __name__), name)
        return command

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
