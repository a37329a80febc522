"""Turns a compiled condition into JSON Schema, for one model and any context.

The result matches only bodies on which the condition surely holds. What depends on the
platform, a header or a second field matches nothing, and the result says so.
"""

import json
import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from ...compiler.language.tree import (
    AllOf,
    Computed,
    Condition,
    Constant,
    Fact,
    Field,
    Operand,
    Test,
    operands_in,
)
from ...spec.resolved.capabilities import ModelEntry
from ...spec.resolved.catalog import Catalog

Schema = bool | dict[str, Any]
Path = tuple[str, ...]

_UNKNOWN: Any = object()
_THINKING, _TYPE = Field(("thinking",), "object"), Field(("thinking", "type"), "string")
_EFFORT = Field(("output_config", "effort"), "string")
_TYPE_NAMES = {
    "is_string": ("string",),
    "is_number": ("number", "integer"),
    "is_integer": ("integer",),
    "is_object": ("object",),
    "is_array": ("array",),
}
# For each ordering: its function, its keyword, and the keyword with the sides swapped.
_ORDERINGS = {
    "<": (operator.lt, "exclusiveMaximum", "exclusiveMinimum"),
    "<=": (operator.le, "maximum", "minimum"),
    ">": (operator.gt, "exclusiveMinimum", "exclusiveMaximum"),
    ">=": (operator.ge, "minimum", "maximum"),
}


class Matched(NamedTuple):
    schema: Schema
    # Whether the schema matches every body on which the condition holds.
    exact: bool = True


class Sample(NamedTuple):
    """Any value of a JSON type, or "absent". Without `text`, a string is an undeclared one."""

    kind: str
    text: str | None = None


@dataclass(frozen=True)
class Translator:
    catalog: Catalog
    model: ModelEntry
    assumed: Mapping[Path, Sample] = field(default_factory=dict)
    call: Mapping[str, Any] = field(default_factory=dict)
    # Thinking types that stand for another.
    aliases: Mapping[str, str] = field(default_factory=dict)
    no_betas: bool = False

    def translate(self, condition: Condition) -> Matched:
        """Split into cases on the platform, the thinking type and the effort, where they matter."""
        facts, of_the_model = _facts_in(condition)
        differences = () if self.model.on_platform else self.model.by_platform.values()
        if any(not of_the_model.isdisjoint(each.facts) for each in differences):
            results = (
                replace(
                    self, model=self.catalog.model_on(self.model.id, name)
                ).translate(condition)
                for name in self.catalog.platforms
            )
            distinct = {json.dumps(each): each for each in results}
            schema, exact = _join("allOf", distinct.values())
            return Matched(schema, exact and len(distinct) == 1)
        catalog = self.catalog
        if (
            facts & {"mode", "effort_cap", "efforts_above_cap"}
            and "mode" not in self.call
        ):
            default = (
                Test("given", _THINKING, negated=True),
                self.model.default_thinking,
            )
            return self._cases(
                condition, "mode", _TYPE, catalog.thinking_types, default
            )
        if "effort" in facts and "effort" not in self.call:
            default = (
                Test("is_string", _EFFORT, negated=True),
                self.model.default_effort,
            )
            return self._cases(condition, "effort", _EFFORT, catalog.efforts, default)
        return self._condition(condition)

    def values_read_by(self, condition: Condition) -> str:
        """Write out all that a condition reads of the model, on any platform."""
        names = sorted(_facts_in(condition)[1])
        others = [
            (platform, name, each.facts[name])
            for platform, each in self.model.by_platform.items()
            for name in names
            if name in each.facts
        ]
        return repr([[getattr(self.model, name) for name in names], others])

    def _cases(
        self,
        condition: Condition,
        name: str,
        source: Field,
        values: Iterable[str],
        default: tuple[Test, str | None],
    ) -> Matched:
        def given(value: str | None) -> Matched:
            return replace(self, call={**self.call, name: value}).translate(condition)

        alike: dict[str, tuple[Matched, list[str]]] = {}
        for value in values:
            matched = given(value)
            alike.setdefault(json.dumps(matched), (matched, []))[1].append(value)
        cases = [
            (Test("in", source, Constant(tuple(names))), matched)
            for matched, names in alike.values()
        ]
        cases.append((default[0], given(default[1])))
        return _join(
            "anyOf",
            [_join("allOf", [self._test(test), matched]) for test, matched in cases],
        )

    def _condition(self, condition: Condition) -> Matched:
        if isinstance(condition, Test):
            return self._test(condition)
        keyword = "allOf" if isinstance(condition, AllOf) else "anyOf"
        return _join(keyword, map(self._condition, condition.parts))

    def _value(self, operand: Operand | None) -> Any:
        if isinstance(operand, Constant):
            return operand.value
        if isinstance(operand, Computed):
            return _UNKNOWN
        if not isinstance(operand, Fact):
            return operand
        if operand.owner == "model":
            return getattr(self.model, operand.name)
        if operand.owner == "overall":
            return getattr(self.catalog.models[self.model.id], operand.name)
        if operand.owner == "platform" and self.model.on_platform:
            return getattr(self.catalog.platforms[self.model.on_platform], operand.name)
        if operand.owner != "call":
            return _UNKNOWN
        if operand.name in ("effort_cap", "efforts_above_cap"):
            cap, efforts = (
                self.model.effort_caps.get(self.call["mode"]),
                self.catalog.efforts,
            )
            return (
                cap
                if operand.name == "effort_cap"
                else efforts[efforts.index(cap) + 1 :] if cap else ()
            )
        return {"known_model": True, **self.call}.get(operand.name, _UNKNOWN)

    def _test(self, test: Test) -> Matched:
        left, right = self._value(test.left), self._value(test.right)
        fields = [each for each in (left, right) if isinstance(each, Field)]
        is_beta = test.op.startswith("beta")
        if is_beta and self.no_betas:
            return Matched(test.negated)
        if is_beta or _UNKNOWN in (left, right) or len(fields) == 2:
            return Matched(False, exact=False)
        if not fields:
            return Matched(_holds(test, left, right))
        other = right if left is fields[0] else left
        if other is None and test.right is not None:
            return Matched(False)
        op = test.op
        schema = self._assumption(fields[0], op, other)
        if fields[0].path == _TYPE.path and op in ("in", "=="):
            names = other if op == "in" else (other,)
            op, other = "in", (
                *names,
                *(k for k, v in self.aliases.items() if v in names),
            )
        if schema is None:
            schema = _at(
                fields[0].path,
                _value_schema(op, other, swapped=left is not fields[0]),
            )
        return Matched(negation(schema) if test.negated else schema)

    def _assumption(self, subject: Field, op: str, other: Any) -> Schema | None:
        path, declared = subject.path, subject.values or ()
        for assumed, sample in self.assumed.items():
            if path == assumed:
                return _sample_passes(sample, op, other, declared)
            if assumed[: len(path)] == path and sample.kind != "absent":
                return _sample_passes(Sample("object"), op, other, ())
            if path[: len(assumed)] == assumed and sample.kind != "object":
                return False
        return None


