"""The JSON Schema of one model's request, derived from the rules alone.

`properties` says which types and values a field can have at all, for editors and type
generators. It is found by asking the rules about each kind of value, so it cannot refuse
what they accept. `allOf` then holds each rule that a schema can express.
"""

from dataclasses import replace
from typing import Any

from ..language.compiler import Check
from ..language.tree import ALWAYS, Field, operands_in
from ..project import Project
from .plan import members_of
from .schema_logic import Path, Sample, Schema, Translator, negation

DIALECT = "https://json-schema.org/draft/2020-12/schema"

_KINDS = ("string", "integer", "number", "boolean", "object", "array", "null")
_SCOPE = (
    "The body of a request that creates a message, alone or in a batch. It refuses only what "
    "is an error on every platform, under every beta and in every API version."
)


class RequestSchema:
    def __init__(self, project: Project, model_id: str) -> None:
        self.project = project
        self.model = project.catalog.models[model_id]
        self.translator = Translator(project.catalog, self.model)
        errors = [rule for rule in project.rules if rule.rule.severity == "error"]
        self.checks = [check for rule in errors for check in rule.checks]
        self.on_request = [
            each for each in self.checks if not (each.rule.at or each.rule.raised_by)
        ]
        self._reading: dict[str, list[Check]] = {}
        for check in self.on_request:
            roots = {
                each.path[0]
                for each in operands_in(check.condition)
                if isinstance(each, Field)
            }
            for root in roots:
                self._reading.setdefault(root, []).append(check)
        self.closes_thinking = any(
            each.rule.at == "extra_thinking_field" and each.condition == ALWAYS
            for each in self.checks
        )
        self._has_variants = False

    def build(self) -> dict[str, Any]:
        shape = self._object((), {})
        shape["properties"] = {"model": {}, **shape["properties"]}
        clauses, left_out = [], []
        for check in self.checks:
            if check in self.on_request:
                schema, exact = self.translator.translate(check.condition)
                if schema is not False:
                    clauses.append(
                        {"title": check.rule.id, **_as_object(negation(schema))}
                    )
            else:
                at = check.rule.at
                exact = at == "non_object_request" or (
                    at == "extra_thinking_field" and self._has_variants
                )
            left_out += [] if exact else [check.rule.id]
        not_expressed = list(dict.fromkeys(left_out))
        return {
            "$schema": DIALECT,
            "title": f"{self.model.name} request",
            "description": f"{_SCOPE} x-rules-not-expressed lists the errors that it misses, wholly or in part.",
            "x-model": self.model.id,
            "x-rules-not-expressed": not_expressed,
            "type": "object",
            **shape,
            **({"allOf": clauses} if clauses else {}),
        }

    def _refuses(self, path: Path, sample: Sample, assumed: dict[Path, Sample]) -> bool:
        translator = replace(self.translator, assumed={path: sample, **assumed})
        checks = self._reading.get(path[0], ())
        return any(
            translator.translate(check.condition).schema is True for check in checks
        )

    def _object(
        self, path: Path, assumed: dict[Path, Sample], names: list[str] | None = None
    ) -> dict[str, Any]:
        members = members_of(self.project, ".".join(path))
        members = [name for name in members if names is None or name in names]
        given = {**assumed, path: Sample("object")} if path else assumed
        required = [
            name
            for name in members
            if self._refuses((*path, name), Sample("absent"), given)
        ]
        properties = {name: self._field((*path, name), assumed) for name in members}
        return ({"properties": properties} if members else {}) | (
            {"required": required} if required else {}
        )

    def _field(self, path: Path, assumed: dict[Path, Sample]) -> Schema:
        if path in assumed:
            return {"const": assumed[path].text}
        kinds = [
            kind for kind in _KINDS if not self._refuses(path, Sample(kind), assumed)
        ]
        values = [
            each
            for each in self._declared(path)
            if not self._refuses(path, Sample("string", each), assumed)
        ]
        if set(kinds) <= {"null"}:
            allowed = [*values, *(None for _ in kinds)]
            return {"enum": allowed} if values else {"type": "null"} if kinds else False
        schema = self._object(path, assumed) if "object" in kinds else {}
        if (
            path == ("thinking",)
            and set(kinds) <= {"object", "null"}
            and self.closes_thinking
        ):
            types = schema.get("properties", {}).get("type")
            if (
                isinstance(types, dict)
                and "enum" in types
                and None not in types["enum"]
            ):
                self._has_variants = True
                variants = [self._thinking_variant(name) for name in types["enum"]]
                return {
                    "anyOf": [
                        *variants,
                        *({"type": "null"} for each in kinds if each == "null"),
                    ]
                }
        if values and "string" not in kinds:
            kinds.insert(0, "string")
        if "number" in kinds and "integer" in kinds and len(kinds) < len(_KINDS):
            kinds.remove("integer")
        elif len(kinds) == len(_KINDS):
            return schema | ({"examples": values} if values else {})
        return {"type": kinds if kinds[1:] else kinds[0], **schema}

    def _declared(self, path: Path) -> list[str]:
        values = self.project.spec.api.fields[".".join(path)].values
        return list(
            getattr(self.project.catalog, values)
            if isinstance(values, str)
            else values or ()
        )

    def _thinking_variant(self, name: str) -> dict[str, Any]:
        fields = ["type", *self.project.catalog.thinking_types[name]]
        shape = self._object(
            ("thinking",), {("thinking", "type"): Sample("string", name)}, fields
        )
        shape["required"] = list(dict.fromkeys(["type", *shape.get("required", ())]))
        shape["properties"] = {
            each: shape["properties"].get(each, {}) for each in fields
        }
        # A field that is null counts as absent.
        closed = {"additionalProperties": {"type": "null"}}
        for each, inner in shape["properties"].items():
            declared = self.project.spec.api.fields.get(f"thinking.{each}")
            if declared and declared.closed and isinstance(inner, dict):
                inner |= closed
        return {"type": "object", **shape, **closed}


def _as_object(schema: Schema) -> dict[str, Any]:
    return schema if isinstance(schema, dict) else {} if schema else {"not": {}}
