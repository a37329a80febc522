"""A router that picks the fallback which keeps the conversation's reasoning."""

from typing import Any

from thinkspec.adapt import Adaptation, adapt
from thinkspec.ledger import Ledger

# Each of these warnings says that the ledger cannot promise that a block is read.
DOUBTS = {"thinking-readability-not-documented", "model-unknown"}


def best_fallback(
    ledger: Ledger,
    request: dict[str, Any],
    candidates: list[str],
    platform: str = "claude_api",
) -> Adaptation | None:
    """Prefer the fewest lost blocks, then the fewest changes of meaning, then the order."""
    usable = []
    for model in candidates:
        moved = adapt(request, to=model, platform=platform)
        report = ledger.check(moved.request, platform=platform)
        if report.verdict != "rejected":
            in_doubt = any(each.rule in DOUBTS for each in report.warnings)
            changed = sum(each.changes_meaning for each in moved.changes)
            usable.append(((len(report.transformations), in_doubt, changed), moved))
    return min(usable, key=lambda each: each[0])[1] if usable else None


if __name__ == "__main__":
    ledger = Ledger()
    messages: list[Any] = [{"role": "user", "content": "Plan a garden."}]
    request = {"model": "claude-sonnet-5-5", "max_tokens": 4096, "messages": messages}
    content = [
        {"type": "thinking", "thinking": "", "signature": "opaque"},
        {"type": "text", "text": "Start with the soil."},
    ]
    ledger.record(request, {"content": content})
    messages += [
        {"role": "assistant", "content": content},
        {"role": "user", "content": "Go on."},
    ]

    if chosen := best_fallback(
        ledger, request, ["claude-sonnet-5", "claude-fable-5-1", "claude-opus-5-5"]
    ):
        print(chosen.request["model"])
