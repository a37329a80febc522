"""TypedDicts and pydantic models for each model's request."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from ..codegen.literals import is_python_name
from ..project import Project
from ..schemas.request_classes import Option, Property, RequestClasses, class_names
from ..schemas.request_schema import RequestSchema
from ..spec.loading.shapes import REQUEST, shapes_in
from .python import PACKAGE, formatted, member_name
from .rendering import render_template

_TYPES = {
    "string": "str",
    "integer": "int",
    "number": "float",
    "boolean": "bool",
    "object": "dict[str, Any]",
    "array": "list[Any]",
    "null": "None",
    "any": "Any",
}
_ENUMS = {"thinking_types": "ThinkingType", "displays": "Display", "efforts": "Effort"}


def render(project: Project) -> dict[str, str]:
    typed, checked = RequestClasses(project, "caller"), RequestClasses(
        project, "gateway"
    )
    members = {
        value: f"{enum}.{member_name(value)}"
        for name, enum in _ENUMS.items()
        for value in project.spec.lists[name]
    }
    sources = {
        "types.py": render_template(
            "python/types.py.j2",
            classes={
                name: [(each, _annotation(each, members)) for each in properties]
                for name, properties in typed.classes.items()
            },
        ),
        "models.py": render_template(
            "python/models.py.j2",
            classes={
                name: list(map(_model_field, each))
                for name, each in checked.classes.items()
            },
            names=checked.names,
        ),
        "sdk_types.py": render_template(
            "python/sdk_types.py.j2",
            classes={
                name: list(_sdk_fields(project, model_id))
                for model_id, name in class_names(
                    list(project.catalog.models), "Params"
                ).items()
            },
        ),
    }
    return {f"{PACKAGE}/{name}": formatted(source) for name, source in sources.items()}


def _annotation(field: Property, members: dict[str, str]) -> str:
    """An enum's member is a literal of its own to a type checker."""

    def text(option: Option) -> str:
        if not option.values:
            return option.class_name or _TYPES[option.json]
        fits_enum = all(each in members for each in option.values)
        literals = [
            *map(repr, option.values),
            *(members[each] for each in option.values if fits_enum),
        ]
        return f"Literal[{', '.join(literals)}]"

    return " | ".join(map(text, field.options))


def _model_field(field: Property) -> str:
    annotation = _annotation(field, {})
    if not field.required and not annotation.endswith(("None", "Any")):
        annotation += " | None"
    if (
        is_python_name(field.name)
        and not field.name.startswith("_")
        and not hasattr(BaseModel, field.name)
    ):
        return f"{field.name}: {annotation}{'' if field.required else ' = None'}"
    default = "" if field.required else "None, "
    return f"field_{member_name(field.name).lower()}: {annotation} = Field({default}alias={field.name!r})"


def _sdk_fields(project: Project, model_id: str) -> Iterator[tuple[str, str, bool]]:
    """The SDK's own types stand for each field, less the variants that the model refuses."""
    sdk_types, shapes = project.spec.api.sdk_types, project.spec.shapes
    builder = RequestSchema(project, model_id, "sdk")
    for name, schema in builder.shape()["properties"].items():
        if name not in sdk_types or schema is False:
            continue
        annotation = sdk_types[name]
        if "{}" in annotation:
            taken = schema.get("enum", [])
            for shape in map(
                shapes.__getitem__, shapes_in(shapes[REQUEST].fields[name].kinds)
            ):
                refused = builder.refused_variants(shape)
                taken = _variants_in(schema, shape.tag) or [
                    each for each in shape.variants if each not in refused
                ]
            known = (sdk_types.get(f"{name}.{each}") for each in taken)
            annotation = annotation.format(
                " | ".join(dict.fromkeys(filter(None, known))) or "Never"
            )
        yield name, annotation, name in ("model", "max_tokens", "messages")


def _variants_in(schema: Any, tag: str | None) -> list[str]:
    options = schema.get("anyOf", [schema])
    return [
        each["properties"][tag]["enum"][0] for each in options if "properties" in each
    ]
