"""Keeps the import paths of earlier releases working. Each gives the module itself."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# For each earlier package: where some of its modules are now.
_SPLIT = {
    "inputs": {"common": "errors files json_input limits yaml_input"},
    "builder.spec": {
        "builder.spec.formats": "base fact_file model_file rule_file shape_file shared_files wording_file",
        "builder.spec.loading": "checks folders format_1 load shapes validation",
        "builder.spec.resolved": "capabilities catalog fact_words facts published resolve",
    },
    "builder.targets": {
        "builder.codegen": "actions javascript_code literals plan printer python_code walk walk_plan",
        "builder.schemas": "request_classes request_schema schema_logic",
    },
}
# An entry for a package also stands for the modules in it.
_MOVED = {
    **{
        f"{old}.{name}": f"{new}.{name}"
        for old, places in _SPLIT.items()
        for new, names in places.items()
        for name in names.split()
    },
    "analysis.examples": "builder.examples.running",
    "builder.probes": "builder.examples.probes",
    "builder.targets.plain_forms": "builder.codegen.walk",
    "builder.targets.site_examples": "builder.examples.worked",
    "bundled": "builder.bundled",
    "diff": "builder.diff",
    "errors": "common.errors",
    "files": "common.files",
    "json_input": "common.json_input",
    "language": "builder.language",
    "ledger": "live.ledger",
    "limits": "common.limits",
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
    "yaml_input": "common.yaml_input",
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
