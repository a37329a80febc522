"""The vendor's OpenAPI description under jsonschema-rs, and the data to try both on."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from thinkspec_rules import validate

_CONTEXT = ("platform", "endpoint", "betas", "api_version", "model")
_BODY = "#/components/schemas/BetaCreateMessageParams"


def shared_folder() -> Path | None:
    folder = os.environ.get("THINKSPEC_SHARED")
    return Path(folder) if folder else None


def rows_of(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def context_of(row: dict[str, Any]) -> dict[str, Any]:
    return {key: row[key] for key in _CONTEXT if key in row}


def openapi_check(shared: Path) -> Callable[[Any], bool]:
    import jsonschema_rs

    newest = max((shared / "request-docs").glob("openapi*.json"))
    components = json.loads(newest.read_bytes())["components"]
    schema = {"$ref": _BODY, "components": components}
    return jsonschema_rs.Draft202012Validator(schema).is_valid


def print_catch_rates(shared: Path) -> None:
    """Only Messages bodies for the Claude API count, since the description has no others."""
    rows = [
        row
        for row in rows_of(shared / "api-answers.jsonl")
        if "request" in row
        and row.get("platform", "claude_api") == "claude_api"
        and row.get("endpoint", "messages") == "messages"
    ]
    is_valid = openapi_check(shared)
    for expected in ("rejected", "accepted"):
        cases = [row for row in rows if row["expect"] == expected]
        ours = sum(
            bool(validate(row["request"], **context_of(row)).errors) for row in cases
        )
        theirs = sum(not is_valid(row["request"]) for row in cases)
        print(
            f"Of {len(cases)} that the API {expected}: validate rejects {ours}, OpenAPI {theirs}"
        )
