"""What a guard tells `on_event`."""

from dataclasses import dataclass
from typing import Literal

Action = Literal["refused", "retried", "adapted", "unchecked", "warned"]


@dataclass(frozen=True)
class Event:
    """The most that a guard did about one call. It holds no text of the prompt."""

    action: Action
    #: The undated id, or the name as it was sent if the spec lacks the model.
    model: str | None
    #: The ids of the rules behind the action.
    rules: tuple[str, ...]
