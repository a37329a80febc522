"""A user's folder laid over the bundled spec."""

import json

import pytest

import thinkspec_rules
from thinkspec.adapt import adapt
from thinkspec.common.rules_package import load_rules
from thinkspec.ledger import Ledger
from thinkspec.sdk import Guard, RequestRejected

from ..support.conversations import Chat
from ..support.files import ROOT, THINKSPEC, output_of, write
from ..support.requests import request
from ..support.specs import python_rules

MAX = request("our-deployment", output_config={"effort": "max"})


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("overlay")
    write(
        folder / "second" / "models" / "claude-haiku-4-5.yaml",
        "output: {max_tokens: 9000}",
    )
    write(
        folder / "second" / "models" / "claude-example-9.yaml",
        """
        name: Claude Example 9
        binding: {prefix_check: all_accounts}
        reads: {models: {claude-opus-5-5: all}}
        """,
    )
    overlays = [
        "--overlay",
        ROOT / "examples" / "overlay",
        "--overlay",
        folder / "second",
    ]
    output_of(
        *THINKSPEC,
        "generate",
        *overlays,
        "--only",
        "python,capabilities",
        "--out",
        folder / "out",
    )
    return folder / "out"


def test_an_alias_and_a_house_rule(run, out, tmp_path):
    path = write(tmp_path / "r.json", MAX)
    assert run("check", path, "--format", "json").json["verdict"] == "unknown"
    report = run("check", path, "--rules", out, "--format", "json").json
    assert [each["rule"] for each in report["findings"]] == ["no-max-effort-on-opus"]
    assert (
        load_rules(out).validate(MAX | {"model": "claude-sonnet-5"}).verdict
        == "accepted"
    )


def test_a_corrected_fact_leaves_the_rest_and_is_not_credited_to_the_vendor(out):
    ours, bundled = (
        each.capabilities("claude-haiku-4-5").to_dict()
        for each in (load_rules(out), thinkspec_rules)
    )
    assert ours == bundled | {"max_output_tokens": 9000}
    published = json.loads((out / "capabilities.json").read_bytes())
    assert published["models"]["claude-haiku-4-5"]["sources"]["output"] == ["overlay"]


def test_the_ledger_runs_on_it(out):
    chat = Chat("claude-opus-5-5", ledger=Ledger(rules=out)).answer()
    chat.body["model"] = "claude-example-9"
    assert {each.rule for each in chat.answer().check().findings} == {
        "fact-not-documented"
    }
    chat.body["system"] = "Other."
    assert chat.check(legacy_account=True).verdict == "rejected"


def test_adapt_and_the_guard_run_on_it(api, out):
    assert adapt(MAX, rules=out).request["output_config"] == {"effort": "high"}
    with pytest.raises(RequestRejected, match="no-max-effort-on-opus"):
        api.client(Guard("raise", rules=out)).messages.create(**MAX)


def test_a_problem_is_reported_in_the_overlays_file(run, tmp_path):
    write(
        tmp_path / "mine" / "models" / "claude-opus-5.yaml",
        "\neffort:\n  default: huge",
    )
    assert run("lint", "--overlay", "mine").out.startswith(
        "mine/models/claude-opus-5.yaml:3: effort.default"
    )


@pytest.mark.parametrize(
    "repair", ["{remove: [system]}", "{set: {messages: x}}", "{remove: [tools]}"]
)
def test_a_repair_may_not_touch_the_prefix(run, tmp_path, repair):
    rule = f"- {{id: mine, severity: error, condition: stream, message: No, repairs: [{repair}]}}"
    write(tmp_path / "mine" / "rules" / "mine.yaml", rule)
    assert "a repair may not change" in run("lint", "--overlay", "mine").out


@pytest.mark.parametrize(
    "file, text, advice",
    [
        ("rule/house.yaml", "[]", "this file is not read"),
        ("rules/team/house.yaml", "[]", "this file is not read"),
        ("rules/house.yaml.txt", "[]", "this file is not read"),
        ("models/opus-5-5.yaml", "aliases: [a]", "call this file claude-opus-5-5.yaml"),
        (
            "models/claude-haiku-4-5-20251001.yaml",
            "aliases: [a]",
            "claude-haiku-4-5.yaml",
        ),
        (
            "models/claude-opus-5.yaml",
            "effort: {levels: [high, huge]}",
            "api.yaml declares",
        ),
        ("models/claude-sonnet-4.yaml", "lifecycle: {retires: 2020-01-01}", "or later"),
        (
            "models/claude-sonnet-5.yaml",
            "reads: {member_of: typo}",
            "group that a model reads",
        ),
        ("betas.yaml", "- my-beta", "expected a mapping"),
        (
            "api.yaml",
            "efforts: {minimal: {budget: 512}}",
            "list all levels, lowest first",
        ),
        ("rules/house.yaml", "- message: {model.name} is too big", "needs quotes"),
    ],
)
def test_a_common_mistake_gets_one_problem_with_advice(
    run, tmp_path, file, text, advice
):
    write(tmp_path / "mine" / "spec.yaml", "{format: 1, overlay: true}")
    write(tmp_path / "mine" / file, text)
    problem, _ = run("lint", "--overlay", "mine").out.splitlines()
    assert problem.startswith(f"mine/{file}:1: ") and advice in problem


def test_a_new_effort_level_takes_the_rank_that_it_is_given(tmp_path):
    others = "low: {}, medium: {}, high: {}, xhigh: {}, max: {}"
    write(tmp_path / "api.yaml", f"efforts: {{minimal: {{budget: 512}}, {others}}}")
    rules = python_rules(tmp_path / "out", overlays=[tmp_path])
    result = adapt(request(output_config={"effort": "minimal"}), rules=rules)
    assert result.request["output_config"] == {"effort": "low"}


def test_not_even_a_house_rules_repair_raises_max_tokens(tmp_path):
    rule = {
        "id": "mine",
        "severity": "error",
        "message": "No.",
        "condition": "max_tokens < 500",
    }
    write(
        tmp_path / "mine" / "rules" / "mine.yaml",
        [rule | {"repairs": [{"set": {"max_tokens": 500}}]}],
    )
    rules = python_rules(tmp_path / "rules", overlays=[tmp_path / "mine"])
    assert rules.adapt(request(max_tokens=9)).request == request(max_tokens=9)
