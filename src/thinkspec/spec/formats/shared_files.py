"""The formats of the files at the top of a spec folder."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, field_validator

from .base import (
    OVERLAY_SOURCE,
    Count,
    Maybe,
    Pattern,
    Slug,
    SourceIds,
    Strict,
    Text,
    Word,
)
from .shape_file import JsonType, Key, Members

FORMAT = 3

SourceId = Annotated[
    str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9.-]*@\d{4}-\d{2}(-\d{2})?$")
]
URL = r"^https?://[^\s<>\x22'`()|\\]+$"
Url = Annotated[str, StringConstraints(pattern=URL)]
FieldPath = Annotated[
    str,
    StringConstraints(pattern=r"^[a-zA-Z][a-zA-Z0-9_]*(\.[a-zA-Z][a-zA-Z0-9_]*){0,5}$"),
]


class Header(Strict):
    """`spec.yaml`: the format version of the folder."""

    format: Count
    overlay: bool = False
    """Whether the folder holds only changes to the bundled spec."""
    version: (
        Annotated[str, Field(pattern=r"^\d{4}\.[1-9]\d?\.(0|[1-9]\d{0,5})$")] | None
    ) = None
    """The rules' version: the year, the month, and a count within the month."""
    code_digest: Text | None = None
    """That of the Python and JavaScript packages which have this version."""
    digest: Text | None = None
    """That of the facts and rules which this version stands for."""


class Source(Strict):
    title: Text
    url: Url | None = None
    second_hand: bool = False
    """Whether the facts come from notes on the source rather than from its text."""
    note: Text | None = None
    cited_for: list[Text] = []
    """The only facts, or sections, for which a table cites it beside other sources."""
    watched: bool = True
    """Whether `--all` fetches it. A repository's home page states no fact."""


class Beta(Strict):
    summary: Text
    source: str = OVERLAY_SOURCE
    refused_on: list[Word] = []
    """The platforms that are reported to refuse it."""


class Platform(Strict):
    name: Text
    source: SourceIds = Field(default=[OVERLAY_SOURCE])
    account: Text
    """What counts as one account there."""
    reads_when_unnamed: Maybe[bool] = None
    """The answer here for a pair of models that is stated only for other platforms."""
    inference_profiles: bool = False
    """Whether an id may have a region prefix or stand in an ARN."""
    usual_profile: Text | None = None
    """The region prefix to recommend where a model lists none."""
    hosts: list[Text] = []
    """Shell-style patterns for the platform's host names."""
    id_marks: list[Text] = []
    """Texts that only its ids hold, so that such an id implies the platform."""
    about: Text | None = None
    """What it is, where its name does not say."""
    keywords: list[Text] = []
    """Its common names, for the site's search."""
    sdk_client: Text | None = None
    """The class of the official SDK's client."""


class Sourced(Strict):
    source: str = OVERLAY_SOURCE


class DisplayEntry(Sourced):
    reasoning: Literal["empty", "summary"] | None = None
    """What a block of reasoning holds."""
    progress: Literal["empty", "summary"] | None = None
    """What a progress update holds."""


class EditEntry(Sourced):
    """A row of `edits.yaml`: a change between two requests of a conversation."""

    change: Text
    thinking: Literal["valid", "invalid", "dropped"]
    """What becomes of the thinking blocks after it."""
    rule: Slug | None = None
    """The rule by which the ledger reports it."""


class ThinkingTypeEntry(Sourced):
    thinks: bool
    """Whether the type turns up-front thinking on."""
    fields: list[Word] | None = None
    """The fields that it takes beside `type`. A new type that thinks takes the usual ones."""


class EffortEntry(Sourced):
    budget: Count | None = None
    """The manual budget that `adapt` takes as its equal. Default: that of the level below."""


class Version(Sourced):
    default: bool = False


class Limit(Sourced):
    value: Annotated[int | float, Field(ge=0, le=2**53)]


class RequestField(Strict):
    type: JsonType | None = None
    values: list[Text] | Literal["thinking_types", "displays", "efforts"] | None = None
    closed: bool = False
    """Whether an object takes only its declared fields."""


class Tally(Strict):
    """Something that the walk counts or collects. By default it counts the nodes."""

    at: str | list[str]
    when: Text | None = None
    add: Text | None = None
    """A number to add at each node."""
    collect: Text | None = None
    """A string to put into a set."""
    keep: Text | None = None
    """A number that stands until the next node."""


class Route(Strict):
    """A URL that takes a request. The pattern's group, if it has one, is the model."""

    path: Text
    endpoint: Literal["messages", "count_tokens", "batches", "converse"]
    platform: Word | None = None
    streams: bool = False
    wrapped: bool = False
    """Whether the request stands inside the body, as in Bedrock's token counting."""


class Refusal(Strict):
    """A name in braces is filled in, and the entry applies only if each has a value.

    The names are the finding's `path`, its last `field`, its `value`, the `message`, `block`
    and `tool` at the path's start, `model`, `model.<fact>`, `request.<field>`, `node.<field>`
    of the object at or around the path, and `before.<field>` of the message before.
    """

    says: Text
    when: dict[Text, Text] = {}
    """For some of those names, or platform and endpoint, a pattern that the value matches."""


class Sent(Strict):
    """What a request must have held for the API to say something of a field."""

    values: list[Any] = []
    """The field's values. `usual` stands for those in the cases, and `absent` for none."""
    rules: list[Text]
    """Patterns for the ids of the rules that the API may word so, the likeliest first."""
    places: list[Text] = []
    """The paths to try for a text that gives none."""


