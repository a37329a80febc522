"""Whatever a spec's text holds, it stays text in every output."""

import csv
import io
import json

import pytest
from markdown_it import MarkdownIt

from thinkspec.common.rules_package import load_rules

from ..support.files import THINKSPEC, output_of, write
from ..support.javascript import validate_in_node
from ..support.requests import request
from ..support.vendor_tables import markdown_tables

TEXT = '=1+1 | <script>document.title="x"</script> \'\'\' """ \\ `${A}` */ {{ 7*7 }} {0} %s\n# [b](c) é'
ON_ONE_LINE = " ".join(TEXT.split())
BODY = request("claude-example-9", stream=True)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("text")
    source, overlay = "mine@2031-01", folder / "overlay"
    words = {
        "summary": TEXT,
        "message": "{model.name}: " + TEXT,
        "fix": TEXT,
        "source": source,
    }
    condition = f"stream or speed == {json.dumps(TEXT)}"
    claim = {"source": source, "claim": TEXT}
    for name, content in {
        "models/claude-example-9": {
            "name": TEXT,
            "aliases": [TEXT],
            "output": {"source": source, "max_tokens": 5000},
        },
        "rules/mine": [
            {"id": "mine", "severity": "error", "condition": condition, **words}
        ],
        "sources": {source: {"title": TEXT, "note": TEXT}},
        "betas": {"mine": {"summary": TEXT}},
        "platforms": {"mine": {"name": TEXT, "account": TEXT}},
        "conflicts": {
            "mine": {"reason": "\x1b[2J", "subject": TEXT, "kept": claim, "lost": claim}
        },
    }.items():
        write(overlay / f"{name}.yaml", content)
    output_of(*THINKSPEC, "generate", "--overlay", overlay, "--out", folder / "out")
    return folder / "out"


def test_python(out):
    for path in (out / "python").rglob("*.py"):
        compile(path.read_bytes(), path, "exec")
    findings = load_rules(out).validate(request(TEXT, speed=TEXT)).findings
    (finding,) = [each for each in findings if each.fix == TEXT]
    assert (finding.message, finding.fix) == (f"{TEXT}: {TEXT}", TEXT)


def test_javascript(out, node, tsc):
    ((finding,),) = [
        each["findings"] for each in validate_in_node(node, [(BODY, {})], out)
    ]
    assert (finding["message"], finding["fix"]) == (f"{TEXT}: {TEXT}", TEXT)
    output_of(tsc, "--strict", "--noEmit", out / "js" / "index.d.ts", cwd=out)


def test_markdown(out):
    rows = markdown_tables((out / "docs" / "output.md").read_text("utf-8"))[0]
    assert [ON_ONE_LINE, "5,000"] in [row[:2] for row in rows]
    for path in (out / "docs").iterdir():
        html = MarkdownIt("commonmark").enable("table").render(path.read_text("utf-8"))
        assert "<script" not in html and 'href="c"' not in html, path


def test_html_and_csv_tables(run, out):
    arguments = [
        "tables",
        "output",
        "--rules",
        out,
        "--model",
        "claude-example-9",
        "--format",
    ]
    assert "&lt;script&gt;" in run(*arguments, "html").out
    assert list(csv.reader(io.StringIO(run(*arguments, "csv").out)))[1][0] == "'" + TEXT


def test_site(out, browser):
    with browser.new_page() as page:
        for path in (out / "site").rglob("*.html"):
            assert path.read_text("utf-8").count("<script") == 2
        page.goto((out / "site" / "tables.html").as_uri())
        assert (
            page.text_content('#output tr[data-model="claude-example-9"] th a') == TEXT
        )
        page.goto((out / "site" / "check.html").as_uri())
        page.fill("#request", json.dumps(BODY))
        page.wait_for_selector("#result [href$=rule-mine]")
        assert f"{TEXT}: {TEXT}" in page.text_content("#result")


@pytest.mark.parametrize(
    "file, text",
    [
        ("models/claude-example-9.yaml", "name: !!python/object/apply:os.getcwd []"),
        ("models/a b.yaml", "name: A"),
        (
            "rules/mine.yaml",
            "- {id: ../up, severity: error, condition: stream, message: A}",
        ),
        (
            "rules/mine.yaml",
            "- {id: a, severity: error, condition: stream, message: '{model.__class__}'}",
        ),
        ("sources.yaml", "a@2031-01: {title: A, url: 'javascript:void 0'}"),
        ("api.yaml", "fields: {'a\"): pass': {type: string}}"),
    ],
)
def test_what_could_not_stay_text_is_refused(run, tmp_path, file, text):
    write(tmp_path / "mine" / file, text)
    outcome = run("generate", "--overlay", "mine")
    assert (outcome.status, f"mine/{file}:1" in outcome.err) == (2, True)
    assert not (tmp_path / "generated").exists()


def test_no_control_character_reaches_a_page(out):
    pages = [*out.rglob("*.md"), *out.rglob("*.html")]
    assert any("x1b" in path.read_text("utf-8") for path in pages)
    assert not any(b"\x1b" in path.read_bytes() for path in pages)
