"""The stages before rendering: load, check, resolve and compile."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from ..common import bundled
from ..common.cache import Cache
from ..spec.attributes import name_of
from ..spec.loading.checks import check_spec
from ..spec.loading.folders import folders_of
from ..spec.loading.load import Spec, load_spec
from ..spec.problems import Problem, Problems, SpecError
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.resolve import resolve
from .language.compiler import CompiledRule, compile_rules
from .language.conditions import compile_condition
from .language.names import Vocabulary
from .language.tallies import CompiledTally, compile_tallies
from .language.tree import Condition, RuleError

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Project:
    """A spec without problems, in every form that a target needs."""

    spec: Spec
    catalog: Catalog
    rules: tuple[CompiledRule, ...]
    tallies: tuple[CompiledTally, ...] = ()
    # For some facts, the requests that a change of the fact affects without an error.
    silent_changes: dict[str, Condition] = field(default_factory=dict)
    # What format 1 allows and format 2 refuses.
    notices: tuple[Problem, ...] = ()
    # For each rule, the name of the file that holds it.
    topics: dict[str, str] = field(default_factory=dict)
    # Where the targets keep what is slow to make.
    cache: Cache = field(default_factory=Cache)
    remarks: tuple[Problem, ...] = ()
    # For each case, its file and line.
    case_places: dict[str, tuple[str, int]] = field(default_factory=dict)
    # The whole spec under the overlays.
    base: Path = bundled.SPEC


def once_for_each_project(make: Callable[[Project], T]) -> Callable[[Project], T]:
    """Keep what several targets need, for as long as its project lives."""
    made: WeakKeyDictionary[Project, T] = WeakKeyDictionary()

    def once(project: Project) -> T:
        if project not in made:
            made[project] = make(project)
        return made[project]

    return once


def load_project(
    folder: Path | None = None,
    overlays: Sequence[Path] = (),
    cache: Cache | None = None,
) -> Project:
    """Load a spec, by default the bundled one. `SpecError` lists every problem."""
    problems, cache = Problems(), cache or Cache.of_the_user()
    spec = load_spec(folder or bundled.SPEC, overlays, problems, cache)
    check_spec(spec, problems)
    vocabulary = Vocabulary(spec)
    rules = compile_rules(spec, problems, vocabulary)
    tallies = compile_tallies(spec, problems, vocabulary)
    changes = _silent_changes(spec, problems, vocabulary)
    if found := problems.sorted():
        raise SpecError(found)
    notices = tuple(sorted(problems.notices))
    topics = {
        each: Path(problems.position_of(("rules", each, "message"))[0]).stem
        for each in spec.rules
    }
    remarks = tuple(sorted(problems.remarks))
    places = {each: problems.position_of(("cases", each)) for each in spec.cases}
    return Project(
        spec,
        resolve(spec),
        rules,
        tallies,
        changes,
        notices,
        topics,
        cache,
        remarks,
        places,
        folders_of(folder, overlays)[0],
    )


def _silent_changes(
    spec: Spec, problems: Problems, vocabulary: Vocabulary
) -> dict[str, Condition]:
    changes = {}
    for key, entry in spec.facts.models.items():
        try:
            if entry.silent_when:
                condition = compile_condition(entry.silent_when, vocabulary.request)
                changes[name_of(key, entry)] = condition
        except RuleError as error:
            # Borrowed facts may speak of terms that the folder does not have.
            if "facts" not in spec.borrowed:
                problems.at(("facts", "models", key, "silent_when"), str(error))
    return changes


def load_facts(
    folder: Path | None = None,
    overlays: Sequence[Path] = (),
    cache: Cache | None = None,
) -> tuple[Spec, Catalog]:
    """Load a spec for comparison, where a reference to a missing model does no harm."""
    problems = Problems()
    spec = load_spec(folder or bundled.SPEC, overlays, problems, cache)
    if found := problems.sorted():
        raise SpecError(found)
    return spec, resolve(spec)
