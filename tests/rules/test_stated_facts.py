"""Every fact that can cause an error has an expected value that is not from the spec."""

import re

import pytest

import thinkspec_rules
from thinkspec.common import bundled
from thinkspec.compiler.project import load_project
from thinkspec.update.checking.stated import stated_cells

from ..support import vendor_tables as vendor
from ..support.files import replace_in
from ..support.specs import bundled_project

CATALOG = bundled_project().catalog
CELLS = list(stated_cells(bundled.SPEC, CATALOG))
ERRORS = [each for each in CATALOG.rules.values() if each.severity == "error"]
# The vendor's own tables have these, for the models that they list.
TABLED = {
    "max_output_tokens",
    "has_batch_ceiling",
    "batch_max_output_tokens",
    "rejected_thinking_types",
    "default_thinking",
}
# These follow from other facts, or only say whether one is documented.
FOLLOWING = {"all_thinking_types_documented", "displays"}


def faults(catalog):
    return list(filter(None, (each.fault(catalog) for each in CELLS)))


def test_the_spec_agrees():
    assert len(CELLS) > 500
    assert faults(CATALOG) == []


def test_the_generated_records_are_the_resolved_ones():
    for model in CATALOG.models:
        for platform in None, *CATALOG.platforms:
            record = thinkspec_rules.capabilities(model, platform).to_dict()
            del record["assumed"]
            assert record.items() <= dict(CATALOG.model_on(model, platform)).items()


def test_no_fact_of_a_model_is_left_out():
    """A model that ships later has its own sources, and is not asked for here."""
    decisive = {fact for rule in ERRORS for fact in rule.reads_facts} - FOLLOWING
    decisive |= {"prefix_check", "default_effort", "default_thinking"}
    stated = {(each.model, each.row.fact) for each in CELLS}
    stated |= {
        (m, fact) for m, *_ in vendor.output_cells("thinking") for fact in TABLED
    }
    lacking = [
        (model, fact)
        for model in {each.model for each in CELLS} - {None}
        for fact in decisive
        if getattr(CATALOG.models[model], fact) not in (None, ())
        and (model, fact) not in stated
        and (model, fact.replace("refused_", "")) not in stated
    ]
    assert sorted(lacking) == []


def test_no_limit_and_no_fact_of_a_platform_is_left_out():
    text = " ".join(f"{each.condition} {each.refused_when}" for each in ERRORS)
    text += " ".join(CATALOG.terms.values())
    read = set(re.findall(r"\b(?:limit|platform)\.\w+", text))
    assert read - {each.row.fact for each in CELLS} == set()


@pytest.mark.parametrize(
    "file, old, new",
    [
        ("models/claude-sonnet-5-6.yaml", "max_tokens: 128000", "max_tokens: 64000"),
        ("models/claude-opus-5-6.yaml", "high, xhigh, max", "high, max"),
        ("models/claude-opus-5.yaml", "{supported: false}", "{supported: true}"),
        ("platforms.yaml", "url_sources: false", "url_sources: true"),
        ("tools.yaml", "{bedrock: false, ", "{"),
    ],
)
def test_a_wrong_fact_is_caught(spec, file, old, new):
    replace_in(spec / file, old, new)
    assert faults(load_project(spec).catalog)
