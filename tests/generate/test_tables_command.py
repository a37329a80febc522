"""`thinkspec tables`."""

import csv
import json

import pytest

from ..support.files import GENERATED, SAVED_FORMS, write
from ..support.vendor_tables import markdown_tables

START, END = (
    "<!-- thinkspec:table output models=haiku-4-5 -->",
    "<!-- thinkspec:end -->",
)
SHOWN = f"```\n{START}\n{END}\n```\n"
ROW = ["Claude Haiku 4.5", "64,000", "none", "none", "200,000"]


def test_formats(run):
    def printed(output):
        return run(
            "tables", "output", "--model", "claude-haiku-4-5", "--format", output
        ).out

    assert markdown_tables(printed("markdown"))[0][1:] == [ROW]
    assert list(csv.reader(printed("csv").splitlines()))[1:] == [ROW]
    assert '<th scope="row">Claude Haiku 4.5</th><td>64,000</td>' in printed("html")


@pytest.mark.parametrize("platform, answer", [("vertex", "yes"), ("bedrock", "no")])
def test_readability_on_a_platform(run, platform, answer):
    text = run(
        "tables",
        "readability",
        "--models",
        "opus-5-5,sonnet-5-5",
        "--platform",
        platform,
    ).out
    assert markdown_tables(text)[0][1] == ["Claude Opus 5.5", "yes", answer]


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_update_rewrites_only_the_regions(run, tmp_path, form):
    path = tmp_path / "notes.md"
    old = SAVED_FORMS[form](
        f"# Café  \n{SHOWN}{START}\nStale\n{END}\n| Mine |\n"
    ).encode()
    path.write_bytes(old)
    assert (run("tables", "--update", path, "--check").status, path.read_bytes()) == (
        1,
        old,
    )
    assert run("tables", "--update", path).status == 0
    new, (before, after) = path.read_bytes(), old.split(b"Stale")
    assert new.startswith(before) and new.endswith(after)
    assert markdown_tables(new.decode())[0][1:] == [ROW]
    assert new.count(b"\r") in (0, new.count(b"\n"))
    assert run("tables", "--update", path, "--check").status == 0


@pytest.mark.parametrize(
    "text, cause",
    [
        (SHOWN, "no marked region"),
        (f"{START}\nMy words", ":1: this region has no end marker"),
        (f"{START}\n{START}\n{END}", ":2: the region above has no end marker"),
        (f"{START.replace('haiku', 'hiaku')}\n{END}", "unknown model"),
        (f"{START.replace('output', 'outptu')}\n{END}", "unknown table"),
    ],
)
def test_a_bad_region_changes_no_file(run, tmp_path, text, cause):
    good, bad = write(tmp_path / "good.md", f"{START}\n{END}"), write(
        tmp_path / "bad.md", text
    )
    outcome = run("tables", "--update", good, "--update", bad)
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert (good.read_text(), bad.read_text()) == (f"{START}\n{END}", text)


def test_a_region_in_a_quotation_stays_in_it(run, tmp_path):
    path = write(tmp_path / "notes.md", f"> {START}\n> {END}\n")
    run("tables", "--update", path)
    assert markdown_tables(path.read_text())[0][1:] == [ROW]
    assert all(line.startswith(">") for line in path.read_text().splitlines())


def test_mdx_markers(run, tmp_path):
    path = write(
        tmp_path / "a.mdx", "{/* thinkspec:table output */}\n{/* thinkspec:end */}\n"
    )
    assert run("tables", "--update", path).status == 0
    assert "| Claude Haiku 4.5 | 64,000 |" in path.read_text("utf-8")


def test_the_export_is_capabilities_json(run):
    assert run("export", "capabilities").json == json.loads(
        (GENERATED / "capabilities.json").read_bytes()
    )


def test_a_table_follows_the_platform_or_says_what_differs(run):
    arguments = ["tables", "--columns", "tool_types,fast_mode", "--models", "opus-5-5"]
    assert "web_search" not in run(*arguments, "--platform", "bedrock").out
    printed = run(*arguments).out
    assert markdown_tables(printed)[0][1][2].endswith("²") and "\n² On " in printed
    assert "Sources: " in printed and "second-hand" in printed


@pytest.mark.parametrize(
    "arguments",
    [
        "rules --platform bedrock",
        "platforms --models active",
        "readability --columns prefill",
        "--columns nothing",
        "output --lang xx",
    ],
)
def test_an_option_that_does_not_apply_is_refused(run, arguments):
    assert run("tables", *arguments.split()).status == 2


def test_a_folder_in_spanish_with_an_overlays_own_word(run, tmp_path):
    write(
        tmp_path / "mine" / "languages" / "es.yaml",
        "labels: {context.window: Contexto}",
    )
    marker = (
        "<!-- thinkspec:table columns=context_window,prefill models=active lang=es -->"
    )
    page = write(tmp_path / "docs" / "deep" / "a.md", f"{marker}\n{END}\n")
    write(tmp_path / "docs" / "plain.md", "No table.")
    assert run("tables", "--update", "docs", "--overlay", "mine").status == 0
    header, *rows = markdown_tables(page.read_text("utf-8"))[0]
    assert (
        header[:2] == ["Modelo", "Contexto"]
        and ["Claude Haiku 4.5", "200.000", "sí"] in rows
    )
    assert "Claude Opus 4.1" not in str(rows)


def test_a_label_that_spanish_lacks_is_given_in_english(run, tmp_path):
    fact = {"type": "count", "label": "Most ferns", "table": "output"}
    write(tmp_path / "mine" / "facts.yaml", {"models": {"output.max_ferns": fact}})
    printed = run("tables", "output", "--lang", "es", "--overlay", "mine").out
    assert {"Modelo", "Most ferns"} <= set(markdown_tables(printed)[0][0])


@pytest.mark.parametrize("platform", ["claude_api", "bedrock"])
def test_active_leaves_out_what_is_deprecated(run, platform):
    printed = run("tables", "output", "--models", "active", "--platform", platform).out
    assert "Claude Opus 4.6" in printed and "Claude Opus 4.5" not in printed


def test_a_platform_lists_no_model_that_it_does_not_offer(run):
    printed = run("tables", "output", "--platform", "bedrock_mantle").out
    assert "Claude Opus 4.7" in printed and "Claude Opus 4.6" not in printed
