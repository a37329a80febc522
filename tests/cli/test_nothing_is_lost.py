"""Commands neither forget, overwrite nor crash."""

import json

import pytest

from thinkspec.ledger import ledger

from ..support.files import read_lines, write, write_lines
from ..support.requests import request

START, END = (
    "<!-- thinkspec:table output models=haiku-4-5 -->",
    "<!-- thinkspec:end -->",
)


def test_migrate_and_audit_remember_a_whole_log(run, tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "DEFAULT_MAX_BLOCKS", 2)

    def exchange(number, model):
        content = [
            {"type": "thinking", "thinking": "", "signature": f"s{number}"},
            {"type": "text", "text": "A"},
        ]
        return {
            "request": request(model, system=f"{number}"),
            "response": {"content": content},
        }

    for model, command in ("claude-opus-5", ["migrate", "--to", "opus-5-5"]), (
        "claude-opus-5-5",
        ["audit"],
    ):
        rows = [exchange(number, model) for number in range(9)]
        turns = [
            {"role": "assistant", **rows[0]["response"]},
            {"role": "user", "content": "More."},
        ]
        rows.append(
            {
                "request": request(
                    model, system="Edited.", messages=request()["messages"] + turns
                )
            }
        )
        outcome = run(*command, write_lines(tmp_path / "log.jsonl", rows))
        assert outcome.status == 1 and "system changed" in outcome.out


@pytest.mark.parametrize(
    "page, regions",
    [
        (f"{START}\n{END}\n\nSo:\n\n    {START}\n    Stay.\n    {END}\n", 1),
        (f"- ```sh\n  make\n  ```\n\n{START}\n{END}\n", 1),
        (f"{START}\n{END}\n\n> 1. ~~~\n>    {START}\n>    {END}\n>    ~~~\n", 1),
        (
            f"1. An item\n\n    {START}\n    {END}\n\n!!! note\n\n    {START}\n    {END}\n",
            2,
        ),
    ],
)
def test_only_the_markers_outside_code_count(run, tmp_path, page, regions):
    path = tmp_path / "page.md"
    path.write_text(page)
    assert run("tables", "--update", path, "--check").status == 1
    assert (
        run("tables", "--update", path).status
        == run("tables", "--update", path, "--check").status
        == 0
    )
    assert path.read_text().count("| Claude Haiku 4.5") == regions
    assert ("Stay." in path.read_text()) == ("Stay." in page)


def test_a_page_that_cannot_be_read_is_reported(run, tmp_path):
    write(tmp_path / "docs" / "good.md", f"{START}\n{END}\n")
    (tmp_path / "docs" / "wide.md").write_text(f"{START}\n{END}\n", "utf-16")
    (tmp_path / "docs" / "link.md").symlink_to("nowhere")
    outcome = run("tables", "--update", "docs")
    assert outcome.status == 2 and "good.md was updated" in outcome.out
    assert "wide.md" in outcome.err and "link.md" in outcome.err


def test_a_tables_title_stays_text(run, tmp_path):
    write(tmp_path / "mine" / "facts.yaml", 'tables: {output: {title: "<b>[a](b)"}}')
    assert (
        "## &lt;b&gt;\\[a\\](b)\n"
        in run("tables", "output", "effort", "--overlay", "mine").out
    )


def test_a_spec_file_past_the_limit_is_unusable(run, tmp_path):
    write(tmp_path / "mine" / "sets.yaml", "#" * 2**21)
    assert run("lint", "--overlay", "mine").status == 2


def test_explain_on_an_effort_that_is_too_high(run):
    said = "output_config.effort 'max' is not supported when thinking is disabled on this model."
    assert "effort-too-high-with-thinking-off" in run("explain", said).out


@pytest.mark.slow
def test_no_recorded_text_crashes_explain(run, shared):
    rows = (row for path in shared.glob("*.jsonl") for row in read_lines(path))
    texts = {
        row[key] for row in rows for key in ("message", "api_message") if row.get(key)
    }
    assert len(texts) > 100
    for text in sorted(texts):
        wrapped = f"Error code: 400 - {json.dumps({'type': 'error', 'error': {'message': text}})}"
        assert {run("explain", "--", each).status for each in (text, wrapped)} <= {
            0,
            1,
        }, text
