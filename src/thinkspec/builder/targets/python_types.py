"""TypedDicts and pydantic models, made from the request schemas by datamodel-code-generator.

That tool drops `not` and `false`, so only the schemas' `properties` go to it.
"""

import json
import warnings
from collections import Counter
from typing import Any

from datamodel_code_generator import (
    DataModelType,
    Formatter,
    InputFileType,
    LiteralType,
    PythonVersion,
    generate,
)

from ..project import Project
from .literals import distinct_names, pascal_case, snake_case
from .python import PACKAGE, formatted
from .rendering import render_template

_NULL = {"type": "null"}
_SCALAR_TYPES = ("string", "number", "boolean")


def render(project: Project, requests: dict[str, dict[str, Any]]) -> dict[str, str]:
    names = class_names(list(requests))
    typed = _classes(
        _Definitions(project, for_callers=True).of(requests, names),
        output_model_type=DataModelType.TypingTypedDict,
        use_closed_typed_dict=False,
    )
    checked = _classes(
        _Definitions(project, for_callers=False).of(requests, names),
        output_model_type=DataModelType.PydanticV2BaseModel,
        extra_fields="allow",
        base_class_map=dict.fromkeys(names.values(), "._checked.CheckedRequest"),
    )
    imports, start, rest = checked.partition("\nclass ")
    sources = {
        "types.py": render_template("python/types.py.j2", classes=typed),
        "models.py": render_template(
            "python/models.py.j2",
            imports=imports.strip(),
            classes=start + rest,
            names=names,
        ),
    }
    return {f"{PACKAGE}/{name}": formatted(source) for name, source in sources.items()}


def class_names(ids: list[str]) -> dict[str, str]:
    """Name the class for `a-1-2` `A12Request`, or `A_1_2Request` if `a-12` exists too."""
    uses = Counter(map(pascal_case, ids))
    return {
        each: (
            pascal_case(each)
            if uses[pascal_case(each)] == 1
            else snake_case(each).capitalize()
        )
        + "Request"
        for each in ids
    }


def _classes(definitions: dict[str, Any], **options: Any) -> str:
    with warnings.catch_warnings(action="ignore"):
        source = generate(
            json.dumps({"$defs": definitions}),
            input_file_type=InputFileType.JsonSchema,
            target_python_version=PythonVersion.PY_311,
            disable_timestamp=True,
            formatters=[Formatter.ISORT],
            skip_root_model=True,
            enum_field_as_literal=LiteralType.All,
            custom_class_name_generator=str,
            **options,
        )
    return "\n".join(
        line for line in str(source).split("\n") if not line.startswith("#")
    ).strip()


class _Definitions:
    """Gives each object of the schemas a name, and one name to those that are alike."""

    def __init__(self, project: Project, for_callers: bool) -> None:
        self._fields = project.spec.api.fields
        # A caller's code is held to a field's usual type; a gateway takes what the rules do.
        self._for_callers = for_callers
        self._definitions: dict[str, Any] = {}
        self._names: dict[str, str] = {}

    def of(
        self, requests: dict[str, dict[str, Any]], names: dict[str, str]
    ) -> dict[str, Any]:
        for model_id, schema in requests.items():
            request = self._object((), schema)
            if self._for_callers:
                request["properties"] |= {
                    "model": {"type": "string"},
                    "max_tokens": {"type": "integer"},
                }
                request["required"] = [*request["required"], "max_tokens"]
            self._definitions[names[model_id]] = request
        return self._definitions

    def _object(self, path: tuple[str, ...], schema: dict[str, Any]) -> dict[str, Any]:
        properties = {
            name: self._field((*path, name), inner)
            for name, inner in schema["properties"].items()
            if inner is not False
        }
        return {
            "type": "object",
            "properties": properties,
            "required": schema.get("required", []),
        }

    def _field(self, path: tuple[str, ...], schema: dict[str, Any]) -> dict[str, Any]:
        if "anyOf" in schema:
            return self._union([self._field(path, each) for each in schema["anyOf"]])
        kinds = schema.get("type")
        if "properties" in schema and kinds in ("object", ["object", "null"]):
            reference = self._named(path, self._object(path, schema))
            return reference if kinds == "object" else self._union([reference, _NULL])
        declared = self._fields.get(".".join(path))
        if self._for_callers and declared and declared.type in _SCALAR_TYPES:
            if not schema.keys() & {"type", "enum", "const"}:
                return {"type": declared.type}
        return {key: schema[key] for key in ("type", "enum", "const") if key in schema}

    def _union(self, members: list[dict[str, Any]]) -> dict[str, Any]:
        """With None in a union, mypy's message no longer names the key at fault."""
        if self._for_callers:
            members = [each for each in members if each != _NULL] or members
        return {"anyOf": members} if members[1:] else members[0]

    def _named(
        self, path: tuple[str, ...], definition: dict[str, Any]
    ) -> dict[str, Any]:
        if (content := json.dumps(definition)) not in self._names:
            first: dict[str, Any] = next(iter(definition["properties"].values()), {})
            values = [first["const"]] if "const" in first else first.get("enum", ())
            wanted = pascal_case("_".join([path[-1], *filter(None, values)]))
            self._names[content] = next(distinct_names([wanted], self._definitions))
            self._definitions[self._names[content]] = definition
        return {"$ref": f"#/$defs/{self._names[content]}"}
