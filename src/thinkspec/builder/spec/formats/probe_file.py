"""The format of `probes.yaml`: the requests that tell the values of a fact apart."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from .base import Count, Slug, Strict, Text


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"expected a regular expression: {error}") from None
    return pattern


Pattern = Annotated[Text, AfterValidator(_compiles)]


class Probe(Strict):
    """One change to a good request. `$value` and `$model` stand for its value and the model."""

    fact: Text | None = None
    """The fact that its answer settles, by its path in a model's file."""
    each: Literal["thinking_types", "efforts", "displays", "tools"] | None = None
    """It is sent once for each value of this list. For a tool, `$value` is its definition."""
    skip: list[Text] = []
    on: list[Text] = ["control"]
    """The good request: the first of these probes that was accepted, as `name` or `name/value`."""
    on_each: Slug | None = None
    """Instead, it is sent on every accepted value of this probe."""
    send: dict[str, Any]
    """The fields that it sets."""
    send_for: dict[Text, dict[str, Any]] = {}
    """More fields for some values, by a pattern with `*`. For a tool, they join its definition."""
    betas: dict[Text, Text] = {}
    """The beta that a value needs."""
    about: Pattern | None = None
    """A 400 counts as a refusal only if its text matches this. A group in it gives a number."""
    unless: Pattern | None = None
    accepted: Any = True
    """The fact's value if the request is accepted."""
    refused: Any = False
    input_tokens: Count = 500
    """A bound on what it adds to the prompt."""


class ProbesFile(Strict):
    control: dict[str, Any] = {}
    """A request, without its model, that every model takes."""
    about_the_account: Pattern | None = None
    """A 400 that matches this says nothing of a model."""
    puzzle: Text | None = None
    """A prompt that makes a model think, for a real signature."""
    probes: dict[Slug, Probe] = {}
