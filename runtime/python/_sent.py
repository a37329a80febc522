"""Asks the rules about the request that an error's path describes.

"thinking.disabled.display: Extra inputs are not permitted" says what was sent. We build such a
request, and see which rules find a fault at that place.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from ._validate import validate

_USUAL, _ABSENT = "usual", "absent"
_ROLES = ("user", "assistant", "system")
_QUESTION = {"role": "user", "content": "Hi"}
_MOST_KEYS, _MOST_BETAS = 20, 20
_BETA = r"\b[a-z][a-z0-9-]{1,60}-20\d\d-\d\d-\d\d\b"
_MODEL = r"[\w./]{0,40}claude-[\w.:@\[-]{0,60}[\w\]]"


def rules_at_the_path(
    text: str, tables: Mapping[str, Any], given: Mapping[str, Any]
) -> dict[str, bool]:
    """Return the rules that fire there, likeliest first, each with whether it always does.

    `text` is in lower case, and `given` holds the keywords of `validate` that are known.
    """
    for phrase, entry in tables["sent"].items():
        if found := re.search(rf"(?:{tables['place']})?(?:{phrase})", text, re.ASCII):
            values = [{"type": found[2]}] if found.lastindex == 2 else entry["values"]
            answers = [
                _rules_at(path, values, entry["rules"], tables, given)
                for path in (
                    _readings(found[1], tables) if found[1] else entry["places"]
                )
            ]
            # The reading that the spec knows is the likelier.
            answers = [each for each in answers if each]
            known = (each for each in answers if "unknown" not in next(iter(each)))
            return next(known, answers[0] if answers else {})
    return {}


def rules_on_what_it_names(
    text: str, rules: list[str], tables: Mapping[str, Any], given: Mapping[str, Any]
) -> list[str]:
    """Return those of some rules that fire on the model's id or the betas that a text names."""
    fired: set[str] = set()
    if model := re.search(_MODEL, text, re.ASCII):
        fired.update(_fired({}, "model", {"model": model[0]}))
    if betas := re.findall(_BETA, text, re.ASCII)[:_MOST_BETAS]:
        for context in _contexts(tables, given):
            fired.update(_fired({}, "betas", context | {"betas": betas}))
    return [each for each in dict.fromkeys(rules) if each in fired]


def _readings(path: str, tables: Mapping[str, Any]) -> list[str]:
    """A path that starts with a block's type may have lost its start."""
    first, _, rest = path.partition(".")
    is_a_blocks = rest and first in tables["blocks"]
    return [path, f"messages.0.content.0.{path}"] if is_a_blocks else [path]


def _rules_at(
    path: str,
    values: list[Any],
    kinds: list[str],
    tables: Mapping[str, Any],
    given: Mapping[str, Any],
) -> dict[str, bool]:
    requests = list(_requests(path.split(".")[:_MOST_KEYS], values, tables))
    fired = [
        [rule for each in requests for rule in _fired(*each, context)]
        for context in _contexts(tables, given)
    ]
    rules = dict.fromkeys(rule for each in fired for rule in each)
    return {
        rule: all(rule in each for each in fired)
        for kind in kinds
        for rule in rules
        if re.search(kind, rule)
    }


def _contexts(
    tables: Mapping[str, Any], given: Mapping[str, Any]
) -> list[dict[str, Any]]:
    known = {name: value for name, value in given.items() if value}
    return [each | known for each in tables["contexts"]]


def _fired(request: Any, path: str, context: dict[str, Any]) -> Iterator[str]:
    """A rule may point at the field, at its type, or at the object that it makes invalid."""
    for finding in validate(request, **context).findings:
        is_its_object = (
            finding.path == path.rpartition(".")[0] and "invalid" in finding.rule
        )
        if finding.path in (path, f"{path}.type") or is_its_object:
            yield finding.rule


def _requests(
    keys: list[str], values: list[Any], tables: Mapping[str, Any]
) -> Iterator[tuple[Any, str]]:
    """Yield each request that fits, with the path of its fault."""
    usual = tables["usual"].get(keys[-1], [True])
    values = [
        value for each in values for value in (usual if each == _USUAL else [each])
    ]
    is_in_a_message = keys[0] == "messages" and len(keys) > 1
    for value, role in product(values, _ROLES if is_in_a_message else _ROLES[:1]):
        path: list[str] = []
        request = _holding(keys, value, "", tables["tags"], path)
        if is_in_a_message and type(request["messages"]) is list:
            (message,) = request["messages"]
            message = (
                _QUESTION | {"role": role} | message
                if type(message) is dict
                else message
            )
            request["messages"], path[1] = [_QUESTION, message], "1"
        base = {"max_tokens": 4096, "messages": [_QUESTION]}
        base.pop(keys[0], None)
        yield base | request, ".".join(path)


def _holding(
    keys: list[str], value: Any, field: str, tags: Mapping[str, Any], path: list[str]
) -> Any:
    """Build the value of `field` around the fault. In the API's paths, a type is a key too."""
    if not keys:
        return value
    if re.fullmatch("[0-9]+|[nmx]", keys[0]) and field:
        path.append("0")
        return [_holding(keys[1:], value, field, tags, path)]
    node: dict[str, Any] = {}
    if field in tags:
        node["type"], fields = tags[field]
        if len(keys) > 1 and keys[0] not in fields:
            node["type"], *keys = keys
    path.append(keys[0])
    inner = _holding(keys[1:], value, keys[0], tags, path)
    node.pop(keys[0], None)
    return node if inner == _ABSENT else node | {keys[0]: inner}
