"""The `thinkspec_rules` package."""

from collections.abc import Iterator
from typing import Any

import black
from black.mode import TargetVersion
from pydantic import BaseModel

from .. import bundled
from ..project import Project
from ..spec.capabilities import Capabilities
from ..spec.catalog import PlatformEntry
from . import plan
from .literals import python_literal, snake_case
from .printer import printed_groups
from .python_code import PythonPrinter, format_template
from .rendering import NOTICE, render_template, verbatim

PACKAGE = "python/thinkspec_rules"

_TYPE_SYNTAX = {
    str: "str",
    int: "int",
    bool: "bool",
    type(None): "None",
    tuple: "tuple[{}, ...]",
    dict: "dict[{}, {}]",
}
_ANNOTATIONS = {
    "THINKING_FIELDS": ": dict[str | None, frozenset[str]]",
    "CLOSED_THINKING_OBJECTS": ": tuple[tuple[str, frozenset[str]], ...]",
    "EFFORTS_ABOVE": ": dict[str, tuple[str, ...]]",
}


def render(project: Project) -> dict[str, str]:
    catalog = project.catalog
    modules: dict[str, dict[str, Any]] = {
        "_api.py": {
            "constants": _constants(project),
            "platforms": _arguments(catalog.platforms, PlatformEntry),
            "rules": plan.rule_facts(project),
        },
        "_capabilities.py": {
            "records": [
                _record("Capabilities", Capabilities),
                _record("PlatformFacts", PlatformEntry),
            ]
        },
        "_catalog.py": {
            "models": _arguments(catalog.models, Capabilities),
            "spelling_keys": catalog.spelling_keys,
        },
        "_checks.py": {"groups": printed_groups(project, PythonPrinter, "_{}".format)},
        "_enums.py": {"enums": _enums(project)},
        "_raised.py": {"raised": list(_raised(project))},
        "_repairs.py": {"repairs": list(_repairs(project))},
    }
    files = {
        name: formatted(render_template(f"python/{name}.j2", **values))
        for name, values in modules.items()
    }
    for path in (bundled.RUNTIME / "python").glob("*.py"):
        files[path.name] = f"# {NOTICE}\n{verbatim(f'python/{path.name}')}"
    files["py.typed"] = f"# {NOTICE}\n"
    return {f"{PACKAGE}/{name}": text for name, text in files.items()}


def formatted(source: str) -> str:
    mode = black.Mode(target_versions={TargetVersion.PY311})
    return black.format_str(f"# {NOTICE}\n{source}", mode=mode)


def _constants(project: Project) -> list[dict[str, str]]:
    api = project.spec.api
    values = plan.constants(project) | {
        "MAX_BATCH_REQUESTS": int(api.limits["max_batch_requests"].value),
        "MAX_CUSTOM_ID_LENGTH": int(api.limits["max_custom_id_length"].value),
        "EFFORT_BUDGETS": {name: entry.budget for name, entry in api.efforts.items()},
    }
    return [
        {
            "name": name,
            "annotation": _ANNOTATIONS.get(name, ""),
            "value": python_literal(value),
        }
        for name, value in values.items()
    ]


def _arguments(records: dict[str, Any], kind: type[BaseModel]) -> list[tuple[str, str]]:
    def text(record: BaseModel) -> str:
        stated = plan.stated_fields(record, kind).items()
        return "".join(f"{name}={python_literal(value)}, " for name, value in stated)

    return [(key, text(record)) for key, record in records.items()]


def _record(name: str, kind: type[BaseModel]) -> dict[str, Any]:
    fields = [
        {
            "name": field,
            "type": plan.type_text(info.annotation, _TYPE_SYNTAX),
            "default": (
                "" if info.is_required() else f" = {python_literal(info.default)}"
            ),
            "description": info.description,
        }
        for field, info in kind.model_fields.items()
    ]
    return {"name": name, "summary": kind.__doc__, "fields": fields}


def _repairs(project: Project) -> Iterator[dict[str, Any]]:
    for compiled in project.rules:
        if compiled.repairs:
            printer = PythonPrinter()
            lines = list(printer.repairs(compiled.repairs))
            yield {
                "rule": compiled.rule.id,
                "function": f"_repair_{snake_case(compiled.rule.id)}",
                "lines": [*printer.bindings(), *lines],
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
            "members": [(snake_case(value).upper(), value) for value in values],
        }
        for name, (summary, values) in enums.items()
    ]
