"""Reads a passage on whose thinking a model can read. Its sentences lean on each other."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from ...claims import Said, Sentence, Statement, Strength
from ..model_names import NamedModel
from .clauses import parts_of, platforms_in
from .mentions import Scope
from .terms import Term

_LISTS = ("models", "unclear", "aside")
_VERBS = ("reads", "reads_not")


@dataclass
class _Pair:
    reader: str
    writer: str
    # "all", "none", or the platforms.
    where: Any
    sentence: Sentence
    strength: Strength


@dataclass
class ReadersOfAPassage:
    """Takes the sentences of one passage in order."""

    models: dict[str, NamedModel]
    platforms: list[str]
    # The models that the page names; "no other model" can mean only those.
    named: set[str]
    # What "it" and "their" stand for.
    topic: Scope
    _pairs: list[_Pair] = field(default_factory=list)
    _last: list[_Pair] = field(default_factory=list)
    _last_platforms: frozenset[str] = frozenset()
    _is_understood: bool = True

    def add(self, terms: list[Term], sentence: Sentence) -> None:
        parts = parts_of(terms, "break", "which")
        label = [each.kind for each in parts[0]]
        if label == ["models"] and not self._pairs:
            self.topic = parts[0][0].value
        for part, following in zip(parts, [*parts[1:], []], strict=True):
            kinds = [each.kind for each in part]
            if "no_other" in kinds:
                self._add_the_rest(part, sentence)
            elif "does_so" in kinds and platforms_in(part):
                for pair in self._last:
                    pair.where = self._where(platforms_in(part))
            elif verb := next((each for each in part if each.kind in _VERBS), None):
                self._add_clause(part, part.index(verb), following, sentence)

    def said(self) -> Iterator[Said]:
        for pair in self._pairs:
            statement = Statement("reads", pair.where, writer=self.models[pair.writer])
            if pair.where:
                yield Said(
                    self.models[pair.reader], statement, pair.sentence, pair.strength
                )

    def _add_clause(
        self, part: list[Term], at: int, following: list[Term], sentence: Sentence
    ) -> None:
        before, after = part[:at], part[at + 1 :]
        named = [each.value for each in before if each.kind in _LISTS]
        kinds = {each.kind for each in before}
        if not named and "model_word" in kinds:
            # "Four models read its blocks: A, B, C and D."
            named = [each.value for each in following if each.kind == "models"]
        if not named and "it" in kinds and "word" not in kinds:
            named = [self.topic]
        is_plain = not any(each.kind in ("condition", "not", "advice") for each in part)
        if (
            len(named) != 1
            or not is_plain
            or ("word" in kinds and "model_word" not in kinds)
        ):
            self._last = []
            self._is_understood &= not named or part[0].kind == "which"
            return
        readers = named[0]
        self.topic = self.topic or readers
        fronted = self._last_platforms if "there" in kinds else platforms_in(before)
        self._last_platforms, self._last = fronted or self._last_platforms, []
        left_out = {m for each in after if each.kind == "except" for m in each.value}
        for writers, platforms in self._writers(after, readers, fronted):
            is_refusal = part[at].kind == "reads_not"
            where = self._where(platforms)
            where = ("none" if where == "all" else None) if is_refusal else where
            for reader, writer in product(readers, writers):
                if reader != writer and writer not in left_out:
                    strength = min(readers[reader], writers[writer])
                    self._last.append(_Pair(reader, writer, where, sentence, strength))
        self._pairs += self._last

    def _writers(
        self, terms: list[Term], readers: Scope, platforms: frozenset[str]
    ) -> Iterator[tuple[Scope, frozenset[str]]]:
        """Yield each list of writers, with the platforms that are named for it."""
        lists = [
            index
            for index, each in enumerate(terms)
            if each.kind in (*_LISTS, "each_other")
        ]
        if (
            not lists
            and readers.keys().isdisjoint(self.topic)
            and any(each.kind == "it" for each in terms)
        ):
            yield self.topic, platforms_in(terms) or platforms
        ahead = terms[: lists[0]] if lists else []
        for at, end in zip(lists, [*lists[1:], len(terms)], strict=False):
            platforms = platforms_in(ahead) or platforms
            # A platform after "and" belongs to the next list, and any other to this one.
            rest = terms[at + 1 : end]
            marks = [each.kind for each in rest if each.kind in ("and", "platform")]
            is_next = end < len(terms) and marks[:1] == ["and"]
            ahead, own = (
                (rest, frozenset[str]()) if is_next else ([], platforms_in(rest))
            )
            yield (
                readers if terms[at].kind == "each_other" else terms[at].value
            ), own or platforms

    def _add_the_rest(self, part: list[Term], sentence: Sentence) -> None:
        """Read "No other model does", if every reader before it was understood."""
        named = next((each.value for each in part if each.kind in _LISTS), None)
        writers = named or {each.writer for each in self._last}
        for writer in writers if self._is_understood and not platforms_in(part) else ():
            readers = {each.reader for each in self._pairs if each.writer == writer}
            for reader in sorted(self.named - readers - {writer}) if readers else ():
                self._pairs.append(
                    _Pair(reader, writer, "none", sentence, Strength.RANGE)
                )

    def _where(self, platforms: frozenset[str]) -> Any:
        return (
            [each for each in self.platforms if each in platforms]
            if platforms
            else "all"
        )
