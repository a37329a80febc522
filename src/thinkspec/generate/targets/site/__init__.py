"""The capability site."""

import json
from typing import Any

from ....compiler.language.names import ENDPOINTS
from ....compiler.project import Project
from ....spec.attributes import name_of
from ....spec.resolved.catalog import Catalog
from ....spec.resolved.fact_words import WAY_OFF, Words
from ...examples.requests import probes
from ...examples.site_findings import worked_examples
from .. import javascript, python
from ..changes import notes_of
from ..rendering import NOTICE, json_by_lines, render_template, verbatim
from .features import Features
from .rule_pages import rule_entries

_SCRIPTS = "dom address cells names search overview compare literal curl pasted repair check start".split()
_AT_A_GLANCE = (
    WAY_OFF,
    "thinking.types.adaptive",
    "thinking.types.enabled",
    "sampling.values",
    "requests.prefill",
    "requests.forced_tools",
    "context.window",
    "output.max_tokens",
)
# By whether a page's model is the reader, and by the answer.
_READING = {
    (True, True): "It reads the thinking of",
    (True, None): "Not documented whether it reads",
    (True, False): "It cannot read",
    (False, True): "Its thinking is read by",
    (False, None): "Not documented to read it",
}
_MOST_NEWS = 4


def render(project: Project) -> dict[str, str]:
    catalog = project.catalog
    worked = worked_examples(project, python.sources(project))
    features = Features(words := Words.of(catalog))
    ids = sorted(catalog.models, key=catalog.is_retired)
    shared = {"catalog": catalog, "words": words, "features": features, "ids": ids}

    def page(path: str, template: str, **values: Any) -> tuple[str, str]:
        root, name = "../" * path.count("/"), f"site/{template}.html.j2"
        return f"site/{path}", render_template(name, root=root, **shared, **values)

    versions = project.spec.api.versions
    glance = [features.all[each] for each in _AT_A_GLANCE if each in features.all]
    needs = {
        slug: catalog.facts.needs[name].label for slug, name in _needs(features).items()
    }
    windows = sorted({each.context_window for each in catalog.models.values()} - {None})
    pages = [
        page(
            "index.html",
            "index",
            glance=glance,
            needs=needs,
            windows=windows,
            **_news(catalog),
        ),
        *(
            page(f"{name}.html", name)
            for name in ("tables", "features", "platforms", "compare", "side")
        ),
        page("changes.html", "changes", **notes_of(project)),
        page(
            "rules.html",
            "rules",
            topics=rule_entries(project, words, worked),
            causes=project.spec.errors.causes.values(),
        ),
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
                refusals=_refusals(worked, name),
                reading=_reading(catalog, name, ids),
            )
            for name, model in catalog.models.items()
        ),
        *(
            page(
                f"features/{each.slug}.html",
                "feature",
                feature=each,
                grid=features.grid(each.path, ids),
            )
            for each in features.all.values()
        ),
        *(
            page(f"platforms/{name}.html", "platform", platform=name)
            for name in catalog.platforms
        ),
    ]
    scripts = "\n".join(
        javascript.as_script(verbatim(f"site/{each}.js")) for each in _SCRIPTS
    )
    data = json_by_lines(
        json.loads(json.dumps(_script_data(project, features, worked), default=str))
    )
    return dict(pages) | {
        "site/changes.xml": render_template(
            "site/changes.xml.j2", catalog=catalog, **notes_of(project)
        ),
        "site/style.css": f"/* {NOTICE} */\n{verbatim('site/style.css')}",
        "site/site.js": render_template(
            "site/site.js.j2", data=data.strip(), scripts=scripts
        ),
        "site/validator.js": render_template(
            "site/validator.js.j2", core=javascript.one_script(project)
        ),
    }


def _news(catalog: Catalog) -> dict[str, list[Any]]:
    models = [each for each in catalog.models.values() if each.lifecycle != "retired"]
    dated = [each for each in models if getattr(each, "released_on", None)]
    leaving = [each for each in models if each.retires_on or each.retires_not_before]
    leaving.sort(
        key=lambda each: (
            not each.retires_on,
            each.retires_on or each.retires_not_before,
        )
    )
    return {
        "newest": sorted(dated, key=lambda each: each.released_on, reverse=True)[
            :_MOST_NEWS
        ],
        "leaving": leaving[:_MOST_NEWS],
    }


def _needs(features: Features) -> dict[str, str]:
    """Give the names that `supports` takes, by the slugs of their features."""
    needs = features.words.catalog.facts.needs.items()
    return {
        features.all[each.feature].slug: name
        for name, each in needs
        if each.feature in features.all
    }


def _reading(
    catalog: Catalog, model_id: str, ids: list[str]
) -> list[tuple[list[str], dict[str, list[str]]]]:
    """Name the models under each heading of `_READING`, with the platforms on which that holds."""
    found: dict[str, tuple[list[str], dict[str, list[str]]]] = {}
    for name, platform in catalog.platforms.items():
        if name in catalog.models[model_id].unlisted_platforms:
            continue
        groups = {title: list[str]() for title in _READING.values()}
        for other in ids:
            for is_reader in True, False:
                pair = (model_id, other) if is_reader else (other, model_id)
                if title := _READING.get((is_reader, catalog.can_read(*pair, name))):
                    groups[title].append(catalog.models[other].name)
        groups = {title: names for title, names in groups.items() if names}
        found.setdefault(repr(groups), ([], groups))[0].append(platform.name)
    return list(found.values())


def _refusals(worked: dict[str, Any], model_id: str) -> list[dict[str, Any]]:
    by_fix: dict[tuple[str, str], dict[str, Any]] = {}
    for each in worked["refusals"]:
        if each["model"] == model_id:
            entry = by_fix.setdefault((each["path"], each["fix"]), each | {"given": []})
            entry["given"] += filter(None, {each["value"]}.difference(entry["given"]))
    return list(by_fix.values())


def _script_data(
    project: Project, features: Features, worked: dict[str, Any]
) -> dict[str, Any]:
    catalog = project.catalog

    def sheet(model_id: str) -> dict[str, Any]:
        """A platform has only the cells that differ there, by their features' positions."""
        rows = {
            platform: [
                features.cell(
                    path, model_id, features.only_on(path) or platform or None
                )[:2]
                for path in features.all
            ]
            for platform in ("", *catalog.models[model_id].ids)
        }
        own = rows.pop("")
        return {"": own} | {
            name: {at: each for at, each in enumerate(row) if each != own[at]}
            for name, row in rows.items()
        }

    return {
        "models": [[each.id, each.name] for each in catalog.models.values()],
        "platforms": [
            [name, each.name, " ".join(getattr(each, "keywords", ()))]
            for name, each in catalog.platforms.items()
        ],
        "features": [
            [each.slug, each.label, " ".join(each.keywords)]
            for each in features.all.values()
        ],
        "sheets": {each: sheet(each) for each in catalog.models},
        "needs": _needs(features),
        "doubts": [
            name
            for name, each in project.spec.rules.items()
            if each.severity == "error" or each.warns_of == "refusal"
        ],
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
        "batchless": [
            name
            for name, each in catalog.platforms.items()
            if getattr(each, "batches", None) is False
        ],
        "probes": probes(project),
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
