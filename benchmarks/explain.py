"""How `explain` does on texts that it has not seen.

Each wording of spec/errors.yaml is explained with itself left out, and only the first answer
counts. The right answers are the rules under which the wording stands there, or none for an
unrelated one. Those labels are model-made.

A `telling` pattern that fits one text alone is that text's wording over again, so the fair count
leaves it out too.

error_texts.jsonl has other texts, in the wrappers in which people paste them. A model wrote and
labelled them without seeing errors.yaml.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from thinkspec_rules import explain
from thinkspec_rules._errors import ERRORS
from thinkspec_rules._explain import _QUOTES, Explainer
from thinkspec_rules._words import without_noise, words_of

PASTED = Path(__file__).with_name("error_texts.jsonl")
# Which patterns stay, by whether they fit only the text that is left out.
PATTERNS = {
    "with every telling pattern": (True, False),
    "without the patterns that fit it alone": (False,),
    "with no telling pattern": (),
}


def _alternatives(pattern: str) -> Iterator[str]:
    """Split a pattern at each bar outside its groups."""
    pieces = []
    for piece in pattern.split("|"):
        pieces.append(piece)
        if (whole := "|".join(pieces)).count("(") == whole.count(")"):
            yield whole
            pieces = []


def outcomes(kept: tuple[bool, ...]) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    listed = {**ERRORS["wordings"], "": ERRORS["unrelated"]}
    keys = {
        text: frozenset(words_of(without_noise(text, ERRORS)))
        for each in listed.values()
        for text in each
    }
    bare = {re.sub(_QUOTES, "", text.lower()): key for text, key in keys.items()}
    patterns = [
        (each, rules, {key for text, key in bare.items() if re.search(each, text)})
        for pattern, rules in ERRORS["telling"].items()
        for each in _alternatives(pattern)
    ]
    for key, text in {key: text for text, key in keys.items()}.items():
        right = {rule for rule in listed if key in map(keys.get, listed[rule])}
        others = {
            rule: [each for each in texts if keys[each] != key]
            for rule, texts in listed.items()
        }
        tables = ERRORS | {"unrelated": others.pop(""), "wordings": others}
        tables["telling"] = {
            each: rules for each, rules, fits in patterns if (fits == {key}) in kept
        }
        found = Explainer(tables).explain(text, {}).rules
        yield _outcome(found, right), text, found


def outcomes_of_pasted_texts() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    for line in PASTED.read_text("utf-8").splitlines():
        row = json.loads(line)
        found = explain(row["text"])
        yield _outcome(found, set(row["right"] or [""])), row["text"], found


def _outcome(found: tuple[str, ...], right: set[str]) -> str:
    if (found[0] if found else "") in right:
        return "right"
    return "misleading" if found else "no rule"


def main() -> None:
    runs = {
        f"each without its own wording and {label}": outcomes(kept)
        for label, kept in PATTERNS.items()
    }
    for label, rows in (runs | {"as pasted": outcomes_of_pasted_texts()}).items():
        counts = Counter(outcome for outcome, _, _ in rows)
        parts = ", ".join(f"{name}: {count}" for name, count in counts.most_common())
        print(f"Of {counts.total()} texts, {label}, {parts}")


if __name__ == "__main__":
    main()
