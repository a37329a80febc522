"""Formats generated Python with black, in pieces, since black is most of a run's time."""

import re
import textwrap
from collections.abc import Callable
from functools import lru_cache, partial

from ..cache import Cache, library_version, tool_version
from ..codegen.literals import LINE_LENGTH
from ..output import NOTICE

# Where black leaves two blank lines whatever stands around them.
_BETWEEN_DEFINITIONS = re.compile(r"\n\n+(?=def |class )")
# What black may change in a short line of the printer's: its quotes or its outer brackets.
_MAY_CHANGE = re.compile(r"'|^ *(?:el)?if \(")


def formatted(source: str, cache: Cache, is_printed: bool = False) -> str:
    """One spec shares most of its functions and classes with the next.

    With `is_printed`, each function comes from the printer, with a statement on each line.
    """

    def part_formatted(part: str) -> str:
        is_function = (
            is_printed and part.startswith("def ") and "\n\n" not in part.strip()
        )
        how: Callable[[str], str] = _line_by_line if is_function else _black
        version = tool_version() if is_function else library_version("black")
        return cache.get([version, "py310", part], partial(how, part))

    parts = _BETWEEN_DEFINITIONS.split(f"# {NOTICE}\n{source}")
    return "\n\n".join(map(part_formatted, parts))


def _line_by_line(function: str) -> str:
    """Black reads a text twice if it changes it, so it gets only the lines that it may."""
    return "".join(
        (
            _statement(line)
            if len(line) > LINE_LENGTH or _MAY_CHANGE.search(line)
            else f"{line}\n"
        )
        for line in function.strip().split("\n")
    )


@lru_cache(maxsize=4096)
def _statement(line: str) -> str:
    code = line.lstrip()
    indent = line.removesuffix(code)
    if code.startswith("#"):
        return f"{line}\n"
    before = "if _:\n    pass\n" * code.startswith("elif ")
    after = "    pass\n" * code.endswith(":")
    text = _black(f"{before}{code}\n{after}", LINE_LENGTH - len(indent))
    return textwrap.indent(text.removeprefix(before).removesuffix(after), indent)


def _black(source: str, line_length: int = LINE_LENGTH) -> str:
    import black
    from black.mode import TargetVersion

    mode = black.Mode({TargetVersion.PY310}, line_length=line_length)
    return black.format_str(source, mode=mode)
