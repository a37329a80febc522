"""`verify` and `import` on HTML, URLs and the SDK, and what a draft leaves open."""

import re
from typing import Literal, TypedDict

import pytest
from anthropic import types
from anthropic.types import beta
from markdown_it import MarkdownIt

from ..support.files import write
from ..support.pages import page_with_a_new_model


def as_html(markdown):
    return f"<!doctype html><html><body>{MarkdownIt().enable('table').render(markdown)}"


def test_html_and_a_url_read_as_markdown_does(api, run, tmp_path):
    page = page_with_a_new_model().split("---\n", 2)[2]
    api.pages["/thinking"] = "text/html", [as_html(page).encode()]
    sources = (
        write(tmp_path / "a.md", page),
        write(tmp_path / "a.html", as_html(page)),
        f"{api.url}/thinking",
    )
    results = [run("verify", each, "--format", "json").json for each in sources]
    assert len({each["checked"] for each in results}) == 1
    assert {each["found"] for result in results for each in result["differences"]} == {
        "Claude Example 9"
    }
    assert run("verify", f"{api.url}/gone").status == 2


def test_one_flag_reads_every_page(api, run, spec):
    text = (spec / "sources.yaml").read_text("utf-8")
    write(spec / "sources.yaml", re.sub(r"https://[^\s,}]+", f"{api.url}/page", text))
    api.pages["/page"] = "text/markdown", [page_with_a_new_model().encode()]
    outcome = run("verify", "--all", "--spec", spec)
    assert (outcome.status, api.paths) == (1, ["/page"])


@pytest.mark.parametrize("saved", [str, as_html])
@pytest.mark.parametrize("cap, status", [("high", 0), ("low", 1)])
def test_a_footnote_marked_with_a_star(run, tmp_path, saved, cap, status):
    page = f"| Model | `disabled` |\n|-|-|\n| Claude Opus 5 | Accepted\\* |\n\n\\* Accepted at effort `{cap}` or below.\n"
    assert run("verify", write(tmp_path / "a", saved(page))).status == status


@pytest.mark.parametrize(
    "name",
    [
        "task-budgets",
        "programmatic-tool-calling",
        "code-execution-tool",
        "tool-search-tool",
        "advisor-tool",
        "browser-use-tool",
        "compaction",
        "computer-use-tool",
        "structured-outputs",
        "claude-on-amazon-bedrock-legacy",
        "claude-in-amazon-bedrock",
        "claude-on-vertex-ai",
        "claude-in-microsoft-foundry",
    ],
)
def test_the_vendors_feature_tables(run, shared, name):
    result = run(
        "verify", *(shared / "request-docs").glob(f"{name}.*.md"), "--format", "json"
    ).json
    assert result["checked"] and result["differences"] == []


ADVISORS = """
| Executor models | Advisor models |
| --- | --- |
| Claude Haiku 4.5 | Claude Opus 5 (claude-opus-5) Claude Sonnet 5 (claude-sonnet-5) |
| {} | {} |
"""
VERSIONS = "| Tool version | Use with |\n| --- | --- |\n| `computer_20250124` | {} |"


@pytest.mark.parametrize(
    "name, page, fact",
    [
        ("a.md", ADVISORS.format("Claude Opus 5", "Sonnet 5"), "tools.advisors"),
        ("a.md", VERSIONS.format("Claude Haiku 4.5 and Opus 5.5"), "tools.accepted"),
        (
            "compaction.md",
            "- **Supported models:** `claude-haiku-4-5`",
            "features.compaction",
        ),
        (
            "compaction.html",
            "<ul><li><p>Supported models: <code>claude-haiku-4-5</code></p></li></ul>",
            "features.compaction",
        ),
    ],
)
def test_a_feature_page_that_disagrees(run, tmp_path, name, page, fact):
    result = run("verify", write(tmp_path / name, page), "--format", "json").json
    assert {each["fact"] for each in result["differences"]} == {fact}


