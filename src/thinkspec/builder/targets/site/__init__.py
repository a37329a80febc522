"""The capability site."""

import json
import re
from typing import Any, NamedTuple

from ..examples.worked import worked_examples
from ..language.names import ENDPOINTS
from ..project import Project
from ..spec.formats.fact_file import name_of
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import in_words, label, worded_sheet
from ..tables.build import build_table
from . import javascript, python
from .rendering import NOTICE, render_template, verbatim

_SCRIPTS = ("dom", "address", "search", "compare", "pasted", "check", "start")
_AT_A_GLANCE = ("sampling.values", "requests.prefill", "requests.forced_tools")
_TONES = {
    "good": ("accepted", "yes", "free", "active"),
    "bad": ("rejected", "no", "retired", "fixed"),
    "partial": ("deprecated", "legacy", "ignored"),
    "silent": ("not documented", "not listed", "n/a"),
}
_CONTEXT_WORDS = {
    "model": "for {}",
    "endpoint": "to the endpoint {}",
    "betas": "with the betas {}",
    "api_version": "under API version {}",
    "account": "from the account {}",
}


class Cell(NamedTuple):
    words: str
    tone: str


def render(project: Project) -> dict[str, str]:
    catalog = project.catalog
    worked = worked_examples(project, python.sources(project))
    sheets = {model: _sheet(catalog, model) for model in catalog.models}
    shared = {
        "catalog": catalog,
        "sheets": sheets,
        "examples": worked["examples"],
        "groups": _groups(catalog, next(iter(sheets.values()), {})),
        "ways_off": {each.id: _way_off(each) for each in catalog.models.values()},
    }

    def page(path: str, template: str, **values: Any) -> tuple[str, str]:
        root = "../" * path.count("/")
        name = f"site/{template}.html.j2"
        return f"site/{path}", render_template(name, root=root, **shared, **values)

    versions = project.spec.api.versions
    pages = [
        page("index.html", "index", glance=_AT_A_GLANCE),
        page("tables.html", "tables", conflicts=build_table(catalog, "conflicts")),
        page("platforms.html", "platforms", rows=_platform_rows(catalog)),
        page(
            "rules.html", "rules", cases=_case_texts(project), topics=_topics(project)
        ),
        page("compare.html", "compare"),
        page(
            "check.html",
            "check",
            example=_example(catalog),
            endpoints=ENDPOINTS,
            versions=sorted(versions, key=lambda each: not versions[each].default),
        ),
        *(
            page(
                f"models/{name}.html",
                "model",
                model=model,
                refusals=worked["refusals"][name],
            )
            for name, model in catalog.models.items()
        ),
        *(
            page(
                f"platforms/{name}.html",
                "platform",
                platform=name,
                rows=_platform_rows(catalog),
            )
            for name in catalog.platforms
        ),
    ]
    scripts = "\n".join(
        javascript.joined_module(f"site/{each}.js") for each in _SCRIPTS
    )
    data = json.dumps(_script_data(project, worked), default=str)
    return dict(pages) | {
        "site/style.css": f"/* {NOTICE} */\n{verbatim('site/style.css')}",
        "site/site.js": render_template("site/site.js.j2", data=data, scripts=scripts),
        "site/validator.js": render_template(
            "site/validator.js.j2", core=javascript.core(project)
        ),
    }


def _cell(words: str, is_judged: bool = True) -> Cell:
    """Only what makes a request pass or fail is coloured; a plain fact is not."""
    tone = next((name for name, all_ in _TONES.items() if words in all_), "plain")
    tone = "partial" if " up to " in words else tone
    return Cell(words, tone if is_judged or tone == "silent" else "plain")


def _entry_of(catalog: Catalog, path: str) -> Any:
    facts = catalog.facts.models
    return facts.get(path) or facts.get(path.rpartition(".")[0])


