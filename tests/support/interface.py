"""Lists the public interface, one promise a line.

Run as a module, it prints the lines that tests/released/interface.txt still lacks.
"""

import dataclasses
import enum
import importlib
import inspect
import json
import re

from thinkspec.builder.diff import Change
from thinkspec.builder.sources.verify import Comparison, Difference
from thinkspec.cli import cli
from thinkspec.ledger import Ledger
from thinkspec_rules import validate

from .files import GENERATED, ROOT

RELEASED = ROOT / "tests" / "released"
_MODULES = [
    "thinkspec_rules",
    "thinkspec_rules.toolkit",
    "thinkspec.adapt",
    "thinkspec.integrations.botocore",
    "thinkspec.integrations.httpx",
    "thinkspec.ledger",
    "thinkspec.sdk",
    "thinkspec.testing",
]


def _parameters(name, function):
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        place = f"{index} " if each.kind is each.POSITIONAL_OR_KEYWORD else ""
        shown = getattr(each.default, "__name__", repr(each.default))
        default = "" if each.default is each.empty else f"={shown}"
        if each.name != "self":
            yield f"{name}({place}{each.name}{default})"


def _members(name, value):
    yield name
    if inspect.isfunction(value):
        yield from _parameters(name, value)
    elif isinstance(value, enum.EnumType):
        yield from (f"{name}.{each.name}={each.value}" for each in value)
    elif inspect.isclass(value):
        for key in {*vars(value), *inspect.get_annotations(value)}:
            if key == "__init__":
                yield from _parameters(name, value.__init__)
            elif not key.startswith("_"):
                yield from _members(f"{name}.{key}", vars(value).get(key))


def _python():
    for module in map(importlib.import_module, _MODULES):
        for key in module.__all__:
            yield from _members(f"{module.__name__}.{key}", getattr(module, key))
    yield from (
        f"thinkspec.ledger.Ledger.{key}" for key in vars(Ledger()) if key[0] != "_"
    )
    for part in "types", "models", "sdk_types":
        module = importlib.import_module(f"thinkspec_rules.{part}")
        for key, value in vars(module).items():
            is_own = getattr(value, "__module__", None) == module.__name__
            if key[0] != "_" and (is_own or "request" in key.lower()):
                yield f"{module.__name__}.{key}"


def _typescript():
    text = (GENERATED / "js" / "index.d.ts").read_text("utf-8")
    yield from (f"js {name}" for name in re.findall(r"^export \w+ (\w+)", text, re.M))


def _commands():
    for name, command in cli.commands.items():
        for parameter in command.params:
            yield from (
                f"thinkspec {name} {flag}" for flag in parameter.opts if flag[0] == "-"
            )
            for choice in getattr(parameter.type, "choices", ()):
                yield f"thinkspec {name} {parameter.opts[0]} {choice}"


def _json():
    report = validate(None).to_dict()
    yield from (f"json report.{key}" for key in report)
    yield from (f"json finding.{key}" for key in report["findings"][0])
    for name, record in {
        "verify": Comparison,
        "difference": Difference,
        "diff change": Change,
    }.items():
        yield from (f"json {name}.{each.name}" for each in dataclasses.fields(record))
    for name in "capabilities", "spec":
        schema = json.loads(
            (GENERATED / "jsonschema" / f"{name}.schema.json").read_bytes()
        )
        for part, definition in {"top": schema, **schema["$defs"]}.items():
            yield from (
                f"{name} file {part}.{key}" for key in definition.get("properties", ())
            )


def current():
    return {*_python(), *_typescript(), *_commands(), *_json()}


def released():
    return set((RELEASED / "interface.txt").read_text("utf-8").splitlines())


if __name__ == "__main__":
    for line in sorted(current() - released()):
        print(line)
