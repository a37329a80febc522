"""The format of `models/<model-id>.yaml`. A fact that is left out is not documented."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, WrapValidator

from .base import (
    Count,
    Date,
    Display,
    Effort,
    Maybe,
    PlatformId,
    Slug,
    SourceIds,
    Strict,
    Text,
    ThinkingType,
)

Support = Literal["accepted", "deprecated", "rejected", "not_documented"]
Status = Literal["active", "legacy", "deprecated", "retired"]


def _either(allowed: str) -> WrapValidator:
    """Replace the error for each member of a union with one that lists them all."""

    def validate(value: object, handler: Any) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"expected {allowed}") from None

    return WrapValidator(validate)


class Section(Strict):
    source: SourceIds
    """The id of an entry in sources.yaml, or a list of them."""


class Ids(Section):
    platforms: dict[
        PlatformId,
        Annotated[
            Annotated[list[Text], Field(min_length=1)]
            | Literal["not_listed", "not_documented"],
            _either("a list of ids, not_listed or not_documented"),
        ],
    ] = {}
    """Each platform's ids for the model, the preferred one first."""
    bedrock_profiles: Maybe[list[Text]] = None
    """The region prefixes of Bedrock's inference profiles."""


class Lifecycle(Section):
    status: Maybe[Status] = None
    deprecated: Maybe[Date] = None
    """The day of the deprecation notice."""
    retires: Maybe[Date] = None
    """The announced last day."""
    not_before: Maybe[Date] = None
    """The day before which the model will not retire."""


class TypeSupport(Strict):
    support: Support = "accepted"
    max_effort: Effort | None = None
    """The highest effort at which the type is accepted."""
    effort_locked: bool = False
    """Whether a per-message change of effort is refused under this type."""


def _spelled_out(value: object) -> object:
    return value if isinstance(value, dict) else {"support": value}


TypeEntry = Annotated[
    TypeSupport,
    BeforeValidator(_spelled_out, json_schema_input_type=Support | TypeSupport),
]


class Thinking(Section):
    default: Maybe[ThinkingType] = None
    """What a request without a thinking field gets."""
    types: Maybe[dict[ThinkingType, TypeEntry]] = None
    """What each thinking type does. A type that is not listed is rejected."""
    other_types: Literal["rejected", "not_documented"] = "rejected"
    """What holds for a type that api.yaml does not declare."""
    default_display: Maybe[Display] = None
    keeps_prior_turns: Maybe[bool] = None
    """Whether the thinking of all earlier turns stays in context, or only the last."""


class DisplayFacts(Section):
    values: Maybe[list[Display]] = None
    """The display values that are listed for the model."""
    progress_updates: Maybe[bool] = None


class Interleaving(Section):
    adaptive: Maybe[bool] = None
    """Whether adaptive thinking runs between tool calls."""
    manual: Maybe[bool] = None
    """Whether the interleaving beta has an effect on manual thinking."""


class EffortFacts(Section):
    levels: Maybe[list[Effort]] = None
    """The accepted levels; an empty list for a model without effort."""
    default: Maybe[Effort] = None


class Output(Section):
    max_tokens: Maybe[Count] = None
    approximate: bool = False
    """Whether the source gives max_tokens only as a round figure."""
    batch_max_tokens: Maybe[
        Annotated[Count | Literal["none"], _either("a whole number, none")]
    ] = None
    """The ceiling under the batch beta, or none."""
    long_max_tokens: Count | None = None
    """The ceiling under the long-output beta, on a model that has it."""


class Context(Section):
    window: Maybe[Count] = None


class Sampling(Section):
    values: Maybe[Literal["fixed", "free"]] = None
    """fixed: only the defaults are accepted. free: any value while thinking is off."""
    temperature_with_top_p: Maybe[bool] = None


class Requests(Section):
    prefill: Maybe[bool] = None
    """Whether a last assistant message is accepted while thinking is off."""
    forced_tools: Maybe[bool] = None


class Feature(Section):
    supported: Maybe[bool] = None
    except_on: list[PlatformId] = []


class Bedrock(Section):
    older_stack: Maybe[bool] = None
    """Whether Bedrock's runtime serves the model without the newest API features."""


class Binding(Section):
    prefix_check: Maybe[Literal["none", "new_accounts", "all_accounts"]] = None
    """Which accounts get a 400 by default when a block's prefix has changed."""
    account_bound: Maybe[bool] = None
    """Whether the model's blocks work only in the account that produced them."""


class Reads(Section):
    member_of: Slug | None = None
    """The group by which other models' files refer to this one."""
    groups: list[Slug] = []
    """The groups whose thinking this model reads on every platform."""
    models: dict[
        str,
        Annotated[
            list[PlatformId] | Literal["all", "none", "not_documented"],
            _either("a list of platforms, all, none or not_documented"),
        ],
    ] = {}
    """For single models, the platforms on which this one reads their thinking."""
    others: Literal["none", "not_documented"] = "none"
    """What holds for every model that is not named here."""


class ModelFile(Strict):
    """What one model accepts. The file's name is the model's undated id."""

    name: Text
    aliases: list[Text] = []
    """Names of your own for the model, such as an ARN or a deployment name."""
    ids: Maybe[Ids] = None
    lifecycle: Maybe[Lifecycle] = None
    thinking: Maybe[Thinking] = None
    display: Maybe[DisplayFacts] = None
    interleaving: Maybe[Interleaving] = None
    effort: Maybe[EffortFacts] = None
    output: Maybe[Output] = None
    context: Maybe[Context] = None
    sampling: Maybe[Sampling] = None
    requests: Maybe[Requests] = None
    system_messages: Maybe[Feature] = None
    message_effort: Maybe[Feature] = None
    bedrock: Maybe[Bedrock] = None
    binding: Maybe[Binding] = None
    reads: Maybe[Reads] = None

    def sections(self) -> dict[str, Section]:
        return {name: value for name, value in self if isinstance(value, Section)}