def test_a_draft_takes_what_the_feature_pages_state(run, tmp_path):
    pages = {
        "a.md": ADVISORS.format("Claude Example 9", "Opus 5"),
        "b.md": VERSIONS.format("Claude Example 9"),
        "compaction.md": "- Supported models: `claude-example-9`",
    }
    paths = [write(tmp_path / name, text) for name, text in pages.items()]
    assert run("import", *paths, "--spec", "mine").status == 0
    shown = run("show", "example-9", "--overlay", "mine", "--format", "json").json
    model = shown["claude-example-9"]
    assert model["compaction"] and model["tool_types"] == ["computer_20250124"]
    # A model that the table omits is not thereby refused.
    assert (model["advisors"], model["refused_advisors"]) == (["claude-opus-5"], [])
    assert run("verify", *paths, "--overlay", "mine").status == 0


def test_a_draft_leaves_out_a_tool_version_that_the_shapes_lack(run, tmp_path):
    page = VERSIONS.format("Claude Example 9").replace("20250124", "20990101")
    outcome = run("import", write(tmp_path / "a.md", page), "--spec", "mine")
    assert "tools.accepted" in outcome.out
    assert run("lint", "--overlay", "mine").status == 0


@pytest.mark.parametrize("into_overlay", [False, True])
def test_what_the_sdk_adds_is_drafted(run, spec, monkeypatch, into_overlay):
    class NewTool(TypedDict):
        type: Literal["abacus_20270101"]
        beads: int

    assert run("verify", "--sdk").status == 0
    monkeypatch.setattr(types, "Model", Literal["claude-example-9"])
    monkeypatch.setattr(types, "AnthropicBetaParam", Literal["abacus-2027-01-01"])
    monkeypatch.setattr(beta, "BetaToolUnionParam", NewTool)
    folder = "mine" if into_overlay else spec
    assert len(run("verify", "--sdk", "--format", "json").json["differences"]) == 3
    assert run("import", "--sdk", "--spec", folder).status == 0
    assert run("verify", "--sdk", "--spec", folder).status == 0
    linted = run("lint", "--spec", folder)
    assert (linted.status, "claude-example-9: not documented" in linted.out) == (
        0,
        True,
    )


@pytest.mark.parametrize("saved", [str, as_html])
def test_footnotes_in_one_paragraph_and_after_a_quote(run, tmp_path, saved):
    page = (
        '| Model | Rejected with 400 |\n|-|-|\n| Claude Opus 5 | `"enabled"`, `"between_tools"`, `"disabled"`\\* |\n\n'
        "\\*\\* Accepted at effort `low` or below.  \n\\* Accepted at effort `high` or below.\n"
    )
    result = run("verify", write(tmp_path / "a", saved(page)), "--format", "json").json
    assert (result["checked"], result["differences"]) == (1, [])


def test_a_price_table_is_passed_over_and_a_platforms_ids_are_its_own(run, tmp_path):
    page = (
        "| Model | Input | Output |\n|-|-|-|\n| Claude Opus 5 | $5 | $25 |\n\n"
        "| Model | Model ID |\n|-|-|\n| Claude Opus 5 | anthropic.claude-opus-5 |\n"
    )
    assert (
        run("verify", write(tmp_path / "claude-in-amazon-bedrock.md", page)).status == 0
    )
    elsewhere = page.replace("Model ID", "Claude API ID")
    assert run("verify", write(tmp_path / "other.md", elsewhere)).status == 1


def test_the_sdks_nested_fields_and_values_are_compared(run, monkeypatch):
    class Budget(TypedDict):
        type: Literal["tokens", "seconds"]
        pace: int

    class Config(TypedDict):
        task_budget: Budget

    monkeypatch.setattr(beta, "BetaOutputConfigParam", Config)
    found = run("verify", "--sdk", "--format", "json").json["differences"]
    assert {each["found"] for each in found} == {
        "TaskBudget.type: seconds",
        "TaskBudget.pace",
    }
