"""TypedDicts and pydantic models, which datamodel-code-generator makes from the schemas."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

from ...common.cache import digest, tool_version
from ...compiler.printers.literals import member_name
from ...compiler.project import Project
from ...spec.loading.shapes import REQUEST, shapes_in
from ..schemas.derived import request_schema
from ..schemas.request_classes import RequestClasses, class_names
from .rendering import render_template

ENUMS = {"thinking_types": "ThinkingType", "displays": "Display", "efforts": "Effort"}
# A field of one of these names would make the generator rename the type in every class.
_TYPE_NAMES = ("bool", "dict", "float", "int", "list", "str", "Any", "Field", "Literal")
_WORDS_IN_A_LITERAL = re.compile(r"""(?<=Literal\[)(?:['"]\w+['"](?:, )?)+(?=\])""")


def type_modules(project: Project) -> dict[str, str]:
    """Return the source of each module of types, by its name."""
    checked = RequestClasses(project, "gateway")
    typed = _classes(project, RequestClasses(project, "caller"), "typing.TypedDict")
    models = _classes(project, checked, "pydantic_v2.BaseModel")
    params = class_names(list(project.catalog.models), "Params")
    return {
        "types.py": render_template(
            "python/types.py.j2",
            classes=_with_enums(typed, project),
        ),
        "models.py": render_template(
            "python/models.py.j2", classes=models, names=checked.names
        ),
        "sdk_types.py": render_template(
            "python/sdk_types.py.j2",
            classes={
                name: list(_sdk_fields(project, each)) for each, name in params.items()
            },
        ),
    }


def _classes(project: Project, classes: RequestClasses, kind: str) -> str:
    """Return the source of the classes, without the imports, which the templates have.

    Many models take the same requests, and an edit changes few. So each distinct request is
    generated once, under a name made from its schema, and is cached by itself.
    """
    schemas, cache = classes.json_schema()["$defs"], project.cache
    inner = {
        name: each
        for name, each in schemas.items()
        if name not in classes.names.values()
    }
    stand_ins = {name: name for name in inner} | {
        name: f"R{digest([schemas[name]])[:16]}" for name in classes.names.values()
    }
    keys = {
        stand_ins[name]: [tool_version(), kind, stand_ins[name], str(each)]
        for name, each in schemas.items()
    }
    sources = {name: cache.find(key) for name, key in keys.items()}
    if not all(sources.values()):
        missing = {
            stand_ins[k]: each
            for k, each in schemas.items()
            if k not in inner and not sources[stand_ins[k]]
        }
        module = _generated(json.dumps({"$defs": inner | missing}), kind, list(missing))
        lines = module.split("\n")
        for node in ast.parse(module).body:
            if name := _name_of(node):
                sources[name] = "\n".join(lines[node.lineno - 1 : node.end_lineno])
                cache.put(keys[name], sources[name])
    return "\n\n\n".join(
        sources[stand_ins[name]].replace(stand_ins[name], name) for name in schemas
    )


def _name_of(node: ast.stmt) -> str | None:
    """A TypedDict with a key that is no identifier is an assignment, and not a class."""
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    return node.name if isinstance(node, ast.ClassDef) else None


def _generated(schema: str, kind: str, requests: list[str]) -> str:
    # It takes long to import, and the cache mostly has its answer.
    import datamodel_code_generator as generator

    options: dict[str, Any] = {"use_closed_typed_dict": False}
    if kind.startswith("pydantic"):
        options = {
            "extra_fields": "allow",
            "base_class_map": dict.fromkeys(requests, "._checked.CheckedRequest"),
        }
    with warnings.catch_warnings(action="ignore"):
        source = generator.generate(
            schema,
            aliases={name: f"{name}_" for name in _TYPE_NAMES},
            input_file_type=generator.InputFileType.JsonSchema,
            output_model_type=generator.DataModelType(kind),
            target_python_version=generator.PythonVersion.PY_310,
            enum_field_as_literal=generator.LiteralType.All,
            custom_class_name_generator=str,
            disable_future_imports=True,
            disable_timestamp=True,
            skip_root_model=True,
            formatters=[],
            **options,
        )
    return str(source)


def _with_enums(source: str, project: Project) -> str:
    """To a type checker, an enum's member is a literal of its own. No schema can say so."""
    members = {
        value: f"{enum}.{member_name(value)}"
        for name, enum in ENUMS.items()
        for value in project.spec.lists[name]
    }

    def extended(found: re.Match[str]) -> str:
        named = [members.get(each) for each in re.findall(r"\w+", found[0])]
        return found[0] if None in named else ", ".join([found[0], *map(str, named)])

    return _WORDS_IN_A_LITERAL.sub(extended, source)


def _sdk_fields(project: Project, model_id: str) -> Iterator[tuple[str, str, bool]]:
    """The SDK's own types stand for each field, less the variants that the model refuses."""
    sdk_types, shapes = project.spec.api.sdk_types, project.spec.shapes
    request = request_schema(project, model_id, "sdk")
    for name, schema in request["properties"].items():
        if name not in sdk_types or schema is False:
            continue
        annotation = sdk_types[name]
        if "{}" in annotation:
            taken = schema.get("enum", [])
            for inner in shapes_in(shapes[REQUEST].fields[name].kinds):
                refused = request["refused_variants"][inner]
                taken = _variants_in(schema, shapes[inner].tag) or [
                    each for each in shapes[inner].variants if each not in refused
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
