"""Reads a saved page or reply into claims."""

import re
from dataclasses import replace
from pathlib import Path

from ...common.errors import InputError
from ...common.files import read_text
from ...common.json_input import parse_values
from ...common.limits import PAGE_BYTES
from ..spec.resolved.facts import IDS
from .claims import Claim, Reading, Statement, UnreadCell
from .feature_tables import read_feature_table
from .fetching import fetch, is_url
from .html_pages import STARTS_AS_HTML, parse_html
from .model_names import model_named, models_named
from .models_api import read_models_reply
from .pages import Page, parse_page
from .phrases import Phrasebook
from .tables import read_table

_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*["}]')


class NoTable(InputError):
    pass


def read_source(path: str, book: Phrasebook) -> Reading:
    text = fetch(path) if is_url(path) else read_text(path, PAGE_BYTES)
    if path.lower().endswith(".json") or _JSON_START.match(text):
        reading = Reading(path, "models-api", "A saved reply of the Models API")
        read_models_reply(
            [value for _, value in parse_values(text, path)], text, book, reading
        )
        return reading
    return read_page(text, path, book)


def read_page(text: str, path: str, book: Phrasebook) -> Reading:
    is_html = path.lower().endswith((".html", ".htm")) or STARTS_AS_HTML.match(text)
    page = parse_html(text) if is_html else parse_page(text, path)
    page.url = page.url or (path if is_url(path) else None)
    topic, language = _address(page, path)
    slug = topic if language == "en" else f"{topic}-{language}"
    reading = Reading(path, slug, page.title or topic, page.url)
    for cell in page.supported_models:
        if model := model_named(cell.text, book):
            statements = [Statement(IDS + "claude_api", cell.text)]
            if topic in book.page_facts:
                statements.append(Statement(book.page_facts[topic], True))
            reading.claims.append(Claim((model,), tuple(statements), cell.line))
            reading.supported_models.append(cell.text)
        else:
            reading.unread.append(
                UnreadCell(None, "supportedModels", cell.text, cell.line)
            )
    first = len(reading.claims)
    for table in page.tables:
        if not read_feature_table(table, topic, book, reading):
            read_table(table, book, reading)
    if platform := book.page_platforms.get(topic):
        reading.claims[first:] = [_on(platform, c) for c in reading.claims[first:]]
    for row in page.stray_rows:
        if any(
            models_named(text.strip(" *`"), book) for text in row.text.split("|")[1:20]
        ):
            heading = (
                "a row outside any Markdown table (HTML, a blank line or a bad header?)"
            )
            reading.unread.append(UnreadCell(None, heading, row.text[:200], row.line))
    if not reading.claims and not reading.tables:
        hint = "; its rows do not form a Markdown table" if reading.unread else ""
        raise NoTable(f"{path}: no capability table found{hint}")
    return reading


def _on(platform: str, claim: Claim) -> Claim:
    """On a platform's own page, a plain "Model ID" is the id there."""
    statements = tuple(
        replace(each, fact=IDS + platform) if each.fact == IDS + "claude_api" else each
        for each in claim.statements
    )
    return replace(claim, statements=statements)


def _address(page: Page, path: str) -> tuple[str, str]:
    """Return the last part of a page's address and its language."""
    url = (page.url or "").rstrip("/")
    last = (url.rpartition("/")[2] or Path(path).name).partition(".")[0]
    if last == "overview":
        last = "-".join(url.split("/")[-2:])
    language = re.search(r"/docs/([a-z]{2}(?:-[A-Za-z]{2})?)/", url)
    topic = re.sub(r"[^a-z0-9]+", "-", last.lower())[:80].strip("-")
    return topic or "page", language[1].lower() if language else "en"