class ErrorsFile(Strict):
    """`errors.yaml`: what the API says, for `explain`."""

    rules: dict[Slug, list[Text]] = {}
    """The API's own words for the faults that each rule finds."""
    unrelated: list[Text] = []
    """Errors that no rule causes."""
    once_refused: list[Slug] = []
    """Warnings whose fault the API has refused, or may, in words that are not known."""
    rewordings: dict[Pattern, str] = {}
    """Patterns for a cloud's words, each with the API's for the same. They apply in order."""
    phrases: dict[Text, list[Slug]] = {}
    """Patterns for what the API says of any field, and the rules that such a text names."""
    sent: dict[Text, Sent] = {}
    """Such patterns again, with what was sent. A group in the pattern is the object's type."""
    telling: dict[Pattern, list[Slug]] = {}
    """Patterns for words that name a fault whoever says them, as a gateway may, with its rules."""
    platforms: dict[Text, Word] = {}
    """Patterns by which a text shows the platform that it came from."""
    endpoints: dict[Pattern, Literal["count_tokens", "batches"]] = {}
    """Patterns by which it shows the endpoint."""
    other_vendors: list[Text] = []
    """Patterns by which a text shows that it comes from another vendor's API."""
    synonyms: dict[Text, list[Text]] = {}
    """Patterns for the API's words, and the words that the rules' ids have for the same."""
    path: list[Text] = []
    """Patterns for the place that a message starts with."""
    outside: list[Text] = []
    """Patterns by which a text shows that its cause is not in the request."""
    causes: dict[Text, Text] = {}
    """More such patterns, each with one line on its cause. The first that matches counts."""
    plain_words: list[Text] = []
    """Names of fields that are everyday words too, and so do not say what a text is about."""
    refusals: dict[Slug, list[Refusal]] = {}
    """How the API words each rule's refusal. The first that applies counts."""
    signs: list[Text] = []
    """Patterns by which a text that matches no wording still shows that it is about the request."""
    breaks: list[Pattern] = []
    """Patterns for where a message may begin or end inside what wraps it."""
    noise: list[Text] = []
    """Patterns for what a lower-cased text may hold beside the message."""

    @field_validator("rewordings")
    @classmethod
    def _check_groups(cls, rewordings: dict[str, str]) -> dict[str, str]:
        for pattern, words in rewordings.items():
            groups = list(map(str, range(1, re.compile(pattern).groups + 1)))
            if any(each not in groups for each in re.findall(r"\\(\d+|.?)", words)):
                raise ValueError(
                    f"a backslash in '{words}' names no group of its pattern"
                )
        return rewordings


class Safeguard(Strict):
    kind: Literal["cap", "guarantee", "place"]
    unless: list[Text] = []
    """The values with which it safeguards nothing."""


class Api(Strict):
    """`api.yaml`: what is the same for every model."""

    thinking_types: dict[Word, ThinkingTypeEntry] = {}
    displays: dict[Word, DisplayEntry] = {}
    efforts: dict[Word, EffortEntry] = {}
    versions: dict[Text, Version] = {}
    limits: dict[Word, Limit] = {}
    fields: dict[FieldPath, RequestField] = {}
    """Request fields by their paths, as format 1 declares them. They add to the shapes."""
    item_fields: dict[FieldPath, RequestField] = {}
    thinking_aliases: dict[Word, Word] = {}
    """Thinking types that the API reads as another."""
    binding_beta: Text | None = None
    """The beta of `thinking.block_binding` and of `input_transformations`."""
    safeguards: dict[Text, Safeguard] = {}
    """The fields that a guard's `retry` never removes or changes, wherever they stand."""
    tallies: dict[Word, Tally] = {}
    """Since format 3, these stand in tallies.yaml."""
    routes: list[Route] = []
    sdk_types: dict[Text, Text] = {}
    """The official SDK's type for a request field, or for one of its variants."""
    terms: dict[Word, Text] = {}
    """Since format 3, these stand in terms.yaml."""


class Claim(Strict):
    source: str
    claim: Text
    value: Any = None
    """The claim as a value of the conflict's `fact`."""


class Conflict(Strict):
    subject: Text
    models: list[str] = []
    fact: str | None = None
    """The disputed fact, by its path in a model file."""
    kept: Claim
    lost: Claim
    reason: Text | None = None
    """Why the kept claim won, where the rank of the sources does not say."""


class ToolVersion(Sourced):
    """One version of a built-in tool, under its `type`."""

    name: Text | list[Text] | None = None
    """The name that a request must give it. A toolset has none."""
    like: Key | None = None
    """The version whose fields it has too. The default is the last one of that name."""
    fields: Members | None = None
    """Its further fields, written as in a shape."""
    platforms: dict[Word, bool | Literal["disputed"]] = {}
    """Whether a platform has it. One that is not named does."""
    beta: Slug | None = None
    """The beta that it needs."""
    default_form_needs: Word | None = None
    """A fact that must be true of the model for the tool to work with no options."""
    members: list[Text] | None = None
    """For a toolset, its members."""
    sdk_type: Text | None = None
    """The official SDK's type for it."""


Edits = dict[Slug, EditEntry]
Tools = dict[Key, ToolVersion]
Sets = dict[Word, list[Text]]
Sources = dict[SourceId, Source]
Betas = dict[Slug, Beta]
Platforms = dict[Word, Platform]
Conflicts = dict[Slug, Conflict]
