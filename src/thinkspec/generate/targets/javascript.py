"""The JavaScript package."""

import re
from collections.abc import Iterator
from typing import Any

from ...compiler.language.names import ENDPOINTS
from ...compiler.language.repairs import UNTOUCHABLE
from ...compiler.printers import plan
from ...compiler.printers.errors import error_tables
from ...compiler.printers.javascript_code import JavaScriptPrinter
from ...compiler.printers.literals import comment_text, js_literal
from ...compiler.printers.records import records_of
from ...compiler.printers.walk import printed_walk
from ...compiler.project import Project, once_for_each_project
from ...spec.attributes import Attribute, platform_attributes
from .javascript_data import data_module
from .rendering import NOTICE, json_file, licence, render_template, verbatim
from .typescript_types import request_types

# In the site's one script, a module stands after those whose values it reads while it loads.
_RUNTIME = """
    values lookup repairing asking functions media json-schema cache-marks converse call faults precedence
    system-turns turns validate adapt words wordings topics sent explain refusals retrying http
    exchange guard-fetch
""".split()
_MODULE_SYNTAX = re.compile(r"^(?:import |export \{)[^;]*;\n+|^export ", re.MULTILINE)
_EXPORTED = re.compile(
    r"^export (?:async )?(?:const|class|function\*?) (\w+)", re.MULTILINE
)
# The constants of `plan` that the entry "facts" needs. The others are in tables.js.
_OF_FACTS = """
    DECORATIONS EFFORT_BUDGETS INFERENCE_PROFILE MIN_BUDGET NEEDS NEW_CLAUDE NEWEST_FIRST PINNED
    SPELLABLE THINKING_BUDGETED THINKING_OFF THINKING_ON TOOL_NAMES UNPRINTABLE VERSION
""".split()
_UNIONS = {
    "thinking_types": "ThinkingType",
    "displays": "Display",
    "efforts": "Effort",
    "platforms": "Platform",
    "models": "Model",
}


def render(project: Project) -> dict[str, str]:
    catalog, records = project.catalog, records_of(project)
    unions = {
        "Model": catalog.models,
        "ThinkingType": catalog.thinking_types,
        "Display": catalog.displays,
        "Effort": catalog.efforts,
        "Platform": catalog.platforms,
        "Endpoint": ENDPOINTS,
        "Beta": catalog.betas,
        "Rule": catalog.rules,
        "Need": records.needs.names,
        "ToolName": records.needs.tool_names,
    }
    fields = [
        {
            "name": each.name,
            "type": _type_text(each),
            "description": comment_text(each.description or ""),
        }
        for each in records.public
    ]
    package = {
        "name": "thinkspec-rules",
        "version": catalog.version,
        "description": "Checks a Claude Messages API request against what its model accepts",
        "license": "MIT",
        "type": "module",
        "main": "./index.js",
        "types": "./index.d.ts",
        "exports": {
            ".": {"types": "./index.d.ts", "default": "./index.js"},
            "./facts": {"types": "./facts.d.ts", "default": "./facts.js"},
        },
        "files": ["*.js", "*.d.ts", "generated", "LICENSE"],
        "sideEffects": False,
        "engines": {"node": ">=18"},
    }
    modules = {
        name: verbatim(f"js/{name}.js") for name in (*_RUNTIME, "facts", "index")
    }
    modules |= {f"generated/{name}": text for name, text in _generated(project).items()}
    modules["generated/checks"] = _with_imports(modules["generated/checks"], modules)
    return {
        f"js/{name}.js": f"// {NOTICE}\n{text}" for name, text in modules.items()
    } | {
        "js/facts.d.ts": render_template("js/facts.d.ts.j2"),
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


def _with_imports(code: str, modules: dict[str, str]) -> str:
    """Put the imports of the names that some generated code uses in front of it."""
    used, lines = {*re.findall(r"(?<![.\w])\w+", code)} - {*_EXPORTED.findall(code)}, []
    for name, text in modules.items():
        if names := [each for each in _EXPORTED.findall(text) if each in used]:
            lines.append(f'import {{ {", ".join(names)} }} from "../{name}.js";\n')
    return f"{''.join(lines)}\n{code}"


def as_script(module: str) -> str:
    """Drop a module's imports and exports, since a page under file:// can load no module."""
    return _MODULE_SYNTAX.sub("", module)


def one_script(project: Project) -> str:
    """Return the whole package as one script, for the site."""
    made = _generated(project)
    own = (verbatim(f"js/{name}.js") for name in _RUNTIME)
    return "\n".join(
        map(as_script, (made["facts"], made["tables"], *own, made["checks"]))
    )


@once_for_each_project
def _generated(project: Project) -> dict[str, str]:
    """Return the modules under generated/, without their imports."""
    catalog, records = project.catalog, records_of(project)
    tables = (
        plan.constants(project) | plan.rule_tables(project) | plan.shape_tables(project)
    )
    of_platforms = platform_attributes(project.spec.facts)
    facts = {name: tables.pop(name) for name in _OF_FACTS} | {
        "PLATFORMS": {
            name: {each.name: getattr(platform, each.name) for each in of_platforms}
            for name, platform in catalog.platforms.items()
        },
        "PUBLIC_FACTS": [each.name for each in records.public],
        "DEFAULT_FACTS": records.defaults,
        "MODEL_FACTS": records.models(),
        "DIFFERENCES": records.differences(),
        "ASSUMED": records.assumptions(),
        "READS": plan.reads_table(project),
        "SPELLING_KEYS": catalog.spelling_keys,
    }
    tables["UNTOUCHABLE"] = UNTOUCHABLE
    return {
        "facts": data_module(facts),
        "tables": render_template(
            "js/tables.js.j2",
            constants=[(name, _constant(value)) for name, value in tables.items()],
            objects={
                "CONVERSE": project.spec.converse.model_dump(exclude={"markers"}),
                "ERRORS": error_tables(project),
            },
            tallies=[
                (JavaScriptPrinter.name(f"seen_{each.name}"), each.how)
                for each in project.tallies
            ],
        ),
        "checks": render_template(
            "js/checks.js.j2",
            **printed_walk(project, JavaScriptPrinter),
            repairs=list(_repairs(project)),
            raised=list(_raised(project)),
        ),
    }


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
