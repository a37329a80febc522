"""The generated JavaScript package."""

import itertools
import json
import shutil
from pathlib import Path

import pytest

import thinkspec_rules

from ..support.files import GENERATED, execute, output_of, write
from ..support.javascript import (
    evaluate_in_node,
    validate_in_node,
    without_whole_floats,
)
from ..support.requests import MODELS, PLATFORMS, random_calls
from ..support.specs import bundled_project

SPEC = bundled_project().spec
CASES = [case for case in SPEC.cases.values() if not SPEC.rules[case.id].raised_by]


def outline(report):
    return report["verdict"], [
        (f["rule"], f["severity"], f["path"]) for f in report["findings"]
    ]


def test_cases(node):
    fired = validate_in_node(
        node, [(c.fires.full_request(), c.fires.context) for c in CASES]
    )
    passed = validate_in_node(
        node, [(c.passes.full_request(), c.passes.context) for c in CASES]
    )
    for case, fires, passes in zip(CASES, fired, passed, strict=True):
        assert (case.id, case.severity, case.path) in outline(fires)[1]
        assert passes["verdict"] != "rejected", case.id
        assert case.id not in [each["rule"] for each in passes["findings"]]


@pytest.mark.parametrize(
    "model, verdict",
    [
        ("meta.llama3-70b-instruct-v1:0", "unknown"),
        ("us.deepseek.r1-v1:0", "unknown"),
        ("arn:aws:bedrock:us-east-1::foundation-model/mistral.large-v1:0", "unknown"),
        ("anthropic.claude-opus-5", "rejected"),
        ("us.anthropic.claude-example-9", "rejected"),
    ],
)
def test_bedrock_takes_another_vendors_own_body(node, model, verdict):
    body, context = {"prompt": "A."}, {"model": model, "platform": "bedrock"}
    report = thinkspec_rules.validate(body, **context).to_dict()
    assert report["verdict"] == verdict
    assert outline(validate_in_node(node, [(body, context)])[0]) == outline(report)


def test_no_difference_from_python(node):
    calls, fired = without_whole_floats(list(random_calls(20_000, seed=2))), set()
    for (body, context), report in zip(
        calls, validate_in_node(node, calls), strict=True
    ):
        expected = thinkspec_rules.validate(body, **context).to_dict()
        assert outline(report) == outline(expected), (body, context)
        fired |= {each["rule"] for each in report["findings"]}
    assert len(fired) > 0.95 * len(CASES)


def test_the_same_facts_as_python(node):
    triples = list(itertools.product([*MODELS, "other"], MODELS, PLATFORMS))
    answers = evaluate_in_node(node, "(each) => rules.canRead(...each)", triples)
    assert answers == [thinkspec_rules.can_read(*each) for each in triples]
    facts = [thinkspec_rules.capabilities(each).to_dict() for each in MODELS]
    assert evaluate_in_node(
        node, "(id) => rules.capabilities(id)", MODELS
    ) == json.loads(json.dumps(facts))


def test_the_tarball_installs_runs_and_type_checks(node, npm, tsc, tmp_path):
    write(tmp_path / "package.json", {"type": "module"})
    offline = [
        "--offline",
        "--silent",
        "--no-audit",
        "--no-update-notifier",
        "--cache",
        tmp_path / "cache",
    ]
    tarball = output_of(npm, "pack", *offline, GENERATED / "js", cwd=tmp_path).strip()
    output_of(npm, "install", *offline, f"./{tarball}", cwd=tmp_path)
    program = """
        import { canRead, capabilities, validate, type Report } from "thinkspec-rules";
        const report: Report = validate({ model: "claude-opus-5-5" }, { platform: "vertex" });
        const limit: number | null = capabilities("claude-haiku-4-5").max_output_tokens;
        console.log(report.verdict, limit, canRead("claude-opus-5-5", "claude-opus-5"));
    """
    strict = [tsc, "--strict", "--module", "nodenext"]
    output_of(*strict, write(tmp_path / "good.ts", program), cwd=tmp_path)
    assert output_of(node, tmp_path / "good.js") == "rejected 64000 true\n"
    wrong = write(tmp_path / "bad.ts", program.replace("vertex", "azure"))
    assert "not assignable" in execute(*strict, wrong, cwd=tmp_path).out


def test_a_typed_request_goes_into_the_sdk_with_no_cast(tsc, tmp_path):
    (tmp_path / "node_modules").symlink_to(Path(tsc).parents[1])
    shutil.copytree(GENERATED / "js", tmp_path / "rules")
    program = """
        import Anthropic from "@anthropic-ai/sdk";
        import type { ClaudeOpus55Params } from "./rules/index.js";
        const params: ClaudeOpus55Params = {
            model: "claude-opus-5-5", max_tokens: 9, thinking: { type: "adaptive" }, messages: [{ role: "user", content: "Hi" }],
        };
        new Anthropic().messages.create(params);
    """
    strict = [tsc, "--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext"]
    output_of(*strict, write(tmp_path / "good.mts", program), cwd=tmp_path)
    wrong = write(tmp_path / "bad.mts", program.replace("adaptive", "disabled"))
    assert "not assignable" in execute(*strict, wrong, cwd=tmp_path).out
