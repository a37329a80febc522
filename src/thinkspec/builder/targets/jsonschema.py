"""JSON Schemas: for each model's request, for `capabilities.json`, and for the spec."""

from typing import Any

from pydantic import TypeAdapter

from ..project import Project
from ..spec import shared_files
from ..spec.catalog import Catalog
from ..spec.model_file import ModelFile
from ..spec.rule_file import Case, Rule
from ..spec.wording_file import WordingFile
from . import python_types
from .rendering import json_file
from .request_schema import DIALECT, RequestSchema

_SPEC_FILES: dict[str, Any] = {
    "ModelFile": ModelFile,
    "Rules": list[Rule],
    "Cases": list[Case],
    "WordingFile": WordingFile,
    "Header": shared_files.Header,
    "Api": shared_files.Api,
    "Sources": shared_files.Sources,
    "Betas": shared_files.Betas,
    "Platforms": shared_files.Platforms,
    "Conflicts": shared_files.Conflicts,
}


def render(project: Project) -> dict[str, str]:
    """Also render the Python types, which are made from the request schemas."""
    requests = {
        each: RequestSchema(project, each).build() for each in project.catalog.models
    }
    schemas = {
        **requests,
        "capabilities.schema": {"$schema": DIALECT, **Catalog.model_json_schema()},
        "spec.schema": _spec_schema(project.catalog),
    }
    files = {
        f"jsonschema/{name}.json": json_file(schema) for name, schema in schemas.items()
    }
    return files | python_types.render(project, requests)


def _spec_schema(catalog: Catalog) -> dict[str, Any]:
    """An editor is pointed at one file's format, such as `#/$defs/ModelFile`."""
    inputs = [
        (name, "validation", TypeAdapter(kind)) for name, kind in _SPEC_FILES.items()
    ]
    roots, shared = TypeAdapter.json_schemas(inputs)  # type: ignore[arg-type]
    definitions = {name: roots[name, "validation"] for name in _SPEC_FILES} | shared[
        "$defs"
    ]
    return {
        "$schema": DIALECT,
        "title": "A file of a thinkspec spec",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in _SPEC_FILES],
        "$defs": _with_values(definitions, catalog),
    }


def _with_values(schema: Any, catalog: Catalog) -> Any:
    """List the values that other files of the spec declare, and close patterned keys."""
    if isinstance(schema, list):
        return [_with_values(each, catalog) for each in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: _with_values(value, catalog) for key, value in schema.items()}
    if vocabulary := result.pop("x-values", None):
        result["enum"] = list(getattr(catalog, vocabulary))
    if "patternProperties" in result:
        result["additionalProperties"] = False
    return result
