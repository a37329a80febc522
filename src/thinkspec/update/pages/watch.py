"""Sorts what has changed on a page into what bears on a fact, and the rest."""

import re
import textwrap
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from ...common.cache import Cache
from ..claims import Reading
from .model_names import families_in
from .passages import (
    Change,
    changes,
    digest_of,
    digest_of_text,
    digests_in,
    digests_text,
)
from .phrases import Phrasebook
from .prose.terms import Lexer, plain, sentences_in
from .reading import Passage

_LONGEST_QUOTE = 300
_WORDS_AROUND_A_CHANGE = 6
# Below this, one passage is not another one reworded.
_LEAST_LIKENESS = 0.5
_WORDS_OF_A_LIST_ITEM = 4
_MOST_COMPARED = 400
# A field, a tool version or a beta.
_API_NAME = re.compile(r"[a-z]_[a-z0-9]|[a-z]-20\d\d-\d\d-\d\d")
_HAS_A_PROPOSAL = 10


@dataclass(frozen=True)
class ChangedPassage:
    file: str
    line: int
    models: list[str]
    text: str
    # Where the earlier copy is at hand: its words, as "[-old-] {+new+}".
    change: str | None = None
    weight: int = 0


@dataclass(frozen=True)
class GonePassage:
    file: str
    # Known only where the earlier copy is at hand.
    text: str | None


@dataclass
class Notice:
    changed: list[ChangedPassage] = field(default_factory=list)
    gone: list[GonePassage] = field(default_factory=list)
    minor: int = 0


class Watch:
    """Compares one page with its digests. The user's cache keeps the text of earlier copies."""

    def __init__(self, reading: Reading, book: Phrasebook, cache: Cache) -> None:
        self._reading, self._book, self._cache = reading, book, cache
        text = " ".join(each.text for each in reading.passages)
        self._lexer = Lexer(book, families_in(text, book))
        self._earlier: dict[str, str] = cache.find(["page", reading.slug]) or {}

    def digests(self, unseen: Collection[Passage] = ()) -> str:
        """Give the page's digests. A passage that is left out is noticed again."""
        seen = (each for each in self._reading.passages if each not in unseen)
        return digests_text(
            self._reading.source, {each: self._weight_of(each) > 0 for each in seen}
        )

    def remember(self, kept: str) -> None:
        """Keep the text of this copy, and of the one whose digests are `kept`."""
        needed = {digest for digest, _ in digests_in(kept)}
        texts = {k: v for k, v in self._earlier.items() if k in needed}
        now = {digest_of(each): each.text for each in self._reading.passages}
        self._cache.put(["page", self._reading.slug], texts | now)

    def notice(self, kept: str, proposed: Collection[Passage] = ()) -> Notice:
        result = Notice()
        for change in changes(self._reading, kept):
            lost = dict(change.lost)
            for passage, old in self._paired(change):
                bore = lost.pop(old, False)
                if passage.is_read:
                    continue
                earlier = self._earlier.get(old)
                weight = self._weight_of(passage, earlier) or (
                    bore and earlier is None and not passage.is_code
                )
                if weight := weight + _HAS_A_PROPOSAL * (passage in proposed):
                    result.changed.append(self._changed(passage, earlier, weight))
                else:
                    result.minor += 1
            for digest, bore in lost.items():
                text = self._earlier.get(digest)
                result.gone += [
                    GonePassage(self._reading.file, text and _quoted(text))
                ] * bore
                result.minor += not bore
        return result

    def _paired(self, change: Change) -> Iterator[tuple[Passage, str]]:
        """Yield each new passage with the digest of the one that it took the place of, or ""."""
        lost = list(change.lost)
        is_at_hand = all(each in self._earlier for each in lost)
        for passage in change.new:
            old = lost[0] if lost else ""
            if (
                lost
                and is_at_hand
                and len(lost) * len(change.new) in range(2, _MOST_COMPARED)
            ):
                likeness = {
                    each: _matcher(self._earlier[each], passage.text).ratio()
                    for each in lost
                }
                old = max(lost, key=likeness.__getitem__)
                old = old if likeness[old] >= _LEAST_LIKENESS else ""
            lost = [each for each in lost if each != old]
            yield passage, old

    def _weight_of(self, passage: Passage, earlier: str | None = None) -> int:
        """Weigh the sentences that are new or gone. Code is an example, and states no fact."""
        if passage.is_code:
            return 0
        now, before = (
            {digest_of_text(each): each for _, each in sentences_in(text)}
            for text in (passage.text, earlier or "")
        )
        texts = ((now | before)[each] for each in now.keys() ^ before.keys())
        return max((self._weight(each, passage) for each in texts), default=0)

    def _weight(self, sentence: str, passage: Passage) -> int:
        """A sentence bears on a fact if it allows, refuses or limits something that we can name."""
        terms, book = self._lexer.terms(sentence), self._book
        kinds = {each.kind for each in terms}
        has_model = bool(kinds & {"model", "generation"})
        has_subject = bool(kinds & book.subjects)
        has_name = bool(_API_NAME.search(plain(sentence)))
        has_number = bool(kinds & {"number", "count"})
        is_refusal = bool(kinds & {"is_refused", "refuses"})
        is_ruling = is_refusal or bool(
            kinds
            & {
                *book.verdicts,
                "rule",
                "default",
                "not",
                "only",
                "up_to",
                "needs",
                "beta",
            }
        )
        is_listed = (
            passage.is_row
            or sum(each.kind == "word" for each in terms) <= _WORDS_OF_A_LIST_ITEM
        )
        is_heading = passage.headings[-1:] == (passage.text,)
        if has_model:
            bears = (
                is_ruling
                or has_subject
                or has_name
                or has_number
                or (is_listed and not is_heading)
            )
        else:
            bears = is_refusal or (
                is_ruling and (has_subject or has_name or has_number)
            )
        # The spec holds no prices, and an example states nothing new.
        bears &= is_refusal or "no_fact" not in kinds
        bears |= passage.is_front_matter or (passage.is_tabled and passage.is_row)
        return bears * (1 + 2 * has_model + 2 * is_refusal + has_subject + is_ruling)

    def _changed(
        self, passage: Passage, earlier: str | None, weight: int
    ) -> ChangedPassage:
        terms = (
            term
            for _, each in sentences_in(passage.text)
            for term in self._lexer.terms(each)
        )
        models = list(
            dict.fromkeys(each.value.id for each in terms if each.kind == "model")
        )
        change = None if earlier is None else _difference(earlier, passage.text)
        return ChangedPassage(
            self._reading.file,
            passage.line,
            models,
            _quoted(passage.text),
            change,
            weight,
        )


def _words(text: str) -> list[str]:
    return [word for _, each in sentences_in(text) for word in each.split()]


def _quoted(text: str) -> str:
    return textwrap.shorten(" ".join(_words(text)), _LONGEST_QUOTE, placeholder=" ...")


def _matcher(old: str, new: str) -> SequenceMatcher[str]:
    return SequenceMatcher(None, _words(old), _words(new))


def _difference(old: str, new: str) -> str:
    before, after, parts = _words(old), _words(new), []
    for group in _matcher(old, new).get_grouped_opcodes(_WORDS_AROUND_A_CHANGE):
        words = []
        for kind, start, end, first, last in group:
            gone, added = " ".join(before[start:end]), " ".join(after[first:last])
            words += (
                [gone]
                if kind == "equal"
                else [gone and f"[-{gone}-]", added and f"{{+{added}+}}"]
            )
        parts.append(" ".join(filter(None, words)))
    return " ... ".join(parts)
