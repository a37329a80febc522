"""Keeps the import paths of earlier releases working. Each gives the module itself."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# An entry for a package also stands for the modules in it.
_MOVED = {
    "bundled": "builder.bundled",
    "diff": "builder.diff",
    "errors": "inputs.errors",
    "files": "inputs.files",
    "json_input": "inputs.json_input",
    "language": "builder.language",
    "ledger": "live.ledger",
    "limits": "inputs.limits",
    "output": "builder.output",
    "project": "builder.project",
    "rules_package": "live.rules_package",
    "sdk": "integrations.sdk",
    "sdk.log": "live.log",
    "sdk.tap": "live.taps",
    "spec": "builder.spec",
    "spelling": "builder.spelling",
    "tables": "builder.tables",
    "targets": "builder.targets",
    "traffic": "inputs",
    "traffic.audit": "analysis.audit",
    "traffic.documents": "inputs.documents",
    "traffic.exchanges": "inputs.exchanges",
    "traffic.http": "live.http",
    "traffic.recordings": "inputs.recordings",
    "traffic.streams": "live.streams",
    "vendor": "builder.sources",
    "yaml_input": "inputs.yaml_input",
}


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, _dot, inside = name.partition(".")
        if package != __package__ or inside in ("ledger", "sdk"):
            return None
        for old in (inside, inside.partition(".")[0]):
            if old in _MOVED:
                new = f"{package}.{_MOVED[old]}{inside.removeprefix(old)}"
                return ModuleSpec(name, self, loader_state=new)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


def install() -> None:
    # First, or a module of a moved package would be run again under its old name.
    sys.meta_path.insert(0, _Finder())
