"""What is read from one sentence. All of these are in our own words, in the vendor's manner."""

from functools import cache

import pytest
from markdown_it import MarkdownIt

from thinkspec.compiler.project import load_facts
from thinkspec.update.pages.phrases import Phrasebook
from thinkspec.update.pages.prose.page import read_prose
from thinkspec.update.sources import read_page

NEW = "claude-opus-9"
TITLE = "# What's new in Claude Opus 9\n\n"
PREFILL, SAMPLING, FORCED = (
    "requests.prefill",
    "sampling.values",
    "requests.forced_tools",
)
ENABLED, DISABLED = "thinking.types.enabled", "thinking.types.disabled"
DISPLAY, ADAPTIVE = "thinking.default_display", "thinking.types.adaptive"


@cache
def book():
    return Phrasebook(*load_facts())


def stated(text, model=NEW):
    """Give what a page states of one model, on no platform in particular."""
    reading = read_page(text, "page", book())
    read_prose(reading, book())
    found = {}
    for each in reading.said:
        if each.model.id == model and not each.statement.platform:
            value = each.like.id if each.like else each.statement.value
            assert found.setdefault(each.statement.path, value) == value
    return found


STATING = [
    ("Claude Opus 9 refuses a temperature other than 1.", {SAMPLING: "fixed"}),
    ("On Claude Opus 9, any `top_k` gets a 400.", {SAMPLING: "fixed"}),
    (
        "Starting with Claude Opus 9, a non-default `temperature` returns a 400 error.",
        {SAMPLING: "fixed"},
    ),
    (
        "Starting with Claude Opus 8, a prefill is not supported.\n\nClaude Opus 9 is out.",
        {PREFILL: False},
    ),
    (
        "Claude 4.6 and later models reject a prefill, and Claude Opus 9 is one.",
        {PREFILL: False},
    ),
    ("Claude Opus 9 accepts only the default `temperature`.", {SAMPLING: "fixed"}),
    (
        "Unlike Claude Opus 5.6, Claude Opus 9 accepts `temperature` and `top_p`.",
        {SAMPLING: "free"},
    ),
    ("Claude Opus 9, unlike Claude Opus 5.6, supports prefill.", {PREFILL: True}),
    (
        "Claude Opus 9, the successor to Claude Opus 5.6, supports prefill.",
        {PREFILL: True},
    ),
    (
        "Unlike on Claude Opus 4.5, prefill is not supported on Claude Opus 9.",
        {PREFILL: False},
    ),
    (
        "A prefill works on Claude Haiku 4.5 but returns a 400 error on Claude Opus 9.",
        {PREFILL: False},
    ),
    (
        "Claude Opus 9 rejects a prefill, and Claude Sonnet 9 accepts it.",
        {PREFILL: False},
    ),
    (
        "Claude Sonnet 9 rejects a prefill, while Claude Opus 9 accepts it.",
        {PREFILL: True},
    ),
    (
        "Claude Opus 9 supports forced tool use, and a prefill returns a 400 error.",
        {FORCED: True, PREFILL: False},
    ),
    (
        "Claude Opus 9 supports prefill but not forced tool use.",
        {PREFILL: True, FORCED: False},
    ),
    (
        "Claude Opus 9 supports neither prefill nor forced tool use.",
        {PREFILL: False, FORCED: False},
    ),
    ("You cannot prefill the answer of `claude-opus-9`.", {PREFILL: False}),
    (
        "Prefills and forced tool use are not supported on Claude Opus 8 or Claude Opus 9.",
        {PREFILL: False, FORCED: False},
    ),
    (
        'On Claude Opus 9, `tool_choice: {"type": "any"}` returns a 400 error.',
        {FORCED: False},
    ),
    (
        "On Claude Opus 9, setting `tool_choice` to `any` or `tool` returns a 400 error.",
        {FORCED: False},
    ),
    ("Forced tool use is supported, except on Claude Opus 9.", {FORCED: False}),
    (
        "Forced tool use is supported on all models except Claude Opus 9.",
        {FORCED: False},
    ),
    (
        "These models reject a prefill:\n\n- Claude Sonnet 9\n- Claude Opus 9",
        {PREFILL: False},
    ),
    (
        "A prefill returns a 400 error on the following models:\n\n- Claude Opus 9 (`claude-opus-9`)",
        {PREFILL: False},
    ),
    (
        "Claude Opus 9 does not support:\n\n- Prefill\n- Forced tool use",
        {PREFILL: False, FORCED: False},
    ),
    (
        "- **Claude Opus 9:** Prefill is not supported.\n- **Claude Opus 8:** Forced tool use is not supported.",
        {PREFILL: False},
    ),
    (
        "## Claude Opus 9\n\nPrefill is not supported.\n\n## Claude Opus 8\n\nSampling parameters are rejected.",
        {PREFILL: False},
    ),
    (
        "## Moving to Claude Opus 9 from Claude Opus 4.5\n\n### Breaking\n\nPrefill is removed.",
        {PREFILL: False},
    ),
    (
        TITLE + "A prefill returns a 400 error, the same as on Claude Opus 4.7.",
        {PREFILL: False},
    ),
    (
        TITLE + "Sampling parameters behave the same as on Claude Opus 4.7.",
        {SAMPLING: "claude-opus-4-7"},
    ),
    (
        TITLE + "Forced tool use works the same as on Claude Opus 5.5.",
        {FORCED: "claude-opus-5-5"},
    ),
    (
        TITLE + "Earlier models accepted a prefill. Claude Opus 9 does not support it.",
        {PREFILL: False},
    ),
    (
        TITLE
        + 'Sending `thinking: {"type": "enabled", "budget_tokens": N}` returns a 400 error.',
        {ENABLED: "rejected"},
    ),
    (
        TITLE
        + "Adaptive thinking replaces `budget_tokens`, which returns a 400 error.",
        {ENABLED: "rejected"},
    ),
    (
        TITLE + "Adaptive thinking is the only thinking mode.",
        {ADAPTIVE: "accepted", ENABLED: "rejected"},
    ),
    (TITLE + "Thinking cannot be turned off.", {DISABLED: "rejected"}),
    (
        TITLE + "Thinking is always on.",
        {"thinking.default": "adaptive", DISABLED: "rejected"},
    ),
    (TITLE + "Thinking is on by default.", {"thinking.default": "adaptive"}),
    (TITLE + "Adaptive thinking is the default.", {"thinking.default": "adaptive"}),
    (
        TITLE + "Thinking is off by default.",
        {"thinking.default": "disabled", DISABLED: "accepted"},
    ),
    (
        TITLE + '`"disabled"` is accepted only at effort `medium` or below.',
        {DISABLED: "accepted up to medium"},
    ),
    (
        TITLE + "Disabling thinking at effort `xhigh` or `max` returns a 400 error.",
        {DISABLED: "accepted up to high"},
    ),
    (
        TITLE + "Thinking cannot be disabled above `low` effort.",
        {DISABLED: "accepted up to low"},
    ),
    (
        TITLE + '`display` defaults to `"omitted"` instead of `"summarized"`.',
        {DISPLAY: "omitted"},
    ),
    ('On Claude Opus 9, `"summarized"` is the default.', {DISPLAY: "summarized"}),
    ("On Claude Opus 9, the default display is `omitted`.", {DISPLAY: "omitted"}),
    (
        TITLE + "The default effort is `medium`, down from `high` on Claude Opus 5.",
        {"effort.default": "medium"},
    ),
    (
        TITLE + "The default effort has changed from `high` to `low`.",
        {"effort.default": "low"},
    ),
    ("`medium` is the default effort on Claude Opus 9.", {"effort.default": "medium"}),
    (
        "Effort defaults to `high` on Claude Opus 5 and to `low` on Claude Opus 9.",
        {"effort.default": "low"},
    ),
    (
        TITLE + "It supports the `low`, `medium` and `high` effort levels.",
        {"effort.levels": ["low", "medium", "high"]},
    ),
    ("The effort parameter is not supported on Claude Opus 9.", {"effort.levels": []}),
    (
        "Claude Opus 9 has a 2M-token context window and supports up to 256k output tokens.",
        {"context.window": 2_000_000, "output.max_tokens": 256_000},
    ),
    (
        "The output limit of Claude Opus 9 is 64,000 tokens.",
        {"output.max_tokens": 64_000},
    ),
    (
        "Claude Opus 9 keeps previous thinking blocks.",
        {"thinking.keeps_prior_turns": True},
    ),
    (
        "Claude Opus 9 reads thinking blocks from Claude Opus 5 and, on the Claude API, from Claude Haiku 5.5.",
        {
            "reads.models.claude-opus-5": "all",
            "reads.models.claude-haiku-5-5": ["claude_api"],
        },
    ),
    (
        "Claude Opus 9 cannot read the thinking blocks of Claude Fable 5.",
        {"reads.models.claude-fable-5": "none"},
    ),
    ("Claude Opus 9 no admite el prellenado.", {PREFILL: False}),
    (
        "A partir de Claude Opus 9, un valor no predeterminado de `temperature` devuelve un error 400.",
        {SAMPLING: "fixed"},
    ),
    (
        "A diferencia de Claude Opus 5.6, Claude Opus 9 acepta el uso forzado de herramientas.",
        {FORCED: True},
    ),
    (
        "# Novedades de Claude Opus 9\n\nEl pensamiento está activado de forma predeterminada.",
        {"thinking.default": "adaptive"},
    ),
    (
        'En Claude Opus 9, el valor predeterminado de `display` es `"omitted"`.',
        {DISPLAY: "omitted"},
    ),
    (
        "En Claude Opus 9, el esfuerzo predeterminado es `medium`.",
        {"effort.default": "medium"},
    ),
]
SILENT = [
    "On Claude Opus 4.5, a prefill is supported.",
    "Requests to Claude Opus 4.5 can prefill, and that is accepted.",
    "On earlier models, a prefill is supported.",
    "Older models accept `temperature`.",
    "On Claude Opus 5, thinking is on. A prefill returns a 400 error.",
    "Claude Sonnet 4.6 and later Sonnet models reject a prefill.",
    "Claude Opus 4.6 and earlier models accept `temperature`.",
    "On Amazon Bedrock, a prefill returns a 400 error.",
    "Forced tool use is not supported on Vertex AI.",
    "On Microsoft Foundry, Claude Opus 9 is slower. It also rejects a prefill.",
    "A prefill is refused on every platform except Bedrock.",
    "A prefill is refused (only on Bedrock).",
    "## On Amazon Bedrock\n\nClaude Opus 9 rejects a prefill.",
    '<Tab title="Amazon Bedrock">\n\nA prefill is not supported.\n\n</Tab>',
    "## Claude Sonnet 9\n\nA prefill is not supported.",
    "A prefill returns a 400 error while thinking is on.",
    "A prefill with structured outputs returns a 400 error.",
    "A prefill no longer returns a 400 error if you ask.",
    "A prefill is not rejected.",
    "Sending both `temperature` and `top_p` returns a 400 error.",
    "A `temperature` above 1 returns a 400 error.",
    "A `temperature` of 1 is accepted.",
    "In API version 2026-10-21, `temperature` returns a 400 error.",
    "Forced tool use is not supported with manual extended thinking.",
    "`budget_tokens` below 1,024 returns a 400 error.",
    "Manual thinking will be removed in a future release.",
    "Manual thinking was deprecated on Claude Opus 4.6.",
    "Replace `budget_tokens` with adaptive thinking (returns a 400 error).",
    "We recommend `xhigh` as your default effort.",
    "In batches it supports up to 300k output tokens.",
    "It supports a 2M context window in beta.",
    "Does it reject a prefill?",
    "```\n# A prefill returns a 400 error.\n```",
    "| Feature | Before | Now |\n|-|-|-|\n| Prefill | supported | not supported |",
    "En Claude Opus 4.5, el prellenado es compatible.",
    "En Amazon Bedrock, el prellenado devuelve un error 400.",
]


@pytest.mark.parametrize("text, facts", STATING)
def test_a_sentence_states_its_facts(text, facts):
    assert stated(text) == facts


@pytest.mark.parametrize("text", SILENT)
def test_a_sentence_on_something_else_does_not_leak(text):
    assert stated(TITLE + text) == {}


def test_a_page_saved_as_html_states_the_same():
    for text, facts in STATING:
        assert stated(f"<html><body>{MarkdownIt().render(text)}") == facts, text


def test_the_other_model_of_a_sentence_gets_only_its_own_part():
    assert (
        stated(
            "Unlike Claude Opus 5.6, Claude Opus 9 accepts a prefill.",
            "claude-opus-5-6",
        )
        == {}
    )
    text = "Claude Opus 9 rejects a prefill, and Claude Sonnet 9 accepts it."
    assert stated(text, "claude-sonnet-9") == {PREFILL: True}
