"""`import` proposes what sentences state, and writes nothing wrong."""

import sys

import pytest

from thinkspec.compiler.project import load_facts

from ..support.files import contents, line_of, replace_in, write

NEW = "claude-opus-9"
LAUNCH = """# What's new in Claude Opus 9

| Model | API model ID |
| --- | --- |
| Claude Opus 9 | `claude-opus-9` |

It is quick.
A prefill returns a 400 error. Thinking is on by default.

Forced tool use has been reworked.
"""


@pytest.fixture
def page(tmp_path):
    def page(text=LAUNCH, name="launch", date="2099-01-05"):
        return write(tmp_path / f"{name}.{date}.md", text)

    return page


@pytest.fixture
def facts(tmp_path):
    return lambda model=NEW, platform=None: load_facts(tmp_path / "mine")[1].model_on(
        model, platform
    )


@pytest.fixture
def import_(run):
    def import_(*arguments):
        outcome = run("import", *arguments, "--spec", "mine", "--format", "json")
        assert outcome.status == 0, outcome.err
        return outcome.json

    return import_


def test_a_proposal_is_listed_and_written_only_after_a_yes(
    run, page, import_, facts, tmp_path
):
    saved = page()
    result = import_(saved)
    proposal = next(
        each for each in result["proposals"] if each["fact"] == "requests.prefill"
    )
    assert (
        proposal.items()
        >= {
            "model": NEW,
            "value": False,
            "file": str(saved),
            "line": line_of(saved, "A prefill"),
            "text": "A prefill returns a 400 error.",
            "previous": {"model": "claude-opus-5-6", "value": False},
        }.items()
    )
    forced = next(
        each for each in result["open"] if each["fact"] == "requests.forced_tools"
    )
    assert [each["text"] for each in forced["sentences"]] == [
        "Forced tool use has been reworked."
    ]
    assert facts().prefill is None
    # It has not been marked as seen.
    watched = run("verify", saved, "--spec", "mine", "--strict", "--format", "json")
    assert (
        watched.status,
        len(watched.json["proposals"]),
        len(watched.json["changed"]),
    ) == (1, 2, 1)
    import_(saved, "--accept", "prefill")
    assert (facts().prefill, facts().default_thinking) == (False, None)
    import_(saved, "--accept", "all")
    assert run("verify", saved, "--spec", "mine", "--strict").status == 0
    assert "returns" not in str(contents(tmp_path / "mine"))
    assert run("import", saved, "--spec", "mine", "--accept", "prefil").status == 2


def test_at_a_terminal_each_sentence_is_asked_about(run, page, facts, monkeypatch):
    replies = iter(["y", "n"])
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
    monkeypatch.setattr("builtins.input", lambda _: next(replies))
    assert "(claude-opus-5-6: no)" in run("import", page(), "--spec", "mine").out
    assert (facts().prefill, facts().default_thinking) == (False, None)
    # A no is remembered.
    assert "proposed" not in run("import", page(), "--spec", "mine").out


def test_test_holds_the_spec_to_an_accepted_sentence_and_gates_a_draft(
    run, page, import_, tmp_path
):
    import_(page(), "--accept", "all")
    gated = run(
        "test", "--spec", "mine", "--ready", "Opus 9", "--ready", "claude-opus-5-6"
    )
    assert gated.status == 1 and "sampling.values is open" in gated.out
    assert all(
        each.startswith(f"{NEW} is not ready") for each in gated.out.splitlines()[:-1]
    )
    assert "prefill" not in gated.out
    replace_in(
        tmp_path / "mine" / "models" / f"{NEW}.yaml", "prefill: false", "prefill: true"
    )
    tested = run("test", "--spec", "mine")
    assert tested.status == 1 and "launch.prose.json" in tested.out


def test_a_wrong_default_display_and_a_wrong_reader_fail(run, tmp_path):
    write(
        tmp_path / "mine/models/claude-opus-4-8.yaml",
        "thinking: {default_display: summarized}",
    )
    write(
        tmp_path / "mine/models/claude-sonnet-5-5.yaml",
        "reads: {models: {claude-haiku-5-5: all}}",
    )
    said = run("test", "--spec", "mine").out
    assert "claude-opus-4-8 thinking.default_display" in said
    assert "claude-sonnet-5-5 reads.models.claude-haiku-5-5" in said


def test_sources_that_disagree_are_shown_together_and_left_open(
    run, page, import_, facts
):
    limit = "| Model | Max output |\n| - | - |\n| Claude Opus 9 | {} |\n"
    pages = page(f"{LAUNCH}\n{limit.format('64K')}"), page(
        f"Claude Opus 9 supports prefill.\n\n{limit.format('32K')}", "other"
    )
    result = import_(*pages, "--update", "--accept", "all")
    disputed = {
        each["value"]: each["against"][0]["value"]
        for each in result["proposals"]
        if each["against"]
    }
    assert disputed == {True: False, False: True}
    assert (facts().prefill, facts().max_output_tokens, facts().default_thinking) == (
        None,
        None,
        "adaptive",
    )
    assert run("test", "--spec", "mine").status == 0


