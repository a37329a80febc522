"""The JSON Schema of one model's request, derived from the shapes and the rules.

`properties` says which types and values a field can have at all, for editors and for our
types. It is the shapes less what the rules refuse, found by asking them about each kind of
value. `allOf` then holds each rule that a schema can express.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal, TypeVar, cast

from ...compiler.language.compiler import Check
from ...compiler.language.sites import Site
from ...compiler.language.tree import ITEM, Condition, Field, all_of, operands_in
from ...compiler.project import Project, once_for_each_project
from ...spec.loading.shapes import REQUEST, Kind, Member, Shape, shapes_in
from .schema_logic import Matched, Path, Sample, Schema, Translator, negation

DIALECT = "https://json-schema.org/draft/2020-12/schema"
NOT_EXPRESSED = "Not expressed, wholly or in part: "

# A `caller` writes a body by hand, so what is seldom accepted counts as refused. The `sdk`
# also takes no null and no beta.
Reader = Literal["gateway", "caller", "sdk"]
Assumed = dict[Path, Sample]
T = TypeVar("T")

_EVERY_KIND = tuple(map(Kind, ("string", "number", "boolean", "object", "array")))
_SCOPE = (
    "The body of a request that creates a message, alone or in a batch. It refuses only what "
    "is an error on every platform, under every beta and in every API version. The $comment "
    "in its first allOf entry lists the errors that it misses."
)


class _Errors:
    """A project's checks that refuse a request, and what has been worked out from them.

    Most read no fact in which two models differ, so each answer is kept by the values read.
    """

    def __init__(self, project: Project) -> None:
        errors = [rule for rule in project.rules if rule.rule.severity == "error"]
        self.checks = [check for rule in errors for check in rule.checks]
        # The kinds of departure from a shape that some rule always refuses.
        self.enforced = {each.site.place for each in self.checks if each.rule.general}
        self.by_field: dict[str, list[Check]] = {}
        for check in filter(_is_on_request, self.checks):
            for root in {each.path[0] for each in _fields_in(check.condition)}:
                self.by_field.setdefault(root, []).append(check)
        self.answers: dict[tuple[object, ...], Any] = {}


_errors_of = once_for_each_project(_Errors)


class RequestSchema:
    def __init__(
        self, project: Project, model_id: str, reader: Reader = "gateway"
    ) -> None:
        self._shapes = project.spec.shapes
        self._reader = reader
        self._aliases = project.spec.api.thinking_aliases if reader == "gateway" else {}
        self._model = project.catalog.models[model_id]
        self._translator = Translator(
            project.catalog,
            self._model,
            aliases=self._aliases,
            no_betas=reader == "sdk",
        )
        self._errors = _errors_of(project)
        self._checks, self._enforced = self._errors.checks, self._errors.enforced
        self._values_read_by = cache(
            lambda check: self._translator.values_read_by(self._refusal(check))
        )
        self._values_read_of = cache(
            lambda root: "".join(
                map(self._values_read_by, self._errors.by_field.get(root, ()))
            )
        )

    def build(self) -> dict[str, Any]:
        clauses, left_out = [], []
        for check in self._checks:
            exact = check.site.place == "non_object_request"
            if _is_on_request(check):
                schema, exact = self._translated(check, {})
                if schema is not False:
                    clauses.append(
                        {"title": check.rule.id, **_as_object(negation(schema))}
                    )
            left_out += [] if exact else [check.rule.id]
        missed = {"$comment": NOT_EXPRESSED + ", ".join(dict.fromkeys(left_out))}
        return {
            "$schema": DIALECT,
            "title": f"{self._model.name} request",
            "description": _SCOPE,
            **self.shape(),
            "allOf": [missed, *clauses],
        }

    def shape(self) -> dict[str, Any]:
        request = self._shapes[REQUEST]
        return self._object((), request, list(request.fields.values()), {})

    def _refusal(self, check: Check) -> Condition:
        if self._reader != "gateway":
            return check.condition
        return all_of([check.condition, check.refused])

    def _once(self, make: Callable[[], T], *key: object) -> T:
        answers, key = self._errors.answers, (self._reader, *key)
        if key not in answers:
            answers[key] = make()
        return cast(T, answers[key])

    def _translated(self, check: Check, assumed: Assumed) -> Matched:
        def translated() -> Matched:
            translator = replace(self._translator, assumed=assumed)
            return translator.translate(self._refusal(check))

        values = self._values_read_by(check)
        return self._once(translated, check, values, *assumed.items())

    def _any_holds(self, checks: Iterable[Check], assumed: Assumed) -> bool:
        return any(self._translated(each, assumed).schema is True for each in checks)

    def _refuses(self, path: Path, sample: Sample, assumed: Assumed) -> bool:
        root, assumed = path[0], {path: sample, **assumed}
        ask = partial(self._any_holds, self._errors.by_field.get(root, ()), assumed)
        return self._once(ask, root, self._values_read_of(root), *assumed.items())

    def _object(
        self, path: Path, shape: Shape, members: list[Member], assumed: Assumed
    ) -> dict[str, Any]:
        given = {**assumed, path: Sample("object")} if path else assumed
        required = [
            each.name
            for each in members
            if (each.required and "missing_field" in self._enforced)
            or self._refuses((*path, each.name), Sample("absent"), given)
        ]
        properties: dict[str, Schema] = {
            each.name: self._field((*path, each.name), each, assumed)
            for each in members
            if each.in_body
        }
        schema = {
            "type": "object",
            "title": shape.name,
            "properties": properties,
            "required": required,
        }
        if "foreign_field" in self._enforced:
            properties |= {
                name: False for name in shape.entry.foreign if name not in properties
            }
        if shape.entry.closed and "unknown_field" in self._enforced:
            # A field that is null counts as absent.
            return schema | {"additionalProperties": {"type": "null"}}
        return schema

    def _field(self, path: Path, member: Member, assumed: Assumed) -> Schema:
        if path in assumed:
            name = assumed[path].text
            return {
                "enum": [
                    name,
                    *(alias for alias, meant in self._aliases.items() if meant == name),
                ]
            }
        checks_types = "mistyped_field" in self._enforced or self._reader != "gateway"
        kinds = member.kinds if member.kinds[0].json != "any" else _EVERY_KIND
        if not checks_types:
            declared = {kind.json for kind in kinds}
            kinds += tuple(kind for kind in _EVERY_KIND if kind.json not in declared)
        options = [
            each
            for kind in kinds
            for each in self._options(path, member, kind, assumed)
        ]
        takes_null = not checks_types or (member.nullable and not member.required)
        if (
            takes_null
            and self._reader != "sdk"
            and not self._refuses(path, Sample("null"), assumed)
        ):
            options.append({"type": "null"})
        if kinds is _EVERY_KIND and len(options) >= len(kinds) + (
            self._reader != "sdk"
        ):
            return {}
        return {"anyOf": options} if options[1:] else options[0] if options else False

    def _options(
        self, path: Path, member: Member, kind: Kind, assumed: Assumed
    ) -> list[dict[str, Any]]:
        is_refused = self._refuses(path, Sample(kind.json), assumed)
        if kind.json == "string":
            is_closed = kind.literals and (
                "unlisted_field" in self._enforced or self._reader != "gateway"
            )
            values = [
                each
                for each in kind.literals or member.values or ()
                if not self._refuses(path, Sample("string", each), assumed)
            ]
            if is_closed or is_refused:
                return [{"enum": values}] if values else []
            return [{"type": "string", **({"examples": values} if values else {})}]
        if is_refused and not (
            kind.json == "number"
            and not self._refuses(path, Sample("integer"), assumed)
        ):
            return []
        if kind.shape and not self._shapes[kind.shape].entry.open:
            return self._objects(path, self._shapes[kind.shape], assumed)
        schema: dict[str, Any] = {"type": kind.json}
        if (
            kind.json in ("integer", "number")
            and "out_of_range_field" in self._enforced
        ):
            bounds = {"minimum": member.min, "maximum": member.max}
            schema |= {key: bound for key, bound in bounds.items() if bound is not None}
        for name in shapes_in(kind.items) if kind.json == "array" else ():
            if refused := self.refused_variants(shape := self._shapes[name]):
                tagged = {
                    "properties": {shape.tag: {"enum": refused}},
                    "required": [shape.tag],
                }
                schema["items"] = {"not": {"type": "object", **tagged}}
        return [schema]

    def _objects(
        self, path: Path, shape: Shape, assumed: Assumed
    ) -> list[dict[str, Any]]:
        """Give one object for each variant where models differ in them, else one for all."""
        if not shape.tag:
            return [self._object(path, shape, list(shape.fields.values()), assumed)]
        at, is_closed = (*path, shape.tag), shape.entry.other_variants == "refused"
        names = tuple(shape.variants)
        tag = Member(
            shape.tag,
            (Kind("string", literals=names * is_closed),),
            not shape.entry.default,
            values=names,
        )
        if not (shape.entry.tag_values or self._reader == "sdk"):
            members = {
                each.name: replace(each, required=False) for each in shape.members()
            }
            return [
                self._object(
                    path, shape, list((members | {tag.name: tag}).values()), assumed
                )
            ]
        options = [
            self._object(
                path,
                shape,
                [tag, *members.values()],
                {**assumed, at: Sample("string", name)},
            )
            for name, members in shape.variants.items()
            if not self._refuses(at, Sample("string", name), assumed)
        ]
        if self._reader != "sdk" and not self._refuses(at, Sample("string"), assumed):
            other = {"type": "string", "not": {"enum": list(names)}}
            options.append({"type": "object", "properties": {shape.tag: other}})
        return options

    def refused_variants(self, shape: Shape) -> list[str]:
        """List the variants that are refused whatever else their nodes hold."""
        tag = (shape.tag or "",)

        def on_the_tag() -> list[Check]:
            return [
                check
                for check in self._checks
                if check.site.shape == shape.name
                and all(
                    (each.root, each.path) == (ITEM, tag)
                    for each in _fields_in(self._refusal(check))
                )
            ]

        def is_refused(name: str) -> bool:
            running = (
                each for each in checks if name in (each.site.variants or (name,))
            )
            return self._any_holds(running, {tag: Sample("string", name)})

        checks = self._once(on_the_tag, shape.name)
        return list(filter(is_refused, shape.variants))


def _fields_in(condition: Condition) -> list[Field]:
    return [each for each in operands_in(condition) if isinstance(each, Field)]


def _is_on_request(check: Check) -> bool:
    return check.site == Site() and not (check.rule.raised_by or check.rule.at)


def _as_object(schema: Schema) -> dict[str, Any]:
    return schema if isinstance(schema, dict) else {} if schema else {"not": {}}
