"""`thinkspec verify` on pages and on replies of the Models API."""

import json
import re

import pytest

from thinkspec_rules import capabilities

from ..support.files import ROOT, SAVED_FORMS, line_of, write
from ..support.pages import page, page_with_a_new_model

SNAPSHOTS = sorted(path.stem for path in (ROOT / "spec" / "tables").glob("*.md"))
SHAPES = {
    **SAVED_FORMS,
    "columns reversed": lambda text: re.sub(
        r"(?m)^\|(.*)\|$", lambda row: f"|{'|'.join(row[1].split('|')[::-1])}|", text
    ),
    "no Claude in names": lambda text: re.sub(r"Claude (?!API)", "", text),
    "notes on names": lambda text: re.sub(
        r"(Claude Opus 5\.5) \|", r"**\1** (new) |", text
    ),
    "bare footnote marks": lambda text: re.sub(r"</?sup>", "", text),
    "indented in MDX": lambda text: re.sub(r"(?m)^\|", "      |", text),
    "upper case": lambda text: re.sub(r"(?m)^\|.*", lambda row: row[0].upper(), text),
}


@pytest.fixture
def verify(run, tmp_path):
    def verify(text, *flags, name="page.md"):
        (tmp_path / name).write_bytes(text.encode())
        return run("verify", name, "--format", "json", *flags)

    return verify


def differences(outcome):
    return [
        (d["model"], d["fact"], d["spec"], d["found"])
        for d in outcome.json["differences"]
    ]


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_the_spec_agrees_with_its_tables(verify, name):
    outcome = verify(page(name))
    assert (differences(outcome), outcome.status) == ([], 0)
    assert outcome.json["checked"] > 30


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "name", ["thinking-es", "thinking-troubleshooting", "preserved-thinking"]
)
def test_another_shape_reads_the_same(verify, name, shape):
    clean, reshaped = verify(page(name)), verify(SHAPES[shape](page(name)))
    assert (differences(reshaped), reshaped.json["checked"]) == (
        [],
        clean.json["checked"],
    )


def test_the_reorganized_table(verify):
    outcome = verify(
        "| Model | No `thinking` field | `adaptive` | `disabled` | `enabled` |\n|-|-|-|-|-|\n"
        "| Opus 5 | Adaptive | Adaptive | Off, at `high` or lower | 400 error |\n"
        "| Haiku 4.5 | Off | 400 error | Off | Extended |\n"
    )
    assert (outcome.status, outcome.json["checked"]) == (0, 8)


@pytest.mark.parametrize(
    "name, old, new, difference",
    [
        (
            "thinking",
            "Opus 4.5 | 64K",
            "Opus 4.5 | 32K",
            ("claude-opus-4-5", "output.max_tokens", 64000, 32000),
        ),
        (
            "thinking-es",
            "inicial desactivado con esfuerzo high",
            "inicial desactivado con esfuerzo low",
            (
                "claude-sonnet-5-5",
                "thinking.types.between_tools",
                "accepted up to high",
                "accepted up to low",
            ),
        ),
        (
            "thinking-troubleshooting",
            "Opus 4.8 | Adaptive only | Off",
            "Opus 4.8 | Adaptive only | On",
            ("claude-opus-4-8", "thinking.default", "disabled", "adaptive"),
        ),
        (
            "preserved-thinking",
            "Haiku 5.5 | ✅ | — | ✅",
            "Haiku 5.5 | ✅ | — | —",
            ("claude-opus-5-5", "reads.models.claude-haiku-5-5", True, False),
        ),
        (
            "model-deprecations",
            "July 24, 2027",
            "July 25, 2027",
            ("claude-opus-5", "lifecycle.not_before", "2027-07-24", "2027-07-25"),
        ),
    ],
)
def test_a_changed_cell_is_named_with_its_line(
    verify, tmp_path, name, old, new, difference
):
    outcome = verify(page(name).replace(old, new))
    assert (outcome.status, differences(outcome)) == (1, [difference])
    (entry,) = outcome.json["differences"]
    assert (entry["file"], entry["line"]) == (
        "page.md",
        line_of(tmp_path / "page.md", new),
    )


