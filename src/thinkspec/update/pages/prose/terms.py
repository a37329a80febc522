"""Cuts a passage into sentences, and a sentence into terms."""

import html
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..model_names import model_spans
from ..phrases import Phrasebook, Unreadable

# Nobody reads a longer run of words as one sentence, and matching it would be slow.
LONGEST_SENTENCE = 1500

_LINK = re.compile(r"!?\[([^\[\]]*)\]\((?:[^()\s]|\([^()\s]*\))*\)")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_STYLING = re.compile(r"[`*\\]|\[\^\d+\]|(?<!\w)_|_(?!\w)")
_QUOTES = str.maketrans("“”«»‘’", '""""\'\'')
_SENTENCE_END = re.compile(
    r"(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?][*_)\"”]*\s+(?=[A-ZÁÉÍÓÚ0-9`*\"“¿_])"
)
# What is written alike in every language.
_SIGNS = {
    "count": r"\d{1,4}(?:\.\d)? ?[km](?:[- ]tokens?(?! of))?\b|\d{1,3}(?:[,.]\d{3})+(?:[- ]tokens?)?",
    "generation": r"claude \d(?:\.[\dx])?(?![\d.]\d)|(?<![\w.$])\d\.\d(?= (?:models|and|or|y)\b)",
    "number": r"\d+(?:\.\d+)?",
    "break": r"[;|]|:(?= |$)|(?<= )[-–—](?= )|—",
    "and": r"[,/]",
    "later": r"(?<=\d)\+",
    "condition": r"\?",
    "open": r"\(",
    "close": r"\)",
}
_INSIDE_A_WORD = re.compile(r"(?<=\w)\w")
_WORD = re.compile(r"\w[\w'.-]*\w|\w")


@dataclass(frozen=True)
class Term:
    """Some words of a sentence. Their `kind` is a term of the wordings, or `word`."""

    kind: str
    text: str = ""
    value: Any = None


def sentences_in(passage: str) -> Iterator[tuple[int, str]]:
    """Yield each sentence without its link targets, after the number of lines above it."""
    text = _LINK.sub(r"\1", passage)
    text = _TAG.sub(lambda tag: " " + "\n" * tag[0].count("\n"), text)
    start, above = 0, 0
    for end in (*(each.end() for each in _SENTENCE_END.finditer(text)), len(text)):
        part = text[start:end]
        if words := part.split():
            blank = part[: part.index(words[0])]
            yield above + blank.count("\n"), html.unescape(" ".join(words))
        start, above = end, above + part.count("\n")


def plain(sentence: str) -> str:
    text = _STYLING.sub("", sentence[:LONGEST_SENTENCE].translate(_QUOTES))
    return " ".join(re.sub(r"(?<!\w)'(\w+)'(?!\w)", r'"\1"', text).split())


class Lexer:
    """Finds the terms of the wordings, and the models of the given families."""

    def __init__(self, book: Phrasebook, families: Collection[str]) -> None:
        self.book, self._families = book, families
        lists = book.spec.lists
        self._patterns = [
            (name, _compiled(pattern, tuple(lists.items())))
            for name, patterns in book.terms.items()
            for pattern in patterns
        ]
        signs = {**_SIGNS, "family": rf"\b(?:claude )?({'|'.join(sorted(families))})\b"}
        self._patterns += [(k, re.compile(v)) for k, v in signs.items()]
        topics = {
            term.partition("=")[0] for terms in book.topics.values() for term in terms
        }
        topics |= {"level", "all_levels", "extended", "specifications", "blocks"}
        self._topics = [p for k, p in self._patterns if k.partition("=")[0] in topics]

    def is_on_topic(self, sentence: str) -> bool:
        text = plain(sentence).lower()
        return any(pattern.search(text) for pattern in self._topics)

    def terms(self, sentence: str) -> list[Term]:
        text = plain(sentence).lower()
        spans = [
            (start, end, Term("model", text[start:end], model))
            for start, end, model in model_spans(text, self.book, self._families)
        ]
        spans += [
            (*match.span(), self._term(name, match))
            for name, pattern in self._patterns
            for match in pattern.finditer(text)
            if match[0] and not _INSIDE_A_WORD.match(text, match.start())
        ]
        spans += [
            (*each.span(), Term("word", each[0])) for each in _WORD.finditer(text)
        ]
        terms, at = [], 0
        # Of two spans that start together the longer wins, and of two alike the first found.
        for start, end, term in sorted(spans, key=lambda each: (each[0], -each[1])):
            if start >= at:
                at = end
                terms += [term] * (term.kind != "filler")
        return terms

    def _term(self, name: str, match: re.Match[str]) -> Term:
        kind, _, value = name.partition("=")
        if kind == "count":
            try:
                return Term(
                    kind,
                    match[0],
                    self.book.token_count(re.sub("[- ]token.*", "", match[0])),
                )
            except Unreadable:
                return Term("number", match[0])
        value = value or match.groupdict().get("value") or ""
        return Term(kind, match[0], match[1] if kind == "family" else value)


@cache
def _compiled(
    pattern: str, lists: tuple[tuple[str, tuple[str, ...]], ...]
) -> re.Pattern[str]:
    for name, values in lists:
        pattern = pattern.replace(f"${name}", f"(?P<value>{'|'.join(values)})", 1)
    # A term ends where a word does, or with a sign.
    return re.compile(
        rf"(?:{pattern})(?:(?!\w)|(?<!\w))", 0 if pattern.islower() else re.I
    )
