"""Reads the installed `anthropic` package, which is the earliest public sign of a change."""

import json
import sys
import typing
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..common.errors import InputError
from ..spec.loading.shapes import Member, Shape, shapes_in
from ..spec.resolved.facts import IDS
from .claims import SDK, Claim, Reading, Statement, UnreadCell
from .pages.model_names import model_named
from .pages.phrases import Phrasebook, Unreadable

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
    # Values that a closed list lacks. Nothing drafts these: a rule may hang on each.
    values: dict[str, None] = field(default_factory=dict)
    compared: set[tuple[str, Any]] = field(default_factory=set)
    counts: dict[str, int] = field(default_factory=dict)

    def lacking(self) -> Iterator[tuple[str, str]]:
        yield from (("beta", name) for name in self.betas)
        yield from ((f"{shape.lower()} type", name) for shape, name in self.variants)
        yield from (("value", name) for name in self.values)
        for place, names in self.fields.items():
            if place not in self.variants:
                prefix = ".".join(filter(None, place))
                yield from (("field", f"{prefix}.{name}") for name in names)


def read_sdk(book: Phrasebook) -> SdkNews:
    try:
        import anthropic
        from anthropic import types
        from anthropic.resources.messages import messages
        from anthropic.types import beta
    except ImportError:
        raise InputError(
            "--sdk needs the anthropic package: install the sdk extra"
        ) from None
    title = f"The anthropic package for Python, {anthropic.__version__}"
    news = SdkNews(
        Reading(f"anthropic {anthropic.__version__}", "sdk", title, kind=SDK)
    )
    for name in _literals(types.Model):
        if (model := model_named(name, book)) and not model.known:
            statement = Statement(IDS + "claude_api", name)
            news.reading.claims.append(Claim((model,), (statement,), 1))
    dates = getattr(messages, "DEPRECATED_MODELS", {})
    for name, day in dates.items():
        if (model := model_named(name, book)) and model.known:
            try:
                statement = Statement("lifecycle.retires", book.date(day))
                news.reading.claims.append(Claim((model,), (statement,), 1))
            except Unreadable:
                news.reading.unread.append(
                    UnreadCell(model.id, "the retirement date", day, 1)
                )
    names = _literals(types.AnthropicBetaParam)
    news.betas = [name for name in names if name not in book.catalog.betas]
    for shape, path in _TYPES.items():
        kind: Any = beta
        for name in path.split("."):
            kind = getattr(kind, name, None)
        if kind is None:
            raise InputError(f"{news.reading.file}: it has no {path} any more")
        if shape in book.shapes:
            _compare(news, book.shapes, shape, kind)
    news.counts = {
        "model id": len(_literals(types.Model)),
        "retirement date": len(dates),
        "beta": len(names),
        "request type": len(news.compared),
    }
    return news


def _literals(kind: Any) -> list[str]:
    if isinstance(kind, str):
        return [kind]
    if typing.get_origin(kind) is typing.Annotated:
        return _literals(typing.get_args(kind)[0])
    return [text for each in typing.get_args(kind) for text in _literals(each)]


def _typed_dicts(kind: Any) -> list[Any]:
    if hasattr(kind, "__required_keys__"):
        return [kind]
    return [found for each in typing.get_args(kind) for found in _typed_dicts(each)]


def _compare(news: SdkNews, shapes: Mapping[str, Shape], name: str, kind: Any) -> None:
    """Compare a shape with the SDK's types for it, and so on for the shapes inside it."""
    shape = shapes[name]
    for member in _typed_dicts(kind):
        if (name, member) in news.compared:
            continue
        news.compared.add((name, member))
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
            declared = shape.fields | shape.variants.get(variant, {})
            known = {shape.tag, *declared, *shape.entry.foreign}
            lacking = [key for key in keys if key not in known and not shape.entry.open]
            if lacking or (name, variant) in news.variants:
                news.fields[name, variant] = lacking
            for key in filter(declared.__contains__, keys):
                _compare_field(news, shapes, f"{name}.{key}", declared[key], hints[key])


def _compare_field(
    news: SdkNews, shapes: Mapping[str, Shape], path: str, declared: Member, hint: Any
) -> None:
    listed = declared.values or [v for kind in declared.kinds for v in kind.literals]
    for value in _literals(hint) if listed else ():
        if value not in listed:
            news.values[f"{path}: {value}"] = None
    # The SDK declares a map, or any object, as a type with keys of its own.
    if any(kind.json == "object" and not kind.shape for kind in declared.kinds):
        return
    for name in shapes_in(declared.kinds):
        if name not in _TYPES:
            _compare(news, shapes, name, hint)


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
