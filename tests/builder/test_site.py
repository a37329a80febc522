"""The site, opened from the file system in Chromium."""

import json
import re

import pytest

from thinkspec_rules import capabilities

from ..support import vendor_tables as vendor
from ..support.files import GENERATED
from ..support.requests import MODELS, request

SITE = GENERATED / "site"
PAGES = sorted(SITE.rglob("*.html"))


@pytest.fixture
def visit(browser):
    pages, faults = [], []

    def visit(path="index.html", **options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda each: each.url.startswith(SITE.as_uri()) or faults.append(each.url),
        )
        page.goto(f"{SITE.as_uri()}/{path}")
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


def verdict_on(page, text):
    page.evaluate("document.getElementById('verdict').textContent = ''")
    page.fill("#request", text)
    page.wait_for_selector("#verdict:not(:empty)")
    return page.inner_text("#verdict")


def test_the_tables_need_no_script(visit):
    page = visit("tables.html", java_script_enabled=False)
    cells = list(vendor.output_cells("thinking"))
    for model, limit, _ in cells:
        assert f"{limit:,}" in page.inner_text(f'#output tr[data-model="{model}"]')
    assert cells


@pytest.mark.parametrize("platform, answer", [("claude_api", "yes"), ("bedrock", "no")])
def test_each_platform_has_its_own_address(visit, platform, answer):
    page = visit(f"index.html#on-{platform}")
    page.wait_for_url(f"**/platforms/{platform}.html#readability")
    cells = page.locator('.matrix tr[data-model="claude-opus-5-5"] td')
    assert cells.nth(MODELS.index("claude-sonnet-5-5")).inner_text() == answer


def test_every_link_leads_somewhere_and_no_placeholder_shows():
    for path in PAGES:
        text = path.read_text("utf-8")
        for file, anchor in set(
            re.findall(r'href="([\w./-]*)(?:#([\w-]+))?[?"]', text)
        ):
            target = (path.parent / file).read_text("utf-8") if file else text
            assert not anchor or f'id="{anchor}"' in target, (path, file, anchor)
        shown = re.sub("<[^>]*>", " ", text)
        assert not re.search(r"\{[a-z_.]+\}|bedrock_mantle|before-opus-5", shown), path


def test_an_old_anchor_opens_its_rule_below_the_bar(visit):
    page = visit("index.html#rule-temperature-fixed")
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
    assert not found("Overloaded") and "No match" in page.inner_text("#matches")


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


def test_check_reads_what_people_paste(visit):
    page, body = visit("check.html"), request(temperature=0.5, stream=False)
    item = {"custom_id": "a", "params": body}
    user = {"role": "user", "content": [{"text": "Hi"}]}
    converse = {
        "modelId": "us.anthropic.claude-opus-5-5",
        "messages": [user],
        "inferenceConfig": {"temperature": 0.5},
    }
    curl = f"curl https://api.anthropic.com/v1/messages \\\n -H 'x-api-key: a' -d '{json.dumps(body)}'"
    for text in (
        repr(body),
        curl,
        json.dumps({"requests": [item]}),
        json.dumps(converse),
    ):
        assert verdict_on(page, text).startswith("Rejected: 1 error"), text
        assert "temperature" in page.inner_text("mark")
        assert "temperature" not in page.inner_text("#repaired")
    assert "Line 2" in verdict_on(page, '{"a": 1\n"b": 2}')
    assert "Hi" not in page.url


def test_check_names_what_it_used(visit):
    page = visit(
        "check.html?model=claude-haiku-4-5&betas=anthropic-beta: 'a-1', \"b-2\""
    )
    assert verdict_on(page, json.dumps(request(top_k=5))).startswith("Rejected")
    assert re.search(
        "Opus 5.5 on Claude API.*2023-06-01.*a-1, b-2", page.inner_text("#result")
    )
    page.fill("[name=model]", "")
    verdict_on(page, json.dumps(request("claude-opsu-5-5")))
    assert "Did you mean claude-opus-5" in page.inner_text("#result")
    verdict_on(page, json.dumps(request("<img src=x>")))
    assert page.locator("#result img").count() == 0


@pytest.mark.parametrize(
    "path",
    [
        "index",
        "tables",
        "platforms",
        "compare",
        "check",
        "rules",
        "models/claude-opus-5-5",
        "platforms/bedrock",
    ],
)
def test_a_phone_needs_no_sideways_scrolling(visit, path):
    page = visit(f"{path}.html", viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
