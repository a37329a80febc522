"""A cached run gives the bytes of a fresh one, and a bad cache only costs time."""

import gzip
import json
import shutil
import sys

import pytest

from thinkspec.common import cache as cache_module
from thinkspec.common.cache import Cache
from thinkspec.compiler.project import load_project
from thinkspec.generate.schemas.derived import request_schema

from ..support.files import GENERATED, contents, output_of, replace_in, write
from ..support.requests import request


def test_a_result_is_made_once_for_each_input(tmp_path):
    made = []
    for inputs in ["a", "b"], ["ab"], ["a", "b"]:
        assert (
            Cache(tmp_path).get(inputs, lambda i=inputs: made.append(i) or i) == inputs
        )
    assert made == [["a", "b"], ["ab"]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, other: b"",
        lambda data, other: data[:-5],
        lambda data, other: data[:20] + bytes([data[20] ^ 1]) + data[21:],
        lambda data, other: b'"wrong"',
        lambda data, other: other,
    ],
)
def test_a_damaged_entry_is_made_again(tmp_path, damage):
    Cache(tmp_path / "one").get(["a"], lambda: "right")
    Cache(tmp_path / "two").get(["b"], lambda: "wrong")
    (entry,), (other,) = (tmp_path / "one").iterdir(), (tmp_path / "two").iterdir()
    entry.write_bytes(damage(entry.read_bytes(), other.read_bytes()))
    assert Cache(tmp_path / "one").get(["a"], lambda: "right") == "right"


def test_a_folder_that_cannot_be_written(tmp_path):
    cache = Cache(write(tmp_path / "file", "") / "cache")
    assert cache.get(["a"], lambda: 1) == 1
    cache.prune()


def test_only_its_owner_can_read_it_and_it_holds_only_json(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (folder := tmp_path / "thinkspec").mkdir(0o755)
    assert run("generate", "--only", "docs").status == 0
    assert folder.stat().st_mode & 0o077 == 0
    for entry in folder.iterdir():
        json.loads(gzip.decompress(entry.read_bytes())[len(entry.name) :])


def test_it_stays_within_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_module, "MOST_BYTES", 1000)
    cache = Cache(tmp_path)
    for number in range(50):
        cache.get([str(number)], lambda: 0)
    cache.prune()
    assert 0 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 1000


def test_an_edit_is_seen_and_only_leaves_the_rest_alone(run, spec, tmp_path):
    out = shutil.copytree(GENERATED, tmp_path / "generated")
    arguments = "generate", "--spec", spec, "--only", "docs"
    assert run(*arguments, "--check").status == 0
    replace_in(spec / "models" / "claude-opus-5.yaml", "128000", "127000")
    assert run(*arguments).status == 0
    before, after = contents(GENERATED), contents(out)
    assert [name for name in before if before[name] != after[name]] == [
        "docs/changes.md",
        "docs/output.md",
    ]
    write(spec / "stray" / "rules.yaml", "[]")
    assert run(*arguments).status == 2


def test_no_cache_leaves_the_cache_alone(run, spec, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    flags = "--only", "capabilities", "--new-version", "--no-cache"
    assert run("generate", "--spec", spec, *flags).status == 0
    assert not (tmp_path / "cache").exists()


def test_an_unknown_output_is_refused(run):
    outcome = run("generate", "--only", "pyton,js")
    assert outcome.status == 2 and "pyton" in outcome.err


def test_a_difference_that_moves_to_another_platform_is_seen(tmp_path):
    model, overlay, schemas = "claude-haiku-4-5", tmp_path / "mine", []
    condition = "given(stream) and (model.prefill or not platform.fast_mode)"
    rule = {"id": "mine", "severity": "error", "summary": "A.", "message": "A."}
    write(overlay / "rules" / "mine.yaml", [rule | {"condition": condition}])
    for platform in "claude_aws", "claude_api":
        change = {"requests": {"platforms": {platform: {"prefill": False}}}}
        write(overlay / "models" / f"{model}.yaml", change)
        schemas.append(request_schema(load_project(None, [overlay]), model, "gateway"))
    # Only the Claude API has fast mode, so only the second overlay lets a stream through.
    refused = [each["properties"]["stream"] == {"type": "null"} for each in schemas]
    assert refused == [True, False]


def test_half_a_surrogate_pair_can_be_part_of_a_key(run, tmp_path):
    rule = {"id": "mine", "severity": "error", "summary": "A.", "message": "A."}
    rule |= {"condition": "stream", "repairs": [{"set": {"inference_geo": "\ud800"}}]}
    write(tmp_path / "mine" / "rules" / "mine.yaml", [rule])
    assert run("generate", "--overlay", "mine", "--only", "jsonschema").status == 0


@pytest.mark.slow
def test_a_field_with_a_types_name_changes_no_other_class(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    names = "list", "int", "bool", "float", "Any", "Literal", "Field", "Thread"
    names += "BaseModel", "ConfigDict", "NotRequired", "TypedDict", "CheckedRequest"
    shapes = {
        "Metadata": {"fields": dict.fromkeys(names, "string[]")},
        "Request": {"fields": dict.fromkeys(("any", "field", "warning"), "Metadata")},
    }
    write(tmp_path / "mine" / "shapes" / "request.yaml", shapes)
    python = "generate", "--only", "python"
    assert run(*python, "--overlay", "mine", "--out", "own").status == 0
    given = {name: [name] for name in names}
    body = request("claude-opus-5", metadata=given, any=given, field=given)
    script = (
        "import json, sys; from thinkspec_rules import models, types;"
        "print(models.parse_request(json.load(sys.stdin)).model_dump_json())"
    )
    folder = tmp_path / "own" / "python"
    dumped = output_of(sys.executable, "-c", script, stdin=json.dumps(body), cwd=folder)
    assert json.loads(dumped) == body
    assert run(*python, "--out", "plain").status == 0
    assert contents(tmp_path / "plain" / "python") == contents(GENERATED / "python")


EDITS = [
    ("models/claude-opus-5.yaml", "forced_tools: true", "forced_tools: false"),
    ("api.yaml", "value: 1024", "value: 2048"),
    ("rules/tools.yaml", "summary: ", "summary: Mind this. "),
]


@pytest.mark.slow
def test_after_an_edit_it_gives_the_bytes_of_a_fresh_run(run, spec, tmp_path):
    assert run("generate", "--spec", spec, "--out", "cached").status == 0
    for file, old, new in EDITS:
        replace_in(spec / file, old, new)
    assert run("generate", "--spec", spec, "--out", "cached").status == 0
    assert run("generate", "--spec", spec, "--out", "fresh", "--no-cache").status == 0
    assert contents(tmp_path / "cached") == contents(tmp_path / "fresh")
    assert contents(tmp_path / "cached") != contents(GENERATED)
