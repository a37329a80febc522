"""`thinkspec import` drafts what a source states, and no more."""

import pytest

from ..support.files import contents, write
from ..support.pages import page_with_a_new_model
from ..support.requests import request
from ..support.specs import python_rules

MODEL = "claude-example-9"


@pytest.fixture
def saved(tmp_path):
    return write(tmp_path / "thinking.2031-01-05.md", page_with_a_new_model())


def test_a_draft_states_the_source_and_rejects_nothing_else(run, saved, spec, tmp_path):
    sibling = "name: Example 8\nrequests: {source: thinking@2026-11-21, prefill: false}"
    write(spec / "models" / "claude-example-8.yaml", sibling)
    outcome = run("import", saved, "--spec", spec)
    assert "sampling.values" in outcome.out.partition("left to look up")[2]
    draft = (spec / "models" / f"{MODEL}.yaml").read_text("utf-8")
    assert "  prefill: not_documented  # claude-example-8: false" in draft
    assert run("verify", saved, "--spec", spec).status == 0

    validate = python_rules(tmp_path / "out", spec).validate
    off, prefill = {"type": "disabled"}, [
        *request()["messages"],
        {"role": "assistant", "content": "A"},
    ]
    for fields, verdict in [
        ({"max_tokens": 256_000, "thinking": off}, "accepted"),
        ({"max_tokens": 256_001}, "rejected"),
        ({"thinking": off, "output_config": {"effort": "max"}}, "rejected"),
        ({"thinking": {"type": "between_tools"}}, "rejected"),
        ({"top_k": 1, "tool_choice": {"type": "any"}, "messages": prefill}, "accepted"),
        ({"output_config": {"effort": "ultra"}}, "accepted"),
    ]:
        assert validate(request(MODEL, **fields)).verdict == verdict, fields


def test_existing_files_keep_their_text_and_a_second_run_changes_nothing(
    run, saved, spec
):
    before = contents(spec)
    run("import", saved, "--spec", spec)
    after = contents(spec)
    changed = {name for name in after if after[name] != before.get(name)}
    assert changed == {f"models/{MODEL}.yaml", "sources.yaml", "tables/thinking.md"}
    assert after["sources.yaml"].startswith(before["sources.yaml"])
    assert "No new model." in run("import", saved, "--spec", spec).out
    assert contents(spec) == after


def test_an_older_page_does_not_replace_newer_tables(run, saved, spec):
    before = contents(spec / "tables")
    run("import", saved, "--spec", spec, "--date", "2026-01-01")
    assert contents(spec / "tables") == before


def test_a_reply_of_the_models_api_goes_into_a_new_overlay(run, tmp_path):
    types = {"adaptive": {"supported": True}, "enabled": {"supported": False}}
    entry = {
        "id": f"{MODEL}-20310105",
        "max_tokens": 9000,
        "capabilities": {"thinking": {"types": types}},
    }
    run("import", write(tmp_path / "models.json", {"data": [entry]}), "--spec", "mine")
    validate = python_rules(tmp_path / "out", overlays=[tmp_path / "mine"]).validate
    verdicts = {
        kind: validate(request(entry["id"], thinking={"type": kind})).verdict
        for kind in ("enabled", "disabled", "novel")
    }
    assert verdicts == {
        "enabled": "rejected",
        "disabled": "accepted",
        "novel": "accepted",
    }


def test_one_unusable_file_writes_nothing(run, saved, spec, tmp_path):
    before = contents(spec)
    assert run("import", saved, tmp_path / "missing.md", "--spec", spec).status == 2
    assert contents(spec) == before


def test_a_draft_does_not_reject_a_stated_value_that_the_spec_lacks(run, tmp_path):
    def supported(names):
        return {name: {"supported": True} for name in names.split()}

    capabilities = {
        "thinking": {
            "types": supported("adaptive enabled disabled between_tools wistful")
        },
        "effort": supported("low medium high xhigh max ultra"),
    }
    reply = write(tmp_path / "models.json", {"id": MODEL, "capabilities": capabilities})
    assert "api.yaml" in run("import", reply, "--spec", "mine").out
    validate = python_rules(tmp_path / "out", overlays=[tmp_path / "mine"]).validate
    report = validate(
        request(MODEL, thinking={"type": "wistful"}, output_config={"effort": "ultra"})
    )
    assert report.verdict == "accepted"
    assert {"thinking.type", "output_config.effort"} <= {
        each.path for each in report.warnings
    }
