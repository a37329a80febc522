"""Each model's request schemas, derived once and kept until what they rest on changes."""

from functools import partial
from typing import Any

from ...common.cache import digest
from ...compiler.project import Project, digest_of_rules, once_for_each_project
from ...spec.loading.shapes import REQUEST, shapes_in
from .request_schema import Reader, RequestSchema

# What tells models apart and decides no rule on a request's body.
_NOT_DECISIVE = {"sources", "by_platform"}


def request_schema(project: Project, model_id: str, reader: Reader) -> dict[str, Any]:
    """A gateway's is the whole schema. Another reader's has only what types need."""
    model = project.catalog.models[model_id]
    facts = {name: value for name, value in model if name not in _NOT_DECISIVE}
    facts["platforms"] = {name: each.facts for name, each in model.by_platform.items()}
    inputs = [_of_all_models(project), reader, repr(facts)]
    return project.cache.get(inputs, partial(_derived, project, model_id, reader))


@once_for_each_project
def _of_all_models(project: Project) -> str:
    spec, catalog = project.spec, project.catalog
    lists = spec.api.thinking_aliases, catalog.thinking_types, catalog.efforts
    return digest([digest_of_rules(project), lists, catalog.platforms])


def _derived(project: Project, model_id: str, reader: Reader) -> dict[str, Any]:
    builder, shapes = RequestSchema(project, model_id, reader), project.spec.shapes
    if reader != "sdk":
        return builder.build() if reader == "gateway" else builder.shape()
    names = (shapes_in(each.kinds) for each in shapes[REQUEST].fields.values())
    refused = {
        name: builder.refused_variants(shapes[name]) for each in names for name in each
    }
    return builder.shape() | {"refused_variants": refused}
