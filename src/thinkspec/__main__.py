"""Runs the command line as `python -m thinkspec`."""

from .cli import main

main()
