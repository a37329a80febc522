"""How often `explain` names the rule behind an error text, with and without its wording.

The rule of a text is the one that `validate` finds in the request that got it.
"""

import re
from pathlib import Path

from thinkspec_rules import validate
from thinkspec_rules._errors import ERRORS
from thinkspec_rules._explain import Explainer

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


def main() -> None:
    if not (shared := rival.shared_folder()):
        raise SystemExit("set THINKSPEC_SHARED")
    texts, whole = _labelled_texts(shared), Explainer(ERRORS)
    seen = unseen = 0
    for text, rules in texts:
        others = {
            rule: [each for each in listed if whole.words(each) != whole.words(text)]
            for rule, listed in ERRORS["wordings"].items()
        }
        without = Explainer(ERRORS | {"wordings": others})
        seen += not rules.isdisjoint(whole.explain(text)[:3])
        unseen += not rules.isdisjoint(without.explain(text)[:3])
    print(f"Of {len(texts)} texts: {seen}; each without its own wording: {unseen}")


if __name__ == "__main__":
    main()
