"""What was released keeps working, and what users stored keeps opening."""

import importlib
import json
import re
import shutil

import pytest

from thinkspec.builder.project import load_project
from thinkspec.builder.spec.resolved.published import read_catalog
from thinkspec.ledger import Ledger
from thinkspec.live.rules_package import load_rules
from thinkspec.sdk import Guard, RequestRejected

from .support import interface
from .support.conversations import behaving, lost, rules_of
from .support.files import GENERATED, ROOT, execute, output_of, write
from .support.javascript import evaluate_in_node
from .support.requests import random_calls, request
from .support.specs import python_rules

FORMAT_1 = interface.RELEASED / "format-1"
FORMAT_2 = interface.RELEASED / "format-2"
FORMAT_3 = interface.RELEASED / "format-3"


def test_no_public_name_is_gone():
    assert interface.released() - interface.current() == set()


def test_every_public_name_is_listed_except_those_that_come_with_a_model():
    of_models = tuple(
        f"thinkspec_rules.{each}"
        for each in (
            "Model.",
            "Beta.",
            "Display.",
            "Effort.",
            "ThinkingType.",
            "ToolType.",
            "types.",
            "models.",
            "sdk_types.",
        )
    )
    new = [
        line
        for line in interface.current() - interface.released()
        if not line.startswith((*of_models, "js "))
    ]
    assert not new, "add them with: python -m tests.support.interface"


def test_the_fields_that_commands_add(run, tmp_path):
    path = write(tmp_path / "r.json", request())
    write(tmp_path / "mine" / "models" / "claude-example-9.yaml", "name: A")
    for arguments, fields in [
        (["check", path], {"id", "verdict", "findings", "transformations"}),
        (
            ["audit", path],
            {"id", "verdict", "findings", "transformations", "status", "disagreement"},
        ),
        (["adapt", path], {"request", "changes", "report"}),
        (["diff", "mine", "mine"], {"changes", "breaking"}),
    ]:
        assert run(*arguments, "--format", "json").json.keys() >= fields


def test_the_javascript_names(node):
    function = "(request) => [Object.keys(rules), Object.keys(rules.validate(request))]"
    ((exports, fields),) = evaluate_in_node(node, function, [{}])
    assert {*exports} >= {"validate", "capabilities", "canRead"}
    assert {*fields} >= {
        "verdict",
        "model",
        "findings",
        "errors",
        "warnings",
        "transformations",
    }


def is_within(stored, opened):
    if isinstance(stored, dict):
        return all(
            key in opened and is_within(value, opened[key])
            for key, value in stored.items()
        )
    return stored == opened


def test_a_stored_spec_and_its_capabilities_json_open_whole():
    stored = json.loads((FORMAT_1 / "capabilities.json").read_bytes())
    del stored["$comment"], stored["format_version"]
    for catalog in (
        read_catalog(FORMAT_1 / "capabilities.json"),
        load_project(FORMAT_1 / "spec").catalog,
    ):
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


@pytest.fixture(scope="module", params=["d16558b", "3476534"])
def release(request, tmp_path_factory):
    """A release's spec, rules and source, from the project's history."""
    folder = tmp_path_factory.mktemp("released")
    archive = folder / "released.tar"
    parts = "spec", "generated", "src"
    if execute("git", "archive", "-o", archive, request.param, *parts, cwd=ROOT).status:
        pytest.skip("this copy has no git history")
    output_of("tar", "-xf", archive, cwd=folder)
    return folder


def test_each_of_its_generated_names_is_still_there(release):
    definition = re.compile(r"^(?:class|def|export \w+) ([A-Za-z]\w*)", re.M)
    modules = (release / "generated" / "python").glob("*/[!_]*.py")
    for path in *modules, release / "generated" / "js" / "index.d.ts":
        now = GENERATED / path.relative_to(release / "generated")
        old, new = (
            set(definition.findall(each.read_text("utf-8"))) for each in (path, now)
        )
        assert old - new == set()


def test_each_of_its_modules_still_imports(release):
    for path in (release / "src").rglob("*.py"):
        name = ".".join(path.relative_to(release / "src").with_suffix("").parts)
        if not name.endswith(("__main__", ".litellm")):
            assert importlib.import_module(name.removesuffix(".__init__"))


def test_its_spec_folder_gives_the_facts_that_it_published(release):
    stored = json.loads((release / "generated" / "capabilities.json").read_bytes())
    opened = load_project(release / "spec").catalog.model_dump(mode="json")
    assert is_within(stored["models"], opened["models"])
    assert is_within(stored["platforms"], opened["platforms"])


def test_its_rules_folder_works_in_every_command(api, run, release):
    path = write(release / "a.json", request(top_k=5))
    rules = "--rules", release / "generated"
    for command in (
        ["check"],
        ["audit"],
        ["explain", "top_k: range: -1..100,000,000", "--request"],
    ):
        assert "top-k-unsupported" in run(*command, path, *rules).out
    assert "top_k" not in run("adapt", path, *rules).json
    assert run("migrate", "--from", "opus-4-6", "--to", "opus-5-5", *rules).status == 1
    assert run("export", "litellm", *rules).json
    with pytest.raises(RequestRejected):
        api.client(Guard("raise", rules=rules[1])).messages.create(
            **request(thinking={"type": "disabled"})
        )


@pytest.mark.slow
def test_its_spec_folder_regenerates_over_its_own_output(run, release, tmp_path):
    out = shutil.copytree(release / "generated", tmp_path / "out")
    assert run("generate", "--spec", release / "spec", "--out", out).status == 0
    old, new = load_rules(release / "generated"), load_rules(out)
    for body, context in random_calls(500, seed=5):
        if context.get("endpoint") != "converse" and hasattr(old, "explain"):
            assert (
                new.validate(body, **context).verdict
                == old.validate(body, **context).verdict
            )
    assert Ledger(rules=out).check(request(top_k=5)).verdict == "rejected"
