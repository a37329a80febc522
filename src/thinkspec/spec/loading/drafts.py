"""A draft's placeholders stand for no value, so they never hide one.

A draft is a model's file with a `name`. A file without one is a deliberate change, and its
`not_documented` does withdraw a fact.
"""

from collections.abc import Iterator
from typing import Any

from ..attributes import NOT_DOCUMENTED
from ..formats.base import OVERLAY_SOURCE
from ..problems import Problems

# A draft lists only the members that its pages named.
_PARTIAL_LISTS = ("ids", "tools")


def yield_to_later_spec(
    layer: dict[str, Any], base: dict[str, Any], problems: Problems
) -> None:
    for model_id, own in layer["models"].items():
        known = base["models"].get(model_id)
        if not (isinstance(own, dict) and isinstance(known, dict)):
            continue
        is_draft, place = "name" in own, ("models", model_id)
        same = [
            name
            for name, part in own.items()
            if name != "name"
            and part
            and not any(_changes(part, known.get(name), name))
        ]
        if not is_draft:
            if same := [name for name in same if NOT_DOCUMENTED not in str(own[name])]:
                problems.remark(
                    place,
                    f"overtaken: the spec now says the same under {', '.join(same)}",
                )
            continue
        for name, part in list(own.items()):
            if name in same and name in known:
                del own[name]
            elif isinstance(part, dict) and isinstance(known.get(name), dict):
                _drop_placeholders(part, known[name], name in _PARTIAL_LISTS)
        left = [
            path
            for name in own
            if name != "name"
            for path in _changes(own[name], known.get(name), name)
        ]
        what = (
            f"this file still changes {', '.join(left)}" if left else "this file can go"
        )
        problems.remark(place, f"overtaken: the spec now has {model_id}; {what}")


def _changes(own: Any, known: Any, path: str) -> Iterator[str]:
    if isinstance(own, dict):
        for key in filter("source".__ne__, own):
            inner = known.get(key) if isinstance(known, dict) else None
            yield from _changes(own[key], inner, f"{path}.{key}")
    elif own not in (known, NOT_DOCUMENTED):
        yield path


def _drop_placeholders(
    own: dict[str, Any], known: dict[str, Any], is_partial: bool
) -> None:
    for key, value in list(own.items()):
        held = known.get(key)
        if value == NOT_DOCUMENTED:
            del own[key]
        elif isinstance(value, dict) and isinstance(held, dict):
            _drop_placeholders(value, held, is_partial)
        elif is_partial and isinstance(value, list) and isinstance(held, list):
            own[key] = held + [each for each in value if each not in held]


def drop_blank_sections(models: dict[str, Any], problems: Problems) -> None:
    """A section that no source spoke of has a placeholder for its source too."""
    for model_id, model in models.items():
        for name, section in list(model.items()) if isinstance(model, dict) else ():
            if isinstance(section, dict) and section.get("source") == NOT_DOCUMENTED:
                if any(_changes(section, None, name)):
                    section["source"] = OVERLAY_SOURCE
                    problems.remark(
                        ("models", model_id, name, "source"),
                        "name the source of these facts",
                    )
                else:
                    del model[name]
