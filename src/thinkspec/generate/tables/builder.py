"""What the builders of all tables share."""

from typing import Any

from ...spec.resolved.fact_words import Words
from .choice import Choice, chosen_models
from .formats import Citation, Table


def citation(words: Words, source_id: str) -> Citation:
    source = words.catalog.sources[source_id]
    details = filter(
        None, (source.date, source.second_hand and words.word("second_hand"))
    )
    return Citation(source.title, source.url, ", ".join(map(str, details)))


class Builder:
    """Collects the notes and sources of a table while its cells are made."""

    def __init__(self, words: Words, name: str, choice: Choice) -> None:
        self._words, self._catalog, self._name, self._choice = (
            words,
            words.catalog,
            name,
            choice,
        )
        named = {self._catalog.find_model(each) for each in choice.models}
        chosen = chosen_models(self._catalog, choice.models, choice.platform)
        self._ids = [
            each
            for each in chosen
            if each in named or self._may_offer(choice.platform, each)
        ]
        self._marks: dict[str, str] = {}
        self._cited: set[str] = set()

    def _may_offer(self, platform: str | None, model_id: str) -> bool:
        return platform not in self._catalog.models[model_id].unlisted_platforms

    def _table(self, header: list[str], rows: list[list[str]], **more: Any) -> Table:
        words, platform = self._words, self._choice.platform
        title, note = words.table(self._name)
        where = (
            words.word("on_platform", platform=self._catalog.platforms[platform].name)
            if platform
            else ""
        )
        sources = tuple(
            citation(words, each)
            for each in self._catalog.sources
            if each in self._cited
        )
        notes = {mark: text for text, mark in self._marks.items()}
        return Table(
            self._name,
            title,
            note,
            header,
            rows,
            where,
            notes,
            sources,
            words.word("sources"),
            **more,
        )
