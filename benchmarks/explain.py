"""How `explain` does on texts that it has not seen.

Each wording of spec/errors.yaml is explained with itself left out, and only the first answer
counts. The right answers are the rules under which the wording stands there, or none for an
unrelated one. Those labels are model-made.
"""

from collections import Counter
from collections.abc import Iterator

from thinkspec_rules._errors import ERRORS
from thinkspec_rules._explain import Explainer


def outcomes(with_patterns: bool = True) -> Iterator[tuple[str, str, tuple[str, ...]]]:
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
        tables |= {} if with_patterns else {"telling": {}}
        found = Explainer(tables).explain(text, {}).rules
        is_right = (found[0] if found else "") in right
        yield "right" if is_right else "misleading" if found else "no rule", text, found


def main() -> None:
    for with_patterns in True, False:
        counts = Counter(outcome for outcome, _, _ in outcomes(with_patterns))
        parts = ", ".join(f"{name}: {count}" for name, count in counts.most_common())
        more = "" if with_patterns else " or any telling pattern"
        print(f"Of {counts.total()} texts, each without its own wording{more}, {parts}")


if __name__ == "__main__":
    main()
