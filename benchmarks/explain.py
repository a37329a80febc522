"""How `explain` does on texts that it has not seen.

Each wording of spec/errors.yaml is explained with itself left out. Its right answers are the
rules under which it stands there, or none for an unrelated one. Those labels are model-made.
"""

from collections import Counter
from collections.abc import Iterator

from thinkspec_rules._errors import ERRORS
from thinkspec_rules._explain import Explainer


def outcomes() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    whole, listed = Explainer(ERRORS), {**ERRORS["wordings"], "": ERRORS["unrelated"]}
    keys = {
        text: frozenset(whole.words(text)) for each in listed.values() for text in each
    }
    for key, text in {key: text for text, key in keys.items()}.items():
        right = {rule for rule in listed if key in map(keys.get, listed[rule])}
        others = {
            rule: [each for each in texts if keys[each] != key]
            for rule, texts in listed.items()
        }
        tables = ERRORS | {"unrelated": others.pop(""), "wordings": others}
        found = Explainer(tables).explain(text)[:3]
        outcome = "only wrong rules" if found else "no rule"
        # "Field required" is truly `field-missing`, though a narrower rule says more.
        is_general = any(
            each in rules for each in found for rules in ERRORS["phrases"].values()
        )
        outcome = "only a general rule" if is_general else outcome
        yield "right" if right.intersection(found or [""]) else outcome, text, found


def main() -> None:
    counts = Counter(outcome for outcome, _, _ in outcomes())
    parts = ", ".join(f"{name}: {count}" for name, count in counts.most_common())
    print(f"Of {counts.total()} texts, each without its own wording, {parts}")


if __name__ == "__main__":
    main()
