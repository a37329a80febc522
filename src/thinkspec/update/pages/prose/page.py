"""Reads each sentence of a page, with the models that its place on the page gives it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product

from ....spec.formats.wording_file import ProsePattern
from ...claims import Reading, Said, Sentence, Statement, Strength
from ..model_names import NamedModel, families_in, model_spans
from ..phrases import Phrasebook, Unreadable
from ..reading import Passage
from .clauses import Clause, Context, clauses_of, platforms_in
from .mentions import Scope, with_mentions
from .patterns import matches, statements_of
from .readers import ReadersOfAPassage
from .terms import Lexer, Term, plain, sentences_in


def read_prose(reading: Reading, book: Phrasebook) -> None:
    """Add to a page's reading its sentences on facts, and what they state."""
    prose = [
        each
        for each in reading.passages
        if not (each.is_code or each.is_front_matter or each.is_tabled)
    ]
    texts = (text for each in prose for _, text in sentences_in(each.text))
    reader = _PageReader(" ".join([reading.title, *texts]), reading, book)
    for passage in prose:
        reader.read(passage)


def platforms_named(text: str, book: Phrasebook) -> frozenset[str]:
    return platforms_in(Lexer(book, families_in(text, book)).terms(text))


class _PageReader:
    def __init__(self, text: str, reading: Reading, book: Phrasebook) -> None:
        self._reading, self._book = reading, book
        families = families_in(text, book)
        self._lexer = Lexer(book, families)
        named = [model for _, _, model in model_spans(text, book, families)]
        named += [model for claim in reading.claims for model in claim.models]
        reading.named = {each.id for each in named}
        known = (
            NamedModel(each.id, each.name, True)
            for each in book.catalog.models.values()
        )
        self._models = {each.id: each for each in (*known, *named)}
        self._terms = cache(self._terms_of)

    def _terms_of(self, text: str) -> list[Term]:
        return with_mentions(self._lexer.terms(text), self._models)

    def read(self, passage: Passage) -> None:
        lead = self._lead(passage)
        texts = list(sentences_in(passage.text))
        if not any(
            self._lexer.is_on_topic(each)
            for each in (lead, *(text for _, text in texts))
        ):
            return
        above, date = self._above(passage, lead)
        around = {
            each.kind
            for text in (*passage.headings, self._reading.title)
            for each in self._terms(text)
        }
        around |= {each.kind for _, text in texts for each in self._terms(text)}
        first = self._terms(texts[0][1]) if texts else []
        is_label = (
            first[1:]
            and first[0].kind in self._book.subjects
            and first[1].kind == "break"
        )
        context = replace(above, label=tuple(first[:1]) if is_label else ())
        readers = ReadersOfAPassage(
            self._models,
            list(self._book.catalog.platforms),
            self._reading.named,
            above.scope or {},
        )
        for index, (lines, text) in enumerate(texts):
            terms = self._terms(text)
            if lead and not index and (whole := self._continuing(lead, terms)):
                terms, text = whole, f"{lead} {text}"
            clauses = clauses_of(terms, context, self._book, above.platforms)
            context = self._following(clauses[-1].context, above)
            scope = {
                k: v for each in clauses for k, v in (each.context.scope or {}).items()
            }
            kinds = frozenset(
                f"type={each.value}" if each.kind == "type" else each.kind
                for clause in clauses
                for each in clause.terms
            )
            if "blocks" in kinds and kinds & {"reads", "reads_not"}:
                kinds |= {"reads_blocks"}
            sentence = Sentence(text, passage.line + lines, passage, kinds, scope, date)
            self._reading.sentences.append(sentence)
            for clause in clauses:
                self._reading.said += self._said(clause, sentence, around)
            readers.add(terms, sentence)
        if "blocks" in around and not above.platforms:
            self._reading.said += readers.said()

    def _lead(self, passage: Passage) -> str:
        """Return the sentence that opens a list, if it ends in a colon."""
        last = "".join([text for _, text in sentences_in(passage.lead)][-1:])
        return last if plain(last).endswith(":") else ""

    def _continuing(self, lead: str, item: list[Term]) -> list[Term]:
        """Join a list item that has no verdict with the sentence that opens its list."""
        kinds = {each.kind for each in item}
        if kinds & {*self._book.verdicts, "default", "break", "advice"}:
            return []
        start = self._terms(lead)[:-1]
        if "models" in kinds:
            start = [each for each in start if each.kind != "following"]
        return [*start, *item]

    def _above(self, passage: Passage, lead: str) -> tuple[Context, str]:
        """Return the models and platforms that the headings name, and the day of the last."""
        scope: Scope | None = None
        own = self._reading.platform
        platforms, date = frozenset([own] if own else ()), ""
        for text in filter(None, (self._reading.title, *passage.headings, lead)):
            terms = self._terms(" ".join(each for _, each in sentences_in(text)))
            lists = [each.value for each in terms if each.kind in ("models", "unclear")]
            if lists:
                # A heading speaks only of models that its page knows.
                named = self._reading.named
                scope = {k: v for each in lists for k, v in each.items() if k in named}
            if text == lead and any(
                each.kind in ("condition", "following") for each in terms
            ):
                scope = {}
            platforms = platforms if own else platforms_in(terms) or platforms
            with suppress(Unreadable):
                date = self._book.date(plain(text))
        # A row's cells belong to its columns, and not to the heading above its table.
        return Context(None if passage.is_row else scope, platforms), date

    def _following(self, context: Context, above: Context) -> Context:
        """After a sentence on other models than the heading's, either could be meant."""
        is_other = above.scope and above.scope.keys().isdisjoint(context.scope or ())
        subjects = (
            context.subjects
            if len(
                {
                    (each.kind, each.value)
                    for each in context.subjects
                    if each.kind != "effort"
                }
            )
            < 2
            else ()
        )
        return replace(
            context, scope={} if is_other else context.scope, subjects=subjects
        )

    def _said(
        self, clause: Clause, sentence: Sentence, around: set[str]
    ) -> Iterator[Said]:
        platforms = clause.context.platforms
        for pattern in self._book.patterns:
            places: list[str | None] = [None]
            if platforms and "claude_api" not in platforms:
                places = [
                    each
                    for each in self._book.catalog.platforms
                    if pattern.on_platforms
                    and any(each.startswith(name) for name in platforms)
                ]
            if pattern.near and pattern.near not in around:
                continue
            for said in self._by_pattern(pattern, clause, sentence):
                for place in places:
                    yield replace(
                        said, statement=replace(said.statement, platform=place)
                    )

    def _by_pattern(
        self, pattern: ProsePattern, clause: Clause, sentence: Sentence
    ) -> Iterator[Said]:
        if next(matches(pattern, clause, self._book), None) is None:
            return
        scope, excepted = clause.context.scope, clause.scope_of("except")
        if scope is None:
            scope = dict.fromkeys(
                sorted(self._reading.named) if pattern.general else (), Strength.WEAK
            )
        subjects = [
            (self._models[name], Strength.WEAK if pattern.weak else strength)
            for name, strength in scope.items()
            if name not in excepted
        ]
        for statement in statements_of(pattern, clause, self._book):
            for model, strength in subjects:
                yield Said(model, statement, sentence, strength)
            if isinstance(statement.value, bool):
                opposite = replace(statement, value=not statement.value)
                for name, strength in excepted.items():
                    yield Said(self._models[name], opposite, sentence, strength)
        others = list(clause.scope_of("same"))
        has_verdict = clause.has(*self._book.verdicts - {"accepts", "is_accepted"})
        if pattern.copies and len(others) == 1 and not has_verdict:
            for (model, strength), start in product(subjects, pattern.copies):
                yield Said(
                    model,
                    Statement(start, None),
                    sentence,
                    strength,
                    self._models[others[0]],
                )
