"""The tables by which `explain` reads an error text."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...spec.loading.shapes import field_paths, shapes_in
from ...spec.resolved.catalog import RuleEntry
from ..project import Project, once_for_each_project

# The dotted path with which the API starts a complaint about one field.
_PLACE = r"(?<![\w.])([a-z_][\w.]{0,300}): +"
_MOST_USUAL_VALUES, _LONGEST_USUAL_VALUE = 3, 160


@once_for_each_project
def error_tables(project: Project) -> dict[str, Any]:
    errors, cases = project.spec.errors, project.spec.cases
    general = {rule for rules in errors.phrases.values() for rule in rules}
    return {
        **{
            name: "|".join(getattr(errors, name)) or "(?!)"
            for name in ("noise", "other_vendors", "outside", "path", "signs", "breaks")
        },
        "causes": errors.causes,
        "rewordings": errors.rewordings,
        "subjects": _subjects(project),
        "blocks": _blocks(project),
        "refusals": {
            rule: [each.model_dump() for each in listed]
            for rule, listed in errors.refusals.items()
        },
        "phrases": errors.phrases,
        "telling": errors.telling,
        "sent": {phrase: each.model_dump() for phrase, each in errors.sent.items()},
        "place": _PLACE,
        "shown": {"platform": errors.platforms, "endpoint": errors.endpoints},
        "contexts": _contexts(project),
        "tags": _tags(project),
        "usual": _usual_values(project),
        "synonyms": errors.synonyms,
        "unrelated": errors.unrelated,
        "wordings": errors.rules,
        # Where each rule points, and our own words for it.
        "topics": {
            name: (
                cases[name].path if name in cases and name not in general else "",
                " ".join(_fields_of(project, name) if name not in general else ()),
                _topic(rule),
            )
            for name, rule in project.catalog.rules.items()
            if rule.severity == "error"
            or name in errors.rules
            or name in errors.once_refused
        },
    }


def _subjects(project: Project) -> list[str]:
    """List the names by which a text says which part of a request it is about."""
    shapes = project.spec.shapes
    paths = (path for path in field_paths(shapes) if len(path) <= 2)
    names = {path[-1].lower() for path in paths}
    names |= {each for each in _blocks(project) if not each.endswith("_tool_result")}
    return sorted(names - set(project.spec.errors.plain_words))


def _blocks(project: Project) -> list[str]:
    shapes = project.spec.shapes
    return list(shapes["Block"].variants if "Block" in shapes else ())


def _fields_of(project: Project, rule: str) -> list[str]:
    """List the last key of each path at which a rule can point, and the variants there."""
    checks = next(each.checks for each in project.rules if each.rule.id == rule)
    keys = [each.path.rpartition(".")[2] for each in checks]
    keys += [v for each in checks if not each.path for v in each.site.variants or ()]
    return list(dict.fromkeys(filter(None, map(str.lower, keys))))


def _topic(rule: RuleEntry) -> str:
    message = re.sub(r"\{model\.\w+\}", " ", rule.message)
    text = " ".join((rule.summary, message, rule.runs_on, rule.condition or ""))
    return " ".join(dict.fromkeys(re.findall("[a-z][a-z0-9_]*", text.lower())))


def _contexts(project: Project) -> list[dict[str, Any]]:
    """List the ways in which a request may have been sent, the commonest first."""
    catalog = project.catalog
    served = [
        name
        for name, each in catalog.models.items()
        if getattr(each, "lifecycle", None) != "retired"
    ]
    clouds = [name for name, each in catalog.platforms.items() if each.id_marks]
    # Some rules miss their beta only in a request that has another.
    betas = [
        each
        for rule, case in project.spec.cases.items()
        if rule.endswith("-beta") and (each := case.fires.context.get("betas"))
    ]
    rarer: list[dict[str, Any]] = [
        *({"betas": each} for each in betas),
        {"endpoint": "count_tokens"},
    ]
    return [
        *({"model": model, "betas": None} for model in served[:1]),
        *(
            {"model": model, "platform": platform}
            for platform in ("claude_api", *clouds[:1], *clouds[-1:])
            for model in served
        ),
        *({"model": model, **each} for model in served[:1] for each in rarer),
    ]


def _tags(project: Project) -> dict[str, tuple[str, list[str]]]:
    """For each field whose objects have a type: the usual one, and the keys that are no type."""
    shapes, tags = project.spec.shapes, dict[str, tuple[str, list[str]]]()
    for member in (each for shape in shapes.values() for each in shape.members()):
        for inner in (shapes[name] for name in shapes_in(member.kinds)):
            members = {each.name: each for each in inner.members()}
            if "type" in members and (types := members["type"].values):
                tags.setdefault(member.name, (types[0], sorted(members.keys() - types)))
    return tags


def _usual_values(project: Project) -> dict[str, list[Any]]:
    """Give some values of each field, from the requests that the cases let pass."""
    found: dict[str, list[Any]] = {}
    for case in project.spec.cases.values():
        for name, value in _fields_in(case.passes.request):
            values = found.setdefault(name, [])
            is_short = len(json.dumps(value, default=str)) <= _LONGEST_USUAL_VALUE
            if value and is_short and value not in values:
                values.append(value)
    return {
        name: each[:_MOST_USUAL_VALUES] for name, each in sorted(found.items()) if each
    }


def _fields_in(value: Any) -> Iterator[tuple[str, Any]]:
    for name, inner in value.items() if isinstance(value, dict) else ():
        yield str(name), inner
        for each in inner if isinstance(inner, list) else [inner]:
            yield from _fields_in(each)
