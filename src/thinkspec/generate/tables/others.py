"""The tables that have no row for each model."""

from typing import Any

from ...spec.attributes import name_of
from ...spec.resolved.catalog import ClaimEntry
from ...spec.resolved.fact_words import PLATFORM
from .builder import Builder, citation
from .formats import Table


class OtherTables(Builder):
    def edits(self) -> Table:
        words, edits = self._words, self._catalog.edits
        self._cited.update(each.source for each in edits.values())
        rows = [
            [
                words.label(f"edits.{name}", each.change),
                words.word(each.thinking),
                each.rule or words.word("nothing"),
            ]
            for name, each in edits.items()
        ]
        return self._table(
            list(map(words.word, ("change", "later_thinking", "reported_as"))), rows
        )

    def blocks(self) -> Table:
        words, blocks = self._words, self._catalog.blocks
        self._cited.update(each.source for each in blocks.values())

        def held(kind: str | None) -> str:
            return words.word(f"holds_{kind}" if kind else "not_documented")

        rows = [
            [name, held(each.reasoning), held(each.progress)]
            for name, each in blocks.items()
        ]
        return self._table(
            list(map(words.word, ("display", "reasoning", "progress"))), rows
        )

    def platforms(self) -> Table:
        words, chosen = self._words, self._choice.platform
        platforms: list[Any] = [
            each
            for name, each in self._catalog.platforms.items()
            if chosen in (None, name)
        ]
        for each in platforms:
            for key in self._catalog.facts.platforms:
                self._cited.update(self._catalog.cited_for(PLATFORM + key, each.source))
        rows = [
            [
                words.label(PLATFORM + key),
                *(
                    words.value(PLATFORM + key, getattr(each, name_of(key, entry)))
                    for each in platforms
                ),
            ]
            for key, entry in self._catalog.facts.platforms.items()
        ]
        return self._table(
            [words.word("feature"), *(each.name for each in platforms)], rows
        )

    def conflicts(self) -> Table:
        words = self._words

        def claim(entry: ClaimEntry) -> str:
            self._cited.add(entry.source)
            source = citation(words, entry.source)
            return f"{entry.claim} ({', '.join(filter(None, (source.title, source.details)))})"

        rows = [
            [
                each.subject,
                words.value("", each.models or "all"),
                claim(each.kept),
                claim(each.lost),
                each.reason or "",
            ]
            for each in self._catalog.conflicts.values()
            if not each.models or not set(self._ids).isdisjoint(each.models)
        ]
        return self._table(
            list(map(words.word, ("subject", "models", "followed", "against", "note"))),
            rows,
        )

    def rules(self) -> Table:
        words, rules = self._words, self._catalog.rules
        self._cited.update(each.source for each in rules.values())
        rows = [
            [name, words.word(each.severity), each.summary]
            for name, each in rules.items()
        ]
        return self._table(list(map(words.word, ("rule", "severity", "summary"))), rows)
