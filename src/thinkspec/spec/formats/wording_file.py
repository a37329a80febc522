"""The format of `wordings/<language>.yaml`: how the vendor's tables and sentences say things."""

from typing import Annotated, Any, Literal

from pydantic import Field

from .base import Pattern, Slug, Strict, Text, Word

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
    "model_id",
    "google_id",
    "mantle_id",
    "thinking",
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


class Grammar(Strict):
    """The parts that terms play in a clause."""

    subjects: list[Word] = []
    verbs: list[Word] = []
    predicates: list[Word] = []
    conditions: list[Word] = []


class ProsePattern(Strict):
    """One way in which a clause states a fact."""

    says: list[Text]
    """Runs of terms, any of which is enough. `$term` also takes the term's value."""
    states: dict[Text, Any] = {}
    """Facts and their values. `$below` is the effort level below `$level`."""
    copies: list[Text] = []
    """The core facts, or their sections, that are the same as on the other model named."""
    unless: list[Word] = []
    """Terms that the clause must not have, beside the grammar's conditions."""
    despite: list[Word] = []
    """Conditions that it may have."""
    near: Word | None = None
    """A term that its passage or a heading above must have."""
    general: bool = False
    """Whether a sentence that names no model holds, weakly, for each model on its page."""
    weak: bool = False
    """Whether it counts only where no other sentence states the fact."""
    on_platforms: bool = True
    """Whether a sentence about one platform gives the fact there."""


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
    id_forms: dict[Word, Pattern] = {}
    """For a platform, what only its ids look like."""
    launch_pages: list[Pattern] = []
    """The paths of the pages that come with a model, which `--all` follows links to."""
    terms: dict[Text, list[Pattern]] = {}
    """The words of sentences, by the term that they stand for; `term=value` gives it a value."""
    grammar: Grammar = Grammar()
    topics: dict[Text, list[Text]] = {}
    """For a fact, the terms that make a sentence worth showing while it is open."""
    patterns: dict[Slug, ProsePattern] = {}
