"""The `thinkspec_rules` package."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...common import bundled
from ...compiler.language.functions import FUNCTIONS
from ...compiler.printers import plan
from ...compiler.printers.errors import error_tables
from ...compiler.printers.literals import (
    comment_text,
    member_name,
    python_block,
    python_literal,
    snake_case,
)
from ...compiler.printers.python_code import PythonPrinter, format_template
from ...compiler.printers.records import records_of
from ...compiler.printers.walk import printed_walk
from ...compiler.project import Project, once_for_each_project
from ...spec.attributes import Attribute, platform_attributes
from .formatting import formatted
from .python_types import ENUMS, type_modules
from .rendering import NOTICE, licence, render_template, verbatim

PACKAGE = "python/thinkspec_rules"

_ENUMS = ENUMS | {"platforms": "Platform"}
_TEXTS = "tuple[str, ...]"
_ANNOTATIONS = {
    "ASSUMED": "dict[str, dict[str, dict[str, Any]]]",
    "BETAS": f"dict[str, {_TEXTS}]",
    "CONVERSE_MARKERS": _TEXTS,
    "COVERS": "dict[str, tuple[tuple[str, bool], ...]]",
    "DIFFERENCES": f"dict[str, tuple[tuple[str, object, {_TEXTS}], ...]]",
    "EFFORTS_ABOVE": f"dict[str, {_TEXTS}]",
    "FOREIGN_FIELDS": "dict[str, dict[str, str]]",
    "FORMS": "dict[str, Any]",
    "GENERAL": _TEXTS,
    "MODEL_NAMES": "dict[str, str]",
    "MOOT_WHEN_COMPACTED": _TEXTS,
    "WARNS_OF": "dict[str, str]",
    "NEWEST_FIRST": _TEXTS,
    "ORDER": "dict[str, int]",
    "ERRORS": "dict[str, Any]",
    "READS": "dict[str, dict[str, bool | dict[str, bool | None] | None]]",
    "ROUTES": "tuple[dict[str, Any], ...]",
    "RULES": "dict[str, tuple[Severity, Severity, str]]",
    "SHAPES": "dict[str, Any]",
    "SPELLING_KEYS": "dict[str, str]",
    "SPELLINGS": "dict[str, str]",
    "THINKING_BUDGETED": _TEXTS,
    "THINKING_OFF": _TEXTS,
    "THINKING_ON": _TEXTS,
    "THINKING_ALIASES": "dict[str, str]",
}


def render(project: Project) -> dict[str, str]:
    code = _code(project) | type_modules(project)
    files = {name: formatted(source, project.cache) for name, source in code.items()}
    # These are in black's form as they stand, which `make lint` checks.
    plain = _data(project) | _hand_written()
    files |= {name: f"# {NOTICE}\n{text}" for name, text in plain.items()}
    files["py.typed"] = f"# {NOTICE}\n"
    around = {
        f"python/{name}": render_template(
            f"python/{name}.j2", version=project.catalog.version
        )
        for name in ("pyproject.toml", "README.md")
    }
    around["python/LICENSE"] = licence()
    return around | {f"{PACKAGE}/{name}": text for name, text in files.items()}


def sources(project: Project) -> dict[str, str]:
    """Return the validator's modules as they are before black formats them."""
    return _code(project) | _data(project) | _hand_written()


def _hand_written() -> dict[str, str]:
    paths = (bundled.RUNTIME / "python").glob("*.py")
    return {path.name: verbatim(f"python/{path.name}") for path in paths}


@once_for_each_project
def _code(project: Project) -> dict[str, str]:
    catalog, records = project.catalog, records_of(project)
    of_platforms = platform_attributes(project.spec.facts)
    platforms = {
        name: plan.stated_fields(each, of_platforms)
        for name, each in catalog.platforms.items()
    }
    walk = printed_walk(project, PythonPrinter)
    modules: dict[str, dict[str, Any]] = {
        "_api.py": {
            "constants": _constants(plan.constants(project)),
            "platforms": _arguments(platforms, 2),
            "tallies": project.tallies,
        },
        "_capabilities.py": {
            "records": [
                _record(
                    "Capabilities",
                    "What one model accepts. None means that the fact is not documented.",
                    records.public,
                    project,
                    _ENUMS,
                ),
                _record(
                    "ModelFacts",
                    "All that the rules read of a model.",
                    records.attributes,
                    project,
                ),
                _record(
                    "PlatformFacts", "Where a request is sent.", of_platforms, project
                ),
            ]
        },
        "_checks.py": walk,
        "_findings.py": {"functions": walk["findings"]},
        "_enums.py": {
            "enums": _enums(project),
            "literal_enums": _ENUMS.values(),
            "needs": records.needs.names,
            "tools": records.needs.tool_names,
        },
        "_raised.py": {"raised": list(_raised(project))},
        "_repairs.py": {
            "repairs": list(_repairs(project)),
            "changes": list(_changes(project)),
        },
    }
    return {
        name: render_template(
            f"python/{name}.j2", imports=_function_imports(), **values
        )
        for name, values in modules.items()
    }


@once_for_each_project
def _data(project: Project) -> dict[str, str]:
    """Return the modules that hold only data."""
    files = {
        "_catalog.py": render_template(
            "python/_catalog.py.j2",
            models=_arguments(records_of(project).models(), 1),
            spelling_keys=_constants({"SPELLING_KEYS": project.catalog.spelling_keys})[
                0
            ],
        )
    }
    for name, (summary, values) in _tables(project).items():
        files[name] = render_template(
            "python/tables.py.j2",
            summary=summary,
            constants=_constants(values),
        )
    return files


