"""Reads the installed `anthropic` package, which is the earliest public sign of a change."""

import json
import sys
import typing
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ...inputs.errors import InputError
from ..spec.catalog import Catalog
from ..spec.facts import IDS
from .claims import Claim, Reading, Statement
from .model_names import model_named
from .phrases import Phrasebook

# The SDK's type for each of the spec's shapes.
_TYPES = {
    "Request": "message_create_params.MessageCreateParamsBase",
    "Message": "BetaMessageParam",
    "Block": "BetaContentBlockParam",
    "Tool": "BetaToolUnionParam",
    "Thinking": "BetaThinkingConfigParam",
    "OutputConfig": "BetaOutputConfigParam",
    "ToolChoice": "BetaToolChoiceParam",
}


@dataclass
class SdkNews:
    """What the SDK has and the spec lacks. Its models are in the reading."""

    reading: Reading
    betas: list[str] = field(default_factory=list)
    # By shape and variant ("" for a shape without variants), the fields.
    fields: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    variants: list[tuple[str, str]] = field(default_factory=list)

    def lacking(self) -> Iterator[tuple[str, str]]:
        yield from (("beta", name) for name in self.betas)
        yield from ((f"{shape.lower()} type", name) for shape, name in self.variants)
        for place, names in self.fields.items():
            if place not in self.variants:
                prefix = ".".join(filter(None, place))
                yield from (("field", f"{prefix}.{name}") for name in names)


def read_sdk(book: Phrasebook) -> SdkNews:
    try:
        import anthropic
        from anthropic import types
        from anthropic.types import beta
    except ImportError:
        raise InputError(
            "--sdk needs the anthropic package: install the sdk extra"
        ) from None
    title = f"The anthropic package for Python, {anthropic.__version__}"
    news = SdkNews(Reading(f"anthropic {anthropic.__version__}", "sdk", title))
    for name in _literals(types.Model):
        if (model := model_named(name, book)) and not model.known:
            statement = Statement(IDS + "claude_api", name)
            news.reading.claims.append(Claim((model,), (statement,), 1))
    names = _literals(types.AnthropicBetaParam)
    news.betas = [name for name in names if name not in book.catalog.betas]
    for shape, path in _TYPES.items():
        kind: Any = beta
        for name in path.split("."):
            kind = getattr(kind, name, None)
        if kind is None:
            raise InputError(f"{news.reading.file}: it has no {path} any more")
        if shape in book.catalog.shapes:
            _compare(news, book.catalog, shape, kind)
    return news


def _literals(kind: Any) -> list[str]:
    if isinstance(kind, str):
        return [kind]
    return [text for each in typing.get_args(kind) for text in _literals(each)]


def _compare(news: SdkNews, catalog: Catalog, name: str, kind: Any) -> None:
    shape = catalog.shapes[name]
    for member in typing.get_args(kind) or (kind,):
        if not hasattr(member, "__required_keys__"):
            continue
        hints = typing.get_type_hints(
            member, vars(sys.modules[member.__module__]), include_extras=True
        )
        # Annotated marks the arguments that go into a header.
        keys = [
            key for key, hint in hints.items() if "alias='anthropic-" not in repr(hint)
        ]
        for variant in _literals(hints.get(shape.tag)) if shape.tag else [""]:
            if variant and variant not in shape.variants:
                news.variants.append((name, variant))
            known = {
                shape.tag,
                *shape.fields,
                *shape.foreign,
                *shape.variants.get(variant, ()),
            }
            lacking = [key for key in keys if key not in known]
            if lacking or (name, variant) in news.variants:
                news.fields[name, variant] = lacking


def beta_entries(news: SdkNews, source: str) -> list[str]:
    summary = "Named in the SDK; what it does is still to be looked up."
    return [
        line
        for name in news.betas
        for line in (
            f"{json.dumps(name)}:",
            f"  summary: {summary}",
            f"  source: {source}",
        )
    ]


def shape_entries(news: SdkNews) -> dict[str, Any]:
    """Every field is drafted as `any`, so that a draft can reject nothing."""
    shapes: dict[str, Any] = {}
    for (shape, variant), names in news.fields.items():
        fields = dict.fromkeys(names, "any")
        entry = shapes.setdefault(shape, {})
        if variant:
            entry.setdefault("variants", {})[variant] = fields
        else:
            entry["fields"] = fields
    return shapes
