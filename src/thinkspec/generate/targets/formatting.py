"""Formats generated Python with black, which takes most of a run's time."""

import ast
from functools import partial
from itertools import pairwise

import black
from black.mode import TargetVersion

from ...common.cache import Cache, library_version
from ...compiler.printers.literals import LINE_LENGTH
from ..writing import NOTICE

_MODE = black.Mode({TargetVersion.PY310}, line_length=LINE_LENGTH)


def formatted(source: str, cache: Cache) -> str:
    """Format a module one definition at a time, since an edit to the spec changes few."""
    source = f"# {NOTICE}\n{source}"
    lines = source.split("\n")
    starts = [
        min(each.lineno for each in (node, *node.decorator_list)) - 1
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    ]
    # black goes over a text a second time if it has changed anything, even a last blank line.
    spans = pairwise([0, *starts, len(lines)])
    parts = ("\n".join(lines[a:b]).rstrip() + "\n" for a, b in spans)
    return "\n\n".join(
        cache.get(
            [library_version("black"), each],
            partial(black.format_str, each, mode=_MODE),
        )
        for each in parts
    )
