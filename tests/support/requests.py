"""Requests for tests: plain ones, and seeded random ones that are partly wrong."""

import random

from hypothesis import strategies as st

from thinkspec_rules import Beta, Model, Platform

from .specs import bundled_project

MODELS = [str(model) for model in Model]
PLATFORMS = [str(platform) for platform in Platform]
BETAS = [str(beta) for beta in Beta]

_WRONG = [None, True, False, 0, 1, -1, 1.0, 0.5, 1e30, "", "x", "1", [], [1], [{}], {}]
_WRONG += [
    {"type": None},
    {"type": []},
    "constructor",
    "__proto__",
    "é😀",
    {"length": 1},
]
_SETTINGS = {
    "max_tokens": [
        0,
        1,
        1024,
        1025,
        4096,
        21334,
        64001,
        128000,
        128001,
        200000.0,
        300001,
    ],
    "thinking": [
        {"type": "adaptive"},
        {"type": "adaptive", "display": "updates"},
        {"type": "adaptive", "display": "titles", "budget_tokens": 2048},
        {
            "type": "adaptive",
            "block_binding": {"prefix_mismatch_behavior": "drop_block"},
        },
        {"type": "enabled", "budget_tokens": 1023},
        {"type": "enabled", "budget_tokens": 2048, "display": "omitted"},
        {"type": "enabled", "budget_tokens": 100_000},
        {"type": "enabled"},
        {"type": "disabled"},
        {"type": "disabled", "display": "summarized"},
        {"type": "between_tools"},
    ],
    "output_config": [
        {"effort": each} for each in "low medium high xhigh max huge".split()
    ],
    "temperature": [0, 0.5, 1, 1.0, 2],
    "top_p": [0.5, 0.95, 0.99, 1],
    "top_k": [5],
    "tool_choice": [
        {"type": "auto"},
        {"type": "any"},
        {"type": "tool", "name": "search"},
    ],
    "stream": [True, False],
    "context_management": [{"edits": [{"type": "clear_thinking_20251015"}]}],
}
_SPELLINGS = [
    "anthropic/{}",
    "us.anthropic.{}-v1:0",
    "{}[1m]",
    "{}@20260101",
    " {} ",
    "{}-x",
]

_KEYS = "model messages role content type thinking signature tools name text id".split()
_WORDS = (
    "user assistant system thinking tool_use tool_result compaction fallback".split()
)
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from([*_WORDS, *MODELS[:3], "\ud800"]),
    lambda inner: st.lists(inner, max_size=3)
    | st.dictionaries(st.sampled_from(_KEYS) | st.text(max_size=3), inner, max_size=4),
    max_leaves=20,
)


def request(model="claude-opus-5-5", **fields):
    messages = [{"role": "user", "content": "Hi"}]
    return {"model": model, "max_tokens": 4096, "messages": messages} | fields


def random_settings(source, model):
    """A request whose only faults are in its settings."""
    chosen = [name for name in _SETTINGS if source.random() < 0.3]
    return request(model, **{name: source.choice(_SETTINGS[name]) for name in chosen})


def damaged(source, value, rate):
    """Copy a value, with some parts replaced by wrong ones and some left out."""
    if source.random() < rate:
        return source.choice(_WRONG)
    if isinstance(value, dict):
        kept = [key for key in value if source.random() > rate / 2]
        return {key: damaged(source, value[key], rate) for key in kept}
    if isinstance(value, list):
        return [damaged(source, each, rate) for each in value]
    return value


def random_calls(count, seed):
    """Yield requests with contexts, made by crossing and damaging the rules' cases."""
    source = random.Random(seed)
    examples = [
        example
        for case in bundled_project().spec.cases.values()
        for example in (case.fires, case.passes)
        if isinstance(example.request, dict) and "requests" not in example.request
    ]
    for _ in range(count):
        example, model = source.choice(examples), source.choice(MODELS)
        body = random_settings(source, model)
        if source.random() < 0.6:
            body |= example.request
        if source.random() < 0.2:
            body["messages"] = body["messages"] and [
                *source.choice(examples).full_request()["messages"],
                *body["messages"],
            ]
        if source.random() < 0.4:
            body["model"] = source.choice(["{}"] * 6 + _SPELLINGS).format(model)
        context = {
            "platform": source.choice(["claude_api"] * 5 + PLATFORMS),
            "endpoint": source.choice(["messages"] * 4 + ["count_tokens", "batches"]),
            "betas": source.choice([[], None, BETAS, source.sample(BETAS, 5)]),
            "api_version": source.choice(["2023-06-01"] * 3 + ["2026-10-21", None]),
        }
        yield damaged(source, body, source.choice([0, 0, 0.02, 0.1])), context
