"""Words a refusal as the API would. Clients decide by its text whether they can recover."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from thinkspec_rules.toolkit import ABSENT, locate, value_at

from ..common.rules_package import toolkit_of
from ..wire.errors import place_of_the_message

_NAME = re.compile(r"\{([a-z][\w.]*)\}")
_STARTS = {
    "message": r"messages\.\d+",
    "block": r"messages\.\d+\.content\.\d+",
    "tool": r"tools\.\d+",
}
_LONGEST_VALUE = 200
_MOST_ERRORS_TOLD = 20


@cache
def recorded_wordings(rules: ModuleType) -> Mapping[str, Sequence[Any]]:
    """Return the API's own words for each rule, where they are on record."""
    return dict(import_module("._errors", rules.__name__).ERRORS["refusals"])


def refusal_text(
    errors: Sequence[Any], body: Any, context: Mapping[str, Any], rules: ModuleType
) -> str:
    """The API's words for the first error that has some on record, and then ours for each."""
    call = toolkit_of(rules).Call(body, **context)
    theirs = (api_words(each, call, rules) for each in errors[:_MOST_ERRORS_TOLD])
    first = next(filter(None, theirs), None)
    return f"{first}\n{our_words(errors)}" if first else our_words(errors)


def our_words(errors: Sequence[Any]) -> str:
    told = errors[:_MOST_ERRORS_TOLD]
    lines = [f"{each} [{each.rule}]\n  Fix: {each.fix}" for each in told]
    rest = len(errors) - len(told)
    return "\n".join([*lines, f"and {rest:,} more"] if rest else lines)


def api_words(finding: Any, call: Any, rules: ModuleType) -> str | None:
    for entry in recorded_wordings(rules).get(finding.rule, ()):
        names = (*entry["when"], *_NAME.findall(entry["says"]))
        values = {name: _named(name, finding, call) for name in names}
        if None not in values.values() and all(
            re.fullmatch(pattern, values[name] or "", re.DOTALL)
            for name, pattern in entry["when"].items()
        ):
            parts = _NAME.split(entry["says"])
            parts[1::2] = [values[name] for name in parts[1::2]]
            return "".join(parts)
    return None


def value_of(finding: Any, call: Any) -> Any:
    return _at(call.body, _path_of(finding))


def _path_of(finding: Any) -> str:
    """For Converse, the path in the Messages form of the request."""
    return str(finding._messages_path)


def _at(holder: Any, path: str) -> Any:
    keys = locate(holder, path)
    return value_at(holder, keys) if keys else ABSENT


def _named(name: str, finding: Any, call: Any) -> str | None:
    path, (owner, _, inside) = _path_of(finding), name.partition(".")
    parent, _, field = path.rpartition(".")
    if name in _STARTS:
        found = re.match(_STARTS[name], path)
        return found[0] if found else None
    value: Any = ABSENT
    if not inside:
        value = {
            "path": path,
            "field": field,
            "value": _at(call.body, path),
            "model": call.model_name,
            "platform": call.platform,
            "endpoint": call.endpoint,
        }.get(name)
    elif owner == "model":
        value = getattr(call.model, inside, None)
    elif owner == "request":
        value = _at(call.body, inside)
    elif owner == "node":
        own = _at(call.body, f"{path}.{inside}") if field != "cache_control" else ABSENT
        value = _at(call.body, f"{parent}.{inside}") if own is ABSENT else own
    elif owner == "before" and field.isdecimal():
        value = _at(call.body, f"{parent}.{int(field) - 1}.{inside}")
    return _as_text(value)


def _as_text(value: Any) -> str | None:
    """Of an object only the keys are shown, as it may hold a prompt."""
    if value is None or value is ABSENT:
        return None
    if isinstance(value, dict | tuple):
        value = ", ".join(map(str, value))
    elif not isinstance(value, str):
        value = json.dumps(value) if isinstance(value, int | float) else "..."
    return str(value[:_LONGEST_VALUE].encode("utf-8", "replace").decode())


def with_our_words(answer: bytes, errors: Sequence[Any]) -> bytes | None:
    """Add our report to the message of an error body, and change nothing else in it."""
    try:
        whole = [json.loads(answer)]
    except ValueError:
        return b"%s\n%s" % (answer, our_words(errors).encode("utf-8", "replace"))
    holder, key = place_of_the_message(whole)
    if not isinstance(said := holder[key], str):
        return None
    holder[key] = f"{said}\n{our_words(errors)}"
    # Bedrock's clients read it at the top.
    if isinstance(whole[0], dict) and whole[0].get("message") == said:
        whole[0]["message"] = holder[key]
    return json.dumps(whole[0]).encode()
