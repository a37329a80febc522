"""A change to any core fact of a model in service contradicts what `thinkspec test` reads."""

from dataclasses import replace
from functools import cache

import pytest

from thinkspec.common import bundled
from thinkspec.spec.resolved.catalog import Catalog
from thinkspec.update.checking.stated import stated_cells
from thinkspec.update.pages.phrases import Phrasebook
from thinkspec.update.recorded_pages import Kept
from thinkspec.update.verify import checks_of

from ..support.specs import bundled_project

CATALOG = bundled_project().catalog
# What is added later is held by what `import` keeps of its sources, or by nothing yet.
IN_SERVICE = [
    name
    for name, each in CATALOG.models.items()
    if each.lifecycle != "retired" and (each.released_on or "later") < "2027"
]
KINDS = "adaptive", "enabled", "between_tools", "disabled"
OTHER = {"adaptive": "disabled", "disabled": "adaptive", "omitted": "summarized"}
OTHER |= {"summarized": "omitted", "high": "medium", "medium": "high"}
OTHER |= {"fixed": "free", "free": "fixed", True: False, False: True}
SINGLE = (
    """default_thinking default_display default_effort sampling prefill forced_tools
    keeps_prior_thinking max_output_tokens context_window""".split()
)


@cache
def sources():
    readings = Kept([bundled.SPEC]).readings(
        Phrasebook(bundled_project().spec, CATALOG)
    )
    return readings, list(stated_cells(bundled.SPEC, CATALOG))


def changes_to(model):
    for name in SINGLE:
        if (value := getattr(model, name)) is not None:
            yield name, {
                name: OTHER.get(value, value + 1 if type(value) is int else None)
            }
    for platform in model.ids:
        yield f"id on {platform}", {"ids": model.ids | {platform: ["claude-other"]}}
    for level in CATALOG.efforts:
        yield level, {
            "effort_levels": toggled(model.effort_levels, level, CATALOG.efforts)
        }
    for kind in KINDS:
        names = "thinking_types", "rejected_thinking_types"
        yield kind, {
            k: toggled(getattr(model, k), kind, CATALOG.thinking_types) for k in names
        }
    if model.effort_caps:
        yield "effort_caps", {"effort_caps": {}}
    for writer in IN_SERVICE:
        answers = {
            CATALOG.can_read(model.id, writer, each) for each in CATALOG.platforms
        }
        if writer != model.id and answers != {None}:
            yield f"reads {writer}", {
                "reads_models": model.reads_models | {writer: answers != {True}}
            }


def toggled(held, member, order):
    return [each for each in order if (each in held) != (each == member)]


def disagreements(model):
    readings, cells = sources()
    catalog = Catalog.model_construct(
        **dict(CATALOG) | {"models": CATALOG.models | {model.id: model}}
    )
    own = (
        replace(
            each,
            claims=[c for c in each.claims if model.id in [m.id for m in c.models]],
        )
        for each in readings
    )
    checks = checks_of(catalog, own)
    wrong = sum(
        not (each.agrees or each.conflict or each.statement.is_hint) for each in checks
    )
    return wrong + sum(
        bool(each.fault(catalog)) for each in cells if each.model == model.id
    )


@pytest.mark.parametrize("name", IN_SERVICE)
def test_each_change_is_contradicted(name):
    model = CATALOG.models[name]
    before = disagreements(model)
    unnoticed = [
        label
        for label, facts in changes_to(model)
        if disagreements(model.with_facts(facts)) <= before
    ]
    assert unnoticed == []
