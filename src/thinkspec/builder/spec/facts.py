"""A model's facts under the names that its file uses, for showing and comparing them."""

from typing import Any

from .base import NOT_DOCUMENTED
from .capabilities import Capabilities
from .catalog import Catalog

# The facts that pass from a model's file to its capabilities as they are.
PLAIN_FACTS = {
    "ids.bedrock_profiles": "bedrock_profiles",
    "lifecycle.status": "lifecycle",
    "lifecycle.deprecated": "deprecated_on",
    "lifecycle.retires": "retires_on",
    "lifecycle.not_before": "retires_not_before",
    "thinking.default": "default_thinking",
    "thinking.default_display": "default_display",
    "thinking.keeps_prior_turns": "keeps_prior_thinking",
    "display.values": "displays",
    "display.progress_updates": "progress_updates",
    "interleaving.adaptive": "adaptive_interleaving",
    "interleaving.manual": "manual_interleaving",
    "effort.default": "default_effort",
    "output.max_tokens": "max_output_tokens",
    "output.approximate": "output_limit_approximate",
    "output.long_max_tokens": "long_output_tokens",
    "context.window": "context_window",
    "sampling.values": "sampling",
    "sampling.temperature_with_top_p": "temperature_with_top_p",
    "requests.prefill": "prefill",
    "requests.forced_tools": "forced_tools",
    "system_messages.supported": "system_messages",
    "system_messages.except_on": "system_messages_except_on",
    "message_effort.supported": "message_effort",
    "message_effort.except_on": "message_effort_except_on",
    "bedrock.older_stack": "older_bedrock_stack",
    "binding.account_bound": "account_bound",
    "reads.member_of": "group",
    "reads.groups": "reads_groups",
}

# Every fact with a fixed name, in the order of a model's file, with its label.
FACTS = {
    "ids.bedrock_profiles": "Bedrock profile prefixes",
    "lifecycle.status": "Status",
    "lifecycle.deprecated": "Deprecated on",
    "lifecycle.retires": "Retires on",
    "lifecycle.not_before": "Retires no sooner than",
    "thinking.default": "No thinking field",
    "thinking.effort_locked": "Effort cannot change under",
    "thinking.default_display": "Default display",
    "thinking.keeps_prior_turns": "Keeps earlier turns' thinking",
    "display.values": "Display values",
    "display.progress_updates": "Progress updates",
    "interleaving.adaptive": "Interleaves adaptive thinking",
    "interleaving.manual": "Interleaves manual thinking (beta)",
    "effort.levels": "Effort levels",
    "effort.default": "Default effort",
    "output.max_tokens": "Output limit",
    "output.approximate": "Output limit is approximate",
    "output.batch_max_tokens": "Batch ceiling (beta)",
    "output.long_max_tokens": "Long-output ceiling (beta)",
    "context.window": "Context window",
    "sampling.values": "Sampling values",
    "sampling.temperature_with_top_p": "temperature with top_p",
    "requests.prefill": "Prefill, thinking off",
    "requests.forced_tools": "Forced tool use",
    "system_messages.supported": "System messages",
    "system_messages.except_on": "No system messages on",
    "message_effort.supported": "Per-message effort",
    "message_effort.except_on": "No per-message effort on",
    "bedrock.older_stack": "On Bedrock's older stack",
    "binding.prefix_check": "Prefix check",
    "binding.account_bound": "Blocks bound to the account",
    "reads.member_of": "In the group",
    "reads.groups": "Reads the groups",
    "reads.others": "Reads other models",
}
TYPES = "thinking.types."
IDS = "ids.platforms."
READS = "reads.models."
NOT_APPLICABLE = "n/a"


def type_support(model: Capabilities, name: str) -> str | None:
    """Say what a model does with a thinking type, such as `accepted up to high`."""
    if name in model.rejected_thinking_types:
        return "rejected"
    if name not in (model.thinking_types or ()):
        return None
    support = "deprecated" if name in model.deprecated_thinking_types else "accepted"
    cap = model.effort_caps.get(name)
    return f"{support} up to {cap}" if cap else support


