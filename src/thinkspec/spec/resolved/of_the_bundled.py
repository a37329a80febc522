"""The catalog of the bundled rules, for the commands that only read facts.

pydantic checked it when it was generated, and takes longer to load than such a command runs.
"""

from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Self, cast

from ...common import bundled
from ...common.files import read_text
from ...common.json_input import parse_json
from ...common.limits import JSON_BYTES
from .lookups import Lookups

if TYPE_CHECKING:
    from .catalog import Catalog


class _Catalog(SimpleNamespace, Lookups):
    """Has the attributes of `Catalog`."""


class _Model(SimpleNamespace):
    """Has the attributes and methods of `ModelEntry`."""

    def with_facts(self, facts: dict[str, Any]) -> Self:
        return type(self)(**vars(self) | facts)

    def as_json(self) -> dict[str, Any]:
        differences = {name: vars(each) for name, each in self.by_platform.items()}
        return vars(self) | {"by_platform": differences}


def bundled_catalog() -> "Catalog":
    path = bundled.GENERATED / "capabilities.json"
    content = parse_json(read_text(path, JSON_BYTES), str(path))
    for name in "models", "platforms", "betas", "rules", "conflicts", "sources":
        content[name] = _with_tuples(content[name])
    for model in content["models"].values():
        model["by_platform"] = _records(model["by_platform"])
    for language in content["languages"].values():
        language["tables"] = _records(language["tables"])
    for conflict in content["conflicts"].values():
        conflict |= _records({side: conflict[side] for side in ("kept", "lost")})
    for name in "platforms", "betas", "rules", "conflicts", "sources", "languages":
        content[name] = _records(content[name])
    content["models"] = _records(content["models"], _Model)
    declared = {name: _records(each) for name, each in content["facts"].items()}
    content["facts"] = SimpleNamespace(**declared)
    return cast("Catalog", _Catalog(**content))


def _records(
    entries: dict[str, Any], kind: type[SimpleNamespace] = SimpleNamespace
) -> dict[str, Any]:
    return {name: kind(**each) for name, each in entries.items()}


def _with_tuples(value: Any) -> Any:
    """A record holds a tuple where JSON has an array."""
    if isinstance(value, dict):
        return {key: _with_tuples(each) for key, each in value.items()}
    return tuple(value) if isinstance(value, list) else value
