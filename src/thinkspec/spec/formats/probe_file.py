"""The format of `probes.yaml`: the requests that tell the values of a fact apart."""

from typing import Any, Literal

from .base import Count, Pattern, Slug, Strict, Text, Word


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
    nonsense: Text | None = None
    """A value that no model takes. If it gets a 200, the field is ignored, and so are other 200s."""
    shows: Literal["tool_call", "json"] | None = None
    """What the answer must hold for a 200 to count, since the API may ignore the field."""
    input_tokens: Count = 500
    """A bound on what it adds to the prompt."""


class ProbesFile(Strict):
    control: dict[str, Any] = {}
    """A request, without its model, that every model takes."""
    must_refuse: dict[Slug, dict[str, Any]] = {}
    """Changes to the control that the API refuses on every model. A host that takes one is not believed."""
    own_hosts: list[Text] = []
    """Patterns of the domains that the vendor and the clouds run."""
    versions: dict[Word, Text] = {}
    """The API version of each platform that takes its own, in the body."""
    about_a_beta: Pattern | None = None
    """A 400 that matches this may mean only that a beta was missing."""
    about_the_account: Pattern | None = None
    """A 400 that matches this says nothing of a model."""
    puzzle: Text | None = None
    """A prompt that makes a model think, for a real signature."""
    probes: dict[Slug, Probe] = {}
