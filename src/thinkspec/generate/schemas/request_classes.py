"""Names the objects of the request schemas, for the types of any language."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...compiler.printers.literals import distinct_names, pascal_case, snake_case
from ...compiler.project import Project
from .derived import request_schema
from .request_schema import Reader

# What the modules of types import, and so no class of theirs may be called.
_IMPORTED = (
    *("Any", "Literal", "NotRequired", "TypeAlias", "TypedDict"),
    *("BaseModel", "CheckedRequest", "ConfigDict", "Field"),
    *("Display", "Effort", "ThinkingType"),
)


@dataclass(frozen=True)
class Option:
    """One thing that a field may be: a JSON type, a class, or one of some strings."""

    json: str = "any"
    class_name: str | None = None
    values: tuple[str, ...] = ()

    def schema(self) -> dict[str, Any]:
        if self.class_name:
            return {"$ref": f"#/$defs/{self.class_name}"}
        if self.values:
            return {"type": "string", "enum": list(self.values)}
        return {} if self.json == "any" else {"type": self.json}


@dataclass(frozen=True)
class Property:
    name: str
    options: tuple[Option, ...]
    required: bool

    def schema(self) -> dict[str, Any]:
        options = [each.schema() for each in self.options]
        return {"anyOf": options} if options[1:] else options[0]


def class_names(ids: list[str], suffix: str = "Request") -> dict[str, str]:
    """Name the class for `a-1-2` `A12Request`, or `A_1_2Request` if `a-12` exists too."""
    uses = Counter(map(pascal_case, ids))
    return {
        each: (
            pascal_case(each)
            if uses[pascal_case(each)] == 1
            else snake_case(each).capitalize()
        )
        + suffix
        for each in ids
    }


class RequestClasses:
    """Gives objects that are alike one name. A class stands after those that it uses."""

    def __init__(
        self, project: Project, reader: Reader, suffix: str = "Request"
    ) -> None:
        self._shapes = project.spec.shapes
        self._reader = reader
        self._prefix = "Sdk" * (reader == "sdk")
        self._names_by_content: dict[str, str] = {}
        self.classes: dict[str, list[Property]] = {}
        #: The class of each model's request.
        self.names = class_names(list(project.catalog.models), suffix)
        for model_id, name in self.names.items():
            schema = request_schema(project, model_id, reader)
            if reader != "gateway":
                fields = {
                    "model": {"type": "string"},
                    "max_tokens": {"type": "integer"},
                }
                required = ["max_tokens", *["model"] * (reader == "sdk")]
                schema = {
                    "properties": schema["properties"] | fields,
                    "required": [*schema["required"], *required],
                }
            self._model = name.removesuffix(suffix).removeprefix("Claude")
            self.classes[name] = self._properties(schema)

    def json_schema(self) -> dict[str, Any]:
        """Return the classes as the definitions of one schema."""
        return {
            "$defs": {
                name: {
                    "type": "object",
                    "properties": {each.name: each.schema() for each in properties},
                    "required": [each.name for each in properties if each.required],
                }
                for name, properties in self.classes.items()
            }
        }

    def _properties(self, schema: dict[str, Any]) -> list[Property]:
        return [
            Property(
                name,
                tuple(dict.fromkeys(self._options(name, inner))),
                name in schema["required"],
            )
            for name, inner in schema["properties"].items()
            # A field that can only be null is one that the model does not take.
            if inner not in (False, {"type": "null"})
        ]

    def _options(self, name: str, schema: dict[str, Any]) -> Iterator[Option]:
        for each in schema.get("anyOf", [schema]):
            if "enum" in each:
                yield Option("string", values=tuple(each["enum"]))
            elif "title" in each and self._shapes[each["title"]].entry.has_class:
                yield Option(
                    "object",
                    self._named(
                        name,
                        self._shapes[each["title"]].entry.tag_values,
                        self._properties(each),
                    ),
                )
            else:
                yield Option(each.get("type", "any"))

    def _named(self, field: str, is_variant: object, properties: list[Property]) -> str:
        if (
            content := json.dumps([field, repr(properties)])
        ) not in self._names_by_content:
            values = properties[0].options[0].values if properties else ()
            name = pascal_case(
                "_".join([self._prefix, field, *values[: bool(is_variant)]])
            )
            taken = *self.classes, *_IMPORTED
            # The newest model has the plain name. A class that differs is named for its model.
            name = f"{name}Of{self._model}" if name in taken else name
            name = next(distinct_names([name], taken))
            self._names_by_content[content] = name
            self.classes[name] = properties
        return self._names_by_content[content]
