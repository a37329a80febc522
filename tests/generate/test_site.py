"""The site, opened from the file system in Chromium."""

import json
import re
from functools import cache

import pytest

from thinkspec_rules import capabilities, validate

from ..support import vendor_tables as vendor
from ..support.files import GENERATED, ROOT
from ..support.requests import MODELS, request

SITE = GENERATED / "site"
PAGES = sorted(SITE.rglob("*.html"))


@cache
def text_of(path):
    return path.read_text("utf-8")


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
            target = text_of((path.parent / file).resolve()) if file else text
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
        "features",
        "features/tool-web-search",
        "side",
        "check",
        "rules",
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


def test_the_check_page_reads_what_the_command_does(visit):
    page, cases = visit("check.html"), json.loads(
        (ROOT / "tests" / "logs" / "pasted.json").read_bytes()
    )
    literal = "await client.messages.create({model: 'claude-opus-5-5', max_tokens: 16_000, // Most.\nmessages: [{role: `user`, content: 'Hi!'}], temperature: .2});"
    for name, text in (cases["read"] | {"JavaScript": literal}).items():
        assert verdict_on(page, text).startswith("Rejected: 1 error"), name
        assert (
            json.loads(page.inner_text("#repaired")) | {"temperature": 0.2}
            == cases["request"]
        ), name
        line = next(
            at for at, each in enumerate(text.split("\n"), 1) if "temperature" in each
        )
        assert page.inner_text(".place").startswith(f"Line {line} "), name
    assert "one at a time" in verdict_on(page, f"{literal}\n{literal}")
    for name, (text, cause) in cases["refused"].items():
        assert re.match(f"Not read.*{re.escape(cause)}", verdict_on(page, text)), name


def test_a_repair_changes_only_what_it_lists_and_back_keeps_the_paste(visit):
    page = visit("check.html")
    tool = "{'name': 'a', 'description': '\\d', 'input_schema': {'type': 'object', 'const': 1234567890123456789}}"
    text = f"{repr(request(top_k=5))[:-1]}, 'tools': [{tool}]}}"
    verdict_on(page, text)
    (kept,) = json.loads(page.inner_text("#repaired"))["tools"]
    assert (kept["description"], kept["input_schema"]["const"]) == (
        "\\d",
        1234567890123456789,
    )
    assert "top_k: 5 → absent" in page.inner_text("#result")
    page.click("#result .rule-id")
    page.go_back()
    assert page.input_value("#request") == text
    verdict_on(page, json.dumps(request(top_k=5, messages=[])))
    assert page.locator("#repaired").count() == 0
    assert "404" in verdict_on(page, json.dumps(request("anthropic/claude-opus-5.5")))
