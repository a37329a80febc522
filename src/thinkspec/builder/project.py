"""The stages before rendering: load, check, resolve and compile."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import bundled
from .language.compiler import CompiledRule, compile_rules
from .spec.catalog import Catalog
from .spec.checks import check_spec
from .spec.load import Spec, load_spec
from .spec.problems import Problems, SpecError
from .spec.resolve import resolve


@dataclass(frozen=True)
class Project:
    """A spec without problems, in every form that a target needs."""

    spec: Spec
    catalog: Catalog
    rules: tuple[CompiledRule, ...]


def load_project(folder: Path | None = None, overlays: Sequence[Path] = ()) -> Project:
    """Load a spec, by default the bundled one. `SpecError` lists every problem."""
    problems = Problems()
    spec = load_spec(folder or bundled.SPEC, overlays, problems)
    check_spec(spec, problems)
    rules = compile_rules(spec, problems)
    if found := problems.sorted():
        raise SpecError(found)
    return Project(spec, resolve(spec), rules)


def load_facts(
    folder: Path | None = None, overlays: Sequence[Path] = ()
) -> tuple[Spec, Catalog]:
    """Load a spec for comparison, where a reference to a missing model does no harm."""
    problems = Problems()
    spec = load_spec(folder or bundled.SPEC, overlays, problems)
    if found := problems.sorted():
        raise SpecError(found)
    return spec, resolve(spec)
