"""The names that a rule may use."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args, get_origin

from ..spec.capabilities import Capabilities
from ..spec.load import Spec
from ..spec.problems import allowed
from ..spec.resolve import family_of
from ..spec.shared_files import RequestField
from .tree import Constant, Fact, Field, Operand, RuleError

ENDPOINTS = ("messages", "count_tokens", "batches")

# The kinds of place that the scan in each target reports, for a rule's `at`.
PLACES = (
    "non_object_request",
    "extra_thinking_field",
    "context_edit",
    "misnamed_tool",
    "malformed_message",
    "message_with_options",
    "damaged_thinking_block",
    "unanswered_tool_use",
    "orphan_tool_result",
    "assistant_document",
    "user_citations",
    "stray_tool_change",
    "system_message",
    "misplaced_system_message",
    "turn_scoped_block",
    "tool_change",
    "tool_turn_with_thinking",
    "tool_turn_without_thinking",
    "prefill",
    "prefill_before_system_message",
)

# What the code that raises a rule may put into its message.
ARGUMENTS = (
    "model",
    "value",
    "count",
    "where",
    "writer",
    "platform",
    "old",
    "new",
    "outcome",
)

_UNQUOTED_FACTS = ("name", "deprecated_on", "retires_on", "retires_not_before")


@dataclass(frozen=True)
class Names:
    operands: dict[str, Operand]
    terms: dict[str, str] = field(default_factory=dict)
    betas: tuple[str, ...] = ()

    def extended(self, operands: dict[str, Operand]) -> "Names":
        return Names(self.operands | operands, self.terms, self.betas)

    def look_up(self, name: str) -> Operand:
        if name in self.operands:
            return self.operands[name]
        siblings = [
            each for each in self.operands if each.startswith(name.rpartition(".")[0])
        ]
        known = siblings if "." in name and siblings else [*self.operands, *self.terms]
        raise RuleError(f"unknown name {name!r}; {allowed(name, known)}")


class Vocabulary:
    """The names of one spec, for each kind of rule."""

    def __init__(self, spec: Spec) -> None:
        api = spec.api
        self._values = {
            "thinking_types": tuple(api.thinking_types),
            "displays": tuple(api.displays),
            "efforts": tuple(api.efforts),
            "platforms": tuple(spec.platforms),
        }
        constants: dict[str, Operand] = {
            **{
                f"limit.{name}": Constant(limit.value)
                for name, limit in api.limits.items()
            },
            **{
                f"api.{name}": Constant(values) for name, values in self._values.items()
            },
        }
        self.fields = self._fields(api.fields, in_item=False)
        facts = (*self._call_facts(tuple(api.versions)), *self._model_facts(spec))
        named_facts = {
            ("model." if f.owner == "model" else "") + f.name: f for f in facts
        }
        operands = {**self.fields, **named_facts, **constants}
        self.request = Names(operands, api.terms, tuple(spec.betas))
        item_fields = self._fields(api.item_fields, in_item=True)
        self.item = self.request.extended(
            {f"item.{k}": v for k, v in item_fields.items()}
        )
        arguments = {name: Fact("argument", name, "string") for name in ARGUMENTS}
        self.raised = Names({**constants, **arguments})

    def _fields(
        self, declared: dict[str, RequestField], in_item: bool
    ) -> dict[str, Field]:
        fields = {}
        for name, entry in declared.items():
            values = (
                self._values[entry.values]
                if isinstance(entry.values, str)
                else entry.values
            )
            listed = None if values is None else tuple(values)
            fields[name] = Field(tuple(name.split(".")), entry.type, listed, in_item)
        return fields

    def _call_facts(self, versions: tuple[str, ...]) -> Iterator[Fact]:
        types, efforts = self._values["thinking_types"], self._values["efforts"]
        yield Fact("call", "platform", "string", self._values["platforms"])
        yield Fact("call", "endpoint", "string", ENDPOINTS)
        yield Fact("call", "api_version", "string", versions, optional=True)
        yield Fact("call", "model_name", "string", optional=True)
        yield Fact("call", "platform_id", "string")
        yield Fact("call", "known_model", "boolean")
        yield Fact("call", "spelled_right", "boolean")
        yield Fact("call", "mode", "string", types, optional=True)
        yield Fact("call", "effort", "string", efforts, optional=True)
        yield Fact("call", "effort_cap", "string", efforts, optional=True)
        yield Fact("call", "efforts_above_cap", "set", efforts)

    def _model_facts(self, spec: Spec) -> Iterator[Fact]:
        families = tuple(sorted({family_of(model_id) for model_id in spec.model_ids}))
        own_values = {"id": spec.model_ids, "family": families}
        for name, info in Capabilities.model_fields.items():
            leaves = list(_leaves(info.rebuild_annotation()))
            if dict in leaves:
                continue
            kind = "set" if tuple in leaves else "string"
            kind = "boolean" if bool in leaves else "number" if int in leaves else kind
            values = own_values.get(name) or self._values_among(leaves)
            optional = type(None) in leaves
            yield Fact(
                "model", name, kind, values, optional, name not in _UNQUOTED_FACTS
            )

    def _values_among(self, leaves: list[Any]) -> tuple[str, ...] | None:
        for leaf in leaves:
            if extra := getattr(leaf, "json_schema_extra", None):
                return self._values[extra["x-values"]]
        return tuple(leaf for leaf in leaves if isinstance(leaf, str)) or None


def _leaves(annotation: Any) -> Iterator[Any]:
    """Yield the types, literal values and markers that an annotation is made of."""
    origin = get_origin(annotation)
    if origin not in (Annotated, Literal):
        yield origin or annotation
    for argument in get_args(annotation):
        yield from _leaves(argument)
