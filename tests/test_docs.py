"""The examples in the README and under docs/ run as they are written."""

import doctest
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from thinkspec.compiler.project import load_project

from .support.files import (
    GENERATED,
    ROOT,
    THINKSPEC,
    execute,
    output_of,
    replace_in,
    write,
)
from .support.loopback import KEY
from .support.pages import page_with_a_new_model
from .support.requests import request
from .support.specs import python_rules

README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md"))]
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
}


def blocks(page, language):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    return [
        each.content
        for each in tokens
        if each.type == "fence" and each.info == language
    ]


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.name
    )


def run_commands(page, folder):
    outputs = []
    for line in "".join(blocks(page, "sh")).splitlines():
        outcome = execute("sh", "-c", line, cwd=folder, env=ENVIRONMENT)
        assert outcome.status == line.endswith("# status 1"), (line, outcome)
        outputs.append(outcome.out)
    return outputs


@pages_with("pycon")
def test_sessions(page):
    session = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted and not failed


@pages_with("python")
def test_programs(page, api, tmp_path):
    loopback = {
        "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{api.server_port}",
        "ANTHROPIC_API_KEY": KEY,
    }
    for program in blocks(page, "python"):
        output_of(sys.executable, "-c", program, cwd=tmp_path, env=loopback)
        assert len(api.received) == program.count("messages.create")


def test_the_javascript_program(node, tmp_path):
    shutil.copytree(GENERATED / "js", tmp_path / "node_modules" / "thinkspec-rules")
    (program,) = blocks(DOCS / "api.md", "js")
    printed = output_of(node, write(tmp_path / "program.mjs", program))
    assert printed.splitlines() == re.findall("// (.*)", program)


def test_the_readmes_finding():
    command, expected = blocks(README, "console")[0].removeprefix("$ ").split("\n", 1)
    assert execute("sh", "-c", command, cwd=ROOT, env=ENVIRONMENT).out == expected


@pytest.mark.slow
def test_the_readmes_routine(tmp_path):
    write(tmp_path / "thinking.md", page_with_a_new_model())
    script = blocks(README, "sh")[1]
    assert " 0 failed" in output_of("sh", "-ec", script, cwd=tmp_path, env=ENVIRONMENT)


@pytest.mark.slow
def test_the_routine_for_a_new_model(tmp_path):
    write(tmp_path / "thinking.md", page_with_a_new_model())
    write(
        tmp_path / "request.json",
        request("claude-example-9", max_tokens=256_000, stream=True),
    )
    outputs = run_commands(DOCS / "a-model-ships.md", tmp_path)
    assert "Claude Example 9 is not in the spec" in outputs[0]
    assert "1 request: 1 accepted\n" in outputs
    assert "| model claude-example-9 | added |" in outputs[-1]


@pytest.mark.parametrize("name", ["publishing.md", "command-line.md"])
def test_commands(name, tmp_path):
    write(tmp_path / "request.json", request())
    write(tmp_path / "notes.md", *blocks(DOCS / "publishing.md", "markdown"))
    outputs = run_commands(DOCS / name, tmp_path)
    assert outputs and all(outputs)


@pytest.mark.parametrize(
    "name", ["spec.md", "rules.md", "publishing.md", "contributing.md"]
)
def test_the_spec_files(run, tmp_path, name):
    for text in blocks(DOCS / name, "yaml"):
        write(tmp_path / "mine" / text.splitlines()[0].removeprefix("# "), text)
    assert run("lint", "--overlay", "mine").status == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^)#:]+)\)", page.read_text("utf-8"))
    assert [each for each in targets if not (page.parent / each).exists()] == []


def test_the_worked_changes_take_effect(tmp_path):
    for text in blocks(DOCS / "contributing.md", "yaml"):
        write(tmp_path / "mine" / text.splitlines()[0].removeprefix("# "), text)
    rules = python_rules(tmp_path / "out", overlays=[tmp_path / "mine"])
    assert rules.capabilities("claude-fern-9").max_stop_sequences == 2
    case = load_project(None, [tmp_path / "mine"]).spec.cases["no-gif"]
    deep = request("claude-fern-10", thinking={"type": "deep", "display": "omitted"})
    assert rules.validate(deep).verdict == "accepted"
    assert rules.validate(deep | {"model": "claude-opus-5-5"}).verdict == "rejected"
    assert rules.capabilities("claude-fern-10").supports("thinking_off") is False
    (error,) = rules.validate(case.fires.full_request()).errors
    assert (error.rule, error.path) == (case.id, case.path)


def test_an_overlay_without_its_header_is_told(run, tmp_path):
    rule = {"id": "mine", "severity": "error", "message": "No."}
    write(
        tmp_path / "mine" / "rules" / "mine.yaml",
        [rule | {"condition": 'service_tier == "standrad_only"'}],
    )
    assert "standrad_only" in run("lint", "--overlay", "mine").out
    write(tmp_path / "mine" / "spec.yaml", {"format": 3, "overlay": True})
    assert run("lint", "--overlay", "mine").status == 1


@pytest.mark.slow
def test_the_worked_output_is_one_file_and_one_line(tmp_path):
    for name in "src", "spec", "templates", "runtime":
        shutil.copytree(ROOT / name, tmp_path / name)
    (path, module), (registry, line) = (
        each.removeprefix("# ").split("\n", 1)
        for each in blocks(DOCS / "contributing.md", "py")
    )
    write(tmp_path / path, module)
    replace_in(tmp_path / registry, "OUTPUTS = {\n", f"OUTPUTS = {{\n{line}")
    inside = {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": str(tmp_path / "src")},
    }
    for limit in "64000", "32000":
        replace_in(
            tmp_path / "spec" / "models" / "claude-haiku-4-5.yaml",
            "max_tokens: 64000",
            f"max_tokens: {limit}",
        )
        output_of(*THINKSPEC, "generate", "--only", "limits", **inside)
        assert (
            f"claude-haiku-4-5,{limit}\n"
            in (tmp_path / "generated" / "limits.csv").read_text()
        )


def test_the_tables_in_our_pages_are_current(run):
    assert run("tables", "--update", README, "--update", DOCS, "--check").status == 0
