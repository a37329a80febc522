"""A model ships: from pages to tested rules, with nothing passed in silence."""

import os
import shutil
import sys

import pytest
from markdown_it import MarkdownIt

from thinkspec.compiler.project import load_project
from thinkspec.update.importing.yaml_text import with_value

from ..support.files import ROOT, THINKSPEC, execute, output_of, replace_in, write

EFFORT = """---
title: Effort
url: https://example.test/docs/en/effort
---

- Supported models: `claude-opus-4-6`, `claude-plant-9`

Effort is a dial, and [this page](https://example.test/a_(b)) says how far
it turns.

| Level | Description |
| --- | --- |
| `ultra` | The most. Available on Claude Plant 9. |
| `max` | Much. |
| `xhigh` | More. Available on Claude Opus 4.6. |
| `high` | Enough. |
| `medium` | Some. |
| `low` | Little. |
"""
TYPES = """# Kinds

| Model | Thinking types | Default | Rejected with 400 |
| --- | --- | --- | --- |
| Claude Plant 9 | Adaptive only | On | `"enabled"`, `"disabled"`<sup>1</sup> |

<sup>1</sup> It is taken at effort `medium` or below. A per-message effort gets a 400.

| Model you move from | To Claude Opus 5.5 |
| --- | --- |
| Claude Plant 9 | ❌ |

| Model | Base Bedrock model ID | `global` | `us` |
| --- | --- | --- | --- |
| Claude Plant 9 | anthropic.claude-plant-9-v1:0 | Yes | No |
"""
OWN_PAGE = """# Claude Plant 9

| Platform | Model ID |
| --- | --- |
| Google Cloud | `claude-plant-9@20270101` |

| Feature | Value |
| --- | --- |
| Max output | 77K tokens |
| Max output (Batch API, beta) | 300K tokens |
| Input price | $1 |
"""


@pytest.fixture
def pages(tmp_path):
    texts = {"effort": EFFORT, "kinds": TYPES, "plant-9": OWN_PAGE}
    return [
        write(tmp_path / f"{name}.2099-01-01.md", text) for name, text in texts.items()
    ]


@pytest.mark.parametrize("is_whole", [False, True])
def test_from_pages_to_tested_rules(run, pages, request, tmp_path, is_whole):
    folder = request.getfixturevalue("spec") if is_whole else tmp_path / "mine"
    assert "to settle" not in run("import", *pages, "--update", "--spec", folder).out
    assert run("verify", *pages, "--strict", "--spec", folder).status == 0
    tested = run("test", "--spec", folder)
    # That Opus 4.6 now takes xhigh makes a case of the bundled spec wrong, and it is named.
    assert [
        each.split(": ")[1] for each in tested.out.splitlines()[:-1] if "cases/" in each
    ] == ["effort-unsupported"] * is_whole
    catalog = load_project(folder).catalog
    new = catalog.models["claude-plant-9"]
    assert new.effort_levels == ("low", "medium", "high", "max", "ultra")
    assert (new.effort_caps, new.effort_locked_types) == (
        {"disabled": "medium"},
        ("disabled",),
    )
    assert (new.max_output_tokens, new.batch_max_output_tokens) == (77_000, 300_000)
    assert (new.ids["bedrock"], new.ids["vertex"]) == (
        ("anthropic.claude-plant-9-v1:0",),
        ("claude-plant-9@20270101",),
    )
    assert (
        new.sources["output"] == ("plant-9@2099-01-01",)
        and "sampling" not in new.sources
    )
    assert catalog.can_read("claude-opus-5-5", new.id, "claude_api") is False
    assert "xhigh" in catalog.models["claude-opus-4-6"].effort_levels


@pytest.mark.slow
def test_an_unusual_model_needs_no_edit_outside_the_spec(pages, tmp_path):
    replace_in(pages[0], "`claude-opus-4-6`, ", "")
    replace_in(pages[0], "on Claude Opus 4.6", "on Claude Opus 5")
    copy = tmp_path / "copy"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "__pycache__")
    )
    shutil.copy(ROOT / "generated" / ".thinkspec-manifest.json", copy / "generated")
    inside = {
        "cwd": copy,
        "env": os.environ | {"PYTHONPATH": f"{copy}/src:{copy}/generated/python"},
    }
    for command in (
        ["import", *pages, "--update", "--spec", "spec"],
        ["generate", "--new-version"],
        ["test"],
    ):
        output_of(*THINKSPEC, *command, **inside)
    names = "vendor_tables", "stated_facts", "rule_cases", "asking"
    tests = [
        *(f"tests/rules/test_{name}.py" for name in names),
        "tests/test_stored.py",
    ]
    outcome = execute(
        sys.executable, "-m", "pytest", "-q", "-m", "not slow", *tests, **inside
    )
    assert outcome.status == 0, outcome.out[-3000:]


