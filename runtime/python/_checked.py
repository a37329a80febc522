"""The base of the pydantic request models."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationInfo, model_validator
from pydantic_core import PydanticCustomError

from ._lookup import find
from ._report import RequestRejected
from ._validate import validate

_AS_SENT: dict[str, Any] = {"exclude_unset": True, "by_alias": True}
_CONTEXT = ("platform", "endpoint", "betas", "api_version", "model")


class CheckedRequest(BaseModel):
    """A request body that has passed `validate`. Fields that it does not know are kept.

    Pydantic's `context` takes the keyword arguments of `validate`. This class itself
    serves any model; a subclass serves one.
    """

    model_config = ConfigDict(extra="allow")

    claude_model: ClassVar[str | None] = None

    @model_validator(mode="before")
    @classmethod
    def _run_the_rules(cls, body: Any, info: ValidationInfo) -> Any:
        if not isinstance(body, dict):
            return body
        given = info.context if isinstance(info.context, dict) else {}
        context = {name: given[name] for name in _CONTEXT if name in given}
        if cls.claude_model:
            named = context.get("model") or body.get("model")
            other = find(named)[0].id if isinstance(named, str) else ""
            if other and other != cls.claude_model:
                raise ValueError(f"model: expected {cls.claude_model}, not {other}")
            context["model"] = cls.claude_model
        report = validate(body, **context)
        if report.errors:
            found = {
                "findings": [each.to_dict() for each in report.errors],
                "text": str(RequestRejected(report)),
            }
            raise PydanticCustomError("request_rejected", "{text}", found)
        return body

    # The API refuses some fields even as null, so a dump holds only what was sent.
    def model_dump(self, **options: Any) -> dict[str, Any]:
        return super().model_dump(**_AS_SENT | options)

    def model_dump_json(self, **options: Any) -> str:
        return super().model_dump_json(**_AS_SENT | options)