def test_the_same_as_on_another_model_and_a_platforms_own_value(page, import_, facts):
    text = f"{LAUNCH}\nSampling works the same as on Claude Opus 4.6.\n\nOn Vertex AI, a prefill is supported.\n\nOn Foundry, forced tool use is rejected."
    import_(page(text), "--accept", "all")
    assert (facts().sampling, facts().prefill, facts(NEW, "vertex").prefill) == (
        "free",
        False,
        True,
    )
    assert facts().forced_tools is None


def test_an_edit_is_printed_with_its_old_value_and_a_dry_run_writes_nothing(
    run, page, tmp_path
):
    saved = page(
        "| Model | Max output | Context window |\n|-|-|-|\n| Claude Opus 5 | 64K | 2M |"
    )
    said = run("import", saved, "--update", "--dry-run", "--spec", "mine").out
    assert (
        "output.max_tokens: 128,000 -> 64,000 (can reject a request that passed)"
        in said
    )
    assert "context.window: 1,000,000 -> 2,000,000\n" in said
    assert not (tmp_path / "mine").exists()


def test_an_older_page_changes_nothing_and_test_passes(run, page, import_):
    text = "Claude Opus 5 supports prefill.\n\n| Model | Max output |\n|-|-|\n| Claude Opus 5 | 64K |\n| Claude Opus 4.8 | Ask us |"
    result = import_(page(text, date="2026-01-01"), "--update", "--accept", "all")
    assert result["written"] == result["proposals"] == []
    tested = run("test", "--spec", "mine")
    assert (
        tested.status == 0
        and "this says 64,000" in tested.out
        and "Ask us" in tested.out
    )


def test_an_old_entry_of_the_release_notes_is_history(page, import_):
    text = "# Notes\n\n## March 3, 2026\n\nClaude Opus 4.6 supports up to 64k output tokens."
    assert import_(page(text), "--update")["proposals"] == []
    assert import_(page(text.replace("2026", "2098")), "--update")["proposals"]


def test_a_range_does_not_overrule_a_model_that_its_page_never_names(page, import_):
    text = "Starting with Claude Opus 4.7, forced tool use is supported."
    assert import_(page(text), "--update")["proposals"] == []


@pytest.mark.parametrize(
    "title, heading, cell, ids",
    [
        (
            "Claude on Bedrock, preview",
            "Model ID",
            "anthropic.claude-opus-9",
            {"bedrock": ("anthropic.claude-opus-9",)},
        ),
        (
            "Models",
            "Model ID",
            "us.anthropic.claude-opus-9-v1:0",
            {"bedrock": ("anthropic.claude-opus-9-v1:0",)},
        ),
        (
            "Models",
            "Model ID",
            "claude-opus-9@20990101",
            {"vertex": ("claude-opus-9@20990101",)},
        ),
        ("Claude in Foundry", "Model ID", NEW, {"foundry": (NEW,)}),
        ("Models", "GCP Vertex AI ID", NEW, {"vertex": (NEW,)}),
        ("Models", "Claude API ID", "anthropic.claude-opus-9", {}),
        ("Models", "Claude API ID", "claude-opus-8", {}),
    ],
)
def test_an_id_keeps_to_its_platform(page, import_, facts, title, heading, cell, ids):
    import_(
        page(
            f"# {title}\n\n| Model | {heading} |\n|-|-|\n| Claude Opus 9 Deprecated. | `{cell}` |"
        )
    )
    assert facts().ids == ids


def test_a_level_that_a_table_omits_is_not_refused(run, page, import_, facts):
    table = "| Level | Description |\n|-|-|\n| `max` | Available on Claude Opus 9. |\n| `high` | More. |\n| `low` | Less. |"
    import_(page())
    import_(page(table, "effort"), "--update")
    assert (facts().effort_levels, facts().disputed_efforts) == (
        ("low", "high", "max"),
        ("medium", "xhigh"),
    )
    assert run("test", "--spec", "mine").status == 0


def test_a_page_with_no_table_stops_nothing(page, import_, facts):
    pages = page("Words.", "words"), page(
        "Claude Opus 9 refuses a temperature other than 1.", "prose"
    )
    assert [each["value"] for each in import_(*pages)["proposals"]] == ["fixed"]
    import_(*pages, "--accept", "all")
    assert facts().sampling == "fixed"


def test_a_whole_spec_from_before_the_patterns_borrows_them(run, page, spec):
    for path in spec.glob("wordings/prose*"):
        path.unlink()
    assert "requests.prefill: no" in run("import", page(), "--spec", spec).out
