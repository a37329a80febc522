"""Each new version says what it changed."""

from xml.etree import ElementTree

import pytest

from thinkspec.compiler.project import load_project
from thinkspec.update.notes.launches import launch_of
from thinkspec.update.notes.release import release_of

from ..support.files import GENERATED, contents, output_of, replace_in, write

ATOM = "{http://www.w3.org/2005/Atom}"
NEW_MODEL = """
    name: Claude Haiku 9
    ids: {source: thinking@2026-11-21, platforms: {claude_api: [claude-haiku-9]}}
    thinking: {source: thinking@2026-11-21, default: adaptive, types: {adaptive: accepted}}
    effort: {source: thinking@2026-11-21, levels: [low, high], default: low}
"""


def lower_the_limit(spec, old="64000", new="32000"):
    replace_in(
        spec / "models" / "claude-haiku-4-5.yaml",
        f"max_tokens: {old}",
        f"max_tokens: {new}",
    )


def commit(folder):
    git = "git", "-c", "user.name=A", "-c", "user.email=a@example.com"
    for command in ["init"], ["add", "spec"], ["commit", "-m", "A version"]:
        output_of(*git, *command, cwd=folder)


def new_version(run, spec):
    assert (
        run(
            "generate", "--spec", spec, "--only", "capabilities", "--new-version"
        ).status
        == 0
    )
    project = load_project(spec)
    return project.catalog.version, project.spec.changes


def test_the_bundled_version_has_its_entry_everywhere():
    project = load_project()
    version = project.catalog.version
    assert next(iter(project.spec.changes)) == version
    for name in "docs/changes.md", "site/changes.html":
        assert f"Rules {version}" in (GENERATED / name).read_text("utf-8")
    entry = ElementTree.parse(GENERATED / "site" / "changes.xml").find(f"{ATOM}entry")
    assert (
        version in entry.find(f"{ATOM}id").text
        and "<li>" in entry.find(f"{ATOM}content").text
    )


@pytest.mark.slow
def test_several_runs_before_a_commit_make_one_entry(run, spec, tmp_path):
    commit(tmp_path)
    earlier = list(load_project().spec.changes)
    lower_the_limit(spec)
    first, _ = new_version(run, spec)
    lower_the_limit(spec, "32000", "16000")
    write(spec / "models" / "claude-haiku-9.yaml", NEW_MODEL)
    second, changes = new_version(run, spec)
    assert first == second and list(changes) == [first, *earlier]
    assert changes[first].rejects == [
        "Claude Haiku 4.5. Output limit: 64,000 → 16,000."
    ]
    assert changes[first].models[0].predecessor == "Claude Haiku 5.5"
    commit(tmp_path)
    lower_the_limit(spec, "16000", "64000")
    third, changes = new_version(run, spec)
    assert list(changes) == [third, first, *earlier]
    assert not changes[third].rejects and "16,000 → 64,000" in changes[third].other[0]


def test_without_git_the_generated_facts_are_the_version_before(run, spec):
    lower_the_limit(spec)
    version, changes = new_version(run, spec)
    assert "64,000 → 32,000" in changes[version].rejects[0]


def test_diff_tells_a_new_model_against_its_predecessor(run, spec):
    write(spec / "models" / "claude-haiku-9.yaml", NEW_MODEL)
    (launch,) = run("diff", GENERATED, spec, "--format", "json").json["launches"]
    assert launch["ids"] == {"Claude API": "claude-haiku-9"}
    assert launch["silent"] == ["Default effort: medium → low."]
    assert [each.partition(":")[0] for each in launch["breaks"]] == [
        'Thinking "disabled"',
        "Effort levels",
    ]
    for output in "text", "markdown":
        assert (
            "coming from Claude Haiku 5.5"
            in run("diff", GENERATED, spec, "--format", output).out
        )


def test_diff_sees_a_change_on_one_platform(run, tmp_path):
    change = {"output": {"platforms": {"vertex": {"max_tokens": 1000}}}}
    write(tmp_path / "mine" / "models" / "claude-opus-5-5.yaml", change)
    said = run("diff", GENERATED, "mine").out
    assert (
        "! model claude-opus-5-5 output.max_tokens on vertex: 128,000 → 1,000" in said
    )


@pytest.mark.slow
def test_an_overlay_has_notes_of_its_own_and_a_small_diff(run, tmp_path):
    write(
        tmp_path / "mine" / "models" / "claude-haiku-9.yaml",
        NEW_MODEL.replace("Haiku 9", "Haiku <9> & *co*"),
    )
    assert run("generate", "--overlay", "mine", "--out", "out").status == 0
    notes = (tmp_path / "out" / "docs" / "changes.md").read_text("utf-8")
    assert notes.index("+overlay.") < notes.index(
        r"New: Claude Haiku &lt;9&gt; &amp; \*co\*"
    )
    title = ElementTree.parse(tmp_path / "out" / "site" / "changes.xml").find(
        f"{ATOM}entry/{ATOM}title"
    )
    assert title.text.endswith("Claude Haiku <9> & *co*")
    old, new = contents(GENERATED), contents(tmp_path / "out")
    rewritten = sum(
        len(line)
        for name in old
        for line in {*old[name].splitlines()} - {*new[name].splitlines()}
    )
    assert rewritten < sum(map(len, old.values())) / 50


@pytest.mark.parametrize(
    "model, breaks",
    [
        ("claude-opus-4-6", ["Prefill, thinking off"]),
        ("claude-opus-5", ['Thinking "disabled"']),
        ("claude-fable-5-1", ["Forced tool use", "Refuses thinking after an edit"]),
    ],
)
def test_a_past_launch_has_the_breaks_that_the_vendor_named_and_no_gain(model, breaks):
    told = launch_of(load_project().catalog, model).breaks
    assert [
        each.partition(":")[0] for each in told if not each.startswith("It refuses")
    ] == breaks


@pytest.mark.parametrize(
    "change",
    [
        {"lifecycle": {"status": "retired"}},
        {"context": {"window": 200_000}},
        {"ids": {"platforms": {"vertex": "not_listed"}}},
    ],
)
def test_what_only_the_api_would_refuse_comes_first_too(tmp_path, change):
    write(tmp_path / "mine" / "models" / "claude-opus-5.yaml", change)
    entry = release_of(
        load_project().catalog, load_project(tmp_path / "mine").catalog, "2026-12-31"
    )
    assert len(entry.rejects) == 1
