"""The format of `wordings/<language>.yaml`: how the vendor's tables say things."""

from typing import Annotated, Literal

from pydantic import Field

from .base import Strict, Text

Column = Literal[
    "model",
    "ignored",
    "former_model",
    "platforms",
    "type_summary",
    "default",
    "rejected_types",
    "max_tokens",
    "batch_max_tokens",
    "context_window",
    "default_display",
    "default_effort",
    "status",
    "deprecated_on",
    "retires_on",
    "api_id",
    "bedrock_id",
    "vertex_id",
    "reads_only_from",
    "tool_versions",
    "advisors",
    "feature",
    "effort_level",
    "released_on",
    "foundry_id",
    "aws_id",
]
Meaning = Literal[
    "filler",
    "adaptive",
    "manual",
    "off",
    "on",
    "always",
    "rejected",
    "deprecated",
    "at_most",
    "yes",
    "no",
    "none",
    "undecided",
    "not_before",
    "active",
    "legacy",
    "retired",
    "each_other",
    "itself",
    "first_row",
    "earlier_models",
    "available_on",
    "exception",
    "effort_change",
]
PageFact = Literal[
    "thinking.supported",
    "effort.supported",
    "binding.runs_prefix_check",
    "system_messages.supported",
    "message_effort.supported",
    "display.progress_updates",
    "features.structured_outputs",
    "features.task_budgets",
    "features.compaction",
    "tools.programmatic_calls",
]


class WordingFile(Strict):
    """Phrases of one language. Case, accents, quotes and punctuation do not matter."""

    columns: dict[Column, list[Text]] = {}
    """The headings of each kind of column."""
    cells: dict[Meaning, list[Text]] = {}
    """The phrases that cells are made of, by what they mean."""
    conjunctions: list[Text] = []
    """Words that join model names."""
    reader_prefixes: list[Text] = []
    """Words before a model's name in a heading of the readability table."""
    months: Annotated[list[Text], Field(min_length=12, max_length=12)] | None = None
    pages: dict[str, PageFact] = {}
    """What `supportedModels` states, by the last part of a page's address."""
    platform_pages: dict[str, Text] = {}
    """The platform whose ids a page's tables give, likewise."""
    model_page_rows: dict[Text, Text] = {}
    """For the label of a row on a model's own page, the usual heading of such a column."""
    capabilities: dict[Text, Text] = {}
    """What each capability of the Models API states: a fact, `tools.has.<start of a type>`, or
    `assumed` for what the rules take every model to have."""
