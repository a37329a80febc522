"""What the site says of each rule."""

import json
import re
from typing import Any

from markupsafe import Markup, escape

from ....compiler.project import Project
from ....spec.resolved.catalog import Catalog
from ....spec.resolved.fact_words import Words
from ....spec.resolved.facts import path_of_attribute

_CONTEXT_WORDS = {
    "model": "for {}",
    "endpoint": "to the endpoint {}",
    "betas": "with the betas {}",
    "api_version": "under API version {}",
    "account": "from the account {}",
}


_WIDTH = 64
_PAST_A_LONG_WORD = re.compile(r'(?<=[^\s"]{80})[^\s"]{40,}')
_as_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def rule_entries(
    project: Project, words: Words, worked: dict[str, Any]
) -> dict[str, list[dict[str, Any]]]:
    """Return the rules by their topics."""
    catalog, topics = project.catalog, dict[str, list[dict[str, Any]]]()
    shown = _shown_requests(project, worked["examples"])
    for name, rule in catalog.rules.items():
        example, case = worked["examples"].get(name), project.spec.cases.get(name)
        limits = dict.fromkeys(
            re.findall(r"\blimit\.(\w+)", f"{rule.condition} {rule.refused_when}")
        )
        entry = {
            "id": name,
            "rule": rule,
            "said": project.spec.errors.rules.get(name, [])[:6],
            "limits": [
                (each.replace("_", " "), _amount(catalog.limits[each]))
                for each in limits
                if each in catalog.limits
            ],
            "facts": list(
                dict.fromkeys(
                    path_of_attribute(catalog.facts, each) for each in rule.reads_facts
                )
            ),
        }
        if example and case:
            found = [
                *(each for each in worked["refusals"] if each["rule"] == name),
                *example["fixes"],
            ]
            entry |= {
                "example": example,
                "fixes": _fixes(found, list(catalog.models)),
                "request": Markup(shown[name]["request"]),
                "history": [list(map(Markup, each)) for each in shown[name]["history"]],
                "context": _context_words(catalog, case.fires.context),
            }
        topics.setdefault(project.topics[name], []).append(entry)
    return dict(sorted(topics.items(), key=lambda each: words.topic(each[0])))


def _shown_requests(project: Project, examples: dict[str, Any]) -> dict[str, Any]:
    """Give, as HTML, each rule's request with its fault marked, and the exchanges before."""
    return {
        name: {
            "request": _marked(case.fires.full_request(), "", example["path"]),
            "history": [
                (_marked(each.request, ""), _marked(each.response, ""))
                for each in case.fires.history
            ],
        }
        for name, case in project.spec.cases.items()
        if (example := examples.get(name))
    }


def _amount(number: float) -> str:
    return (
        f"{number / 2**20:g} MB"
        if number >= 2**20 and number % 2**18 == 0
        else f"{number:,}"
    )


def _fixes(found: list[dict[str, Any]], order: list[str]) -> list[dict[str, Any]]:
    """Give each fix with the values and the models that it is for."""
    values: dict[tuple[str, str], set[str]] = {}
    for each in found:
        values.setdefault((each["fix"], each["model"]), set()).update(
            filter(None, [each["value"]])
        )
    models: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for (fix, model), names in values.items():
        models.setdefault((fix, tuple(sorted(names))), []).append(model)
    return [
        {"fix": fix, "given": names, "models": sorted(ids, key=order.index)}
        for (fix, names), ids in sorted(models.items(), key=lambda each: each[0][1])
    ]


def _marked(value: Any, path: str, fault: str = "", indent: str = "") -> Markup:
    """Write indented JSON, with the part at the path `fault` marked."""
    flat = _PAST_A_LONG_WORD.sub("…", _as_json(value))
    holds_fault = bool(fault) and fault.startswith(f"{path}." if path else "")
    if not (value and isinstance(value, dict | list)) or (
        len(flat) < _WIDTH and path and not holds_fault
    ):
        return escape(flat)
    is_object, lines = isinstance(value, dict), []
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        inside = f"{path}.{key}" if path else str(key)
        line = (f"{json.dumps(key)}: " if is_object else "") + _marked(
            inner, inside, fault, f"{indent}  "
        )
        lines.append(
            f"\n{indent}  "
            + (Markup("<mark>{}</mark>").format(line) if inside == fault else line)
        )
    first, last = "{}" if is_object else "[]"
    whole = first + Markup(",").join(lines) + f"\n{indent}{last}"
    # A field that is missing has no place, so the object that lacks it is marked.
    is_lacking = holds_fault and path and "<mark>" not in whole
    return Markup("<mark>{}</mark>").format(whole) if is_lacking else whole


def _context_words(catalog: Catalog, context: dict[str, Any]) -> str:
    """Say how a request is sent, where its body does not."""
    platform = catalog.platforms.get(context.get("platform", ""))
    words = [f"on {platform.name}"] if platform else []
    for key, template in _CONTEXT_WORDS.items():
        if value := context.get(key):
            shown = ", ".join(map(str, value)) if isinstance(value, list) else value
            words.append(template.format(shown))
    return "; ".join(words)