def fact_sheet(catalog: Catalog, model_id: str) -> dict[str, Any]:
    """Return every fact of a model as a JSON value; None is not documented."""
    model = catalog.models[model_id]
    values = {path: getattr(model, name) for path, name in PLAIN_FACTS.items()}
    values |= {
        "thinking.effort_locked": model.effort_locked_types,
        "effort.levels": model.effort_levels,
        "output.batch_max_tokens": (
            "none"
            if model.has_batch_ceiling is False
            else model.batch_max_output_tokens
        ),
        "output.long_max_tokens": model.long_output_tokens or "none",
        "binding.prefix_check": _prefix_check(model),
        "reads.member_of": model.group or "none",
        "reads.others": _where(model.reads_others),
    }
    sheet: dict[str, Any] = {
        IDS
        + name: (
            "not_listed" if name in model.unlisted_platforms else model.ids.get(name)
        )
        for name in catalog.platforms
    }
    for path in FACTS:
        sheet[path] = values[path]
        if path == "thinking.default":
            sheet |= {
                TYPES + name: type_support(model, name)
                for name in catalog.thinking_types
            }
    sheet |= {
        READS + writer: _where(where) for writer, where in model.reads_models.items()
    }
    return {
        path: list(each) if isinstance(each, tuple) else each
        for path, each in sheet.items()
    }


def applies(model: Capabilities, path: str) -> bool:
    """Tell a fact that is missing from one that cannot exist, as a level without effort."""
    refused = model.rejected_thinking_types
    if path.startswith("display.") or path in (
        "thinking.default_display",
        "thinking.keeps_prior_turns",
    ):
        return not ("adaptive" in refused and "enabled" in refused)
    return not {
        "interleaving.adaptive": "adaptive" in refused,
        "interleaving.manual": "enabled" in refused,
        "effort.default": model.effort_levels == (),
        "lifecycle.deprecated": model.lifecycle == "active",
        "lifecycle.retires": model.lifecycle == "active",
        "lifecycle.not_before": model.lifecycle in ("deprecated", "retired"),
        "ids.bedrock_profiles": "bedrock" in model.unlisted_platforms,
    }.get(path)


def label(catalog: Catalog, path: str) -> str:
    name = path.rpartition(".")[2]
    if path.startswith(TYPES):
        return f'Thinking "{name}"'
    if path.startswith(IDS):
        return f"Id on {catalog.platforms[name].name}"
    if path.startswith(READS):
        return f"Reads {catalog.models[name].name if name in catalog.models else name}"
    return FACTS[path]


def in_words(value: Any) -> str:
    """Write a fact's value for people."""
    if value is None:
        return NOT_DOCUMENTED.replace("_", " ")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "none"
    words = ("not_listed", "new_accounts", "all_accounts")
    return value.replace("_", " ") if value in words else str(value)


def worded_sheet(catalog: Catalog, model_id: str) -> dict[str, str]:
    model = catalog.models[model_id]
    sheet = {
        path: (
            NOT_APPLICABLE
            if value is None and not applies(model, path)
            else in_words(value)
        )
        for path, value in fact_sheet(catalog, model_id).items()
    }
    if model.output_limit_approximate and model.max_output_tokens:
        sheet["output.max_tokens"] = f"about {sheet['output.max_tokens']}"
    del sheet["output.approximate"]
    return sheet


def profile(catalog: Catalog, model_id: str) -> list[tuple[str, str, str]]:
    """Return each fact's path, label and words. Every model has the same rows."""
    facts = worded_sheet(catalog, model_id).items()
    rows = [
        (path, label(catalog, path), words)
        for path, words in facts
        if not path.startswith("reads.")
    ]
    rows.append(
        ("reads", "Reads the thinking of", _readable_writers(catalog, model_id))
    )
    return sorted(rows, key=lambda row: row[0].startswith(("ids.", "lifecycle.")))


def _readable_writers(catalog: Catalog, model_id: str) -> str:
    """Say in words whose thinking a model reads."""
    model = catalog.models[model_id]
    names = ["itself"]
    for group in model.reads_groups:
        newest = (each.name for each in catalog.models.values() if each.group == group)
        names.append(f"the group {group} ({next(newest, 'none')} and older)")
    for writer, where in model.reads_models.items():
        name = catalog.models[writer].name if writer in catalog.models else writer
        if where is not False:
            names.append(name if where is True else f"{name} ({in_words(where)})")
    if model.reads_others is None:
        names.append("others not documented")
    return "\n".join(names)


def _prefix_check(model: Capabilities) -> str | None:
    if not model.prefix_check:
        return None if model.prefix_check is None else "none"
    return "all_accounts" if model.prefix_check_all_accounts else "new_accounts"


def _where(answer: bool | tuple[str, ...] | None) -> Any:
    return ("all" if answer else "none") if isinstance(answer, bool) else answer
