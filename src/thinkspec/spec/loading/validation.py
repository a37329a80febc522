"""Turns plain values into pydantic models, and reports every error on the way."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from ...common.yaml_input import Location
from ..attributes import NOT_DOCUMENTED
from ..formats.base import OVERLAY_SOURCE
from ..problems import Problems, allowed

# With these in place of a required value, the rest of the entry can still be checked.
_STAND_INS = {
    "source": OVERLAY_SOURCE,
    "severity": "error",
    "name": "?",
    "title": "?",
    "summary": "?",
    "message": "?",
}
_MOST_ROUNDS = 8


def validated(kind: Any, value: Any, place: Location, problems: Problems) -> Any:
    """Return what is valid of a value, or None. Every fault goes to `problems`."""
    for attempt in range(_MOST_ROUNDS):
        try:
            return _adapter(kind).validate_python(value)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        found = [(_existing_part(value, error["loc"]), error) for error in errors]
        if attempt == 0:
            for at, error in found:
                missing = error["loc"][-1:] if error["type"] == "missing" else ()
                problems.at((*place, *at, *missing), _describe(kind, error))
        # Last first, so that removing an item of a list does not move the next fault.
        for at, error in reversed(found):
            if not _cut_out(value, at, error):
                return None
    return None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _existing_part(value: Any, at: Location) -> Location:
    """Drop the tail of a location that only pydantic's own wrappers account for."""
    for length, step in enumerate(at):
        in_list = (
            isinstance(value, list) and isinstance(step, int) and step < len(value)
        )
        if not in_list and not (isinstance(value, dict) and step in value):
            return at[:length]
        value = value[step]
    return at


def _cut_out(value: Any, at: Location, error: ErrorDetails) -> bool:
    if _existing_part(value, at) != at:
        return True
    stand_in = (
        _STAND_INS.get(str(error["loc"][-1])) if error["type"] == "missing" else None
    )
    for step in at if stand_in else at[:-1]:
        value = value[step]
    if stand_in:
        value[error["loc"][-1]] = stand_in
    elif at:
        del value[at[-1]]
    return bool(stand_in or at)


def _describe(kind: Any, error: ErrorDetails) -> str:
    at = error["loc"]
    if error["type"] == "missing":
        return "this key is required"
    owner = _model_at(kind, at[:-1])
    fields = owner.model_fields if owner else {}
    if error["type"] == "extra_forbidden":
        return f"unknown key {at[-1]!r}; {allowed(at[-1], fields)}"
    expected = error["msg"].removeprefix("Value error, ")
    expected = expected.replace("Input should be", "expected")
    if error["type"] in ("model_type", "dict_type"):
        expected = "expected a mapping"
    elif error["type"] == "bool_type":
        expected = "expected true or false"
    field = fields.get(str(at[-1])) if at else None
    if field and any("NotDocumented" in type(each).__name__ for each in field.metadata):
        expected += f" or {NOT_DOCUMENTED}"
    found = json.dumps(error["input"], ensure_ascii=False, default=repr)
    return f"found {found[:80]}; {expected}"


def _model_at(kind: Any, at: Location) -> type[BaseModel] | None:
    model = next(_models_in(kind), None)
    for step in at:
        if model and step in model.model_fields:
            model = next(_models_in(model.model_fields[str(step)].annotation), None)
    return model


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
