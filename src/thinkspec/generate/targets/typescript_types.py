"""TypeScript's types for each model's request."""

from ...compiler.printers.literals import js_literal
from ...compiler.project import Project
from ..schemas.request_classes import Option, Property, RequestClasses

_TYPES = {"integer": "number", "object": "Record<string, any>", "array": "any[]"}


def request_types(project: Project) -> dict[str, list[str]]:
    """Give the lines of each interface: of the wire bodies, then of the SDK's parameters."""
    wire, params = RequestClasses(project, "caller"), RequestClasses(
        project, "sdk", "Params"
    )
    types = {
        name: [_line(each, _TYPES) for each in fields]
        for name, fields in wire.classes.items()
    }
    for name, fields in params.classes.items():
        if name in params.names.values():
            fields = [
                each for each in fields if each.name in project.spec.api.sdk_types
            ]
        # Only `any` fits every one of the SDK's own object types.
        types[name] = [_line(each, _TYPES | {"object": "any"}) for each in fields]
    return types


def _line(field: Property, types: dict[str, str]) -> str:
    def text(option: Option) -> str:
        literals = " | ".join(map(js_literal, option.values))
        return literals or option.class_name or types.get(option.json, option.json)

    name = field.name if field.name.isidentifier() else js_literal(field.name)
    return f"{name}{'' if field.required else '?'}: {' | '.join(map(text, field.options))};"
