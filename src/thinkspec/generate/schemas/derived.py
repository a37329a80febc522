"""Each model's request schemas, derived once for each project."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ...compiler.project import Project, once_for_each_project
from ...spec.loading.shapes import REQUEST, shapes_in
from .request_schema import Reader, RequestSchema


def request_schema(project: Project, model_id: str, reader: Reader) -> dict[str, Any]:
    """Return a model's schema: the whole for a gateway, and else only what types need."""
    return _schemas(project)(model_id, reader)


@once_for_each_project
def _schemas(project: Project) -> Callable[[str, Reader], dict[str, Any]]:
    return cache(partial(_derived, project))


def _derived(project: Project, model_id: str, reader: Reader) -> dict[str, Any]:
    builder, shapes = RequestSchema(project, model_id, reader), project.spec.shapes
    if reader != "sdk":
        return builder.build() if reader == "gateway" else builder.shape()
    names = (shapes_in(each.kinds) for each in shapes[REQUEST].fields.values())
    refused = {
        name: builder.refused_variants(shapes[name]) for each in names for name in each
    }
    return builder.shape() | {"refused_variants": refused}
