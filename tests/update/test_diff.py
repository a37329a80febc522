"""`thinkspec diff` says what changed, and marks what can reject more."""

import pytest

from ..support.files import GENERATED, ROOT, replace_in, write

SONNET, HAIKU = "models/claude-sonnet-5-5.yaml", "models/claude-haiku-4-5.yaml"


@pytest.mark.parametrize(
    "file, old, new, fact, breaking",
    [
        (SONNET, "max_tokens: 128000", "max_tokens: 64000", "output.max_tokens", True),
        (
            SONNET,
            "max_tokens: 128000",
            "max_tokens: 200000",
            "output.max_tokens",
            False,
        ),
        (
            SONNET,
            "max_tokens: 128000",
            "max_tokens: not_documented",
            "output.max_tokens",
            False,
        ),
        (
            SONNET,
            "batch_max_tokens: 300000",
            "batch_max_tokens: none",
            "output.batch_max_tokens",
            True,
        ),
        (
            SONNET,
            "max_effort: high",
            "max_effort: low",
            "thinking.types.between_tools",
            True,
        ),
        (
            SONNET,
            "max_effort: high",
            "max_effort: max",
            "thinking.types.between_tools",
            False,
        ),
        (SONNET, "high, xhigh, max", "high, max", "effort.levels", True),
        (SONNET, "window: 1000000", "window: 5", "context.window", False),
        (SONNET, "new_accounts", "all_accounts", "binding.prefix_check", True),
        (HAIKU, "    enabled: accepted\n", "", "thinking.types.enabled", True),
        (
            HAIKU,
            "enabled: accepted",
            "enabled: deprecated",
            "thinking.types.enabled",
            False,
        ),
        (HAIKU, "values: free", "values: fixed", "sampling.values", True),
        (
            HAIKU,
            "forced_tools: true",
            "forced_tools: false",
            "requests.forced_tools",
            True,
        ),
        ("rules/model.yaml", "severity: warning", "severity: error", "severity", True),
        ("rules/tools.yaml", "severity: error", "severity: warning", "severity", False),
        ("rules/tools.yaml", "Rename the tool.", "Rename it.", "fix", False),
        ("api.yaml", "value: 1024", "value: 2048", None, True),
        (
            "api.yaml",
            ', default: true}\n  "2026-10-21": {',
            '}\n  "2026-10-21": {default: true, ',
            None,
            True,
        ),
    ],
)
def test_one_change(run, spec, file, old, new, fact, breaking):
    replace_in(spec / file, old, new)
    outcome = run("diff", GENERATED / "capabilities.json", spec, "--format", "json")
    assert outcome.status == 1
    assert [(each["fact"], each["breaking"]) for each in outcome.json["changes"]] == [
        (fact, breaking)
    ]


@pytest.mark.parametrize(
    "old, new, breaking",
    [
        ("    none: {}\n", "", True),
        ("    none: {}\n", "    none: {}\n    some: {name: string!}\n", False),
        ("    none: {}\n", "    none: {why: string}\n", False),
        ("    none: {}\n", "    none: {why: string!}\n", True),
        ("any: {disable_parallel_tool_use: boolean}", "any: {}", True),
        ("'5m' | '1h'", "'5m' | '1h' | '1d'", False),
        ("'5m' | '1h'\"", "'5m' | '1h'!\"", True),
        ("'auto' | 'standard_only'", "'auto'", True),
    ],
)
def test_a_change_of_shape(run, spec, old, new, breaking):
    replace_in(spec / "shapes" / "request.yaml", old, new)
    outcome = run("diff", GENERATED / "capabilities.json", spec, "--format", "json")
    shapes = [each for each in outcome.json["changes"] if each["subject"] == "shape"]
    assert shapes and any(each["breaking"] for each in shapes) == breaking
    assert bool(outcome.json["breaking"]) == breaking


def test_a_spec_equals_its_capabilities_json(run):
    assert run("diff", ROOT / "spec", GENERATED / "capabilities.json") == (
        0,
        "No changes.\n",
        "",
    )


def test_text_and_markdown(run, spec):
    replace_in(spec / HAIKU, "max_tokens: 64000", "max_tokens: 32000")
    write(spec / "models" / "claude-example-9.yaml", "name: Example")
    assert run("diff", ROOT / "spec", spec).out.splitlines()[:2] == [
        "  model claude-example-9: added",
        "! model claude-haiku-4-5 output.max_tokens: 64,000 → 32,000",
    ]
    markdown = run("diff", ROOT / "spec", spec, "--format", "markdown").out
    assert "| 64,000 → 32,000 | ⚠️ can reject" in markdown


@pytest.mark.parametrize(
    "content, cause",
    [({"models": {}}, "format_version"), ({"format_version": 99}, "upgrade")],
)
def test_an_unusable_file(run, tmp_path, content, cause):
    outcome = run("diff", write(tmp_path / "old.json", content), ROOT / "spec")
    assert (outcome.status, cause in outcome.err) == (2, True)
