"""`verify --strict` asks for what bears on a fact, and no more."""

import re

import pytest

from ..support.files import write
from ..support.pages import page as kept_page

PAGE = """# Widgets

Widgets are a pleasure to use.

Widgets are available on Claude Opus 5. Try them today.

A request can hold at most 4 widgets.

```python
widgets = 4
```
"""


@pytest.fixture
def verify(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    run(
        "import",
        write(tmp_path / "widgets.md", PAGE + "\nPrefill them."),
        "--spec",
        "mine",
    )

    def verify(old, new):
        page = write(
            tmp_path / "widgets.md", PAGE.replace(old, new) + "\nPrefill them."
        )
        outcome = run("verify", page, "--spec", "mine", "--strict", "--format", "json")
        return outcome.status, outcome.json

    return verify


@pytest.mark.parametrize(
    "old, new",
    [
        ("a pleasure", "a joy"),
        ("widgets = 4", "widgets = 5  # returns a 400 error on Claude Opus 5"),
        ("Try them today.", "Have a look."),
        ("Widgets are a pleasure to use.", ""),
        ("a pleasure to use", "priced at $5 on Claude Opus 5"),
    ],
)
def test_a_change_that_bears_on_no_fact_is_only_counted(verify, old, new):
    status, result = verify(old, new)
    assert (status, result["changed"], result["gone"], result["minor"]) == (0, [], 0, 1)


def test_the_earlier_copy_shows_what_changed_and_what_is_gone(verify):
    status, result = verify("at most 4", "at most 8")
    assert status == 1 and "[-4-] {+8+}" in result["changed"][0]["change"]
    status, result = verify("A request can hold at most 4 widgets.", "")
    assert status == 1 and result["removed"][0]["text"].endswith("4 widgets.")


def test_without_the_earlier_copy_the_digests_still_tell(verify, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other"))
    assert verify("A request can hold at most 4 widgets.", "")[1]["gone"] == 1
    assert verify("A request can hold at most 4 widgets.", "Enjoy.")[0] == 1
    assert verify("a pleasure", "a joy")[0] == 0


def test_a_proposal_comes_first(verify):
    _, result = verify("4 widgets.", "8 widgets.\n\nClaude Opus 5 supports prefill.")
    assert [each["fact"] for each in result["proposals"]] == ["requests.prefill"]
    assert ["prefill" in each["text"] for each in result["changed"]] == [True, False]


def test_the_first_run_is_green_and_a_launch_is_not(
    api, run, spec, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    sources = (spec / "sources.yaml").read_text("utf-8")
    write(spec / "sources.yaml", re.sub(r"https://[^/\s]+", api.url, sources))
    for path in spec.glob("pages/*"):
        path.unlink()
    notes, launch = (
        "/docs/en/release-notes/overview",
        "/docs/en/models/whats-new-opus-9",
    )
    texts = {notes: PAGE, "/docs/en/build-with-claude/thinking": kept_page("thinking")}

    def watch():
        api.pages = {
            path: ("text/markdown", [text.encode()]) for path, text in texts.items()
        }
        return run("verify", "--all", "--strict", "--spec", spec)

    assert watch().status == 0
    assert "/anthropics/skills" not in api.paths
    texts[
        notes
    ] += f"\n[Claude Opus 9]({launch}) is launched. [Not ours](http://other.test{launch}-1)"
    texts[launch] = "# What's new in Claude Opus 9\n\nA prefill returns a 400 error."
    outcome = watch()
    assert outcome.status == 1 and "other.test" not in outcome.err
    assert outcome.out.startswith("proposed: claude-opus-9 requests.prefill: no")
    assert "changed (claude-opus-9)" in outcome.out
