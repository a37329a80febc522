"""The JavaScript package."""

import re
from collections.abc import Iterator
from typing import Any

from ...compiler.language.names import ENDPOINTS
from ...compiler.language.repairs import UNTOUCHABLE
from ...compiler.printers import plan
from ...compiler.printers.javascript_code import JavaScriptPrinter
from ...compiler.printers.literals import comment_text, js_literal
from ...compiler.printers.walk import printed_walk
from ...compiler.project import Project, once_for_each_project
from ...spec.attributes import Attribute, model_attributes, platform_attributes
from .rendering import json_file, licence, render_template, verbatim
from .typescript_types import request_types

# A module stands after those whose values it reads while it loads.
_RUNTIME = """
    values lookup functions media json-schema cache-marks converse call faults precedence
    system-turns turns validate repairing adapt asking explain refusals retrying http exchange guard-fetch
""".split()
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n+|^export ", re.MULTILINE)
_UNIONS = {
    "thinking_types": "ThinkingType",
    "displays": "Display",
    "efforts": "Effort",
    "platforms": "Platform",
    "models": "Model",
}
EXPORTS = (
    "validate",
    "validateBatch",
    "capabilities",
    "canRead",
    "listModels",
    "modelId",
    "thinkingFields",
    "version",
    "adapt",
    "explain",
    "guardFetch",
)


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
            "name": each.name,
            "type": _type_text(each),
            "description": comment_text(each.description or ""),
        }
        for each in model_attributes(project.spec.facts)
    ]
    package = {
        "name": "thinkspec-rules",
        "version": catalog.version,
        "description": "Checks a Claude Messages API request against what its model accepts",
        "license": "MIT",
        "type": "module",
        "main": "./index.js",
        "types": "./index.d.ts",
        "exports": {".": {"types": "./index.d.ts", "default": "./index.js"}},
        "files": ["index.js", "index.d.ts", "LICENSE"],
        "sideEffects": False,
        "engines": {"node": ">=18"},
    }
    return {
        "js/index.js": render_template(
            "js/index.js.j2", core=core(project), exports=EXPORTS
        ),
        "js/index.d.ts": render_template(
            "js/index.d.ts.j2",
            unions=unions,
            fields=fields,
            requests=request_types(project),
        ),
        "js/package.json": json_file(package),
        "js/LICENSE": licence(),
        "js/README.md": render_template("js/README.md.j2"),
    }


def _type_text(attribute: Attribute) -> str:
    text, values = attribute.type_text("typescript"), attribute.values
    if isinstance(values, tuple):
        return text.replace("string", f"({' | '.join(map(js_literal, values))})")
    return text.replace("string", _UNIONS.get(values or "", "string"))


def joined_module(path: str) -> str:
    """Return a hand-written module without its imports and exports."""
    return _MODULE_SYNTAX.sub("", verbatim(path))


@once_for_each_project
def core(project: Project) -> str:
    """Return the validator without its exports, for the package and for the site."""
    catalog, facts = project.catalog, project.spec.facts
    of_models = model_attributes(facts)
    walk = printed_walk(project, JavaScriptPrinter)
    maps = {
        **plan.constants(project),
        **plan.rule_tables(project),
        **plan.shape_tables(project),
        "UNTOUCHABLE": UNTOUCHABLE,
        "PLATFORMS": {
            name: {
                each.name: getattr(platform, each.name)
                for each in platform_attributes(facts)
            }
            for name, platform in catalog.platforms.items()
        },
        "DIFFERENCES": plan.differences(project),
        "READS": plan.reads_table(project),
        "SPELLING_KEYS": catalog.spelling_keys,
    }
    objects = {
        "CONVERSE": project.spec.converse.model_dump(exclude={"markers"}),
        "ERRORS": plan.error_tables(project),
        "DEFAULT_FACTS": {each.name: each.default for each in of_models},
    }
    return render_template(
        "js/core.js.j2",
        constants=[(name, _constant(value)) for name, value in maps.items()],
        objects=objects,
        models=[
            plan.stated_fields(model, of_models) for model in catalog.models.values()
        ],
        tallies=[
            (JavaScriptPrinter.name(f"seen_{each.name}"), each.how)
            for each in project.tallies
        ],
        runtime=[joined_module(f"js/{name}.js") for name in _RUNTIME],
        **walk,
        repairs=list(_repairs(project)),
        raised=list(_raised(project)),
    )


def _constant(value: Any) -> str:
    """A Map has no inherited keys, such as `constructor`, for a request to hit."""
    if not isinstance(value, dict):
        return js_literal(value)
    return (
        "new Map([\n"
        + "".join(f"  {js_literal(each)},\n" for each in value.items())
        + "])"
    )


def _repairs(project: Project) -> Iterator[tuple[str, list[str]]]:
    for compiled in project.rules:
        if compiled.repairs:
            printer = JavaScriptPrinter()
            yield compiled.rule.id, list(
                printer.lines(printer.repairs(compiled.repairs), 2)
            )


def _raised(project: Project) -> Iterator[tuple[str, str, str]]:
    printer = JavaScriptPrinter()
    for compiled in project.rules:
        if compiled.rule.raised_by == "batch":
            wording = compiled.checks[0].wordings[-1]
            yield compiled.rule.id, printer.message(wording.message), printer.message(
                wording.fix
            )
