"""Reads a saved page or reply into claims."""

import re
from dataclasses import replace
from pathlib import Path

from ...common.errors import InputError
from ...common.files import read_text
from ...common.json_input import parse_values
from ...common.limits import PAGE_BYTES
from ..spec.resolved.facts import IDS
from .claims import REPLY, Claim, Reading, Statement, UnreadCell
from .effort_table import read_effort_table
from .feature_tables import read_feature_table
from .fetching import fetch, is_url
from .html_pages import STARTS_AS_HTML, parse_html
from .model_names import model_named, models_named
from .model_page import read_model_table
from .models_api import read_models_reply
from .pages import Page, parse_page
from .passages import passages_of
from .phrases import Phrasebook
from .probe_log import read_probe_log
from .tables import read_table

_PROBE_LOG = re.compile(r'"probe"\s*:\s*\{')
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*["}]')


class NoTable(InputError):
    """Its reading has passages alone."""

    def __init__(self, message: str, reading: Reading) -> None:
        super().__init__(message)
        self.reading = reading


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
    page = parse_html(text) if is_html else parse_page(text, path)
    page.url = page.url or (path if is_url(path) else None)
    topic, language = _address(page, path)
    slug = topic if language == "en" else f"{topic}-{language}"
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
    if not page.is_kept_form:
        reading.passages = passages_of(page, reading, book)
    if not reading.claims and not reading.tables:
        hint = "; its rows do not form a Markdown table" if reading.unread else ""
        raise NoTable(f"{path}: no capability table found{hint}", reading)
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
    elif inside := re.search(r"/api/((?:[\w-]+/)+)[^/]+$", url):
        last = f"{inside[1]}{last}"
    language = re.search(r"/docs/([a-z]{2}(?:-[A-Za-z]{2})?)/", url)
    topic = re.sub(r"[^a-z0-9]+", "-", last.lower())[:80].strip("-")
    return topic or "page", language[1].lower() if language else "en"