@lru_cache(maxsize=4096)
def _facts_in(condition: Condition) -> tuple[frozenset[str], frozenset[str]]:
    """Name the facts of the call that a condition reads, and those of the model."""
    facts = [each for each in operands_in(condition) if isinstance(each, Fact)]
    of_the_call = frozenset(each.name for each in facts if each.owner == "call")
    of_the_model = {each.name for each in facts if each.owner in ("model", "overall")}
    if of_the_call & {"mode", "effort", "effort_cap", "efforts_above_cap"}:
        of_the_model |= {"default_thinking", "default_effort", "effort_caps"}
    return of_the_call, frozenset(of_the_model)


def _holds(test: Test, left: Any, right: Any) -> bool:
    if test.op in ("documented", "guard"):
        return (left is not None) != test.negated
    if left is None or (right is None and test.right is not None):
        return False
    if test.op in _ORDERINGS:
        return bool(_ORDERINGS[test.op][0](left, right))
    return (
        bool(
            left == right
            if test.op == "=="
            else left in right if test.op == "in" else left
        )
        != test.negated
    )


def _sample_passes(sample: Sample, op: str, other: Any, declared: Path) -> bool | None:
    if op in ("present", "given"):
        return sample.kind not in ("absent", "null" if op == "given" else "")
    if op in _TYPE_NAMES:
        return sample.kind in _TYPE_NAMES[op]
    if op == "in" or isinstance(other, str):
        values = other if op == "in" else (other,)
        if sample == Sample("string") and not set(values) <= set(declared):
            return None
        return sample.text in values
    kinds = ("boolean",) if op in ("true", "false") else _TYPE_NAMES["is_number"]
    return None if sample.kind in kinds else False


def _value_schema(op: str, other: Any, swapped: bool) -> Schema:
    if op in _ORDERINGS:
        _, keyword, mirrored = _ORDERINGS[op]
        return {"type": "number", mirrored if swapped else keyword: other}
    if op in _TYPE_NAMES:
        return {"type": _TYPE_NAMES[op][0]}
    if op == "in":
        return {"enum": list(other)} if other else False
    schemas: dict[str, Schema] = {
        "present": True,
        "given": {"not": {"type": "null"}},
        "true": {"const": True},
        "false": {"const": False},
    }
    return schemas.get(op, {"const": other})


def _at(path: Path, schema: Schema) -> Schema:
    for key in reversed(path if schema is not False else ()):
        schema = {
            "type": "object",
            "required": [key],
            **({} if schema is True else {"properties": {key: schema}}),
        }
    return schema


def negation(schema: Schema) -> Schema:
    if isinstance(schema, bool):
        return not schema
    return schema["not"] if list(schema) == ["not"] else {"not": schema}


def _join(keyword: str, parts: Iterable[Matched]) -> Matched:
    decisive, results = keyword == "anyOf", []
    for each in parts:
        if each.schema is decisive and (decisive or each.exact):
            return Matched(decisive)
        results.append(each)
    if any(each.schema is decisive for each in results):
        return Matched(decisive, exact=False)
    exact = all(each.exact for each in results)
    schemas = [each.schema for each in results if not isinstance(each.schema, bool)]
    if not decisive:
        schemas = reduce(_add_conjunct, schemas, [])
    return Matched(
        {keyword: schemas} if schemas[1:] else schemas[0] if schemas else not decisive,
        exact,
    )


def _add_conjunct(schemas: list[Any], schema: Any) -> list[Any]:
    """Fold a schema into the one before it where that means the same, for readers."""
    merged = _merged(schemas[-1], schema) if schemas else None
    return [*schemas, schema] if merged is None else [*schemas[:-1], merged]


def _merged(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any] | None:
    result = first | second
    for key in first.keys() & second.keys():
        if key == "required":
            result[key] = list(dict.fromkeys(first[key] + second[key]))
        elif key == "properties":
            result[key] = first[key] | second[key]
            for name in first[key].keys() & second[key].keys():
                if (inner := _merged(first[key][name], second[key][name])) is None:
                    return None
                result[key][name] = inner
        elif key == "exclusiveMinimum":
            result[key] = max(first[key], second[key])
        elif json.dumps(first[key]) != json.dumps(second[key]):
            return None
    return result
