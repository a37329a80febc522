"""JSON text to values, within the limit on nesting."""

import json
from collections.abc import Iterator
from typing import Any

from .errors import InputError
from .limits import NESTING

_DECODER = json.JSONDecoder()
_SKIP_SPACE = json.decoder.WHITESPACE.match  # type: ignore[attr-defined]


def parse_values(
    text: str, name: str, first_line: int = 1
) -> Iterator[tuple[int, Any]]:
    """Yield each JSON value of a text with the line on which it starts."""
    line, counted = first_line, 0
    start = _SKIP_SPACE(text).end()
    while start < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"{name}:{first_line + error.lineno - 1}"
            problem = f"{error.msg.removesuffix(' at')} at column {error.colno}"
            found = text[error.pos : error.pos + 1]
            problem += f", where it has {found!r}" if found else ", where it ends"
            if found in ("]", "}") and text[: error.pos].rstrip().endswith(","):
                problem += "; JSON takes no comma before that"
            raise InputError(f"{where}: not JSON: {problem}") from None
        except RecursionError:
            raise too_deep(name, line) from None
        except ValueError:
            raise InputError(f"{name}:{line}: a number has too many digits") from None
        brackets = text.count("{", start, end) + text.count("[", start, end)
        if brackets > NESTING and nests_too_deep(value):
            raise too_deep(name, line)
        yield line, value
        start = _SKIP_SPACE(text, end).end()


def parse_json(text: str, name: str) -> Any:
    """Parse a text that holds exactly one JSON value."""
    values = [value for _, value in parse_values(text, name)]
    if len(values) != 1:
        raise InputError(f"{name}: expected one JSON value, found {len(values)}")
    return values[0]


def whole_number(value: Any) -> int | None:
    """JSON has one kind of number, and some tools write 200 as 200.0."""
    is_whole = type(value) is int or (type(value) is float and value.is_integer())
    return int(value) if is_whole else None


def too_deep(name: str, line: int) -> InputError:
    return InputError(f"{name}:{line}: nested deeper than {NESTING} levels")


def nests_too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
        if not level:
            return False
    return True
