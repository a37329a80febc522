"""JSON Schemas: for each model's request, for `capabilities.json`, and for the spec."""

from typing import Any

from pydantic import TypeAdapter, create_model

from ...compiler.project import Project
from ...spec.attributes import model_attributes, platform_attributes
from ...spec.formats import shape_file, shared_files
from ...spec.formats.base import Text, Word
from ...spec.formats.changes_file import Changes
from ...spec.formats.fact_file import FactsFile
from ...spec.formats.language_file import LanguageFile
from ...spec.formats.model_file import model_file_class, platform_class
from ...spec.formats.probe_file import ProbesFile
from ...spec.formats.rule_file import Case, Rule
from ...spec.formats.wording_file import WordingFile
from ...spec.loading.load import Spec
from ...spec.resolved.capabilities import ModelEntry, PlatformEntry, record_class
from ...spec.resolved.catalog import Catalog
from ..schemas.derived import request_schema
from ..schemas.request_schema import DIALECT
from .rendering import json_by_lines, json_file

# Pydantic leaves a bound on a union under its own name.
_KEYWORDS = {
    "ge": "minimum",
    "le": "maximum",
    "gt": "exclusiveMinimum",
    "lt": "exclusiveMaximum",
}


def render(project: Project) -> dict[str, str]:
    spec = project.spec
    files = {
        each: json_by_lines(request_schema(project, each, "gateway"))
        for each in project.catalog.models
    }
    files["capabilities.schema"] = json_file(_capabilities_schema(spec))
    files["spec.schema"] = json_file(_spec_schema(spec))
    return {f"jsonschema/{name}.json": text for name, text in files.items()}


def _capabilities_schema(spec: Spec) -> dict[str, Any]:
    model: Any = record_class(ModelEntry, model_attributes(spec.facts))
    platform: Any = record_class(PlatformEntry, platform_attributes(spec.facts))
    whole = create_model(
        "Catalog",
        __base__=Catalog,
        __doc__=Catalog.__doc__,
        # A file of the first release has none.
        facts=(FactsFile, FactsFile()),
        models=(dict[str, model], ...),
        platforms=(dict[str, platform], ...),
    )
    return {"$schema": DIALECT, **_standard(whole.model_json_schema(), spec)}


def _spec_schema(spec: Spec) -> dict[str, Any]:
    """An editor is pointed at one file's format, such as `#/$defs/ModelFile`."""
    platform: Any = platform_class(spec.facts)
    files: dict[str, Any] = {
        "ModelFile": model_file_class(spec.facts),
        "Rules": list[Rule],
        "Cases": list[Case],
        "WordingFile": WordingFile,
        "LanguageFile": LanguageFile,
        "Header": shared_files.Header,
        "Api": shared_files.Api,
        "Sources": shared_files.Sources,
        "Betas": shared_files.Betas,
        "Platforms": dict[Word, platform],
        "Conflicts": shared_files.Conflicts,
        "ErrorsFile": shared_files.ErrorsFile,
        "Edits": shared_files.Edits,
        "Changes": Changes,
        "ProbesFile": ProbesFile,
        "FactsFile": FactsFile,
        "Sets": shared_files.Sets,
        "ToolsFile": shared_files.Tools,
        "Terms": dict[Word, Text],
        "Tallies": dict[Word, shared_files.Tally],
        "Shapes": shape_file.Shapes,
        "PlacesFile": shape_file.PlacesFile,
        "ConverseFile": shape_file.ConverseFile,
    }
    inputs = [(name, "validation", TypeAdapter(kind)) for name, kind in files.items()]
    roots, shared = TypeAdapter.json_schemas(inputs)  # type: ignore[arg-type]
    definitions = {name: roots[name, "validation"] for name in files} | shared["$defs"]
    return {
        "$schema": DIALECT,
        "title": "A file of a thinkspec spec",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in files],
        "$defs": _standard(definitions, spec),
    }


def _standard(schema: Any, spec: Spec) -> Any:
    """Keep to the standard's keywords, list the spec's values, and close patterned keys."""
    if isinstance(schema, list):
        return [_standard(each, spec) for each in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: _standard(value, spec) for key, value in schema.items()}
    for own, keyword in _KEYWORDS.items():
        if isinstance(result.get(own), int | float):
            result |= {keyword: result.pop(own), "type": result.get("type", "number")}
    if values := spec.values_of(result.pop("x-values", None)):
        result["enum"] = list(values)
    if "patternProperties" in result:
        result["additionalProperties"] = False
    if "propertyNames" in result:
        result["propertyNames"].setdefault("type", "string")
    return result
