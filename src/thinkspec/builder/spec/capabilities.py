"""One model's facts in the flat form that rules read and every target publishes."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from .base import Display, Effort, PlatformId, ThinkingType
from .model_file import Status


class Published(BaseModel):
    """Part of `capabilities.json`. Unknown keys pass, since later releases add some."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Capabilities(Published):
    """What one model accepts. None means that the fact is not documented."""

    id: str
    """The undated id."""
    name: str
    family: str = ""
    """The word of the id that names the model's line."""
    aliases: tuple[str, ...] = ()
    """Further names that an overlay gave the model."""
    ids: dict[str, tuple[str, ...]] = {}
    """The ids on each platform that lists the model, the preferred one first."""
    unlisted_platforms: tuple[PlatformId, ...] = ()
    bedrock_profiles: tuple[str, ...] | None = None
    older_bedrock_stack: bool | None = None
    """Whether Bedrock's runtime serves the model without the newest API features."""
    lifecycle: Status | None = None
    deprecated_on: str | None = None
    retires_on: str | None = None
    retires_not_before: str | None = None
    default_thinking: ThinkingType | None = None
    """What a request without a thinking field gets."""
    thinks_by_default: bool | None = None
    thinking_types: tuple[ThinkingType, ...] | None = None
    """The accepted types, the deprecated ones among them."""
    deprecated_thinking_types: tuple[ThinkingType, ...] = ()
    rejected_thinking_types: tuple[ThinkingType, ...] = ()
    all_thinking_types_documented: bool = False
    effort_caps: dict[str, str] = {}
    """The highest effort for each thinking type that has a cap."""
    effort_locked_types: tuple[ThinkingType, ...] = ()
    """The thinking types under which a message cannot change the effort."""
    default_display: Display | None = None
    displays: tuple[Display, ...] | None = None
    progress_updates: bool | None = None
    adaptive_interleaving: bool | None = None
    manual_interleaving: bool | None = None
    """Whether the interleaving beta has an effect on manual thinking."""
    keeps_prior_thinking: bool | None = None
    """Whether all earlier turns' thinking stays in context, rather than the last."""
    effort_levels: tuple[Effort, ...] | None = None
    default_effort: Effort | None = None
    max_output_tokens: int | None = None
    output_limit_approximate: bool = False
    has_batch_ceiling: bool | None = None
    batch_max_output_tokens: int | None = None
    """The ceiling under the batch beta; also None for a model without one."""
    long_output_tokens: int | None = None
    """The ceiling under the long-output beta; also None for a model without one."""
    context_window: int | None = None
    sampling: Literal["fixed", "free"] | None = None
    """fixed: only the defaults are accepted. free: any value while thinking is off."""
    temperature_with_top_p: bool | None = None
    prefill: bool | None = None
    """Whether a last assistant message is accepted while thinking is off."""
    forced_tools: bool | None = None
    system_messages: bool | None = None
    system_messages_except_on: tuple[PlatformId, ...] = ()
    message_effort: bool | None = None
    message_effort_except_on: tuple[PlatformId, ...] = ()
    prefix_check: bool | None = None
    prefix_check_all_accounts: bool | None = None
    """Whether an older account also gets a 400 by default."""
    account_bound: bool | None = None
    group: str | None = None
    """The group by which other models read this one's thinking, if it is in one."""
    reads_groups: tuple[str, ...] = ()
    reads_models: dict[str, bool | tuple[str, ...] | None] = {}
    """For single writers: yes, no, or the platforms on which it is stated."""
    reads_others: bool | None = None
    readers_documented: bool = False
    """Whether a reader that does not list this model is known not to read it."""


class ModelEntry(Capabilities):
    """A model's capabilities with their sources."""

    sources: dict[str, tuple[str, ...]] = {}
    """The ids of the sources of each section of the model's file."""
