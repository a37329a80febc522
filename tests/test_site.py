"""The site, opened from the file system in Chromium."""

import json

import pytest

from .support import vendor_tables as vendor
from .support.files import GENERATED
from .support.requests import MODELS, request

SITE = GENERATED / "site"


@pytest.fixture
def visit(browser):
    pages, faults = [], []

    def visit(**options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda each: each.url.startswith(SITE.as_uri()) or faults.append(each.url),
        )
        page.goto((SITE / "index.html").as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


def reads(page, reader, writer):
    return (
        page.locator(f'.matrix tr[data-model="{reader}"] td')
        .nth(MODELS.index(writer))
        .inner_text()
    )


def test_the_tables_and_the_platform_switch_need_no_script(visit):
    page = visit(java_script_enabled=False)
    for model, limit, _ in vendor.output_cells("thinking"):
        assert (
            page.locator(f'#output tr[data-model="{model}"] td').first.inner_text()
            == f"{limit:,}"
        )
    assert reads(page, "claude-opus-5-5", "claude-sonnet-5-5") == "yes"
    page.check("#on-bedrock")
    assert reads(page, "claude-opus-5-5", "claude-sonnet-5-5") == "no"
    page.check("#on-claude_aws")
    assert reads(page, "claude-opus-5-5", "claude-sonnet-5-5") == "?"


def test_the_filter(visit):
    page = visit()
    page.fill("#filter", "Haiku 4.5, opus-5-5")
    names = ["Claude Opus 5.5", "Claude Haiku 4.5"]
    assert page.locator("#thinking tbody th:visible").all_inner_texts() == names
    assert page.locator(".matrix td:visible").all_inner_texts() == [
        "yes",
        "yes",
        "no",
        "yes",
    ]


def test_two_models_side_by_side(visit):
    page = visit()
    page.select_option("#compare-first", "claude-sonnet-5-5")
    page.select_option("#compare-second", "claude-sonnet-5-6")
    row = page.locator("#comparison tr", has_text="Default effort")
    assert row.locator("td").all_inner_texts() == ["high", "medium"]
    assert page.locator("#comparison tr", has_text="Context window").count() == 0


def test_a_pasted_request_is_checked(visit):
    page = visit()
    page.fill("#request", json.dumps(request(thinking={"type": "<img src=x>"})))
    assert "Rejected" in page.inner_text("#result")
    assert 'does not accept "<img src=x>"' in page.inner_text("#result")
    page.click("#result a")
    page.wait_for_selector("details[open] >> text=The model refuses this thinking type")
    page.fill("#request", json.dumps(request()))
    assert "Accepted" in page.inner_text("#result")
    page.fill("#request", "{")
    assert "not JSON" in page.inner_text("#result")


def test_every_fact_has_a_dated_source_and_every_link_a_target(visit):
    page = visit()
    sources = page.locator(
        "#model-claude-opus-5-5 tbody tr td:last-child"
    ).all_text_contents()
    assert len(sources) > 30 and all("202" in each for each in sources)
    broken = "links => links.map(a => a.hash.slice(1)).filter(id => !document.getElementById(id))"
    assert page.eval_on_selector_all('a[href^="#"]', broken) == []


def test_on_a_phone_only_the_tables_scroll_sideways(visit):
    page = visit(viewport={"width": 360, "height": 740})
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_dark_mode(visit):
    def brightness(page, property_name):
        colour = page.evaluate(f"getComputedStyle(document.body).{property_name}")
        return sum(map(int, colour[4:-1].split(","))) / 3

    page = visit(color_scheme="dark")
    assert brightness(page, "backgroundColor") < 50 < 200 < brightness(page, "color")


def test_by_keyboard(visit):
    page = visit()
    for key in "Tab", "Enter", "Tab":
        page.keyboard.press(key)
    page.keyboard.type("haiku 5")
    assert page.inner_text("#filter-count") == f"1 of {len(MODELS)}"
    page.focus("#on-claude_api")
    page.keyboard.press("ArrowRight")
    assert page.is_checked("#on-claude_aws")
