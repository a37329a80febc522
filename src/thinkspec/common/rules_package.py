"""Loads the generated rules that a caller names."""

import importlib
import importlib.util
import os
import sys
from collections.abc import Iterable
from functools import cache
from itertools import count
from types import ModuleType
from typing import TYPE_CHECKING, Any

from .errors import InputError

# The generator must start without the rules, so only a type checker imports them here.
if TYPE_CHECKING:
    from thinkspec_rules._capabilities import ModelFacts
    from thinkspec_rules.toolkit import Call as Call
else:
    Call = Any

Rules = ModuleType | str | os.PathLike[str] | None
# A rules package's module `toolkit`, and the version of it that this release uses.
Toolkit = ModuleType
INTERFACE = 4

_numbers = count(1)
_loaded: dict[tuple[object, ...], ModuleType] = {}


def load_rules(rules: Rules) -> ModuleType:
    """Take a rules module, the path of an `--out` folder, or None for the bundled rules."""
    if rules is None:
        return importlib.import_module("thinkspec_rules")
    if isinstance(rules, ModuleType):
        return rules
    given = os.fspath(rules)
    for inside in ("python/thinkspec_rules", "thinkspec_rules", ""):
        folder = os.path.realpath(os.path.join(given, inside))
        if os.path.isfile(os.path.join(folder, "toolkit.py")):
            return _import_folder(folder)
    raise InputError(
        f"{given}: no generated rules here; give the --out folder of generate"
    )


def _import_folder(folder: str) -> ModuleType:
    """Import under a new name, so that several sets of rules can live in one process."""
    files = sorted(
        (entry.name, entry.stat().st_mtime_ns)
        for entry in os.scandir(folder)
        if entry.is_file()
    )
    if (key := (folder, *files)) not in _loaded:
        name = f"_thinkspec_rules_{next(_numbers)}"
        spec = importlib.util.spec_from_file_location(
            name, os.path.join(folder, "__init__.py")
        )
        assert spec and spec.loader
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except Exception as error:
            raise InputError(
                f"{folder}: the rules do not load ({error}); generate them again"
            ) from error
        toolkit_of(module)
        _loaded[key] = module
    return _loaded[key]


@cache
def toolkit_of(rules: ModuleType) -> Toolkit:
    """Return the part of some rules that the ledger and the guards use."""
    toolkit = importlib.import_module(".toolkit", rules.__name__)
    if getattr(toolkit, "INTERFACE", None) != INTERFACE:
        raise InputError(
            f"{rules.__path__[0]}: another release of thinkspec made these rules; "
            "run `thinkspec generate` again"
        )
    return toolkit


def known_rule_ids(rules: ModuleType, ids: str | Iterable[str]) -> frozenset[str]:
    """Return the rule ids as a set. A misspelled one is an `InputError`."""
    toolkit = toolkit_of(rules)
    try:
        return frozenset(toolkit.known_rules(ids))
    except ValueError as error:
        raise InputError(str(error)) from None


def warnings_of(toolkit: Toolkit, subject: str) -> frozenset[str]:
    """Name the rules that warn of a subject."""
    return frozenset(rule for rule, each in toolkit.WARNS_OF.items() if each == subject)


def model_on(toolkit: Toolkit, name: str, platform: str) -> "ModelFacts":
    """Return the record of a model, by any spelling, on a platform."""
    model: ModelFacts = toolkit.on_platform(toolkit.find(name)[0], platform)
    return model


def doubts_of(toolkit: Toolkit) -> frozenset[str]:
    """List the rules whose warning means that the API may refuse. An error's rule can warn so."""
    errors = (rule for rule, each in toolkit.RULES.items() if each[0] == "error")
    return frozenset(warnings_of(toolkit, "refusal").union(errors))
