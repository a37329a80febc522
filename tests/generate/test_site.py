"""The site, opened from the file system in Chromium."""

import re
from functools import cache

import pytest

from thinkspec_rules import capabilities, list_models, validate

from ..support import vendor_tables as vendor
from ..support.files import SITE
from ..support.requests import MODELS, request
from ..support.specs import bundled_project

PAGES = sorted(SITE.rglob("*.html"))


@cache
def text_of(path):
    return path.read_text("utf-8")


def test_the_tables_need_no_script(visit):
    page = visit("tables.html", java_script_enabled=False)
    cells = list(vendor.output_cells("thinking"))
    for model, limit, _ in cells:
        assert f"{limit:,}" in page.inner_text(f'#output tr[data-model="{model}"]')
    assert cells


@pytest.mark.parametrize("platform, answer", [("claude_api", "yes"), ("bedrock", "no")])
def test_each_platform_has_its_own_address(visit, platform, answer):
    page = visit(f"platforms/{platform}.html#readability")
    cells = page.locator('.matrix tr[data-model="claude-opus-5-5"] td')
    assert cells.nth(MODELS.index("claude-sonnet-5-5")).inner_text() == answer


def test_every_link_leads_somewhere_and_no_placeholder_shows():
    for path in PAGES:
        text = path.read_text("utf-8")
        for file, anchor in set(
            re.findall(r'href="([\w./-]*)(?:#([\w-]+))?[?"]', text)
        ):
            target = text_of((path.parent / file).resolve()) if file else text
            assert not anchor or f'id="{anchor}"' in target, (path, file, anchor)
        shown = re.sub("<[^>]*>", " ", text)
        assert not re.search(r"\{[a-z_.]+\}|bedrock_mantle|before-opus-5", shown), path


def test_an_anchor_opens_its_rule_below_the_bar(visit):
    page = visit("rules.html#rule-temperature-fixed")
    rule = page.wait_for_selector("details#rule-temperature-fixed[open]")
    assert "Claude Opus 5.5" in rule.inner_text()
    assert rule.bounding_box()["y"] >= page.locator("header").bounding_box()["height"]


def test_search(visit):
    page = visit()

    def found(query):
        page.fill("#query", query)
        return page.locator("#matches a b").all_inner_texts()

    for model in map(capabilities, MODELS):
        for spelling in {each for ids in model.ids.values() for each in ids}:
            assert found(spelling) == [model.name]
    assert (
        found("4.6 opus")
        == found("us.anthropic.claude-opus-4-6-v1")
        == ["Claude Opus 4.6"]
    )
    for query in "[temperature-fixed]", "`temperature` is deprecated for this model.":
        assert found(query)[0] == "temperature-fixed"
    assert found("enabled")
    assert not found("Overloaded") and "No match" not in page.inner_text("#matches")
    assert found("sonet 4.6") == ["Claude Sonnet 4.6"] and found("azure") == [
        "Microsoft Foundry"
    ]
    assert found("opus 4.6 vs haiku 4.5")[0] == "Side by side"
    assert found("opus 4.6 bedrock")[:2] == ["Claude Opus 4.6", "Amazon Bedrock"]
    assert not found("opus 9") and not found("claude-opus-9-1")
    page.keyboard.press("Enter")
    assert "models/" not in page.url
    for query, name in (
        ("structured output", "features-structured-outputs"),
        ("context window", "context-window"),
        ("prefill", "requests-prefill"),
    ):
        found(query)
        page.keyboard.press("ArrowDown")
        assert page.evaluate("document.activeElement.href").endswith(
            f"features/{name}.html"
        )


def test_compare_says_what_migrate_says_and_back_restores_it(visit, run):
    page = visit("compare.html?from=claude-opus-4-6&to=claude-opus-5-6")
    said = run(
        "migrate", "--from", "opus-4-6", "--to", "opus-5-6", "--format", "json"
    ).json
    shown = set(page.locator("#comparison .rule-id").all_inner_texts())
    assert "temperature-fixed" in shown == {each["rule"] for each in said["breaks"]}
    page.select_option("[name=to]", "claude-opus-4-6")
    assert page.locator("#comparison .error").count() == 0
    page.go_back()
    page.wait_for_selector("#comparison .error")
    assert page.input_value("[name=to]") == "claude-opus-5-6"


