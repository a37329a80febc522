"""Loads the generated rules that a caller names."""

import importlib
import importlib.util
import os
import sys
from collections.abc import Iterable
from itertools import count
from types import ModuleType
from typing import TYPE_CHECKING, cast

from .errors import InputError
from .protocols import Toolkit

if TYPE_CHECKING:
    from thinkspec_rules import Capabilities

Rules = ModuleType | str | os.PathLike[str] | None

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
            toolkit_of(module)
        except Exception as error:
            raise InputError(
                f"{folder}: the rules do not load ({error}); generate them again"
            ) from error
        _loaded[key] = module
    return _loaded[key]


def toolkit_of(rules: ModuleType) -> Toolkit:
    return cast(Toolkit, importlib.import_module(".toolkit", rules.__name__))


def known_rule_ids(rules: ModuleType, ids: str | Iterable[str]) -> frozenset[str]:
    """Refuse a misspelled id, which would otherwise ignore nothing."""
    wanted = frozenset([ids] if isinstance(ids, str) else ids)
    known = toolkit_of(rules).RULES
    for rule in sorted(wanted - known.keys()):
        from difflib import get_close_matches

        near = ", ".join(get_close_matches(rule, known, 3, 0))
        raise InputError(f"unknown rule {rule!r}; the nearest are {near}")
    return wanted


def explained(rules: ModuleType, text: str) -> tuple[str, ...]:
    """Rules that the first release generated have no wordings of their own."""
    explain = getattr(rules, "explain", None) or load_rules(None).explain
    return tuple(explain(text))


def warnings_of(toolkit: Toolkit, subject: str) -> frozenset[str]:
    """Name the rules that warn of a subject. Earlier releases' rules do not say."""
    table = getattr(toolkit, "WARNS_OF", None) or toolkit_of(load_rules(None)).WARNS_OF
    return frozenset(rule for rule, each in table.items() if each == subject)


def model_on(toolkit: Toolkit, name: str, platform: str) -> "Capabilities":
    """Return a model's record on a platform, as far as the rules know of platforms."""
    model = toolkit.find(name)[0]
    return (
        toolkit.on_platform(model, platform)
        if hasattr(toolkit, "on_platform")
        else model
    )
