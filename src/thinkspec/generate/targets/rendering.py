"""Jinja and the header that every target shares."""

import json
from functools import cache
from typing import Any

import jinja2

from ...common import bundled
from ...compiler.printers.literals import js_literal, python_literal
from ..tables.formats import markdown_text, printable
from ..writing import NOTICE

__all__ = [
    "NOTICE",
    "json_by_lines",
    "json_file",
    "licence",
    "render_template",
    "verbatim",
]


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES),
        undefined=jinja2.StrictUndefined,
        autoescape=jinja2.select_autoescape(["html.j2", "xml.j2"]),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["notice"] = NOTICE
    environment.filters.update(
        py=python_literal, js=js_literal, md=markdown_text, zip=zip
    )
    return environment


def render_template(name: str, /, **values: Any) -> str:
    text = _environment().get_template(name).render(values)
    return printable(text) if name.endswith((".html.j2", ".md.j2", ".xml.j2")) else text


def licence() -> str:
    return bundled.LICENSE.read_text(encoding="utf-8")


def verbatim(name: str) -> str:
    return (bundled.RUNTIME / name).read_text(encoding="utf-8")


def json_by_lines(value: dict[str, Any]) -> str:
    """Write each entry of the second level on one line, so that a new file is a short diff."""

    def written(part: Any, depth: int) -> str:
        if depth == 2 or not (part and isinstance(part, dict | list)):
            return json.dumps(part, ensure_ascii=False)
        if isinstance(part, list):
            ends, items = "[]", [written(each, depth + 1) for each in part]
        else:
            ends, items = "{}", [
                f"{json.dumps(k)}: {written(v, depth + 1)}" for k, v in part.items()
            ]
        start = "\n" + "  " * depth
        return f"{ends[0]}{start}  {f',{start}  '.join(items)}{start}{ends[1]}"

    return written({"$comment": NOTICE, **value}, 0) + "\n"


def json_file(value: dict[str, Any]) -> str:
    return (
        json.dumps({"$comment": NOTICE, **value}, indent=2, ensure_ascii=False) + "\n"
    )
