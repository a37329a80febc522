"""Jinja and the header that every target shares."""

import json
from functools import cache
from typing import Any

import jinja2

from .. import bundled
from ..codegen.literals import js_literal, python_literal
from ..output import NOTICE
from ..tables.formats import markdown_text, printable

__all__ = ["NOTICE", "json_file", "render_template", "verbatim"]


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES),
        undefined=jinja2.StrictUndefined,
        autoescape=jinja2.select_autoescape(["html.j2"]),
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
    return printable(text) if name.endswith((".html.j2", ".md.j2")) else text


def verbatim(name: str) -> str:
    return (bundled.RUNTIME / name).read_text(encoding="utf-8")


def json_file(value: dict[str, Any]) -> str:
    return (
        json.dumps({"$comment": NOTICE, **value}, indent=2, ensure_ascii=False) + "\n"
    )
