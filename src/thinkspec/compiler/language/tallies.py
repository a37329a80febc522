"""Compiles the tallies: what the walk counts or collects for rules to read."""

from dataclasses import dataclass

from ...spec.formats.shared_files import Tally
from ...spec.loading.load import Spec
from ...spec.problems import Problems
from .conditions import compile_condition
from .names import Vocabulary
from .sites import Site, site_of
from .syntax import operand, parse
from .tree import (
    ALWAYS,
    Condition,
    Constant,
    Field,
    Operand,
    RuleError,
    Test,
    all_of,
    simplified,
)


@dataclass(frozen=True, eq=False)
class CompiledTally:
    name: str
    site: Site
    condition: Condition
    # `add`, `collect` or `keep`.
    how: str
    value: Operand


def compile_tallies(
    spec: Spec, problems: Problems, vocabulary: Vocabulary
) -> tuple[CompiledTally, ...]:
    tallies = []
    for name, entry in spec.api.tallies.items():
        try:
            tallies.append(_tally(name, entry, spec, vocabulary))
        except RuleError as error:
            problems.at(("api", "tallies", name), str(error))
    return tuple(tallies)


def _tally(
    name: str, entry: Tally, spec: Spec, vocabulary: Vocabulary
) -> CompiledTally:
    site, within = site_of(spec, [entry.at] if isinstance(entry.at, str) else entry.at)
    if site.place or within:
        raise RuleError("a tally is kept at a shape or its variants")
    given = {
        how: text for how in ("add", "collect", "keep") if (text := getattr(entry, how))
    }
    if len(given) > 1:
        raise RuleError("a tally takes only one of add, collect and keep")
    how, text = next(iter(given.items()), ("add", "1"))
    names = vocabulary.at(site)
    value, kind = operand(parse(text), names), (
        "string" if how == "collect" else "number"
    )
    if value.type not in (kind, "any"):
        raise RuleError(f"{how} takes a {kind}, but the type of {text} is {value.type}")
    needed: list[Condition] = [
        compile_condition(entry.when, names) if entry.when else ALWAYS
    ]
    if isinstance(value, Field):
        needed.append(Test(f"is_{kind}", value))
    elif not isinstance(value, Constant) and how == "collect":
        needed.append(Test("guard", value))
    return CompiledTally(name, site, simplified(all_of(needed)), how, value)
