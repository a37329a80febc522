"""The building blocks of the spec's file formats."""

import datetime
import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    create_model,
)

from ..attributes import DISPUTED, NOT_DOCUMENTED

# Stands in for the source of whatever an overlay states without naming one.
OVERLAY_SOURCE = "overlay"

SLUG = r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$"

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """A mapping that refuses unknown keys and converts nothing."""

    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )


def subclass(name: str, base: type[Model], /, **fields: Any) -> type[Model]:
    """Make a class with further fields. It has no source in which to look for docstrings."""
    options = {"use_attribute_docstrings": False}
    return create_model(name, __base__=base, __cls_kwargs__=options, **fields)


class _OrNotDocumented:
    """Tells an editor that the two words are allowed beside the field's own values."""

    def __get_pydantic_json_schema__(
        self, core_schema: Any, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"anyOf": [handler(core_schema), {"enum": [NOT_DOCUMENTED, DISPUTED]}]}


def _none_if_not_documented(value: object) -> object:
    return None if value in (NOT_DOCUMENTED, DISPUTED) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _real_date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError("expected a real date as YYYY-MM-DD") from None


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"expected a regular expression: {error}") from None
    return pattern


def one_of(vocabulary: str) -> Any:
    """Mark a string whose values another file of the spec declares."""
    return Field(json_schema_extra={"x-values": vocabulary})


# A fact that may be left out, not_documented or disputed. Each of these is None.
Maybe = Annotated[
    T | None, BeforeValidator(_none_if_not_documented), _OrNotDocumented()
]

Text = Annotated[str, StringConstraints(min_length=1, max_length=2000)]
Pattern = Annotated[Text, AfterValidator(_compiles)]
Word = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,63}$")]
Slug = Annotated[str, StringConstraints(pattern=SLUG, max_length=100)]
Date = Annotated[str, AfterValidator(_real_date)]
Count = Annotated[int, Field(gt=0, le=2**53)]
Decimal = Annotated[int | float, Field(ge=-(2**53), le=2**53)]
Evidence = Literal["seen", "documented", "inferred"]
Severity = Literal["error", "warning"]

Effort = Annotated[str, one_of("efforts")]
Display = Annotated[str, one_of("displays")]
ThinkingType = Annotated[str, one_of("thinking_types")]
PlatformId = Annotated[str, one_of("platforms")]
SourceIds = Annotated[
    list[str],
    Field(min_length=1),
    BeforeValidator(_listed, json_schema_input_type=str | list[str]),
]
