"""The capability site."""

import json
from typing import Any

from ..language.names import ENDPOINTS
from ..project import Project
from ..spec.catalog import Catalog
from ..spec.fact_words import profile
from ..tables.build import build_table
from . import javascript
from .rendering import NOTICE, render_template, verbatim

_ANSWERS = {True: ("good", "yes"), False: ("bad", "no"), None: ("silent", "?")}


def render(project: Project) -> dict[str, str]:
    catalog, versions = project.catalog, project.spec.api.versions
    readability = build_table(catalog, "readability")
    page = render_template(
        "site/index.html.j2",
        catalog=catalog,
        tables=[build_table(catalog, name) for name in catalog.facts.tables],
        matrix={
            "title": readability.title,
            "sources": readability.sources,
            "rows": _matrix(catalog),
        },
        conflicts=build_table(catalog, "conflicts"),
        sheets=[
            (model, _sheet(catalog, model.id)) for model in catalog.models.values()
        ],
        example=_example(catalog),
        choices={
            "models": [(model.id, model.name) for model in catalog.models.values()],
            "platforms": [
                (name, each.name) for name, each in catalog.platforms.items()
            ],
            "endpoints": [(name, name) for name in ENDPOINTS],
            "versions": [
                (name, name)
                for name in sorted(versions, key=lambda v: not versions[v].default)
            ],
        },
    )
    switch = render_template("site/platforms.css.j2", platforms=catalog.platforms)
    return {
        "site/index.html": page,
        "site/style.css": f"/* {NOTICE} */\n{verbatim('site/style.css')}\n{switch}",
        "site/site.js": f"// {NOTICE}\n{verbatim('site/site.js')}",
        "site/validator.js": render_template(
            "site/validator.js.j2", core=javascript.core(project)
        ),
    }


def _matrix(catalog: Catalog) -> list[tuple[Any, list[list[tuple[str, str]]]]]:
    """Give each cell its answers; one that varies names its platforms in its classes."""

    def cell(reader: str, writer: str) -> list[tuple[str, str]]:
        if not isinstance(catalog.models[reader].reads_models.get(writer), tuple):
            return [_ANSWERS[catalog.can_read(reader, writer, "claude_api")]]
        where: dict[bool | None, list[str]] = {}
        for platform in catalog.platforms:
            where.setdefault(catalog.can_read(reader, writer, platform), []).append(
                f"on-{platform}"
            )
        return [
            (" ".join([_ANSWERS[answer][0], "varies", *classes]), _ANSWERS[answer][1])
            for answer, classes in where.items()
        ]

    return [
        (model, [cell(model.id, writer) for writer in catalog.models])
        for model in catalog.models.values()
    ]


def _sheet(catalog: Catalog, model_id: str) -> list[tuple[str, str, tuple[str, ...]]]:
    sources = catalog.models[model_id].sources
    return [
        (name, value, sources.get(path.partition(".")[0], ()))
        for path, name, value in profile(catalog, model_id)
    ]


def _example(catalog: Catalog) -> str:
    """Start the checker with a request that shows a finding."""
    refusing = (
        each.id
        for each in catalog.models.values()
        if "disabled" in each.rejected_thinking_types
    )
    request = {
        "model": next(refusing, next(iter(catalog.models), "")),
        "max_tokens": 4096,
        "thinking": {"type": "disabled"},
        "messages": [{"role": "user", "content": "Hello"}],
    }
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in request.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"
