"""What users stored keeps opening."""

import json

import pytest

from thinkspec.compiler.project import load_project
from thinkspec.ledger import Ledger
from thinkspec.spec.migrations.retired_facts import RETIRED
from thinkspec.spec.resolved.published import read_catalog

from .support.conversations import behaving, lost, rules_of
from .support.files import GENERATED, ROOT, execute, output_of, write
from .support.requests import request
from .support.specs import python_rules

MODEL = "claude-opus-5-5"
FORMAT_1 = ROOT / "tests" / "stored" / "format-1"
FORMAT_2 = ROOT / "tests" / "stored" / "format-2"
FORMAT_3 = ROOT / "tests" / "stored" / "format-3"


def is_within(stored, opened):
    if isinstance(stored, dict):
        return all(
            key in opened and is_within(value, opened[key])
            for key, value in stored.items()
        )
    return stored == opened


def test_a_stored_spec_and_its_capabilities_json_open_whole():
    stored = json.loads((FORMAT_1 / "capabilities.json").read_bytes())
    # `fields` repeated what the shapes of a request say.
    del stored["$comment"], stored["format_version"], stored["fields"]
    published = read_catalog(FORMAT_1 / "capabilities.json")
    assert is_within(stored, published.model_dump(mode="json"))
    # A spec's exceptions for a platform have become its facts there.
    catalog, model = load_project(FORMAT_1 / "spec").catalog, "claude-example-9"
    del stored["models"][model]["message_effort_except_on"]
    (platform,) = stored["models"][model].pop("system_messages_except_on")
    assert catalog.model_on(model, platform).system_messages is False
    assert is_within(stored, catalog.model_dump(mode="json"))


def test_a_stored_ledger_opens_whole():
    stored = json.loads((FORMAT_1 / "ledger.json").read_bytes())
    ledger, body = Ledger(stored["store"]), stored["next request"]
    body["betas"] = ["compact-2026-09-04", "thinking-binding-controls-2026-08-01"]
    assert ledger.check(body, account="first").findings == []
    assert lost(ledger.check(body, account="second")) == [
        (2, "organization"),
        (4, "organization"),
    ]
    assert (
        "`search` was removed" in ledger.check(body | {"tools": []}).errors[0].message
    )
    body["messages"][4]["content"].pop(0)
    assert rules_of(ledger.check(body)) == ["thinking-stripped-from-tool-turn"]
    body["messages"][1]["content"] = "Other."
    assert lost(
        ledger.check(body | {"thinking": behaving("drop_block")}, betas=None)
    ) == [(2, "prefix")]


def test_a_ledger_stored_in_format_2_opens_whole():
    stored = json.loads((FORMAT_2 / "ledger.json").read_bytes())
    ledger, body = Ledger(stored["store"]), stored["next request"]
    assert ledger.check(body, account="first").findings == []
    edited = body | {"system": [body["system"][0], {"type": "text", "text": "Other."}]}
    assert "system.1" in ledger.check(edited).errors[0].message
    assert (
        "`search` was removed" in ledger.check(body | {"tools": []}).errors[0].message
    )
    body["messages"][0]["content"][0]["source"]["url"] += "?again"
    report = ledger.check(body)
    assert report.warnings and not report.errors
    body["messages"][0]["content"][5]["text"] = "Other."
    assert "messages.0.content.5" in ledger.check(body).errors[0].message


def test_an_overlay_stored_in_format_2_opens_whole(tmp_path):
    rules = python_rules(tmp_path, overlays=[FORMAT_2 / "overlay"])
    messages = [{"role": "user", "content": [{"type": "note", "text": "Long."}]}]
    report = rules.validate(request(messages=messages), model="claude-example-9")
    assert [(each.rule, each.path) for each in report.errors] == [
        ("note-too-long", "messages.0.content.0.text")
    ]


def test_a_ledger_and_an_overlay_stored_in_format_3_open_whole(tmp_path):
    stored = json.loads((FORMAT_3 / "ledger.json").read_bytes())
    ledger, body = Ledger(stored["store"]), stored["next request"]
    assert ledger.check(body).findings == []
    assert rules_of(ledger.check(body | {"system": "Other."})) == [
        "prefix-system-changed"
    ]
    rules = python_rules(tmp_path, overlays=[FORMAT_3 / "overlay"])
    own, there = (
        rules.capabilities("claude-example-9", each) for each in (None, "bedrock")
    )
    assert (own.prefill, there.prefill, own.forced_tools) == (True, False, None)
    assert "bash_20250124" in own.tool_types
    assert rules.can_read("claude-opus-5-5", own.id) is False


def test_a_probe_log_stored_in_format_1_imports(run, tmp_path):
    assert run("import", FORMAT_3 / "probe.jsonl", "--spec", "mine").status == 0
    model = load_project(tmp_path / "mine").catalog.models["claude-example-9"]
    assert (model.sampling, model.prefill, model.max_output_tokens) == (
        "fixed",
        False,
        128_000,
    )


@pytest.fixture(scope="module", params=["d16558b", "3476534", "463d34d"])
def release(request, tmp_path_factory):
    """A release's spec and rules, from the project's history."""
    folder = tmp_path_factory.mktemp("released")
    archive = folder / "released.tar"
    parts = "spec", "generated"
    if execute("git", "archive", "-o", archive, request.param, *parts, cwd=ROOT).status:
        pytest.skip("this copy has no git history")
    output_of("tar", "-xf", archive, cwd=folder)
    return folder


def test_its_spec_folder_gives_the_facts_that_it_published(release):
    stored = json.loads((release / "generated" / "capabilities.json").read_bytes())
    opened = load_project(release / "spec").catalog.model_dump(mode="json")
    # The retired facts are worked out only for the rules that read them.
    unread = {each["name"] for each in RETIRED.values()} - opened["models"][
        MODEL
    ].keys()
    for model in stored["models"].values():
        for name in unread:
            model.pop(name, None)
    assert is_within(stored["models"], opened["models"])
    assert is_within(stored["platforms"], opened["platforms"])


def test_its_capabilities_json_can_be_compared(run, release):
    outcome = run("diff", release / "generated" / "capabilities.json", GENERATED)
    assert outcome.status == 1 and "claude-opus-4-6" in outcome.out


def test_its_rules_folder_gets_one_clear_error(run, release):
    path = write(release / "a.json", request())
    for command in "check", "audit", "adapt":
        outcome = run(command, path, "--rules", release / "generated")
        assert outcome.status == 2 and "`thinkspec generate` again" in outcome.err


def test_an_overlay_may_read_a_retired_fact_and_change_the_retired_rule(tmp_path):
    rules = [
        {"id": "tool-type-only-on-bedrock", "fix": "Ask us."},
        {
            "id": "mine",
            "severity": "warning",
            "condition": "platform in model.message_effort_except_on",
            "message": "Mind the effort.",
        },
    ]
    write(tmp_path / "mine" / "rules" / "mine.yaml", rules)
    validate = python_rules(tmp_path / "out", overlays=[tmp_path / "mine"]).validate
    tool = {"type": "computer_20251124", "name": "computer"}
    tool |= {"display_width_px": 9, "display_height_px": 9}
    assert [each.fix for each in validate(request(MODEL, tools=[tool])).errors] == [
        "Ask us."
    ]
    for platform, fires in ("bedrock", True), ("claude_api", False):
        report = validate(request("claude-opus-5"), platform=platform)
        assert ("mine" in rules_of(report)) == fires
