"""Reads a saved page or reply into claims."""

import re
from functools import lru_cache
from pathlib import Path

from ..common.files import read_text
from ..common.json_input import parse_values
from ..common.limits import PAGE_BYTES
from ..spec.resolved.facts import IDS
from .claims import REPLY, Claim, Reading, Statement, UnreadCell
from .importing.placing import placed
from .models_api import read_models_reply
from .pages.effort_table import read_effort_table
from .pages.feature_tables import read_feature_table
from .pages.fetching import fetch, is_url
from .pages.html_pages import STARTS_AS_HTML, parse_html
from .pages.model_names import model_named, models_named
from .pages.model_page import read_model_table
from .pages.passages import passages_of
from .pages.phrases import Phrasebook
from .pages.prose.page import platforms_named
from .pages.reading import Page, parse_page
from .pages.vendor_tables import read_table
from .probing.log import read_probe_log

_PROBE_LOG = re.compile(r'"probe"\s*:\s*\{')
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*["}]')


def text_of(path: str) -> str:
    return fetch(path) if is_url(path) else read_text(path, PAGE_BYTES)


def read_saved(text: str, path: str, book: Phrasebook) -> Reading:
    if not (path.lower().endswith((".json", ".jsonl")) or _JSON_START.match(text)):
        return read_page(text, path, book)
    if _PROBE_LOG.search(text[:4000]):
        return read_probe_log(text, path, book)
    reading = Reading(path, "models-api", "A saved reply of the Models API", kind=REPLY)
    read_models_reply(
        [value for _, value in parse_values(text, path)], text, book, reading
    )
    return reading


def read_page(text: str, path: str, book: Phrasebook) -> Reading:
    is_html = path.lower().endswith((".html", ".htm")) or STARTS_AS_HTML.match(text)
    page = _parsed(text, path, bool(is_html))
    topic, slug = _address(page.url, path)[0], slug_of(page.url, path)
    reading = Reading(path, slug, page.title or topic, page.url, is_html=bool(is_html))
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
    reading.platform = (
        page.platform or book.page_platforms.get(topic) or _cloud_in(page.title, book)
    )
    reading.set_aside, reading.description = page.set_aside, page.description
    first = len(reading.claims)
    listed = [claim.models[0] for claim in reading.claims]
    own_model = (
        model_named(reading.title.removesuffix(" overview"), book)
        if page.title
        else None
    )
    for table in page.tables:
        if own_model:
            read_model_table(table, own_model, book, reading)
        elif not (
            read_effort_table(table, listed, book, reading)
            or read_feature_table(table, topic, book, reading)
        ):
            read_table(table, book, reading)
    reading.claims[first:] = [
        placed(each, reading, book) for each in reading.claims[first:]
    ]
    for row in page.stray_rows:
        if any(
            models_named(text.strip(" *`"), book) for text in row.text.split("|")[1:20]
        ):
            heading = (
                "a row outside any Markdown table (HTML, a blank line or a bad header?)"
            )
            reading.unread.append(UnreadCell(None, heading, row.text[:200], row.line))
    if not page.is_kept_form:
        reading.passages = passages_of(page, reading, book)
    return reading


@lru_cache(maxsize=256)
def _parsed(text: str, path: str, is_html: bool) -> Page:
    """An import reads each page again whenever it has changed the spec."""
    page = parse_html(text) if is_html else parse_page(text, path)
    page.url = page.url or (path if is_url(path) else None)
    return page


def _cloud_in(title: str | None, book: Phrasebook) -> str | None:
    """Return the one cloud that a page's title names."""
    clouds = platforms_named(title or "", book) & book.catalog.platforms.keys()
    return min(clouds) if len(clouds) == 1 and "claude_api" not in clouds else None


def slug_of(url: str | None, path: str = "") -> str:
    """Return the name under which a page is kept."""
    topic, language = _address(url, path)
    return topic if language == "en" else f"{topic}-{language}"


def _address(url: str | None, path: str) -> tuple[str, str]:
    """Return the last part of a page's address and its language."""
    url = (url or "").rstrip("/")
    last = (url.rpartition("/")[2] or Path(path).name).partition(".")[0]
    if last == "overview":
        last = "-".join(url.split("/")[-2:])
    elif inside := re.search(r"/api/((?:[\w-]+/)+)[^/]+$", url):
        last = f"{inside[1]}{last}"
    language = re.search(r"/docs/([a-z]{2}(?:-[A-Za-z]{2})?)/", url)
    topic = re.sub(r"[^a-z0-9]+", "-", last.lower())[:80].strip("-")
    return topic or "page", language[1].lower() if language else "en"
