"""The formats of `rules/<subject>.yaml` and `cases/<subject>.yaml`."""

from typing import Any, Literal

from .base import OVERLAY_SOURCE, Evidence, Severity, Slug, Strict, Text

_BASE_REQUEST = {"max_tokens": 4096, "messages": [{"role": "user", "content": "Hi"}]}


class Wording(Strict):
    """Other words for a finding; the first wording whose condition holds is used."""

    when: Text
    message: Text | None = None
    fix: Text | None = None


class Repair(Strict):
    """A way to mend a request; the first repair that applies is used."""

    when: Text | None = None
    set: dict[str, Any] = {}
    """Fields and their new values. A value wholly in braces is an expression."""
    remove: list[str] = []
    """Fields to remove; `here` is the path of the finding."""
    changes_meaning: bool = True


class Rule(Strict):
    id: Slug
    severity: Severity
    summary: Text | None = None
    """What the rule demands, in one sentence."""
    at: str | list[str] | None = None
    """Shapes, some of their variants or a place; the rule runs at each one, as `item`."""
    last: bool = False
    """Whether the rule waits until the tallies hold the whole request."""
    each: list[str] = []
    """Fields of the request, or with `at` of the item; the rule runs once for each, as `field`."""
    each_tool_with: Literal["beta", "members"] | None = None
    """With `at: Tool`, run on each version that has this key in tools.yaml, as `version.<key>`."""
    raised_by: Literal["batch", "ledger", "compiler"] | None = None
    """The code that decides a rule which one request cannot."""
    condition: Text | None = None
    """When the rule fires. It never fires on a fact that is not documented."""
    path: str | None = None
    """Where the finding points; with `at`, relative to that place."""
    message: Text
    fix: Text | None = None
    wordings: list[Wording] = []
    source: str = OVERLAY_SOURCE
    evidence: Evidence | None = None
    """For an error: whether the refusal is on record, is stated by a source, or follows from one."""
    warns_of: Literal["refusal", "lifecycle", "client"] | None = None
    """For a warning: a refusal that a 200 disproves, the model's age, or what only an SDK minds."""
    of_shape: bool = False
    """Whether it holds even for content that a compaction has replaced."""
    also_count_tokens: bool = False
    """Whether the error is documented for token counting; if not, it only warns there."""
    refused_when: Text | None = None
    """Where the error is certain. Elsewhere it only warns."""
    covers: list[Slug] = []
    """Rules whose findings inside this rule's node are the same fault."""
    covers_anywhere: list[Slug] = []
    """Rules whose findings are the same fault, wherever in the request they point."""
    general: bool = False
    """Whether the rule is silent where another one reports the same place."""
    repairs: list[Repair] = []

    @property
    def targets(self) -> list[str]:
        return [self.at] if isinstance(self.at, str) else self.at or []


class Exchange(Strict):
    request: dict[str, Any]
    response: dict[str, Any]
    context: dict[str, Any] = {}


class Example(Strict):
    request: Any
    """The request. Except in a batch, max_tokens and messages are filled in."""
    context: dict[str, Any] = {}
    """Keyword arguments of `validate`."""
    history: list[Exchange] = []
    """Exchanges that a ledger records first."""

    def full_request(self) -> Any:
        if not isinstance(self.request, dict) or "requests" in self.request:
            return self.request
        if "modelId" in self.request:
            return {
                "messages": [{"role": "user", "content": [{"text": "Hi"}]}]
            } | self.request
        if self.context.get("endpoint") == "count_tokens":
            return {"messages": _BASE_REQUEST["messages"]} | self.request
        return self.request | {
            key: value
            for key, value in _BASE_REQUEST.items()
            if key not in self.request
        }


class Case(Strict):
    """A request on which a rule fires, and a near miss that is accepted."""

    id: Slug
    """The rule's id."""
    severity: Severity | None = None
    """What the sources say of the request that fires. Format 2 requires it."""
    path: str
    """Where the finding points."""
    fires: Example
    passes: Example
    warns: Example | None = None
    """For a rule with `refused_when`, a request on which it only warns."""