def _sheet(catalog: Catalog, model_id: str) -> dict[str, Cell]:
    sheet = {}
    for path, words in worded_sheet(catalog, model_id).items():
        if path.startswith("output.") and words == "none":
            words = "same as the output limit"
        entry = _entry_of(catalog, path)
        is_plain = entry and (entry.silent_when or entry.table in ("binding", "ids"))
        is_plain = is_plain or path.endswith(("disputed", "older_stack"))
        sheet[path] = _cell(words, not is_plain)
    return sheet


def _groups(
    catalog: Catalog, sheet: dict[str, Cell]
) -> dict[str, list[dict[str, Any]]]:
    """Return the facts of each table, with their labels and their help."""
    groups: dict[str, list[dict[str, Any]]] = {
        name: [] for name in catalog.facts.tables
    }
    for path in sheet:
        if (entry := _entry_of(catalog, path)) and entry.table in groups:
            help_ = entry.help if path in catalog.facts.models else None
            groups[entry.table].append(
                {"path": path, "label": label(catalog, path), "help": help_}
            )
    return groups


def _way_off(model: Any) -> Cell:
    types = model.thinking_types
    if types is None:
        return _cell(in_words(None))
    if off := [each for each in types if each not in ("adaptive", "enabled")]:
        cap = model.effort_caps.get(off[0])
        words = off[0] + (f", up to effort {cap}" if cap else "")
        return Cell(words, "good" if words == "disabled" else "partial")
    return Cell("always on", "bad") if model.thinks_by_default else _cell("n/a")


def _platform_rows(catalog: Catalog) -> list[tuple[Any, dict[str, Cell]]]:
    return [
        (
            entry,
            {
                name: _cell(
                    in_words(getattr(each, name_of(key, entry))),
                    not key.startswith("documents_count"),
                )
                for name, each in catalog.platforms.items()
            },
        )
        for key, entry in catalog.facts.platforms.items()
    ]


def _topics(project: Project) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for rule in project.catalog.rules:
        topics.setdefault(project.topics[rule], []).append(rule)
    return dict(sorted(topics.items()))


def _case_texts(project: Project) -> dict[str, dict[str, Any]]:
    def text(value: Any) -> str:
        whole = json.dumps(value, ensure_ascii=False, default=str)
        return re.sub(r"(?<=[^\s\"]{80})[^\s\"]{40,}", "…", whole)

    return {
        rule: {
            "request": text(case.fires.request),
            "history": [
                (text(each.request), text(each.response)) for each in case.fires.history
            ],
            "context": _context_words(project.catalog, case.fires.context),
        }
        for rule, case in project.spec.cases.items()
    }


def _context_words(catalog: Catalog, context: dict[str, Any]) -> str:
    """Say how a request is sent, where its body does not."""
    platform = catalog.platforms.get(context.get("platform", ""))
    words = [f"on {platform.name}"] if platform else []
    for key, template in _CONTEXT_WORDS.items():
        if value := context.get(key):
            shown = ", ".join(map(str, value)) if isinstance(value, list) else value
            words.append(template.format(shown))
    return "; ".join(words)


def _script_data(project: Project, worked: dict[str, Any]) -> dict[str, Any]:
    catalog = project.catalog
    return {
        "models": [[each.id, each.name] for each in catalog.models.values()],
        "platforms": [[name, each.name] for name, each in catalog.platforms.items()],
        "rules": [
            [
                name,
                rule.summary,
                (worked["examples"].get(name) or {}).get("message", ""),
            ]
            for name, rule in catalog.rules.items()
        ],
        "silent": [
            [name_of(key, entry), entry.label, entry.help or ""]
            for key, entry in catalog.facts.models.items()
            if entry.silent_when
        ],
        "probes": worked["probes"],
    }


def _example(catalog: Catalog) -> str:
    """Start the checker with a request that shows a finding."""
    refusing = (
        each.id
        for each in catalog.models.values()
        if "disabled" in each.rejected_thinking_types
    )
    request = {
        "model": next(refusing, next(iter(catalog.models), "")),
        "max_tokens": 4096,
        "thinking": {"type": "disabled"},
        "messages": [{"role": "user", "content": "Hello"}],
    }
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in request.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"
