"""Jinja and the header that every target shares."""

import json
from functools import cache
from typing import Any

import jinja2

from .. import bundled
from ..output import MARKER
from ..tables.formats import markdown_text
from .literals import js_literal, python_literal

NOTICE = f"{MARKER} from the spec. Do not edit; run `thinkspec generate`."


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
    environment.filters.update(py=python_literal, js=js_literal, md=markdown_text)
    return environment


def render_template(name: str, /, **values: Any) -> str:
    return _environment().get_template(name).render(values)


def verbatim(name: str) -> str:
    return (bundled.TEMPLATES / name).read_text(encoding="utf-8")


def json_file(value: dict[str, Any]) -> str:
    return (
        json.dumps({"$comment": NOTICE, **value}, indent=2, ensure_ascii=False) + "\n"
    )