@pytest.mark.parametrize(
    "addition",
    [
        "| Model | disabled |\n|-|-|\n| Opus 5 | Ask us |",
        "| Model | disabled |\n|-|-|\n| Sonnet 5 | Off* |",
        "| Model | disabled |\n|-|-|\n| Sonnet 5 | Off<sup>1</sup> |\n\n<sup>1</sup> Not at max effort.",
        "| Model | disabled |\n|-|-|\n| Opus 5.5 | 400 error<sup>1</sup> |\n\n<sup>1</sup> Sometimes.",
        "| Model | Ceiling |\n|-|-|\n| Opus 5 | 32,000 |",
        "| Model | Opus 5.5 |\n|-|-|\n| Opus 5 | — |",
        "<table><tr><td>Claude Opus 5</td><td>32K</td></tr></table>",
        "| Claude Opus 5 | 32K | — |",
    ],
)
def test_what_cannot_be_read_is_reported(verify, addition):
    outcome = verify(f"{page('thinking')}\n\n{addition}\n")
    assert (outcome.status, [each["kind"] for each in outcome.json["differences"]]) == (
        1,
        ["unreadable"],
    )


def test_a_model_that_the_spec_lacks_is_a_difference(verify):
    assert [each[0] for each in differences(verify(page_with_a_new_model()))] == [
        "claude-example-9"
    ]


@pytest.mark.parametrize(
    "name, lacking",
    [
        ("Fable 5.3", ["claude-fable-5-3"]),
        ("Fable 53", []),
        ("Fable 93", ["claude-fable-9"]),
    ],
)
def test_a_last_digit_is_a_mark_only_where_it_cannot_be_a_version(
    verify, name, lacking
):
    outcome = verify(page("thinking-troubleshooting").replace("Fable 5 |", f"{name} |"))
    assert [each[0] for each in differences(outcome)] == lacking


def test_known_conflicts_and_uncovered_facts_are_shown(run):
    outcome = run(
        "verify", ROOT / "spec" / "tables" / "model-deprecations.md", "--uncovered"
    )
    assert outcome.status == 0
    assert "(known conflict: opus-4-5-status)" in outcome.out
    assert "sampling.values" in outcome.out.partition("Not covered")[2]


@pytest.mark.parametrize(
    "text",
    ["", "# Words only", "| Plan | Price |\n|-|-|\n| Pro | 20 |", '{"data": []}'],
)
def test_no_capability_table_is_never_a_pass(verify, text):
    assert verify(text).status == 2


def test_another_language_is_a_data_file(verify, tmp_path):
    text = "| Modell | Ohne Feld | enabled |\n|-|-|-|\n| Opus 4.8 | Aus | Fehler |"
    assert verify(text).status != 0
    wordings = 'columns: {model: [modell], default: [ohne feld]}\ncells: {"off": [aus], rejected: [fehler]}'
    write(tmp_path / "mine" / "wordings" / "de.yaml", wordings)
    outcome = verify(text, "--overlay", "mine")
    assert (outcome.status, outcome.json["checked"]) == (0, 2)


def test_a_models_api_reply(verify):
    effort = {"supported": True, "xhigh": None, "max": {"supported": False}}
    reply = {
        "data": [
            {
                "id": "claude-opus-4-6",
                "max_tokens": 128000,
                "capabilities": {"effort": effort},
            }
        ]
    }
    outcome = verify(json.dumps(reply), name="models.json")
    assert differences(outcome) == [
        ("claude-opus-4-6", "effort.levels.max", True, False)
    ]


def test_the_vendors_pages_and_replies_pass(run, shared):
    files = [
        *(shared / "vendor-docs").glob("*/*"),
        *(shared / "recorded" / "models-api").iterdir(),
    ]
    outcome = run("verify", *files, "--format", "json")
    assert (
        outcome.status == 0 and len(files) > 9 and not outcome.json["changed"]
    ), outcome.out
    # "4.6 and later" also speaks of a model that has only been drafted.
    assert not [
        each
        for each in outcome.json["proposals"]
        if capabilities(each["model"]).released_on
    ]


def test_the_kept_tables_are_those_of_the_pages(run, shared, tmp_path):
    pages = shared / "vendor-docs"
    english = [path for name in SNAPSHOTS for path in (pages / "en").glob(f"{name}.*")]
    run("import", *english, "--spec", "mine")
    run("import", pages / "es" / "thinking.md", "--spec", "mine", "--date", "2026-10")
    # It writes what differs, which is only what a later copy has refreshed.
    for path in (tmp_path / "mine").glob("tables/*"):
        assert (
            path.read_text("utf-8").splitlines()[1] != page(path.stem).splitlines()[1]
        )
    assert len(english) > 3
