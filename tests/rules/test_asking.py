"""`list_models`, `model_id`, `thinking_fields` and the version."""

import json
import runpy
import tomllib
import typing
from codecs import BOM_UTF8
from itertools import product

import pytest

import thinkspec_rules as rules
from thinkspec.adapt import adapt
from thinkspec.compiler.project import load_project

from ..support.files import GENERATED, ROOT, replace_in
from ..support.javascript import evaluate_in_node
from ..support.requests import request

PLACES = [
    (m.id, p.value)
    for p in rules.Platform
    for m in rules.list_models(p, include_retired=True)
]
LEVELS = ["none", *(each.value for each in rules.Effort)]
WISHES = list(product(PLACES, LEVELS, [0, 1, 1024, 1025, 4096]))


def test_models_come_newest_first():
    dates = [each.released_on for each in rules.list_models() if each.released_on]
    assert dates == sorted(dates, reverse=True) and len(dates) > 10
    assert "claude-3-haiku" not in [each.id for each in rules.list_models()]
    assert {each.on_platform for each in rules.list_models("vertex")} == {"vertex"}


def test_each_id_can_be_sent_as_it_is():
    for model, platform in PLACES:
        report = rules.validate(
            request(rules.model_id(model, platform)), platform=platform
        )
        assert report.model == model
        assert {each.rule for each in report.findings if each.path == "model"} <= {
            "model-retired",
            "model-deprecated",
        }


def test_a_region_and_a_model_that_is_not_offered():
    assert (
        rules.model_id("opus-4-6", "bedrock", "eu") == "eu.anthropic.claude-opus-4-6-v1"
    )
    assert rules.model_id("eu.anthropic.claude-opus-4-6-v1", "bedrock").startswith(
        "eu."
    )
    for arguments in ("claude-sonnet-5-6", "bedrock_mantle"), (
        "claude-opus-4-6",
        "bedrock",
        "moon",
    ):
        with pytest.raises(LookupError):
            rules.model_id(*arguments)


def test_adapt_completes_a_short_name(node):
    expected = "global.anthropic.claude-opus-4-6-v1"
    assert (
        adapt(request(), to="claude-opus-4-6", platform="bedrock").request["model"]
        == expected
    )
    function = '(body) => rules.adapt(body, {to: "claude-opus-4-6", platform: "bedrock"}).request.model'
    assert evaluate_in_node(node, function, [request()]) == [expected]


@pytest.mark.parametrize(
    "model, level, thinking, effort",
    [
        ("claude-opus-5-5", "none", {"type": "adaptive"}, "low"),
        ("claude-sonnet-5-5", "none", {"type": "between_tools"}, None),
        ("claude-opus-4-6", "none", {"type": "disabled"}, None),
        ("claude-opus-4-6", "xhigh", {"type": "adaptive"}, "high"),
        (
            "claude-haiku-4-5",
            "medium",
            {"type": "enabled", "budget_tokens": 4000},
            None,
        ),
        ("claude-3-5-haiku", "high", None, None),
    ],
)
def test_the_nearest_fields(model, level, thinking, effort):
    fields = rules.thinking_fields(model, level, max_tokens=8000)
    assert (fields.get("thinking"), fields.get("output_config", {}).get("effort")) == (
        thinking,
        effort,
    )


def test_every_result_is_accepted_and_javascript_agrees(node):
    results = []
    for (model, platform), level, tokens in WISHES:
        results.append(
            rules.thinking_fields(model, level, max_tokens=tokens, platform=platform)
        )
        body = request(model, max_tokens=tokens, **results[-1])
        errors = rules.validate(body, platform=platform).errors
        assert (
            errors
            == rules.validate(
                request(model, max_tokens=tokens), platform=platform
            ).errors
        )
    function = "([[model, platform], level, maxTokens]) => rules.thinkingFields(model, level, {maxTokens, platform})"
    assert evaluate_in_node(node, function, WISHES) == results
    function = "(platform) => rules.listModels(platform, true).map((each) => rules.modelId(each.id, platform))"
    ids = evaluate_in_node(node, function, list(rules.Platform))
    assert [each for some in ids for each in some] == [
        rules.model_id(*each) for each in PLACES
    ]


def test_facts_have_literal_types():
    hint = typing.get_type_hints(rules.Capabilities)["sampling"]
    assert hint == typing.Literal["fixed", "free"] | None


def test_one_version_stands_everywhere(run):
    found = [
        json.loads((GENERATED / name).read_bytes())["version"]
        for name in ("capabilities.json", "js/package.json")
    ]
    found.append(
        tomllib.loads((GENERATED / "python" / "pyproject.toml").read_text())["project"][
            "version"
        ]
    )
    assert set(found) == {rules.__version__}
    assert rules.__version__ in run("--version").out
    assert rules.__version__ in (GENERATED / "site" / "index.html").read_text("utf-8")
    assert load_project(ROOT / "examples" / "overlay").catalog.version.startswith(
        f"{rules.__version__}+"
    )


def test_a_changed_fact_needs_a_new_version(run, spec):
    replace_in(
        spec / "models" / "claude-opus-4-6.yaml",
        "max_tokens: 128000",
        "max_tokens: 64000",
    )
    header = spec / "spec.yaml"
    header.write_bytes(BOM_UTF8 + header.read_bytes().replace(b"\n", b"\r\n"))
    command = ["generate", "--spec", spec, "--only", "capabilities", "--new-version"]
    assert "have changed since" in run(*command, "--check").out
    assert run(*command).status == run(*command, "--check").status == 0
    assert load_project(spec).catalog.version != rules.__version__
    saved = header.read_bytes()
    assert saved.startswith(BOM_UTF8) and saved.count(b"\r\n") == saved.count(b"\n")


def test_the_example_provider():
    provider = runpy.run_path(str(ROOT / "examples" / "provider.py"))
    for model in (
        *(each["id"] for each in provider["picker"]("bedrock")),
        "claude-plant-9",
    ):
        for level in "none", "max":
            body = provider["request"](model, "Hello", level, "bedrock", 0.2)
            assert not rules.validate(body, platform="bedrock").errors
