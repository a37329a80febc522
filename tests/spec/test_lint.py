"""`thinkspec lint` reports every problem, with its file and line."""

import pytest

from thinkspec.compiler.project import load_project

from ..support.files import SAVED_FORMS, line_of, replace_in, write
from ..support.specs import bundled_project

SONNET, HAIKU = "models/claude-sonnet-5-5.yaml", "models/claude-haiku-4-5.yaml"
# The file, the edit, and what the problem must say.
FAULTS = {
    "unknown key": (SONNET, "window:", "windwo:", ["'windwo'", "allowed: source, window"]),
    "repeated key": (SONNET, "  prefill: false", "  prefill: false\n  prefill: true", ["repeated"]),
    "wrong type": (SONNET, "max_tokens: 128000", "max_tokens: 128K", ['"128K"', "integer"]),
    "wrong value": (SONNET, "values: fixed", "values: frozen", ['"frozen"', "'fixed' or 'free'"]),
    "no such model": (SONNET, "claude-haiku-5-5:", "claude-haiku-9:", ["'claude-haiku-9'", "claude-haiku-5-5"]),
    "no such source": (SONNET, "effort@2026-11-21", "effort@2031-01", ["'effort@2031-01'", "allowed"]),
    "refused default": (HAIKU, "default: disabled", "default: adaptive", ["refuses its default", "enabled, disabled"]),
    "shared alias": (HAIKU, "foundry: [claude-haiku-4-5]", "foundry: [claude-opus-5]", ["also names claude-opus-5"]),
    "no such beta": ("rules/display.yaml", 'condition: thinking.display == "titles" and not beta("t', 'condition: thinking.display == "titles" and not beta("x', ["unknown beta"]),
    "misspelled literal": ("rules/model.yaml", 'condition: platform == "bedrock"', 'condition: platform == "bedrok"', ["'bedrok'", "bedrock"]),
    "bad syntax": ("rules/tools.yaml", "forces_tool and manual", "forces_tool and and", ["not an expression"]),
}  # fmt: skip


def break_spec(spec, name):
    file, old, new, _ = FAULTS[name]
    replace_in(spec / file, old, new)


def assert_reported(outcome, spec, name):
    file, _, new, words = FAULTS[name]
    where = f"{spec / file}:{line_of(spec / file, new.splitlines()[-1])}: "
    (problem,) = [line for line in outcome.out.splitlines() if line.startswith(where)]
    assert all(each in problem for each in words), problem


def test_the_bundled_spec_is_clean(run):
    assert run("lint").status == 0


@pytest.mark.parametrize("name", FAULTS)
def test_one_problem(run, spec, name):
    break_spec(spec, name)
    outcome = run("lint", "--spec", spec)
    assert outcome.status == 1
    assert_reported(outcome, spec, name)
    assert outcome.out.splitlines()[-1] == "1 problem"


def test_all_problems_in_one_run(run, spec):
    for name in FAULTS:
        break_spec(spec, name)
    write(spec / "models" / "claude-opus-4.yaml", "name: [unclosed")
    outcome = run("lint", "--spec", spec)
    for name in FAULTS:
        assert_reported(outcome, spec, name)
    assert "claude-opus-4.yaml" in outcome.out
    assert outcome.out.splitlines()[-1] == f"{len(FAULTS) + 1} problems"


def test_a_later_format_is_refused(run, spec):
    write(spec / "spec.yaml", "format: 99")
    outcome = run("lint", "--spec", spec)
    assert outcome.status == 2
    assert "upgrade thinkspec" in outcome.err


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_spec_files_as_people_save_them(spec, form):
    for path in spec.rglob("*.yaml"):
        path.write_bytes(SAVED_FORMS[form](path.read_text("utf-8")).encode())
    assert (
        load_project(spec).catalog.model_dump()
        == bundled_project().catalog.model_dump()
    )


def test_every_fact_has_a_dated_source():
    catalog = bundled_project().catalog
    cited = [rule.source for rule in catalog.rules.values()]
    for model in catalog.models.values():
        cited += [source for sources in model.sources.values() for source in sources]
    assert all(catalog.sources[source].date for source in cited)
