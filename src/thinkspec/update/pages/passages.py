"""Notices what has changed on a page outside the cells that are read.

A spec folder keeps the length and a digest of each passage under `pages/`, and never its text.
Only letters, digits and signs count, so neither wrapping nor markup is a change. A `!` marks the
digest of a passage that bears on a fact.
"""

import html
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from hashlib import sha256
from itertools import accumulate

from ..claims import Reading
from .model_names import models_named
from .phrases import Phrasebook, Unreadable
from .reading import Page, Passage

_MARKUP = re.compile(
    r"!\[[^\[\]]*\](?=\()|(?<=\])\((?:[^()\s]|\([^()\s]*\))*\)|</?[A-Za-z][^<>]*>|\[\^9[1-3]\]"
    r"|https?://[^\s<>()\[\]\"'`|]*|^[ \t*]*(?:```.*|\d{1,3}[.)] )",
    re.MULTILINE,
)
_COUNTED = re.compile(r"[^\W_]|(?<=\d)\.(?=\d)|[≤≥✅❌✓✔✗✘]")
_DIGEST = re.compile(r"\b([0-9]{1,9}[-:][0-9a-f]{8})\b(!?)")
# A file without this line is from before the marks, and any of its passages may bear on a fact.
_MARKED = "marked: true"
_OF_FRONT_MATTER = ":"


@dataclass(frozen=True)
class Change:
    """Passages that stand where others stood. Either list may be empty."""

    new: list[Passage]
    # The digests of those that are lost, each with whether it bore on a fact.
    lost: dict[str, bool]


def passages_of(page: Page, reading: Reading, book: Phrasebook) -> list[Passage]:
    """Of a table's row, the passage is its first cell and the cells that were not read."""
    read = {
        cell
        for table in reading.tables
        for row in (table.header, *table.rows)
        for cell in row
    }
    read |= reading.cells_read
    rows = []
    for table in page.tables:
        for first, *others in (table.header, *table.rows):
            unread = [
                cell.text
                for cell in others
                if cell.text and (cell not in read or _says_more(cell.text, book))
            ]
            is_read = not unread and (first in read or not first.text)
            rows.append(
                Passage(
                    " | ".join([first.text, *unread]),
                    first.line,
                    is_read,
                    is_row=True,
                    is_tabled=first in read,
                )
            )
    title = _letters(page.title or "")
    found = sorted([*page.passages, *rows], key=lambda each: each.line)
    return [
        (
            replace(each, text=each.text.partition(":")[0])
            if each.is_read and ":" in each.text
            else each
        )
        for each in found
        if _letters(each.text) not in ("", title)
    ]


def _says_more(text: str, book: Phrasebook) -> bool:
    """A cell may have a remark beside the value that was read, as in "128K (32K on Bedrock)"."""
    if "(" in text or " " not in text.strip():
        return "(" in text
    for read in book.known_phrases, book.date, book.token_count:
        with suppress(Unreadable):
            return not read(text)
    return not models_named(text, book)


def digests_text(source: str, passages: dict[Passage, bool]) -> str:
    """Write the digests of passages, each given with whether it bears on a fact."""
    digests = " ".join(
        digest_of(each) + "!" * bears for each, bears in passages.items()
    )
    lines = textwrap.fill(digests, 100, break_on_hyphens=False)
    return f"source: {source}\n{_MARKED}\n{lines}\n"


def digests_in(kept: str) -> list[tuple[str, bool]]:
    found = _DIGEST.findall(kept.lower().partition("@")[2])
    return [
        (digest, bool(mark) or _MARKED not in kept.lower()) for digest, mark in found
    ]


def changes(reading: Reading, kept: str) -> list[Change]:
    marked = [
        each
        for each in digests_in(kept)
        if not (reading.is_html and _OF_FRONT_MATTER in each[0])
    ]
    old = [digest for digest, _ in marked]
    now = list(_recognized(reading.passages, set(old)))
    found = [digest for digest, _ in now]
    lost, added = set(old) - set(found), set(found) - set(old)
    lost.discard(digest_of_text(reading.description))
    blocks = (
        Change(
            list(
                dict.fromkeys(
                    each for digest, each in now[first:last] if digest in added
                )
            ),
            {digest: bears for digest, bears in marked[start:end] if digest in lost},
        )
        for _, start, end, first, last in SequenceMatcher(
            None, old, found, False
        ).get_opcodes()
    )
    return [each for each in blocks if each.new or each.lost]


def _recognized(
    passages: list[Passage], known: set[str]
) -> Iterator[tuple[str, Passage]]:
    """Give each passage's digest, or those of the known ones that it was split or joined from."""
    own = list(map(digest_of, passages))
    missing = known.difference(own)
    lengths = sorted({int(each[:-9]) for each in missing} - {0}, reverse=True)
    letters = [_letters(each.text) for each in passages]
    text, at = "".join(letters), 0
    ends = accumulate(map(len, letters))
    for passage, digest, part, end in zip(passages, own, letters, ends, strict=True):
        if digest in known and at == end - len(part):
            at = end
            yield digest, passage
        while at < end:
            pieces = (_digest(text[at : at + length]) for length in lengths)
            match = next(filter(missing.__contains__, pieces), None)
            at = at + int(match[:-9]) if match else end
            yield match or digest, passage


def _letters(text: str) -> str:
    plain = _MARKUP.sub(" ", html.unescape(text))
    return "".join(_COUNTED.findall(unicodedata.normalize("NFKC", plain).casefold()))


def digest_of(passage: Passage) -> str:
    digest = digest_of_text(passage.text)
    return digest.replace("-", _OF_FRONT_MATTER) if passage.is_front_matter else digest


def digest_of_text(text: str) -> str:
    return _digest(_letters(text))


def _digest(letters: str) -> str:
    return f"{len(letters)}-{sha256(letters.encode()).hexdigest()[:8]}"
