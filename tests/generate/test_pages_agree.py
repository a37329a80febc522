"""Every fact on a page or in a table is what the rules give, and so is every comparison."""

import json
import re
from html import unescape
from itertools import product

import pytest

from thinkspec.generate.targets.site.features import Features
from thinkspec.spec.resolved.fact_words import Words
from thinkspec.spec.resolved.facts import attributes_of
from thinkspec_rules import Platform, can_read, capabilities, list_models, validate

from ..support.files import GENERATED, SITE
from ..support.requests import MODELS, request
from ..support.specs import bundled_project
from ..support.vendor_tables import markdown_tables

CATALOG = bundled_project().catalog
WORDS = Words.of(CATALOG)
FEATURES = Features(WORDS).all
PLATFORMS = [each.value for each in Platform]


def expected(path, model, platform):
    """Word a fact from the public record, or give None for one that is no single attribute."""
    facts = capabilities(model, platform)
    if path.startswith("tool."):
        takes = any(
            re.fullmatch(rf"{path[5:]}(_\d+)?", each) for each in facts.tool_types
        )
        return "yes" if takes else "no|not documented|sources disagree"
    if path.startswith("ids.platforms."):
        return ", ".join(rf"(\w+\.)?{re.escape(each)}" for each in facts.ids[platform])
    entry = CATALOG.facts.models.get(path)
    if not (entry and entry.type and not entry.internal):
        return None
    value = getattr(facts, attributes_of(CATALOG.facts, path)[0])
    if value is None:
        return "not documented|n/a|sources disagree|no higher limit"
    return f"(about )?{re.escape(WORDS.value(path, value))}"


def agrees(words, *where):
    return (pattern := expected(*where)) is None or re.fullmatch(
        pattern, unescape(words)
    )


@pytest.mark.parametrize("path", FEATURES)
def test_a_features_page(path):
    text = (SITE / "features" / f"{FEATURES[path].slug}.html").read_text("utf-8")
    platforms = re.findall(r'data-platform="(\w+)"', text)
    rows = re.findall(r'<tr data-model="(.*?)"(.*)', text)
    assert len(rows) == len(MODELS)
    for model, row in rows:
        cells = re.findall(r"<td.*?><a.*?>(.*?)</a>", row)
        for platform, words in zip(platforms, cells, strict=True):
            if platform in capabilities(model).ids:
                assert agrees(words, path, model, platform), (model, platform, words)


@pytest.mark.parametrize("model", MODELS)
def test_a_models_page(model):
    text = (SITE / "models" / f"{model}.html").read_text("utf-8")
    rows = dict(re.findall(r'<tr data-feature="(.*?)"(.*?)</tr>', text, re.DOTALL))
    assert len(rows) > 40 and "lukewarm" not in text
    for path, platform in product(FEATURES, capabilities(model).ids):
        if row := rows.get(FEATURES[path].slug):
            own = re.search(rf'data-platforms="[^"]*\b{platform}\b.*', row)
            words = re.search("<span.*?>(.*?)</span>", own[0] if own else row)[1]
            assert agrees(words, path, model, platform), (path, platform, words)
    unread = re.search("It cannot read</dt><dd>(.*?)</dd>", text, re.DOTALL)
    names = {each.strip() for each in unread[1].split(",")} if unread else set()
    assert names == {
        capabilities(m).name for m in MODELS if can_read(model, m) is False
    }


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_tables(run, platform):
    labels = {each.label: path for path, each in FEATURES.items()}
    offered = {
        each.name: each.id for each in list_models(platform, include_retired=True)
    }
    cells = [
        (words, labels[heading], offered[row[0]], platform)
        for header, *rows in markdown_tables(run("tables", "--platform", platform).out)
        for row in rows
        for heading, words in zip(header, row, strict=True)
        if heading in labels and row[0] in offered
    ]
    cells = [each for each in cells if each[0] != "none"]
    assert len(cells) > 30 * len(offered)
    assert [each for each in cells if not agrees(*each)] == []


def test_no_table_passes_a_dozen_columns_or_cites_another_subject():
    for page in (GENERATED / "docs").glob("*.md"):
        assert all(
            len(each[0]) <= 12 for each in markdown_tables(page.read_text("utf-8"))
        )
    output = (GENERATED / "docs" / "output.md").read_text("utf-8")
    assert "Vision" not in output and "Preserved thinking" not in output
    assert (
        output.index("Opus 4.5")
        < output.index("Retired models")
        < output.index("Opus 4.1")
    )


def tried():
    """Yield requests of every kind, each with its context."""
    cases = json.loads((GENERATED / "cases.json").read_bytes())["cases"].values()
    for example in (case[kind] for case in cases for kind in ("fires", "passes")):
        body, context = example["request"], example["context"]
        if not example["history"] and isinstance(body, dict) and "model" in body:
            yield body, {
                key: context[key] for key in ("betas", "api_version") if key in context
            }
    for facts in map(capabilities, MODELS):
        yield request(max_tokens=facts.max_output_tokens or 1), {}
    for level in CATALOG.efforts:
        yield request(output_config={"effort": level}), {}


@pytest.mark.parametrize("platform", ["claude_api", "bedrock", "vertex"])
def test_compare_lists_all_that_the_validator_newly_rejects(visit, platform):
    requests, models = list(tried()), [each.id for each in list_models(platform)]
    errors = {
        model: [
            {
                each.rule
                for each in validate(
                    body, **context, platform=platform, model=model
                ).errors
            }
            for body, context in requests
        ]
        for model in models
    }
    page = visit(f"compare.html?platform={platform}")
    show = """([from, to]) => {
        const form = document.getElementById("compare");
        [form.elements.from.value, form.elements.to.value] = [from, to];
        history.pushState = () => {};
        form.elements.to.dispatchEvent(new Event("input", { bubbles: true }));
        return [...document.querySelectorAll("#comparison .rule-id")].map((each) => each.text);
    }"""
    missed = set()
    for old, new in product(models, models):
        pairs = zip(errors[old], errors[new], strict=True)
        newly = {rule for before, after in pairs if not before for rule in after}
        missed |= newly - set(page.evaluate(show, [old, new]))
    assert missed == set()


def test_migrate_names_each_refused_tool_and_level(run):
    said = run("migrate", "--from", "opus-4-6", "--to", "opus-4-5").out
    assert 'effort "max"' in said and "Send the id claude-opus-4-5-20251101" in said
    said = run("migrate", "--from", "haiku-4-5", "--to", "haiku-5-5").out
    assert "computer_20250124" in said and "budget_tokens" in said and "0.5" not in said
    said = run(
        "migrate", "--from", "opus-4-6", "--to", "opus-5-5", "--platform", "bedrock"
    ).out
    assert "reported to lack strict tools" in said


def test_migrate_counts_a_smaller_window_as_a_break(run):
    said = run(
        "migrate", "--from", "opus-4-6", "--to", "haiku-4-5", "--format", "json"
    ).json
    assert "context-window" in [each["rule"] for each in said["breaks"]]