def test_prose_is_noticed_and_its_form_is_not(run, pages):
    run("import", pages[0], "--update", "--spec", "mine")

    def changed(name, text):
        outcome = run(
            "verify",
            write(pages[0].with_name(name), text),
            "--spec",
            "mine",
            "--strict",
            "--format",
            "json",
        )
        return (
            outcome.status,
            [(each["line"], each["models"]) for each in outcome.json["changed"]],
            outcome.json["gone"],
        )

    body = MarkdownIt("commonmark").enable("table").render(EFFORT.split("---\n", 2)[2])
    assert changed(
        "effort.html", f"<html><nav>Home</nav><main><h1>Effort</h1>{body}</main></html>"
    ) == (0, [], 0)
    assert changed(
        "effort.md", EFFORT.replace("far\nit", "far it").replace("dial, ", "dial,\r\n")
    ) == (0, [], 0)
    warning = EFFORT.replace("it turns.", "it turns. Opus 4.7 and 4.8 refuse it.")
    assert changed("effort.md", warning) == (
        1,
        [(8, ["claude-opus-4-7", "claude-opus-4-8"])],
        0,
    )
    assert changed(
        "effort.md",
        EFFORT[: EFFORT.index("Effort is")] + EFFORT[EFFORT.index("| Level") :],
    ) == (0, [], 0)
    assert "dial" not in "".join(
        each.read_text() for each in pages[0].parent.glob("mine/*/*")
    )


def test_a_kept_draft_hides_nothing_of_a_later_spec(run, tmp_path):
    draft = """
name: Claude Opus 5.5
ids: {source: overlay, platforms: {claude_api: [claude-opus-5-5], bedrock: not_documented}}
thinking: {source: overlay, types: {adaptive: accepted, enabled: not_documented}}
sampling: {source: overlay, values: not_documented}
output: {source: overlay, max_tokens: 64000, batch_max_tokens: not_documented}
reads: {source: overlay, others: not_documented}
"""
    write(tmp_path / "mine" / "models" / "claude-opus-5-5.yaml", draft)
    with_it, without = (
        dict(load_project(each).catalog.models["claude-opus-5-5"])
        for each in (tmp_path / "mine", None)
    )
    assert {name for name in without if with_it[name] != without[name]} == {
        "max_output_tokens",
        "sources",
    }
    assert (
        "overtaken" in (said := run("lint", "--overlay", "mine").out)
        and "changes output.max_tokens" in said
    )


@pytest.mark.parametrize(
    "keys, value, old, new",
    [
        (["a", "b"], 2, "b: 1  #", "b: 2  #"),
        (["a", "c", "d"], [1], "{e: f}", "{e: f, d: [1]}"),
        (["a", "g"], ["h", "i"], "- h\n", "- h\n    - i\n"),
        (["a", "j", "k"], True, "- h\n", "- h\n  j:\n    k: true\n"),
    ],
)
def test_an_edit_keeps_comments_and_layout(keys, value, old, new):
    text = "# é\na:\n  b: 1  # Why.\n  c:   {e: f}\n  g:\n    - h\n\n# Next.\nz: 0\n"
    assert with_value(text, keys, value) == text.replace(old, new)


def test_the_bundled_spec_and_the_example_overlay_pass(run):
    assert run("test", "--overlay", ROOT / "examples" / "overlay").status == 0


def test_a_case_that_cannot_fire_and_a_wrong_fact_fail(run, tmp_path):
    mine = shutil.copytree(ROOT / "examples" / "overlay", tmp_path / "mine")
    replace_in(mine / "cases" / "house.yaml", "effort: max", "effort: low")
    write(mine / "models" / "claude-opus-4-6.yaml", "output: {max_tokens: 5000}")
    outcome = run("test", "--overlay", mine)
    assert (
        outcome.status == 1
        and "does not fire" in outcome.out
        and "thinking.md" in outcome.out
    )


@pytest.mark.parametrize(
    "version, is_stale", [("computer_20251124", False), ("bash_20250124", True)]
)
def test_a_later_page_overtakes_only_the_tools_that_it_names(
    run, spec, tmp_path, version, is_stale
):
    model = spec / "models" / "claude-opus-5-6.yaml"
    replace_in(model, ", computer_20251124]", "]")
    table = f"| Model | Tool versions |\n| - | - |\n| Claude Opus 5.6 | `{version}` |"
    page = write(tmp_path / "tools.2099-01-01.md", f"# Tools\n\n{table}\n")
    assert run("import", page, "--update", "--spec", spec).status == 0
    said = run("test", "--spec", spec).out
    assert ("refused_tool_types has computer_20251124" in said) == is_stale


def test_the_models_api_and_the_sdk_say_what_they_hold(run, shared):
    found = run(
        "verify", shared / "open-inputs" / "models-first-page.json", "--format", "json"
    ).json
    assert {each["fact"] for each in found["differences"]} >= {
        "has_more",
        "features.structured_outputs",
        "tools.programmatic_calls",
    }
    assert "retirement dates" in run("verify", "--sdk").out


def test_a_remark_in_a_cell_is_noticed_and_an_exception_is_not_misread(run, pages):
    run("import", *pages, "--update", "--spec", "mine")
    replace_in(pages[2], "77K tokens", "77K tokens (8K on Bedrock)")
    assert "8K on Bedrock" in run("verify", pages[2], "--spec", "mine").out
    replace_in(
        pages[0],
        "on Claude Opus 4.6.",
        "on Claude Opus 4.6, but not on Claude Plant 9.",
    )
    assert "cannot read" in run("import", pages[0], "--update", "--spec", "mine").out
