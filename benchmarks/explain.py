"""How often `explain` names the rule behind an error text, with and without its wording.

The rule of a text is the one that `validate` finds in the request that got it.
"""

import re
from pathlib import Path
from unittest.mock import patch

from thinkspec_rules import _explain, validate

from . import rival

_FILES = (
    "api-answers.jsonl",
    "reports.jsonl",
    "recorded/traffic.jsonl",
    "recorded/converse.jsonl",
)


def _labelled_texts(shared: Path) -> list[tuple[str, set[str]]]:
    found = {}
    for row in (row for name in _FILES for row in rival.rows_of(shared / name)):
        text = row.get("api_message") or row.get("error")
        if text and "request" in row:
            text = text["message"] if isinstance(text, dict) else text
            report = validate(row["request"], **rival.context_of(row))
            rules = tuple(
                dict.fromkeys(each.rule for each in report.errors or report.findings)
            )
            # These warnings say nothing of why the request was refused.
            if rules and not rules[0].startswith(("model-", "long-")):
                found[rules, re.sub(r"\d+", "0", text)[:70]] = text, set(rules)
    return list(found.values())


def _is_named(text: str, rules: set[str], wordings: dict[str, tuple[str, ...]]) -> bool:
    with patch.object(_explain, "WORDINGS", wordings):
        _explain._index.cache_clear()
        _explain._topics.cache_clear()
        return not rules.isdisjoint(_explain.explain(text)[:3])


def main() -> None:
    if not (shared := rival.shared_folder()):
        raise SystemExit("set THINKSPEC_SHARED")
    texts, wordings = _labelled_texts(shared), _explain.WORDINGS
    seen = unseen = 0
    for text, rules in texts:
        own = _explain._words(text)
        others = {
            rule: tuple(each for each in listed if _explain._words(each) != own)
            for rule, listed in wordings.items()
        }
        seen += _is_named(text, rules, wordings)
        unseen += _is_named(text, rules, others)
    print(f"Of {len(texts)} texts: {seen}; each without its own wording: {unseen}")


if __name__ == "__main__":
    main()
