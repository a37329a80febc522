"""What the Python and JavaScript validators share: the order of checks, and the data."""

from dataclasses import dataclass
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from ..language.compiler import Check
from ..language.names import ENDPOINTS, PLACES
from ..language.tree import required_keys
from ..project import Project
from ..spelling import DECORATIONS, INFERENCE_PROFILE, SPELLABLE


@dataclass(frozen=True)
class Group:
    """The checks that run only if the body has `key`, or only at a `place`."""

    key: str | None
    place: str | None
    checks: tuple[Check, ...]

    @property
    def name(self) -> str:
        return (
            f"check_at_{self.place}"
            if self.place
            else f"check_{self.key or 'every_request'}"
        )


def groups(project: Project) -> list[Group]:
    """Group the checks so that a request pays only for the fields that it has."""
    keys = dict.fromkeys(path.partition(".")[0] for path in project.spec.api.fields)
    slots: dict[tuple[str | None, str | None], list[Check]] = {(None, None): []}
    slots |= {(key, None): [] for key in keys} | {(None, place): [] for place in PLACES}
    for compiled in project.rules:
        for check in () if compiled.rule.raised_by else compiled.checks:
            key = next(iter(required_keys(check.condition)), None)
            slots[(None, check.rule.at) if check.rule.at else (key, None)].append(check)
    return [
        Group(key, place, tuple(checks))
        for (key, place), checks in slots.items()
        if checks
    ]


def rule_facts(project: Project) -> list[tuple[str, tuple[str, str, str]]]:
    """Give each rule's severity, its severity in token counting, and its source."""
    sources = project.catalog.sources
    return [
        (
            name,
            (
                rule.severity,
                rule.severity if rule.also_count_tokens else "warning",
                sources[rule.source].url or "",
            ),
        )
        for name, rule in project.catalog.rules.items()
    ]


def constants(project: Project) -> dict[str, Any]:
    """Give the values that the hand-written parts of both validators read."""
    api, efforts = project.spec.api, project.catalog.efforts
    closed = [name for name, field in api.fields.items() if field.closed]
    return {
        "ENDPOINTS": ENDPOINTS,
        "DEFAULT_API_VERSION": project.catalog.default_api_version,
        "MAX_TOOL_NAME_LENGTH": int(api.limits["max_tool_name_length"].value),
        "THINKING_FIELDS": {
            name: frozenset(("type", *entry.fields))
            for name, entry in api.thinking_types.items()
        },
        "CLOSED_THINKING_OBJECTS": tuple(
            (name.removeprefix("thinking."), frozenset(members_of(project, name)))
            for name in closed
        ),
        "EFFORTS_ABOVE": {
            level: efforts[rank + 1 :] for rank, level in enumerate(efforts)
        },
        "SPELLABLE": SPELLABLE,
        "INFERENCE_PROFILE": INFERENCE_PROFILE,
        "DECORATIONS": DECORATIONS,
    }


def members_of(project: Project, parent: str) -> list[str]:
    """List the declared fields directly inside an object; "" is the request itself."""
    splits = (path.rpartition(".") for path in project.spec.api.fields)
    return [name for owner, _, name in splits if owner == parent]


def stated_fields(record: BaseModel, kind: type[BaseModel]) -> dict[str, Any]:
    """Return the fields of a record that differ from their defaults."""
    values = (
        (name, getattr(record, name), info) for name, info in kind.model_fields.items()
    )
    return {name: value for name, value, info in values if value != info.default}


def type_text(annotation: Any, syntax: dict[Any, str]) -> str:
    """Write an annotation in a target's syntax, given as a format for each type."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_text(arguments[0], syntax)
    if origin is Literal:
        return syntax[str]
    inner = [type_text(each, syntax) for each in arguments if each is not Ellipsis]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    return syntax[origin or annotation].format(*inner)
