"""Formats generated Python with black, in pieces, since black is most of a run's time."""

import re
import textwrap
from functools import lru_cache, partial

from ...common.cache import Cache, library_version, tool_version
from ...compiler.printers.literals import LINE_LENGTH
from ..writing import NOTICE

# Where black leaves two blank lines, and one, whatever stands around them.
_BETWEEN_DEFINITIONS = re.compile(r"\n\n+(?=def |class )")
_BETWEEN_RECORDS = re.compile(r"\n\n(?=MODELS\[)")
# A line, or a call that has its arguments on lines of their own.
_STATEMENT = re.compile(r"^( *).+\(\n(?:.+\n)+?\1\)$|.+", re.MULTILINE)
# What black may change in a short statement: its quotes or its outer brackets.
_MAY_CHANGE = re.compile(r"'|^ *(?:el)?if \(")


def formatted(source: str, cache: Cache, is_printed: bool = False) -> str:
    """One spec shares most of its functions, classes and records with the next.

    With `is_printed`, a program wrote the definitions, and they hold no docstring.
    """

    def part_formatted(part: str) -> str:
        is_definition = part.startswith(("def ", "class "))
        if is_printed and is_definition and "\n\n" not in part.strip():
            return cache.get([tool_version(), part], partial(_by_statements, part))
        return "\n".join(
            cache.get([library_version("black"), "py310", each], partial(_black, each))
            for each in _BETWEEN_RECORDS.split(part)
        )

    parts = _BETWEEN_DEFINITIONS.split(f"# {NOTICE}\n{source}")
    return "\n\n".join(map(part_formatted, parts))


def _by_statements(definition: str) -> str:
    """Black reads a text twice if it changes it, so it gets each statement that it may, once."""
    statements = (each[0] for each in _STATEMENT.finditer(definition))
    return "".join(
        (
            _statement(each)
            if len(each) > LINE_LENGTH or _MAY_CHANGE.search(each)
            else f"{each}\n"
        )
        for each in statements
    )


@lru_cache(maxsize=4096)
def _statement(source: str) -> str:
    code = textwrap.dedent(source)
    indent = source.removesuffix(source.lstrip())
    if code.startswith("#"):
        return f"{source}\n"
    before = "if _:\n    pass\n" * code.startswith("elif ")
    after = "    pass\n" * code.endswith(":")
    text = _black(f"{before}{code}\n{after}", LINE_LENGTH - len(indent))
    return textwrap.indent(text.removeprefix(before).removesuffix(after), indent)


def _black(source: str, line_length: int = LINE_LENGTH) -> str:
    import black
    from black.mode import TargetVersion

    mode = black.Mode({TargetVersion.PY310}, line_length=line_length)
    return black.format_str(source, mode=mode)
