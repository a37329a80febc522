"""Reads a `capabilities.json` back into a catalog."""

from pathlib import Path

from pydantic import ValidationError

from ...common import bundled
from ...common.errors import InputError
from ...common.files import read_text
from ...common.json_input import parse_json, whole_number
from ...common.limits import YAML_BYTES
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
        if "facts" not in content:
            # The first release published no declarations.
            from ...common.yaml_input import parse_yaml

            path_of_facts = bundled.SPEC / "facts.yaml"
            text = read_text(path_of_facts, YAML_BYTES)
            content["facts"] = parse_yaml(text, str(path_of_facts))[0].value
        if "languages" not in content:
            text = read_text(bundled.GENERATED / "capabilities.json", YAML_BYTES)
            content["languages"] = parse_json(text, "capabilities.json")["languages"]
        return Catalog.model_validate(content)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(
            f"{path}: {'.'.join(map(str, error['loc']))}: {error['msg']}"
        ) from None