def _tables(project: Project) -> dict[str, tuple[str, dict[str, Any]]]:
    """Give the modules of data that a sound request never imports."""

    def capitals(values: dict[str, Any]) -> dict[str, Any]:
        return {name.upper(): value for name, value in values.items()}

    converse = project.spec.converse.model_dump(exclude={"markers"})
    return {
        "_converse_map.py": (
            "Which field of Converse stands for which.",
            capitals(converse),
        ),
        "_differences.py": (
            "For each platform: an attribute, its value there, and the models that have it.",
            {"DIFFERENCES": records_of(project).differences()},
        ),
        "_assumed.py": (
            "What `assume` changes, by model and by platform. The model with no id is a new one.",
            {"ASSUMED": records_of(project).assumptions()},
        ),
        "_errors.py": (
            "The API's own words for each rule.",
            {"ERRORS": error_tables(project)},
        ),
        "_reads.py": (
            "Whose thinking each model reads. A writer that is left out is not read.",
            {"READS": plan.reads_table(project)},
        ),
        "_rules.py": (
            "Each rule's severity, its severity in token counting, its source and its rank.",
            plan.rule_tables(project),
        ),
        "_shapes.py": (
            "What is needed to word a stray field, an unknown tag or a beta.",
            plan.shape_tables(project),
        ),
    }


def _function_imports() -> dict[str, list[str]]:
    modules: dict[str, list[str]] = {"functions": ["added", "or_zero"]}
    for name, function in FUNCTIONS.items():
        modules.setdefault(function.module, []).append(name)
    return {module: sorted(names) for module, names in sorted(modules.items())}


def _constants(values: dict[str, Any]) -> list[str]:
    return [
        python_block(
            value,
            f"{name}{f': {_ANNOTATIONS[name]}' if name in _ANNOTATIONS else ''} = ",
        )
        for name, value in values.items()
    ]


def _arguments(records: dict[str, dict[str, Any]], depth: int) -> list[tuple[str, str]]:
    def text(facts: dict[str, Any]) -> str:
        return "".join(
            f"{python_block(v, f'{k}=', depth)},\n" for k, v in facts.items()
        )

    return [(key, text(facts)) for key, facts in records.items()]


def _record(
    name: str,
    summary: str,
    attributes: list[Attribute],
    project: Project,
    enums: Mapping[str, str] = {},
) -> dict[str, Any]:
    fields = [
        {
            "name": each.name,
            "type": _type_text(each, project, enums),
            "default": python_literal(each.default),
            "description": re.sub(
                r'(["\\])', r"\\\1", comment_text(each.description or "")
            ),
        }
        for each in attributes
    ]
    return {"name": name, "summary": summary, "fields": fields}


def _type_text(attribute: Attribute, project: Project, enums: Mapping[str, str]) -> str:
    """Write an attribute's type. Models and tools stay strings, since a newer one may be named."""
    text, values = attribute.type_text("python"), attribute.values
    if isinstance(values, str) and values in enums:
        return text.replace("str", f"{enums[values]}Value")
    listed = project.spec.lists.get(values) if isinstance(values, str) else values
    literal = f"Literal[{', '.join(map(python_literal, listed or ()))}]"
    return text.replace("str", literal) if listed else text


def _repairs(project: Project) -> Iterator[dict[str, Any]]:
    for compiled in project.rules:
        if compiled.repairs:
            printer = PythonPrinter()
            yield {
                "rule": compiled.rule.id,
                "function": f"_repair_{snake_case(compiled.rule.id)}",
                "lines": list(printer.lines(printer.repairs(compiled.repairs))),
            }


def _changes(project: Project) -> Iterator[dict[str, Any]]:
    for fact, condition in project.silent_changes.items():
        printer = PythonPrinter()
        lines = printer.lines(printer.bind(printer.needs(condition)))
        yield {
            "fact": fact,
            "lines": [*lines, f"return bool({printer.condition(condition)})"],
        }


def _raised(project: Project) -> Iterator[dict[str, str]]:
    printer = PythonPrinter()
    for compiled in project.rules:
        if compiled.rule.raised_by:
            wording = compiled.checks[0].wordings[-1]
            yield {
                "id": repr(compiled.rule.id),
                "message": printer.message(format_template(wording.message)),
                "fix": printer.message(format_template(wording.fix)),
            }


def _enums(project: Project) -> list[dict[str, Any]]:
    catalog = project.catalog
    enums = {
        "Model": ("A model, by its undated id.", list(catalog.models)),
        "ThinkingType": ("A value of `thinking.type`.", list(catalog.thinking_types)),
        "Display": ("A value of `thinking.display`.", list(catalog.displays)),
        "Effort": (
            "A value of `output_config.effort`, lowest first.",
            list(catalog.efforts),
        ),
        "Platform": ("Where a request is sent.", list(catalog.platforms)),
        "Beta": ("A value of the `anthropic-beta` header.", list(catalog.betas)),
        "Rule": ("The id of a rule.", list(catalog.rules)),
    }
    return [
        {
            "name": name,
            "summary": summary,
            "members": [(member_name(value), value) for value in values],
        }
        for name, (summary, values) in enums.items()
    ]