@pytest.mark.parametrize(
    "path",
    [
        "index",
        "tables",
        "platforms",
        "compare",
        "features",
        "features/tool-web-search",
        "side",
        "check",
        "rules",
        "changes",
        "models/claude-opus-5-5",
        "platforms/bedrock",
    ],
)
def test_a_phone_needs_no_sideways_scrolling(visit, path):
    page = visit(f"{path}.html", viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_needs_choose_models_at_an_address(visit):
    page = visit("index.html?platform=bedrock&need=requests-prefill&need=way-off")
    shown = [
        each.get_attribute("data-model")
        for each in page.locator("#overview tbody tr:visible").all()
    ]
    assert "claude-haiku-4-5" in shown and all(
        capabilities(each, "bedrock").prefill for each in shown
    )
    page.check("[value=tool-web-search]")
    assert "need=tool-web-search" in page.url and "No model" in page.inner_text(
        "#count"
    )
    page = visit("side.html?models=opus-4-6,haiku 4.5")
    assert page.locator("#sides thead a").all_inner_texts() == [
        "Claude Opus 4.6",
        "Claude Haiku 4.5",
    ]


def test_a_cell_opens_its_note(visit):
    page = visit("features/tool-web-search.html", java_script_enabled=False)
    page.locator(
        'tr[data-model="claude-opus-5-5"] td a', has_text=re.compile("^no$")
    ).first.click()
    assert "On Amazon Bedrock" in page.inner_text(".cell-note:visible")


@pytest.mark.parametrize(
    "rule, pattern, fields",
    [
        (
            "thinking-type-unsupported",
            r'\{"type": "(adaptive|between_tools|disabled)"\}',
            lambda name: {"thinking": {"type": name}},
        ),
        (
            "max-tokens-too-large",
            r"(\d{4,})",
            lambda number: {"max_tokens": int(number)},
        ),
    ],
)
def test_each_fix_is_accepted_on_the_models_that_it_names(visit, rule, pattern, fields):
    followed = 0
    for fix in visit(f"rules.html#rule-{rule}").locator(f"#rule-{rule} .remedy").all():
        if found := re.search(pattern, fix.text_content()):
            for name in fix.locator("a").all_text_contents():
                assert not validate(
                    request(capabilities(name).id, **fields(found[1]))
                ).errors
                followed += 1
    assert followed > 10


@pytest.mark.parametrize(
    "old, new, platform, said",
    [
        ("opus-4-6", "opus-4-1", "claude_api", "retired"),
        ("opus-4-6", "haiku-4-5", "claude_api", "context window shrinks"),
        ("sonnet-5", "sonnet-5-6", "bedrock_mantle", "model-not-on-platform"),
    ],
)
def test_a_bad_move_is_said_to_break(visit, run, old, new, platform, said):
    assert said in visit(
        f"compare.html?from={old}&to={new}&platform={platform}"
    ).inner_text("#comparison ul")
    outcome = run("migrate", "--from", old, "--to", new, "--platform", platform)
    assert outcome.status == 1 and said in outcome.out


@pytest.mark.parametrize(
    "query, wanted",
    [
        ("haiku opus", ["Claude Haiku 4.5", "Claude Opus 5.5"]),
        ("haiku 4.5 output limit", ["Output limit", "Claude Haiku 4.5: 64,000"]),
        ("opus 5.5 fast mode bedrock", ["Claude Opus 5.5: no"]),
        ("computer use", ["Computer"]),
        ('"claude-opus-4-6"', ["Claude Opus 4.6"]),
        (
            "claude-opus-4-6 claude-sonnet-5",
            ["Side by side", "Claude Opus 4.6", "Claude Sonnet 5"],
        ),
        (
            "temperature: Extra inputs are not permitted",
            ["equally", "sampling-removed"],
        ),
        (
            "The request body is not valid JSON: unexpected character",
            ["trailing comma"],
        ),
        ("Streaming is required for operations that may take longer", ["long-request"]),
        ("The provided model identifier is invalid.", ["model-spelling"]),
        ("429", ["rate limit"]),
        ("529", ["busy"]),
    ],
)
def test_search_answers(visit, query, wanted):
    page = visit()
    page.fill("#query", query)
    assert [each for each in wanted if each not in page.inner_text("#matches")] == []


def test_dismissed_results_stay_away(visit):
    page = visit("tables.html")
    page.fill("#query", "opus")
    page.click("h1")
    page.click('a[href="#output"]')
    page.go_back()
    assert page.locator("#matches").is_hidden()
    page.reload()
    assert page.locator("#matches").is_hidden()


def test_ticks_are_in_the_address_and_survive_back(visit):
    page = visit()
    for model in "claude-opus-5-5", "claude-haiku-4-5":
        page.check(f'[value="{model}"]')
    page.click("#count a")
    page.go_back()
    page.uncheck('[value="claude-opus-5-5"]')
    assert "pick=claude-haiku-4-5" in page.url and "the 1 chosen" in page.inner_text(
        "#count"
    )


@pytest.mark.parametrize("size", [(1280, 700), (360, 700)])
def test_headings_stay_in_view(visit, size):
    page = visit(
        "features/tool-web-search.html",
        viewport=dict(zip(("width", "height"), size, strict=True)),
    )
    page.locator("tbody tr").nth(22).scroll_into_view_if_needed()
    page.mouse.wheel(0, 300)
    page.wait_for_timeout(200)
    assert 0 < page.locator("thead th").first.bounding_box()["y"] < size[1]


def test_the_filter_answers_as_supports_does_and_names_what_is_disputed(visit):
    page = visit()
    needs = bundled_project().catalog.facts.needs
    for platform in "claude_api", "bedrock", "vertex":
        page.select_option("[name=platform]", platform)
        for name, need in needs.items():
            if need.feature:
                page.check(
                    box := f'[name=need][value="{re.sub("[._]", "-", need.feature)}"]'
                )
                shown = page.locator("tbody tr:visible").evaluate_all(
                    "(rows) => rows.map((r) => r.dataset.model)"
                )
                assert set(shown) == {
                    each.id for each in list_models(platform) if each.supports(name)
                }
                page.uncheck(box)
    page.select_option("[name=platform]", "bedrock")
    page.check("[value=features-structured-outputs]")
    assert re.search("Sources disagree on .*Claude Opus 5.5", page.inner_text("#count"))


def test_a_move_from_a_model_goes_to_its_replacement(visit):
    page = visit("models/claude-sonnet-4-5.html")
    page.click("text=Move from this model")
    page.wait_for_selector("#comparison .error")
    said = page.inner_text("#comparison")
    assert "Send the id claude-sonnet-5-5" in said and "budget_tokens" in said
    assert "0.5" not in said
