"""Reads the cells of each kind of column."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...spec.resolved.facts import IDS, TYPES
from ..claims import Statement
from ..importing.placing import UNPLACED
from .model_names import NamedModel, models_in, without_bare_mark
from .phrases import Phrase, Phrasebook, Unreadable, sentences, without_notes

# The meaning by which a cell confirms each thinking type; any other type turns it off.
TYPE_MEANINGS = {"adaptive": "adaptive", "enabled": "manual"}
_ALWAYS_ON = (
    Statement("thinking.default", "adaptive"),
    Statement(TYPES + "disabled", "rejected"),
)
_TYPE_LISTS = ("type_summary", "rejected_types")
# A footnote can reverse a cell, so a mark that leads to none makes the cell unreadable.
_STAR_MARK = re.compile(r"\[\^(9[1-3])\]")
_SYMBOL_MARKS = frozenset("*†‡§")
_ID_COLUMNS = {
    "api_id": "claude_api",
    "bedrock_id": "bedrock",
    "vertex_id": "vertex",
    "foundry_id": "foundry",
    "aws_id": "claude_aws",
    "google_id": "claude_google",
    "mantle_id": "bedrock_mantle",
    "model_id": UNPLACED,
}


def effort_locks(note: str, book: Phrasebook) -> Iterator[list[NamedModel]]:
    """Yield the models, if any are named, of each sentence that refuses a change of effort."""
    for sentence in sentences(note):
        if {"effort_change", "rejected"} <= {
            each.meaning for each in book.phrases(sentence)
        }:
            yield models_in(sentence, book)


@dataclass(frozen=True)
class CellReader:
    """Reads the cells of one column."""

    book: Phrasebook
    footnotes: dict[str, str]
    # A column that never mentions deprecation says nothing about it.
    marks_deprecation: bool

    def read(self, column: str, text: str) -> tuple[Statement, ...]:
        is_about_types = column.startswith(TYPES) or column in _TYPE_LISTS
        if is_about_types and not (
            _SYMBOL_MARKS.isdisjoint(text)
            and all(mark in self.footnotes for mark in _STAR_MARK.findall(text))
        ):
            raise Unreadable
        if column.startswith(TYPES):
            statement = self._type(column.removeprefix(TYPES), text)
            return statement, *(_ALWAYS_ON if "always" in self._meanings(text) else ())
        if column in _ID_COLUMNS:
            return self._id(_ID_COLUMNS[column], text)
        reader: Callable[[str], Iterator[Statement]] = getattr(self, f"_{column}")
        return tuple(reader(text))

    def _meanings(self, text: str) -> set[str]:
        return {each.meaning for each in self.book.known_phrases(text)} - {"number"}

    def _cap(self, phrases: list[Phrase]) -> str | None:
        """Find an effort cap in some phrases, or in the footnotes that they mark."""
        notes = [
            self.footnotes.get(each.text, "")
            for each in phrases
            if each.meaning == "number"
        ]
        noted = [self.book.phrases(note) for note in notes]
        for each in (phrases, *noted):
            if found := self.book.effort_cap(each):
                return found[0]
        efforts = self.book.catalog.efforts
        # Such a footnote limits the cell in some other way.
        if any(
            p.meaning == "rejected" or p.text in efforts for note in noted for p in note
        ):
            raise Unreadable
        return None

    def _support(self, name: str, phrases: list[Phrase]) -> Statement:
        deprecated = any(each.meaning == "deprecated" for each in phrases)
        support, cap = "deprecated" if deprecated else "accepted", self._cap(phrases)
        silent_on = () if self.marks_deprecation else ("deprecation",)
        return Statement(
            TYPES + name, f"{support} up to {cap}" if cap else support, silent_on
        )

    def _type(self, name: str, text: str) -> Statement:
        phrases = self.book.known_phrases(text)
        stated_cap = self.book.effort_cap(phrases)
        own_words = (name, *(stated_cap or ()))
        meanings = {each.meaning for each in phrases if each.text not in own_words} - {
            "number"
        }
        if meanings and meanings <= {"rejected", "no"} and not stated_cap:
            # A footnote can soften a rejection to "above this effort".
            if self._cap(phrases):
                return self._support(name, phrases)
            if any(each.meaning == "number" for each in phrases):
                raise Unreadable
            return Statement(TYPES + name, "rejected")
        own = TYPE_MEANINGS.get(name, "off")
        confirming = {
            own,
            "yes",
            "deprecated",
            *(() if own == "off" else ("on", "always")),
        }
        if not meanings <= confirming or all(
            each.meaning == "number" for each in phrases
        ):
            raise Unreadable
        return self._support(name, phrases)

    def _default(self, text: str) -> Iterator[Statement]:
        meanings = self._meanings(text)
        if meanings == {"name"}:
            is_effort = self.book.phrases(text)[0].text in self.book.catalog.efforts
            yield from (
                self._default_effort(text) if is_effort else self._default_display(text)
            )
        elif meanings == {"off"}:
            yield Statement("thinking.default", "disabled")
        elif (
            meanings
            and meanings <= {"adaptive", "on", "always"}
            and meanings != {"always"}
        ):
            yield Statement("thinking.default", "adaptive")
            if "always" in meanings or meanings == {"on"}:
                yield Statement("thinking.always_on", "always" in meanings)
        elif meanings == {"manual"}:
            yield Statement("thinking.default", "enabled")
        else:
            raise Unreadable

    def _listed_types(self, text: str) -> dict[str, list[Phrase]]:
        """Split a list of types, each with the notes and marks that follow it."""
        by_meaning = {meaning: name for name, meaning in TYPE_MEANINGS.items()}
        listed: dict[str, list[Phrase]] = {}
        notes: list[Phrase] | None = None
        for phrase in self.book.known_phrases(text):
            is_type = phrase.text in self.book.catalog.thinking_types
            if name := phrase.text if is_type else by_meaning.get(phrase.meaning):
                notes = listed[name] = []
            elif notes is not None and phrase.meaning in (
                "number",
                "deprecated",
                "name",
                "at_most",
            ):
                notes.append(phrase)
            else:
                raise Unreadable
        if not listed:
            raise Unreadable
        return listed

    def _type_summary(self, text: str) -> Iterator[Statement]:
        listed = self._listed_types(text)
        for name in self.book.catalog.thinking_types:
            if name in listed:
                yield self._support(name, listed[name])
            elif name != "disabled":
                yield Statement(TYPES + name, "rejected")

    def _thinking(self, text: str) -> Iterator[Statement]:
        """Read "Adaptive (extended deprecated)". A type that it leaves out may still work."""
        meanings = self._meanings(text)
        if not meanings or not meanings <= {
            "adaptive",
            "manual",
            "deprecated",
            "always",
            "on",
        }:
            raise Unreadable
        listed = self._listed_types(
            re.sub(r"\([^()]*\)", "", text) if "always" in meanings else text
        )
        for name, notes in listed.items():
            is_deprecated = any(each.meaning == "deprecated" for each in notes)
            support = "deprecated" if is_deprecated else "accepted"
            yield Statement(
                TYPES + name,
                support,
                ("cap",) if is_deprecated else ("deprecation", "cap"),
            )
        if "always" in meanings:
            yield from _ALWAYS_ON

    def _rejected_types(self, text: str) -> Iterator[Statement]:
        listed = {} if self._meanings(text) == {"none"} else self._listed_types(text)
        for name in self.book.catalog.thinking_types:
            if name not in listed:
                # The page never lists between_tools here; see the recorded conflicts.
                if name in (*TYPE_MEANINGS, "disabled"):
                    yield Statement(TYPES + name, "accepted", ("deprecation",))
            elif not listed[name]:
                yield Statement(TYPES + name, "rejected")
            elif cap := self._cap(listed[name]):
                yield Statement(TYPES + name, f"accepted up to {cap}", ("deprecation",))
            else:
                raise Unreadable

    def _one_name(self, text: str, names: tuple[str, ...]) -> str:
        found = [
            each.text
            for each in self.book.known_phrases(text)
            if each.meaning != "number"
        ]
        if len(found) != 1 or found[0] not in names:
            raise Unreadable
        return found[0]

    def _default_effort(self, text: str) -> Iterator[Statement]:
        if self._meanings(text) == {"rejected"}:
            yield Statement("effort.supported", False)
        elif not self._is_blank(text):
            yield Statement(
                "effort.default", self._one_name(text, self.book.catalog.efforts)
            )

    def _default_display(self, text: str) -> Iterator[Statement]:
        name = self._one_name(text, self.book.catalog.displays)
        yield Statement("thinking.default_display", name)

    def _is_blank(self, text: str, *meanings: str) -> bool:
        found = [
            each
            for each in self.book.phrases(text)
            if len(each.text) > 2 or each.meaning != "number"
        ]
        return bool(found) and all(
            each.meaning in ("none", *meanings) for each in found
        )

    def _max_tokens(self, text: str) -> Iterator[Statement]:
        yield Statement("output.max_tokens", self.book.token_count(text))

    def _batch_max_tokens(self, text: str) -> Iterator[Statement]:
        none = self._is_blank(text, "no", "rejected")
        yield Statement(
            "output.batch_max_tokens", "none" if none else self.book.token_count(text)
        )

    def _context_window(self, text: str) -> Iterator[Statement]:
        yield Statement("context.window", self.book.token_count(text))

    def _status(self, text: str) -> Iterator[Statement]:
        meanings = self._meanings(without_notes(text))
        if len(meanings) != 1 or not meanings <= {
            "active",
            "legacy",
            "deprecated",
            "retired",
        }:
            raise Unreadable
        yield Statement("lifecycle.status", meanings.pop())

    def _released_on(self, text: str) -> Iterator[Statement]:
        yield Statement("lifecycle.released", self.book.date(text))

    def _deprecated_on(self, text: str) -> Iterator[Statement]:
        yield Statement(
            "lifecycle.deprecated",
            None if self._is_blank(text) else self.book.date(text),
        )

    def _retires_on(self, text: str) -> Iterator[Statement]:
        if self._is_blank(text, "undecided"):
            yield Statement("lifecycle.retires", None)
        else:
            tentative = any(
                each.meaning == "not_before" for each in self.book.phrases(text)
            )
            fact = "lifecycle.not_before" if tentative else "lifecycle.retires"
            yield Statement(fact, self.book.date(text))

    def _id(self, platform: str, text: str) -> tuple[Statement, ...]:
        text = without_notes(text)
        if self._is_blank(text):
            return ()
        if not text or " " in text:
            raise Unreadable
        return (
            Statement(
                IDS + platform, without_bare_mark(text, self.book, self.footnotes)
            ),
        )

    def reads(self, text: str) -> bool:
        meanings = self._meanings(text)
        if meanings not in ({"yes"}, {"no"}, {"none"}):
            raise Unreadable
        return meanings == {"yes"}
