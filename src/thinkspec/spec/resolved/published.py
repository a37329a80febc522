"""Reads a `capabilities.json` back into a catalog."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ...common import bundled
from ...common.errors import InputError
from ...common.files import read_text
from ...common.json_input import parse_json, whole_number
from ...common.limits import YAML_BYTES
from ..loading.sets import THINKING_ON
from ..migrations.retired_facts import RETIRED, declaration
from .catalog import FORMAT_VERSION, Catalog


def read_catalog(path: Path) -> Catalog:
    content = parse_json(read_text(path, YAML_BYTES), str(path))
    version = content.get("format_version") if isinstance(content, dict) else None
    if (version := whole_number(version)) is None:
        raise InputError(
            f"{path}: not a capabilities.json; it has no whole number as format_version"
        )
    if version > FORMAT_VERSION:
        problem = f"format {version} is newer than this thinkspec, which reads {FORMAT_VERSION}"
        raise InputError(f"{path}: {problem}; upgrade thinkspec")
    try:
        _fill_in(content)
        return Catalog.model_validate(content)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(
            f"{path}: {'.'.join(map(str, error['loc']))}: {error['msg']}"
        ) from None


def _fill_in(content: dict[str, Any]) -> None:
    """Add what a file of an earlier release lacks, and declare its retired facts plainly."""
    if not content.keys() >= {"facts", "languages", "sets"}:
        path = bundled.GENERATED / "capabilities.json"
        today = parse_json(read_text(path, YAML_BYTES), str(path))
        today["facts"]["models"] |= {each: declaration(each) for each in RETIRED}
        content.setdefault("facts", today["facts"])
        content.setdefault("languages", today["languages"])
        content.setdefault("sets", {THINKING_ON: today["sets"][THINKING_ON]})
    owners = content["facts"].values() if isinstance(content["facts"], dict) else ()
    for entries in (each for each in owners if isinstance(each, dict)):
        for entry in (each for each in entries.values() if isinstance(each, dict)):
            entry.pop("replaced_by", None)
