"""The format of `changes.yaml`, which `thinkspec generate --new-version` writes."""

from .base import Date, Strict, Text


class Launch(Strict):
    """A new model, told against the one before it."""

    id: Text
    name: Text
    predecessor: Text | None = None
    """The name of the model before it in its family."""
    breaks: list[Text] = []
    """What the predecessor takes, and this model refuses."""
    silent: list[Text] = []
    """What changes with no error."""
    open: list[Text] = []
    """The core facts that are not documented yet."""
    ids: dict[Text, Text] = {}
    """The id to send, by each platform's name."""


class Release(Strict):
    date: Date
    rejects: list[Text] = []
    """What can reject a request that the version before accepted."""
    models: list[Launch] = []
    other: list[Text] = []


Changes = dict[Text, Release]
