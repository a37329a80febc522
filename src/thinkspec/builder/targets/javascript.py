"""The JavaScript package."""

from typing import Any

from ... import __version__
from ..language.names import ENDPOINTS
from ..project import Project
from ..spec.capabilities import Capabilities
from . import plan
from .javascript_code import JavaScriptPrinter
from .literals import camel_case, js_literal
from .printer import printed_groups
from .rendering import json_file, render_template, verbatim

_RUNTIME = ("values.js", "lookup.js", "call.js", "scan.js", "scan-system.js")
_TYPE_SYNTAX = {
    str: "string",
    int: "number",
    bool: "boolean",
    type(None): "null",
    tuple: "readonly {}[]",
    dict: "Readonly<Record<{}, {}>>",
}


def render(project: Project) -> dict[str, str]:
    catalog = project.catalog
    unions = {
        "Model": catalog.models,
        "ThinkingType": catalog.thinking_types,
        "Display": catalog.displays,
        "Effort": catalog.efforts,
        "Platform": catalog.platforms,
        "Endpoint": ENDPOINTS,
        "Beta": catalog.betas,
        "Rule": catalog.rules,
    }
    fields = [
        {
            "name": name,
            "type": plan.type_text(info.annotation, _TYPE_SYNTAX),
            "description": info.description,
        }
        for name, info in Capabilities.model_fields.items()
    ]
    package = {
        "name": "thinkspec-rules",
        "version": __version__,
        "description": "Checks a Claude Messages API request against what its model accepts",
        "license": "MIT",
        "type": "module",
        "main": "./index.js",
        "types": "./index.d.ts",
        "exports": {".": {"types": "./index.d.ts", "default": "./index.js"}},
        "files": ["index.js", "index.d.ts"],
        "sideEffects": False,
        "engines": {"node": ">=18"},
    }
    return {
        "js/index.js": render_template("js/index.js.j2", core=core(project)),
        "js/index.d.ts": render_template(
            "js/index.d.ts.j2", unions=unions, fields=fields
        ),
        "js/package.json": json_file(package),
        "js/README.md": render_template("js/README.md.j2"),
    }


def core(project: Project) -> str:
    """Return the validator without its exports, for the package and for the site."""
    catalog = project.catalog
    return render_template(
        "js/core.js.j2",
        constants=[
            (name, _constant(value)) for name, value in plan.constants(project).items()
        ],
        platforms=[
            (
                name,
                each.model_dump(include={"reads_when_unnamed", "inference_profiles"}),
            )
            for name, each in catalog.platforms.items()
        ],
        rules=plan.rule_facts(project),
        default_facts=Capabilities(id="", name="").model_dump(),
        models=[
            plan.stated_fields(model, Capabilities) for model in catalog.models.values()
        ],
        spelling_keys=list(catalog.spelling_keys.items()),
        runtime=[verbatim(f"js/{name}") for name in _RUNTIME],
        groups=printed_groups(project, JavaScriptPrinter, camel_case),
    )


def _constant(value: Any) -> str:
    """A Map has no inherited keys, such as `constructor`, for a request to hit."""
    return (
        f"new Map({js_literal(list(value.items()))})"
        if isinstance(value, dict)
        else js_literal(value)
    )
