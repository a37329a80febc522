"""What was released keeps working, and what users stored keeps opening."""

import json

from thinkspec.builder.project import load_project
from thinkspec.builder.spec.published import read_catalog
from thinkspec.ledger import Ledger

from .support import interface
from .support.conversations import behaving, lost, rules_of
from .support.files import write
from .support.javascript import evaluate_in_node
from .support.requests import request

FORMAT_1 = interface.RELEASED / "format-1"


def test_no_public_name_is_gone():
    assert interface.released() - interface.current() == set()


def test_every_public_name_is_listed_except_those_that_come_with_a_model():
    of_models = tuple(
        f"thinkspec_rules.{each}"
        for each in ("Model.", "Beta.", "Display.", "types.", "models.")
    )
    new = [
        line
        for line in interface.current() - interface.released()
        if not line.startswith(of_models)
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
